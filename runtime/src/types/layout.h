/* A class's properties, and the comparing and copying of their values.
 *
 * A string property points into an hd_string that its holder owns, or at text of the game's if the
 * field was written directly. A string that is replaced is retired rather than freed, so whoever
 * has read it may go on using it until the world settles. */
#ifndef HERALD_SRC_TYPES_LAYOUT_H
#define HERALD_SRC_TYPES_LAYOUT_H

#include "base/strbuf.h"

/* What the runtime works out about a property. */
typedef struct hd_property_info {
    const hd_property_desc *desc;
    hd_type type; /* of the whole value */
    bool has_strings;
    bool is_plain; /* a field that is written by copying its bytes */
} hd_property_info;

/* A string that is owned, in its owner's list. */
typedef struct hd_string {
    hd_block block;
    struct hd_string *next;
    const char **home;
    char text[];
} hd_string;

/* Writes what is wrong with a descriptor's properties or events, or returns false. */
bool hd_find_property_fault(const hd_class_desc *desc, hd_strbuf *fault);
/* Gives a class its own copy of all that `desc` points to, but for its name and methods, and its
 * base's properties and events. Returns false if there is no memory. Either way hd_class_free_parts
 * undoes it. */
bool hd_class_copy_parts(hd_class *of_class, const hd_class_desc *desc);
void hd_class_free_parts(hd_class *of_class);

/* Whether `name` is the property's, now or formerly. */
bool hd_property_is_called(const hd_property_desc *property, const char *name);

/* An enum's first value of that name or, if `name` is NULL, of that number. NULL if none. */
const hd_enumerator *hd_find_enumerator(const hd_layout *layout, const char *name, int64_t number);

bool hd_values_equal(const hd_property_desc *property, const void *a, const void *b);

/* A list of strings can also keep the value of a computed property, by its name, while the
 * component cannot compute it. The first does nothing if there is no memory, and the second may
 * give NULL. */
void hd_spare_value(hd_world *world, const hd_property_desc *property, const void *value,
                    hd_string **owned);
const void *hd_spared_value(const hd_property_desc *property, const hd_string *owned);

/* Copies a value, and its strings into the list, where they replace those that were at `to`.
 * Returns false, with nothing changed, if there is no memory. */
bool hd_assign(hd_world *world, const hd_property_desc *property, void *to, const void *from,
               hd_string **owned);
/* Copies all of a component's strings into the list. */
bool hd_own_strings(const hd_class *of_class, void *component, hd_string **owned);
/* After a setter has run: adds the `fresh` strings that it was given to the list, and retires those
 * of the field that it no longer points into. */
void hd_strings_settle(hd_world *world, void *field, size_t size, hd_string *fresh,
                       hd_string **owned);
void hd_strings_retire(hd_world *world, hd_string **owned);

static inline size_t hd_item_count(const hd_property_desc *property) {
    return property->length ? property->length : 1;
}

static inline size_t hd_property_size(const hd_property_desc *property) {
    return hd_item_count(property) * property->type.size;
}

#endif
