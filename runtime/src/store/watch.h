/* Telling watchers of a change. A watched object has `has_links` set, as one with nodes does, so
 * the test that compiled programs make in hd_changed covers both. */
#ifndef HERALD_SRC_STORE_WATCH_H
#define HERALD_SRC_STORE_WATCH_H

#include "world.h"

void hd_note_for_watchers(hd_world *world, hd_slot *slot, const hd_watcher *except);

/* Needs no memory and runs no game code. The object is alive. */
static inline void hd_note_change(hd_world *world, hd_slot *slot) {
    if (HD_UNLIKELY_(slot->has_links && world->slots.watchers))
        hd_note_for_watchers(world, slot, NULL);
}

/* Sets `has_links` after the object has lost a node, a watch or a tether. */
void hd_recount_links(const hd_world *world, hd_object object);

void hd_watchers_free(hd_world *world);

#endif
