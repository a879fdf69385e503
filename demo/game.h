/* What herald-demo needs to know of a game. */
#ifndef HERALD_DEMO_GAME_H
#define HERALD_DEMO_GAME_H

#include <herald/components/loop.h>

typedef struct game {
    const char *name, *summary;
    hd_color background;
    hd_level build;
} game;

/* A game's components add their own state to the hash that a run ends with. */
HD_EVENT(hashState, (uint64_t *, hash));

static inline void mix_into_hash(uint64_t *hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at++)
        *hash = (*hash ^ ((const unsigned char *)bytes)[at]) * 0x100000001B3U;
}

extern const game cubes_game;

#endif
