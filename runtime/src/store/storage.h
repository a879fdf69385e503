/* Where components live.
 *
 * A storage holds the components of one class, phase and priority, in a chain of pages, so that a
 * broadcast is a loop over arrays; a group (group.h) has its own. A page's body is one block: a bit
 * for each enabled cell, perhaps a cleanup record for each, each one's owner, and the cells. Bodies
 * never move, and so components do not. An empty page gives its body back, but keeps its place in
 * the chain.
 *
 * A cell is free, taken (being set up), attached, or vacated (detached, but perhaps still being
 * read). Only an attached cell has an owner, and only such a cell can be enabled.
 *
 * A new component takes the first free cell, so the order of a class depends on what is attached
 * now and not on the order in which things went. A page that is sealed gives out no more cells,
 * and is freed when it is empty: that is how a level starts with no trace of the one before. */
#ifndef HERALD_SRC_STORE_STORAGE_H
#define HERALD_SRC_STORE_STORAGE_H

#include "types/class.h"

enum { HD_PAGE_CELLS = 16384, HD_WORD_BITS = 64, HD_PAGE_WORDS = HD_PAGE_CELLS / HD_WORD_BITS };

/* A cell with no attached component has this bit in its owner. A vacated one has the next such cell
 * below it. */
#define HD_UNOWNED 0x80000000U
#define HD_NO_CELL 0x7FFFFFFFU

/* Kept beside each component whose class has strings, or a detached or clean_up hook. It is in the
 * world's `attached` list, in attach order, and then in its `leaving` list. */
typedef struct hd_cleanup {
    struct hd_cleanup *prev, *next;
    struct hd_page *page;
    hd_object owner;
    hd_string *strings;
    bool was_told;
    bool is_cleaned_up; /* by a reload, so that its hooks must not run */
    bool was_disabled_by_reload;
    uint8_t discard_generation;
    /* How many classes, from its own up, a reload could not set it up as. */
    unsigned failed_classes;
} hd_cleanup;

typedef struct hd_page {
    struct hd_body *body; /* NULL if it has been given back; the next four then mean nothing */
    unsigned char *cells;
    uint32_t *owners; /* slot indexes: a whole handle each would cost too much memory */
    uint64_t *enabled;
    hd_cleanup *cleanups;
    hd_storage *storage;
    struct hd_page *next, *next_with_vacated;
    struct hd_page *next_with_room; /* in the pages' order; or, once sealed, the next spent page */
    struct hd_mask *masks;
    struct hd_column *columns;
    uint32_t capacity, used, free_count, enabled_count, first_vacated;
    bool is_sealed;
    /* The free cells below `used` are holes. Each has a bit, and so has each word of those bits. */
    uint32_t hole_count;
    uint64_t *holes, words_with_holes[HD_PAGE_WORDS / HD_WORD_BITS];
    uint64_t number; /* higher for a later page of its storage */
    size_t cell_bytes;
} hd_page;

/* What a storage has to do with columns. */
enum { HD_HAS_COLUMNS = 1, HD_IS_TOPIC = 2 };

struct hd_storage {
    hd_class *of_class; /* these four are its key */
    const hd_group *group;
    int phase, priority;
    size_t stride;
    uint64_t reciprocal; /* 2^32 / stride, rounded up */
    hd_page *first_page, *last_page, *page_with_room, *recent_page;
    hd_page *idle_page; /* the last to empty; it keeps its body, in case that is wanted at once */
    struct hd_body **bodies; /* by address */
    size_t page_count, body_count, body_capacity;

    size_t compositions; /* that have it as a member */
    unsigned column_roles;
    bool has_twins; /* some object has had two of its components */
    hd_storage *prev_of_class, *next_of_class;
    UT_hash_handle hh;
};

typedef struct hd_cell {
    hd_page *page;
    uint32_t index;
} hd_cell;

/* Finds or makes a storage; `group` is NULL for the common one. NULL if there is no memory. */
hd_storage *hd_storage_for(hd_class *of_class, const hd_group *group, int phase, int priority);
/* For a reload: a storage that is in no list, to fill and then to trade pages with one that is. */
hd_storage hd_storage_make(hd_class *of_class, const hd_group *group, int phase, int priority);
bool hd_storage_reserve(hd_storage *storage, size_t count);
void hd_storage_swap_pages(hd_storage *a, hd_storage *b);
void hd_storage_free_pages(hd_world *world, hd_storage *storage);
size_t hd_storage_count(const hd_storage *storage);

/* For a storage that is not ready. Returns false if there is no memory. */
bool hd_storage_make_room(hd_storage *storage);
/* For a page that is sealed and empty. The first has the second called when the world settles. */
void hd_page_spend(hd_world *world, hd_page *page);
void hd_page_remove(hd_world *world, hd_page *page);
hd_page *hd_storage_find_page(hd_storage *storage, const void *component);

/* Loops over all of a world's storages, oldest first. */
#define HD_EACH_STORAGE(world, storage) \
    for (hd_storage * (storage) = (world)->storages.all; (storage); (storage) = (storage)->hh.next)

/* Works out what classes know of their storages, after those have been restored. */
void hd_classes_find_storages(const hd_world *world);

/* Whether every cell is free. */
bool hd_storage_is_empty(const hd_storage *storage);

/* Frees the unusual storages that nothing uses. The world is not busy. */
void hd_storages_trim(hd_world *world);
void hd_storages_free(hd_world *world);

