/* Where components live: pages that never move, per class, phase and priority, so that a broadcast
 * is a loop over arrays. */
#ifndef HERALD_SRC_STORAGE_H
#define HERALD_SRC_STORAGE_H

#include "class.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HD_HAS_ASAN 1
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(HD_HAS_ASAN)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#endif

enum { HD_PAGE_CELLS = 16384, HD_WORD_BITS = 64, HD_PAGE_WORDS = HD_PAGE_CELLS / HD_WORD_BITS };

/* A cell with no attached component has this bit in its owner, and below it the next cell of the
 * list that it is in. */
#define HD_UNOWNED 0x80000000U
#define HD_NO_CELL 0x7FFFFFFFU

/* Kept beside each component whose class has strings, or a detached or clean_up hook. It is in the
 * world's `attached` list, in attach order, and then in its `leaving` list. */
typedef struct hd_farewell {
    struct hd_farewell *prev, *next;
    struct hd_page *page;
    hd_object owner;
    hd_string *strings;
    bool told;
    bool is_cleaned_up; /* by a reload, so that its hooks must not run */
    uint8_t discard_generation;
} hd_farewell;

typedef struct hd_page {
    unsigned char *cells;
    uint32_t *owners; /* slot indexes: a whole handle each would cost too much memory */
    uint64_t *enabled;
    hd_farewell *farewells;
    hd_storage *storage;
    struct hd_page *next, *next_with_room, *next_with_vacated;
    struct hd_mask *masks;
    uint32_t capacity, used, free_count, enabled_count, first_free, first_vacated;
    size_t cell_bytes, block_size;
} hd_page;

struct hd_storage {
    hd_class *of_class;
    int phase, priority;
    size_t stride;
    uint64_t reciprocal; /* 2^32 / stride, rounded up */
    hd_storage *next;    /* in broadcast order */
    hd_page *first_page, *last_page, *page_with_room, *recent_page;
    hd_page **pages_by_address;
    size_t page_count, page_capacity;
    size_t compositions; /* that have it as a member */
};

typedef struct hd_cell {
    hd_page *page;
    uint32_t index;
} hd_cell;

/* A pass over storage, such as a broadcast. Its recipients are fixed when it starts, without a copy
 * being made: what joins later is hidden from it by a mask. */
typedef struct hd_tour {
    struct hd_tour *outer;
    struct hd_mask *masks;
    bool includes_disabled;
    hd_run run;
} hd_tour;

typedef struct hd_mask {
    struct hd_mask *next_of_page, *next_of_tour;
    const hd_tour *tour;
    hd_page *page;
    uint64_t hidden[HD_PAGE_WORDS];
} hd_mask;

/* Finds or makes a storage. NULL if there is no memory. */
hd_storage *hd_storage_for(hd_class *of_class, int phase, int priority);
/* For a reload: a storage that is in no list, to fill and then to trade pages with one that is. */
hd_storage hd_storage_make(hd_class *of_class, int phase, int priority);
bool hd_storage_reserve(hd_storage *storage, size_t count);
void hd_storage_swap_pages(hd_storage *a, hd_storage *b);
void hd_storage_free_pages(hd_world *world, hd_storage *storage);
size_t hd_storage_count(const hd_storage *storage);

bool hd_storage_add_page(hd_storage *storage);
hd_page *hd_storage_find_page(hd_storage *storage, const void *component);

static inline hd_storage *hd_first_storage(const hd_world *world) {
    return world->storage_count ? world->storages[0] : NULL;
}

/* Frees the storages of unusual priorities that nothing uses. The world is not busy. */
void hd_storages_trim(hd_world *world);
void hd_storages_free(hd_world *world);

static inline void *hd_cell_data(hd_cell cell) {
    return cell.page->cells + cell.index * cell.page->storage->stride;
}

/* Moves on to the first cell from here that has an attached component, or returns false. */
static inline bool hd_next_owned(hd_cell *cell) {
    for (; cell->page; *cell = (hd_cell){cell->page->next, 0})
        for (; cell->index < cell->page->used; cell->index++)
            if (!(cell->page->owners[cell->index] & HD_UNOWNED)) return true;
    return false;
}

static inline bool hd_page_holds(const hd_page *page, const void *component) {
    return (uintptr_t)component - (uintptr_t)page->cells < page->cell_bytes;
}

static inline hd_cell hd_cell_in(const hd_storage *storage, hd_page *page, const void *component) {
    const uint64_t offset = (uintptr_t)component - (uintptr_t)page->cells;
    return (hd_cell){page, (uint32_t)(offset * storage->reciprocal >> 32)};
}

