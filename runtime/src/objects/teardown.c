/* Detaching and destroying. Nothing here needs memory, so nothing fails.
 *
 * An object goes in four stages. It is *killed*, with its descendants: sends no longer reach it.
 * Its components are *told*, by their `detached` hooks, and can still find each other. It is
 * *released*: its slot is free again, and its cells are vacated. When the world settles, `clean_up`
 * hooks run and the cells are given back. */
#include "objects/teardown.h"

#include "base/nesting.h"
#include "base/sharing.h"
#include "links/link.h"
#include "objects/discard.h"
#include "send/delivery.h"
#include "store/column.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/pass.h"
#include "store/siblings.h"
#include "store/watch.h"
#include "types/closure.h"

#include <utlist.h>

static void *component_of(const hd_cleanup *cleanup) {
    return hd_cell_data((hd_cell){cleanup->page, (uint32_t)(cleanup - cleanup->page->cleanups)});
}

static void tell(hd_world *world, hd_cleanup *cleanup) {
    if (cleanup->was_told || cleanup->is_cleaned_up) return;
    cleanup->was_told = true;
    const bool has_nested = hd_nest(world);
    for (const hd_class *each = hd_class_set_up(cleanup); each; each = each->desc.base)
        if (each->desc.detached)
            hd_call_hook(each, HD_DUTY_DETACHED, component_of(cleanup), cleanup->owner);
    if (has_nested) hd_unnest(world);
}

/* What the hook does shows whether the class is plain; see rewind/doubts.h. */
HD_COLD static void clean_up_in_doubt(hd_class *of_class, void *component, hd_object owner) {
    hd_world *world = of_class->world;
    const uint64_t releases = world->memory.releases;
    hd_call_hook(of_class, HD_DUTY_CLEAN_UP, component, owner);
    of_class->is_trusted = world->memory.releases != releases;
    if (of_class->is_on_sufferance && !of_class->is_trusted)
        hd_spoil_snapshots(world, HD_ERROR_INVALID, "the clean_up hook of ", of_class->desc.name,
                           " has run, and the class does not say how what it frees rewinds; hold "
                           "that with hd_lease_begin, or say `.rewinds = true`");
    of_class->is_on_sufferance = false;
}

void hd_run_clean_up(const hd_class *of_class, void *component, hd_object owner) {
    for (; of_class; of_class = of_class->desc.base) {
        if (of_class->world->memory.arena && hd_is_in_doubt(of_class))
            clean_up_in_doubt((hd_class *)of_class, component, owner);
        else if (of_class->desc.clean_up)
            hd_call_hook(of_class, HD_DUTY_CLEAN_UP, component, owner);
    }
}

static void unlist(hd_cleanup **list, hd_cleanup *cleanup) { DL_DELETE(*list, cleanup); }

void hd_cancel_cleanup(hd_world *world, hd_cleanup *cleanup) {
    unlist(&world->teardown.attached, cleanup);
    hd_strings_retire(world, &cleanup->strings);
}

static void queue_clean_up(hd_world *world, hd_cleanup *cleanup) {
    unlist(&world->teardown.attached, cleanup);
    DL_APPEND(world->teardown.leaving, cleanup);
    cleanup->discard_generation = world->teardown.discards.generation;
    hd_settle_later(world);
}

/* At the depth limit the telling waits for hd_settle, so that a chain of hooks which each detach
 * the next cannot overflow the stack. */
void hd_begin_cleanup(hd_world *world, hd_cleanup *cleanup) {
    queue_clean_up(world, cleanup);
    if (hd_can_nest(world)) tell(world, cleanup);
}

