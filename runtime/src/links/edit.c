/* A field is edited where it is. A property with a getter or a setter is copied, and the edited
 * copy is stored whole. */
#include "links/edit.h"

#include "base/nesting.h"
#include "links/items.h"
#include "links/property.h"
#include "store/composition.h"
#include "store/describe.h"
#include "types/hoard.h"
#include "types/value.h"

const hd_property_info *hd_list_around(const hd_property_info *info, size_t *position) {
    const hd_property_info *list = NULL;
    for (; info->whole; info = info->whole)
        if (hd_is_list_item(info))
            list = info->whole, *position = ((const hd_path *)info)->key.step;
    return list;
}

/* Returns false if there is no memory. `owned` may be NULL if the property has no strings. */
static bool apply(hd_world *world, const hd_edit *edit, void *root_value, hd_string **owned) {
    const hd_property_desc *desc = edit->info->desc;
    const hd_property_info *outer = hd_list_around(edit->info, &(size_t){0});
    if (!outer && edit->sort == HD_EDIT_WRITE)
        return hd_assign(world, desc, hd_locate(edit->info, root_value), edit->value,
                         edit->info->has_strings ? owned : &(hd_string *){NULL});
    if (!outer) outer = edit->info;
    hd_items *list = hd_locate(outer, root_value);
    hd_hoard *hoard = hd_hoard_of(world, outer->desc, list, owned);
    if (!hoard) return false;
    /* First, so that what this edit drops can be given to the next, as in a swap. */
    hd_hoard_tidy(world, hoard, outer->desc, list);
    void *place = hd_locate(edit->info, root_value);
    switch (edit->sort) {
    case HD_EDIT_WRITE: return hd_hoard_assign(world, hoard, desc, place, edit->value);
    case HD_EDIT_INSERT:
        return hd_hoard_insert(world, hoard, desc, place, edit->position, edit->value);
    default: return hd_hoard_remove(world, hoard, desc, place, edit->position, edit->count);
    }
}

static hd_status fail_memory(hd_object object, const void *component,
                             const hd_property_info *info) {
    return hd_fail_property(object, component, info, HD_ERROR_OUT_OF_MEMORY, "out of memory");
}

static hd_status check_and_apply(hd_object object, void *component, hd_edit *edit, void *root_value,
                                 hd_string **owned) {
    const hd_items *list = hd_locate(edit->info, root_value);
    if (!list) return hd_fail_range(object, component, edit->info, root_value);
    if (edit->sort == HD_EDIT_INSERT && edit->position == HD_AT_END) edit->position = list->count;
    if (edit->sort != HD_EDIT_WRITE &&
        (edit->position > list->count || edit->count > list->count - edit->position)) {
        hd_strbuf reason = HD_SENTENCE();
        if (edit->sort == HD_EDIT_INSERT)
            hd_strbuf_add(&reason, "cannot insert");
        else
            hd_strbuf_add(&reason, "cannot remove %zu", edit->count);
        hd_strbuf_add(&reason, " at %zu, for it has %zu items", edit->position, list->count);
        return hd_fail_property(object, component, edit->info, HD_ERROR_RANGE, reason.buffer);
    }
    return apply(hd_world_of(object), edit, root_value, owned)
               ? HD_OK
               : fail_memory(object, component, edit->info);
}

static hd_status edit_copy(hd_object object, void *component, hd_edit *edit,
                           const hd_property_info *root, void *copy) {
    hd_world *world = hd_world_of(object);
    hd_string *owned = NULL;
    hd_status status = hd_property_load(object, component, root, copy);
    /* The getter may have taken the component away. */
    if (status || !hd_alive(object) || hd_index_of(object.slot_, component) < 0) return status;
    status = hd_assign(world, root->desc, copy, copy, &owned)
                 ? check_and_apply(object, component, edit, copy, &owned)
                 : fail_memory(object, component, root);
    if (!status) status = hd_property_store(object, component, root, copy);
    hd_strings_retire(world, &owned);
    return status;
}

hd_status hd_edit_part(hd_object object, void *component, hd_edit *edit) {
    const hd_property_info *root = hd_root_of(edit->info);
    if (!root->desc->set)
        return check_and_apply(object, component, edit,
                               (unsigned char *)component + root->desc->offset,
                               root->has_strings ? hd_owned_by(object, component) : NULL);
    hd_world *world = hd_world_of(object);
    hd_buffer copy;
    const hd_status status = hd_buffer_open(world, &copy, root->type.size, root->type.align)
                                 ? edit_copy(object, component, edit, root, copy.data)
                                 : fail_memory(object, component, root);
    hd_buffer_close(world, &copy);
    return status;
}

