/* Attaching, enabling and disabling.
 *
 * A component is filled in and set up in its cell before it joins its object, so a failure leaves
 * no trace. A class with no hooks is "plain": attaching one that such an object has taken before
 * only follows a remembered transition. */
#include "objects/attach.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "objects/teardown.h"
#include "send/conformance.h"
#include "send/delivery.h"
#include "store/column.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/watch.h"
#include "types/class.h"
#include "types/closure.h"
#include "types/layout.h"

#include <utlist.h>

static hd_status refuse(hd_object object, const hd_class *of_class, hd_status code,
                        const char *reason) {
    return hd_fail_at(object, code, "cannot take %s: %s", of_class->desc.name, reason);
}

static inline void occupy(const hd_storage *storage, hd_cell cell, hd_object owner) {
    cell.page->owners[cell.index] = (uint32_t)owner.id_;
    hd_cell_enable(cell);
    hd_class *each = storage->of_class;
    do each->attached_count++, each->the_one = NULL;
    while (HD_UNLIKELY_(each = each->desc.base));
}

/* Puts a filled cell on the object. Returns false, with nothing changed, if there is no memory. */
static inline bool link_component(hd_world *world, hd_object object, hd_cell cell,
                                  const char *name) {
    hd_storage *storage = cell.page->storage;
    if (world->passes.open && !hd_passes_hide(world, cell, true)) return false;
    if (!hd_compose_add(world, object.slot_, storage, name, hd_cell_data(cell))) return false;
    occupy(storage, cell, object);
    hd_columns_note_attach(object.slot_, storage, cell);
    hd_note_change(world, object.slot_);
    return true;
}

/* Sets up the base first, and cleans it up again if the class's own hook fails. */
static hd_status run_set_up(const hd_class *of_class, void *component, hd_object owner) {
    const hd_class *base = of_class->desc.base;
    hd_status status = base ? run_set_up(base, component, owner) : HD_OK;
    if (status || !of_class->desc.set_up) return status;
    status = hd_call_hook(of_class, HD_DUTY_SET_UP, component, owner);
    if (status) hd_run_clean_up(base, component, owner);
    return status;
}

static bool set_up(hd_world *world, const hd_class *of_class, void *component, hd_object object,
                   hd_string **strings) {
    if (!of_class->has_set_up) return true;
    if (!hd_nest(world))
        return hd_failed(
            refuse(object, of_class, HD_ERROR_TOO_DEEP, "its set-up would nest too deep"));
    const uint64_t errors_before = world->errors.count;
    const hd_newborn newborn = {world->classes.newborn, of_class, component, strings};
    world->classes.newborn = &newborn;
    const hd_status status = run_set_up(of_class, component, object);
    world->classes.newborn = newborn.outer;
    hd_unnest(world);
    if (status && world->errors.count == errors_before)
        hd_fail_at(object, HD_ERROR_SET_UP, "cannot take %s: its set-up failed (%s)",
                   of_class->desc.name, hd_status_text(status));
    return status == HD_OK;
}

/* Checked before set-up and after it, because the hook may have done anything. */
static bool can_take(hd_object object, const hd_class *of_class, const char *name) {
    if (!hd_alive(object)) return hd_failed(refuse(object, of_class, HD_ERROR_DEAD, "it is dead"));
    if (of_class->is_closed)
        return hd_failed(refuse(object, of_class, HD_ERROR_INVALID,
                                "a reload is replacing the class, or has removed it"));
    if (name && hd_find_component(object, NULL, name, NULL))
        return hd_failed(hd_fail_at(object, HD_ERROR_INVALID,
                                    "cannot take %s: it already has a component named \"%s\"",
                                    of_class->desc.name, name));
    return true;
}

