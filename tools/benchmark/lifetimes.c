/* Rows that create and destroy, and what that costs in memory. */
#include "bodies.h"
#include "rows.h"

#include <stdlib.h>

enum { BATCH = 1000, OPERATIONS = 50 * BATCH };

typedef struct nursery {
    hd_world *world;
    hd_object objects[BATCH];
} nursery;

static hd_object spawn_with_three(hd_world *world) {
    const hd_object object = hd_spawn(world);
    return hd_attach(object, Answerer) && hd_attach(object, Second) && hd_attach(object, Third)
               ? object
               : HD_NIL;
}

static void *start(const row *self) {
    nursery *state = calloc(1, sizeof *state);
    state->world = hd_world_create(NULL);
    for (size_t at = 0; at < self->size; at++) {
        state->objects[at] = hd_spawn(state->world);
        hd_attach(state->objects[at], Answerer);
        hd_attach(state->objects[at], Second);
    }
    return state;
}

static void stop(void *data) {
    hd_world_destroy(((nursery *)data)->world);
    free(data);
}

static bool spawn_and_destroy(void *data, const row *self) {
    nursery *state = data;
    size_t made = 0;
    for (size_t round = 0; round < self->operations / BATCH; round++) {
        for (int at = 0; at < BATCH; at++)
            made += hd_alive(state->objects[at] = spawn_with_three(state->world));
        for (int at = 0; at < BATCH; at++) hd_destroy(state->objects[at]);
    }
    return made == self->operations && !hd_alive(state->objects[0]);
}

static bool attach_and_detach(void *data, const row *self) {
    nursery *state = data;
    size_t made = 0;
    for (size_t at = 0; at < self->operations; at++) {
        const hd_object object = state->objects[at % HOT_OBJECTS];
        const Third *third = hd_attach(object, Third);
        made += third != NULL;
        hd_detach(object, third);
    }
    return made == self->operations && !hd_get(state->objects[0], Third);
}

static void *count_allocation(size_t size, size_t align, void *bytes) {
    *(size_t *)bytes += size;
    return aligned_alloc(align, (size + align - 1) / align * align);
}

static void count_release(void *block, size_t size, void *bytes) {
    *(size_t *)bytes -= size;
    free(block);
}

static void report_bytes(const char *name, size_t count) {
    if (!is_wanted(name)) return;
    size_t bytes = 0;
    hd_world *world = hd_world_create(
        &(hd_world_desc){.allocate = count_allocation, .release = count_release, .user = &bytes});
    for (size_t at = 0; at < count; at++)
        if (!hd_alive(spawn_with_three(world))) exit(EXIT_FAILURE);
    report(name, (double)bytes / (double)count, "bytes");
    hd_world_destroy(world);
}

void measure_lifetimes(void) {
    measure((const row[]){
        {"spawn, attach 3, destroy", NULL, OPERATIONS, start, spawn_and_destroy, stop, .size = 0},
        {"attach and detach one", NULL, OPERATIONS, start, attach_and_detach, stop,
         .size = HOT_OBJECTS},
        {0}});
    report_bytes("object with 3 components of 16 bytes, at 1M", 1000000);
}
