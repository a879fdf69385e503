/* Passes over storage: broadcasts, iterators and sends along the tree.
 *
 * A pass's recipients are fixed when it starts, without a copy being made. What leaves is skipped
 * because its bit is cleared, and what joins is hidden by a mask, of which each pass has at most
 * one on each page. */
#ifndef HERALD_SRC_STORE_PASS_H
#define HERALD_SRC_STORE_PASS_H

#include "store/storage.h"

typedef struct hd_storage_pass {
    struct hd_storage_pass *outer;
    struct hd_mask *masks;
    bool includes_disabled;
    hd_run run; /* until it is aimed, only its `components` is set, to NULL */
} hd_storage_pass;

typedef struct hd_mask {
    struct hd_mask *next_of_page, *next_of_pass;
    const hd_storage_pass *pass;
    hd_page *page;
    uint64_t hidden[HD_PAGE_WORDS];
} hd_mask;

/* Makes the loops that are running stop after this component, and look again. */
static inline void hd_passes_interrupt(const hd_world *world) {
    for (hd_storage_pass *pass = world->passes.open; pass; pass = pass->outer)
        pass->run.interrupted = true;
}

static inline void hd_cell_disable(const hd_world *world, hd_cell cell) {
    hd_cell_disable_quietly(cell);
    hd_passes_interrupt(world);
}

void hd_pass_begin(hd_world *world, hd_storage_pass *pass, bool includes_disabled);
void hd_pass_end(hd_world *world, hd_storage_pass *pass);

/* These return NULL or false if there is no memory. The first gives the bits to set. */
uint64_t *hd_pass_mask(hd_world *world, hd_storage_pass *pass, hd_page *page);
bool hd_pass_hide(hd_world *world, hd_storage_pass *pass, hd_cell cell);
bool hd_passes_hide(hd_world *world, hd_cell cell, bool is_new);

/* Whether each open pass has a mask on the page already, so that hiding a cell needs no memory. */
static inline bool hd_is_masked_for_all(const hd_world *world, const hd_page *page) {
    const hd_mask *mask = page->masks;
    for (const hd_storage_pass *pass = world->passes.open; pass; pass = pass->outer) {
        if (!mask) return false;
        mask = mask->next_of_page;
    }
    return true;
}

/* The page's cells that are hidden from the pass, or NULL if none is. */
static inline const uint64_t *hd_pass_hidden(const hd_storage_pass *pass, const hd_page *page) {
    const hd_mask *mask = page->masks;
    while (mask && mask->pass != pass) mask = mask->next_of_page;
    return mask ? mask->hidden : NULL;
}

static inline bool hd_pass_reaches(const hd_storage_pass *pass, hd_cell cell) {
    const uint64_t *hidden = hd_pass_hidden(pass, cell.page);
    if (hidden && hd_bit_is_set(hidden, cell.index)) return false;
    return pass->includes_disabled ? !(cell.page->owners[cell.index] & HD_UNOWNED)
                                   : hd_cell_is_enabled(cell);
}

/* Points a run at a page's cells, from the start of a word on. */
static inline void hd_run_aim(hd_run *run, const hd_world *world, const hd_page *page,
                              size_t start) {
    run->components = page->cells + start * page->storage->stride;
    run->owners = page->owners + start;
    run->slot_pages = world->gate.slot_pages;
    run->interrupted = false;
}

void hd_passes_free(hd_world *world);

#endif
