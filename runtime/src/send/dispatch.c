/* Running a delivery. Methods and stand-ins come first; only if none answers are forwarders asked,
 * and then catch-alls. Each step gives an outcome, and an error is reported once, by whoever began
 * the send. */
#include "send/dispatch.h"

#include "base/error.h"
#include "base/sharing.h"
#include "send/delivery.h"
#include "send/invocation.h"
#include "send/uncached.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/slot.h"
#include "store/walk.h"
#include "types/closure.h"
#include "types/value.h"

enum { MOST_HOPS_SHOWN = 12 };

/* Adds the forwarding path that led to `object`, back to where it first repeats. */
static void add_path(hd_strbuf *text, const hd_world *world, hd_object object,
                     const hd_selector *selector) {
    hd_object path[MOST_HOPS_SHOWN] = {object};
    size_t length = 1;
    for (const hd_hop *hop = world->sends.hops; hop && length < MOST_HOPS_SHOWN; hop = hop->outer) {
        if (hop->selector != selector || !hd_same(hop->to, path[length - 1])) break;
        path[length++] = hop->from;
        if (hd_same(hop->from, object)) break;
    }
    if (length == 1) return;
    hd_strbuf_add(text, hd_same(path[length - 1], object) ? "; it is forwarded in a ring: "
                                                          : "; it was forwarded: ... -> ");
    while (length-- > 0) {
        hd_strbuf_add_name(text, path[length]);
        hd_strbuf_add(text, "%s", length ? " -> " : "");
    }
}

HD_COLD hd_status hd_fail_too_deep(hd_world *world, hd_object object, const hd_selector *selector) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, "'%s' was not sent to ", selector->signature.name);
    if (object.slot_)
        hd_strbuf_add_object(&sentence, object);
    else
        hd_strbuf_add(&sentence, "the world");
    hd_strbuf_add(&sentence, ": sends nest more than %d deep", world->nesting.max_depth);
    add_path(&sentence, world, object, selector);
    return hd_fail_with(world, HD_ERROR_TOO_DEEP, &sentence);
}

HD_COLD hd_status hd_fail_unrecognised(hd_object object, const char *name, hd_status code,
                                       hd_object forwarded_from) {
    hd_nearest nearest = {.wanted = name};
    const bool labelled = strchr(name, ':') != NULL;
    hd_component component;
    for (size_t at = 0; hd_component_at(object, at, &component); at++)
        for (const hd_method_record *record = component.of_class->methods; record;
             record = record->hh.next)
            if (strcmp(record->selector->signature.name, name) != 0)
                hd_nearest_offer(&nearest, labelled ? record->selector->labelled_name
                                                    : record->selector->signature.name);
    /* A name that is known is seldom a misspelling, so only a very near one is worth offering. */
    if (code == HD_ERROR_UNKNOWN_NAME)
        hd_offer_selectors(&nearest);
    else if (nearest.distance > 1)
        nearest.best = NULL;

    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_object(&sentence, object);
    hd_strbuf_add(&sentence, " does not respond to '%.200s'", name);
    if (forwarded_from.slot_) {
        hd_strbuf_add(&sentence, ", forwarded by ");
        hd_strbuf_add_object(&sentence, forwarded_from);
    }
    hd_strbuf_add_nearest(&sentence, &nearest);
    return hd_fail_with(hd_world_of(object), code, &sentence);
}

HD_COLD hd_outcome hd_dispatch_out_of_memory(hd_dispatch *dispatch, hd_object object) {
    dispatch->failure = hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot get '%s': out of memory",
                                   dispatch->selector->signature.name);
    return HD_FAILED;
}

static hd_trace trace_of(const hd_dispatch *dispatch, hd_trace_moment moment, hd_object object,
                         const hd_recipient *recipient) {
    return (hd_trace){moment,
                      object,
                      recipient ? recipient->component : NULL,
                      recipient ? recipient->handler->of_class : NULL,
                      dispatch->selector,
                      dispatch->message};
}

void hd_tell_monitor(const hd_dispatch *dispatch, hd_trace_moment moment, hd_call_kind kind,
                     hd_object object, const hd_recipient *recipient) {
    hd_trace_state *tracing = &dispatch->world->tracing;
    if (!tracing->monitor.on_call || tracing->is_running) return;
    const hd_trace trace = trace_of(dispatch, moment, object, recipient);
    tracing->is_running = true;
    tracing->monitor.on_call(&trace, kind, tracing->monitor.user);
    tracing->is_running = false;
}

