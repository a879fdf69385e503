/* The hearers are listed first, since their methods may do anything. That takes no order from the
 * store, which might need memory after the world has been put back. */
#include "rewind/telling.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "store/composition.h"
#include "store/order.h"
#include "store/slot.h"
#include "types/closure.h"

#include <herald/rewind.h>

#include <stdlib.h>

typedef struct hd_hearer {
    hd_object owner;
    unsigned char *component;
    const hd_class *of_class;
    const hd_storage *storage; /* these two give their order */
    size_t position;
} hd_hearer;

typedef struct hd_spared {
    struct hd_spared *next;
    hd_hearer of; /* with no component once that has gone */
    size_t offset, size;
    unsigned char bytes[];
} hd_spared;

size_t hd_count_hearers(const hd_world *world, const hd_selector *event) {
    size_t count = 0;
    HD_EACH_STORAGE(world, storage) {
        if (hd_class_find_method(storage->of_class, event)) count += hd_storage_count(storage);
    }
    return count;
}

bool hd_telling_reserve(hd_world *world, hd_telling *telling, size_t count) {
    if (count <= telling->capacity) return true;
    hd_hearer *hearers = hd_scratch_take(world, count * sizeof *hearers, _Alignof(hd_hearer));
    if (!hearers) return false;
    if (telling->hearers) hd_scratch_give(world, telling->hearers);
    telling->hearers = hearers;
    telling->capacity = count;
    return true;
}

static int compare_hearers(const void *first, const void *second) {
    const hd_hearer *a = first, *b = second;
    return a->storage != b->storage    ? hd_compare_storages(a->storage, b->storage)
           : a->position < b->position ? -1
                                       : 1;
}

static void list_hearers(const hd_world *world, hd_telling *telling, const hd_selector *event) {
    size_t count = 0;
    HD_EACH_STORAGE(world, storage) {
        hd_cell cell = {hd_class_find_method(storage->of_class, event) ? storage->first_page : NULL,
                        0};
        for (; count < telling->capacity && hd_next_owned(&cell); cell.index++, count++)
            telling->hearers[count] =
                (hd_hearer){hd_object_at(world, cell.page->owners[cell.index]), hd_cell_data(cell),
                            storage->of_class, storage, count};
    }
    if (count) qsort(telling->hearers, count, sizeof(hd_hearer), compare_hearers);
    telling->count = count;
}

static bool is_there(const hd_hearer *hearer) {
    return hd_alive(hearer->owner) &&
           hd_class_of_component(hearer->owner, hearer->component) == hearer->of_class;
}

/* One that a reload could not rebuild has nothing that its method could use. */
static const hd_handler *handler_of(const hd_hearer *hearer, const hd_selector *event) {
    if (!is_there(hearer)) return NULL;
    const hd_slot *slot = hearer->owner.slot_;
    const hd_cell cell = hd_cell_at(slot, (size_t)hd_index_of(slot, hearer->component));
    const hd_method_record *record = hd_class_find_method(hearer->of_class, event);
    return record && hd_class_set_up_in(cell) == hearer->of_class ? &record->handler : NULL;
}

void hd_tell_hearers(hd_world *world, hd_telling *telling, const hd_selector *event,
                     uint64_t number) {
    const bool can_refuse = event != HD_SEL(hd_rewound);
    list_hearers(world, telling, event);
    for (size_t at = 0; at < telling->count && !telling->status; at++) {
        const hd_hearer *hearer = telling->hearing = &telling->hearers[at];
        const hd_handler *handler = handler_of(hearer, event);
        if (!handler || !hd_nest(world)) continue;
        const hd_listener outer = hd_listen(world);
        hd_invoke(handler, hearer->component, hearer->owner, event, &number, NULL);
        const hd_status raised = hd_stop_listening(world, outer);
        hd_unnest(world);
        if (can_refuse && !telling->status) telling->status = raised;
    }
    telling->hearing = NULL;
}

hd_status hd_spare_bytes(hd_object owner, void *start, size_t size) {
    hd_world *world = hd_world_of(owner);
    if (hd_refuses(world, "spare a field")) return HD_ERROR_PARALLEL;
    hd_telling *telling = world ? world->rewind.telling : NULL;
    const hd_hearer *hearer = telling ? telling->hearing : NULL;
    const size_t offset = hearer ? (uintptr_t)start - (uintptr_t)hearer->component : 0;
    if (!hearer || offset > hearer->of_class->desc.size ||
        size > hearer->of_class->desc.size - offset)
        return hd_fail(world, HD_ERROR_INVALID,
                       "hd_spare is for a method of hd_rewinding, and a field of its `self`");
    hd_spared *spared = hd_scratch_take(world, sizeof *spared + size, _Alignof(hd_spared));
    if (!spared)
        return telling->status = hd_fail(world, HD_ERROR_OUT_OF_MEMORY,
                                         "cannot restore a snapshot: out of memory");
    *spared = (hd_spared){telling->spared, *hearer, offset, size};
    telling->spared = spared;
    return HD_OK;
}

void hd_lift_spared(const hd_telling *telling) {
    for (hd_spared *each = telling->spared; each; each = each->next) {
        if (is_there(&each->of))
            memcpy(each->bytes, each->of.component + each->offset, each->size);
        else
            each->of.component = NULL;
    }
}

/* What those point to has rewound, so they must too. */
static void take_up_strings(hd_spared *spared) {
    const hd_class *of_class = spared->of.of_class;
    for (size_t at = 0; at < of_class->desc.property_count; at++) {
        const hd_property_info *info = &of_class->properties[at];
        if (!info->has_strings || info->desc->get) continue;
        const size_t start = info->desc->offset, end = start + hd_property_size(info->desc);
        for (size_t byte = start; byte < end; byte++)
            if (byte - spared->offset < spared->size)
                spared->bytes[byte - spared->offset] = spared->of.component[byte];
    }
}

void hd_lay_spared(hd_telling *telling) {
    for (hd_spared *each = telling->spared; each; each = each->next) {
        if (!is_there(&each->of)) each->of.component = NULL;
        if (!each->of.component) continue;
        take_up_strings(each);
        unsigned char *field = each->of.component + each->offset;
        if (memcmp(field, each->bytes, each->size) != 0)
            memcpy(field, each->bytes, each->size);
        else
            each->of.component = NULL;
    }
}

void hd_announce_spared(const hd_telling *telling) {
    for (const hd_spared *each = telling->spared; each; each = each->next)
        if (each->of.component && is_there(&each->of))
            hd_changed_quickly_(each->of.owner, each->of.component + each->offset, each->size);
}

void hd_telling_free(hd_world *world, const hd_telling *telling) {
    for (hd_spared *each = telling->spared, *next; each; each = next) {
        next = each->next;
        hd_scratch_give(world, each);
    }
    if (telling->hearers) hd_scratch_give(world, telling->hearers);
}
