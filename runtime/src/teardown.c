/* Detaching and destroying. Each takes effect at once, tells the components, and leaves cleaning up
 * and freeing to hd_settle. Nothing here needs memory. */
#include "delivery.h"
#include "discard.h"
#include "error.h"
#include "link.h"
#include "watch.h"

#include <utlist.h>

static void *component_of(const hd_farewell *farewell) {
    return hd_cell_data(
        (hd_cell){farewell->page, (uint32_t)(farewell - farewell->page->farewells)});
}

static void tell(hd_world *world, hd_farewell *farewell) {
    if (farewell->told || farewell->is_cleaned_up) return;
    farewell->told = true;
    world->gate.room--;
    for (const hd_class *each = farewell->page->storage->of_class; each; each = each->desc.base)
        if (each->desc.detached) each->desc.detached(component_of(farewell), farewell->owner);
    world->gate.room++;
}

void hd_run_clean_up(const hd_class *of_class, void *component, hd_object owner) {
    for (; of_class; of_class = of_class->desc.base)
        if (of_class->desc.clean_up) of_class->desc.clean_up(component, owner);
}

static void unlist(hd_farewell **list, hd_farewell *farewell) { DL_DELETE(*list, farewell); }

void hd_cancel_farewell(hd_world *world, hd_farewell *farewell) {
    unlist(&world->attached, farewell);
    hd_strings_retire(world, &farewell->strings);
}

static void queue_clean_up(hd_world *world, hd_farewell *farewell) {
    unlist(&world->attached, farewell);
    DL_APPEND(world->leaving, farewell);
    farewell->discard_generation = world->discards.generation;
    hd_settle_later(world);
}

/* At the depth limit the telling waits for hd_settle, so that a chain of hooks which each detach
 * the next cannot overflow the stack. */
void hd_bid_farewell(hd_world *world, hd_farewell *farewell) {
    queue_clean_up(world, farewell);
    if (world->gate.room > 0) tell(world, farewell);
}

static inline void uncount(hd_class *of_class) {
    do {
        of_class->attached_count--;
        of_class->the_one = NULL;
    } while (HD_UNLIKELY_(of_class = of_class->desc.base));
}

static void release_cell(hd_world *world, hd_cell cell) {
    uncount(cell.page->storage->of_class);
    hd_cell_vacate(world, cell);
}

/* No game code is running or about to run, so the cell can be used again at once. */
static inline void free_cell(const hd_storage *storage, hd_cell cell) {
    uncount(storage->of_class);
    hd_cell_disable_quietly(cell);
    hd_cell_give(cell);
}

/* With no memory for the note, only hd_pass from the detached component is lost, and it says so. */
static void note_departure(hd_world *world, const hd_slot *slot, int32_t index) {
    hd_departure *departures = hd_memory_grow(world, world->departures, &world->departure_capacity,
                                              world->departure_count + 1, sizeof *departures);
    if (!departures) return;
    world->departures = departures;
    const hd_composition *composition = hd_composition_of(slot);
    const void *successor = NULL;
    for (size_t at = hd_walk_position(slot, index) + 1; !successor && at < composition->count; at++)
        successor = slot->components[composition->walk[at]];
    departures[world->departure_count++] = (hd_departure){slot, slot->components[index], successor};
}

void hd_detach_at(hd_world *world, hd_slot *slot, int32_t index) {
    const hd_cell cell = hd_cell_at(slot, (size_t)index);
    note_departure(world, slot, index);
    hd_note_change(world, slot);
    if (slot->has_links) hd_links_cut(world, slot, slot->components[index]);
    hd_cell_disable(world, cell);
    hd_deliveries_skip(world, slot, slot->components[index]);
    hd_compose_remove(world, slot, index);
    release_cell(world, cell);
    if (cell.page->farewells) hd_bid_farewell(world, &cell.page->farewells[cell.index]);
}

HD_NOINLINE static void detach_carefully(hd_object object, const void *component) {
    hd_world *world = hd_world_of(object);
    const int32_t index = hd_index_of(object.slot_, component);
    if (index < 0) {
        if (!hd_find_departure(world, object.slot_, component))
            hd_fail_not_attached(object, "detach");
        return;
    }
    hd_enter(world);
    hd_detach_at(world, object.slot_, index);
    hd_leave(world);
}

