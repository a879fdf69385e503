/* Pages of slots. The gate lists them, so that a broadcast loop finds an owner from its index. */
#include "store/slot.h"

#include "base/memory.h"
#include "store/composition.h"
#include "store/pass.h"
#include "store/storage.h"

enum {
    SLOTS_PER_PAGE = 1 << HD_SLOT_PAGE_BITS_,
    SLOT_PAGE_BYTES = SLOTS_PER_PAGE * sizeof(hd_slot)
};

static size_t slot_page_count(const hd_world *world) {
    return world->gate.slot_pages && world->gate.slot_pages[0]
               ? (world->slots.count + SLOTS_PER_PAGE - 1) / SLOTS_PER_PAGE
               : 0;
}

bool hd_add_free_slot(hd_world *world) {
    const uint32_t index = world->slots.count;
    const size_t page = index / SLOTS_PER_PAGE;
    if (index == HD_NO_CELL) return false;
    if (page == slot_page_count(world)) {
        hd_slot **pages = hd_memory_grow(world, world->gate.slot_pages, &world->slots.page_capacity,
                                         page + 1, sizeof(hd_slot *));
        if (!pages) return false;
        world->gate.slot_pages = pages;
        hd_passes_interrupt(world); /* they may be reading the old array */
        pages[page] = hd_memory_take(world, SLOT_PAGE_BYTES, HD_CACHE_LINE);
        if (!pages[page]) return false;
    }
    hd_slot *slot = hd_slot_at(world, index);
    *slot = (hd_slot){.table = &world->compositions.empty->first.table,
                      .id = 0 - HD_GENERATION,
                      .components = slot->inline_components};
    world->slots.first_free = world->slots.count++;
    return true;
}

void hd_slots_free(hd_world *world) {
    for (size_t page = slot_page_count(world); page-- > 0;)
        hd_memory_give(world, world->gate.slot_pages[page], SLOT_PAGE_BYTES);
    hd_memory_give(world, world->gate.slot_pages, world->slots.page_capacity * sizeof(hd_slot *));
    hd_memory_give(world, world->slots.detachments,
                   world->slots.detachment_capacity * sizeof(hd_detachment));
}

hd_object hd_next_object(const hd_world *world, hd_object previous) {
    for (uint32_t index = (uint32_t)previous.id_ + 1; world && index < world->slots.count;
         index++) {
        const hd_object object = hd_object_at(world, index);
        if (!(object.id_ & HD_GENERATION)) return object;
    }
    return HD_NIL;
}