/* The class whose hooks a component is owed, with its bases'. NULL if it is owed none. */
static inline const hd_class *hd_class_set_up(const hd_cleanup *cleanup) {
    const hd_class *of_class = cleanup->is_cleaned_up ? NULL : cleanup->page->storage->of_class;
    for (unsigned left = cleanup->failed_classes; of_class && left; left--)
        of_class = of_class->desc.base;
    return of_class;
}

/* The same for any cell whose component is attached. */
static inline const hd_class *hd_class_set_up_in(hd_cell cell) {
    const hd_cleanup *cleanup = cell.page->cleanups ? &cell.page->cleanups[cell.index] : NULL;
    return cleanup && cleanup->failed_classes ? hd_class_set_up(cleanup)
                                              : cell.page->storage->of_class;
}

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

/* Multiplying by the reciprocal stands for a division, and is exact for offsets within a page. */
static inline hd_cell hd_cell_in(const hd_storage *storage, hd_page *page, const void *component) {
    const uint64_t offset = (uintptr_t)component - (uintptr_t)page->cells;
    return (hd_cell){page, (uint32_t)(offset * storage->reciprocal >> 32)};
}

static inline hd_cell hd_cell_of(hd_storage *storage, const void *component) {
    hd_page *page = storage->recent_page;
    if (!hd_page_holds(page, component)) page = hd_storage_find_page(storage, component);
    HD_ASSERT(hd_page_holds(page, component));
    return hd_cell_in(storage, page, component);
}

static inline uint32_t hd_take_first_hole(hd_page *page) {
    size_t group = 0;
    while (!page->words_with_holes[group]) group++;
    const size_t word = group * HD_WORD_BITS + hd_lowest_bit_(page->words_with_holes[group]);
    const size_t index = word * HD_WORD_BITS + hd_lowest_bit_(page->holes[word]);
    if (!(page->holes[word] &= page->holes[word] - 1))
        page->words_with_holes[group] &= page->words_with_holes[group] - 1;
    page->hole_count--;
    return (uint32_t)index;
}

static inline bool hd_storage_is_ready(const hd_storage *storage) {
    return storage->page_with_room && storage->page_with_room->body;
}

/* The storage is ready. The caller sets the cell's owner. */
static inline hd_cell hd_cell_take_ready(hd_storage *storage) {
    hd_page *page = storage->page_with_room;
    HD_ASSERT(page && page->free_count > 0 && !page->is_sealed);
    const hd_cell cell = {page, page->hole_count ? hd_take_first_hole(page) : page->used++};
    if (HD_UNLIKELY_(--page->free_count == 0)) storage->page_with_room = page->next_with_room;
    ASAN_UNPOISON_MEMORY_REGION(hd_cell_data(cell), storage->stride);
    return cell;
}

/* The cell's page is NULL if there is no memory. */
static inline hd_cell hd_cell_take(hd_storage *storage) {
    if (!hd_storage_is_ready(storage) && !hd_storage_make_room(storage)) return (hd_cell){NULL, 0};
    const hd_cell cell = hd_cell_take_ready(storage);
    cell.page->owners[cell.index] = HD_UNOWNED;
    return cell;
}

static inline size_t hd_word_count(size_t bits) { return (bits + HD_WORD_BITS - 1) / HD_WORD_BITS; }

static inline bool hd_bit_is_set(const uint64_t *words, uint32_t index) {
    return words[index / HD_WORD_BITS] >> index % HD_WORD_BITS & 1;
}

static inline void hd_bit_set(uint64_t *words, uint32_t index) {
    words[index / HD_WORD_BITS] |= 1ULL << index % HD_WORD_BITS;
}

/* For a page that has just had a cell back, and was full or is now empty. */
void hd_page_note_change(hd_page *page);

/* No pass is running, or else the cell has only just been taken. */
static inline void hd_cell_give(hd_cell cell) {
    hd_page *page = cell.page;
    HD_ASSERT(cell.index < page->used && !hd_bit_is_set(page->holes, cell.index));
    page->owners[cell.index] = HD_UNOWNED;
    if (cell.index + 1 == page->used) {
        page->used--;
    } else {
        hd_bit_set(page->holes, cell.index);
        hd_bit_set(page->words_with_holes, cell.index / HD_WORD_BITS);
        page->hole_count++;
    }
    ASAN_POISON_MEMORY_REGION(hd_cell_data(cell), page->storage->stride);
    const uint32_t free_count = ++page->free_count;
    if (HD_UNLIKELY_(free_count == 1 || free_count == page->capacity)) hd_page_note_change(page);
}

/* Gives the cell back once no game code can be reading it. */
void hd_cell_vacate(hd_world *world, hd_cell cell);
/* Does that for all, and frees the sealed pages that are empty. No game code is running. */
void hd_cells_give_vacated(hd_world *world);

static inline bool hd_cell_is_enabled(hd_cell cell) {
    return hd_bit_is_set(cell.page->enabled, cell.index);
}

static inline void hd_cell_enable(hd_cell cell) {
    HD_ASSERT(!hd_cell_is_enabled(cell));
    hd_bit_set(cell.page->enabled, cell.index);
    cell.page->enabled_count++;
}

/* For a world with no pass. */
static inline void hd_cell_disable_quietly(hd_cell cell) {
    uint64_t *word = &cell.page->enabled[cell.index / HD_WORD_BITS];
    const uint64_t bit = 1ULL << cell.index % HD_WORD_BITS;
    if (HD_UNLIKELY_(!(*word & bit))) return;
    *word ^= bit;
    cell.page->enabled_count--;
}

#endif
