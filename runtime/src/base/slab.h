/* The inside of the arena; see arena.h. */
#ifndef HERALD_SRC_BASE_SLAB_H
#define HERALD_SRC_BASE_SLAB_H

#include "base/arena.h"

enum { HD_SLAB_BYTES = 1 << 16, HD_BLOCK_SIZES = 32 };

/* Its blocks follow it at once. */
typedef struct hd_slab {
    void *allocation;
    size_t allocation_size, capacity, pins;

    /* From here on it rewinds. */
    size_t block_size;           /* 0 while it is idle */
    size_t used;                 /* bytes; no block beyond them has been given out */
    size_t block_count;          /* that are in use */
    void *free_block;            /* each begins with a pointer to the next */
    struct hd_slab *prev, *next; /* among those of its size that have room, or among the idle */
} hd_slab;

typedef struct hd_arena {
    hd_slab **slabs; /* by address */
    size_t count, capacity;
    hd_slab *idle; /* those of the usual capacity */
    hd_slab *with_room[HD_BLOCK_SIZES];
} hd_arena;

static inline unsigned char *hd_blocks_of(const hd_slab *slab) {
    return (unsigned char *)(slab + 1);
}

/* For a slab that is idle and in no list. Returns false if it has been freed, in which case the
 * caller takes it out of `slabs`. */
bool hd_slab_rest(hd_world *world, hd_slab *slab);
/* For an idle slab that has lost its last pin. */
void hd_slab_remove(hd_world *world, hd_slab *slab);

/* Tells AddressSanitizer which of a slab's bytes are in use. */
static inline void hd_slab_poison(const hd_slab *slab) {
    ASAN_POISON_MEMORY_REGION(hd_blocks_of(slab) + slab->used, slab->capacity - slab->used);
    for (void *block = HD_CHECKS_ADDRESSES ? slab->free_block : NULL, *next; block; block = next) {
        next = *(void **)block;
        ASAN_POISON_MEMORY_REGION(block, slab->block_size);
    }
}

#endif
