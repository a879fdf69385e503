/* Finding an object's components. All of this works on an object that is being told of its death,
 * so that hooks can still reach their siblings. */
#include "store/cache.h"
#include "store/composition.h"
#include "store/slot.h"
#include "store/storage.h"
#include "types/class.h"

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

int32_t hd_first_of_class(const hd_slot *slot, const hd_class *of_class) {
    return find_index(slot, of_class, NULL, 0);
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
    const hd_class *of_class = hd_class_to_find(hd_world_of(object), source);
    return of_class ? hd_find_component(object, of_class, name, previous) : NULL;
}

void *hd_get_slowly_(hd_object object, struct hd_class_source *source) {
    if (!hd_readable_slot(object)) return NULL;
    hd_world *world = hd_world_of(object);
    const hd_class *of_class = hd_class_to_find(world, source);
    const hd_slot *slot = of_class ? hd_readable_slot(object) : NULL;
    if (!slot) return NULL;
    const int32_t index = find_index(slot, of_class, NULL, 0);
    if (!hd_is_loose(slot) && !world->nesting.is_shared)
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

hd_class *hd_class_of_component(hd_object object, const void *component) {
    const hd_slot *slot = hd_readable_slot(object);
    const int32_t index = slot ? hd_index_of(slot, component) : -1;
    return index < 0 ? NULL : hd_class_at(slot, (size_t)index);
}

bool hd_is_service(hd_object object) {
    hd_component each;
    for (size_t at = 0; hd_component_at(object, at, &each); at++)
        if (each.of_class->desc.is_service) return true;
    return false;
}

const hd_detachment *hd_find_detachment(const hd_world *world, const hd_slot *slot,
                                        const void *component) {
    for (size_t at = world->slots.detachment_count; at-- > 0;)
        if (world->slots.detachments[at].component == component &&
            world->slots.detachments[at].slot == slot)
            return &world->slots.detachments[at];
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
        const hd_detachment *detachment = hd_find_detachment(world, slot, component);
        if (!detachment) return false;
        component = detachment->successor;
    }
    *position = hd_composition_of(slot)->count;
    return true;
}
