/* The validator notices faults that are planted in a sound world. */
#include "base/slab.h"
#include "links/link.h"
#include "store/cache.h"
#include "store/composition.h"
#include "store/slot.h"
#include "types/class.h"
#include "validate.h"

#include "cast.h"

#define EXPECT_NOTICED(type, place, wrong_value, words) \
    do {                                                \
        type right = (place);                           \
        (place) = (wrong_value);                        \
        const char *fault = hd_validate(world);         \
        (place) = right;                                \
        assert_non_null(fault);                         \
        assert_contains(fault, words);                  \
        assert_null(hd_validate(world));                \
    } while (0)

TEST(a_fault_in_any_part_of_a_world_is_noticed) {
    const hd_object gone = hd_spawn(world), parent = spawn_named("parent"), child = hd_spawn(world);
    hd_attach(gone, Health);
    hd_attach(parent, Health);
    hd_attach(parent, Dial, HD_PRIORITY(1));
    hd_attach(child, Dial);
    hd_set_parent(child, parent);
    hd_bind(HD_PROPERTY(child, Dial, value), HD_PROPERTY(parent, Dial, value));
    hd_destroy(gone);
    hd_send(parent, hitPoints);
    assert_null(hd_validate(world));

    hd_slot *slot = parent.slot_;
    hd_composition *composition = hd_composition_of(slot);
    hd_storage *storage = composition->members[0].storage;
    hd_page *page = storage->first_page;
    hd_call_list *list = hd_send_entry_(slot, hd_key_of_(HD_SEL(hitPoints)))->call_list;
    hd_link *link = world->links.of_sort[HD_LINK_BINDING];
    EXPECT_NOTICED(uint32_t, page->owners[1], (uint32_t)hd_id(child), "owner does not have it");
    EXPECT_NOTICED(uint64_t, page->enabled[0], 3, "enabled cell has no owner");
    EXPECT_NOTICED(uint64_t, page->enabled[0], 0, "disagree on what is enabled");
    EXPECT_NOTICED(uint64_t, page->holes[0], 3, "hole is in use");
    EXPECT_NOTICED(uint32_t, page->free_count, 1, "miscounts its free cells");
    EXPECT_NOTICED(hd_page *, storage->page_with_room, NULL, "pages with room");
    EXPECT_NOTICED(size_t, storage->compositions, 99, "miscounts its compositions");
    EXPECT_NOTICED(size_t, storage->of_class->attached_count, 2, "miscounts its components");
    EXPECT_NOTICED(size_t, composition->objects, 2, "miscounts its objects");
    EXPECT_NOTICED(uint32_t, composition->walk[0], 0, "walk is out of order");
    EXPECT_NOTICED(hd_method, list->calls[0].method, NULL, "misses a responder");
    EXPECT_NOTICED(bool, slot->has_links, false, "has links");
    EXPECT_NOTICED(hd_object, child.slot_->details->parent, HD_NIL, "another parent");
    EXPECT_NOTICED(uint64_t, world->slots.free_bits[0], 1ULL << hd_id(child), "free slots");
    EXPECT_NOTICED(bool, link->is_removed, true, "handle does not lead to it");
    EXPECT_NOTICED(bool, link->edges[0].listens, false, "not in its node's list");
    EXPECT_NOTICED(unsigned, world->links.changes.open, 1, "in flight");
}

TEST(so_is_one_in_a_world_that_rewinds) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    hd_attach(object, Dial);
    hd_bind(HD_PROPERTY(object, Dial, value), HD_PROPERTY(object, Dial, steps));
    hd_snapshot_take(world, NULL);
    hd_arena *arena = world->memory.arena;
    hd_slab *slab = arena->with_room[0] ? arena->with_room[0] : arena->slabs[0];
    EXPECT_NOTICED(size_t, slab->pins, 2, "more pins");
    EXPECT_NOTICED(size_t, slab->block_count, slab->block_count + 1, "miscounts its blocks");
    EXPECT_NOTICED(hd_slab *, arena->slabs[1], arena->slabs[0], "not sorted");
    EXPECT_NOTICED(uint32_t, world->slots.marks.next[(uint32_t)hd_id(object)], 0,
                   "beyond its mark");
    EXPECT_NOTICED(uint32_t, world->links.marks.next[1], 0, "link's generation");
    EXPECT_NOTICED(size_t, world->slots.tether_count, 1, "tethers are miscounted");
}
