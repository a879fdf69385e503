/* Small things that several components need. */
#ifndef HERALD_COMPONENTS_SUPPORT_H
#define HERALD_COMPONENTS_SUPPORT_H

#include <herald/herald.h>

#include <math.h>

/* The world's one component of a class, on a new object named after it if there is none. */
void *hd_service(hd_world *world, hd_class *of_class);

/* Reports `Physics of object "crate": ...` and returns the code. */
hd_status hd_complain(hd_object owner, const char *class_name, hd_status code, const char *format,
                      ...) HD_PRINTF_(4, 5);

/* A growing array in a world's memory. All zeroes is empty. */
typedef struct hd_array {
    void *items;
    size_t count, capacity;
} hd_array;

bool hd_array_reserve(hd_world *world, hd_array *array, size_t count, size_t item_size);
void hd_array_release(hd_world *world, hd_array *array, size_t item_size);

/* Room for `count` more items, or NULL, reported, if there is no memory. */
static inline void *hd_array_add(hd_world *world, hd_array *array, size_t count, size_t item_size) {
    if (array->capacity - array->count < count &&
        !hd_array_reserve(world, array, array->count + count, item_size))
        return NULL;
    array->count += count;
    return (unsigned char *)array->items + (array->count - count) * item_size;
}

/* Zeroed memory, aligned for anything. */
void *hd_allocate_zeroed(hd_world *world, size_t size);

static inline bool hd_is_positive(float number) { return isfinite(number) && number > 0; }

static inline bool hd_is_finite2(hd_vec2 vector) {
    return isfinite(vector.x) && isfinite(vector.y);
}

static inline bool hd_is_finite3(hd_vec3 vector) {
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

#endif