static inline void uncount(hd_class *of_class) {
    do {
        HD_ASSERT(of_class->attached_count > 0);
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
    HD_ASSERT(!hd_is_busy(storage->of_class->world));
    uncount(storage->of_class);
    hd_cell_disable_quietly(cell);
    hd_cell_give(cell);
}

/* With no memory for the note, only hd_pass from the detached component is lost, and it says so. */
static void note_detachment(hd_world *world, const hd_slot *slot, int32_t index) {
    hd_detachment *detachments =
        hd_outside_grow(world, world->slots.detachments, &world->slots.detachment_capacity,
                        world->slots.detachment_count + 1, sizeof *detachments);
    if (!detachments) return;
    world->slots.detachments = detachments;
    const hd_composition *composition = hd_composition_of(slot);
    const void *successor = NULL;
    for (size_t at = hd_walk_position(slot, index) + 1; !successor && at < composition->count; at++)
        successor = slot->components[composition->walk[at]];
    detachments[world->slots.detachment_count++] =
        (hd_detachment){slot, slot->components[index], successor};
}

void hd_detach_at(hd_world *world, hd_slot *slot, int32_t index) {
    HD_ASSERT(hd_is_busy(world) && slot->components[index]);
    const hd_cell cell = hd_cell_at(slot, (size_t)index);
    note_detachment(world, slot, index);
    hd_note_change(world, slot);
    if (slot->has_links) hd_links_cut(world, slot, slot->components[index]);
    hd_cell_disable(world, cell);
    hd_deliveries_skip(world, slot, slot->components[index]);
    hd_compose_remove(world, slot, index);
    hd_columns_note_change(slot, cell.page->storage);
    release_cell(world, cell);
    if (cell.page->cleanups) hd_begin_cleanup(world, &cell.page->cleanups[cell.index]);
}

HD_NOINLINE static void detach_carefully(hd_object object, const void *component) {
    hd_world *world = hd_world_of(object);
    if (hd_refuses(world, "detach")) return;
    const int32_t index = hd_index_of(object.slot_, component);
    if (index < 0) {
        if (!hd_find_detachment(world, object.slot_, component))
            hd_fail_not_attached(object, "detach");
        return;
    }
    hd_enter(world);
    hd_detach_at(world, object.slot_, index);
    hd_leave(world);
}

/* A detach that has been made before, and that runs no game code, needs none of that care. */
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
                     known->storage->of_class->needs_cleanup)) {
        detach_carefully(object, component);
        return;
    }
    for (; HD_UNLIKELY_(index + 1 < count); index++)
        slot->components[index] = slot->components[index + 1];
    hd_move_object(slot, known->to);
    hd_storage *storage = known->storage;
    hd_columns_note_change(slot, storage);
    free_cell(storage, hd_cell_of(storage, component));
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
    HD_ASSERT(!(slot->id & HD_GENERATION));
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
        while (details->children.first) details = details->children.first;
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
    for (size_t index = 0; composition->needs_cleanup && index < composition->count; index++) {
        if (!slot->components[index] || !hd_class_at(slot, index)->needs_cleanup) continue;
        const hd_cell cell = hd_cell_at(slot, index);
        tell(world, &cell.page->cleanups[cell.index]);
    }
}

static inline void recycle_slot(hd_world *world, hd_slot *slot, uint32_t index) {
    hd_compose_clear(world, slot);
    /* A slot whose generations are used up is never used again, so no handle comes back to life. */
    if (slot->id >> 32 != UINT32_MAX) hd_slot_give(world, index);
}

static void release_object(hd_world *world, hd_slot *slot, uint32_t slot_index) {
    for (size_t index = hd_composition_of(slot)->count; index-- > 0;) {
        if (!slot->components[index]) continue;
        const hd_cell cell = hd_cell_at(slot, index);
        release_cell(world, cell);
        /* A world that ends cleans up in one order over all its objects. */
        if (cell.page->cleanups && !world->ended)
            queue_clean_up(world, &cell.page->cleanups[cell.index]);
    }
    if (slot->details) {
        hd_drop_name_index(world, &slot->details->children);
        if (slot->details->name) hd_retire(world, &slot->details->name->block);
        hd_memory_give(world, slot->details, sizeof *slot->details);
        slot->details = NULL;
    }
    recycle_slot(world, slot, slot_index);
}

static void tell_and_release(hd_world *world, hd_slot_list dying) {
    if (!dying.first) return;
    if (!hd_can_nest(world)) {
        append_slots(world, &world->teardown.pending_detached, dying);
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
    if (hd_refuses(world, "destroy")) return;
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
    if (hd_is_busy(world) || slot->details || slot->has_links || composition->needs_cleanup) {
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
    if (!world || world->ended || hd_refuses(world, "destroy the world")) return;
    hd_slot_list dying = {0, 0};
    hd_enter(world);
    world->ended = true;
    hd_settle_later(world);
    for (hd_object object = hd_next_object(world, HD_NIL); object.slot_;
         object = hd_next_object(world, object))
        if (!hd_parent(object).slot_) kill_tree(world, object.slot_, &dying);
    hd_drop_name_index(world, &world->slots.roots);
    world->slots.roots.first = NULL;
    tell_and_release(world, dying);
    hd_leave(world);
}

static void clean_up(hd_world *world, hd_cleanup **list, hd_cleanup *cleanup) {
    unlist(list, cleanup);
    tell(world, cleanup);
    hd_run_clean_up(hd_class_set_up(cleanup), component_of(cleanup), cleanup->owner);
    hd_strings_retire(world, &cleanup->strings);
}

/* Any hook may add to what is waiting, so each turn starts from the top. */
static bool run_one_deferred(hd_world *world) {
    if (world->teardown.pending_detached.first) {
        const hd_slot_list dying = world->teardown.pending_detached;
        world->teardown.pending_detached = (hd_slot_list){0, 0};
        tell_and_release(world, dying);
    } else if (world->teardown.leaving) {
        world->teardown.discards.generation = world->teardown.leaving->discard_generation;
        clean_up(world, &world->teardown.leaving, world->teardown.leaving);
        world->teardown.discards.generation = 0;
        if (world->teardown.discards.count) hd_sweep_debris(world);
    } else if (world->ended && world->teardown.attached) {
        clean_up(world, &world->teardown.attached, world->teardown.attached->prev);
    } else {
        return false;
    }
    return true;
}

void hd_run_deferred(hd_world *world) {
    HD_ASSERT(world->nesting.holds && !hd_depth(world));
    while (run_one_deferred(world)) continue;
    hd_cells_give_vacated(world);
}
