/* Checking the descriptions of properties, and copying them into a class. A class owns all that its
 * descriptor points to, so a module's library can be unloaded. */
#include "types/layout.h"

#include "base/memory.h"
#include "types/class.h"
#include "types/selector.h"
#include "types/value.h"

#include <stdio.h>

enum { DEEPEST_STRUCT = 16, LARGEST_VALUE = 1 << 28 };

bool hd_property_is_called(const hd_property_desc *property, const char *name) {
    const size_t length = strlen(name);
    for (const char *word = property->former_names; length && word && *word;) {
        const size_t word_length = strcspn(word, " ");
        if (word_length == length && !strncmp(word, name, length)) return true;
        word += word_length + (word[word_length] == ' ');
    }
    return !strcmp(property->name, name);
}

const hd_enumerator *hd_find_enumerator(const hd_layout *layout, const char *name, int64_t number) {
    for (const hd_enumerator *each = layout->enumerators;
         each < layout->enumerators + layout->count; each++)
        if (name ? !strcmp(each->name, name) : each->value == number) return each;
    return NULL;
}

/* A field does not know its type's name or alignment; its tag or its layout does. */
static hd_type complete_type(const hd_property_desc *property) {
    const hd_type *type = &property->type;
    if (property->layout) return property->layout->type;
    if (type->tag == HD_TYPE_BOOL && type->size == sizeof(bool))
        return (hd_type){"bool", sizeof(bool), _Alignof(bool), HD_TYPE_BOOL};
    if (type->tag == HD_TYPE_STRING && type->size == sizeof(char *)) return HD_TYPE(const char *);
    const hd_type *known = hd_known_type_like(type);
    return known ? *known : (hd_type){0};
}

static const char *fault_in_type(const hd_property_desc *property) {
    const hd_layout *layout = property->layout;
    const hd_type type = complete_type(property);
    if (!type.size || type.tag == HD_TYPE_POINTER)
        return "has a type that Herald does not know; an array needs HD_ARRAY, a struct needs "
               "HD_OF, and a pointer cannot be a property";
    if (!hd_type_is_sound(&type) || type.size != property->type.size ||
        type.tag != property->type.tag)
        return "is not of the type that its HD_OF names";
    if (type.align > 16) return "is aligned to more than 16 bytes";
    if (hd_item_count(property) > LARGEST_VALUE / type.size) return "is larger than 256 MB";
    if (!layout) return NULL;
    const bool is_whole = type.tag == HD_TYPE_INT || type.tag == HD_TYPE_UINT;
    if (!layout->count ||
        !(is_whole ? layout->enumerators && !layout->fields
                   : type.tag == HD_TYPE_STRUCT && layout->fields && !layout->enumerators))
        return "has a layout that is neither an enum's nor a struct's";
    for (size_t at = 0; is_whole && at < layout->count; at++)
        if (!layout->enumerators[at].name) return "has an enumerator with no name";
    return NULL;
}

static const char *fault_in_access(const hd_property_desc *property, size_t room, int depth) {
    const bool is_computed = property->flags & HD_PROPERTY_COMPUTED;
    if (depth && (is_computed || property->get || property->set))
        return "is inside a struct, so it cannot have a getter or a setter";
    if (is_computed != (property->get != NULL))
        return is_computed ? "is computed, but HD_GETTERS does not list it"
                           : "has a getter, so it must be HD_COMPUTED";
    if (is_computed && !property->set && !(property->flags & HD_PROPERTY_READ_ONLY))
        return "is computed and has no setter, so it must be HD_READ_ONLY";
    if (is_computed) return NULL;
    if (property->offset > room || hd_property_size(property) > room - property->offset)
        return "does not lie inside its struct";
    return property->offset & (complete_type(property).align - 1U) ? "is not aligned" : NULL;
}

static bool is_counted_well(const hd_property_desc *property, const hd_property_desc *list,
                            size_t count) {
    for (const hd_property_desc *each = list; each < list + count; each++)
        if (each->name && !strcmp(each->name, property->counted_by))
            return property->length && !property->get && !each->get && !each->length &&
                   each->type.tag == HD_TYPE_INT && each->type.size == sizeof(int);
    return false;
}

static bool is_taken(const hd_property_desc *property, const hd_property_desc *list, size_t count) {
    for (size_t at = 0; at < count; at++)
        if (hd_property_is_called(&list[at], property->name) ||
            hd_property_is_called(property, list[at].name))
            return true;
    return false;
}

static bool find_fault(const hd_property_desc *list, size_t count, size_t room, int depth,
                       hd_strbuf *text) {
    for (size_t at = 0; at < count; at++) {
        const hd_property_desc *each = &list[at];
        const char *name = each->name ? each->name : "";
        const char *fault = !*name || strpbrk(name, ". ") ? "needs a name with no dot or space"
                                                          : fault_in_type(each);
        if (!fault) fault = fault_in_access(each, room, depth);
        if (!fault && is_taken(each, list, at)) fault = "is listed twice";
        if (!fault && each->counted_by && !is_counted_well(each, list, count))
            fault = "must be an array that is counted by an int property beside it";
        if (!fault && depth > DEEPEST_STRUCT) fault = "is nested in more than 16 structs";
        if (fault) hd_strbuf_add(text, "property '%s' %s", name, fault);
        if (fault || (each->layout && each->layout->fields &&
                      find_fault(each->layout->fields, each->layout->count, each->type.size,
                                 depth + 1, text)))
            return true;
    }
    return false;
}

