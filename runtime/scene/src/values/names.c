/* Finding what a name in a file means. */
#include "values/values.h"

static bool was_called(const hd_property_desc *field, const char *name) {
    for (const char *word = field->former_names; word && *(word += strspn(word, " "));) {
        const size_t length = strcspn(word, " ");
        if (hd_same_word_as(word, length, name)) return true;
        word += length;
    }
    return false;
}

const hd_property_desc *hd_find_field(hd_fields fields, const char *name) {
    for (size_t at = 0; at < fields.count; at++)
        if (fields.items[at].name[0] == name[0] && !strcmp(fields.items[at].name, name))
            return &fields.items[at];
    const hd_property_desc *found = NULL;
    for (size_t at = 0; at < fields.count; at++) {
        if (!hd_same_word(fields.items[at].name, name) && !was_called(&fields.items[at], name))
            continue;
        if (found) return NULL;
        found = &fields.items[at];
    }
    return found;
}

hd_class *hd_find_class(const hd_world *world, const char *name) {
    hd_class *found = hd_class_named(world, name);
    if (found) return found;
    for (hd_class *each = NULL; (each = hd_next_class(world, each));) {
        if (!hd_same_word(hd_class_name(each), name)) continue;
        if (found) return NULL;
        found = each;
    }
    return found;
}

json_t *hd_find_key(const json_t *object, const char *key) {
    json_t *found = json_object_get(object, key), *value = NULL;
    if (found) return found;
    const char *each = NULL;
    json_object_foreach((json_t *)object, each, value) {
        if (!hd_same_word(each, key)) continue;
        if (found) return NULL;
        found = value;
    }
    return found;
}

const char *hd_nearest_field(hd_fields fields, const char *name, const char *best) {
    for (size_t at = 0; at < fields.count; at++)
        best = hd_nearer_name(name, best, fields.items[at].name);
    return best;
}

const char *hd_nearest_class(const hd_world *world, const char *name) {
    const char *best = NULL;
    for (const hd_class *each = NULL; (each = hd_next_class(world, each));)
        best = hd_nearer_name(name, best, hd_class_name(each));
    return best;
}

const hd_property_desc *hd_count_of(hd_fields fields, const hd_property_desc *array) {
    return array->counted_by ? hd_find_field(fields, array->counted_by) : NULL;
}

bool hd_is_count(hd_fields fields, const hd_property_desc *property) {
    for (size_t at = 0; at < fields.count; at++)
        if (fields.items[at].counted_by && !strcmp(fields.items[at].counted_by, property->name))
            return true;
    return false;
}
