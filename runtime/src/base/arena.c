/* Giving out the arena's blocks, and taking them back. */
#include "base/memory.h"
#include "base/slab.h"

#include <utlist.h>

enum { FINE_SIZES = 8, LARGEST_SHARED = 8192 };

/* Sizes rise by sixteen bytes at first, and then by four steps to each doubling. */
static size_t size_numbered(size_t number) {
    return number < FINE_SIZES ? 16 * (number + 1) : (5 + number % 4) << (number / 4 + 3);
}

static size_t number_for(size_t size) {
    if (size <= size_numbered(FINE_SIZES - 1)) return size ? (size - 1) / 16 : 0;
    size_t number = FINE_SIZES;
    while (size_numbered(number + 3) < size) number += 4;
    while (size_numbered(number) < size) number++;
    return number;
}

static bool is_shared(const hd_slab *slab) { return slab->block_size != slab->capacity; }

static bool has_room(const hd_slab *slab) {
    return slab->free_block || slab->used + slab->block_size <= slab->capacity;
}

/* How many slabs begin before an address. */
static size_t count_before(const hd_arena *arena, uintptr_t address) {
    size_t low = 0;
    for (size_t high = arena->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if ((uintptr_t)arena->slabs[middle] < address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static hd_slab *slab_with(const hd_arena *arena, uintptr_t address) {
    const size_t count = count_before(arena, address);
    hd_slab *slab = count ? arena->slabs[count - 1] : NULL;
    return slab && address - (uintptr_t)hd_blocks_of(slab) < slab->capacity ? slab : NULL;
}

bool hd_arena_holds(const hd_world *world, uintptr_t address) {
    return world->memory.arena && slab_with(world->memory.arena, address);
}

bool hd_arena_has_block(const hd_world *world, uintptr_t address) {
    const hd_slab *slab = slab_with(world->memory.arena, address);
    return slab && slab->block_size &&
           !((address - (uintptr_t)hd_blocks_of(slab)) % slab->block_size);
}

static hd_slab *add_slab(hd_world *world, size_t capacity, size_t align) {
    hd_arena *arena = world->memory.arena;
    if (align < HD_CACHE_LINE) align = HD_CACHE_LINE;
    const size_t head = hd_round_up(sizeof(hd_slab), align);
    hd_slab **slabs =
        hd_outside_grow(world, arena->slabs, &arena->capacity, arena->count + 1, sizeof(hd_slab *));
    if (slabs) arena->slabs = slabs;
    unsigned char *allocation =
        slabs && capacity < SIZE_MAX / 2 ? hd_outside_take(world, head + capacity, align) : NULL;
    if (!allocation) return NULL;
    hd_slab *slab = (hd_slab *)(void *)(allocation + head) - 1;
    *slab = (hd_slab){allocation, head + capacity, .capacity = capacity};
    const size_t at = count_before(arena, (uintptr_t)slab);
    memmove(&slabs[at + 1], &slabs[at], (arena->count++ - at) * sizeof(hd_slab *));
    return slabs[at] = slab;
}

static hd_slab *slab_for(hd_world *world, size_t number) {
    hd_arena *arena = world->memory.arena;
    hd_slab *slab = arena->idle ? arena->idle : add_slab(world, HD_SLAB_BYTES, HD_CACHE_LINE);
    if (!slab) return NULL;
    if (slab == arena->idle) DL_DELETE(arena->idle, slab);
    slab->block_size = size_numbered(number);
    DL_PREPEND(arena->with_room[number], slab);
    hd_slab_poison(slab);
    return slab;
}

static void *take_large(hd_world *world, size_t size, size_t align) {
    hd_slab *slab = add_slab(world, size, align);
    if (!slab) return NULL;
    slab->block_size = slab->used = size;
    slab->block_count = 1;
    return hd_blocks_of(slab);
}

/* A size that is a multiple of an alignment is rounded up to one that is too. */
void *hd_arena_take(hd_world *world, size_t size, size_t align) {
    if (size > LARGEST_SHARED || align > HD_CACHE_LINE) return take_large(world, size, align);
    hd_arena *arena = world->memory.arena;
    const size_t number = number_for(hd_round_up(size, align));
    hd_slab *slab = arena->with_room[number] ? arena->with_room[number] : slab_for(world, number);
    if (!slab) return NULL;
    void *block = slab->free_block ? slab->free_block : hd_blocks_of(slab) + slab->used;
    ASAN_UNPOISON_MEMORY_REGION(block, slab->block_size);
    if (slab->free_block)
        slab->free_block = *(void **)block;
    else
        slab->used += slab->block_size;
    slab->block_count++;
    if (!has_room(slab)) DL_DELETE(arena->with_room[number], slab);
    return block;
}

static void free_slab(hd_world *world, const hd_slab *slab) {
    ASAN_UNPOISON_MEMORY_REGION(hd_blocks_of(slab), slab->capacity);
    hd_outside_give(world, slab->allocation, slab->allocation_size);
}

static void unlist(hd_arena *arena, uintptr_t slab) {
    const size_t at = count_before(arena, slab);
    memmove(&arena->slabs[at], &arena->slabs[at + 1], (--arena->count - at) * sizeof(hd_slab *));
}

bool hd_slab_rest(hd_world *world, hd_slab *slab) {
    if (!slab->pins) {
        free_slab(world, slab);
        return false;
    }
    slab->block_size = slab->used = slab->block_count = 0;
    slab->free_block = NULL;
    if (slab->capacity == HD_SLAB_BYTES) DL_PREPEND(world->memory.arena->idle, slab);
    hd_slab_poison(slab);
    return true;
}

void hd_slab_remove(hd_world *world, hd_slab *slab) {
    if (slab->capacity == HD_SLAB_BYTES) DL_DELETE(world->memory.arena->idle, slab);
    unlist(world->memory.arena, (uintptr_t)slab);
    free_slab(world, slab);
}

/* Returns whether the slab is still wanted. The only one of its size that has room stays, so that
 * one block which comes and goes does not reach the world's allocator each time. */
static bool give_shared(hd_arena *arena, hd_slab *slab, void *block) {
    hd_slab **with_room = &arena->with_room[number_for(slab->block_size)];
    if (!has_room(slab)) DL_PREPEND(*with_room, slab);
    ASAN_UNPOISON_MEMORY_REGION(block, sizeof(void *));
    *(void **)block = slab->free_block;
    slab->free_block = block;
    ASAN_POISON_MEMORY_REGION(block, slab->block_size);
    if (--slab->block_count) return true;
    slab->used = 0;
    slab->free_block = NULL;
    if (slab->prev == slab) return true;
    DL_DELETE(*with_room, slab);
    return false;
}

bool hd_arena_give(hd_world *world, void *block) {
    hd_arena *arena = world->memory.arena;
    hd_slab *slab = slab_with(arena, (uintptr_t)block);
    if (!slab) return false;
    HD_ASSERT(slab->block_count > 0);
    const uintptr_t address = (uintptr_t)slab;
    if (!(is_shared(slab) && give_shared(arena, slab, block)) && !hd_slab_rest(world, slab))
        unlist(arena, address);
    return true;
}

bool hd_arena_start(hd_world *world) {
    return (world->memory.arena = hd_outside_take_zeroed(world, sizeof(hd_arena))) != NULL;
}

void hd_arena_free(hd_world *world) {
    hd_arena *arena = world->memory.arena;
    if (!arena) return;
    for (size_t at = 0; at < arena->count; at++)
        if (!arena->slabs[at]->block_count) free_slab(world, arena->slabs[at]);
    world->memory.arena = NULL;
    hd_outside_give(world, arena->slabs, arena->capacity * sizeof(hd_slab *));
    hd_outside_give(world, arena, sizeof *arena);
}
