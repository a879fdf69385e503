/* Sends that do not simply walk one object: to a component, onward, to super, and along the tree.
 * None is cached. */
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "send/delivery.h"
#include "send/dispatch.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/walk.h"
#include "types/class.h"
#include "types/selector.h"

/* Offers the message to one component, in the roles given, until one takes it. */
static hd_outcome offer(hd_dispatch *dispatch, hd_object object, void *component,
                        const hd_handler *const *handlers, size_t count) {
    hd_world *world = dispatch->world;
    if (!hd_dispatch_descend(dispatch, object)) return HD_FAILED;
    hd_delivery delivery = {
        world->sends.deliveries, object.slot_, delivery.few, 1, {{component, NULL}}};
    world->sends.deliveries = &delivery;
    hd_outcome outcome = HD_UNANSWERED;
    for (size_t at = 0; at < count && outcome == HD_UNANSWERED && delivery.few[0].component; at++) {
        delivery.few[0].handler = handlers[at];
        outcome = hd_dispatch_step(dispatch, object, &delivery.few[0]);
    }
    hd_delivery_close(world, &delivery);
    hd_unnest(world);
    return outcome;
}

/* A component that was detached in this send is to its messages what a dead object is. */
static hd_outcome miss_component(hd_dispatch *dispatch, const hd_address *address) {
    if (hd_find_detachment(dispatch->world, address->object.slot_, address->component))
        return HD_SWALLOWED;
    dispatch->failure = hd_fail_at(address->object, HD_ERROR_NOT_ATTACHED,
                                   "does not have the component that '%s' is addressed to",
                                   dispatch->selector->signature.name);
    return HD_FAILED;
}

static hd_outcome blame_class(hd_dispatch *dispatch, hd_object object, hd_outcome outcome,
                              const char *role, const hd_class *of_class) {
    if (outcome != HD_UNANSWERED || dispatch->selector->signature.is_event) return outcome;
    hd_trace_now(dispatch, HD_TRACE_UNANSWERED, object, NULL);
    dispatch->failure =
        hd_fail_at(object, HD_ERROR_NO_RESPONDER, "does not respond to '%s' in %s %s",
                   dispatch->selector->signature.name, role, of_class->desc.name);
    return HD_FAILED;
}

static hd_outcome send_to_component(hd_dispatch *dispatch, const hd_address *address) {
    const hd_slot *slot = address->object.slot_;
    if (!address->component) return HD_SWALLOWED;
    const int32_t index = hd_index_of(slot, address->component);
    if (index < 0) return miss_component(dispatch, address);
    const hd_class *of_class = hd_class_at(slot, (size_t)index);
    if (!hd_is_enabled_at(slot, (size_t)index))
        return blame_class(dispatch, address->object, HD_UNANSWERED, "its disabled", of_class);

    const hd_handler *handlers[HD_ROLE_COUNT];
    size_t count = 0;
    for (hd_role role = HD_ROLE_METHOD; role < HD_ROLE_COUNT; role++)
        count += (handlers[count] = hd_handler_for(of_class, dispatch->selector, role)) != NULL;
    const hd_outcome outcome =
        offer(dispatch, address->object, slot->components[index], handlers, count);
    return blame_class(dispatch, address->object, outcome, "its", of_class);
}

static hd_outcome send_to_super(hd_dispatch *dispatch, const hd_address *address) {
    const hd_slot *slot = address->object.slot_;
    const int32_t index = hd_index_of(slot, address->component);
    if (index < 0) return miss_component(dispatch, address);
    if (!address->of_class || !hd_class_is_a(hd_class_at(slot, (size_t)index), address->of_class)) {
        dispatch->failure = hd_fail_at(address->object, HD_ERROR_INVALID,
                                       "cannot send '%s' to super: the component has another class",
                                       dispatch->selector->signature.name);
        return HD_FAILED;
    }
    const hd_class *base = address->of_class->desc.base;
    const hd_handler *handler =
        base ? hd_handler_for(base, dispatch->selector, HD_ROLE_METHOD) : NULL;
    /* Beyond the end of the walk there are only forwarders and catch-alls. An event has reached
     * every responder already, so it needs none. */
    const hd_outcome outcome =
        handler || dispatch->selector->signature.is_event
            ? offer(dispatch, address->object, slot->components[index], &handler, handler != NULL)
            : hd_dispatch_to(dispatch, address->object, hd_composition_of(slot)->count);
    return blame_class(dispatch, address->object, outcome, "any base of", address->of_class);
}

