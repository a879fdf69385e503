/* Spawning: a free slot gets its next generation. */
#include "base/marks.h"
#include "base/sharing.h"
#include "objects/discard.h"
#include "store/slot.h"

/* Leaves the slot just short of a generation that it has never had. One that has none left stays
 * taken. */
HD_NOINLINE static uint32_t take_marked_slot(hd_world *world) {
    uint32_t index = 0, generation = 0;
    do index = hd_slot_take(world);
    while (index && !hd_marks_take(&world->slots.marks, index, &generation));
    if (index) hd_slot_at(world, index)->id = (uint64_t)(uint32_t)(generation - 1) << 32;
    return index;
}

hd_object hd_spawn(hd_world *world) {
    if (hd_refuses(world, "spawn")) return HD_NIL;
    if (!world || world->ended) {
        hd_fail(world, world ? HD_ERROR_DEAD : HD_ERROR_INVALID, "cannot spawn: the world %s",
                world ? "has been destroyed" : "is NULL");
        return HD_NIL;
    }
    const bool is_debris = world->teardown.discards.generation;
    if (HD_UNLIKELY_(is_debris) && !hd_expect_debris(world)) return HD_NIL;
    const uint32_t index =
        HD_UNLIKELY_(world->memory.arena) ? take_marked_slot(world) : hd_slot_take(world);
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