/* `storage` is NULL unless the component is to go into a group's, or beside an original. */
static void *attach_alone(hd_world *world, hd_object object, hd_class *of_class,
                          hd_storage *storage, const hd_attach_desc *desc) {
    if (!can_take(object, of_class, desc->name)) return NULL;
    if (!storage) storage = of_class->usual_storage;
    if (!storage || desc->has_phase || desc->has_priority)
        storage =
            hd_storage_for(of_class, NULL, desc->has_phase ? desc->phase : of_class->desc.phase,
                           desc->has_priority ? desc->priority : of_class->desc.priority);
    const hd_cell cell = storage ? hd_cell_take(storage) : (hd_cell){NULL, 0};
    if (!cell.page) {
        refuse(object, of_class, HD_ERROR_OUT_OF_MEMORY, "out of memory");
        return NULL;
    }
    void *component = hd_cell_data(cell);
    memcpy(component, desc->values ? desc->values : of_class->desc.defaults, of_class->desc.size);
    hd_string *strings = NULL;
    const bool has_strings =
        hd_own_strings(of_class, component, &strings) ||
        hd_failed(refuse(object, of_class, HD_ERROR_OUT_OF_MEMORY, "out of memory"));
    if (!has_strings || !set_up(world, of_class, component, object, &strings)) {
        hd_strings_retire(world, &strings);
        hd_cell_vacate(world, cell);
        return NULL;
    }

    hd_cleanup *cleanup = of_class->needs_cleanup ? &cell.page->cleanups[cell.index] : NULL;
    if (cleanup) {
        *cleanup = (hd_cleanup){.page = cell.page, .owner = object, .strings = strings};
        DL_APPEND(world->teardown.attached, cleanup);
    }
    if (!of_class->has_set_up || can_take(object, of_class, desc->name)) {
        if (link_component(world, object, cell, desc->name)) return component;
        refuse(object, of_class, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    /* With no set-up to undo, the hooks would free initial values that are still the caller's. */
    if (cleanup && of_class->has_set_up)
        hd_begin_cleanup(world, cleanup);
    else if (cleanup)
        hd_cancel_cleanup(world, cleanup);
    hd_cell_vacate(world, cell);
    return NULL;
}

/* The components that were attached to meet requirements, latest first. */
typedef struct added {
    struct added *earlier;
    void *component;
} added;

static bool meet_requirements(hd_world *world, hd_object object, const hd_class *of_class,
                              added **list);

static bool add_required(hd_world *world, hd_object object, hd_class *required, added **list) {
    if (!meet_requirements(world, object, required, list)) return false;
    added *entry = hd_scratch_take(world, sizeof *entry, _Alignof(added));
    if (!entry) return hd_failed(refuse(object, required, HD_ERROR_OUT_OF_MEMORY, "out of memory"));
    *entry = (added){*list, attach_alone(world, object, required, NULL, &(hd_attach_desc){0})};
    *list = entry;
    return entry->component != NULL;
}

static bool check_protocol(hd_object object, const hd_class *of_class,
                           const hd_protocol *protocol) {
    if (hd_conforms(object, protocol)) return true;
    hd_strbuf missing = HD_SENTENCE();
    hd_strbuf_add_missing(&missing, object, protocol);
    return hd_failed(hd_fail_at(object, HD_ERROR_REQUIREMENT,
                                "cannot take %s: it must be %s first, but does not respond to%s",
                                of_class->desc.name, protocol->name, missing.buffer));
}

static bool meet_requirements(hd_world *world, hd_object object, const hd_class *of_class,
                              added **list) {
    for (const hd_class *each = of_class; each; each = each->desc.base) {
        for (size_t at = 0; at < each->desc.required_count; at++) {
            hd_class *required = each->desc.required[at];
            if (hd_find_component(object, required, NULL, NULL)) continue;
            if (!each->desc.adds_required)
                return hd_failed(hd_fail_at(object, HD_ERROR_REQUIREMENT,
                                            "cannot take %s: it needs %s to be attached first",
                                            of_class->desc.name, required->desc.name));
            if (!add_required(world, object, required, list)) return false;
        }
        for (size_t at = 0; at < each->desc.required_protocol_count; at++)
            if (!check_protocol(object, of_class, each->desc.required_protocols[at])) return false;
    }
    return true;
}

static void *attach_with_required(hd_world *world, hd_object object, hd_class *of_class,
                                  hd_storage *storage, const hd_attach_desc *desc) {
    added *list = NULL;
    void *component =
        can_take(object, of_class, desc->name) && meet_requirements(world, object, of_class, &list)
            ? attach_alone(world, object, of_class, storage, desc)
            : NULL;
    while (list) {
        added *entry = list;
        list = entry->earlier;
        if (!component) hd_detach(object, entry->component);
        hd_scratch_give(world, entry);
    }
    return component;
}

HD_NOINLINE static void *attach(hd_object object, hd_class *of_class, hd_storage *storage,
                                const hd_attach_desc *desc) {
    hd_world *world = of_class->world;
    if (hd_refuses_named(world, "attach", of_class->desc.name)) return NULL;
    hd_enter(world);
    void *component = of_class->has_requirements && !desc->ignores_requirements
                          ? attach_with_required(world, object, of_class, storage, desc)
                          : attach_alone(world, object, of_class, storage, desc);
    /* Leaving may run clean-up hooks, and one of them may take the new component away again. */
    if (!hd_leave(world) || !hd_alive(object)) return NULL;
    return hd_index_of(object.slot_, component) < 0 ? NULL : component;
}

void *hd_attach_like(hd_object object, hd_storage *storage, const hd_attach_desc *desc) {
    return attach(object, storage->of_class, storage, desc);
}

/* A plain class has no hooks, so attaching it calls no game code and needs none of that care. */
static bool is_plain(const hd_class *of_class) {
    return !(of_class->has_set_up | of_class->needs_cleanup | of_class->has_requirements |
             of_class->is_closed);
}

/* For a small component, two overlapping copies cost less than the call to memcpy. */
static inline void *copy_values(unsigned char *component, const hd_class_desc *desc,
                                const unsigned char *values) {
    const size_t size = desc->size;
    if (!values) values = desc->defaults;
    if (size < 16 || size > 32) return memcpy(component, values, size);
    memcpy(component + size - 16, values + size - 16, 16);
    return memcpy(component, values, 16);
}

/* Attaches with no options, and remembers the step as `change` if attach_again can repeat it. */
HD_NOINLINE static void *attach_and_remember(hd_object object, hd_class *of_class,
                                             hd_storage *storage, const void *values,
                                             uintptr_t change) {
    hd_world *world = of_class->world;
    if (!storage || !hd_alive(object) || !is_plain(of_class) || hd_is_loose(object.slot_) ||
        world->nesting.is_shared)
        return attach(object, of_class, storage, &(hd_attach_desc){.values = values});

    const struct hd_table *from = object.slot_->table;
    const hd_cell cell = hd_cell_take(storage);
    if (!cell.page || !link_component(world, object, cell, NULL)) {
        if (cell.page) hd_cell_give(cell);
        refuse(object, of_class, HD_ERROR_OUT_OF_MEMORY, "out of memory");
        return NULL;
    }
    if (!hd_composition_of(object.slot_)->own_key)
        *hd_transition_of(world, from, change) =
            (hd_transition){from, change, storage, hd_composition_of(object.slot_)};
    return copy_values(hd_cell_data(cell), &of_class->desc, values);
}

/* The remembered step that the object can take now with no memory, passes aside; or NULL. */
HD_INLINE_ const hd_transition *known_step(hd_object object, uintptr_t change) {
    if (HD_UNLIKELY_(!hd_alive(object))) return NULL;
    hd_slot *slot = object.slot_;
    const hd_transition *known = hd_transition_of(hd_world_of(object), slot->table, change);
    if (HD_UNLIKELY_(known->from != slot->table || known->change != change || slot->has_links ||
                     !hd_storage_is_ready(known->storage) ||
                     !hd_has_room_after(slot, hd_composition_of(slot)->count)))
        return NULL;
    return known;
}

HD_INLINE_ void *take_step(hd_object object, const hd_transition *known, hd_cell *cell) {
    hd_slot *slot = object.slot_;
    hd_storage *storage = known->storage;
    const size_t count = hd_composition_of(slot)->count;
    hd_move_object(slot, known->to);
    *cell = hd_cell_take_ready(storage);
    void *component = slot->components[count] = cell->page->cells + cell->index * storage->stride;
    occupy(storage, *cell, object);
    return component;
}

/* Apart, and called last, so that attach_again saves no registers. */
HD_NOINLINE static void *enter_columns(const hd_slot *slot, hd_cell cell) {
    hd_columns_welcome(slot, cell);
    return hd_cell_data(cell);
}

/* Gives a component for the caller to fill in, or NULL having done nothing. */
HD_INLINE_ void *attach_again(hd_object object, const hd_storage *storage) {
    const hd_transition *known = known_step(object, hd_attach_into_of(storage));
    if (!known || !hd_is_masked_for_all(hd_world_of(object), storage->page_with_room)) return NULL;
    hd_cell cell;
    void *component = take_step(object, known, &cell);
    for (hd_mask *mask = cell.page->masks; mask; mask = mask->next_of_page)
        hd_bit_set(mask->hidden, cell.index);
    return HD_UNLIKELY_(storage->column_roles) ? enter_columns(object.slot_, cell) : component;
}

void *hd_attach_unfilled_(hd_object object, const hd_class *of_class) {
    return attach_again(object, of_class->usual_storage);
}

HD_NOINLINE void *hd_attach_into(hd_object object, hd_storage *storage, const void *values) {
    void *component = attach_again(object, storage);
    return component ? copy_values(component, &storage->of_class->desc, values)
                     : attach_and_remember(object, storage->of_class, storage, values,
                                           hd_attach_into_of(storage));
}

HD_NOINLINE static void *attach_with_options(hd_object object, hd_class *of_class,
                                             const hd_attach_desc *theirs, size_t desc_size) {
    hd_world *world = hd_world_of(object);
    hd_attach_desc desc;
    if (!world || hd_read_desc(world, &desc, sizeof desc, theirs, desc_size)) return NULL;
    if (of_class && of_class->world == world) return attach(object, of_class, NULL, &desc);
    hd_fail_at(object, HD_ERROR_INVALID, "cannot take a class that %s",
               of_class ? "belongs to another world" : "is NULL");
    return NULL;
}

void *hd_attach_class_sized(hd_object object, hd_class *of_class, const hd_attach_desc *desc,
                            size_t desc_size) {
    const bool has_options = desc && (desc_size != sizeof *desc || desc->name || desc->has_phase ||
                                      desc->has_priority || desc->ignores_requirements);
    if (HD_UNLIKELY_(has_options || !of_class || of_class->world != hd_world_of(object) ||
                     !of_class->usual_storage))
        return attach_with_options(object, of_class, desc, desc_size);
    return hd_attach_into(object, of_class->usual_storage, desc ? desc->values : NULL);
}

HD_NOINLINE static void *attach_source_anew(hd_object object, struct hd_class_source *source) {
    hd_class *of_class = hd_class_from_source_(hd_world_of(object), source);
    return of_class ? attach_and_remember(object, of_class, of_class->usual_storage, NULL,
                                          hd_plain_attach_of(HD_LOAD_(uint32_t, source->key)))
                    : NULL;
}

void *hd_attach_source_(hd_object object, struct hd_class_source *source) {
    const hd_transition *known =
        known_step(object, hd_plain_attach_of(HD_LOAD_(uint32_t, source->key)));
    if (HD_UNLIKELY_(!known)) return attach_source_anew(object, source);
    hd_storage *storage = known->storage;
    if (HD_UNLIKELY_(hd_world_of(object)->passes.open || storage->column_roles))
        return hd_attach_into(object, storage, NULL);
    return copy_values(take_step(object, known, &(hd_cell){0}), &storage->of_class->desc, NULL);
}

hd_status hd_set_enabled(hd_object object, const void *component, bool enabled) {
    if (hd_refuses(hd_world_of(object), "enable or disable")) return HD_ERROR_PARALLEL;
    if (!hd_alive(object)) return enabled ? hd_fail_dead(object, "enable a component") : HD_OK;
    hd_world *world = hd_world_of(object);
    hd_slot *slot = object.slot_;
    const int32_t index = hd_index_of(slot, component);
    if (index < 0) {
        if (!enabled && hd_find_detachment(world, slot, component)) return HD_OK;
        return hd_fail_not_attached(object, enabled ? "enable" : "disable");
    }
    const hd_cell cell = hd_cell_at(slot, (size_t)index);
    if (hd_cell_is_enabled(cell) == enabled) return HD_OK;
    if (enabled) {
        if (hd_class_set_up_in(cell) != cell.page->storage->of_class)
            return hd_fail_at(object, HD_ERROR_SET_UP,
                              "cannot enable its %s until a reload has rebuilt it",
                              cell.page->storage->of_class->desc.name);
        if (!hd_events_note_reenabling(world, component) || !hd_passes_hide(world, cell, false))
            return hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot enable %s: out of memory",
                              hd_class_at(slot, (size_t)index)->desc.name);
        hd_cell_enable(cell);
    } else {
        hd_cell_disable(world, cell);
        hd_deliveries_skip(world, slot, component);
    }
    hd_compose_enabled(world, slot, index, enabled);
    hd_columns_note_change(slot, cell.page->storage);
    hd_note_change(world, slot);
    return HD_OK;
}

bool hd_is_enabled(hd_object object, const void *component) {
    const int32_t index = hd_alive(object) && component ? hd_index_of(object.slot_, component) : -1;
    return index >= 0 && hd_is_enabled_at(object.slot_, (size_t)index);
}
