/* Finding, reading and writing properties. A typed write of a plain field on an object with no
 * links is a copy and one test; all others go through load and store, and are then announced. */
#include "links/property.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "links/link.h"
#include "links/propagation.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/storage.h"
#include "types/class.h"
#include "types/value.h"

void hd_strbuf_add_property(hd_strbuf *text, hd_object object, const void *component,
                            const hd_property_info *info) {
    hd_strbuf_add_name(text, object);
    hd_component each;
    for (size_t at = 0; hd_component_at(object, at, &each); at++)
        if (each.data == component)
            hd_strbuf_add(text, ".%s", each.name ? each.name : each.of_class->desc.name);
    hd_strbuf_add(text, ".%s", info->desc->name);
}

HD_COLD hd_status hd_fail_property(hd_object object, const void *component,
                                   const hd_property_info *info, hd_status code,
                                   const char *reason) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_property(&sentence, object, component, info);
    hd_strbuf_add(&sentence, ": %s", reason);
    return hd_fail_with(hd_world_of(object), code, &sentence);
}

HD_COLD hd_status hd_fail_misfit(hd_object object, const void *component,
                                 const hd_property_info *info, const hd_type *from,
                                 const void *value, const hd_type *to) {
    hd_strbuf reason = HD_SENTENCE();
    hd_strbuf_add_misfit(&reason, from, value, to);
    return hd_fail_property(object, component, info, HD_ERROR_TYPE, reason.buffer);
}

static bool refuses(hd_object object) {
    return hd_refuses(hd_world_of(object),
                      "use a property: it can write a field, and call hd_changed");
}

void *hd_which_(hd_object object, struct hd_class_source *source, const void *which) {
    if (!hd_alive(object)) return NULL;
    if (refuses(object)) return NULL;
    const hd_class *of_class = hd_class_from_source_(hd_world_of(object), source);
    if (!of_class) return NULL;
    if (which == source) which = hd_get_quickly_(object, source);
    const int32_t index = hd_index_of(object.slot_, which);
    if (index >= 0 && hd_class_is_a(hd_class_at(object.slot_, (size_t)index), of_class))
        return (void *)which;
    hd_fail_at(object, HD_ERROR_NOT_ATTACHED, "does not have %s %s", which ? "that" : "a",
               of_class->desc.name);
    return NULL;
}

/* A reference that failed holds its status, so that using it does not report again. */
static hd_property missing(hd_object object, hd_status status) {
    return (hd_property){object, NULL, status};
}

hd_property hd_property_at_(hd_object object, struct hd_class_source *source, const void *which,
                            size_t index) {
    if (!hd_alive(object)) return missing(object, HD_ERROR_DEAD);
    if (refuses(object)) return missing(object, HD_ERROR_PARALLEL);
    hd_world *world = hd_world_of(object);
    hd_enter(world);
    void *component = hd_which_(object, source, which);
    const hd_class *of_class = component ? hd_class_from_source_(world, source) : NULL;
    if (!hd_leave(world)) return missing(HD_NIL, HD_ERROR_DEAD);
    if (!of_class) return missing(object, HD_ERROR_NOT_ATTACHED);
    return (hd_property){object, component, of_class->inherited_property_count + index};
}

static bool is_qualified_by(const hd_component *component, const char *word, size_t length) {
    const char *name = component->name;
    for (const hd_class *next = component->of_class;; next = next->desc.base) {
        if (name && strlen(name) == length && !strncmp(name, word, length)) return true;
        if (!next) return false;
        name = next->desc.name;
    }
}

