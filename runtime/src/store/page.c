/* A storage's pages. A component has no header, so its page is found from its address, by a search
 * among the bodies. */
#include "base/memory.h"
#include "base/nesting.h"
#include "store/column.h"
#include "store/group.h"
#include "store/storage.h"
#include "types/class.h"

/* Pages double from a small start, because many classes have only a few components. The longest
 * suit a broadcast best, but wait until the unused end of one is a small share. */
enum { FIRST_PAGE_BYTES = 256, LARGEST_PAGE_BYTES = 1 << 18, MANY_PAGES = 64 };

/* A body of up to this size stays when it is empty. */
enum { SMALL_BODY_BYTES = 1 << 14 };

/* The start of a body; its page points to the rest. */
typedef struct hd_body {
    hd_page *page;
    size_t size;
} hd_body;

/* Lengths are alike for all the classes of a group. */
static uint32_t next_capacity(const hd_storage *storage) {
    const hd_page *last = storage->last_page;
    const hd_group *group = storage->group;
    const size_t stride =
        group && group->widest > storage->stride ? group->widest : storage->stride;
    size_t capacity =
        last && !last->is_sealed ? (size_t)last->capacity * 2 : FIRST_PAGE_BYTES / stride;
    if (capacity > LARGEST_PAGE_BYTES / stride) capacity = LARGEST_PAGE_BYTES / stride;
    const uint32_t most = storage->page_count < MANY_PAGES ? HD_PAGE_CELLS / 4 : HD_PAGE_CELLS;
    return capacity > most ? most : capacity ? (uint32_t)capacity : 1;
}

/* The place of the last body that starts at or before an address, or else 0. */
static size_t place_of(const hd_storage *storage, const void *address) {
    size_t first = 0;
    for (size_t count = storage->body_count; count > 1; count -= count / 2)
        if ((uintptr_t)storage->bodies[first + count / 2] <= (uintptr_t)address) first += count / 2;
    return first;
}

hd_page *hd_storage_find_page(hd_storage *storage, const void *component) {
    hd_page *page = storage->bodies[place_of(storage, component)]->page;
    if (!storage->of_class->world->nesting.is_shared) storage->recent_page = page;
    return page;
}

static bool give_body(hd_world *world, hd_page *page) {
    hd_storage *storage = page->storage;
    hd_body **sorted = hd_memory_grow(world, storage->bodies, &storage->body_capacity,
                                      storage->body_count + 1, sizeof(hd_body *));
    if (!sorted) return false;
    storage->bodies = sorted;
    const hd_class *of_class = storage->of_class;
    const size_t align =
        of_class->desc.align > HD_CACHE_LINE ? of_class->desc.align : HD_CACHE_LINE;
    const size_t bits_size = hd_word_count(page->capacity) * sizeof(uint64_t);
    const size_t holes_at = sizeof(hd_body) + bits_size, cleanups_at = holes_at + bits_size;
    const size_t owners_at =
        cleanups_at + (of_class->needs_cleanup ? page->capacity : 0) * sizeof(hd_cleanup);
    const size_t cells_at = hd_round_up(owners_at + page->capacity * sizeof(uint32_t), align);
    const size_t size = hd_round_up(cells_at + page->capacity * storage->stride, align);
    unsigned char *block = hd_memory_take(world, size, align);
    if (!block) return false;
    page->body = memset(block, 0, cleanups_at);
    *page->body = (hd_body){page, size};
    page->enabled = (void *)(block + sizeof(hd_body));
    page->holes = (void *)(block + holes_at);
    page->cleanups = of_class->needs_cleanup ? (void *)(block + cleanups_at) : NULL;
    page->owners = (void *)(block + owners_at);
    page->cells = block + cells_at;
    page->cell_bytes = page->capacity * storage->stride;
    size_t at = storage->body_count++;
    for (; at > 0 && (uintptr_t)sorted[at - 1] > (uintptr_t)block; at--)
        sorted[at] = sorted[at - 1];
    sorted[at] = page->body;
    storage->recent_page = page;
    return true;
}

static void free_body(hd_world *world, hd_page *page) {
    hd_page_free_columns(world, page);
    if (!page->body) return;
    ASAN_UNPOISON_MEMORY_REGION(page->body, page->body->size);
    hd_memory_give(world, page->body, page->body->size);
    page->body = NULL;
    page->cell_bytes = 0;
}

/* The page is empty, so no pass is reading its body. */
static void take_body(hd_world *world, hd_page *page) {
    hd_storage *storage = page->storage;
    if (storage->idle_page == page) storage->idle_page = NULL;
    if (!page->body) return;
    const size_t at = place_of(storage, page->body);
    memmove(&storage->bodies[at], &storage->bodies[at + 1],
            (--storage->body_count - at) * sizeof(hd_body *));
    free_body(world, page);
}

static void note_room(hd_page *page) {
    hd_page **place = &page->storage->page_with_room;
    while (*place && (*place)->number < page->number) place = &(*place)->next_with_room;
    page->next_with_room = *place;
    *place = page;
}

static bool add_page(hd_world *world, hd_storage *storage) {
    hd_page *page = hd_memory_take(world, sizeof *page, _Alignof(hd_page));
    if (!page) return false;
    const uint32_t capacity = next_capacity(storage);
    *page = (hd_page){.storage = storage,
                      .capacity = capacity,
                      .free_count = capacity,
                      .number = storage->last_page ? storage->last_page->number + 1 : 0,
                      .first_vacated = HD_NO_CELL};
    if (!give_body(world, page)) {
        hd_memory_give(world, page, sizeof *page);
        return false;
    }
    *(storage->last_page ? &storage->last_page->next : &storage->first_page) = page;
    storage->last_page = page;
    storage->page_count++;
    note_room(page);
    return true;
}

bool hd_storage_make_room(hd_storage *storage) {
    hd_world *world = storage->of_class->world;
    return storage->page_with_room ? give_body(world, storage->page_with_room)
                                   : add_page(world, storage);
}

bool hd_storage_reserve(hd_storage *storage, size_t count) {
    for (size_t room = 0; room < count; room += storage->last_page->capacity)
        if (!add_page(storage->of_class->world, storage)) return false;
    return true;
}

void hd_page_spend(hd_world *world, hd_page *page) {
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
    hd_storage *storage = page->storage;
    if (page->is_sealed) hd_page_spend(storage->of_class->world, page);
    if (page->body->size <= SMALL_BODY_BYTES) return;
    hd_page *before = storage->idle_page;
    if (before && before != page && before->free_count == before->capacity)
        take_body(storage->of_class->world, before);
    storage->idle_page = page;
}

void hd_page_remove(hd_world *world, hd_page *page) {
    hd_storage *storage = page->storage;
    hd_page *previous = NULL;
    for (hd_page *each = storage->first_page; each != page; each = each->next) previous = each;
    *(previous ? &previous->next : &storage->first_page) = page->next;
    if (storage->last_page == page) storage->last_page = previous;
    storage->recent_page = storage->last_page;
    storage->page_count--;
    take_body(world, page);
    hd_memory_give(world, page, sizeof *page);
}

void hd_storage_free_pages(hd_world *world, hd_storage *storage) {
    for (hd_page *page = storage->first_page, *next; page; page = next) {
        next = page->next;
        free_body(world, page);
        hd_memory_give(world, page, sizeof *page);
    }
    hd_memory_give(world, storage->bodies, storage->body_capacity * sizeof(hd_body *));
}
