/* Moving a class's components to new pages, and their properties to new places. */
#include "links/property.h"
#include "objects/teardown.h"
#include "reload/moves.h"
#include "reload/reload.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/tether.h"
#include "store/watch.h"
#include "types/class.h"
#include "types/closure.h"
#include "types/layout.h"
#include "types/value.h"

#include <utlist.h>

/* A storage, and the pages that it will have, and then had. */
typedef struct pair {
    struct pair *next;
    hd_storage *real, other;
} pair;

typedef struct migrant {
    hd_object owner;
    const unsigned char *old;
    unsigned char *new;
    hd_cleanup *cleanup;
    size_t number; /* of its part of the side arrays */
} migrant;

/* One side's struct, followed by the values that are set aside. */
typedef struct side {
    size_t size, extra_size, *offsets;
    unsigned char *extras;
} side;

typedef struct hd_migration {
    hd_reload *reload;
    const char *class_name;
    hd_move *moves; /* an offset beyond the struct is in the component's part of a side array */
    pair *pairs;
    side old, new;
    hd_string *strings; /* of the old values */
    migrant *migrants;
    size_t count;
} hd_migration;

static bool is_carried(const hd_property_desc *property) {
    return !property->get || !(property->flags & (HD_PROPERTY_READ_ONLY | HD_PROPERTY_UNSAVED));
}

/* The old clean_up may free what a string points to, so those are copied before it runs. */
static bool is_set_aside(const hd_migration *migration, const side *which,
                         const hd_property_info *property) {
    return is_carried(property->desc) &&
           (property->desc->get || (which == &migration->old && property->has_strings));
}

static bool measure_side(hd_migration *migration, const hd_class *of_class, side *measured) {
    const hd_class_desc *desc = &of_class->desc;
    measured->size = hd_round_up(desc->size, HD_ANY_ALIGN);
    measured->offsets =
        hd_reload_allocate(migration->reload, desc->property_count * sizeof(size_t));
    for (size_t at = 0; measured->offsets && at < desc->property_count; at++) {
        const hd_property_info *property = &of_class->properties[at];
        const bool is_aside = is_set_aside(migration, measured, property);
        measured->offsets[at] =
            is_aside ? measured->size + measured->extra_size : property->desc->offset;
        if (is_aside) measured->extra_size += hd_round_up(property->type.size, HD_ANY_ALIGN);
    }
    measured->extras =
        hd_reload_allocate(migration->reload, migration->count * measured->extra_size);
    return !migration->reload->status;
}

static unsigned char *place_in(const side *which, const unsigned char *component, size_t number,
                               size_t offset) {
    return offset < which->size
               ? (unsigned char *)component + offset
               : which->extras + number * which->extra_size + (offset - which->size);
}

