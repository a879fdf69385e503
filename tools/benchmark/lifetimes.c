/* Rows that create and destroy. */
#include "bodies.h"
#include "rows.h"

#include <stdlib.h>

enum { BATCH = 1000, OPERATIONS = 50 * BATCH };

typedef struct nursery {
    hd_world *world;
    hd_object objects[BATCH];
} nursery;

hd_object spawn_with_three(hd_world *world) {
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

static bool attach_and_detach_in_handler(void *data, const row *self) {
    nursery *state = data;
    size_t made = 0;
    for (size_t at = 0; at < self->operations; at++)
        made += hd_send(state->objects[at % HOT_OBJECTS], tryThird);
    return made == self->operations && !hd_get(state->objects[0], Third);
}

void measure_lifetimes(void) {
    measure((const row[]){
        {"spawn, attach 3, destroy", NULL, OPERATIONS, start, spawn_and_destroy, stop, .size = 0},
        {"attach and detach one", NULL, OPERATIONS, start, attach_and_detach, stop,
         .size = HOT_OBJECTS},
        {"send to a method that attaches and detaches one", NULL, OPERATIONS, start,
         attach_and_detach_in_handler, stop, .size = HOT_OBJECTS},
        {0}});
}
