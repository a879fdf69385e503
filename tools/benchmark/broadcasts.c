/* Rows that reach a whole world. Their times are per responder. */
#include "bodies.h"
#include "rows.h"

#include <stdlib.h>

typedef struct crowd {
    hd_world *world;
    Tally *array, *watched;
} crowd;

static bool advanced_once(const crowd *state) {
    const bool is_right = state->watched->total == 1;
    state->watched->total = 0;
    return is_right;
}

static void stop(void *data) {
    crowd *state = data;
    hd_world_destroy(state->world);
    free(state->array);
    free(state);
}

static void *start_array(const row *self) {
    crowd *state = calloc(1, sizeof *state);
    state->array = calloc(self->size, sizeof(Tally));
    for (size_t at = 0; at < self->size; at++) state->array[at].step = 1;
    state->watched = &state->array[self->size - 1];
    return state;
}

static bool loop_over_array(void *data, const row *self) {
    crowd *state = data;
    advance_array(state->array, self->size, 1);
    return advanced_once(state);
}

/* Spawns `size` objects of eight compositions, then destroys at random until `operations` are
 * left. */
static void *start_mixed(const row *self) {
    crowd *state = calloc(1, sizeof *state);
    state->world = hd_world_create(NULL);
    hd_object *objects = calloc(self->size, sizeof *objects);
    for (size_t at = 0; at < self->size; at++) {
        const hd_object object = objects[at] = hd_spawn(state->world);
        state->watched = hd_attach(object, Answerer);
        if (at & 1) hd_attach(object, Second);
        if (at & 2) hd_attach(object, Third);
        if (at & 4) hd_attach(object, Fourth);
    }
    uint64_t random = 1;
    for (size_t left = self->size; left > self->operations;) {
        const hd_object victim = objects[below(&random, self->size - 1)];
        left -= hd_alive(victim);
        hd_destroy(victim);
    }
    free(objects);
    return state;
}

/* `operations` responders among `size` objects. */
static void *start_bystanders(const row *self) {
    crowd *state = start_mixed(&(row){.size = self->operations, .operations = self->operations});
    for (size_t at = self->operations; at < self->size; at++)
        hd_attach(hd_spawn(state->world), Fourth);
    return state;
}

static bool broadcast(void *data, const row *self) {
    (void)self;
    crowd *state = data;
    hd_broadcast(state->world, advance, 1);
    return advanced_once(state);
}

static void *start_readers(const row *self) {
    crowd *state = calloc(1, sizeof *state);
    state->world = hd_world_create(NULL);
    for (size_t at = 0; at < self->size; at++) {
        const hd_object object = hd_spawn(state->world);
        hd_attach(object, Second);
        state->watched = hd_attach(object, Reader);
    }
    return state;
}

static bool broadcast_to_readers(void *data, const row *self) {
    (void)self;
    crowd *state = data;
    hd_broadcast(state->world, readSibling);
    return advanced_once(state);
}

#define ARRAY_100K "array loop, 100k"
#define ARRAY_1M "array loop, 1M"

/* Each size is measured apart, so that the large rows do not drive the small ones out of cache. */
void measure_broadcasts(void) {
    enum { K100 = 100000, M1 = 1000000 };
    measure(
        (const row[]){{ARRAY_100K, NULL, K100, start_array, loop_over_array, stop, .size = K100},
                      {"broadcast, 100k objects of 8 compositions", ARRAY_100K, K100, start_mixed,
                       broadcast, stop, .size = K100},
                      {"broadcast, 100k, half destroyed at random", ARRAY_100K, K100 / 2,
                       start_mixed, broadcast, stop, .size = K100},
                      {"broadcast, 100k responders among 1M objects", ARRAY_100K, K100,
                       start_bystanders, broadcast, stop, .size = M1},
                      {0}});
    measure((const row[]){{ARRAY_1M, NULL, M1, start_array, loop_over_array, stop, .size = M1},
                          {"broadcast, 1M objects of 8 compositions", ARRAY_1M, M1, start_mixed,
                           broadcast, stop, .size = M1},
                          {"broadcast, 1M, half destroyed at random", ARRAY_1M, M1 / 2, start_mixed,
                           broadcast, stop, .size = M1},
                          {0}});
    measure((const row[]){{"broadcast that reads a sibling, 100k", NULL, K100, start_readers,
                           broadcast_to_readers, stop, .size = K100},
                          {"broadcast that reads a sibling, 1M", NULL, M1, start_readers,
                           broadcast_to_readers, stop, .size = M1},
                          {0}});
}
