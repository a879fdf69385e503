/* Objects' names and their places in the tree. An object has details from when it first needs them
 * until it is released. */
#include "base/memory.h"
#include "base/sharing.h"
#include "store/describe.h"
#include "store/siblings.h"
#include "store/slot.h"

hd_details *hd_details_of(hd_object object) {
    if (object.slot_->details) return object.slot_->details;
    hd_world *world = hd_world_of(object);
    hd_details *details = hd_memory_take_zeroed(world, sizeof *details);
    if (!details) return NULL;
    details->object = object;
    hd_join_siblings(world, details);
    return object.slot_->details = details;
}

hd_status hd_set_name(hd_object object, const char *name) {
    if (hd_refuses(hd_world_of(object), "name an object")) return HD_ERROR_PARALLEL;
    if (!hd_alive(object)) return hd_fail_dead(object, "name it");
    if (!name && !object.slot_->details) return HD_OK;
    hd_world *world = hd_world_of(object);
    const size_t length = name ? strlen(name) : 0, size = sizeof(hd_object_name) + length + 1;
    hd_details *details = hd_details_of(object);
    hd_object_name *copy = details && name ? hd_memory_take(world, size, HD_ANY_ALIGN) : NULL;
    if (!details || (name && !copy))
        return hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot be named: out of memory");
    if (copy) {
        *copy = (hd_object_name){.block.size = size, .details = details};
        memcpy(copy->text, name, length + 1);
    }
    hd_unindex_name(world, details);
    if (details->name) hd_retire(world, &details->name->block);
    details->name = copy;
    hd_index_name(world, details);
    return HD_OK;
}

const char *hd_name(hd_object object) {
    const hd_slot *slot = hd_readable_slot(object);
    return slot && slot->details && slot->details->name ? slot->details->name->text : NULL;
}

static hd_details *details_if_any(hd_object object) {
    const hd_slot *slot = hd_readable_slot(object);
    return slot ? slot->details : NULL;
}

static hd_object object_of(const hd_details *details) { return details ? details->object : HD_NIL; }

hd_object hd_parent_slowly_(hd_object object) {
    const hd_details *details = details_if_any(object);
    return details ? details->parent : HD_NIL;
}

hd_object hd_first_child(hd_object object) {
    const hd_details *details = details_if_any(object);
    return object_of(details ? details->children.first : NULL);
}

hd_object hd_next_sibling(hd_object child) {
    const hd_details *details = details_if_any(child);
    return object_of(details && details->parent.slot_ ? details->next : NULL);
}

static hd_object follow(hd_world *world, hd_siblings *siblings, const char *path) {
    if (hd_refuses(world, "find an object by name")) return HD_NIL;
    for (hd_details *found; path && (found = hd_first_sibling_on(world, siblings, path));) {
        path += strlen(found->name->text);
        if (!*path++) return found->object;
        siblings = &found->children;
    }
    return HD_NIL;
}

/* To the game a search changes nothing, though it may make an index. */
hd_object hd_find(const hd_world *world, const char *path) {
    hd_world *searched = (hd_world *)world;
    return world ? follow(searched, &searched->slots.roots, path) : HD_NIL;
}

hd_object hd_find_child(hd_object object, const char *path) {
    hd_details *details = details_if_any(object);
    return details ? follow(hd_world_of(object), &details->children, path) : HD_NIL;
}