hd_property hd_property_named(hd_object object, const char *name) {
    if (!hd_alive(object)) return missing(object, HD_ERROR_DEAD);
    if (refuses(object)) return missing(object, HD_ERROR_PARALLEL);
    if (!name) name = "";
    const char *dot = strrchr(name, '.');
    hd_nearest nearest = {.wanted = dot ? dot + 1 : name};
    hd_component each;
    for (size_t at = 0; hd_component_at(object, at, &each); at++) {
        if (dot && !is_qualified_by(&each, name, (size_t)(dot - name))) continue;
        const hd_class_desc *desc = &each.of_class->desc;
        for (size_t index = 0; index < desc->property_count; index++)
            if (hd_property_is_called(&desc->properties[index], nearest.wanted))
                return (hd_property){object, each.data, index};
        for (size_t index = 0; index < desc->property_count; index++)
            hd_nearest_offer(&nearest, desc->properties[index].name);
    }
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_object(&sentence, object);
    hd_strbuf_add(&sentence, " has no property '%.200s'", name);
    hd_strbuf_add_nearest(&sentence, &nearest);
    hd_world *world = hd_world_of(object);
    hd_enter(world);
    hd_fail_with(world, HD_ERROR_UNKNOWN_NAME, &sentence);
    return missing(hd_leave(world) ? object : HD_NIL, HD_ERROR_UNKNOWN_NAME);
}

hd_status hd_property_resolve(hd_property property, const hd_property_info **info) {
    *info = NULL;
    if (!property.component)
        return property.index == HD_ERROR_DEAD ? HD_OK : (hd_status)property.index;
    if (!hd_alive(property.object)) return HD_OK;
    if (refuses(property.object)) return HD_ERROR_PARALLEL;
    const int32_t index = hd_index_of(property.object.slot_, property.component);
    const hd_class *of_class = index < 0 ? NULL : hd_class_at(property.object.slot_, (size_t)index);
    if (!of_class || property.index >= of_class->desc.property_count)
        return hd_fail_not_attached(property.object, "use a property of");
    *info = &of_class->properties[property.index];
    return HD_OK;
}

static hd_status fail_too_deep(hd_object object, void *component, const hd_property_info *info) {
    return hd_fail_property(object, component, info, HD_ERROR_TOO_DEEP,
                            "getters, setters and sends nest too deep");
}

/* Whether the property is of a class that a reload could not set the component up as, so that its
 * getter and its setter would meet a struct that no hook has made. */
HD_COLD static bool is_unbuilt(hd_object object, const void *component,
                               const hd_property_info *info) {
    const int32_t index = hd_index_of(object.slot_, component);
    if (index < 0) return false;
    const hd_class *built = hd_class_set_up_in(hd_cell_at(object.slot_, (size_t)index));
    for (size_t at = 0; built && at < built->desc.property_count; at++)
        if (!strcmp(built->desc.properties[at].name, info->desc->name)) return false;
    return built != hd_class_at(object.slot_, (size_t)index);
}

hd_status hd_property_load(hd_object object, void *component, const hd_property_info *info,
                           void *value) {
    hd_world *world = hd_world_of(object);
    if (!info->desc->get) {
        hd_copy_small(value, (unsigned char *)component + info->desc->offset, info->type.size);
        return HD_OK;
    }
    if (world->classes.has_failed_rebuilds && is_unbuilt(object, component, info)) {
        const hd_cell cell = hd_cell_at(object.slot_, (size_t)hd_index_of(object.slot_, component));
        const void *spared = hd_spared_value(info->desc, cell.page->cleanups[cell.index].strings);
        if (spared)
            memcpy(value, spared, info->type.size);
        else
            memset(value, 0, info->type.size);
        return HD_OK;
    }
    if (!hd_nest(world)) return fail_too_deep(object, component, info);
    const uint64_t exceptions = world->errors.exceptions;
    info->desc->get(component, object, value);
    hd_unnest(world);
    return world->errors.exceptions == exceptions ? HD_OK : HD_ERROR_EXCEPTION;
}

static hd_status call_setter(hd_world *world, hd_object object, void *component,
                             const hd_property_info *info, const void *value) {
    if (world->classes.has_failed_rebuilds && is_unbuilt(object, component, info))
        return hd_fail_property(object, component, info, HD_ERROR_SET_UP,
                                "it cannot be set until a reload has rebuilt its component");
    if (!hd_nest(world)) return fail_too_deep(object, component, info);
    const uint64_t errors_before = world->errors.count;
    const hd_status status = info->desc->set(component, object, value);
    hd_unnest(world);
    if (status && world->errors.count == errors_before)
        hd_fail_property(object, component, info, status, "its setter refused the value");
    return status;
}