void hd_detach(hd_object object, const void *component) {
    if (HD_UNLIKELY_(!hd_alive(object) || !component)) return;
    hd_world *world = hd_world_of(object);
    hd_slot *slot = object.slot_;
    const size_t count = hd_composition_of(slot)->count;
    size_t index = count - 1;
    while (index < count && HD_UNLIKELY_(slot->components[index] != component)) index--;
    const hd_transition *known = hd_transition_of(world, slot->table, hd_detach_of(index));
    if (HD_UNLIKELY_(known->from != slot->table || known->change != hd_detach_of(index) ||
                     hd_is_busy(world) || slot->has_links ||
                     known->storage->of_class->has_farewell)) {
        detach_carefully(object, component);
        return;
    }
    for (; HD_UNLIKELY_(index + 1 < count); index++)
        slot->components[index] = slot->components[index + 1];
    hd_move_object(slot, known->to);
    free_cell(known->storage, hd_cell_of(known->storage, component));
}

static void link_slot(hd_slot *slot, uint32_t next) { slot->id = (slot->id >> 32) << 32 | next; }

static void append_slots(hd_world *world, hd_slot_list *list, hd_slot_list more) {
    if (list->first)
        link_slot(hd_slot_at(world, list->last), more.first);
    else
        list->first = more.first;
    list->last = more.last;
}

/* From here on the object is dead to sends, though its components can still be found. */
static void kill_object(hd_world *world, hd_slot *slot, hd_slot_list *dying) {
    const uint32_t index = (uint32_t)slot->id;
    hd_note_change(world, slot);
    slot->id += HD_GENERATION;
    link_slot(slot, 0);
    append_slots(world, dying, (hd_slot_list){index, index});
    hd_deliveries_skip(world, slot, NULL);
    if (slot->has_links) hd_links_cut(world, slot, NULL);
    for (size_t at = hd_composition_of(slot)->count; at-- > 0;)
        if (slot->components[at]) hd_cell_disable(world, hd_cell_at(slot, at));
}

/* Kills children before their parent, with a loop, because a tree may be very deep. */
static void kill_tree(hd_world *world, hd_slot *root, hd_slot_list *dying) {
    const hd_details *details = root->details;
    while (details) {
        while (details->children) details = details->children;
        for (; details != root->details && !details->next; details = details->parent.slot_->details)
            kill_object(world, details->object.slot_, dying);
        if (details == root->details) break;
        kill_object(world, details->object.slot_, dying);
        details = details->next;
    }
    kill_object(world, root, dying);
}

static void tell_components(hd_world *world, const hd_slot *slot) {
    const hd_composition *composition = hd_composition_of(slot);
    for (size_t index = 0; composition->has_farewell && index < composition->count; index++) {
        if (!slot->components[index] || !hd_class_at(slot, index)->has_farewell) continue;
        const hd_cell cell = hd_cell_at(slot, index);
        tell(world, &cell.page->farewells[cell.index]);
    }
}

static inline void recycle_slot(hd_world *world, hd_slot *slot, uint32_t index) {
    hd_compose_clear(world, slot);
    /* A slot whose generations are used up is never used again, so no handle comes back to life. */
    if (slot->id >> 32 == UINT32_MAX) return;
    link_slot(slot, world->free_slot);
    world->free_slot = index;
}

static void release_object(hd_world *world, hd_slot *slot, uint32_t slot_index) {
    for (size_t index = hd_composition_of(slot)->count; index-- > 0;) {
        if (!slot->components[index]) continue;
        const hd_cell cell = hd_cell_at(slot, index);
        release_cell(world, cell);
        /* A world that ends cleans up in one order over all its objects. */
        if (cell.page->farewells && !world->ended)
            queue_clean_up(world, &cell.page->farewells[cell.index]);
    }
    if (slot->details) {
        if (slot->details->name) hd_retire(world, &slot->details->name->block);
        hd_memory_give(world, slot->details, sizeof *slot->details);
        slot->details = NULL;
    }
    recycle_slot(world, slot, slot_index);
}