void hd_tell_trace_hook(const hd_dispatch *dispatch, hd_trace_moment moment, hd_object object,
                        const hd_recipient *recipient) {
    hd_trace_state *tracing = &dispatch->world->tracing;
    if (!tracing->hook || tracing->is_running) return;
    const hd_trace trace = trace_of(dispatch, moment, object, recipient);
    tracing->is_running = true;
    tracing->hook(&trace, tracing->user);
    tracing->is_running = false;
}

void hd_trace_now(const hd_dispatch *dispatch, hd_trace_moment moment, hd_object object,
                  const hd_recipient *recipient) {
    if (!dispatch->world->tracing.is_on) return;
    const bool is_caught = recipient && recipient->handler->role == HD_ROLE_CATCH_ALL;
    hd_tell_monitor(dispatch, moment, is_caught ? HD_CALL_CATCH_ALL : HD_CALL_METHOD, object,
                    recipient);
    hd_tell_trace_hook(dispatch, moment, object, recipient);
}

void hd_call_in_pass(const hd_dispatch *dispatch, const hd_storage_pass *pass, hd_cell cell,
                     const hd_handler *handler) {
    const hd_trace_state *tracing = &dispatch->world->tracing;
    const hd_object owner = hd_object_at(dispatch->world, cell.page->owners[cell.index]);
    const hd_recipient recipient = {hd_cell_data(cell), handler};
    if (!tracing->is_on) {
        hd_invoke(handler, recipient.component, owner, dispatch->selector, dispatch->message,
                  dispatch->result);
        return;
    }
    const bool is_shown = hd_same(owner, tracing->monitor.focus);
    (is_shown ? hd_trace_now : hd_tell_trace_hook)(dispatch, HD_TRACE_BEGIN, owner, &recipient);
    if (hd_pass_reaches(pass, cell))
        hd_invoke(handler, recipient.component, owner, dispatch->selector, dispatch->message,
                  dispatch->result);
    (is_shown ? hd_trace_now : hd_tell_trace_hook)(dispatch, HD_TRACE_END, owner, &recipient);
}

static inline hd_outcome catch_all(hd_world *world, hd_object object, const hd_recipient *recipient,
                                   const hd_selector *selector, const void *message, void *result) {
    const hd_userdata *closure = hd_catching_closure(recipient->handler->of_class);
    if (HD_UNLIKELY_(closure)) {
        hd_closure_call(closure,
                        &(hd_request){HD_DUTY_CATCH_ALL, NULL, recipient->component, object,
                                      selector, &selector->signature, NULL, message, result},
                        selector->signature.result.size);
        return HD_ANSWERED;
    }
    hd_invocation invocation;
    if (!hd_invocation_start(&invocation, &world->hooks, selector, message, 0)) return HD_FAILED;
    recipient->handler->of_class->desc.catch_all(recipient->component, object, &invocation);
    /* The hook may have released the invocation, or put another in its place. */
    const bool is_intact = invocation.selector == selector;
    if (selector->signature.result.size && is_intact)
        hd_copy_small(result, hd_invocation_result_data(&invocation),
                      selector->signature.result.size);
    if (invocation.block_) hd_invocation_release(&invocation);
    return is_intact ? HD_ANSWERED : HD_SWALLOWED;
}

/* Kept out of line, so that only this frame has room for an invocation. */
HD_NOINLINE static hd_outcome call_catch_all(hd_dispatch *dispatch, hd_object object,
                                             const hd_recipient *recipient) {
    const hd_outcome outcome = catch_all(dispatch->world, object, recipient, dispatch->selector,
                                         dispatch->message, dispatch->result);
    return outcome == HD_FAILED ? hd_dispatch_out_of_memory(dispatch, object) : outcome;
}

