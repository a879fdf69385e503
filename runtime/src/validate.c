/* Each check finds one fact in two ways, such as a count and the things that it counts. */
#include "validate.h"

#include "base/nesting.h"
#include "base/slab.h"
#include "links/link.h"
#include "rewind/snapshot.h"
#include "store/cache.h"
#include "store/column.h"
#include "store/composition.h"
#include "store/slot.h"
#include "store/storage.h"
#include "types/class.h"
#include "types/selector.h"

#define EXPECT(condition, fault) \
    if (!(condition)) return fault
#define CHECK(call) \
    for (const char *found = (call); found;) return found

static bool is_attached(const hd_page *page, uint32_t index) {
    return index < page->used && !(page->owners[index] & HD_UNOWNED);
}

static bool is_about(hd_topic topic, const hd_slot *slot, uint32_t index) {
    const hd_class *of_class = hd_class_at(slot, index);
    return topic.sibling ? hd_class_is_a(of_class, topic.sibling)
                         : !hd_composition_of(slot)->members[index].disabled &&
                               hd_class_method(of_class, topic.selector);
}

static const char *check_column(const hd_column *column, hd_cell cell, const hd_slot *slot) {
    const hd_composition *composition = hd_composition_of(slot);
    const void *first = NULL;
    for (size_t at = 0; !first && at < composition->count; at++)
        if (is_about(column->topic, slot, composition->walk[at]))
            first = slot->components[composition->walk[at]];
    const hd_column_word *word = &column->words[cell.index / HD_WORD_BITS];
    const bool is_marked = word->marked >> cell.index % HD_WORD_BITS & 1;
    if (column->topic.selector) {
        EXPECT(hd_is_loose(slot) || !hd_cell_is_enabled(cell) ||
                   is_marked == (first != hd_cell_data(cell)),
               "a column has a wrong first responder");
        return NULL;
    }
    EXPECT(column->siblings[cell.index] == first && is_marked == (first != NULL),
           "a column has a wrong sibling");
    EXPECT(!(word->in_step >> cell.index % HD_WORD_BITS & 1) ||
               (uintptr_t)first == word->origin + cell.index * column->topic.sibling->desc.size,
           "a sibling is not in step");
    return NULL;
}

static const char *check_cell(hd_world *world, hd_cell cell) {
    const uint32_t owner = cell.page->owners[cell.index];
    EXPECT(owner && owner < world->slots.count, "a cell's owner is no slot");
    const hd_slot *slot = hd_slot_at(world, owner);
    const int32_t index = hd_index_of(slot, hd_cell_data(cell));
    EXPECT(index >= 0, "a cell's owner does not have it");
    const hd_member *member = &hd_composition_of(slot)->members[index];
    EXPECT(member->storage == cell.page->storage, "a component is not in its member's storage");
    EXPECT(hd_is_loose(slot) || slot->id & HD_GENERATION ||
               hd_cell_is_enabled(cell) == !member->disabled,
           "a page and a composition disagree on what is enabled");
    const hd_cleanup *cleanup = cell.page->cleanups ? &cell.page->cleanups[cell.index] : NULL;
    EXPECT(!cleanup || (cleanup->page == cell.page && cleanup->owner.slot_ == slot),
           "a cleanup record is not its component's");
    for (const hd_column *column = cell.page->columns; column; column = column->next)
        CHECK(check_column(column, cell, slot));
    return NULL;
}

static const char *check_page(hd_world *world, hd_page *page, size_t *attached) {
    uint32_t enabled = 0, holes = 0, owned = 0;
    for (uint32_t index = 0; page->body && index < page->capacity; index++) {
        const bool is_enabled = hd_bit_is_set(page->enabled, index);
        const bool is_hole = hd_bit_is_set(page->holes, index);
        enabled += is_enabled, holes += is_hole, owned += is_attached(page, index);
        EXPECT(!is_enabled || is_attached(page, index), "an enabled cell has no owner");
        EXPECT(!is_hole || (index < page->used && !is_attached(page, index)), "a hole is in use");
        EXPECT(hd_bit_is_set(page->words_with_holes, index / HD_WORD_BITS) ==
                   (page->holes[index / HD_WORD_BITS] != 0),
               "a page's summary of its holes is wrong");
        if (is_attached(page, index)) CHECK(check_cell(world, (hd_cell){page, index}));
    }
    EXPECT(enabled == page->enabled_count, "a page miscounts its enabled cells");
    EXPECT(holes == page->hole_count && page->free_count == page->capacity - page->used + holes,
           "a page miscounts its free cells");
    EXPECT(hd_is_busy(world) || owned + page->free_count == page->capacity, "a cell has been lost");
    *attached += owned;
    return NULL;
}