static hd_outcome pass_on(hd_dispatch *dispatch, const hd_address *address) {
    if (dispatch->selector->signature.is_event) {
        dispatch->failure =
            hd_fail_at(address->object, HD_ERROR_INVALID,
                       "cannot pass on '%s': an event reaches every responder anyway",
                       dispatch->selector->signature.name);
        return HD_FAILED;
    }
    hd_world *world = dispatch->world;
    hd_hop *const hops = world->sends.hops;
    hd_object object = address->object;
    const void *component = address->component;
    hd_outcome outcome = HD_UNANSWERED;
    for (;;) {
        size_t position = 0;
        if (!component || !hd_position_after(object.slot_, component, &position)) {
            dispatch->failure = hd_fail_not_attached(object, "pass a message on from");
            outcome = HD_FAILED;
            break;
        }
        outcome = hd_dispatch_to(dispatch, object, position);
        /* Where an attached object's walk ends, its host's goes on. */
        const hd_hop *hop = world->sends.hops;
        if (outcome != HD_UNANSWERED || !hop || !hop->stand_in ||
            hop->selector != dispatch->selector || !hd_same(hop->to, object))
            break;
        object = hop->from;
        component = hop->stand_in;
        world->sends.hops = hop->outer;
        if (!hd_alive(object)) {
            outcome = HD_SWALLOWED;
            break;
        }
    }
    world->sends.hops = hops;
    if (outcome != HD_UNANSWERED) return outcome;
    hd_trace_now(dispatch, HD_TRACE_UNANSWERED, object, NULL);
    dispatch->failure = hd_fail_at(object, HD_ERROR_NO_RESPONDER,
                                   "has no responder after the one that passed '%s' on",
                                   dispatch->selector->signature.name);
    return HD_FAILED;
}

static hd_outcome ask_upwards(hd_dispatch *dispatch, hd_object start) {
    for (hd_object object = start; object.slot_; object = hd_parent(object)) {
        const hd_outcome outcome = hd_dispatch_to(dispatch, object, 0);
        if (outcome == HD_ANSWERED || outcome == HD_FAILED) return outcome;
    }
    if (!hd_alive(start)) return HD_SWALLOWED;
    hd_trace_now(dispatch, HD_TRACE_UNANSWERED, start, NULL);
    dispatch->failure =
        hd_fail_at(start, HD_ERROR_NO_RESPONDER, "does not respond to '%s', nor does any ancestor",
                   dispatch->selector->signature.name);
    return HD_FAILED;
}

typedef struct stop {
    hd_cell cell;
    const hd_handler *handler;
} stop;

static hd_object next_along(hd_object object, const hd_address *address) {
    if (address->route == HD_ROUTE_UP) return hd_parent(object);
    if (hd_first_child(object).slot_) return hd_first_child(object);
    for (; !hd_same(object, address->object); object = hd_parent(object))
        if (hd_next_sibling(object).slot_) return hd_next_sibling(object);
    return HD_NIL;
}

/* Counts the methods along the route, and lists them if `stops` is not NULL. */
static size_t list_stops(const hd_address *address, const hd_selector *selector, stop *stops) {
    size_t count = 0;
    for (hd_object object = address->object; object.slot_; object = next_along(object, address)) {
        hd_walk walk = {.slot = object.slot_};
        for (const hd_handler *handler; (handler = hd_walk_to(&walk, selector, HD_ROLE_METHOD));) {
            if (stops) stops[count] = (stop){hd_cell_at(walk.slot, walk.index), handler};
            count++;
            if (!selector->signature.is_event) break;
        }
    }
    return count;
}