/* The setter gets a copy that the component owns, so that nothing can fail once it has run. */
static hd_status set_with_strings(hd_world *world, hd_object object, void *component,
                                  const hd_property_info *info, const void *value) {
    const int32_t index = hd_index_of(object.slot_, component);
    const hd_cell cell = hd_cell_at(object.slot_, (size_t)index);
    hd_string **owned = &cell.page->cleanups[cell.index].strings;
    void *field = (unsigned char *)component + info->desc->offset;
    if (!info->desc->set) {
        if (hd_assign(world, info->desc, field, value, owned)) return HD_OK;
        return hd_fail_property(object, component, info, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    hd_buffer copy;
    hd_string *fresh = NULL;
    const hd_status status =
        hd_buffer_open(world, &copy, info->type.size, info->type.align) &&
                hd_assign(world, info->desc, copy.data, value, &fresh)
            ? call_setter(world, object, component, info, copy.data)
            : hd_fail_property(object, component, info, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    hd_strings_settle(world, field, info->type.size, fresh, owned);
    hd_buffer_close(world, &copy);
    return status;
}

hd_status hd_property_store(hd_object object, void *component, const hd_property_info *info,
                            const void *value) {
    hd_world *world = hd_world_of(object);
    if (info->has_strings && !info->desc->get)
        return set_with_strings(world, object, component, info, value);
    if (info->desc->set) return call_setter(world, object, component, info, value);
    memmove((unsigned char *)component + info->desc->offset, value, info->type.size);
    return HD_OK;
}

HD_NOINLINE static hd_status write_property(hd_object object, void *component,
                                            const hd_property_info *info, const void *value) {
    hd_world *world = hd_world_of(object);
    hd_changes_begin(world);
    const hd_status status = hd_property_store(object, component, info, value);
    if (!status) hd_announce_property(world, object, component, info);
    hd_changes_end(world);
    return status;
}

static inline hd_status write_at(hd_object object, void *component, const hd_class *of_class,
                                 size_t index, const void *value) {
    index += of_class->inherited_property_count;
    if (HD_UNLIKELY_(index >= of_class->desc.property_count))
        return hd_fail_not_attached(object, "use a property of");
    const hd_property_info *info = &of_class->properties[index];
    if (!info->is_plain) return write_property(object, component, info, value);
    void *field = (unsigned char *)component + info->desc->offset;
    hd_copy_small(field, value, info->type.size);
    if (object.slot_->has_links) hd_field_written(object, field, info->type.size);
    return HD_OK;
}

HD_NOINLINE static hd_status find_and_write(hd_object object, struct hd_class_source *source,
                                            const void *which, size_t index, const void *value) {
    void *component = hd_which_(object, source, which);
    const hd_class *of_class =
        component ? hd_class_from_source_(hd_world_of(object), source) : NULL;
    return of_class ? write_at(object, component, of_class, index, value) : HD_ERROR_NOT_ATTACHED;
}

hd_status hd_write_at_(hd_object object, struct hd_class_source *source, const void *which,
                       size_t index, const void *value) {
    if (!hd_alive(object)) return HD_OK;
    if (refuses(object)) return HD_ERROR_PARALLEL;
    const hd_class *of_class = hd_class_known_(hd_world_of(object), source);
    const uint32_t key = HD_LOAD_(uint32_t, source->key);
    const struct hd_table *table = object.slot_->table;
    const struct hd_get_entry first = table->gets[key & table->get_mask];
    if (HD_UNLIKELY_(!of_class || which != source || first.key != key))
        return find_and_write(object, source, which, index, value);
    return write_at(object, object.slot_->components[first.index], of_class, index, value);
}

/* By name, an enum takes only its own values, or their names. */
static hd_status convert_enum(hd_property property, const hd_property_info *info,
                              const hd_value *value, void *converted) {
    const hd_layout *layout = info->desc->layout;
    const hd_type whole = HD_TYPE(int64_t);
    const char *name = NULL;
    int64_t number = 0;
    if (value->type.tag == HD_TYPE_STRING) memcpy(&name, value->data_.bytes, sizeof name);
    if (!name && !hd_store_value(value, &whole, &number))
        return hd_fail_misfit(property.object, property.component, info, &value->type,
                              hd_value_data(value), &info->type);
    const hd_enumerator *found = hd_find_enumerator(layout, name, number);
    if (found && hd_convert(&whole, &found->value, &info->type, converted)) return HD_OK;
    hd_strbuf reason = HD_SENTENCE();
    hd_strbuf_add(&reason, "it must be one of");
    for (size_t at = 0; at < layout->count; at++)
        hd_strbuf_add(&reason, " '%s'", layout->enumerators[at].name);
    return hd_fail_property(property.object, property.component, info, HD_ERROR_TYPE,
                            reason.buffer);
}

static hd_status convert_for(hd_property property, const hd_property_info *info,
                             const hd_value *value, void *converted) {
    if (info->desc->flags & HD_PROPERTY_READ_ONLY)
        return hd_fail_property(property.object, property.component, info, HD_ERROR_READ_ONLY,
                                "it is read-only");
    if (!converted)
        return hd_fail_property(property.object, property.component, info, HD_ERROR_OUT_OF_MEMORY,
                                "out of memory");
    if (info->type.tag != HD_TYPE_STRUCT && info->desc->layout)
        return convert_enum(property, info, value, converted);
    if (hd_store_value(value, &info->type, converted)) return HD_OK;
    return hd_fail_misfit(property.object, property.component, info, &value->type,
                          hd_value_data(value), &info->type);
}

hd_status hd_write_value(hd_property property, hd_value value) {
    const hd_property_info *info = NULL;
    hd_status status = hd_property_resolve(property, &info);
    if (!info) return status;
    hd_world *world = hd_world_of(property.object);
    hd_buffer converted;
    hd_enter(world);
    status = convert_for(property, info, &value,
                         hd_buffer_open(world, &converted, info->type.size, info->type.align));
    if (!status) status = write_property(property.object, property.component, info, converted.data);
    hd_buffer_close(world, &converted);
    hd_leave(world);
    return status;
}

static hd_status read_property(hd_property property, const hd_property_info *info, void *value) {
    const hd_node *node = hd_node_of(property.object, property.component, info);
    if (node && node->pulled_by) hd_pull(hd_world_of(property.object), node->pulled_by);
    return hd_property_load(property.object, property.component, info, value);
}

void *hd_read_at_(hd_property property, void *view, size_t offset) {
    const hd_property_info *info = NULL;
    hd_property_resolve(property, &info);
    if (!info) return view;
    hd_world *world = hd_world_of(property.object);
    hd_enter(world);
    read_property(property, info, (unsigned char *)view + offset);
    const size_t size = info->type.size;
    if (!hd_leave(world)) memset((unsigned char *)view + offset, 0, size);
    return view;
}

/* A box borrows what is too large for it, which only a field can lend. */
static hd_status hand_over(hd_property property, const hd_property_info *info, const void *value,
                           const hd_type *type, void *destination) {
    const bool is_large = info->type.size > HD_VALUE_CAPACITY;
    if (type->tag == HD_TYPE_VALUE && !(is_large && info->desc->get)) {
        const void *field = (unsigned char *)property.component + info->desc->offset;
        *(hd_value *)destination = hd_box(info->type, is_large ? field : value);
        return HD_OK;
    }
    if (hd_convert(&info->type, value, type, destination)) return HD_OK;
    return hd_fail_misfit(property.object, property.component, info, &info->type, value, type);
}

hd_status hd_read_as(hd_property property, hd_type type, void *destination) {
    if (!destination) return hd_fail(NULL, HD_ERROR_INVALID, "cannot read a property into NULL");
    const hd_property_info *info = NULL;
    hd_status status = hd_property_resolve(property, &info);
    if (info) {
        hd_world *world = hd_world_of(property.object);
        hd_buffer value;
        hd_enter(world);
        status = hd_buffer_open(world, &value, info->type.size, info->type.align)
                     ? read_property(property, info, value.data)
                     : hd_fail_property(property.object, property.component, info,
                                        HD_ERROR_OUT_OF_MEMORY, "out of memory");
        if (!status) status = hand_over(property, info, value.data, &type, destination);
        hd_buffer_close(world, &value);
        if (!hd_leave(world)) status = HD_ERROR_DEAD;
    }
    if (!info || status) memset(destination, 0, type.size);
    return status;
}
