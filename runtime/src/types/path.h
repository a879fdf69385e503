/* Parts of properties: a struct's field, a vector's number, an item, a list's count.
 *
 * A part is one *step* into a whole, which is a property or another part, and it is described as a
 * property is. One that is used at once lives on the stack. One that an hd_property names is
 * *kept* by the class, and its index is its place among those, from HD_FIRST_PATH on. */
#ifndef HERALD_SRC_TYPES_PATH_H
#define HERALD_SRC_TYPES_PATH_H

#include "types/class.h"

/* Each of 17 nested structs may be in a list, and the last may hold a matrix. */
enum { HD_FIRST_PATH = 1 << 28, HD_DEEPEST_PATH = 2 * 17 + 4 };

/* The step to a list's count. Any other is the position of an item or of a field. */
#define HD_COUNT_STEP SIZE_MAX

typedef struct hd_path {
    hd_property_info info; /* first, so that a part's info leads here */
    hd_property_desc desc;
    struct hd_path_key {
        const hd_property_info *whole;
        size_t step;
    } key;
    size_t offset;     /* in the whole, unless it is a list's item */
    const char *word;  /* of a step by name; NULL for an item */
    size_t block_size; /* of a kept one, whose type's name and path follow it */
    UT_hash_handle hh;

} hd_path;

/* A way from a property down to a part, on the stack. */
typedef struct hd_trail {
    size_t depth;
    hd_path parts[HD_DEEPEST_PATH];
    char type_names[HD_DEEPEST_PATH][HD_TYPE_NAME_SIZE];
} hd_trail;

static inline const hd_property_info *hd_root_of(const hd_property_info *info) {
    while (info->whole) info = info->whole;
    return info;
}

/* Whether a part is an item of a list, rather than of an array. */
static inline bool hd_is_list_item(const hd_property_info *info) {
    return info->whole && hd_is_list(info->whole->desc) &&
           ((const hd_path *)info)->key.step != HD_COUNT_STEP;
}

/* Whether the two are one, or either is within the other. They are kept, or properties. */
bool hd_parts_overlap(const hd_property_info *a, const hd_property_info *b);

/* Describes a part. The whole has that step. */
void hd_take_step(hd_path *part, const hd_property_info *whole, size_t step,
                  char type_name[HD_TYPE_NAME_SIZE]);

/* Follows the text after a property's name, such as `[2].name`. Otherwise it returns NULL, and if
 * `fault` is not NULL writes why. */
const hd_property_info *hd_follow_path(hd_trail *trail, const hd_property_info *whole,
                                       const char *text, hd_strbuf *fault);

/* Whether an address is in a value, or in its lists to this depth. */
bool hd_lies_in(const hd_property_desc *desc, const void *value, const void *address, size_t depth);

/* The deepest part of a value that is at an address and has this size and tag, or NULL. It goes
 * into lists to this depth. */
const hd_property_info *hd_find_part(hd_trail *trail, const hd_property_info *whole,
                                     const void *value, const void *address, hd_type type,
                                     size_t depth);

/* Where a part is, given its property's value. NULL if a list on the way is too short. */
void *hd_locate(const hd_property_info *info, const void *root_value);

/* Adds `items[2].name`. */
void hd_strbuf_add_path(hd_strbuf *text, const hd_property_info *info);

/* The class's lasting copy of a part, or a property itself. NULL if there is no memory. */
const hd_property_info *hd_keep_path(hd_class *of_class, const hd_property_info *info);

/* The property or the kept part with an index, or NULL. */
static inline const hd_property_info *hd_info_at(const hd_class *of_class, size_t index) {
    if (index < of_class->desc.property_count) return &of_class->properties[index];
    return index - HD_FIRST_PATH < of_class->path_count
               ? (const hd_property_info *)of_class->paths[index - HD_FIRST_PATH]
               : NULL;
}

/* Gives a class's successor the same paths under the same indexes, with gaps for those that lead
 * nowhere now. It may be called again. Returns false if there is no memory. */
bool hd_carry_paths(const hd_class *old, hd_class *successor);
/* What carries on from a property or a kept part, or NULL. */
const hd_property_info *hd_successor_in(const hd_class *successor, const hd_property_info *old);
void hd_paths_free(hd_class *of_class);

#endif
