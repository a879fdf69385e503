/* Rows that send to, or ask, one object at a time. */
#include "bodies.h"
#include "rows.h"

#include <stdio.h>
#include <stdlib.h>

enum { EACH = HOT_OPERATIONS / HOT_OBJECTS };

typedef struct hot {
    hd_world *world;
    hd_object objects[HOT_OBJECTS];
    plain_object *plain[3 * HOT_OBJECTS];
    Tally *ends[3 * HOT_OBJECTS]; /* what the sends end at; the later ones only for an event */
} hot;

/* The statement sees `state`, `at`, `object` and `count`. */
#define ROW_FUNCTION(name, check, ...)                                  \
    AT_EACH_OFFSET(name, {                                              \
        hot *state = data;                                              \
        size_t count HD_UNUSED_ = 0;                                    \
        for (int round = 0; round < EACH; round++)                      \
            for (int at = 0; at < HOT_OBJECTS; at++) {                  \
                const hd_object object HD_UNUSED_ = state->objects[at]; \
                __VA_ARGS__;                                            \
            }                                                           \
        return check;                                                   \
    })

static bool took_all(hot *state) { return took_each(state->ends, HOT_OBJECTS); }
static bool took_all_thrice(hot *state) { return took_each(state->ends, 3 * (size_t)HOT_OBJECTS); }

static void *start_plain(const row *self) {
    (void)self;
    hot *state = calloc(1, sizeof *state);
    for (int at = 0; at < 3 * HOT_OBJECTS; at++) {
        state->plain[at] = calloc(1, sizeof(plain_object));
        state->plain[at]->vtable = &plain_methods;
        state->ends[at] = &state->plain[at]->tally;
    }
    return state;
}

static void stop(void *data) {
    hot *state = data;
    for (int at = 0; at < 3 * HOT_OBJECTS; at++) free(state->plain[at]);
    hd_world_destroy(state->world);
    free(state);
}

ROW_FUNCTION(call_plain, took_all(state), state->plain[at]->vtable->add(state->plain[at], 1))
ROW_FUNCTION(call_three_plain, took_all_thrice(state),
             for (int each = at; each < 3 * HOT_OBJECTS; each += HOT_OBJECTS) state->plain[each]
                 ->vtable->add(state->plain[each], 1))

const row vtable_call = {"vtable call", NULL, HOT_OPERATIONS, start_plain,
                         call_plain,    stop, .size = 0};

/* The answering component comes last, after `size` more that answer nothing. */
static void *start_three(const row *self) {
    hot *state = calloc(1, sizeof *state);
    state->world = hd_world_create(NULL);
    for (int at = 0; at < HOT_OBJECTS; at++) {
        const hd_object object = state->objects[at] = hd_spawn(state->world);
        for (size_t extra = 0; extra < self->size; extra++) hd_attach(object, Fourth);
        state->ends[HOT_OBJECTS + at] = hd_attach(object, Second);
        state->ends[2 * HOT_OBJECTS + at] = hd_attach(object, Third);
        state->ends[at] = hd_attach(object, Answerer);
    }
    return state;
}

/* The objects have been asked about so many other selectors that their table holds them all. */
static void *start_many_selectors(const row *self) {
    hot *state = start_three(&(row){0});
    for (size_t at = 0; at < self->size; at++) {
        char name[32];
        (void)snprintf(name, sizeof name, "other%zu", at);
        hd_responds_to(state->objects[0],
                       hd_selector_register(state->world, &(hd_signature){.name = name}));
    }
    return state;
}

static void *start_forwarders(const row *self) {
    hot *state = start_three(self);
    for (int at = 0; at < HOT_OBJECTS; at++) {
        const hd_object front = hd_spawn(state->world);
        hd_attach(front, Forwarder, .target = state->objects[at]);
        state->objects[at] = front;
    }
    return state;
}

static void *start_catchers(const row *self) {
    hot *state = start_three(self);
    for (int at = 0; at < HOT_OBJECTS; at++)
        state->ends[at] = hd_attach(state->objects[at] = hd_spawn(state->world), Catcher);
    return state;
}

/* The barrier stops the compiler from lifting a pure look-up out of the loop. */
#define COUNT(condition)  \
    count += (condition); \
    __asm__ volatile("" ::: "memory")

static char reused_buffer[16] = "add";

HD_PROTOCOL(Counting, add, tick);

ROW_FUNCTION(send, took_all(state), hd_send(object, add, 1))
ROW_FUNCTION(send_event, took_all_thrice(state), hd_send(object, tick, 1))
ROW_FUNCTION(send_by_name, took_all(state), hd_perform(object, reused_buffer, 1))
ROW_FUNCTION(ask_hit, count == HOT_OPERATIONS, COUNT(hd_responds_to(object, HD_SEL(add))))
ROW_FUNCTION(ask_miss, count == 0, COUNT(hd_responds_to(object, HD_SEL(unanswered))))
ROW_FUNCTION(ask_conforms, count == HOT_OPERATIONS,
             COUNT(hd_conforms(object, HD_PROTOCOL_OF(Counting))))
ROW_FUNCTION(get, count == HOT_OPERATIONS, COUNT(hd_get(object, Answerer) != NULL))

void measure_sends(void) {
    measure((const row[]){
        {"send, one of 3 components answers", NULL, HOT_OPERATIONS, start_three, send, stop,
         .size = 0},
        {"send, one of 100 components answers", NULL, HOT_OPERATIONS, start_three, send, stop,
         .size = 97},
        {"send, among 10 selectors", NULL, HOT_OPERATIONS, start_many_selectors, send, stop,
         .size = 10},
        {"send, among 10,000 selectors", NULL, HOT_OPERATIONS, start_many_selectors, send, stop,
         .size = 10000},
        {"3 vtable calls in a loop", NULL, HOT_OPERATIONS, start_plain, call_three_plain, stop,
         .size = 0},
        {"event, 3 responders", NULL, HOT_OPERATIONS, start_three, send_event, stop, .size = 0},
        {"send by name, from a reused buffer", NULL, HOT_OPERATIONS, start_three, send_by_name,
         stop, .size = 0},
        {"hd_responds_to, hit", NULL, HOT_OPERATIONS, start_three, ask_hit, stop, .size = 0},
        {"hd_responds_to, miss", NULL, HOT_OPERATIONS, start_three, ask_miss, stop, .size = 0},
        {"hd_conforms, 2 selectors", "hd_responds_to, hit", HOT_OPERATIONS, start_three,
         ask_conforms, stop, .size = 0},
        {"hd_get", NULL, HOT_OPERATIONS, start_three, get, stop, .size = 0},
        {"send forwarded to a target", NULL, HOT_OPERATIONS, start_forwarders, send, stop,
         .size = 0},
        {"send caught as an invocation", NULL, HOT_OPERATIONS, start_catchers, send, stop,
         .size = 0},
        {0}});
}
