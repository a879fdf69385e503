/* Copying the arena's slabs out, and back. */
#include "base/slab.h"

/* Each copy follows the one before, rounded up to its alignment. */
typedef struct copy {
    hd_slab *slab;
    size_t size;
    unsigned char bytes[];
} copy;

struct hd_arena_image {
    hd_slab *with_room[HD_BLOCK_SIZES];
    size_t count;
    _Alignas(copy) unsigned char copies[];
};

enum { STATE_SIZE = sizeof(hd_slab) - offsetof(hd_slab, block_size) };

static unsigned char *state_of(const hd_slab *slab) { return hd_blocks_of(slab) - STATE_SIZE; }

static size_t room_for(size_t size) { return hd_round_up(sizeof(copy) + size, _Alignof(copy)); }

static copy *first_copy(const hd_arena_image *image) { return (copy *)(void *)image->copies; }
static copy *copy_after(const copy *each) { return (void *)((char *)each + room_for(each->size)); }

size_t hd_arena_image_size(const hd_world *world) {
    const hd_arena *arena = world->memory.arena;
    size_t size = sizeof(hd_arena_image);
    for (size_t at = 0; at < arena->count; at++)
        if (arena->slabs[at]->block_size) size += room_for(STATE_SIZE + arena->slabs[at]->used);
    return size;
}

void hd_arena_image_make(hd_world *world, hd_arena_image *image) {
    const hd_arena *arena = world->memory.arena;
    memcpy(image->with_room, arena->with_room, sizeof image->with_room);
    image->count = 0;
    copy *next = first_copy(image);
    for (size_t at = 0; at < arena->count; at++) {
        hd_slab *slab = arena->slabs[at];
        if (!slab->block_size) continue;
        slab->pins++;
        *next = (copy){slab, STATE_SIZE + slab->used};
        ASAN_UNPOISON_MEMORY_REGION(state_of(slab), next->size);
        memcpy(next->bytes, state_of(slab), next->size);
        hd_slab_poison(slab);
        image->count++;
        next = copy_after(next);
    }
}

/* The copies are in the order of the slabs, all of which are still there because they are pinned.
 */
void hd_arena_image_restore(hd_world *world, const hd_arena_image *image) {
    hd_arena *arena = world->memory.arena;
    memcpy(arena->with_room, image->with_room, sizeof arena->with_room);
    arena->idle = NULL;
    const copy *next = first_copy(image);
    size_t kept = 0, left = image->count;
    for (size_t at = 0; at < arena->count; at++) {
        hd_slab *slab = arena->slabs[at];
        if (left && next->slab == slab) {
            ASAN_UNPOISON_MEMORY_REGION(state_of(slab), next->size);
            memcpy(state_of(slab), next->bytes, next->size);
            hd_slab_poison(slab);
            next = copy_after(next);
            left--;
        } else if (!hd_slab_rest(world, slab)) {
            continue;
        }
        arena->slabs[kept++] = slab;
    }
    HD_ASSERT(!left);
    arena->count = kept;
}

void hd_arena_image_drop(hd_world *world, const hd_arena_image *image) {
    const copy *each = first_copy(image);
    for (size_t left = image->count; left; left--, each = copy_after(each))
        if (!--each->slab->pins && !each->slab->block_size) hd_slab_remove(world, each->slab);
}