/* A pass rather than a delivery: striking recipients off a list this long would be quadratic. */
static hd_outcome send_along_tree(hd_dispatch *dispatch, const hd_address *address) {
    hd_world *world = dispatch->world;
    const size_t count = list_stops(address, dispatch->selector, NULL);
    if (!count) {
        hd_trace_now(dispatch, HD_TRACE_UNANSWERED, address->object, NULL);
        return HD_SWALLOWED;
    }
    stop *stops = hd_scratch_take(world, count * sizeof *stops, _Alignof(stop));
    if (!stops) return hd_dispatch_out_of_memory(dispatch, address->object);
    list_stops(address, dispatch->selector, stops);
    const bool has_room = hd_dispatch_descend(dispatch, address->object);
    if (has_room) {
        hd_storage_pass pass;
        hd_pass_begin(world, &pass, false);
        const hd_listener outer = hd_listen(world);
        for (size_t at = 0; at < count; at++)
            if (hd_pass_reaches(&pass, stops[at].cell))
                hd_call_in_pass(dispatch, &pass, stops[at].cell, stops[at].handler);
        dispatch->raised = hd_stop_listening(world, outer);
        hd_pass_end(world, &pass);
        hd_unnest(world);
    }
    hd_scratch_give(world, stops);
    return has_room ? HD_SWALLOWED : HD_FAILED;
}

static hd_outcome follow_route(hd_dispatch *dispatch, const hd_address *address) {
    switch (address->route) {
    case HD_ROUTE_OBJECT: return hd_dispatch_to(dispatch, address->object, 0);
    case HD_ROUTE_COMPONENT: return send_to_component(dispatch, address);
    case HD_ROUTE_NEXT: return pass_on(dispatch, address);
    case HD_ROUTE_SUPER: return send_to_super(dispatch, address);
    case HD_ROUTE_DOWN: return send_along_tree(dispatch, address);
    case HD_ROUTE_UP:
        return dispatch->selector->signature.is_event ? send_along_tree(dispatch, address)
                                                      : ask_upwards(dispatch, address->object);
    }
    dispatch->failure =
        hd_fail(dispatch->world, HD_ERROR_INVALID, "%d is not a route", address->route);
    return HD_FAILED;
}

hd_status hd_send_message(const hd_address *address, const hd_selector *selector,
                          const void *message, void *result) {
    if (!address) return hd_fail(NULL, HD_ERROR_INVALID, "hd_send_message needs an address");
    hd_status status = HD_OK;
    if (address->route == HD_ROUTE_OBJECT && selector && message &&
        (result || !selector->signature.result.size) &&
        hd_send_checking(address->object, selector, message, result, &status))
        return status;
    hd_world *world = hd_world_of(address->object);
    const bool is_alive = hd_alive(address->object);
    if (is_alive) status = hd_check_message(world, selector, &message);
    if (is_alive && !status && hd_refuses_named(world, "send", selector->signature.name))
        status = HD_ERROR_PARALLEL;
    if (!is_alive || status) {
        if (selector && result) memset(result, 0, selector->signature.result.size);
        return status;
    }
    const hd_type *type = &selector->signature.result;
    hd_buffer discarded;
    hd_enter(world);
    hd_buffer_open(world, &discarded, result ? 0 : type->size, result ? 0 : type->align);
    hd_dispatch dispatch = {world, selector, message, result ? result : discarded.data,
                            .last = address->object};
    if (dispatch.result) {
        status = hd_dispatch_finish(&dispatch, address->object, follow_route(&dispatch, address));
        /* Whoever goes on for a method answers for it. */
        if (address->route == HD_ROUTE_NEXT || address->route == HD_ROUTE_SUPER)
            hd_note_raised(world, dispatch.raised);
    } else {
        hd_dispatch_out_of_memory(&dispatch, address->object);
        status = dispatch.failure;
    }
    hd_buffer_close(world, &discarded);
    hd_leave(world);
    return status;
}

void hd_send_by_route_(const hd_address *address, struct hd_selector_site *site,
                       const void *message, void *result) {
    if (result) memset(result, 0, site->signature.result.size);
    hd_send_message(address, hd_selector_at_(site), message, result);
}
