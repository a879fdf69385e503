/* The trial empties a cache of hd_get, and sees what the method puts back in it. */
#include "send/lookahead.h"

#include "store/cache.h"
#include "store/composition.h"
#include "store/slot.h"

enum { NEAR_SLOTS = 4 };

/* Each of the three steps to a sibling is taken for so many cells, a turn before the next step. */
enum { STRIDE = 16, STAGES = 3 };

typedef struct lookahead {
    const hd_slot *trial;
    const hd_slot *slots[STAGES][STRIDE];
} lookahead;

bool hd_has_scattered_owners(const hd_page *page) {
    if (page->used < HD_WORD_BITS) return false;
    size_t jumps = 0;
    for (size_t at = 1; at < HD_WORD_BITS; at++)
        jumps += !((page->owners[at] | page->owners[at - 1]) & HD_UNOWNED) &&
                 page->owners[at] - page->owners[at - 1] > NEAR_SLOTS;
    return jumps > HD_WORD_BITS / 8;
}

/* A cell with no component, or past the end, counts as the trial's. */
static void fetch_slots(lookahead *ahead, const hd_page *page, size_t start) {
    hd_slot *const *slot_pages = page->storage->of_class->world->gate.slot_pages;
    const hd_slot **slots = ahead->slots[start / STRIDE % STAGES];
    for (size_t at = 0; at < STRIDE; at++) {
        const uint32_t owner = start + at < page->used ? page->owners[start + at] : HD_UNOWNED;
        slots[at] = owner & HD_UNOWNED ? ahead->trial : hd_slot_in_(slot_pages, owner);
        HD_PREFETCH(slots[at]);
    }
}

/* An object of more than three components has its array apart from its slot. */
static void fetch_arrays(const lookahead *ahead, size_t start) {
    const hd_slot *const *slots = ahead->slots[start / STRIDE % STAGES];
    for (size_t at = 0; at < STRIDE; at++) HD_PREFETCH(slots[at]->components);
}

static void fetch_siblings(const lookahead *ahead, size_t start, uint32_t key) {
    const hd_slot *const *slots = ahead->slots[start / STRIDE % STAGES];
    for (size_t at = 0; at < STRIDE; at++) {
        const struct hd_table *table = slots[at]->table;
        const struct hd_get_entry entry = table->gets[key & table->get_mask];
        if (entry.key == key) HD_PREFETCH(slots[at]->components[entry.index]);
    }
}

size_t hd_sweep_ahead(hd_sweep *sweep, hd_page *page) {
    const hd_world *world = page->storage->of_class->world;
    hd_cell first = {page, 0};
    while (first.index < STRIDE && !hd_pass_reaches(sweep->pass, first)) first.index++;
    if (first.index == STRIDE) return 0;
    lookahead ahead = {.trial = hd_slot_at(world, page->owners[first.index])};
    hd_cache_forget_gets(hd_composition_of(ahead.trial));
    size_t index = hd_sweep_on(sweep, page, first.index, first.index + 1);
    uint32_t keys[HD_MOST_SIBLINGS_];
    const size_t key_count =
        hd_cache_list_gets(hd_composition_of(ahead.trial), keys, HD_MOST_SIBLINGS_);
    if (!key_count) return index;

    for (size_t stage = 1; stage < STAGES; stage++) fetch_slots(&ahead, page, stage * STRIDE);
    for (size_t end = STRIDE; index < page->used; end += STRIDE) {
        fetch_slots(&ahead, page, end + 2 * (size_t)STRIDE);
        fetch_arrays(&ahead, end + STRIDE);
        for (size_t at = 0; at < key_count; at++) fetch_siblings(&ahead, end, keys[at]);
        const size_t limit = end < page->used ? end : page->used;
        while (index < limit) {
            if (!hd_can_sweep(sweep, world)) return index;
            index = hd_sweep_on(sweep, page, index, limit);
        }
    }
    return index;
}
