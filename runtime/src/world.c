#include "world.h"

#include "class.h"
#include "composition.h"
#include "discard.h"
#include "error.h"
#include "function.h"
#include "link.h"
#include "perform.h"
#include "queue.h"
#include "reload/module.h"
#include "watch.h"

#include <stdlib.h>

static void *default_allocate(size_t size, size_t align, void *user) {
    (void)user;
#ifdef _WIN32
    return _aligned_malloc(size, align);
#else
    return align <= _Alignof(max_align_t) ? malloc(size)
                                          : aligned_alloc(align, hd_round_up(size, align));
#endif
}

static void default_release(void *block, size_t size, void *user) {
    (void)size, (void)user;
#ifdef _WIN32
    _aligned_free(block);
#else
    free(block);
#endif
}

const hd_hooks *hd_hooks_of(const hd_world *world) {
    static const hd_hooks defaults = {hd_print_error, default_allocate, default_release, NULL};
    return world ? &world->hooks : &defaults;
}

void *hd_memory_take_zeroed(hd_world *world, size_t size) {
    void *block = hd_memory_take(world, size, HD_ANY_ALIGN);
    return block ? memset(block, 0, size) : NULL;
}

void *hd_memory_take_listed(hd_world *world, hd_block **list, size_t size) {
    hd_block *block = hd_memory_take_zeroed(world, HD_ANY_ALIGN + size);
    if (!block) return NULL;
    *block = (hd_block){*list, HD_ANY_ALIGN + size};
    *list = block;
    return (unsigned char *)block + HD_ANY_ALIGN;
}

void *hd_memory_grow(hd_world *world, void *array, size_t *capacity, size_t needed,
                     size_t item_size) {
    if (needed <= *capacity) return array;
    if (needed > SIZE_MAX / 2 / item_size) return NULL;
    size_t grown = *capacity ? *capacity : 8;
    while (grown < needed) grown *= 2;
    void *larger = hd_memory_take_zeroed(world, grown * item_size);
    if (!larger) return NULL;
    if (array) memcpy(larger, array, *capacity * item_size);
    hd_memory_give(world, array, *capacity * item_size);
    *capacity = grown;
    return larger;
}

/* A scratch block is its head, padding, a pointer back to the head, and the aligned bytes. */
void *hd_scratch_take(hd_world *world, size_t size, size_t align) {
    if (align < HD_ANY_ALIGN) align = HD_ANY_ALIGN;
    const size_t prefix = sizeof(hd_block) + sizeof(hd_block *);
    const size_t needed = prefix + align + size;
    hd_block **link = &world->spare_scratch;
    while (*link && (*link)->size < needed) link = &(*link)->next;
    hd_block *block = *link;
    if (block) {
        *link = block->next;
    } else {
        size_t rounded = 256;
        while (rounded < needed) rounded *= 2;
        block = hd_memory_take(world, rounded, HD_ANY_ALIGN);
        if (!block) return NULL;
        block->size = rounded;
    }
    unsigned char *bytes = (unsigned char *)block + prefix;
    bytes += -(uintptr_t)bytes & (align - 1);
    ((hd_block **)(void *)bytes)[-1] = block;
    return bytes;
}

void hd_scratch_give(hd_world *world, void *scratch) {
    hd_block *block = ((hd_block **)scratch)[-1];
    /* Smallest first, so that a small request does not take the block a large one relies on. */
    hd_block **link = &world->spare_scratch;
    while (*link && (*link)->size < block->size) link = &(*link)->next;
    block->next = *link;
    *link = block;
}

void hd_retire(hd_world *world, hd_block *block) {
    if (!block) return;
    if (!hd_is_busy(world)) {
        hd_memory_give(world, block, block->size);
        return;
    }
    block->next = world->retired;
    world->retired = block;
    hd_settle_later(world);
}

void hd_free_blocks(hd_world *world, hd_block **list) {
    while (*list) {
        hd_block *block = *list;
        *list = block->next;
        hd_memory_give(world, block, block->size);
    }
}

