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

static void *start_spawner(const row *self) {
    nursery *state = start(self);
    hd_attach(hd_spawn(state->world), Spawner);
    return state;
}

static void clear_batch(void *data, const row *self) {
    for (size_t at = 0; at < self->operations; at++) hd_destroy(((nursery *)data)->objects[at]);
}

static bool spawn_bare(void *data, const row *self) {
    nursery *state = data;
    for (size_t at = 0; at < self->operations; at++)
        state->objects[at] = spawn_with_three(state->world);
    return hd_alive(state->objects[BATCH - 1]);
}

static bool spawn_in_handler(void *data, const row *self) {
    nursery *state = data;
    return hd_broadcast(state->world, spawnBatch, state->objects, (int)self->operations) == HD_OK;
}

static bool are_numbered(void *data, const row *self, int runs) {
    (void)runs;
    const hd_object *objects = ((nursery *)data)->objects;
    size_t right = 0;
    for (int at = 0; at < BATCH; at++)
        right += hd_get(objects[at], Answerer)->step == at &&
                 hd_get(objects[at], Second)->step == at && hd_get(objects[at], Third)->step == at;
    return right == self->operations;
}

#define BARE "spawn and attach 3"

void measure_lifetimes(void) {
    measure_in_rounds(
        400, (const row[]){{BARE, NULL, BATCH, start, spawn_bare, stop, .prepare = clear_batch},
                           {"spawn and attach 3 with values, inside a broadcast", BARE, BATCH,
                            start_spawner, spawn_in_handler, stop, 0, clear_batch, are_numbered},
                           {0}});
    measure((const row[]){
        {"spawn, attach 3, destroy", NULL, OPERATIONS, start, spawn_and_destroy, stop, .size = 0},
        {"attach and detach one", NULL, OPERATIONS, start, attach_and_detach, stop,
         .size = HOT_OBJECTS},
        {"send to a method that attaches and detaches one", NULL, OPERATIONS, start,
         attach_and_detach_in_handler, stop, .size = HOT_OBJECTS},
        {0}});
}
