/* Events with a few responders, run straight from their call list, which the hit path passes in
 * place of a result. They are not linked into the world as a delivery is, because that would cost
 * as much as a call. Instead, once the count of edits has moved, each remaining recipient is
 * checked before its turn. */
#include "base/memory.h"
#include "base/nesting.h"
#include "send/delivery.h"
#include "store/cache.h"
#include "store/composition.h"
#include "types/closure.h"

bool hd_events_note_reenabling(hd_world *world, const void *component) {
    if (!hd_depth(world)) return true;
    hd_reenabling *reenablings =
        hd_outside_grow(world, world->sends.reenablings, &world->sends.reenabling_capacity,
                        world->sends.reenabling_count + 1, sizeof *reenablings);
    if (!reenablings) return false;
    world->sends.reenablings = reenablings;
    reenablings[world->sends.reenabling_count++] =
        (hd_reenabling){component, world->compositions.edits};
    hd_settle_later(world);
    return true;
}

HD_COLD static void call_unless_struck(void *component, hd_object owner, const void *message,
                                       const hd_call_list *list, size_t at,
                                       uint64_t edits_at_start) {
    const hd_world *world = hd_world_of(owner);
    const int32_t index = hd_alive(owner) ? hd_index_of(owner.slot_, component) : -1;
    if (index < 0 || !hd_is_enabled_at(owner.slot_, (size_t)index)) return;
    for (size_t each = world->sends.reenabling_count;
         each-- > 0 && world->sends.reenablings[each].edits > edits_at_start;)
        if (world->sends.reenablings[each].component == component) return;
    hd_invoke(list->calls[at].handler, component, owner, list->selector, message, NULL);
}

HD_INLINE_ void call(void *component, hd_object owner, const void *message, hd_call_list *list,
                     size_t at, uint64_t edits_at_start) {
    if (HD_LIKELY_(list->world->compositions.edits == edits_at_start))
        list->calls[at].method(component, owner, message, list);
    else
        call_unless_struck(component, owner, message, list, at, edits_at_start);
}

HD_INLINE_ void run(void *first, hd_object owner, const void *message, hd_call_list *list,
                    size_t count) {
    void *components[HD_FEW_RECIPIENTS];
    for (size_t at = 1; at < count; at++)
        components[at] = owner.slot_->components[list->calls[at].index];
    const uint64_t edits = list->world->compositions.edits;
    list->calls[0].method(first, owner, message, list);
    for (size_t at = 1; at + 1 < count; at++) call(components[at], owner, message, list, at, edits);
    if (count > 1) call(components[count - 1], owner, message, list, count - 1, edits);
}

static void to_none(void *first, hd_object owner, const void *message, void *list) {
    (void)first, (void)owner, (void)message, (void)list;
}

/* Short events are unrolled, so that the processor predicts each call apart. */
static void to_two(void *first, hd_object owner, const void *message, void *list) {
    run(first, owner, message, list, 2);
}

static void to_three(void *first, hd_object owner, const void *message, void *list) {
    run(first, owner, message, list, 3);
}

static void to_many(void *first, hd_object owner, const void *message, void *list) {
    run(first, owner, message, list, ((const hd_call_list *)list)->count);
}

hd_method hd_event_method(size_t responders) {
    return responders == 0   ? to_none
           : responders == 2 ? to_two
           : responders == 3 ? to_three
                             : to_many;
}

void hd_events_free(hd_world *world) {
    hd_memory_give(world, world->sends.reenablings,
                   world->sends.reenabling_capacity * sizeof(hd_reenabling));
}
