/* Snapshots of objects with three components, beside a game that copies those out for itself.
 * Times are per object. */
#include "bodies.h"
#include "rows.h"

#include <stdlib.h>

enum { OPERATIONS = 200000 };

typedef struct album {
    hd_world *world;
    hd_snapshot *snapshot;
    hd_object last;
    Tally *copies;
} album;

/* A row's size is its number of objects. A third of them have been replaced. */
static void *start(const row *self) {
    album *state = calloc(1, sizeof *state);
    hd_object *objects = calloc(self->size, sizeof *objects);
    state->world = hd_world_create(&(hd_world_desc){.rewinds = true});
    uint64_t random = 1;
    for (size_t at = 0; at < self->size + self->size / 3; at++) {
        hd_object *place = &objects[at < self->size ? at : below(&random, self->size)];
        hd_destroy(*place);
        state->last = *place = spawn_with_three(state->world);
    }
    free(objects);
    state->copies = calloc(3 * self->size, sizeof(Tally));
    require(self->name, (state->snapshot = hd_snapshot_take(state->world, NULL)));
    return state;
}

static void stop(void *data) {
    album *state = data;
    hd_world_destroy(state->world);
    free(state->copies);
    free(state);
}

static bool copy_each(void *data, const row *self) {
    const album *state = data;
    Tally *next = NULL;
    for (size_t round = 0; round < OPERATIONS / self->size; round++) {
        next = state->copies;
        HD_EACH(state->world, Answerer, each, owner) *next++ = *each;
        HD_EACH(state->world, Second, each, owner) *next++ = *each;
        HD_EACH(state->world, Third, each, owner) *next++ = *each;
    }
    return next == state->copies + 3 * self->size;
}

static bool take(void *data, const row *self) {
    const album *state = data;
    for (size_t round = 0; round < OPERATIONS / self->size; round++)
        if (!hd_snapshot_take(state->world, state->snapshot)) return false;
    return true;
}

static bool restore(void *data, const row *self) {
    const album *state = data;
    for (size_t round = 0; round < OPERATIONS / self->size; round++) {
        hd_destroy(state->last);
        hd_snapshot_restore(state->snapshot);
    }
    return hd_alive(state->last);
}

#define ROWS(count, words)                                                                          \
    {                                                                                               \
        "snapshot: HD_EACH copies " words,                                                          \
        NULL,                                                                                       \
        OPERATIONS,                                                                                 \
        start,                                                                                      \
        copy_each,                                                                                  \
        stop,                                                                                       \
        .size = (count)},                                                                           \
        {"snapshot: take " words, "snapshot: HD_EACH copies " words, OPERATIONS, start, take, stop, \
         .size = (count)},                                                                          \
    {                                                                                               \
        "snapshot: restore " words, "snapshot: HD_EACH copies " words, OPERATIONS, start, restore,  \
            stop, .size = (count)                                                                   \
    }

void measure_snapshots(void) {
    measure((const row[]){ROWS(1000, "1,000"), ROWS(10000, "10,000"), {0}});
}
