/* Checking the descriptions of properties, and copying them into a class. A class owns all that its
 * descriptor points to, so a module's library can be unloaded. */
#include "types/layout.h"

#include "base/memory.h"
#include "types/class.h"
#include "types/path.h"
#include "types/selector.h"
#include "types/value.h"

#include <stdio.h>

enum { DEEPEST_STRUCT = 16, LARGEST_VALUE = 1 << 28 };

bool hd_property_is_called_as(const hd_property_desc *property, const char *name, size_t length) {
    for (const char *word = property->former_names; length && word && *word;) {
        const size_t word_length = strcspn(word, " ");
        if (word_length == length && !strncmp(word, name, length)) return true;
        word += word_length + (word[word_length] == ' ');
    }
    return !strncmp(property->name, name, length) && !property->name[length];
}

const hd_property_desc *hd_successor_of(const hd_property_desc *old, const hd_property_desc *list,
                                        size_t count) {
    for (size_t at = 0; at < count; at++)
        if (hd_property_is_called(&list[at], old->name)) return &list[at];
    for (size_t at = 0; at < count; at++)
        if (hd_property_is_called(old, list[at].name)) return &list[at];
    return NULL;
}

const hd_enumerator *hd_find_enumerator(const hd_layout *layout, const char *name, int64_t number) {
    for (const hd_enumerator *each = layout->enumerators;
         each < layout->enumerators + layout->count; each++)
        if (name ? !strcmp(each->name, name) : each->value == number) return each;
    return NULL;
}

bool hd_same_fields(const hd_property_desc *a, const hd_property_desc *b, size_t count) {
    for (size_t at = 0; at < count; at++)
        if (strcmp(a[at].name, b[at].name) != 0 || a[at].offset != b[at].offset ||
            !a[at].get != !b[at].get || !hd_same_shape(&a[at], &b[at]))
            return false;
    return true;
}

bool hd_same_shape(const hd_property_desc *a, const hd_property_desc *b) {
    if (a->type.tag != b->type.tag || a->type.size != b->type.size || a->length != b->length ||
        hd_is_list(a) != hd_is_list(b) || !a->layout != !b->layout)
        return false;
    if (!a->layout) return true;
    if (a->layout->fields)
        return a->layout->count == b->layout->count &&
               hd_same_fields(a->layout->fields, b->layout->fields, a->layout->count);
    for (size_t at = 0; at < a->layout->count; at++)
        if (at == b->layout->count ||
            a->layout->enumerators[at].value != b->layout->enumerators[at].value ||
            strcmp(a->layout->enumerators[at].name, b->layout->enumerators[at].name) != 0)
            return false;
    return true;
}

bool hd_has_lists(const hd_property_desc *property) {
    const hd_layout *layout = hd_struct_of(property);
    for (size_t at = 0; layout && at < layout->count; at++)
        if (hd_has_lists(&layout->fields[at])) return true;
    return hd_is_list(property);
}

bool hd_has_strings(const hd_property_desc *property) {
    const hd_layout *layout = hd_struct_of(property);
    for (size_t at = 0; layout && at < layout->count; at++)
        if (hd_has_strings(&layout->fields[at])) return true;
    return hd_is_list(property) || property->type.tag == HD_TYPE_STRING;
}

hd_type hd_whole_type(const hd_property_desc *property, char name[HD_TYPE_NAME_SIZE]) {
    if (!property->length && !hd_is_list(property)) return property->type;
    (void)snprintf(name, HD_TYPE_NAME_SIZE, "%.100s[%.0zu]", property->type.name, property->length);
    return (hd_type){name, (uint32_t)hd_property_size(property),
                     hd_is_list(property) ? _Alignof(hd_items) : property->type.align,
                     HD_TYPE_STRUCT};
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
        return "has a type that Herald does not know; an array needs HD_ARRAY, a list HD_GROWABLE, "
               "a struct needs "
               "HD_OF, and a pointer cannot be a property";
    if (!hd_type_is_sound(&type) || type.size != property->type.size ||
        type.tag != property->type.tag)
        return "is not of the type that its HD_OF names";
    if (type.align > 16) return "is aligned to more than 16 bytes";
    if (hd_item_count(property) > LARGEST_VALUE / type.size) return "is larger than 256 MB";
    if (hd_is_list(property) && property->length) return "cannot be both an array and a list";
    if ((property->flags & HD_PROPERTY_TEXT) && (!property->length || type.size != 1 || layout))
        return "is text, so it must be an array of char";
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
    const size_t align = hd_is_list(property) ? _Alignof(hd_items) : complete_type(property).align;
    return property->offset & (align - 1) ? "is not aligned" : NULL;
}

