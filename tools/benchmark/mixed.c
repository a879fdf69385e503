/* A frame that no predictor can learn: random events to random objects of three components, some of
 * which are replaced. Beside it is the same game with a virtual call to each component. Times are
 * per event, with the replacing shared out. */
#include "mixed_cast.h"
#include "rows.h"

#include <stdlib.h>

enum { OBJECTS = 10000, PARTS = 3, EVENTS = 50000, REPLACED = OBJECTS / 100, FEW_KINDS = 64 };

typedef struct kind {
    int classes[PARTS];
} kind;

typedef struct plain_actor {
    part *parts[PARTS];
} plain_actor;

typedef struct game {
    uint64_t random;
    kind kinds[FEW_KINDS], kind_of[OBJECTS];
    /* The next frame, and what its methods must add up to. */
    int replaced[REPLACED];
    struct {
        uint16_t target, selector;
    } events[EVENTS];
    long expected;

    hd_world *world;
    hd_object objects[OBJECTS];
    plain_actor *actors[OBJECTS];
} game;

static kind random_kind(game *state) {
    kind made;
    for (int at = 0; at < PARTS; at++) made.classes[at] = (int)below(&state->random, CLASS_COUNT);
    return made;
}

/* A row's size is the number of kinds, or 0 for a new one each time. */
static kind next_kind(game *state, const row *self) {
    return self->size ? state->kinds[below(&state->random, self->size)] : random_kind(state);
}

static void plan_frame(void *data, const row *self) {
    game *state = data;
    for (int at = 0; at < REPLACED; at++) {
        state->replaced[at] = (int)below(&state->random, OBJECTS);
        state->kind_of[state->replaced[at]] = next_kind(state, self);
    }
    state->expected = 0;
    for (int at = 0; at < EVENTS; at++) {
        const size_t target = below(&state->random, OBJECTS),
                     selector = below(&state->random, SELECTOR_COUNT);
        state->events[at].target = (uint16_t)target;
        state->events[at].selector = (uint16_t)selector;
        for (int each = 0; each < PARTS; each++)
            state->expected += amounts[state->kind_of[target].classes[each]][selector];
    }
}

static void free_actor(plain_actor *actor) {
    for (int at = 0; actor && at < PARTS; at++) free(actor->parts[at]);
    free(actor);
}

static void replace_actor(game *state, int index) {
    free_actor(state->actors[index]);
    plain_actor *actor = state->actors[index] = malloc(sizeof *actor);
    for (int at = 0; at < PARTS; at++) {
        actor->parts[at] = malloc(sizeof(part));
        *actor->parts[at] = (part){vtables[state->kind_of[index].classes[at]], 0};
    }
}

void *attach_numbered(hd_object object, int number) {
#define ATTACH(n) \
    case n: return hd_attach(object, Class##n);
    switch (number) {
        EACH_CLASS(ATTACH)
    default: return NULL;
    }
}

static void replace_object(game *state, int index) {
    hd_destroy(state->objects[index]);
    const hd_object object = state->objects[index] = hd_spawn(state->world);
    for (int at = 0; at < PARTS; at++) attach_numbered(object, state->kind_of[index].classes[at]);
}

static game *start(const row *self, hd_world *world, void (*replace)(game *state, int index)) {
    game *state = calloc(1, sizeof *state);
    state->world = world;
    for (int at = 0; at < FEW_KINDS; at++) state->kinds[at] = random_kind(state);
    for (int at = 0; at < OBJECTS; at++) {
        state->kind_of[at] = next_kind(state, self);
        replace(state, at);
    }
    return state;
}

static void *start_actors(const row *self) { return start(self, NULL, replace_actor); }
static void *start_objects(const row *self) {
    return start(self, hd_world_create(NULL), replace_object);
}

static void stop(void *data) {
    game *state = data;
    for (int at = 0; at < OBJECTS; at++) free_actor(state->actors[at]);
    hd_world_destroy(state->world);
    free(state);
}

static bool run_actors(void *data, const row *self) {
    (void)self;
    game *state = data;
    long sum = 0;
    for (int at = 0; at < REPLACED; at++) replace_actor(state, state->replaced[at]);
    for (int at = 0; at < EVENTS; at++) {
        const plain_actor *actor = state->actors[state->events[at].target];
#define CALL(n)                                                      \
    case n:                                                          \
        for (int each = 0; each < PARTS; each++)                     \
            actor->parts[each]->vtable[n](actor->parts[each], &sum); \
        break;
        switch (state->events[at].selector) {
            EACH_SELECTOR(CALL)
        default: break;
        }
    }
    return sum == state->expected;
}

static bool run_objects(void *data, const row *self) {
    (void)self;
    game *state = data;
    long sum = 0;
    for (int at = 0; at < REPLACED; at++) replace_object(state, state->replaced[at]);
    for (int at = 0; at < EVENTS; at++) {
        const hd_object object = state->objects[state->events[at].target];
#define SEND(n) \
    case n: hd_send(object, event##n, &sum); break;
        switch (state->events[at].selector) {
            EACH_SELECTOR(SEND)
        default: break;
        }
    }
    return sum == state->expected;
}

size_t play_with_rare_objects(hd_world *world) {
    const row rare = {.size = 0};
    game *state = start(&rare, world, replace_object);
    bool is_right = true;
    for (int frame = 0; frame < 200 && is_right; frame++) {
        plan_frame(state, &rare);
        is_right = run_objects(state, &rare);
    }
    free(state);
    return is_right ? OBJECTS : 0;
}

#define FEW "virtual calls, 64 kinds"
#define UNIQUE "virtual calls, unique objects"

void measure_mixed_frames(void) {
    measure((const row[]){
        {FEW, NULL, EVENTS, start_actors, run_actors, stop, FEW_KINDS, .prepare = plan_frame},
        {"mixed frame, 64 kinds of object", FEW, EVENTS, start_objects, run_objects, stop,
         FEW_KINDS, .prepare = plan_frame},
        {0}});
    measure((const row[]){
        {UNIQUE, NULL, EVENTS, start_actors, run_actors, stop, 0, .prepare = plan_frame},
        {"mixed frame, each object a random three classes", UNIQUE, EVENTS, start_objects,
         run_objects, stop, 0, .prepare = plan_frame},
        {0}});
}
