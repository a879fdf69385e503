#include "support.h"

#include <herald/monitor.h>

#include <stdarg.h>
#include <stdio.h>

static void *find_or_make(hd_world *world, hd_class *of_class) {
    void *service = hd_the_component(of_class);
    if (service) return service;

    /* With several, which hd_the has reported, another would only make it worse. */
    hd_iterator *iterator = hd_each_begin(of_class);
    service = hd_each_next(iterator, NULL);
    hd_each_end(iterator);
    if (service || !iterator) return service;

    const hd_object object = hd_spawn(world);
    if (hd_set_name(object, hd_class_name(of_class)) == HD_OK)
        service = hd_attach_class(object, of_class, NULL);
    if (!service) hd_destroy(object);
    return service;
}

void *hd_service(hd_world *world, hd_class *of_class) {
    if (!of_class) return NULL;
    hd_hold(world);
    void *service = find_or_make(world, of_class);
    return hd_unhold(world) ? service : NULL;
}

hd_class *hd_built_in_if_used(const hd_world *world, const char *name, const char *type_name) {
    hd_class *of_class = hd_class_named(world, name);
    const char *its_type = of_class ? hd_class_desc_of(of_class)->type_name : NULL;
    return its_type && strcmp(its_type, type_name) == 0 ? of_class : NULL;
}

hd_status hd_complain(hd_object owner, const char *class_name, hd_status code, const char *format,
                      ...) {
    char reason[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    hd_world *world = hd_world_of(owner);
    hd_blame(owner);
    return hd_name(owner)
               ? hd_fail(world, code, "%s of object \"%s\": %s", class_name, hd_name(owner), reason)
               : hd_fail(world, code, "%s of object #%llu: %s", class_name, hd_id(owner), reason);
}

static bool reserve(hd_world *world, hd_array *array, size_t count, size_t item_size,
                    void *(*allocate)(hd_world *world, size_t size, size_t align)) {
    if (count <= array->capacity) return true;
    if (count > SIZE_MAX / 2 / item_size)
        return !hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for %zu items", count);
    size_t capacity = array->capacity ? array->capacity : 8;
    while (capacity < count) capacity += capacity / 2;
    void *items = allocate(world, capacity * item_size, _Alignof(max_align_t));
    if (!items) return false;
    if (array->count) memcpy(items, array->items, array->count * item_size);
    hd_release(world, array->items, array->capacity * item_size);
    array->items = items;
    array->capacity = capacity;
    return true;
}

bool hd_array_reserve(hd_world *world, hd_array *array, size_t count, size_t item_size) {
    return reserve(world, array, count, item_size, hd_allocate);
}

bool hd_outside_reserve(hd_world *world, hd_array *array, size_t count, size_t item_size) {
    return reserve(world, array, count, item_size, hd_allocate_outside);
}

void hd_array_release(hd_world *world, hd_array *array, size_t item_size) {
    hd_release(world, array->items, array->capacity * item_size);
    *array = (hd_array){0};
}

void *hd_allocate_zeroed(hd_world *world, size_t size) {
    void *block = hd_allocate(world, size, _Alignof(max_align_t));
    return block ? memset(block, 0, size) : NULL;
}

void *hd_outside_zeroed(hd_world *world, size_t size) {
    void *block = hd_allocate_outside(world, size, _Alignof(max_align_t));
    return block ? memset(block, 0, size) : NULL;
}

void *hd_keep_zeroed(hd_world *world, const char *name, size_t size, void (*release)(void *kept)) {
    void *kept = hd_world_kept(world, name);
    if (kept || !(kept = hd_outside_zeroed(world, size))) return kept;
    *(hd_world **)kept = world;
    if (hd_world_keep(world, name, kept, release) == HD_OK) return kept;
    hd_release(world, kept, size);
    return NULL;
}

void hd_replace_number(hd_object owner, const char *class_name, const char *field, float *value,
                       float fallback, const char *rule) {
    const float bad = *value;
    *value = fallback;
    hd_complain(owner, class_name, HD_ERROR_INVALID, "%s must be %s, not %g; using %g", field, rule,
                bad, fallback);
    hd_changed(owner, *value);
}

void hd_keep_within(hd_object owner, const char *class_name, const char *field, int *value,
                    int least, int most) {
    const int bad = *value;
    if (bad >= least && bad <= most) return;
    *value = bad < least ? least : most;
    hd_complain(owner, class_name, HD_ERROR_INVALID, "%s must be from %d to %d, not %d; using %d",
                field, least, most, bad, *value);
    hd_changed(owner, *value);
}
