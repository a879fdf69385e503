/* A send to an object of a rare composition, which has no entry for it (see store/cache.h). Where
 * the components have only methods, they are found afresh and called as the hit path would. */
#include "send/uncached.h"

#include "base/error.h"
#include "base/nesting.h"
#include "send/delivery.h"
#include "store/cache.h"
#include "store/composition.h"
#include "store/walk.h"
#include "types/class.h"
#include "types/selector.h"

typedef union call_room {
    hd_call_list list;
    unsigned char bytes[sizeof(hd_call_list) + HD_FEW_RECIPIENTS * sizeof(hd_call)];
} call_room;

/* Returns false if the method is a closure. */
static inline bool offer(hd_call_list *list, const hd_slot *slot, const hd_class *of_class,
                         size_t index) {
    const hd_method_record *record = hd_class_find_method(of_class, list->selector);
    if (!record) return true;
    HD_PREFETCH(slot->components[index]);
    list->calls[list->count++] = (hd_call){&record->handler, record->handler.method, index};
    return !record->handler.closure;
}

/* Lists all who have a method. Returns false if the send needs more than those. */
static inline bool list_calls(hd_call_list *list, const hd_slot *slot) {
    for (uint64_t roster = slot->table->roster; roster; roster >>= HD_ROSTER_ITEM_BITS)
        offer(list, slot, hd_roster_class(list->world, roster), hd_roster_index(roster));
    if (slot->table->roster) return true;
    const hd_composition *composition = hd_composition_of(slot);
    if (!composition->has_only_methods || composition->count > HD_FEW_RECIPIENTS) return false;
    for (hd_walk walk = {.slot = slot}; hd_walk_on(&walk);)
        if (!offer(list, slot, walk.of_class, walk.index)) return false;
    return true;
}

bool hd_send_uncached(hd_object object, const hd_selector *selector, const void *message,
                      void *result, hd_status *raised) {
    hd_world *world = hd_world_of(object);
    if (!hd_can_nest(world) || world->tracing.is_on || selector->conflicts_with) return false;
    if (hd_earns_entry(world, hd_composition_of(object.slot_))) {
        hd_make_entry(world, object.slot_, selector);
        return false;
    }
    call_room room;
    hd_call_list *list = &room.list;
    list->world = world;
    list->selector = selector;
    list->count = 0;
    const bool is_event = selector->signature.is_event;
    if (!list_calls(list, object.slot_)) return false;
    if (!list->count) return is_event;
    const hd_method method =
        is_event && list->count > 1 ? hd_event_method(list->count) : list->calls[0].method;
    hd_nest(world);
    const hd_listener outer = raised ? hd_listen(world) : (hd_listener){0};
    method(object.slot_->components[list->calls[0].index], object, message,
           is_event ? list : result);
    if (raised) *raised = hd_stop_listening(world, outer);
    hd_unnest(world);
    hd_settle_if_due(world);
    return true;
}
