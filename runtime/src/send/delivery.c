/* Turning the walk into deliveries, and into the cache entries that remember it. Each list is made
 * by walking twice: once to count, and once to fill in. */
#include "send/delivery.h"

#include "store/composition.h"
#include "store/walk.h"

/* Receives steps as they are found: counts them, and writes them to whichever array is set. */
typedef struct collector {
    const hd_slot *slot;
    hd_call *calls;
    hd_recipient *recipients;
    size_t count;
    bool asks_all; /* of a selector too */
} collector;

static void collect(collector *into, const hd_handler *handler, size_t index) {
    if (into->calls) into->calls[into->count] = (hd_call){handler, handler->method, index};
    if (into->recipients)
        into->recipients[into->count] = (hd_recipient){into->slot->components[index], handler};
    into->count++;
}

/* Returns whether any component has a method. */
static bool collect_all(collector *into, const hd_selector *selector, size_t from) {
    bool has_method = false;
    for (hd_walk walk = {.slot = into->slot, .position = from}; hd_walk_on(&walk);) {
        const hd_role role = walk.of_class->is_stand_in ? HD_ROLE_STAND_IN : HD_ROLE_METHOD;
        const hd_handler *handler = hd_handler_for(walk.of_class, selector, role);
        if (!handler) continue;
        collect(into, handler, walk.index);
        has_method |= role == HD_ROLE_METHOD;
        if (has_method && !selector->signature.is_event && !into->asks_all) break;
    }
    /* A forwarder is the last resort wherever it stands, so a passed message reaches it too. */
    for (hd_role role = HD_ROLE_FORWARDER; !has_method && role <= HD_ROLE_CATCH_ALL; role++) {
        hd_walk walk = {.slot = into->slot};
        for (const hd_handler *handler; (handler = hd_walk_to(&walk, selector, role));)
            collect(into, handler, walk.index);
    }
    return has_method;
}

static void fill_entry(struct hd_send_entry *entry, const hd_selector *selector, hd_call_list *list,
                       bool has_method, bool is_traced) {
    bool only_methods = true;
    for (size_t at = 0; at < list->count; at++)
        only_methods &=
            list->calls[at].handler->role == HD_ROLE_METHOD && !list->calls[at].handler->closure;
    entry->key = selector->key;
    entry->call_list = list;
    entry->answer = has_method ? HD_ANSWER_YES_ : list->count ? HD_ANSWER_ASK_ : HD_ANSWER_NO_;
    entry->index = list->count ? (uint32_t)list->calls[0].index : 0;
    const hd_handler *alone = list->count == 1 && !is_traced ? list->calls[0].handler : NULL;
    list->selector = selector;
    list->has_shortcut =
        alone && (alone->closure || alone->role == HD_ROLE_FORWARDER ||
                  (alone->role == HD_ROLE_CATCH_ALL && !alone->of_class->desc.catches));
    if (is_traced || !only_methods || list->count > HD_FEW_RECIPIENTS) return;
    if (!list->count && !selector->signature.is_event) return;
    entry->direct_key = selector->key;
    entry->method = list->count == 1 ? list->calls[0].method : hd_event_method(list->count);
}

/* The object is not loose. */
static const struct hd_send_entry *find_entry(hd_slot *slot, const hd_selector *selector) {
    hd_set_table(slot, hd_composition_of(slot)->newest);
    const struct hd_send_entry *entry = hd_send_entry_(slot, selector->key);
    return entry->key == selector->key ? entry : NULL;
}

const struct hd_send_entry *hd_make_entry(hd_world *world, hd_slot *slot,
                                          const hd_selector *selector) {
    if (hd_is_loose(slot)) return NULL;
    const struct hd_send_entry *known = find_entry(slot, selector);
    if (known) return known;
    hd_composition *composition = hd_composition_of(slot);
    struct hd_send_entry *entry = hd_cache_add_send(world, composition, selector->key);
    hd_set_table(slot, composition->newest);
    collector counter = {.slot = slot};
    const bool has_method = collect_all(&counter, selector, 0);
    hd_call_list *list = entry ? hd_call_list_make(world, counter.count) : NULL;
    if (!list) return NULL;
    collect_all(&(collector){.slot = slot, .calls = list->calls}, selector, 0);
    fill_entry(entry, selector, list, has_method, world->tracing.is_on);
    return entry;
}

const struct hd_send_entry *hd_entry_for(hd_world *world, hd_slot *slot,
                                         const hd_selector *selector) {
    if (hd_is_loose(slot)) hd_compose_afresh(world, slot);
    if (hd_is_loose(slot)) return NULL;
    const struct hd_send_entry *known = find_entry(slot, selector);
    return known || !hd_earns_entry(world, hd_composition_of(slot))
               ? known
               : hd_make_entry(world, slot, selector);
}

static inline bool link_delivery(hd_world *world, hd_delivery *delivery, const hd_slot *slot,
                                 size_t count) {
    delivery->recipients = count <= HD_FEW_RECIPIENTS
                               ? delivery->few
                               : hd_scratch_take(world, count * sizeof(hd_recipient), 1);
    if (!delivery->recipients) return false;
    delivery->outer = world->sends.deliveries;
    delivery->slot = slot;

    delivery->count = count;
    world->sends.deliveries = delivery;
    return true;
}

bool hd_delivery_open(hd_world *world, hd_delivery *delivery, hd_slot *slot,
                      const hd_selector *selector, size_t from, bool asks_all) {
    const struct hd_send_entry *entry =
        from || asks_all ? NULL : hd_entry_for(world, slot, selector);
    if (entry) {
        const hd_call_list *list = entry->call_list;
        if (!link_delivery(world, delivery, slot, list->count)) return false;
        for (size_t at = 0; at < list->count; at++)
            delivery->recipients[at] =
                (hd_recipient){slot->components[list->calls[at].index], list->calls[at].handler};
        return true;
    }
    collector counter = {.slot = slot, .asks_all = asks_all};
    collect_all(&counter, selector, from);
    if (!link_delivery(world, delivery, slot, counter.count)) return false;
    collect_all(
        &(collector){.slot = slot, .recipients = delivery->recipients, .asks_all = asks_all},
        selector, from);
    return true;
}

bool hd_delivery_open_to_all(hd_world *world, hd_delivery *delivery, const hd_slot *slot) {
    if (!link_delivery(world, delivery, slot, hd_composition_of(slot)->count)) return false;
    collector into = {.slot = slot, .recipients = delivery->recipients};
    for (hd_walk walk = {.slot = slot}; hd_walk_on(&walk);)
        collect(
            &into,
            &walk.of_class->roles[walk.of_class->is_stand_in ? HD_ROLE_STAND_IN : HD_ROLE_METHOD],
            walk.index);
    delivery->count = into.count;
    return true;
}