static bool copy_desc(void *ours, size_t our_size, const void *theirs, size_t their_size) {
    memset(ours, 0, our_size);
    if (!theirs) return true;
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    for (size_t at = our_size; at < their_size; at++)
        if (((const unsigned char *)theirs)[at]) return false;
    return true;
}

static const char newer_desc[] = "a descriptor sets fields that need a newer Herald library";

hd_status hd_read_desc(hd_world *world, void *ours, size_t our_size, const void *theirs,
                       size_t their_size) {
    if (copy_desc(ours, our_size, theirs, their_size)) return HD_OK;
    return hd_fail(world, HD_ERROR_INVALID, "%s", newer_desc);
}

static hd_world *refuse_world(const hd_hooks *hooks, hd_status code, const char *reason) {
    hd_fail_through(hooks, code, "cannot create a world: %s", reason);
    return NULL;
}

hd_world *hd_world_create_sized(const hd_world_desc *desc, size_t desc_size) {
    hd_world_desc wanted;
    const bool understood = copy_desc(&wanted, sizeof wanted, desc, desc_size);
    const hd_hooks hooks = {wanted.on_error ? wanted.on_error : hd_print_error,
                            wanted.allocate ? wanted.allocate : default_allocate,
                            wanted.allocate ? wanted.release : default_release, wanted.user};
    if (!understood) return refuse_world(&hooks, HD_ERROR_INVALID, newer_desc);
    if (wanted.release && !wanted.allocate)
        return refuse_world(&hooks, HD_ERROR_INVALID, "it has a release hook but no allocate hook");
    if (wanted.max_depth < 0)
        return refuse_world(&hooks, HD_ERROR_INVALID, "max_depth is negative");

    hd_world *world = hooks.allocate(sizeof *world, _Alignof(hd_world), hooks.user);
    if (!world) return refuse_world(&hooks, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    memset(world, 0, sizeof *world);
    atomic_init(&world->inbox, NULL);
    world->hooks = hooks;
    world->user = wanted.user;
    world->max_depth = wanted.max_depth ? wanted.max_depth : HD_DEFAULT_MAX_DEPTH;
    world->gate.room = world->max_depth;
    world->gate.settle_at = HD_NEVER_SETTLE;
    world->slot_count = 1;
    if (hd_compositions_start(world)) return world;
    hd_world_free(world);
    return refuse_world(&hooks, HD_ERROR_OUT_OF_MEMORY, "out of memory");
}

void hd_world_free(hd_world *world) {
    hd_queue_free(world);
    hd_links_free(world);
    hd_watchers_free(world);
    hd_debris_free(world);
    hd_functions_free(world);
    hd_spellings_free(world);
    hd_compositions_free(world);
    hd_storages_free(world);
    hd_classes_free(world);
    hd_slots_free(world);
    hd_modules_free(world);
    hd_free_blocks(world, &world->retired);
    hd_free_blocks(world, &world->spare_scratch);
    hd_memory_give(world, world->departures, world->departure_capacity * sizeof(hd_departure));
    hd_memory_give(world, world->revivals, world->revival_capacity * sizeof(hd_revival));
    hd_memory_give(world, world, sizeof *world);
}

int hd_version(void) { return HD_VERSION; }

void *hd_world_user(const hd_world *world) { return world ? world->user : NULL; }

void hd_hold(hd_world *world) {
    if (!world) return;
    hd_begin_game_hold(world);
    hd_enter(world);
}

bool hd_unhold(hd_world *world) {
    if (!world) return false;
    hd_end_game_hold(world);
    if (!world->holds) {
        hd_enter(world);
        hd_fail(world, HD_ERROR_INVALID, "hd_unhold was called without a matching hd_hold");
    }
    return hd_leave(world) && !world->ended;
}

void *hd_allocate(hd_world *world, size_t size, size_t align) {
    if (!world || !size || !hd_is_power_of_two(align)) {
        hd_fail(world, HD_ERROR_INVALID,
                "hd_allocate needs a world, a size, and an alignment that is a power of two");
        return NULL;
    }
    void *block = hd_memory_take(world, size, align);
    if (!block) hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for %zu bytes", size);
    return block;
}

void hd_release(hd_world *world, void *block, size_t size) {
    if (world) hd_memory_give(world, block, size);
}
