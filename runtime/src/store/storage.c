/* Making storages and their pages. A component has no header, so its page is found from its
 * address, by a search among the storage's pages. */
#include "store/storage.h"

#include "base/nesting.h"
#include "base/sharing.h"
#include "store/column.h"
#include "store/group.h"
#include "store/order.h"

#include <utlist.h>

/* Pages double from a small start, because many classes have only a few components. The longest
 * suit a broadcast best, but wait until the unused end of one is a small share. */
enum { FIRST_PAGE_BYTES = 256, LARGEST_PAGE_BYTES = 1 << 18, MANY_PAGES = 64 };

/* A page within both of these stays when it is empty. */
enum { SHORT_PAGE_CELLS = 512, SHORT_PAGE_BYTES = 1 << 14 };

hd_storage hd_storage_make(hd_class *of_class, const hd_group *group, int phase, int priority) {
    const size_t stride = of_class->desc.size ? of_class->desc.size : of_class->desc.align;
    return (hd_storage){.of_class = of_class,
                        .group = group,
                        .phase = phase,
                        .priority = priority,
                        .stride = stride,
                        .reciprocal = ((1ULL << 32) + stride - 1) / stride};
}

static hd_storage *note_if_usual(hd_storage *storage) {
    hd_class *of_class = storage->of_class;
    if (!storage->group && storage->phase == of_class->desc.phase &&
        storage->priority == of_class->desc.priority)
        of_class->usual_storage = storage;
    return storage;
}

hd_storage *hd_storage_for(hd_class *of_class, const hd_group *group, int phase, int priority) {
    hd_world *world = of_class->world;
    const hd_storage wanted = hd_storage_make(of_class, group, phase, priority);
    const size_t key_size = offsetof(hd_storage, priority) + sizeof(int);
    hd_storage *storage = NULL;
    HASH_FIND(hh, world->storages.all, &wanted, key_size, storage);
    if (storage) return note_if_usual(storage);

    if (!(storage = hd_memory_take(world, sizeof *storage, _Alignof(hd_storage)))) return NULL;
    *storage = wanted;
    HASH_ADD_KEYPTR(hh, world->storages.all, storage, key_size, storage);
    if (!storage->hh.tbl) {
        hd_memory_give(world, storage, sizeof *storage);
        return NULL;
    }
    if (hd_is_topic(of_class)) storage->column_roles = HD_IS_TOPIC;
    DL_APPEND2(of_class->storages, storage, prev_of_class, next_of_class);
    hd_forget_orders(world);
    return note_if_usual(storage);
}

/* The size by which the lengths of pages are chosen. It is one for all of a group. */
static size_t nominal_stride(const hd_storage *storage) {
    const hd_group *group = storage->group;
    return group && group->widest > storage->stride ? group->widest : storage->stride;
}

static uint32_t next_capacity(const hd_storage *storage) {
    const hd_page *last = storage->last_page;
    const size_t stride = nominal_stride(storage);
    size_t capacity =
        last && !last->is_sealed ? (size_t)last->capacity * 2 : FIRST_PAGE_BYTES / stride;
    if (capacity > LARGEST_PAGE_BYTES / stride) capacity = LARGEST_PAGE_BYTES / stride;
    const uint32_t most = storage->page_count < MANY_PAGES ? HD_PAGE_CELLS / 4 : HD_PAGE_CELLS;
    return capacity > most ? most : capacity ? (uint32_t)capacity : 1;
}

static void free_page(hd_world *world, hd_page *page) {
    if (!page) return;
    hd_page_free_columns(world, page);
    ASAN_UNPOISON_MEMORY_REGION(page, page->block_size);
    hd_memory_give(world, page, page->block_size);
}

static void *take_block(hd_world *world, hd_storage *storage, size_t size, size_t align) {
    hd_page *spare = storage->spare_page;
    storage->spare_page = NULL;
    if (spare && spare->block_size == size) {
        ASAN_UNPOISON_MEMORY_REGION(spare, size);
        return spare;
    }
    free_page(world, spare);
    return hd_memory_take(world, size, align);
}