static inline hd_outcome call_untraced(hd_dispatch *dispatch, hd_object object,
                                       const hd_recipient *recipient) {
    const hd_handler *handler = recipient->handler;
    void *component = recipient->component;
    if (handler->role == HD_ROLE_METHOD && !handler->method) return HD_UNANSWERED;
    hd_outcome outcome = HD_ANSWERED;
    const hd_listener outer = hd_listen(dispatch->world);
    if (handler->role == HD_ROLE_CATCH_ALL)
        outcome = call_catch_all(dispatch, object, recipient);
    else
        hd_invoke(handler, component, object, dispatch->selector, dispatch->message,
                  dispatch->result);
    const hd_status raised = hd_stop_listening(dispatch->world, outer);
    if (!dispatch->raised) dispatch->raised = raised;
    if (dispatch->take && !raised && outcome == HD_ANSWERED)
        dispatch->take(dispatch->result, object, component, dispatch->taker);
    return outcome;
}

static inline hd_outcome call(hd_dispatch *dispatch, hd_object object,
                              const hd_recipient *recipient) {
    if (dispatch->only_asks) return HD_ANSWERED;
    if (!dispatch->world->tracing.is_on) return call_untraced(dispatch, object, recipient);
    const hd_recipient traced = *recipient;
    hd_trace_now(dispatch, HD_TRACE_BEGIN, object, &traced);
    const hd_outcome outcome =
        recipient->component ? call_untraced(dispatch, object, recipient) : HD_SWALLOWED;
    hd_trace_now(dispatch, HD_TRACE_END, object, &traced);
    return outcome;
}

static inline hd_outcome hop(hd_dispatch *dispatch, hd_object from, hd_object to,
                             const void *stand_in) {
    hd_world *world = dispatch->world;
    const hd_selector *selector = dispatch->selector;
    hd_hop passage = {world->sends.hops, selector, from, to, stand_in};
    world->sends.hops = &passage;
    /* The hit path would drop an event that no one answers without saying so. */
    const bool is_direct =
        !dispatch->only_asks && !dispatch->take && !selector->signature.is_event &&
        hd_send_checking(to, selector, dispatch->message, dispatch->result, &dispatch->raised);
    const hd_outcome outcome = is_direct ? HD_ANSWERED : hd_dispatch_to(dispatch, to, 0);
    world->sends.hops = passage.outer;
    return outcome;
}

HD_COLD static hd_outcome hop_in_sight(hd_dispatch *dispatch, hd_object from, hd_object to,
                                       const hd_recipient *by, const void *stand_in) {
    const hd_recipient shown = *by;
    const bool is_real = !dispatch->only_asks;
    if (is_real) hd_tell_monitor(dispatch, HD_TRACE_BEGIN, HD_CALL_FORWARD, from, &shown);
    const hd_outcome outcome = hop(dispatch, from, to, stand_in);
    if (is_real) hd_tell_monitor(dispatch, HD_TRACE_END, HD_CALL_FORWARD, from, &shown);
    return outcome;
}

/* `by` is NULL after a shortcut, which is not taken while sends are traced. */
static inline hd_outcome hand_on(hd_dispatch *dispatch, hd_object from, hd_object to,
                                 const hd_recipient *by, const void *stand_in) {
    return HD_UNLIKELY_(by && dispatch->world->tracing.is_on)
               ? hop_in_sight(dispatch, from, to, by, stand_in)
               : hop(dispatch, from, to, stand_in);
}

static hd_outcome forward(hd_dispatch *dispatch, hd_object object, const hd_recipient *by,
                          hd_object target) {
    if (!target.slot_) return HD_UNANSWERED;
    if (hd_world_of(target) == dispatch->world) {
        const hd_outcome outcome = hand_on(dispatch, object, target, by, NULL);
        return outcome == HD_UNANSWERED ? HD_REFUSED_BY_TARGET : outcome;
    }
    dispatch->failure = hd_fail_at(object, HD_ERROR_INVALID, "forwards '%s' to another world",
                                   dispatch->selector->signature.name);
    return HD_FAILED;
}

static inline hd_outcome step(hd_dispatch *dispatch, hd_object object,
                              const hd_recipient *recipient) {
    const hd_class *of_class = recipient->handler->of_class;
    switch (recipient->handler->role) {
    case HD_ROLE_STAND_IN: {
        const hd_stand_in *stand_in = recipient->component;
        const hd_outcome outcome = hand_on(dispatch, object, stand_in->child, recipient, stand_in);
        dispatch->last = object;
        return outcome == HD_SWALLOWED ? HD_UNANSWERED : outcome;
    }
    case HD_ROLE_FORWARDER:
        return forward(
            dispatch, object, recipient,
            hd_ask_forwarder(of_class, recipient->component, object, dispatch->selector));
    case HD_ROLE_CATCH_ALL:
        if (!hd_ask_catches(of_class, recipient->component, object, dispatch->selector))
            return HD_UNANSWERED;
        return recipient->component ? call(dispatch, object, recipient) : HD_UNANSWERED;
    default: return call(dispatch, object, recipient);
    }
}

