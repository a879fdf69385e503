/* The walk, which defines who gets a message, and the cache entries that remember it. */
#include "delivery.h"

/* Receives steps as they are found: counts them, and writes them to whichever array is set. */
typedef struct collector {
    const hd_slot *slot;
    hd_step *steps;
    hd_recipient *recipients;
    size_t count;
} collector;

static void collect(collector *into, const hd_handler *handler, size_t index) {
    if (into->steps) into->steps[into->count] = (hd_step){handler, handler->method, index};
    if (into->recipients)
        into->recipients[into->count] = (hd_recipient){into->slot->components[index], handler};
    into->count++;
}

static void collect_role(collector *into, hd_role role, size_t from) {
    const hd_composition *composition = hd_composition_of(into->slot);
    for (size_t position = from; position < composition->count; position++) {
        const uint32_t index = composition->walk[position];
        const hd_class *of_class = hd_class_at(into->slot, index);
        const bool plays = role == HD_ROLE_FORWARDER ? of_class->desc.forward_to != NULL
                                                     : of_class->desc.catch_all != NULL;
        if (plays && hd_is_enabled_at(into->slot, index))
            collect(into, &of_class->roles[role], index);
    }
}

/* Returns whether any component has a method. */
static bool walk(collector *into, const hd_selector *selector, size_t from) {
    const hd_composition *composition = hd_composition_of(into->slot);
    bool has_method = false;
    for (size_t position = from; position < composition->count; position++) {
        const uint32_t index = composition->walk[position];
        if (!hd_is_enabled_at(into->slot, index)) continue;
        const hd_class *of_class = hd_class_at(into->slot, index);
        const hd_method_record *record = hd_class_find_method(of_class, selector);
        if (of_class->is_stand_in) collect(into, &of_class->roles[HD_ROLE_STAND_IN], index);
        if (!record) continue;
        collect(into, &record->handler, index);
        has_method = true;
        if (!selector->signature.is_event) break;
    }
    if (has_method) return true;
    /* A forwarder is the last resort wherever it stands, so a passed message reaches it too. */
    collect_role(into, HD_ROLE_FORWARDER, 0);
    collect_role(into, HD_ROLE_CATCH_ALL, 0);
    return false;
}

int32_t hd_first_responder(const hd_slot *slot, const hd_selector *selector, size_t from) {
    const hd_composition *composition = hd_composition_of(slot);
    for (size_t position = from; position < composition->count; position++) {
        const uint32_t index = composition->walk[position];
        if (hd_is_enabled_at(slot, index) &&
            hd_class_find_method(hd_class_at(slot, index), selector))
            return (int32_t)index;
    }
    return -1;
}

static void fill_entry(struct hd_send_entry *entry, const hd_selector *selector, hd_plan *plan,
                       bool has_method, bool is_traced) {
    bool only_methods = true;
    for (size_t at = 0; at < plan->count; at++)
        only_methods &= plan->steps[at].handler->role == HD_ROLE_METHOD;
    entry->key = selector->key;
    entry->plan = plan;
    entry->answer = has_method ? HD_ANSWER_YES_ : plan->count ? HD_ANSWER_ASK_ : HD_ANSWER_NO_;
    entry->index = plan->count ? (uint32_t)plan->steps[0].index : 0;
    const hd_handler *alone = plan->count == 1 && !is_traced ? plan->steps[0].handler : NULL;
    plan->selector = selector;
    plan->has_shortcut =
        alone && (alone->role == HD_ROLE_FORWARDER ||
                  (alone->role == HD_ROLE_CATCH_ALL && !alone->of_class->desc.catches));
    if (is_traced || !only_methods || plan->count > HD_FEW_RECIPIENTS) return;
    if (!plan->count && !selector->signature.is_event) return;
    entry->direct_key = selector->key;
    entry->method = plan->count == 1 ? plan->steps[0].method : hd_event_method(plan->count);
}

const struct hd_send_entry *hd_entry_for(hd_world *world, hd_slot *slot,
                                         const hd_selector *selector) {
    if (hd_is_loose(slot)) hd_compose_afresh(world, slot);
    if (hd_is_loose(slot)) return NULL;
    hd_composition *composition = hd_composition_of(slot);
    hd_set_table(slot, composition->newest);
    struct hd_send_entry *entry = hd_send_entry_(slot, selector->key);
    if (entry->key == selector->key) return entry;
    entry = hd_cache_add_send(world, composition, selector->key);
    hd_set_table(slot, composition->newest);
    collector counter = {.slot = slot};
    const bool has_method = walk(&counter, selector, 0);
    hd_plan *plan = entry ? hd_memory_take(world, hd_plan_size(counter.count), HD_ANY_ALIGN) : NULL;
    if (!plan) return NULL;
    world->composition_bytes += plan->block.size = hd_plan_size(counter.count);
    plan->world = world;
    plan->count = counter.count;
    walk(&(collector){.slot = slot, .steps = plan->steps}, selector, 0);
    fill_entry(entry, selector, plan, has_method, world->trace != NULL);
    return entry;
}

bool hd_delivery_reserve(hd_world *world, size_t component_count) {
    void *scratch =
        hd_scratch_take(world, component_count * HD_STEPS_PER_COMPONENT * sizeof(hd_recipient), 1);
    if (scratch) hd_scratch_give(world, scratch);
    return scratch != NULL;
}

static inline bool link_delivery(hd_world *world, hd_delivery *delivery, const hd_slot *slot,
                                 size_t count) {
    delivery->recipients = count <= HD_FEW_RECIPIENTS
                               ? delivery->few
                               : hd_scratch_take(world, count * sizeof(hd_recipient), 1);
    if (!delivery->recipients) return false;
    delivery->outer = world->deliveries;
    delivery->slot = slot;

    delivery->count = count;
    world->deliveries = delivery;
    return true;
}

bool hd_delivery_open(hd_world *world, hd_delivery *delivery, hd_slot *slot,
                      const hd_selector *selector, size_t from) {
    const struct hd_send_entry *entry = from ? NULL : hd_entry_for(world, slot, selector);
    if (entry) {
        const hd_plan *plan = entry->plan;
        if (!link_delivery(world, delivery, slot, plan->count)) return false;
        for (size_t at = 0; at < plan->count; at++)
            delivery->recipients[at] =
                (hd_recipient){slot->components[plan->steps[at].index], plan->steps[at].handler};
        return true;
    }
    collector counter = {.slot = slot};
    walk(&counter, selector, from);
    if (!link_delivery(world, delivery, slot, counter.count)) return false;
    walk(&(collector){.slot = slot, .recipients = delivery->recipients}, selector, from);
    return true;
}

bool hd_delivery_open_to_all(hd_world *world, hd_delivery *delivery, const hd_slot *slot) {
    const hd_composition *composition = hd_composition_of(slot);
    if (!link_delivery(world, delivery, slot, composition->count)) return false;
    collector into = {.slot = slot, .recipients = delivery->recipients};
    for (size_t position = 0; position < composition->count; position++) {
        const uint32_t index = composition->walk[position];
        const hd_class *of_class = hd_class_at(slot, index);
        if (hd_is_enabled_at(slot, index))
            collect(&into,
                    &of_class->roles[of_class->is_stand_in ? HD_ROLE_STAND_IN : HD_ROLE_METHOD],
                    index);
    }
    delivery->count = into.count;
    return true;
}
