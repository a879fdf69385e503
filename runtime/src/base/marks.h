/* High-water marks. A restore takes the generations of slots and of links' tickets back, and the
 * next object or link there would get a handle that the abandoned future has had. So a world that
 * rewinds remembers, outside its state, the highest that each place has given out. */
#ifndef HERALD_SRC_BASE_MARKS_H
#define HERALD_SRC_BASE_MARKS_H

#include "base/memory.h"

/* Makes room for a place, if the world rewinds. Returns false if there is no memory. */
static inline bool hd_marks_reserve(hd_world *world, hd_marks *marks, size_t index) {
    if (!world->memory.arena) return true;
    uint32_t *grown =
        hd_outside_grow(world, marks->next, &marks->capacity, index + 1, sizeof *grown);
    if (grown) marks->next = grown;
    return grown != NULL;
}

/* Gives an even generation that the place has never had, or returns false if none is left. */
static inline bool hd_marks_take(const hd_marks *marks, size_t index, uint32_t *generation) {
    *generation = marks->next[index];
    if (*generation == UINT32_MAX - 1) return false;
    marks->next[index] += 2;
    return true;
}

static inline void hd_marks_free(hd_world *world, const hd_marks *marks) {
    hd_outside_give(world, marks->next, marks->capacity * sizeof(uint32_t));
}

#endif
