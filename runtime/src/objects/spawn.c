/* Spawning: a free slot gets its next generation. */
#include "base/sharing.h"
#include "objects/discard.h"
#include "store/slot.h"

hd_object hd_spawn(hd_world *world) {
    if (hd_refuses(world, "spawn")) return HD_NIL;
    if (!world || world->ended) {
        hd_fail(world, world ? HD_ERROR_DEAD : HD_ERROR_INVALID, "cannot spawn: the world %s",
                world ? "has been destroyed" : "is NULL");
        return HD_NIL;
    }
    const bool is_debris = world->teardown.discards.generation;
    if (HD_UNLIKELY_(is_debris) && !hd_expect_debris(world)) return HD_NIL;
    const uint32_t index = hd_slot_take(world);
    if (!index) {
        hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot spawn: out of memory");
        return HD_NIL;
    }
    hd_slot *slot = hd_slot_at(world, index);
    slot->id = ((slot->id >> 32) + 1) << 32 | index;
    hd_note_birth(world, slot);
    if (HD_UNLIKELY_(is_debris)) hd_note_debris(world, (hd_object){slot, slot->id});
    return (hd_object){slot, slot->id};
}
