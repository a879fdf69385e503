/* Types known at run time, and boxed values that carry theirs. */
#ifndef HERALD_VALUE_H
#define HERALD_VALUE_H

#include <herald/error.h>

HD_BEGIN_C_

/* What Herald knows of a type. Enums count as integers; numbers differ further by size. */
typedef enum hd_type_tag {
    HD_TYPE_VOID,
    HD_TYPE_BOOL,
    HD_TYPE_INT,
    HD_TYPE_UINT,
    HD_TYPE_FLOAT,
    HD_TYPE_STRING, /* const char * or char * */
    HD_TYPE_POINTER,
    HD_TYPE_OBJECT,
    HD_TYPE_VEC2,
    HD_TYPE_VEC3,
    HD_TYPE_VEC4,
    HD_TYPE_QUAT,
    HD_TYPE_COLOR,
    HD_TYPE_MAT3,
    HD_TYPE_MAT4,
    HD_TYPE_STRUCT, /* any other type, told apart by its name */
    HD_TYPE_VALUE   /* hd_value, as the destination of a result of any type */
} hd_type_tag;

/* All zeroes means void. */
typedef struct hd_type {
    const char *name; /* as the source spells it */
    uint32_t size;
    uint16_t align;
    uint16_t tag; /* an hd_type_tag */
} hd_type;

enum { HD_VALUE_CAPACITY = 64 };

/* A value of any type. One of up to HD_VALUE_CAPACITY bytes (a 4x4 matrix) is held inside the box.
 * A larger one is borrowed from where it was boxed, as a string's characters are. */
typedef struct hd_value {
    hd_type type;
    union {
        unsigned char bytes[HD_VALUE_CAPACITY];
        const void *borrowed;
    } data_;
} hd_value;

/* The hd_type of a C type: HD_TYPE(float). */
#define HD_TYPE(type) HD_LITERAL_(hd_type, HD_TYPE_FIELDS_(type))

/* Boxes a number, string, pointer, hd_object or one of Herald's vectors and matrices. */
#define HD_VALUE(...) HD_VALUE_OF_(__VA_ARGS__)

/* Boxes a value of any named type: HD_BOX(Hit, hit) or HD_BOX(Hit, {.damage = 3}). A large value
 * lasts to the end of the enclosing block (in C++, of the statement). */
#define HD_BOX(type, ...) hd_box(HD_TYPE(type), HD_ARRAY_(type, __VA_ARGS__))

/* Unboxes into `*destination`, which must be a `type`. Numbers convert where no meaning is lost.
 * Otherwise it reports HD_ERROR_TYPE to `world` (which may be NULL), returns it, and writes
 * nothing. */
#define hd_unbox(world, value, type, destination)                                            \
    (HD_CHECK_(HD_HAS_TYPE_(destination, type *), "the destination must point to a " #type), \
     hd_unbox_as(world, value, HD_TYPE(type), destination))

/* The functions behind HD_BOX and hd_unbox. */
HD_API hd_value hd_box(hd_type type, const void *data);
HD_API hd_status hd_unbox_as(hd_world *world, hd_value value, hd_type type, void *destination);

HD_END_C_

#include <herald/detail/boxing.h>

#endif