static hd_page *new_page(hd_world *world, hd_storage *storage) {
    const hd_class *of_class = storage->of_class;
    const uint32_t capacity = next_capacity(storage);
    const size_t align =
        of_class->desc.align > HD_CACHE_LINE ? of_class->desc.align : HD_CACHE_LINE;
    const size_t enabled_at = hd_round_up(sizeof(hd_page), sizeof(uint64_t));
    const size_t bits_size = hd_word_count(capacity) * sizeof(uint64_t);
    const size_t holes_at = enabled_at + bits_size, cleanups_at = holes_at + bits_size;
    const size_t owners_at =
        cleanups_at + (of_class->needs_cleanup ? capacity : 0) * sizeof(hd_cleanup);
    const size_t cells_at = hd_round_up(owners_at + capacity * sizeof(uint32_t), align);
    const size_t size = hd_round_up(cells_at + capacity * storage->stride, align);
    unsigned char *block = take_block(world, storage, size, align);
    if (!block) return NULL;
    memset(block, 0, cleanups_at);
    hd_page *page = (void *)block;
    *page = (hd_page){.cells = block + cells_at,
                      .owners = (void *)(block + owners_at),
                      .enabled = (void *)(block + enabled_at),
                      .cleanups = of_class->needs_cleanup ? (void *)(block + cleanups_at) : NULL,
                      .storage = storage,
                      .capacity = capacity,
                      .free_count = capacity,
                      .cell_bytes = capacity * storage->stride,
                      .holes = (void *)(block + holes_at),
                      .number = storage->last_page ? storage->last_page->number + 1 : 0,
                      .first_vacated = HD_NO_CELL,
                      .block_size = size};
    return page;
}

static void remove_page(hd_world *world, hd_page *page) {
    hd_storage *storage = page->storage;
    hd_page *previous = NULL, **sorted = storage->pages_by_address;
    for (hd_page *each = storage->first_page; each != page; each = each->next) previous = each;
    *(previous ? &previous->next : &storage->first_page) = page->next;
    if (storage->last_page == page) storage->last_page = previous;
    storage->recent_page = storage->last_page;
    size_t at = 0;
    while (sorted[at] != page) at++;
    memmove(&sorted[at], &sorted[at + 1], (--storage->page_count - at) * sizeof(hd_page *));
    hd_page_free_columns(world, page);
    free_page(world, storage->spare_page);
    storage->spare_page = page;
}

/* Where the page is, or belongs, in its storage's list of those with room. */
static hd_page **place_with_room(const hd_page *page) {
    hd_page **place = &page->storage->page_with_room;
    while (*place && (*place)->number < page->number) place = &(*place)->next_with_room;
    return place;
}

static void note_room(hd_page *page) {
    hd_page **place = place_with_room(page);
    page->next_with_room = *place;
    *place = page;
}

/* For a page that is sealed and empty. */
static void spend(hd_page *page) {
    hd_world *world = page->storage->of_class->world;
    if (!hd_is_busy(world)) {
        remove_page(world, page);
        return;
    }
    page->next_with_room = world->storages.spent_pages;
    world->storages.spent_pages = page;
    hd_settle_later(world);
}

void hd_page_note_change(hd_page *page) {
    if (page->free_count == 1 && !page->is_sealed) note_room(page);
    if (page->free_count < page->capacity) return;
    if (page->hole_count) {
        memset(page->holes, 0, hd_word_count(page->used) * sizeof(uint64_t));
        memset(page->words_with_holes, 0, sizeof page->words_with_holes);
        page->used = page->hole_count = 0;
    }
    if (!page->is_sealed) {
        if (page->capacity <= SHORT_PAGE_CELLS &&
            page->capacity * nominal_stride(page->storage) <= SHORT_PAGE_BYTES)
            return;
        *place_with_room(page) = page->next_with_room;
        page->is_sealed = true;
    }
    spend(page);
}

bool hd_storage_add_page(hd_storage *storage) {
    hd_world *world = storage->of_class->world;
    hd_page **sorted = hd_memory_grow(world, storage->pages_by_address, &storage->page_capacity,
                                      storage->page_count + 1, sizeof(hd_page *));
    if (!sorted) return false;
    storage->pages_by_address = sorted;
    hd_page *page = new_page(world, storage);
    if (!page) return false;
    size_t at = storage->page_count++;
    for (; at > 0 && (uintptr_t)sorted[at - 1] > (uintptr_t)page; at--) sorted[at] = sorted[at - 1];
    sorted[at] = page;
    *(storage->last_page ? &storage->last_page->next : &storage->first_page) = page;
    storage->last_page = storage->recent_page = page;
    note_room(page);
    return true;
}

