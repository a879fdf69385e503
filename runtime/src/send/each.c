/* One message to a list of objects. A send to one that is not in the processor's caches waits for
 * its slot, its array if it has many components, and its component; here all are fetched while
 * earlier sends run. */
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "send/dispatch.h"
#include "types/selector.h"

enum { SLOTS_AHEAD = 36, ARRAYS_AHEAD = 24, COMPONENTS_AHEAD = 12 };

static inline void fetch_component(const hd_slot *slot, uint32_t key) {
    if (!slot) return;
    const struct hd_send_entry *entry = hd_send_entry_(slot, key);
    if (entry->direct_key == key) HD_PREFETCH(slot->components[entry->index]);
}

HD_NOINLINE static hd_status send_slowly(hd_world *world, hd_object object,
                                         const hd_selector *selector, const void *message,
                                         void *result) {
    if (!hd_alive(object)) return HD_OK;
    if (hd_world_of(object) != world)
        return hd_fail(world, HD_ERROR_INVALID,
                       "cannot send '%s' to a list's objects of a second world",
                       selector->signature.name);
    return hd_send_checked(object, selector, message, result);
}

/* The list is followed by SLOTS_AHEAD nils. */
static hd_status send_to_each(hd_world *world, const hd_object *list, size_t count,
                              const hd_selector *selector, const void *message, void *result) {
    const uint32_t key = selector->key;
    hd_status status = HD_OK;
    for (const hd_object *each = list; each < list + count; each++) {
        HD_PREFETCH(each[SLOTS_AHEAD].slot_);
        if (each[ARRAYS_AHEAD].slot_) HD_PREFETCH(each[ARRAYS_AHEAD].slot_->components);
        fetch_component(each[COMPONENTS_AHEAD].slot_, key);
        hd_status own = HD_OK;
        if (HD_UNLIKELY_(hd_world_of(*each) != world ||
                         !hd_send_checking(*each, selector, message, result, &own)))
            own = send_slowly(world, *each, selector, message, result);
        if (!status) status = own;
    }
    return status;
}

hd_status hd_send_each_message(const hd_object *objects, size_t count, const hd_selector *selector,
                               const void *message) {
    if (count && !objects)
        return hd_fail(NULL, HD_ERROR_INVALID, "hd_send_each was given NULL for a list");
    while (count && !hd_alive(*objects)) objects++, count--;
    if (!count) return HD_OK;
    hd_world *world = hd_world_of(*objects);
    hd_status status = hd_check_message(world, selector, &message);
    if (status) return status;
    if (hd_refuses_named(world, "send", selector->signature.name)) return HD_ERROR_PARALLEL;

    /* A handler may change the caller's array, or free it. */
    hd_object *list =
        hd_scratch_take(world, (count + SLOTS_AHEAD) * sizeof *list, _Alignof(hd_object));
    hd_buffer discarded;
    hd_enter(world);
    if (hd_buffer_open(world, &discarded, selector->signature.result.size,
                       selector->signature.result.align) &&
        list) {
        memcpy(list, objects, count * sizeof *list);
        memset(list + count, 0, SLOTS_AHEAD * sizeof *list);
        status = send_to_each(world, list, count, selector, message, discarded.data);
    } else {
        status = hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot send '%s' to a list: out of memory",
                         selector->signature.name);
    }
    hd_buffer_close(world, &discarded);
    if (list) hd_scratch_give(world, list);
    hd_leave(world);
    return status;
}
