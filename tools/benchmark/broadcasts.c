/* Rows that reach a whole world, with methods that use only `self`. Their times are per responder.
 */
#include "bodies.h"
#include "crowd.h"
#include "rows.h"

#include <stdlib.h>

static void *start_array(const row *self) {
    Tally *array = calloc(self->size, sizeof *array);
    for (size_t at = 0; at < self->size; at++) array[at].step = 1;
    return array;
}

static bool loop_over_array(void *array, const row *self) {
    advance_array(array, self->size, 1);
    return true;
}

static bool has_array_advanced(void *array, const row *self, int runs) {
    size_t right = 0;
    for (size_t at = 0; at < self->size; at++) right += ((const Tally *)array)[at].total == runs;
    return right == self->size;
}

/* One in 32 has a second responder, which a selector does not reach. */
static hd_object spawn_with_rival(hd_world *world, unsigned sort) {
    const hd_object object = spawn_answerer(world, sort);
    if (!sort) hd_attach(object, Answerer, HD_PRIORITY(1));
    return object;
}

/* Spawns `size` objects, then destroys at random until `operations` are left. */
static void *start_aged(const row *self) {
    crowd *state = crowd_start(AGED, self->size, spawn_answerer);
    for (size_t at = self->operations; at < self->size; at++) hd_destroy(state->objects[at]);
    return state;
}

static void *start_rivals(const row *self) {
    return crowd_start(AGED, self->size, spawn_with_rival);
}

/* `operations` responders among `size` objects. */
static void *start_bystanders(const row *self) {
    crowd *state = crowd_start(AGED, self->operations, spawn_answerer);
    for (size_t at = self->operations; at < self->size; at++)
        hd_attach(hd_spawn(state->world), Fourth);
    return state;
}

static bool broadcast_event(void *data, const row *self) {
    (void)self;
    return hd_broadcast(((crowd *)data)->world, advance, 1) == HD_OK;
}

static bool broadcast_selector(void *data, const row *self) {
    (void)self;
    return hd_broadcast(((crowd *)data)->world, add, 1) == HD_OK;
}

static bool have_all_advanced(void *data, const row *self, int runs) {
    size_t right = 0, wrong = 0;
    HD_EACH(((crowd *)data)->world, Answerer, each, owner) {
        const bool is_first = each == hd_get(owner, Answerer);
        right += is_first;
        wrong += each->total != (is_first ? runs : 0);
    }
    return right == self->operations && !wrong;
}

static void measure_reaching(const char *name, size_t responders, size_t size,
                             void *(*start)(const row *), bool (*run)(void *, const row *)) {
    const size_t length = responders <= K100 ? K100 : M1;
    const char *floor = length == K100 ? "array loop, 100k" : "array loop, 1M";
    measure((const row[]){
        {floor, NULL, length, start_array, loop_over_array, free, length,
         .check = has_array_advanced},
        {name, floor, responders, start, run, crowd_stop, size, .check = have_all_advanced},
        {0}});
}

void measure_broadcasts(void) {
    measure_reaching("broadcast, 100k, aged", K100, K100, start_aged, broadcast_event);
    measure_reaching("broadcast, 100k, half destroyed at random", K100 / 2, K100, start_aged,
                     broadcast_event);
    measure_reaching("broadcast, 100k responders among 1M objects", K100, M1, start_bystanders,
                     broadcast_event);
    measure_reaching("broadcast of a selector, 100k, aged", K100, K100, start_aged,
                     broadcast_selector);
    measure_reaching("broadcast of a selector, 3% with two responders", K100, K100, start_rivals,
                     broadcast_selector);
    measure_reaching("broadcast, 1M, aged", M1, M1, start_aged, broadcast_event);
    measure_reaching("broadcast, 1M, half destroyed at random", M1 / 2, M1, start_aged,
                     broadcast_event);
}