static const char *check_storage(hd_world *world, const hd_storage *storage, size_t *attached) {
    const hd_page *with_room = storage->page_with_room;
    size_t pages = 0, bodies = 0, members = 0;
    for (hd_page *page = storage->first_page; page; page = page->next, pages++) {
        EXPECT(page->storage == storage, "a page is in another storage");
        bodies += page->body != NULL;
        CHECK(check_page(world, page, attached));
        const bool has_room = page->free_count && !page->is_sealed;
        EXPECT(has_room == (page == with_room), "the list of pages with room is wrong");
        if (has_room) with_room = page->next_with_room;
    }
    EXPECT(pages == storage->page_count && !with_room, "a storage miscounts its pages");
    EXPECT(bodies == storage->body_count, "a storage miscounts its bodies");
    for (size_t at = 1; at < bodies; at++)
        EXPECT((uintptr_t)storage->bodies[at - 1] < (uintptr_t)storage->bodies[at],
               "bodies are not sorted by address");
    for (const hd_composition *each = world->compositions.all; each; each = each->hh.next)
        for (size_t at = 0; at < each->count; at++) members += each->members[at].storage == storage;
    EXPECT(members == storage->compositions, "a storage miscounts its compositions");
    return NULL;
}

static size_t count_attached(const hd_world *world, const hd_class *of_class) {
    size_t count = 0;
    HD_EACH_STORAGE(world, storage) {
        hd_cell cell = {hd_class_is_a(storage->of_class, of_class) ? storage->first_page : NULL, 0};
        for (; hd_next_owned(&cell); cell.index++) count++;
    }
    return count;
}

static const char *check_classes(const hd_world *world) {
    for (const hd_class *each = world->classes.by_name; each; each = each->hh.next) {
        EXPECT(each->attached_count == count_attached(world, each),
               "a class miscounts its components");
        EXPECT(!each->the_one || each->attached_count == 1, "a class's only one is not");
        for (const hd_storage *storage = each->storages; storage; storage = storage->next_of_class)
            EXPECT(storage->of_class == each, "a class lists another's storage");
    }
    return NULL;
}

/* The methods of a cached call list must be those that the members' classes have now. */
static const char *check_entry(const hd_composition *composition,
                               const struct hd_send_entry *entry) {
    const hd_call_list *list = entry->call_list;
    EXPECT(entry->key == list->selector->key, "a cache entry is under another's key");
    size_t at = 0;
    for (size_t position = 0; position < composition->count; position++) {
        const uint32_t index = composition->walk[position];
        const hd_member *member = &composition->members[index];
        const hd_method method = hd_class_method(member->storage->of_class, list->selector);
        if (!method || member->disabled) continue;
        while (at < list->count && list->calls[at].handler->role != HD_ROLE_METHOD) at++;
        EXPECT(at < list->count && list->calls[at].index == index &&
                   list->calls[at++].method == method,
               "a cached send misses a responder");
        if (!list->selector->signature.is_event) break;
    }
    for (; at < list->count; at++)
        EXPECT(list->calls[at].handler->role != HD_ROLE_METHOD, "a cached send has a stray method");
    return NULL;
}

static bool is_walked_in_order(const hd_composition *composition, uint32_t a, uint32_t b) {
    const hd_storage *first = composition->members[a].storage;
    const hd_storage *second = composition->members[b].storage;
    if (first->phase != second->phase) return first->phase < second->phase;
    return first->priority != second->priority ? first->priority > second->priority : a < b;
}

static const char *check_composition(const hd_world *world, const hd_composition *composition) {
    const uint32_t *walk = composition->walk;
    for (size_t at = 0; at < composition->count; at++)
        EXPECT(walk[at] < composition->count &&
                   (!at || is_walked_in_order(composition, walk[at - 1], walk[at])),
               "a walk is out of order");
    const struct hd_table *table = composition->newest;
    const struct hd_send_entry *entries = (const void *)(table + 1);
    for (size_t at = 0; at <= table->send_mask / sizeof *entries; at++)
        if (entries[at].call_list) CHECK(check_entry(composition, &entries[at]));
    size_t objects = 0;
    for (uint32_t index = 1; index < world->slots.count; index++)
        objects += hd_composition_of(hd_slot_at(world, index)) == composition;
    EXPECT(composition == world->compositions.empty || objects == composition->objects,
           "a composition miscounts its objects");
    EXPECT(!composition->own_key || objects <= 1, "an object's own composition is shared");
    return NULL;
}

