/* The memory of a world that rewinds. All that is game state lies in *slabs*, so a snapshot is a
 * copy of those, and a restore copies them back to the same addresses.
 *
 * A slab has blocks of one size, or one large block. What it knows of its blocks lies just before
 * them, and is copied with them. A snapshot *pins* the slabs that it has copied. One that has no
 * blocks goes back to the world's allocator, or is idle for as long as it is pinned. */
#ifndef HERALD_SRC_BASE_ARENA_H
#define HERALD_SRC_BASE_ARENA_H

#include "world.h"

/* Returns false if there is no memory. Slabs that still have blocks are not freed: they are leaks.
 */
bool hd_arena_start(hd_world *world);
void hd_arena_free(hd_world *world);

void *hd_arena_take(hd_world *world, size_t size, size_t align);
/* Returns false, having done nothing, for a block that is not the arena's. */
bool hd_arena_give(hd_world *world, void *block);

/* Whether an address is in the state of a world that rewinds. */
bool hd_arena_holds(const hd_world *world, uintptr_t address);
/* Whether one of its blocks begins there. */
bool hd_arena_has_block(const hd_world *world, uintptr_t address);

/* An *image* is what a snapshot has of the arena. Its memory is aligned for anything. */
typedef struct hd_arena_image hd_arena_image;
size_t hd_arena_image_size(const hd_world *world);
void hd_arena_image_make(hd_world *world, hd_arena_image *image);
void hd_arena_image_restore(hd_world *world, const hd_arena_image *image);
void hd_arena_image_drop(hd_world *world, const hd_arena_image *image);

#endif