static bool is_counted_well(const hd_property_desc *property, const hd_property_desc *list,
                            size_t count) {
    for (const hd_property_desc *each = list; each < list + count; each++)
        if (each->name && !strcmp(each->name, property->counted_by))
            return property->length && !property->get && !each->get && !each->length &&
                   !hd_is_list(each) && each->type.tag == HD_TYPE_INT &&
                   each->type.size == sizeof(int);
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

bool hd_find_layout_fault(const hd_layout *layout, hd_strbuf *fault) {
    const hd_property_desc alone = {.name = "value", .type = layout->type, .layout = layout};
    return find_fault(&alone, 1, layout->type.size, 0, fault);
}

/* Copies go on after a failure, as NULL, so that the caller checks once. */
typedef struct copier {
    hd_world *world;
    hd_block **copies;
    bool has_failed;
} copier;

static void *keep(copier *into, const void *bytes, size_t size) {
    void *copy = hd_outside_take_listed(into->world, into->copies, size);
    into->has_failed |= !copy;
    return copy && bytes && size ? memcpy(copy, bytes, size) : copy;
}

static const char *keep_text(copier *into, const char *text) {
    return text && *text ? keep(into, text, strlen(text) + 1) : text ? "" : NULL;
}

static void deepen(copier *into, hd_property_desc *property);

static const hd_layout *keep_layout(copier *into, const hd_layout *theirs) {
    hd_layout *layout = keep(into, theirs, sizeof *layout);
    if (!layout) return NULL;
    layout->type.name = keep_text(into, layout->type.name);
    if (layout->enumerators) {
        hd_enumerator *names = keep(into, layout->enumerators, layout->count * sizeof *names);
        for (size_t at = 0; names && at < layout->count; at++)
            names[at].name = keep_text(into, names[at].name);
        layout->enumerators = names;
    } else {
        hd_property_desc *fields = keep(into, layout->fields, layout->count * sizeof *fields);
        for (size_t at = 0; fields && at < layout->count; at++) deepen(into, &fields[at]);
        layout->fields = fields;
    }
    return layout;
}

const hd_layout *hd_copy_layout(hd_world *world, const hd_layout *layout, hd_block **copies) {
    copier into = {world, copies, false};
    const hd_layout *copy = keep_layout(&into, layout);
    return into.has_failed ? NULL : copy;
}

static void deepen(copier *into, hd_property_desc *property) {
    property->name = keep_text(into, property->name);
    property->counted_by = keep_text(into, property->counted_by);
    property->former_names = keep_text(into, property->former_names);
    if (property->counted_by) property->flags &= ~(unsigned)(HD_PROPERTY_TEXT | HD_PROPERTY_BYTES);
    if (property->layout) property->layout = keep_layout(into, property->layout);
    property->type = complete_type(property);
}

static hd_property_info inform(copier *into, hd_property_desc *property, size_t index) {
    deepen(into, property);
    hd_property_info info = {.desc = property, .is_field = !property->get, .index = index};
    if (into->has_failed) return info;
    char name[HD_TYPE_NAME_SIZE];
    info.type = hd_whole_type(property, name);
    if (info.type.name == name) info.type.name = keep_text(into, name);
    info.has_strings = hd_has_strings(property);
    info.is_plain = !info.has_strings && !property->get && !property->set;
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

/* They are copied as a component's are, but must not rewind. */
static bool own_default_strings(hd_class *of_class) {
    hd_memory_state *memory = &of_class->world->memory;
    struct hd_arena *arena = memory->arena;
    memory->arena = NULL;
    const bool are_copied =
        hd_own_strings(of_class, (void *)of_class->desc.defaults, &of_class->default_strings);
    memory->arena = arena;
    return are_copied;
}

bool hd_class_copy_parts(hd_class *of_class, const hd_class_desc *desc) {
    static const hd_class no_base;
    const hd_class *base = desc->base ? desc->base : &no_base;
    const size_t inherited = base->desc.property_count, own = desc->property_count;
    copier into = {of_class->world, &of_class->copies, false};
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
    of_class->desc.protocols =
        join(&into, base->desc.protocols, base->desc.protocol_count * sizeof(hd_protocol *),
             desc->protocols, desc->protocol_count * sizeof(hd_protocol *));
    of_class->desc.protocol_count = base->desc.protocol_count + desc->protocol_count;
    of_class->desc.required_protocols = join(&into, NULL, 0, desc->required_protocols,
                                             desc->required_protocol_count * sizeof(hd_protocol *));
    of_class->desc.properties = properties;
    of_class->desc.property_count = inherited + own;
    of_class->properties = infos;
    of_class->inherited_property_count = inherited;
    of_class->has_strings = base->has_strings;
    of_class->has_lists = base->has_lists;
    for (size_t at = inherited; !into.has_failed && at < inherited + own; at++) {
        infos[at] = inform(&into, &properties[at], at);
        of_class->has_lists |= !into.has_failed && hd_has_lists(&properties[at]);
        of_class->has_strings |= infos[at].has_strings && !properties[at].get;
    }
    of_class->needs_cleanup |= of_class->has_strings;
    return !into.has_failed && own_default_strings(of_class);
}

void hd_class_free_parts(hd_class *of_class) {
    hd_strings_retire(of_class->world, &of_class->default_strings);
    hd_paths_free(of_class);
    hd_free_blocks(of_class->world, &of_class->copies);
}