hd_outcome hd_dispatch_step(hd_dispatch *dispatch, hd_object object,
                            const hd_recipient *recipient) {
    dispatch->last = object;
    const hd_outcome outcome = step(dispatch, object, recipient);
    return outcome == HD_REFUSED_BY_TARGET ? HD_UNANSWERED : outcome;
}

hd_outcome hd_dispatch_to(hd_dispatch *dispatch, hd_object object, size_t from) {
    hd_world *world = dispatch->world;
    HD_ASSERT(hd_is_busy(world));
    if (!hd_alive(object)) return HD_SWALLOWED;
    if (!hd_dispatch_descend(dispatch, object)) return HD_FAILED;
    hd_delivery delivery;
    if (!hd_delivery_open(world, &delivery, object.slot_, dispatch->selector, from,
                          dispatch->take)) {
        hd_unnest(world);
        return hd_dispatch_out_of_memory(dispatch, object);
    }
    const bool reaches_all =
        dispatch->take || (dispatch->selector->signature.is_event && !dispatch->only_asks);
    hd_outcome outcome = HD_UNANSWERED;
    dispatch->last = object;
    for (size_t at = 0; at < delivery.count; at++) {
        const hd_recipient *recipient = &delivery.recipients[at];
        const bool is_last_resort = recipient->handler->role >= HD_ROLE_FORWARDER;
        if (outcome != HD_UNANSWERED && (is_last_resort || !reaches_all)) break;
        if (!recipient->component) continue;
        const hd_outcome own = step(dispatch, object, recipient);
        if (own != HD_UNANSWERED && outcome != HD_FAILED) outcome = own;
    }
    hd_delivery_close(world, &delivery);
    hd_unnest(world);
    if (outcome == HD_REFUSED_BY_TARGET) return HD_UNANSWERED;
    return outcome == HD_UNANSWERED && !hd_alive(object) ? HD_SWALLOWED : outcome;
}

hd_status hd_dispatch_finish(hd_dispatch *dispatch, hd_object object, hd_outcome outcome) {
    const hd_signature *signature = &dispatch->selector->signature;
    if (outcome == HD_ANSWERED) return dispatch->raised;
    if (signature->result.size) memset(dispatch->result, 0, signature->result.size);
    if (outcome != HD_UNANSWERED)
        return outcome == HD_FAILED ? dispatch->failure : dispatch->raised;
    hd_trace_now(dispatch, HD_TRACE_UNANSWERED, object, NULL);
    if (signature->is_event) return HD_OK;
    return hd_fail_unrecognised(dispatch->last, signature->name, HD_ERROR_NO_RESPONDER,
                                hd_same(dispatch->last, object) ? HD_NIL : object);
}

hd_status hd_send_checked(hd_object object, const hd_selector *selector, const void *message,
                          void *result) {
    HD_ASSERT(selector && hd_alive(object));
    hd_status status = HD_OK;
    if (hd_send_uncached(object, selector, message, result, &status)) return status;
    hd_world *world = hd_world_of(object);
    hd_dispatch dispatch = {
        .world = world, .selector = selector, .message = message, .result = result};
    hd_enter(world);
    const hd_outcome outcome = hd_dispatch_to(&dispatch, object, 0);
    status =
        outcome == HD_ANSWERED ? dispatch.raised : hd_dispatch_finish(&dispatch, object, outcome);
    hd_leave(world);
    return status;
}

HD_NOINLINE static void send_the_long_way(hd_object object, struct hd_selector_site *site,
                                          const void *message, void *result) {
    const hd_selector *selector = hd_selector_at_(site);
    if (hd_alive(object) && hd_check_selector(hd_world_of(object), selector) == HD_OK &&
        !hd_refuses_named(hd_world_of(object), "send", selector->signature.name))
        hd_send_checked(object, selector, message, result);
    else if (result)
        memset(result, 0, site->signature.result.size);
}