/* Converts the value as for a write by name, or with `is_typed` takes its bytes as they are. */
static hd_status convert(hd_property property, const hd_property_info *info, const hd_value *value,
                         bool is_typed, void *converted) {
    if (!is_typed || !converted || (info->desc->flags & HD_PROPERTY_READ_ONLY))
        return hd_convert_for(property, info, value, converted);
    memcpy(converted, hd_value_data(value), info->type.size);
    return HD_OK;
}

/* `of_value` describes the value, which is NULL for a removal. */
static hd_status edit_and_announce(hd_property property, hd_edit edit,
                                   const hd_property_info *of_value, const hd_value *value,
                                   bool is_typed) {
    hd_world *world = hd_world_of(property.object);
    hd_buffer converted;
    hd_changes_begin(world);
    edit.value = hd_buffer_open(world, &converted, of_value->type.size, of_value->type.align);
    hd_status status = value ? convert(property, of_value, value, is_typed, converted.data) : HD_OK;
    if (!status)
        status = edit.sort == HD_EDIT_WRITE
                     ? hd_property_store(property.object, property.component, edit.info, edit.value)
                     : hd_edit_part(property.object, property.component, &edit);
    if (!status) hd_announce_edit(world, property.object, property.component, &edit);
    hd_buffer_close(world, &converted);
    hd_changes_end(world);
    return status;
}

hd_status hd_set_part_(hd_object object, const void *part, size_t size, int tag,
                       const void *value) {
    if (!hd_alive(object)) return HD_OK;
    if (hd_refuses_property(object)) return HD_ERROR_PARALLEL;
    hd_trail trail;
    hd_component component;
    const hd_property_info *info = hd_part_by_address(
        &trail, object, part, (hd_type){NULL, (uint32_t)size, 0, (uint16_t)tag}, &component);
    if (!info) return HD_ERROR_NOT_ATTACHED;
    const bool is_text = hd_is_text(&info->type);
    const hd_value boxed = hd_box(is_text ? HD_TYPE(const char *) : info->type, value);
    return edit_and_announce((hd_property){object, component.data, 0}, (hd_edit){.info = info},
                             info, &boxed, !is_text);
}

/* Checks that a reference is to a list that can be written. */
static hd_status resolve_list(hd_property list, const hd_property_info **info) {
    const hd_status status = hd_property_resolve(list, info);
    const hd_property_info *found = *info;
    if (!found || (hd_is_list(found->desc) && !(found->desc->flags & HD_PROPERTY_READ_ONLY)))
        return status;
    *info = NULL;
    return hd_is_list(found->desc)
               ? hd_fail_property(list.object, list.component, found, HD_ERROR_READ_ONLY,
                                  "it is read-only")
               : hd_fail_property(list.object, list.component, found, HD_ERROR_TYPE,
                                  "it is not a list with HD_GROWABLE");
}

/* With no `value`, `item` is of the list's type. */
static hd_status insert(hd_property list, size_t position, const hd_value *value,
                        const void *item) {
    const hd_property_info *info = NULL;
    const hd_status status = resolve_list(list, &info);
    if (!info) return status;
    hd_path of_item;
    char type_name[HD_TYPE_NAME_SIZE];
    hd_take_step(&of_item, info, position == HD_AT_END ? 0 : position, type_name);
    const hd_value boxed = value ? *value : hd_box(of_item.info.type, item);
    return edit_and_announce(list, (hd_edit){info, HD_EDIT_INSERT, .position = position},
                             &of_item.info, &boxed, !value);
}

hd_status hd_insert_value(hd_property list, size_t position, hd_value item) {
    return insert(list, position, &item, NULL);
}

hd_status hd_insert_at_(hd_property list, size_t position, const void *item) {
    return insert(list, position, NULL, item);
}

hd_status hd_remove_items(hd_property list, size_t position, size_t count) {
    const hd_property_info *info = NULL;
    const hd_status status = resolve_list(list, &info);
    return info ? edit_and_announce(list, (hd_edit){info, HD_EDIT_REMOVE, NULL, position, count},
                                    info, NULL, false)
                : status;
}