bool hd_find_property_fault(const hd_class_desc *desc, hd_strbuf *fault) {
    if (find_fault(desc->properties, desc->property_count, desc->size, 0, fault)) return true;
    for (size_t at = 0; desc->base && at < desc->property_count; at++) {
        const hd_class_desc *base = &desc->base->desc;
        if (!is_taken(&desc->properties[at], base->properties, base->property_count)) continue;
        hd_strbuf_add(fault, "its base has a property '%s' already", desc->properties[at].name);
        return true;
    }
    for (size_t at = 0; at < desc->event_count; at++) {
        if (desc->events[at] && desc->events[at]->signature.is_event) continue;
        hd_strbuf_add(fault, "it can emit only events, which HD_EVENT declares");
        return true;
    }
    return false;
}

/* Copies go on after a failure, as NULL, so that the caller checks once. */
typedef struct copier {
    hd_class *of_class;
    bool has_failed;
} copier;

static void *keep(copier *into, const void *bytes, size_t size) {
    void *copy = hd_memory_take_listed(into->of_class->world, &into->of_class->copies, size);
    into->has_failed |= !copy;
    return copy && bytes && size ? memcpy(copy, bytes, size) : copy;
}

static const char *keep_text(copier *into, const char *text) {
    return text && *text ? keep(into, text, strlen(text) + 1) : text ? "" : NULL;
}

static bool deepen(copier *into, hd_property_desc *property);

/* Each returns whether the value has strings. */
static bool deepen_layout(copier *into, hd_layout *layout) {
    bool has_strings = false;
    layout->type.name = keep_text(into, layout->type.name);
    if (layout->enumerators) {
        hd_enumerator *names = keep(into, layout->enumerators, layout->count * sizeof *names);
        for (size_t at = 0; names && at < layout->count; at++)
            names[at].name = keep_text(into, names[at].name);
        layout->enumerators = names;
    } else {
        hd_property_desc *fields = keep(into, layout->fields, layout->count * sizeof *fields);
        for (size_t at = 0; fields && at < layout->count; at++)
            has_strings |= deepen(into, &fields[at]);
        layout->fields = fields;
    }
    return has_strings;
}

static bool deepen(copier *into, hd_property_desc *property) {
    property->name = keep_text(into, property->name);
    property->counted_by = keep_text(into, property->counted_by);
    property->former_names = keep_text(into, property->former_names);
    hd_layout *layout = property->layout ? keep(into, property->layout, sizeof *layout) : NULL;
    const bool has_strings = layout && deepen_layout(into, layout);
    property->layout = layout;
    property->type = complete_type(property);
    return has_strings || property->type.tag == HD_TYPE_STRING;
}

static hd_property_info inform(copier *into, hd_property_desc *property) {
    hd_property_info info = {.desc = property, .has_strings = deepen(into, property)};
    info.type = property->type;
    info.is_plain = !info.has_strings && !property->get && !property->set;
    if (!property->length || into->has_failed) return info;
    char name[128];
    (void)snprintf(name, sizeof name, "%.100s[%zu]", property->type.name, property->length);
    info.type = (hd_type){keep_text(into, name), (uint32_t)hd_property_size(property),
                          property->type.align, HD_TYPE_STRUCT};
    return info;
}

static void *join(copier *into, const void *inherited, size_t inherited_size, const void *own,
                  size_t own_size) {
    unsigned char *both =
        inherited_size + own_size ? keep(into, NULL, inherited_size + own_size) : NULL;
    if (both && inherited_size) memcpy(both, inherited, inherited_size);
    if (both && own && own_size) memcpy(both + inherited_size, own, own_size);
    return both;
}

bool hd_class_copy_parts(hd_class *of_class, const hd_class_desc *desc) {
    static const hd_class no_base;
    const hd_class *base = desc->base ? desc->base : &no_base;
    const size_t inherited = base->desc.property_count, own = desc->property_count;
    copier into = {of_class, false};
    void *defaults = keep(&into, desc->defaults, desc->size);
    if (defaults && !desc->defaults) hd_copy_defaults_(desc->base, defaults);
    of_class->desc.defaults = defaults;
    of_class->desc.type_name = keep_text(&into, desc->type_name);
    of_class->desc.required =
        join(&into, NULL, 0, desc->required, desc->required_count * sizeof(hd_class *));
    hd_property_desc *properties =
        join(&into, base->desc.properties, inherited * sizeof *properties, desc->properties,
             own * sizeof *properties);
    hd_property_info *infos =
        join(&into, base->properties, inherited * sizeof *infos, NULL, own * sizeof *infos);
    of_class->desc.events =
        join(&into, base->desc.events, base->desc.event_count * sizeof(hd_selector *), desc->events,
             desc->event_count * sizeof(hd_selector *));
    of_class->desc.event_count = base->desc.event_count + desc->event_count;
    of_class->desc.properties = properties;
    of_class->desc.property_count = inherited + own;
    of_class->properties = infos;
    of_class->inherited_property_count = inherited;
    of_class->has_strings = base->has_strings;
    for (size_t at = inherited; !into.has_failed && at < inherited + own; at++) {
        infos[at] = inform(&into, &properties[at]);
        of_class->has_strings |= infos[at].has_strings && !properties[at].get;
    }
    of_class->needs_cleanup |= of_class->has_strings;
    return !into.has_failed &&
           hd_own_strings(of_class, (void *)of_class->desc.defaults, &of_class->default_strings);
}

void hd_class_free_parts(hd_class *of_class) {
    hd_strings_retire(of_class->world, &of_class->default_strings);
    hd_free_blocks(of_class->world, &of_class->copies);
}
