/* The values of properties: comparing them, and copying them with their strings. NaN equals NaN
 * here, or a binding that carried one would never settle. */
#include "base/memory.h"
#include "types/class.h"
#include "types/hoard.h"
#include "types/layout.h"

#include <math.h>
#include <utlist.h>

#define REALS_EQUAL(type, a, b)                  \
    (*(const type *)(a) == *(const type *)(b) || \
     (isnan(*(const type *)(a)) && isnan(*(const type *)(b))))

static bool strings_equal(const char *a, const char *b) { return a && b ? !strcmp(a, b) : a == b; }

bool hd_items_equal(const hd_property_desc *property, const void *first, const void *second) {
    const unsigned char *a = first, *b = second;
    const size_t size = property->type.size;
    switch (property->type.tag) {
    case HD_TYPE_BOOL:
    case HD_TYPE_INT:
    case HD_TYPE_UINT: return !memcmp(a, b, size);
    case HD_TYPE_STRING: return strings_equal(*(const char *const *)a, *(const char *const *)b);
    case HD_TYPE_OBJECT: return hd_same(*(const hd_object *)a, *(const hd_object *)b);
    case HD_TYPE_STRUCT:
        for (size_t at = 0; at < property->layout->count; at++) {
            const hd_property_desc *field = &property->layout->fields[at];
            if (!hd_values_equal(field, a + field->offset, b + field->offset)) return false;
        }
        return true;
    case HD_TYPE_FLOAT:
        if (size == sizeof(double)) return REALS_EQUAL(double, a, b);
        if (size > sizeof(double)) return REALS_EQUAL(long double, a, b);
        break;
    default: break;
    }
    for (size_t at = 0; at < size; at += sizeof(float))
        if (!REALS_EQUAL(float, a + at, b + at)) return false;
    return true;
}

/* Where a value's items are: in it, unless it is a list. */
static hd_items items_of(const hd_property_desc *property, const void *value) {
    hd_items items = {(void *)value, hd_item_count(property)};
    if (hd_is_list(property)) memcpy(&items, value, sizeof items);
    return items;
}

bool hd_values_equal(const hd_property_desc *property, const void *a, const void *b) {
    if ((property->flags & (HD_PROPERTY_TEXT | HD_PROPERTY_BYTES)) == HD_PROPERTY_TEXT)
        return !strncmp(a, b, property->length);
    const hd_items first = items_of(property, a), second = items_of(property, b);
    if (first.count != second.count) return false;
    for (size_t at = 0; at < first.count; at++)
        if (!hd_items_equal(property, hd_item_in(property, &first, at),
                            hd_item_in(property, &second, at)))
            return false;
    return true;
}

bool hd_visit_items(const hd_property_desc *property, void *value, hd_type_tag tag,
                    hd_item_visitor visit, void *user) {
    if (hd_is_list(property) && !visit(property, value, user)) return false;
    const hd_layout *layout = hd_struct_of(property);
    const hd_items items = items_of(property, value);
    for (size_t at = 0; (layout || property->type.tag == tag) && at < items.count; at++) {
        unsigned char *item = hd_item_in(property, &items, at);
        if (!layout && !visit(NULL, item, user)) return false;
        for (size_t index = 0; layout && index < layout->count; index++)
            if (!hd_visit_items(&layout->fields[index], item + layout->fields[index].offset, tag,
                                visit, user))
                return false;
    }
    return true;
}

static bool copy_string(hd_world *world, const char *text, const char **home, hd_string **fresh) {
    if (!text) return true;
    const size_t length = strlen(text), size = sizeof(hd_string) + length + 1;
    hd_string *string = hd_memory_take(world, size, _Alignof(hd_string));
    if (!string) return false;
    *string = (hd_string){{NULL, size}, *fresh, home, NULL};
    memcpy(string->text, text, length + 1);
    *fresh = string;
    return true;
}

