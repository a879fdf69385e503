/* Spawning objects, naming them, and finding their components. */
#include "object.h"

#include "discard.h"
#include "error.h"

#include <utlist.h>

enum {
    SLOTS_PER_PAGE = 1 << HD_SLOT_PAGE_BITS_,
    SLOT_PAGE_BYTES = SLOTS_PER_PAGE * sizeof(hd_slot)
};

static size_t slot_page_count(const hd_world *world) {
    return world->gate.slot_pages && world->gate.slot_pages[0]
               ? (world->slot_count + SLOTS_PER_PAGE - 1) / SLOTS_PER_PAGE
               : 0;
}

HD_NOINLINE static bool add_free_slot(hd_world *world) {
    const uint32_t index = world->slot_count;
    const size_t page = index / SLOTS_PER_PAGE;
    if (index == HD_NO_CELL) return false;
    if (page == slot_page_count(world)) {
        hd_slot **pages = hd_memory_grow(world, world->gate.slot_pages, &world->slot_page_capacity,
                                         page + 1, sizeof(hd_slot *));
        if (!pages) return false;
        world->gate.slot_pages = pages;
        hd_tours_interrupt(world); /* they may be reading the old array */
        pages[page] = hd_memory_take(world, SLOT_PAGE_BYTES, HD_CACHE_LINE);
        if (!pages[page]) return false;
    }
    hd_slot *slot = hd_slot_at(world, index);
    *slot = (hd_slot){.table = &world->empty->first.table,
                      .id = 0 - HD_GENERATION,
                      .components = slot->inline_components};
    world->free_slot = world->slot_count++;
    return true;
}

hd_object hd_spawn(hd_world *world) {
    if (!world || world->ended) {
        hd_fail(world, world ? HD_ERROR_DEAD : HD_ERROR_INVALID, "cannot spawn: the world %s",
                world ? "has been destroyed" : "is NULL");
        return HD_NIL;
    }
    const bool is_debris = world->discards.generation;
    if (HD_UNLIKELY_(is_debris) && !hd_expect_debris(world)) return HD_NIL;
    if (!world->free_slot && !add_free_slot(world)) {
        hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot spawn: out of memory");
        return HD_NIL;
    }
    const uint32_t index = world->free_slot;
    hd_slot *slot = hd_slot_at(world, index);
    world->free_slot = (uint32_t)slot->id;
    slot->id = ((slot->id >> 32) + 1) << 32 | index;
    if (HD_UNLIKELY_(is_debris)) hd_note_debris(world, (hd_object){slot, slot->id});
    return (hd_object){slot, slot->id};
}

void hd_slots_free(hd_world *world) {
    for (size_t page = slot_page_count(world); page-- > 0;)
        hd_memory_give(world, world->gate.slot_pages[page], SLOT_PAGE_BYTES);
    hd_memory_give(world, world->gate.slot_pages, world->slot_page_capacity * sizeof(hd_slot *));
}

hd_object hd_next_object(const hd_world *world, hd_object previous) {
    for (uint32_t index = (uint32_t)previous.id_ + 1; world && index < world->slot_count; index++) {
        const hd_object object = hd_object_at(world, index);
        if (!(object.id_ & HD_GENERATION)) return object;
    }
    return HD_NIL;
}

hd_status hd_fail_dead(hd_object object, const char *attempt) {
    return object.slot_ ? hd_fail_at(object, HD_ERROR_DEAD, "is dead: cannot %s", attempt)
                        : HD_ERROR_DEAD;
}

hd_status hd_fail_not_attached(hd_object object, const char *attempt) {
    return hd_fail_at(object, HD_ERROR_NOT_ATTACHED, "does not have the component to %s", attempt);
}

hd_details *hd_details_of(hd_object object) {
    if (object.slot_->details) return object.slot_->details;
    hd_world *world = hd_world_of(object);
    hd_details *details = hd_memory_take_zeroed(world, sizeof *details);
    if (!details) return NULL;
    details->object = object;
    DL_APPEND(world->roots, details);
    return object.slot_->details = details;
}

hd_status hd_set_name(hd_object object, const char *name) {
    if (!hd_alive(object)) return hd_fail_dead(object, "name it");
    if (!name && !object.slot_->details) return HD_OK;
    hd_world *world = hd_world_of(object);
    const size_t length = name ? strlen(name) : 0, size = sizeof(hd_object_name) + length + 1;
    hd_details *details = hd_details_of(object);
    hd_object_name *copy = details && name ? hd_memory_take(world, size, HD_ANY_ALIGN) : NULL;
    if (!details || (name && !copy))
        return hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot be named: out of memory");
    if (copy) {
        copy->block.size = size;
        memcpy(copy->text, name, length + 1);
    }
    if (details->name) hd_retire(world, &details->name->block);
    details->name = copy;
    return HD_OK;
}

