/* One message to each of a list of objects that are picked at random from very many, anew in each
 * round. The floor has a block from malloc for each object, and a list of pointers. */
#include "bodies.h"
#include "crowd.h"
#include "rows.h"

#include <stdlib.h>

enum { PICKS = 20000 };

typedef struct picks {
    uint64_t random;
    int *counts; /* how often each has been picked */
    crowd *crowd;
    plain_object **plain;
    hd_object objects[PICKS];
    plain_object *pointers[PICKS];
} picks;

static picks *start(const row *self) {
    picks *state = calloc(1, sizeof *state);
    state->counts = calloc(self->size, sizeof(int));
    return state;
}

static void *start_plain(const row *self) {
    picks *state = start(self);
    state->plain = calloc(self->size + 1, sizeof(plain_object *));
    for (size_t at = 0; at < self->size; at++) {
        state->plain[at] = calloc(1, sizeof(plain_object));
        state->plain[at]->vtable = &plain_methods;
    }
    return state;
}

static void *start_objects(const row *self) {
    picks *state = start(self);
    state->crowd = crowd_start(AGED, self->size, spawn_answerer);
    return state;
}

static void stop(void *data) {
    picks *state = data;
    if (state->crowd) crowd_stop(state->crowd);
    for (size_t at = 0; state->plain && state->plain[at]; at++) free(state->plain[at]);
    free(state->plain);
    free(state->counts);
    free(state);
}

static void pick(void *data, const row *self) {
    picks *state = data;
    for (size_t at = 0; at < PICKS; at++) {
        const size_t index = below(&state->random, self->size);
        state->counts[index]++;
        if (state->crowd)
            state->objects[at] = state->crowd->objects[index];
        else
            state->pointers[at] = state->plain[index];
    }
}

static bool call_each(void *data, const row *self) {
    picks *state = data;
    for (size_t at = 0; at < self->operations; at++)
        state->pointers[at]->vtable->add(state->pointers[at], 1);
    return true;
}

static bool send_in_loop(void *data, const row *self) {
    picks *state = data;
    for (size_t at = 0; at < self->operations; at++) hd_send(state->objects[at], add, 1);
    return true;
}

static bool send_to_list(void *data, const row *self) {
    return hd_send_each(((picks *)data)->objects, self->operations, add, 1) == HD_OK;
}

static bool have_all_counted(void *data, const row *self, int runs) {
    (void)runs;
    const picks *state = data;
    size_t right = 0;
    for (size_t at = 0; at < self->size; at++)
        right += state->counts[at] == (state->crowd ? hd_get(state->crowd->objects[at], Answerer)
                                                    : &state->plain[at]->tally)
                                          ->total;
    return right == self->size;
}

static void measure_picks(const char *name, size_t size, bool (*run)(void *, const row *)) {
    const char *floor = size < M1 ? "cold vtable call, among 100k" : "cold vtable call, among 1M";
    measure((const row[]){
        {floor, NULL, PICKS, start_plain, call_each, stop, size, pick, have_all_counted},
        {name, floor, PICKS, start_objects, run, stop, size, pick, have_all_counted},
        {0}});
}

void measure_cold_sends(void) {
    measure_picks("cold send, among 100k", K100, send_in_loop);
    measure_picks("cold list, hd_send_each, among 100k", K100, send_to_list);
    measure_picks("cold send, among 1M", M1, send_in_loop);
    measure_picks("cold list, hd_send_each, among 1M", M1, send_to_list);
}