static bool copy_strings(hd_world *world, const hd_property_desc *property, unsigned char *to,
                         const unsigned char *from, hd_string **fresh) {
    if (hd_is_list(property))
        return hd_hoard_copy(world, property, (const hd_items *)(const void *)from, to, fresh);
    const hd_layout *layout = hd_struct_of(property);
    if (!layout && property->type.tag != HD_TYPE_STRING) return true;
    for (size_t at = 0; at < hd_property_size(property); at += property->type.size) {
        if (!layout &&
            !copy_string(world, *(const char *const *)(from + at), (const char **)(to + at), fresh))
            return false;
        for (size_t index = 0; layout && index < layout->count; index++) {
            const size_t offset = at + layout->fields[index].offset;
            if (!copy_strings(world, &layout->fields[index], to + offset, from + offset, fresh))
                return false;
        }
    }
    return true;
}

static void retire(hd_world *world, hd_string *string) {
    if (string->hoard) hd_hoard_retire(world, string->hoard);
    hd_retire(world, &string->block);
}

bool hd_assign(hd_world *world, const hd_property_desc *property, void *to, const void *from,
               hd_string **owned) {
    const size_t size = hd_property_size(property);
    hd_string *fresh = NULL;
    if (!copy_strings(world, property, to, from, &fresh)) {
        hd_strings_retire(world, &fresh);
        return false;
    }
    memmove(to, from, size);
    while (*owned) {
        hd_string *string = *owned;
        if ((uintptr_t)string->home - (uintptr_t)to < size) {
            *owned = string->next;
            retire(world, string);
        } else {
            owned = &string->next;
        }
    }
    for (*owned = fresh; fresh; fresh = fresh->next)
        *fresh->home = fresh->hoard ? fresh->hoard->items : fresh->text;
    return true;
}

bool hd_own_strings(const hd_class *of_class, void *component, hd_string **owned) {
    for (size_t at = 0; of_class->has_strings && at < of_class->desc.property_count; at++) {
        const hd_property_info *info = &of_class->properties[at];
        void *field = (unsigned char *)component + info->desc->offset;
        if (info->has_strings && !info->desc->get &&
            !hd_assign(of_class->world, info->desc, field, field, owned))
            return false;
    }
    return true;
}

void hd_strings_retire(hd_world *world, hd_string **owned) {
    while (*owned) {
        hd_string *string = *owned;
        *owned = string->next;
        retire(world, string);
    }
}

static bool is_used(const hd_string *string, const unsigned char *field, size_t size) {
    for (size_t at = 0; at + sizeof(char *) <= size; at += _Alignof(char *)) {
        uintptr_t pointer = 0;
        memcpy(&pointer, field + at, sizeof pointer);
        if (string->hoard ? hd_hoard_holds(string->hoard, pointer)
                          : pointer - (uintptr_t)string < string->block.size)
            return true;
    }
    return false;
}

void hd_strings_settle(hd_world *world, void *field, size_t size, hd_string *fresh,
                       hd_string **owned) {
    for (hd_string *each = fresh; each; each = each->next) each->home = field;
    LL_CONCAT(*owned, fresh);
    while (*owned) {
        hd_string *string = *owned;
        if ((uintptr_t)string->home - (uintptr_t)field < size && !is_used(string, field, size)) {
            *owned = string->next;
            retire(world, string);
        } else {
            owned = &string->next;
        }
    }
}

/* It follows the name, in an entry that has no home. */
static size_t spared_offset(const hd_property_desc *property) {
    return hd_round_up(offsetof(hd_string, text) + strlen(property->name) + 1, HD_ANY_ALIGN);
}

void hd_spare_value(hd_world *world, const hd_property_desc *property, const void *value,
                    hd_string **owned) {
    const size_t size = spared_offset(property) + hd_property_size(property);
    hd_string *entry = hd_memory_take_zeroed(world, size);
    if (!entry) return;
    *entry = (hd_string){.block.size = size, .next = *owned};
    memcpy(entry->text, property->name, strlen(property->name) + 1);
    *owned = entry;
    hd_assign(world, property, (char *)entry + spared_offset(property), value, owned);
}

const void *hd_spared_value(const hd_property_desc *property, const hd_string *owned) {
    const size_t size = spared_offset(property) + hd_property_size(property);
    while (owned &&
           (owned->home || owned->block.size != size || strcmp(owned->text, property->name) != 0))
        owned = owned->next;
    return owned ? (const char *)owned + spared_offset(property) : NULL;
}