static inline hd_cell hd_cell_of(hd_storage *storage, const void *component) {
    hd_page *page = storage->recent_page;
    if (!hd_page_holds(page, component)) page = hd_storage_find_page(storage, component);
    return hd_cell_in(storage, page, component);
}

/* The storage has a page with room. The caller sets the cell's owner. */
static inline hd_cell hd_cell_take_ready(hd_storage *storage) {
    hd_page *page = storage->page_with_room;
    hd_cell cell = {page, page->first_free};
    if (cell.index == HD_NO_CELL)
        cell.index = page->used++;
    else
        page->first_free = page->owners[cell.index] & ~HD_UNOWNED;
    if (HD_UNLIKELY_(--page->free_count == 0)) storage->page_with_room = page->next_with_room;
    ASAN_UNPOISON_MEMORY_REGION(hd_cell_data(cell), storage->stride);
    return cell;
}

/* The cell's page is NULL if there is no memory. */
static inline hd_cell hd_cell_take(hd_storage *storage) {
    if (!storage->page_with_room && !hd_storage_add_page(storage)) return (hd_cell){NULL, 0};
    const hd_cell cell = hd_cell_take_ready(storage);
    cell.page->owners[cell.index] = HD_UNOWNED;
    return cell;
}

static inline void hd_cell_give(hd_cell cell) {
    hd_page *page = cell.page;
    if (HD_UNLIKELY_(page->free_count++ == 0)) {
        page->next_with_room = page->storage->page_with_room;
        page->storage->page_with_room = page;
    }
    page->owners[cell.index] = HD_UNOWNED | page->first_free;
    page->first_free = cell.index;
    ASAN_POISON_MEMORY_REGION(hd_cell_data(cell), page->storage->stride);
}

/* Gives the cell back once no game code can be reading it. */
void hd_cell_vacate(hd_world *world, hd_cell cell);
void hd_cells_give_vacated(hd_world *world);

static inline bool hd_bit_is_set(const uint64_t *words, uint32_t index) {
    return words[index / HD_WORD_BITS] >> index % HD_WORD_BITS & 1;
}

static inline void hd_bit_set(uint64_t *words, uint32_t index) {
    words[index / HD_WORD_BITS] |= 1ULL << index % HD_WORD_BITS;
}

static inline bool hd_cell_is_enabled(hd_cell cell) {
    return hd_bit_is_set(cell.page->enabled, cell.index);
}

static inline void hd_tours_interrupt(const hd_world *world) {
    for (hd_tour *tour = world->tours; tour; tour = tour->outer) tour->run.interrupted = true;
}

static inline void hd_cell_enable(hd_cell cell) {
    hd_bit_set(cell.page->enabled, cell.index);
    cell.page->enabled_count++;
}

/* For a world with no tour. */
static inline void hd_cell_disable_quietly(hd_cell cell) {
    uint64_t *word = &cell.page->enabled[cell.index / HD_WORD_BITS];
    const uint64_t bit = 1ULL << cell.index % HD_WORD_BITS;
    if (HD_UNLIKELY_(!(*word & bit))) return;
    *word ^= bit;
    cell.page->enabled_count--;
}

static inline void hd_cell_disable(const hd_world *world, hd_cell cell) {
    hd_cell_disable_quietly(cell);
    hd_tours_interrupt(world);
}

void hd_tour_begin(hd_world *world, hd_tour *tour, bool includes_disabled);
void hd_tour_end(hd_world *world, hd_tour *tour);

/* These return false if there is no memory. */
bool hd_tour_hide(hd_world *world, hd_tour *tour, hd_cell cell);
bool hd_tours_hide(hd_world *world, hd_cell cell, bool is_new);

/* The page's cells that are hidden from the tour, or NULL if none is. */
static inline const uint64_t *hd_tour_hidden(const hd_tour *tour, const hd_page *page) {
    const hd_mask *mask = page->masks;
    while (mask && mask->tour != tour) mask = mask->next_of_page;
    return mask ? mask->hidden : NULL;
}

static inline bool hd_tour_reaches(const hd_tour *tour, hd_cell cell) {
    const uint64_t *hidden = hd_tour_hidden(tour, cell.page);
    if (hidden && hd_bit_is_set(hidden, cell.index)) return false;
    return tour->includes_disabled ? !(cell.page->owners[cell.index] & HD_UNOWNED)
                                   : hd_cell_is_enabled(cell);
}

#endif