static const char *check_siblings(const hd_siblings *siblings, hd_object parent) {
    for (const hd_details *each = siblings->first; each; each = each->next) {
        EXPECT(hd_same(each->parent, parent), "an object is listed under another parent");
        EXPECT(hd_alive(each->object) && each->object.slot_->details == each,
               "a dead object is in the tree");
        EXPECT(!each->next || (each->next->prev == each &&
                               (!siblings->by_name || each->joined_at < each->next->joined_at)),
               "siblings are out of order");
    }
    return NULL;
}

static const char *check_nodes(const hd_slot *slot) {
    size_t computed = 0;
    for (const hd_node *node = hd_nodes_of(slot); node; node = node->next) {
        EXPECT(slot->has_links, "an object does not know that it has links");
        EXPECT(node->listeners || node->others, "a node has no edge");
        EXPECT(!node->component || hd_index_of(slot, node->component) >= 0,
               "a node's component has gone");
        computed += node->is_irregular;
    }
    for (const hd_tether *tether = hd_tethers_of(slot); tether; tether = tether->next_)
        EXPECT(slot->has_links && tether->component && hd_alive(tether->object),
               "a tether that has been cut is listed, or its object does not know of it");
    EXPECT(!slot->details || computed == slot->details->irregular_nodes,
           "an object miscounts its irregular nodes");
    return NULL;
}

static const char *check_slots(const hd_world *world, size_t attached) {
    size_t components = 0, dead = 0, free_slots = 0;
    for (uint32_t index = 1; index < world->slots.count; index++) {
        const hd_slot *slot = hd_slot_at(world, index);
        const hd_composition *composition = hd_composition_of(slot);
        for (size_t at = 0; at < composition->count; at++) components += !!slot->components[at];
        EXPECT(slot->send_mask == slot->table->send_mask, "a slot's mask is not its table's");
        if (slot->id & HD_GENERATION) {
            EXPECT(hd_is_busy(world) || (!composition->count && !slot->details),
                   "a dead object has not been released");
            dead++;
            continue;
        }
        EXPECT((uint32_t)slot->id == index, "a slot's id is not its index");
        if (slot->details) CHECK(check_siblings(&slot->details->children, slot->details->object));
        CHECK(check_nodes(slot));
    }
    EXPECT(components == attached, "an object has a component that no page gives it");
    for (uint32_t index = 1; index < world->slots.count; index++) {
        if (!hd_bit_is_set(world->slots.free_bits, index)) continue;
        EXPECT(hd_slot_at(world, index)->id & HD_GENERATION &&
                   index / 64 >= world->slots.first_word &&
                   hd_bit_is_set(world->slots.free_summary, index / 64),
               "the map of free slots is wrong");
        free_slots++;
    }
    EXPECT(free_slots == world->slots.free_count && free_slots <= dead,
           "the free slots are miscounted");
    return check_siblings(&world->slots.roots, HD_NIL);
}

static const char *check_links(const hd_world *world, hd_link_sort sort) {
    for (const hd_link *link = world->links.of_sort[sort]; link; link = link->next) {
        EXPECT(!link->is_removed && world->links.tickets[link->ticket].link == link,
               "a link's handle does not lead to it");
        EXPECT(!link->twin || link->twin->twin == link, "a link's twin has another");
        for (const hd_edge *edge = link->edges; edge < link->edges + link->edge_count; edge++) {
            EXPECT(hd_alive(edge->node->object), "a link has a dead end");
            const hd_edge *listed = edge->listens ? edge->node->listeners : edge->node->others;
            while (listed && listed != edge) listed = listed->next;
            EXPECT(listed && edge->link == link, "an edge is not in its node's list");
        }
    }
    return NULL;
}

