/* Finding a property or a part of one: by its class, by name, or by address. */
#include "base/error.h"
#include "base/nearest.h"
#include "base/nesting.h"
#include "links/property.h"
#include "store/composition.h"
#include "store/describe.h"
#include "types/path.h"

void *hd_which_(hd_object object, struct hd_class_source *source, const void *which) {
    if (!hd_alive(object)) return NULL;
    if (hd_refuses_property(object)) return NULL;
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
    if (hd_refuses_property(object)) return missing(object, HD_ERROR_PARALLEL);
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

/* A search by name. `fault` and `nearest` are for a report, and are NULL if none is wanted. */
typedef struct search {
    hd_object object;
    const void *only; /* the component to look in, or NULL for all */
    const char *name;
    hd_strbuf *fault;
    hd_nearest *nearest;
    hd_component component;
    hd_trail trail;
} search;

/* Takes the name as a component, a dot, a property from `start` to `end`, and a path. */
static const hd_property_info *try_reading(search *for_name, const char *start, const char *end) {
    hd_component *each = &for_name->component;
    for (size_t at = 0; hd_component_at(for_name->object, at, each); at++) {
        if ((for_name->only && each->data != for_name->only) ||
            (start != for_name->name &&
             !is_qualified_by(each, for_name->name, (size_t)(start - 1 - for_name->name))))
            continue;
        const hd_class *of_class = each->of_class;
        for (size_t index = 0; index < of_class->desc.property_count; index++) {
            const hd_property_info *info = &of_class->properties[index];
            if (for_name->nearest) hd_nearest_offer(for_name->nearest, info->desc->name);
            if (hd_property_is_called_as(info->desc, start, (size_t)(end - start)) &&
                (info = hd_follow_path(&for_name->trail, info, end,
                                       for_name->fault && !for_name->fault->length ? for_name->fault
                                                                                   : NULL)))
                return info;
        }
    }
    return NULL;
}

/* A component's name may have dots, and a property's brackets, so a reading with no path is first.
 */
static const hd_property_info *try_readings(search *for_name) {
    const char *name = for_name->name, *dot = strrchr(name, '.');
    const hd_property_info *found =
        try_reading(for_name, dot ? dot + 1 : name, name + strlen(name));
    for (const char *start = name; !found && start;
         start = (dot = strchr(start, '.')) ? dot + 1 : NULL) {
        const char *end = start + strcspn(start, ".[");
        if (*end) found = try_reading(for_name, start, end);
    }
    return found;
}

static hd_property refuse(hd_object object, hd_status code, const hd_strbuf *sentence) {
    hd_world *world = hd_world_of(object);
    hd_enter(world);
    hd_fail_with(world, code, sentence);
    return missing(hd_leave(world) ? object : HD_NIL, code);
}

static hd_property keep(hd_object object, const hd_component *component,
                        const hd_property_info *info) {
    const hd_property_info *kept = hd_keep_path(component->of_class, info);
    if (kept) return (hd_property){object, component->data, kept->index};
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_property(&sentence, object, component->data, info);
    hd_strbuf_add(&sentence, ": out of memory");
    return refuse(object, HD_ERROR_OUT_OF_MEMORY, &sentence);
}

static void begin_search(search *for_name, hd_object object, const void *only, const char *name) {
    memset(for_name, 0, offsetof(search, trail));
    for_name->object = object;
    for_name->only = only;
    for_name->name = name ? name : "";
}

hd_property hd_find_property(hd_object object, const void *component, const char *name) {
    if (!hd_alive(object)) return missing(object, HD_ERROR_DEAD);
    if (hd_refuses_property(object)) return missing(object, HD_ERROR_PARALLEL);
    search for_name;
    begin_search(&for_name, object, component, name);
    const hd_property_info *found = try_readings(&for_name);
    return found ? keep(object, &for_name.component, found)
                 : missing(object, HD_ERROR_UNKNOWN_NAME);
}

/* The nearest is looked for among properties, for each word of the name that could be one. */
HD_COLD static hd_property report_unknown(hd_object object, const char *name) {
    hd_strbuf fault = HD_SENTENCE(), sentence = HD_SENTENCE();
    search for_name;
    begin_search(&for_name, object, NULL, name);
    for_name.fault = &fault;
    try_readings(&for_name);
    hd_strbuf_add_object(&sentence, object);
    hd_strbuf_add(&sentence, " has no property '%.200s'%s%s", for_name.name,
                  fault.length ? ": " : "", fault.buffer);
    hd_nearest nearest = {0};
    for (const char *start = for_name.name, *dot; start && !fault.length;
         start = (dot = strchr(start, '.')) ? dot + 1 : NULL) {
        hd_strbuf word = HD_SENTENCE();
        hd_strbuf_add(&word, "%.*s", (int)strcspn(start, ".["), start);
        for_name.nearest = &(hd_nearest){.wanted = word.buffer};
        try_reading(&for_name, start, start);
        if (for_name.nearest->best) nearest = *for_name.nearest;
    }
    hd_strbuf_add_nearest(&sentence, &nearest);
    return refuse(object, HD_ERROR_UNKNOWN_NAME, &sentence);
}

hd_property hd_property_named(hd_object object, const char *name) {
    const hd_property found = hd_find_property(object, NULL, name);
    return found.component || found.index != HD_ERROR_UNKNOWN_NAME ? found
                                                                   : report_unknown(object, name);
}

static const hd_property_info *find_address(hd_trail *trail, const hd_component *component,
                                            const void *address, hd_type type, size_t depth) {
    const hd_class *of_class = component->of_class;
    const unsigned char *data = component->data;
    if (depth ? !of_class->has_lists : (uintptr_t)address - (uintptr_t)data >= of_class->desc.size)
        return NULL;
    for (size_t index = 0; index < of_class->desc.property_count; index++) {
        const hd_property_info *info = &of_class->properties[index];
        trail->depth = 0;
        if (info->is_field &&
            (info = hd_find_part(trail, info, data + info->desc->offset, address, type, depth)))
            return info;
    }
    return NULL;
}

/* Shallow places come first, for a search of the lists within a list takes as long as that is. */
const hd_property_info *hd_part_by_address(hd_trail *trail, hd_object object, const void *address,
                                           hd_type type, hd_component *component) {
    static const size_t depths[] = {0, 1, 2, HD_DEEPEST_PATH};
    const hd_property_info *info = NULL;
    for (size_t pass = 0; pass < sizeof depths / sizeof depths[0]; pass++)
        for (size_t at = 0; hd_component_at(object, at, component); at++)
            if ((info = find_address(trail, component, address, type, depths[pass]))) return info;
    hd_fail_at(object, HD_ERROR_NOT_ATTACHED,
               "has no property at the place that was named; it must be a field in HD_PROPERTIES, "
               "a part of one, or an item that a list has now, and its set_up must have returned");
    return NULL;
}

hd_property hd_part_at_(hd_object object, const void *part, size_t size, int tag) {
    if (!hd_alive(object)) return missing(object, HD_ERROR_DEAD);
    if (hd_refuses_property(object)) return missing(object, HD_ERROR_PARALLEL);
    hd_world *world = hd_world_of(object);
    hd_trail trail;
    hd_component component;
    hd_enter(world);
    const hd_property_info *info = hd_part_by_address(
        &trail, object, part, (hd_type){NULL, (uint32_t)size, 0, (uint16_t)tag}, &component);
    const hd_property found =
        info ? keep(object, &component, info) : missing(object, HD_ERROR_NOT_ATTACHED);
    return hd_leave(world) ? found : missing(HD_NIL, HD_ERROR_DEAD);
}

static const hd_property_info *info_of(hd_property property) {
    const hd_class *of_class = hd_class_of_component(property.object, property.component);
    return of_class ? hd_info_at(of_class, property.index) : NULL;
}

const hd_property_desc *hd_property_desc_of(hd_property property) {
    const hd_property_info *info = hd_alive(property.object) ? info_of(property) : NULL;
    return info ? info->desc : NULL;
}

hd_status hd_property_resolve(hd_property property, const hd_property_info **info) {
    *info = NULL;
    if (!property.component)
        return property.index == HD_ERROR_DEAD ? HD_OK : (hd_status)property.index;
    if (!hd_alive(property.object)) return HD_OK;
    if (hd_refuses_property(property.object)) return HD_ERROR_PARALLEL;
    *info = info_of(property);
    return *info ? HD_OK : hd_fail_not_attached(property.object, "use a property of");
}