bool hd_prepare_migration(hd_reload *reload, hd_renewal *renewal) {
    hd_migration *migration = renewal->migration = hd_reload_allocate(reload, sizeof *migration);
    if (!migration) return false;
    *migration = (hd_migration){reload, .class_name = renewal->real->desc.name};
    HD_EACH_STORAGE(reload->world, storage) {
        pair *added =
            storage->of_class == renewal->real ? hd_reload_allocate(reload, sizeof *added) : NULL;
        if (!added) continue;
        *added = (pair){
            migration->pairs, storage,
            hd_storage_make(renewal->staged, storage->group, storage->phase, storage->priority)};
        migration->pairs = added;
        const size_t count = hd_storage_count(storage);
        migration->count += count;
        if (!hd_storage_reserve(&added->other, count))
            return hd_refuse_reload(reload, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    const hd_class_desc *old = &renewal->real->desc, *new = &renewal->staged->desc;
    if (!measure_side(migration, renewal->real, &migration->old) ||
        !measure_side(migration, renewal->staged, &migration->new))
        return false;
    for (size_t at = 0; at < old->property_count; at++) {
        const hd_property_desc *heir =
            hd_successor_of(&old->properties[at], new->properties, new->property_count);
        if (!heir || !is_carried(heir) || !is_carried(&old->properties[at])) continue;
        hd_plan_moves(reload, &migration->moves, &old->properties[at], heir,
                      migration->old.offsets[at], migration->new.offsets[heir - new->properties],
                      new->properties, new->property_count);
        hd_plan_counter(migration->moves, &old->properties[at], old->properties,
                        migration->old.offsets, 0);
    }
    migration->migrants = hd_reload_allocate(reload, migration->count * sizeof(migrant));
    return !reload->status;
}

static void hand_strings(hd_string **from, hd_string **to) {
    LL_CONCAT(*from, *to);
    *to = *from;
    *from = NULL;
}

static void set_aside(hd_migration *migration, const hd_class *real, const migrant *going) {
    for (size_t at = 0; at < real->desc.property_count; at++) {
        const hd_property_info *property = &real->properties[at];
        if (!is_set_aside(migration, &migration->old, property)) continue;
        void *value = place_in(&migration->old, NULL, going->number, migration->old.offsets[at]);
        hd_property_load(going->owner, (void *)going->old, property, value);
        /* With no memory they stay borrowed. */
        hd_string *copies = NULL;
        if (property->has_strings) hd_assign(real->world, property->desc, value, value, &copies);
        hand_strings(&copies, &migration->strings);
    }
}

/* Game code cannot add to the cells meanwhile, because the class is closed. */
void hd_leave_old_components(const hd_renewal *renewal) {
    hd_migration *migration = renewal->migration;
    const hd_class *real = renewal->real;
    migration->count = 0;
    for (const pair *each = migration->pairs; each; each = each->next)
        for (hd_cell cell = {each->real->first_page, 0}; hd_next_owned(&cell); cell.index++) {
            const migrant *going = &migration->migrants[migration->count];
            migration->migrants[migration->count] =
                (migrant){hd_object_at(real->world, cell.page->owners[cell.index]),
                          hd_cell_data(cell), .number = migration->count};
            migration->count++;
            if (migration->old.extra_size) set_aside(migration, real, going);
            hd_cleanup *cleanup = cell.page->cleanups ? &cell.page->cleanups[cell.index] : NULL;
            if (!cleanup || cleanup->is_cleaned_up) continue;
            const hd_class *set_up_as = hd_class_set_up(cleanup);
            cleanup->is_cleaned_up = true;
            hd_run_clean_up(set_up_as, hd_cell_data(cell), going->owner);
        }
}

static bool make_move(hd_migration *migration, const migrant *going, hd_move *step, void *to) {
    const side *old = &migration->old;
    return hd_make_move(
        migration->reload->world, step, place_in(old, going->old, going->number, step->from),
        place_in(old, going->old, going->number, step->counter), to, &migration->strings);
}

/* A read-only one stays as set_up made it, for it may point into the component. */
static void put_back(hd_migration *migration, const migrant *going, hd_move *step, void *to) {
    static const hd_property_desc string = {
        .type = {.size = sizeof(char *), .tag = HD_TYPE_STRING}};
    const bool is_list = hd_is_list(step->new);
    const hd_property_desc *desc = is_list ? step->new : &string;
    if (step->to >= migration->new.size || (!is_list && (step->new->flags &HD_PROPERTY_READ_ONLY)))
        return;
    hd_world *world = migration->reload->world;
    hd_items value = {NULL, 0};
    if (make_move(migration, going, step, &value) && !hd_values_equal(desc, &value, to))
        hd_assign(world, desc, to, &value, &going->cleanup->strings);
}

static void carry(hd_migration *migration, const migrant *going, bool is_second_time) {
    for (hd_move *step = migration->moves; step; step = step->next) {
        const void *from = place_in(&migration->old, going->old, going->number, step->from);
        void *to = place_in(&migration->new, going->new, going->number, step->to);
        const uint16_t tag = step->old->type.tag;
        if (is_second_time && (step->new->type.tag == HD_TYPE_STRING || hd_is_list(step->new)))
            put_back(migration, going, step, to);
        else if (!is_second_time || tag != HD_TYPE_OBJECT || hd_is_list(step->old) ||
                 hd_alive(*(const hd_object *)from))
            make_move(migration, going, step, to);
    }
}

/* A component that had no memory for copies points into these for as long as the world lives. */
static void keep_borrowed_strings(hd_migration *migration, hd_cleanup *old) {
    hd_string **lent = &migration->reload->world->classes.lent_strings;
    hand_strings(&migration->strings, lent);
    if (old) hand_strings(&old->strings, lent);
}

/* The new one takes the old one's place in the order of cleaning up. */
static void pass_cleanup(hd_migration *migration, hd_cell from, hd_cell to, migrant *going) {
    hd_world *world = migration->reload->world;
    hd_cleanup *old = from.page->cleanups ? &from.page->cleanups[from.index] : NULL;
    hd_cleanup *new = going->cleanup = to.page->cleanups ? &to.page->cleanups[to.index] : NULL;
    if (new) {
        *new = (hd_cleanup){.page = to.page,
                            .owner = going->owner,
                            .is_cleaned_up = true,
                            .was_disabled_by_reload = old && old->was_disabled_by_reload};
        DL_PREPEND_ELEM(world->teardown.attached, old, new);
        if (!hd_own_strings(to.page->storage->of_class, going->new, &new->strings))
            keep_borrowed_strings(migration, old);
    }
    if (old) hd_cancel_cleanup(world, old);
}

void hd_move_components(const hd_renewal *renewal) {
    hd_migration *migration = renewal->migration;
    const hd_class_desc *new = &renewal->staged->desc;
    migrant *going = migration->migrants;
    size_t count = 0;
    for (pair *each = migration->pairs; each; each = each->next) {
        for (hd_cell from = {each->real->first_page, 0}; hd_next_owned(&from);
             from.index++, going++) {
            while (going->old != hd_cell_data(from)) going++;
            const hd_cell to = hd_cell_take_ready(&each->other);
            going->new = memcpy(hd_cell_data(to), renewal->is_reshaped ? new->defaults : going->old,
                                new->size);
            to.page->owners[to.index] = from.page->owners[from.index];
            if (hd_cell_is_enabled(from)) hd_cell_enable(to);
            carry(migration, going, false);
            pass_cleanup(migration, from, to, going);
            hd_slot *slot = going->owner.slot_;
            slot->components[hd_index_of(slot, going->old)] = going->new;
            hd_note_change(hd_world_of(going->owner), slot);
            if (hd_nodes_of(slot)) hd_move_nodes(slot, going->old, going->new);
            hd_tethers_move(slot, going->old, going->new);
            migration->migrants[count++] = *going;
        }
        hd_storage_swap_pages(each->real, &each->other);
    }
    migration->count = count;
}

/* A set_up does not know that the component has lived before, so its properties are put back.
 * Returns how many classes, from this one up, it could not be rebuilt as. */
static unsigned rebuild(hd_migration *migration, const hd_class *of_class, const migrant *going) {
    const hd_class_desc *desc = &of_class->desc;
    const unsigned failed_bases = desc->base ? rebuild(migration, desc->base, going) : 0;
    if (!failed_bases) {
        if (!desc->rebuild && !desc->set_up) return 0;
        const hd_status status = hd_call_hook(
            of_class, desc->rebuild ? HD_DUTY_REBUILD : HD_DUTY_SET_UP, going->new, going->owner);
        if (!desc->rebuild) carry(migration, going, true);
        if (!status) return 0;
    }
    /* What the old code has freed must not show in the fields that no hook has made again. */
    const size_t own_start = desc->base ? desc->base->desc.size : 0;
    memcpy(going->new + own_start, (const unsigned char *)desc->defaults + own_start,
           desc->size - own_start);
    carry(migration, going, true);
    return failed_bases + 1;
}

static bool is_still_attached(const migrant *going) {
    return hd_alive(going->owner) && hd_index_of(going->owner.slot_, going->new) >= 0;
}

/* A component that could not be rebuilt keeps the values beside it, for a save or the next reload.
 */
static void set_computed(const hd_migration *migration, const hd_class *real,
                         const migrant *going) {
    const hd_class *built = going->cleanup ? hd_class_set_up(going->cleanup) : real;
    for (size_t at = 0; at < real->desc.property_count; at++) {
        const size_t offset = migration->new.offsets[at];
        const hd_move *step =
            real->properties[at].desc->get && is_carried(real->properties[at].desc)
                ? migration->moves
                : NULL;
        while (step && (step->has_warned || step->to - offset >= real->properties[at].type.size))
            step = step->next;
        if (!step || !is_still_attached(going)) continue;
        const void *value = place_in(&migration->new, NULL, going->number, offset);
        if (built && at < built->desc.property_count)
            hd_property_store(going->owner, going->new, &real->properties[at], value);
        else if (going->cleanup)
            hd_spare_value(real->world, real->properties[at].desc, value, &going->cleanup->strings);
    }
}

void hd_enter_new_components(const hd_renewal *renewal) {
    hd_migration *migration = renewal->migration;
    const hd_class *real = renewal->real;
    for (const migrant *going = migration->migrants; going < migration->migrants + migration->count;
         going++) {
        if (!is_still_attached(going)) continue;
        const unsigned failed_classes = rebuild(migration, real, going);
        if (going->cleanup) {
            going->cleanup->is_cleaned_up = false;
            going->cleanup->failed_classes = failed_classes;
        }
        if (failed_classes) {
            renewal->real->has_failed_rebuild = real->world->classes.has_failed_rebuilds = true;
            if (going->cleanup && hd_is_enabled(going->owner, going->new))
                going->cleanup->was_disabled_by_reload = true;
            hd_set_enabled(going->owner, going->new, false);
            if (migration->new.extra_size) set_computed(migration, real, going);
            hd_fail_at(going->owner, HD_ERROR_SET_UP,
                       "could not rebuild its %s, which is now disabled", real->desc.name);
            continue;
        }
        if (going->cleanup && going->cleanup->was_disabled_by_reload) {
            going->cleanup->was_disabled_by_reload = false;
            hd_set_enabled(going->owner, going->new, true);
        }
        if (migration->new.extra_size) set_computed(migration, real, going);
        hd_changed_quickly_(going->owner, going->new, real->desc.size);
    }
    hd_warn_of_losses(real->world, migration->moves, migration->class_name);
}

void hd_free_migration(hd_reload *reload, const hd_renewal *renewal) {
    hd_migration *migration = renewal->migration;
    if (!migration) return;
    hd_strings_retire(reload->world, &migration->strings);
    for (pair *each = migration->pairs; each; each = each->next)
        hd_storage_free_pages(reload->world, &each->other);
}
