/* A class's properties, and the comparing and copying of their values.
 *
 * A string property points into an hd_string that its holder owns, or at text of the game's if the
 * field was written directly. A string that is replaced is retired rather than freed, so whoever
 * has read it may go on using it until the world settles. */
#ifndef HERALD_SRC_TYPES_LAYOUT_H
#define HERALD_SRC_TYPES_LAYOUT_H

#include "base/strbuf.h"

/* What the runtime works out about a property, or about a part of one (see path.h). */
typedef struct hd_property_info {
    const hd_property_desc *desc;
    hd_type type;                         /* of the whole value */
    bool has_strings;                     /* or lists, which are owned as strings are */
    bool is_field;                        /* it lies at the desc's offset in the component */
    bool is_plain;                        /* a field that is written by copying its bytes */
    struct hd_userdata *getter, *setter;  /* closures, which are called in place of the desc's */
    const struct hd_property_info *whole; /* that it is a part of, or NULL */
    size_t index;                         /* in an hd_property */
} hd_property_info;

/* A string or a list that is owned, in its owner's list. */
typedef struct hd_string {
    hd_block block;
    struct hd_string *next;
    const char **home;
    struct hd_hoard *hoard; /* for a list, in place of the text; see hoard.h */
    char text[];
} hd_string;

/* Writes what is wrong with a descriptor's properties or events, or returns false. */
bool hd_find_property_fault(const hd_class_desc *desc, hd_strbuf *fault);
/* Gives a class its own copy of all that `desc` points to, but for its name and methods, and its
 * base's properties and events. Returns false if there is no memory. Either way hd_class_free_parts
 * undoes it. */
bool hd_class_copy_parts(hd_class *of_class, const hd_class_desc *desc);
void hd_class_free_parts(hd_class *of_class);

/* The same two for a layout on its own. The copy is in the blocks of `copies`. */
bool hd_find_layout_fault(const hd_layout *layout, hd_strbuf *fault);
const hd_layout *hd_copy_layout(hd_world *world, const hd_layout *layout, hd_block **copies);

/* Whether a value of one can be used as the other. An enum may gain names at its end. */
bool hd_same_shape(const hd_property_desc *a, const hd_property_desc *b);
bool hd_same_fields(const hd_property_desc *a, const hd_property_desc *b, size_t count);

/* Whether `name` is the property's, now or formerly. */
bool hd_property_is_called_as(const hd_property_desc *property, const char *name, size_t length);
static inline bool hd_property_is_called(const hd_property_desc *property, const char *name) {
    return hd_property_is_called_as(property, name, strlen(name));
}

/* The property of `list` that carries on from `old`, or NULL. */
const hd_property_desc *hd_successor_of(const hd_property_desc *old, const hd_property_desc *list,
                                        size_t count);

/* An enum's first value of that name or, if `name` is NULL, of that number. NULL if none. */
const hd_enumerator *hd_find_enumerator(const hd_layout *layout, const char *name, int64_t number);

bool hd_values_equal(const hd_property_desc *property, const void *a, const void *b);
/* The same for two items of an array or a list. */
bool hd_items_equal(const hd_property_desc *property, const void *a, const void *b);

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

static inline bool hd_is_list(const hd_property_desc *property) {
    return property->flags & HD_PROPERTY_GROWABLE;
}

static inline void *hd_item_in(const hd_property_desc *property, const hd_items *items,
                               size_t position) {
    return (unsigned char *)items->at + position * property->type.size;
}

/* The layout of its items if they are structs, else NULL. */
static inline const hd_layout *hd_struct_of(const hd_property_desc *property) {
    return property->type.tag == HD_TYPE_STRUCT ? property->layout : NULL;
}

/* Whether it is or holds a list, and whether it is or holds a list or a string. */
bool hd_has_lists(const hd_property_desc *property);
bool hd_has_strings(const hd_property_desc *property);

/* The type of the whole value. An array's or a list's has its name written in `name`. */
enum { HD_TYPE_NAME_SIZE = 128 };
hd_type hd_whole_type(const hd_property_desc *property, char name[HD_TYPE_NAME_SIZE]);

/* Calls `visit` for each item in a value that has this tag, with NULL for `list`; and for each
 * list, before going into it. Stops when that returns false, and returns what it did. */
typedef bool (*hd_item_visitor)(const hd_property_desc *list, void *value, void *user);
bool hd_visit_items(const hd_property_desc *property, void *value, hd_type_tag tag,
                    hd_item_visitor visit, void *user);

static inline size_t hd_item_count(const hd_property_desc *property) {
    return property->length ? property->length : 1;
}

static inline size_t hd_property_size(const hd_property_desc *property) {
    return hd_is_list(property) ? sizeof(hd_items) : hd_item_count(property) * property->type.size;
}

#endif
