/* Debris waits on a stack until the hook that spawned it has returned, because the hook may yet
 * give it a parent. */
#include "objects/discard.h"

#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"

/* Hooks that spawn things with the same hooks would never end. */
enum { MOST_GENERATIONS = 10 };

typedef struct hd_debris {
    hd_object object;
    uint8_t generation;
} hd_debris;

bool hd_expect_debris(hd_world *world) {
    hd_discards *discards = &world->teardown.discards;
    if (discards->generation > MOST_GENERATIONS)
        return !hd_fail(world, HD_ERROR_LIMIT,
                        "cannot spawn: a level is being cleared, and hooks have replaced what it "
                        "destroys %d times over",
                        MOST_GENERATIONS);
    hd_debris *debris = hd_outside_grow(world, discards->debris, &discards->capacity,
                                        discards->count + 1, sizeof *debris);
    if (!debris) return !hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot spawn: out of memory");
    discards->debris = debris;
    return true;
}

void hd_note_debris(hd_world *world, hd_object object) {
    hd_discards *discards = &world->teardown.discards;
    discards->debris[discards->count++] = (hd_debris){object, (uint8_t)(discards->generation + 1)};
}

void hd_sweep_debris(hd_world *world) {
    hd_discards *discards = &world->teardown.discards;
    while (discards->count) {
        const hd_debris last = discards->debris[--discards->count];
        discards->generation = last.generation;
        if (hd_alive(last.object) && !hd_alive(hd_parent(last.object)) &&
            !hd_is_service(last.object) && !(discards->spares && discards->spares(last.object)))
            hd_destroy(last.object);
        discards->generation = 0;
    }
}

void hd_discard(hd_object object, bool (*spares)(hd_object debris)) {
    if (!hd_alive(object) || hd_refuses(hd_world_of(object), "destroy")) return;
    hd_world *world = hd_world_of(object);
    hd_discards *discards = &world->teardown.discards;
    const bool is_outermost = !discards->generation;
    discards->total++;
    hd_enter(world);
    if (is_outermost) discards->generation = 1, discards->spares = spares;
    hd_destroy(object);
    if (is_outermost) {
        discards->generation = 0;
        hd_sweep_debris(world);
    }
    hd_leave(world);
}

uint64_t hd_discard_count(const hd_world *world) {
    return world ? world->teardown.discards.total : 0;
}

void hd_debris_free(hd_world *world) {
    hd_memory_give(world, world->teardown.discards.debris,
                   world->teardown.discards.capacity * sizeof(hd_debris));
}