static const char *check_rest(const hd_world *world) {
    EXPECT(world->nesting.game_holds.count <= world->nesting.holds, "a hold has been lost");
    if (hd_is_busy(world)) return NULL;
    EXPECT(!world->sends.deliveries && !world->sends.hops && !world->passes.open &&
               !world->links.changes.open,
           "something is in flight in an idle world");
    EXPECT(!world->teardown.leaving && !world->teardown.pending_detached.first &&
               !world->memory.retired && !world->memory.dropped &&
               !world->storages.pages_with_vacated,
           "an idle world has not settled");
    return NULL;
}

static const char *check_slab(const hd_arena *arena, const hd_slab *slab, size_t pins) {
    EXPECT(slab->pins <= pins, "a slab has more pins than there are snapshots");
    if (!slab->block_size) {
        EXPECT(slab->pins && !slab->used, "an idle slab is in use, or has been kept for nothing");
        return NULL;
    }
    size_t free_count = 0, listed = 0;
    ASAN_UNPOISON_MEMORY_REGION(hd_blocks_of(slab), slab->used);
    for (void *block = slab->free_block; block; block = *(void **)block, free_count++)
        EXPECT((uintptr_t)block - (uintptr_t)hd_blocks_of(slab) < slab->used &&
                   free_count < slab->used / slab->block_size,
               "a slab's list of free blocks is wrong");
    hd_slab_poison(slab);
    EXPECT((slab->block_count + free_count) * slab->block_size == slab->used,
           "a slab miscounts its blocks");
    for (size_t size = 0; size < HD_BLOCK_SIZES; size++)
        for (const hd_slab *each = arena->with_room[size]; each; each = each->next)
            listed += each == slab;
    EXPECT(listed == (free_count || slab->used + slab->block_size <= slab->capacity),
           "the lists of slabs with room are wrong");
    return NULL;
}

static bool is_state(const hd_world *world, const void *block) {
    const hd_arena *arena = world->memory.arena;
    for (size_t at = 0; at < arena->count; at++)
        if ((uintptr_t)block - (uintptr_t)hd_blocks_of(arena->slabs[at]) < arena->slabs[at]->used)
            return true;
    return false;
}

/* State is in the arena, classes are not, and no handle is beyond its mark. */
static const char *check_rewinding(const hd_world *world) {
    const hd_arena *arena = world->memory.arena;
    size_t snapshots = 0, tethers = 0;
    for (const hd_snapshot *each = world->rewind.snapshots; each; each = each->next) snapshots++;
    for (size_t at = 0; at < arena->count; at++) {
        EXPECT(!at || (uintptr_t)arena->slabs[at - 1] < (uintptr_t)arena->slabs[at],
               "slabs are not sorted by address");
        CHECK(check_slab(arena, arena->slabs[at], snapshots));
    }
    for (const hd_class *each = world->classes.by_name; each; each = each->hh.next)
        EXPECT(!is_state(world, each) && !is_state(world, each->hh.tbl) &&
                   !is_state(world, each->methods) && !is_state(world, each->default_strings),
               "a class would rewind");
    for (uint32_t index = 1; index < world->slots.count; index++) {
        const hd_slot *slot = hd_slot_at(world, index);
        EXPECT(is_state(world, slot->table) && (!slot->details || is_state(world, slot->details)),
               "an object would not rewind");
        EXPECT(slot->id & HD_GENERATION || slot->id >> 32 < world->slots.marks.next[index],
               "an object's generation is beyond its mark");
        for (const hd_tether *each = hd_tethers_of(slot); each; each = each->next_) tethers++;
    }
    EXPECT(tethers == world->slots.tether_count, "tethers are miscounted");
    for (size_t index = 1; index < world->links.ticket_count; index++)
        EXPECT(!world->links.tickets[index].link ||
                   world->links.tickets[index].generation < world->links.marks.next[index],
               "a link's generation is beyond its mark");
    return NULL;
}

const char *hd_validate(hd_world *world) {
    size_t attached = 0;
    CHECK(check_rest(world));
    HD_EACH_STORAGE(world, storage) CHECK(check_storage(world, storage, &attached));
    CHECK(check_classes(world));
    for (const hd_composition *each = world->compositions.all; each; each = each->hh.next)
        CHECK(check_composition(world, each));
    CHECK(check_slots(world, attached));
    if (world->memory.arena) CHECK(check_rewinding(world));
    CHECK(check_links(world, HD_LINK_BINDING));
    return check_links(world, HD_LINK_CONNECTION);
}
