/* Small things that several components need. */
#ifndef HERALD_COMPONENTS_SUPPORT_H
#define HERALD_COMPONENTS_SUPPORT_H

#include <herald/rewind.h>

#include <math.h>

/* Keeps a function out of the loops that HD_METHOD generates. */
#if HD_EXTENSIONS_
#define HD_SELDOM __attribute__((noinline))
#else
#define HD_SELDOM
#endif

/* The world's one component of a class, on a new object named after it if there is none. */
void *hd_service(hd_world *world, hd_class *of_class);

/* A built-in class if the world has registered it, or else NULL. HD_CLASS_OF and hd_get would
 * register it, and so take its name from a game that has a class of its own by that name. */
hd_class *hd_built_in_if_used(const hd_world *world, const char *name, const char *type_name);

/* The world's one component of such a class, or NULL. */
static inline void *hd_the_built_in(const hd_world *world, const char *name,
                                    const char *type_name) {
    hd_class *of_class = hd_built_in_if_used(world, name, type_name);
    return of_class ? hd_the_component(of_class) : NULL;
}

/* Reports `Physics of object "crate": ...` and returns the code. */
hd_status hd_complain(hd_object owner, const char *class_name, hd_status code, const char *format,
                      ...) HD_PRINTF_(4, 5);

/* A growing array in a world's memory. All zeroes is empty. One that belongs to a device or an
 * asset, and so must not rewind, always grows through the functions that say `outside`. */
typedef struct hd_array {
    void *items;
    size_t count, capacity;
} hd_array;

bool hd_array_reserve(hd_world *world, hd_array *array, size_t count, size_t item_size);
bool hd_outside_reserve(hd_world *world, hd_array *array, size_t count, size_t item_size);
void hd_array_release(hd_world *world, hd_array *array, size_t item_size);

static inline void *hd_array_extend(hd_world *world, hd_array *array, size_t count,
                                    size_t item_size, bool is_outside) {
    if (array->capacity - array->count < count &&
        !(is_outside ? hd_outside_reserve : hd_array_reserve)(world, array, array->count + count,
                                                              item_size))
        return NULL;
    array->count += count;
    return (unsigned char *)array->items + (array->count - count) * item_size;
}

/* Each gives room for `count` more items, or NULL, reported, if there is no memory. */
static inline void *hd_array_add(hd_world *world, hd_array *array, size_t count, size_t item_size) {
    return hd_array_extend(world, array, count, item_size, false);
}
static inline void *hd_outside_add(hd_world *world, hd_array *array, size_t count,
                                   size_t item_size) {
    return hd_array_extend(world, array, count, item_size, true);
}

/* Zeroed memory, aligned for anything. */
void *hd_allocate_zeroed(hd_world *world, size_t size);
void *hd_outside_zeroed(hd_world *world, size_t size);

/* The struct that the world keeps under a name. A new one is zeroed but for its first field, which
 * is the world. NULL, reported, on failure. */
void *hd_keep_zeroed(hd_world *world, const char *name, size_t size, void (*release)(void *kept));

/* Compares bit for bit, so that a NaN equals itself. */
static inline bool hd_same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static inline bool hd_is_positive(float number) { return isfinite(number) && number > 0; }

/* Each of these reports a field that makes no sense, and repairs it, so that it reports once. */
void hd_replace_number(hd_object owner, const char *class_name, const char *field, float *value,
                       float fallback, const char *rule);
void hd_keep_within(hd_object owner, const char *class_name, const char *field, int *value,
                    int least, int most);

static inline void hd_keep_finite(hd_object owner, const char *class_name, const char *field,
                                  float *value, float fallback) {
    if (!isfinite(*value)) hd_replace_number(owner, class_name, field, value, fallback, "finite");
}

static inline void hd_keep_finite2(hd_object owner, const char *class_name, const char *field,
                                   hd_vec2 *value) {
    hd_keep_finite(owner, class_name, field, &value->x, 0);
    hd_keep_finite(owner, class_name, field, &value->y, 0);
}

static inline void hd_keep_positive(hd_object owner, const char *class_name, const char *field,
                                    float *value, float fallback) {
    if (!hd_is_positive(*value))
        hd_replace_number(owner, class_name, field, value, fallback, "finite and more than 0");
}

static inline void hd_keep_at_least_zero(hd_object owner, const char *class_name, const char *field,
                                         float *value, float fallback) {
    if (*value != 0 && !hd_is_positive(*value))
        hd_replace_number(owner, class_name, field, value, fallback, "finite and 0 or more");
}

static inline bool hd_is_finite2(hd_vec2 vector) {
    return isfinite(vector.x) && isfinite(vector.y);
}

static inline bool hd_is_finite3(hd_vec3 vector) {
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

#endif