/* What a shortcut leaves when the target declines, is dead, or cannot be called directly. */
HD_NOINLINE static void finish_forwarding(hd_world *world, hd_object object, hd_object target,
                                          const hd_selector *selector, const void *message,
                                          void *result) {
    hd_dispatch dispatch = {world, selector, message, result, .last = object};
    hd_outcome outcome = forward(&dispatch, object, NULL, target);
    if (outcome == HD_REFUSED_BY_TARGET) outcome = HD_UNANSWERED;
    hd_dispatch_finish(&dispatch, object,
                       outcome == HD_UNANSWERED && !hd_alive(object) ? HD_SWALLOWED : outcome);
}

HD_NOINLINE static void catch_alone(hd_object object, const hd_recipient *recipient,
                                    const hd_selector *selector, const void *message,
                                    void *result) {
    hd_world *world = hd_world_of(object);
    const hd_outcome outcome = catch_all(world, object, recipient, selector, message, result);
    if (outcome == HD_ANSWERED) return;
    hd_dispatch dispatch = {world, selector, message, result, .last = object};
    hd_dispatch_finish(&dispatch, object,
                       outcome == HD_FAILED ? hd_dispatch_out_of_memory(&dispatch, object)
                                            : outcome);
}

/* A lone closure, forwarder or catch-all needs no list of recipients, so it gets a shortcut. */
void hd_send_slowly_(hd_object object, struct hd_selector_site *site, const void *message,
                     void *result) {
    const uint32_t key = HD_LOAD_(uint32_t, site->key);
    const struct hd_send_entry *entry = hd_alive(object) ? hd_send_entry_(object.slot_, key) : NULL;
    hd_world *world = hd_world_of(object);
    const hd_selector *known = HD_ACQUIRE_(const hd_selector *, site->selector);
    if (entry && known && (object.slot_->table->roster || entry->key != key) &&
        hd_send_uncached(object, known, message, result, NULL))
        return;
    if (!entry || entry->key != key || !((const hd_call_list *)entry->call_list)->has_shortcut ||
        !hd_nest(world)) {
        send_the_long_way(object, site, message, result);
        return;
    }
    const hd_call_list *list = entry->call_list;
    const hd_selector *selector = list->selector;
    const hd_recipient recipient = {object.slot_->components[entry->index], list->calls[0].handler};
    if (recipient.handler->closure) {
        hd_invoke(recipient.handler, recipient.component, object, selector, message, result);
    } else if (recipient.handler->role == HD_ROLE_CATCH_ALL) {
        catch_alone(object, &(hd_recipient){recipient.component, recipient.handler}, selector,
                    message, result);
    } else {
        const hd_object target =
            hd_ask_forwarder(recipient.handler->of_class, recipient.component, object, selector);
        const struct hd_send_entry *next =
            hd_alive(target) ? hd_send_entry_(target.slot_, key) : NULL;
        if (next && next->direct_key == key && hd_world_of(target) == world && hd_nest(world)) {
            next->method(target.slot_->components[next->index], target, message,
                         result ? result : next->call_list);
            hd_unnest(world);
        } else {
            finish_forwarding(world, object, target, selector, message, result);
        }
    }
    hd_unnest(world);
    hd_settle_if_due(world);
}

bool hd_responds_slowly_(hd_object object, const hd_selector *selector) {
    hd_world *world = hd_world_of(object);
    if (hd_check_selector(world, selector)) return false;
    /* A worker gets the answers that an entry could have given it. */
    if (world->nesting.is_shared)
        return hd_first_responder(object.slot_, selector, 0) >= 0 ||
               (!hd_composition_of(object.slot_)->has_only_methods &&
                !hd_refuses_named(world, "ask a forwarder about", selector->signature.name));
    hd_enter(world);
    const struct hd_send_entry *entry = hd_entry_for(world, object.slot_, selector);
    hd_dispatch dispatch = {.world = world, .selector = selector, .only_asks = true};
    const bool responds = entry && entry->answer != HD_ANSWER_ASK_
                              ? entry->answer == HD_ANSWER_YES_
                              : hd_dispatch_to(&dispatch, object, 0) == HD_ANSWERED;
    hd_leave(world);
    return responds;
}

const hd_signature *hd_signature_for(hd_object object, const hd_selector *selector) {
    return hd_responds_to(object, selector) ? &selector->signature : NULL;
}
