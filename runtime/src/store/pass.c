/* Masks are large, so a world keeps those that it has had for the next pass. */
#include "store/pass.h"

void hd_pass_begin(hd_world *world, hd_storage_pass *pass, bool includes_disabled) {
    pass->outer = world->passes.open;
    pass->masks = NULL;
    pass->includes_disabled = includes_disabled;
    pass->run.components = NULL;
    world->passes.open = pass;
}

void hd_pass_end(hd_world *world, hd_storage_pass *pass) {
    while (pass->masks) {
        hd_mask *mask = pass->masks;
        pass->masks = mask->next_of_pass;
        hd_mask **link = &mask->page->masks;
        while (*link != mask) link = &(*link)->next_of_page;
        *link = mask->next_of_page;
        mask->next_of_pass = world->passes.spare_masks;
        world->passes.spare_masks = mask;
    }
    /* Iterators need not end in the order that they began. */
    hd_storage_pass **link = &world->passes.open;
    while (*link != pass) link = &(*link)->outer;
    *link = pass->outer;
}

uint64_t *hd_pass_mask(hd_world *world, hd_storage_pass *pass, hd_page *page) {
    hd_mask *mask = page->masks;
    while (mask && mask->pass != pass) mask = mask->next_of_page;
    if (mask) return mask->hidden;
    mask = world->passes.spare_masks;
    if (mask)
        world->passes.spare_masks = mask->next_of_pass;
    else
        mask = hd_outside_take(world, sizeof *mask, _Alignof(hd_mask));
    if (!mask) return NULL;
    mask->next_of_page = page->masks;
    mask->next_of_pass = pass->masks;
    mask->pass = pass;
    mask->page = page;
    page->masks = pass->masks = mask;
    return memset(mask->hidden, 0, hd_word_count(page->capacity) * sizeof(uint64_t));
}

bool hd_pass_hide(hd_world *world, hd_storage_pass *pass, hd_cell cell) {
    uint64_t *hidden = hd_pass_mask(world, pass, cell.page);
    if (hidden) hd_bit_set(hidden, cell.index);
    return hidden != NULL;
}

bool hd_passes_hide(hd_world *world, hd_cell cell, bool is_new) {
    for (hd_storage_pass *pass = world->passes.open; pass; pass = pass->outer)
        if ((is_new || !pass->includes_disabled) && !hd_pass_hide(world, pass, cell)) return false;
    return true;
}

void hd_passes_free(hd_world *world) {
    while (world->passes.spare_masks) {
        hd_mask *mask = world->passes.spare_masks;
        world->passes.spare_masks = mask->next_of_pass;
        hd_memory_give(world, mask, sizeof *mask);
    }
}
