/* Comparing types and converting between them. A conversion either keeps the meaning of a value, or
 * is refused. */
#ifndef HERALD_SRC_TYPES_VALUE_H
#define HERALD_SRC_TYPES_VALUE_H

#include "base/strbuf.h"

static inline const void *hd_value_data(const hd_value *value) {
    return value->type.size > HD_VALUE_CAPACITY ? value->data_.borrowed : value->data_.bytes;
}

/* memmove, without a call for the sizes that most arguments have. */
static inline void hd_copy_small(void *to, const void *from, size_t size) {
    if (HD_LIKELY_(size == 4))
        memmove(to, from, 4);
    else if (size == 8)
        memmove(to, from, 8);
    else
        memmove(to, from, size);
}

/* Compares size, alignment and tag at once. */
static inline bool hd_types_same_shape(const hd_type *a, const hd_type *b) {
    enum {
        SHAPE = offsetof(hd_type, size),
        SHAPE_SIZE = offsetof(hd_type, tag) + sizeof a->tag - SHAPE
    };
    return !memcmp((const char *)a + SHAPE, (const char *)b + SHAPE, SHAPE_SIZE);
}

/* Whether a value's bytes can be copied as they are, judging without names. */
static inline bool hd_types_plainly_equal(const hd_type *a, const hd_type *b) {
    return a->tag == b->tag && a->size == b->size && a->tag != HD_TYPE_STRUCT &&
           a->tag != HD_TYPE_POINTER;
}

/* The first of C's and Herald's own types with that tag and size, or NULL. */
const hd_type *hd_known_type_like(const hd_type *type);

/* Whether a hand-written type has a size and an alignment that suit its tag. */
bool hd_type_is_sound(const hd_type *type);

/* The type's name, or a description if it has none. */
void hd_strbuf_add_type(hd_strbuf *text, const hd_type *type);

/* Ignores spacing, and the two spellings of bool. */
bool hd_type_names_match(const char *a, const char *b);
/* The same, and also a leading `const`, `struct` or `enum`. */
bool hd_same_named_type(const char *a, const char *b);

/* An array of char, which converts to and from a string. The string points into the array. */
static inline bool hd_is_text(const hd_type *type) {
    return type->tag == HD_TYPE_STRUCT && type->name && !strncmp(type->name, "char[", 5) &&
           type->name[5] != ']';
}

/* Whether some value of one type converts to the other. */
bool hd_types_may_convert(const hd_type *from, const hd_type *to);

/* Converts if no meaning is lost. Otherwise returns false and writes nothing. */
bool hd_convert(const hd_type *from, const void *source, const hd_type *to, void *destination);

/* hd_convert from a box. A destination that is itself an hd_value takes the box as it is. */
bool hd_store_value(const hd_value *value, const hd_type *to, void *destination);

/* Adds why hd_convert refused: `2.5 (double) does not fit int`. */
void hd_strbuf_add_misfit(hd_strbuf *text, const hd_type *from, const void *source,
                          const hd_type *to);

#endif