const char *hd_name(hd_object object) {
    const hd_slot *slot = hd_readable_slot(object);
    return slot && slot->details && slot->details->name ? slot->details->name->text : NULL;
}

static int32_t find_index(const hd_slot *slot, const hd_class *of_class, const char *name,
                          size_t position) {
    const hd_composition *composition = hd_composition_of(slot);
    for (; position < composition->count; position++) {
        const uint32_t index = composition->walk[position];
        const hd_member *member = &composition->members[index];
        if (slot->components[index] &&
            (!of_class || hd_class_is_a(member->storage->of_class, of_class)) &&
            (!name || (member->label && !strcmp(member->label->text, name))))
            return (int32_t)index;
    }
    return -1;
}

void *hd_find_component(hd_object object, const hd_class *of_class, const char *name,
                        const void *previous) {
    const hd_slot *slot = hd_readable_slot(object);
    size_t position = 0;
    if (!slot || (previous && !hd_position_after(slot, previous, &position))) return NULL;
    const int32_t index = find_index(slot, of_class, name, position);
    return index < 0 ? NULL : slot->components[index];
}

void *hd_get_matching_(hd_object object, struct hd_class_source *source, const char *name,
                       const void *previous) {
    if (!hd_readable_slot(object)) return NULL;
    const hd_class *of_class = hd_class_from_source_(hd_world_of(object), source);
    return of_class ? hd_find_component(object, of_class, name, previous) : NULL;
}

void *hd_get_slowly_(hd_object object, struct hd_class_source *source) {
    if (!hd_readable_slot(object)) return NULL;
    hd_world *world = hd_world_of(object);
    const hd_class *of_class = hd_class_from_source_(world, source);
    const hd_slot *slot = of_class ? hd_readable_slot(object) : NULL;
    if (!slot) return NULL;
    const int32_t index = find_index(slot, of_class, NULL, 0);
    if (!hd_is_loose(slot))
        hd_cache_add_get(world, hd_composition_of(slot), HD_LOAD_(uint32_t, source->key), index);
    return index < 0 ? NULL : slot->components[index];
}

bool hd_component_at(hd_object object, size_t position, hd_component *component) {
    const hd_slot *slot = hd_readable_slot(object);
    if (!slot || !component) return false;
    const hd_composition *composition = hd_composition_of(slot);
    if (hd_is_loose(slot))
        for (size_t at = 0; at <= position && at < composition->count; at++)
            position += !slot->components[composition->walk[at]] && position < composition->count;
    if (position >= composition->count) return false;
    const uint32_t index = composition->walk[position];
    const hd_member *member = &composition->members[index];
    *component = (hd_component){.data = slot->components[index],
                                .of_class = member->storage->of_class,
                                .name = member->label ? member->label->text : NULL,
                                .phase = member->storage->phase,
                                .priority = member->storage->priority,
                                .enabled = hd_is_enabled_at(slot, index),
                                .attach_order = index};
    return true;
}

bool hd_is_service(hd_object object) {
    hd_component each;
    for (size_t at = 0; hd_component_at(object, at, &each); at++)
        if (each.of_class->desc.is_service) return true;
    return false;
}

const hd_departure *hd_find_departure(const hd_world *world, const hd_slot *slot,
                                      const void *component) {
    for (size_t at = world->departure_count; at-- > 0;)
        if (world->departures[at].component == component && world->departures[at].slot == slot)
            return &world->departures[at];
    return NULL;
}

bool hd_position_after(const hd_slot *slot, const void *component, size_t *position) {
    const hd_world *world = (const hd_world *)(const void *)slot->table->gate;
    /* After a detached component comes its successor, unless that has been detached too. */
    for (size_t skip = 1; component; skip = 0) {
        const int32_t index = hd_index_of(slot, component);
        if (index >= 0) {
            *position = hd_walk_position(slot, index) + skip;
            return true;
        }
        const hd_departure *departure = hd_find_departure(world, slot, component);
        if (!departure) return false;
        component = departure->successor;
    }
    *position = hd_composition_of(slot)->count;
    return true;
}
