/* Masks are large, so a world keeps those that it has had for the next pass. */
#include "store/pass.h"

void hd_pass_begin(hd_world *world, hd_storage_pass *pass, bool includes_disabled) {
    *pass = (hd_storage_pass){.outer = world->passes.open, .includes_disabled = includes_disabled};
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

bool hd_pass_hide(hd_world *world, hd_storage_pass *pass, hd_cell cell) {
    hd_mask *mask = cell.page->masks;
    while (mask && mask->pass != pass) mask = mask->next_of_page;
    if (!mask) {
        mask = world->passes.spare_masks;
        if (mask)
            world->passes.spare_masks = mask->next_of_pass;
        else
            mask = hd_memory_take(world, sizeof *mask, _Alignof(hd_mask));
        if (!mask) return false;
        *mask = (hd_mask){cell.page->masks, pass->masks, pass, cell.page, {0}};
        cell.page->masks = pass->masks = mask;
    }
    hd_bit_set(mask->hidden, cell.index);
    return true;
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
