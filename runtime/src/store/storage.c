/* Making storages and their pages. A component has no header, so its page is found from its
 * address, by a search among the storage's pages. */
#include "store/storage.h"

#include "base/memory.h"
#include "base/nesting.h"
#include "types/class.h"

/* Pages double from a small start, because many classes have only a few components. The longest
 * suit a broadcast best, but wait until the unused end of one is a small share. */
enum { FIRST_PAGE_BYTES = 256, LARGEST_PAGE_BYTES = 1 << 18, MANY_PAGES = 64 };

static int broadcast_order(const hd_storage *storage, const hd_class *of_class, int phase,
                           int priority) {
    if (storage->phase != phase) return storage->phase < phase ? -1 : 1;
    if (storage->priority != priority) return storage->priority > priority ? -1 : 1;
    if (storage->of_class == of_class) return 0;
    /* A class that a reload took away comes before a later one of its name. */
    return strcmp(storage->of_class->desc.name, of_class->desc.name) <= 0 ? -1 : 1;
}

hd_storage hd_storage_make(hd_class *of_class, int phase, int priority) {
    const size_t stride = of_class->desc.size ? of_class->desc.size : of_class->desc.align;
    return (hd_storage){.of_class = of_class,
                        .phase = phase,
                        .priority = priority,
                        .stride = stride,
                        .reciprocal = ((1ULL << 32) + stride - 1) / stride};
}

static hd_storage *note_if_usual(hd_storage *storage) {
    hd_class *of_class = storage->of_class;
    if (storage->phase == of_class->desc.phase && storage->priority == of_class->desc.priority)
        of_class->usual_storage = storage;
    return storage;
}

hd_storage *hd_storage_for(hd_class *of_class, int phase, int priority) {
    hd_world *world = of_class->world;
    size_t low = 0, high = world->storages.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = broadcast_order(world->storages.list[middle], of_class, phase, priority);
        if (order == 0) return note_if_usual(world->storages.list[middle]);
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }

    hd_storage **storages = hd_memory_grow(world, world->storages.list, &world->storages.capacity,
                                           world->storages.count + 1, sizeof(hd_storage *));
    if (!storages) return NULL;
    world->storages.list = storages;
    hd_storage *storage = hd_memory_take(world, sizeof *storage, _Alignof(hd_storage));
    if (!storage) return NULL;
    *storage = hd_storage_make(of_class, phase, priority);
    storage->next = low < world->storages.count ? storages[low] : NULL;
    memmove(&storages[low + 1], &storages[low],
            (world->storages.count++ - low) * sizeof(hd_storage *));
    storages[low] = storage;
    if (low) storages[low - 1]->next = storage;
    return note_if_usual(storage);
}

static uint32_t next_capacity(const hd_storage *storage) {
    size_t capacity = storage->last_page ? (size_t)storage->last_page->capacity * 2
                                         : FIRST_PAGE_BYTES / storage->stride;
    if (capacity > LARGEST_PAGE_BYTES / storage->stride)
        capacity = LARGEST_PAGE_BYTES / storage->stride;
    const uint32_t most = storage->page_count < MANY_PAGES ? HD_PAGE_CELLS / 4 : HD_PAGE_CELLS;
    return capacity > most ? most : capacity ? (uint32_t)capacity : 1;
}

static hd_page *new_page(hd_world *world, hd_storage *storage) {
    const hd_class *of_class = storage->of_class;
    const uint32_t capacity = next_capacity(storage);
    const size_t align =
        of_class->desc.align > HD_CACHE_LINE ? of_class->desc.align : HD_CACHE_LINE;
    const size_t enabled_at = hd_round_up(sizeof(hd_page), sizeof(uint64_t));
    const size_t cleanups_at = enabled_at + hd_round_up(capacity, HD_WORD_BITS) / CHAR_BIT;
    const size_t owners_at =
        cleanups_at + (of_class->needs_cleanup ? capacity : 0) * sizeof(hd_cleanup);
    const size_t cells_at = hd_round_up(owners_at + capacity * sizeof(uint32_t), align);
    const size_t size = hd_round_up(cells_at + capacity * storage->stride, align);
    unsigned char *block = hd_memory_take(world, size, align);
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
                      .first_free = HD_NO_CELL,
                      .first_vacated = HD_NO_CELL,
                      .block_size = size};
    return page;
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
    storage->last_page = storage->page_with_room = storage->recent_page = page;
    return true;
}

hd_page *hd_storage_find_page(hd_storage *storage, const void *component) {
    hd_page *const *first = storage->pages_by_address;
    for (size_t count = storage->page_count; count > 1; count -= count / 2)
        if ((uintptr_t)first[count / 2] < (uintptr_t)component) first += count / 2;
    return storage->recent_page = *first;
}

bool hd_storage_reserve(hd_storage *storage, size_t count) {
    for (size_t room = 0; room < count; room += storage->last_page->capacity) {
        hd_page *previous = storage->last_page;
        if (!hd_storage_add_page(storage)) return false;
        if (previous) previous->next_with_room = storage->last_page;
    }
    storage->page_with_room = storage->first_page;
    return true;
}

static void take_pages(hd_storage *into, hd_storage from) {
    from.of_class = into->of_class;
    from.next = into->next;
    from.compositions = into->compositions;
    *into = from;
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

void hd_storage_free_pages(hd_world *world, hd_storage *storage) {
    for (size_t at = 0; at < storage->page_count; at++) {
        hd_page *page = storage->pages_by_address[at];
        ASAN_UNPOISON_MEMORY_REGION(page, page->block_size);
        hd_memory_give(world, page, page->block_size);
    }
    hd_memory_give(world, storage->pages_by_address, storage->page_capacity * sizeof(hd_page *));
}

static void free_storage(hd_world *world, hd_storage *storage) {
    hd_storage_free_pages(world, storage);
    hd_memory_give(world, storage, sizeof *storage);
}

void hd_storages_trim(hd_world *world) {
    HD_ASSERT(!hd_is_busy(world));
    size_t kept = 0;
    for (size_t at = 0; at < world->storages.count; at++) {
        hd_storage *storage = world->storages.list[at];
        if (!storage->compositions && storage != storage->of_class->usual_storage) {
            free_storage(world, storage);
            continue;
        }
        storage->next = NULL;
        if (kept) world->storages.list[kept - 1]->next = storage;
        world->storages.list[kept++] = storage;
    }
    world->storages.count = kept;
    world->storages.has_idle = false;
}

void hd_storages_free(hd_world *world) {
    for (size_t at = 0; at < world->storages.count; at++)
        free_storage(world, world->storages.list[at]);
    hd_memory_give(world, world->storages.list, world->storages.capacity * sizeof(hd_storage *));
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
}