static void tell_and_release(hd_world *world, hd_slot_list dying) {
    if (!dying.first) return;
    if (world->gate.room <= 0) {
        append_slots(world, &world->untold, dying);
        hd_settle_later(world);
        return;
    }
    for (uint32_t index = dying.first; index;) {
        const hd_slot *slot = hd_slot_at(world, index);
        tell_components(world, slot);
        index = (uint32_t)slot->id;
    }
    for (uint32_t index = dying.first, next; index; index = next) {
        hd_slot *slot = hd_slot_at(world, index);
        next = (uint32_t)slot->id;
        release_object(world, slot, index);
    }
}

HD_NOINLINE static void destroy_carefully(hd_world *world, hd_slot *slot) {
    hd_slot_list dying = {0, 0};
    hd_enter(world);
    if (slot->details) hd_details_unlink(world, slot->details);
    kill_tree(world, slot, &dying);
    tell_and_release(world, dying);
    hd_leave(world);
}

void hd_destroy(hd_object object) {
    if (!hd_alive(object)) return;
    hd_world *world = hd_world_of(object);
    hd_slot *slot = object.slot_;
    const hd_composition *composition = hd_composition_of(slot);
    if (hd_is_busy(world) || slot->details || slot->has_links || composition->has_farewell) {
        destroy_carefully(world, slot);
        return;
    }
    for (size_t index = composition->count; index-- > 0;) {
        if (!slot->components[index]) continue;
        hd_storage *storage = composition->members[index].storage;
        free_cell(storage, hd_cell_of(storage, slot->components[index]));
    }
    slot->id += HD_GENERATION;
    recycle_slot(world, slot, (uint32_t)object.id_);
}

void hd_world_destroy(hd_world *world) {
    if (!world || world->ended) return;
    hd_slot_list dying = {0, 0};
    hd_enter(world);
    world->ended = true;
    hd_settle_later(world);
    for (hd_object object = hd_next_object(world, HD_NIL); object.slot_;
         object = hd_next_object(world, object))
        if (!hd_parent(object).slot_) kill_tree(world, object.slot_, &dying);
    world->roots = NULL;
    tell_and_release(world, dying);
    hd_leave(world);
}

static void clean_up(hd_world *world, hd_farewell **list, hd_farewell *farewell) {
    unlist(list, farewell);
    tell(world, farewell);
    if (!farewell->is_cleaned_up)
        hd_run_clean_up(farewell->page->storage->of_class, component_of(farewell), farewell->owner);
    hd_strings_retire(world, &farewell->strings);
}

/* Any hook may add to what is waiting, so each turn starts from the top. */
static bool run_one_deferred(hd_world *world) {
    if (world->untold.first) {
        const hd_slot_list dying = world->untold;
        world->untold = (hd_slot_list){0, 0};
        tell_and_release(world, dying);
    } else if (world->leaving) {
        world->discards.generation = world->leaving->discard_generation;
        clean_up(world, &world->leaving, world->leaving);
        world->discards.generation = 0;
        if (world->discards.count) hd_sweep_debris(world);
    } else if (world->ended && world->attached) {
        clean_up(world, &world->attached, world->attached->prev);
    } else {
        return false;
    }
    return true;
}

void hd_run_deferred(hd_world *world) {
    while (run_one_deferred(world)) continue;
    hd_cells_give_vacated(world);
}

bool hd_settle(hd_world *world) {
    if (hd_is_busy(world)) return true;
    world->holds++;
    hd_run_deferred(world);
    world->holds--;
    if (world->ended) {
        hd_world_free(world);
        return false;
    }
    hd_free_blocks(world, &world->retired);
    if (world->has_idle_storage) hd_storages_trim(world);
    world->departure_count = world->revival_count = 0;
    world->gate.settle_at = HD_NEVER_SETTLE;
    bool (*const sequel)(hd_world *) = world->sequel;
    world->sequel = NULL;
    return !sequel || sequel(world);
}

bool hd_after_send(hd_world *world, bool (*sequel)(hd_world *world)) {
    if (!world || !sequel || world->game_holds || world->changes.batches ||
        world->gate.room != world->max_depth - 1 || (world->sequel && world->sequel != sequel))
        return false;
    world->sequel = sequel;
    hd_settle_later(world);
    return true;
}

void hd_settle_(struct hd_gate *gate) { hd_settle((hd_world *)(void *)gate); }