hd_page *hd_storage_find_page(hd_storage *storage, const void *component) {
    hd_page *const *first = storage->pages_by_address;
    for (size_t count = storage->page_count; count > 1; count -= count / 2)
        if ((uintptr_t)first[count / 2] < (uintptr_t)component) first += count / 2;
    if (!storage->of_class->world->nesting.is_shared) storage->recent_page = *first;
    return *first;
}

bool hd_storage_reserve(hd_storage *storage, size_t count) {
    for (size_t room = 0; room < count; room += storage->last_page->capacity)
        if (!hd_storage_add_page(storage)) return false;
    return true;
}

static void take_pages(hd_storage *into, hd_storage from) {
    memcpy(&into->stride, &from.stride,
           offsetof(hd_storage, compositions) - offsetof(hd_storage, stride));
    for (hd_page *page = into->first_page; page; page = page->next) page->storage = into;
}

void hd_storage_swap_pages(hd_storage *a, hd_storage *b) {
    const hd_storage first = *a;
    take_pages(a, *b);
    take_pages(b, first);
}

size_t hd_storage_count(const hd_storage *storage) {
    size_t count = 0;
    for (hd_cell cell = {storage->first_page, 0}; hd_next_owned(&cell); cell.index++) count++;
    return count;
}

bool hd_storage_is_empty(const hd_storage *storage) {
    const hd_page *page = storage->first_page;
    while (page && page->free_count == page->capacity) page = page->next;
    return !page;
}

void hd_restart_order(hd_world *world, bool after_all) {
    if (!world || hd_refuses(world, "restart the order")) return;
    hd_enter(world);
    HD_EACH_STORAGE(world, storage) {
        if (hd_storage_is_empty(storage) ||
            (!after_all && hd_next_owned(&(hd_cell){storage->first_page, 0})))
            continue;
        storage->page_with_room = NULL;
        for (hd_page *page = storage->first_page; page; page = page->next) {
            if (page->is_sealed) continue;
            page->is_sealed = true;
            if (page->free_count == page->capacity) spend(page);
        }
    }
    hd_leave(world);
}

void hd_storage_free_pages(hd_world *world, hd_storage *storage) {
    for (size_t at = 0; at < storage->page_count; at++)
        free_page(world, storage->pages_by_address[at]);
    free_page(world, storage->spare_page);
    hd_memory_give(world, storage->pages_by_address, storage->page_capacity * sizeof(hd_page *));
}

static void free_storage(hd_world *world, hd_storage *storage) {
    hd_forget_orders(world);
    HASH_DELETE(hh, world->storages.all, storage);
    DL_DELETE2(storage->of_class->storages, storage, prev_of_class, next_of_class);
    hd_storage_free_pages(world, storage);
    hd_memory_give(world, storage, sizeof *storage);
}

void hd_storages_trim(hd_world *world) {
    HD_ASSERT(!hd_is_busy(world) && !world->storages.spent_pages);
    hd_storage *storage = NULL, *next = NULL;
    HASH_ITER(hh, world->storages.all, storage, next) {
        if (!storage->compositions && storage != storage->of_class->usual_storage)
            free_storage(world, storage);
    }
    world->storages.has_idle = false;
}

void hd_storages_free(hd_world *world) {
    hd_forget_columns(world);
    while (world->storages.all) free_storage(world, world->storages.all);
    hd_groups_free(world);
    hd_forget_orders(world);
}

void hd_cell_vacate(hd_world *world, hd_cell cell) {
    hd_page *page = cell.page;
    if (page->first_vacated == HD_NO_CELL) {
        page->next_with_vacated = world->storages.pages_with_vacated;
        world->storages.pages_with_vacated = page;
    }
    page->owners[cell.index] = HD_UNOWNED | page->first_vacated;
    page->first_vacated = cell.index;
    hd_settle_later(world);
}

void hd_cells_give_vacated(hd_world *world) {
    for (hd_page *page = world->storages.pages_with_vacated; page; page = page->next_with_vacated) {
        while (page->first_vacated != HD_NO_CELL) {
            const hd_cell cell = {page, page->first_vacated};
            page->first_vacated = page->owners[cell.index] & ~HD_UNOWNED;
            hd_cell_give(cell);
        }
    }
    world->storages.pages_with_vacated = NULL;
    for (hd_page *page; (page = world->storages.spent_pages);) {
        world->storages.spent_pages = page->next_with_room;
        remove_page(world, page);
    }
}
