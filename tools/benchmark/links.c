/* Rows for bindings and connections. */
#include "bodies.h"
#include "rows.h"

#include <stdlib.h>

enum { EACH = HOT_OPERATIONS / HOT_OBJECTS, REMOVALS = 50 };

typedef struct linked {
    hd_world *world;
    hd_object sources[HOT_OBJECTS];
    const Gauge *gauges[HOT_OBJECTS];
    Tally *ends[HOT_OBJECTS];
    hd_object *targets;
    hd_binding *bindings;
} linked;

static linked *start_sources(void) {
    linked *state = calloc(1, sizeof *state);
    state->world = hd_world_create(NULL);
    for (int at = 0; at < HOT_OBJECTS; at++)
        state->gauges[at] = hd_attach(state->sources[at] = hd_spawn(state->world), Gauge);
    return state;
}

static void stop(void *data) {
    linked *state = data;
    hd_world_destroy(state->world);
    free(state->targets);
    free(state->bindings);
    free(state);
}

static hd_binding follow(hd_object target, hd_object source) {
    return hd_bind(HD_PROPERTY(target, Gauge, total), HD_PROPERTY(source, Gauge, total));
}

HD_FUNCTION(int, unchanged, (int, total)) { return total; }

/* A row's size says whether it has a converter. */
static void *start_bound(const row *self) {
    linked *state = start_sources();
    for (int at = 0; at < HOT_OBJECTS; at++) {
        const hd_object target = hd_spawn(state->world);
        state->ends[at] = hd_attach(target, Gauge);
        hd_bind(HD_PROPERTY(target, Gauge, total), HD_PROPERTY(state->sources[at], Gauge, total),
                .converter = self->size ? HD_FUNCTION_OF(unchanged) : NULL);
    }
    return state;
}

static bool write_bound(void *data, const row *self) {
    (void)self;
    const linked *state = data;
    for (int round = 1; round <= EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++) hd_write(state->sources[at], Gauge, total, round);
    return took_each(state->ends, HOT_OBJECTS);
}

static void *start_connected(const row *self) {
    (void)self;
    linked *state = start_sources();
    for (int at = 0; at < HOT_OBJECTS; at++) {
        const hd_object target = hd_spawn(state->world);
        state->ends[at] = hd_attach(target, Answerer);
        hd_connect(HD_COMMAND(state->sources[at], Gauge, tick), target, add);
    }
    return state;
}

static bool emit(void *data, const row *self) {
    (void)self;
    const linked *state = data;
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++)
            hd_emit(state->sources[at], state->gauges[at], tick, 1);
    return took_each(state->ends, HOT_OBJECTS);
}

static void *start_fan(const row *self) {
    linked *state = start_sources();
    state->targets = calloc(self->size, sizeof(hd_object));
    state->bindings = calloc(self->size, sizeof(hd_binding));
    for (size_t at = 0; at < self->size; at++) {
        hd_attach(state->targets[at] = hd_spawn(state->world), Gauge);
        state->bindings[at] = follow(state->targets[at], state->sources[0]);
    }
    return state;
}

/* Puts back those that the last round removed, from all along the list. */
static void refill_fan(void *data, const row *self) {
    const linked *state = data;
    for (size_t at = 0; at < self->size; at += self->size / REMOVALS) {
        hd_unbind(state->bindings[at]);
        state->bindings[at] = follow(state->targets[at], state->sources[0]);
    }
}

static bool remove_from_fan(void *data, const row *self) {
    const linked *state = data;
    size_t removed = 0;
    for (size_t at = 0; at < self->size; at += self->size / REMOVALS)
        removed += hd_unbind(state->bindings[at]);
    return removed == REMOVALS;
}

#define FEW "remove one of 100 bindings from a source"

void measure_links(void) {
    measure((const row[]){
        {"write, and propagate one binding", NULL, HOT_OPERATIONS, start_bound, write_bound, stop,
         .size = 0},
        {"write, and propagate one binding with a converter", NULL, HOT_OPERATIONS, start_bound,
         write_bound, stop, .size = 1},
        {"emit through one connection", NULL, HOT_OPERATIONS, start_connected, emit, stop,
         .size = 0},
        {FEW, NULL, REMOVALS, start_fan, remove_from_fan, stop, 100, .prepare = refill_fan},
        {"remove one of 100,000 bindings from a source", FEW, REMOVALS, start_fan, remove_from_fan,
         stop, 100000, .prepare = refill_fan},
        {0}});
}
