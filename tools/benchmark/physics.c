/* Physics beside plain Chipmunk, which gets the same bodies, slop and solver iterations. A step of
 * Herald's is a whole frame of the loop, with a Transform on every body. Times are per body, or per
 * query. */
#include "rows.h"

#include <herald/components/loop.h>
#include <herald/components/query.h>
#include <herald/components/transform.h>

#include <chipmunk/chipmunk.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { FEW = 5000, MANY = 10000, MOST = 100000, STEPS = 5, QUERIES = 5000 };

/* Boxes and circles take turns. On the floor they rest in stacks of two; elsewhere they drift. */
typedef enum layout { GRID, ROW, FLOOR } layout;

typedef struct scene {
    layout layout;
    size_t count;
    hd_world *world;
    cpSpace *space;
    cpShape **shapes; /* the floor's is last */
    size_t errors;
    bool rewinds;
    hd_snapshot *snapshot;
} scene;

static hd_vec2 place_of(const scene *state, size_t at) {
    const size_t across = (size_t)sqrt((double)state->count), line = at / across, stack = at / 2;
    if (state->layout == GRID) return HD_VEC2(2 * (at % across), 2 * line);
    return state->layout == ROW ? HD_VEC2(2 * at, 0) : HD_VEC2(2 * stack, at % 2 ? 1.498 : 0.499);
}

static hd_vec2 velocity_of(const scene *state, size_t at) {
    return state->layout == FLOOR ? HD_VEC2(0, 0) : HD_VEC2(1, 0.01 * (double)(at % 7));
}

static void count_error(const hd_error *error, void *user) {
    (void)error;
    ((scene *)user)->errors++;
}

static void fill_world(scene *state) {
    hd_world *world = hd_world_create(
        &(hd_world_desc){.on_error = count_error, .user = state, .rewinds = state->rewinds});
    state->world = world;
    if (state->layout == FLOOR)
        hd_attach(hd_spawn(world), hd_physics, .type = HD_BODY_STATIC, .position.y = -1,
                  .size = HD_VEC2(4 * state->count, 2));
    else
        hd_space_of(world)->gravity.y = 0;
    for (size_t at = 0; at < state->count; at++) {
        const hd_object object = hd_spawn(world);
        const hd_vec2 place = place_of(state, at);
        hd_attach(object, hd_transform, .position = HD_VEC3(place.x, place.y, 0));
        hd_attach(object, hd_physics, .shape = at % 2 ? HD_SHAPE_CIRCLE : HD_SHAPE_BOX,
                  .velocity = velocity_of(state, at));
    }
}

static void fill_space(scene *state) {
    cpSpace *space = state->space = cpSpaceNew();
    cpSpaceSetIterations(space, 20);
    cpSpaceSetCollisionSlop(space, 0.005);
    state->shapes = (cpShape **)calloc(state->count + 1, sizeof(cpShape *));
    if (state->layout == FLOOR) {
        const cpFloat half = 2 * (cpFloat)state->count;
        cpSpaceSetGravity(space, cpv(0, -9.81));
        state->shapes[state->count] = cpSpaceAddShape(
            space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), cpBBNew(-half, -2, half, 0), 0));
        cpShapeSetFriction(state->shapes[state->count], 0.7);
    }
    for (size_t turn = 0; turn < state->count; turn++) {
        /* Out of order, because sorted bodies make Chipmunk's tree a list. */
        const size_t at = turn * 3571 % state->count;
        const hd_vec2 place = place_of(state, at), velocity = velocity_of(state, at);
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, at % 2 ? 0.125 : 1.0 / 6));
        cpBodySetPosition(body, cpv(place.x, place.y));
        cpBodySetVelocity(body, cpv(velocity.x, velocity.y));
        state->shapes[at] = cpSpaceAddShape(space, at % 2 ? cpCircleShapeNew(body, 0.5, cpvzero)
                                                          : cpBoxShapeNew(body, 1, 1, 0));
        cpShapeSetFriction(state->shapes[at], 0.7);
    }
}

static void empty(void *data, const row *self) {
    (void)self;
    scene *state = data;
    hd_world_destroy(state->world);
    if (state->space) cpSpaceFree(state->space);
    for (size_t at = 0; state->shapes && at <= state->count; at++) {
        if (at < state->count) cpBodyFree(cpShapeGetBody(state->shapes[at]));
        cpShapeFree(state->shapes[at]);
    }
    free((void *)state->shapes);
    *state = (scene){.layout = state->layout, .count = state->count};
}

static void stop(void *state) {
    empty(state, NULL);
    free(state);
}

static void *new_scene(layout kind, size_t count) {
    scene *state = malloc(sizeof *state);
    *state = (scene){.layout = kind, .count = count};
    return state;
}

/* A row's size is its layout. */
static void *start(const row *self) { return new_scene((layout)self->size, self->operations); }

static bool step(scene *state) {
    if (state->world) return hd_loop_frame(state->world, HD_STEP) && !state->errors;
    cpSpaceStep(state->space, HD_STEP);
    return true;
}

static bool make_ours(void *state, const row *self) {
    (void)self;
    fill_world(state);
    return step(state);
}

static bool make_theirs(void *state, const row *self) {
    (void)self;
    fill_space(state);
    return step(state);
}

static void *start_ours(const row *self) {
    scene *state = new_scene((layout)self->size, self->operations / STEPS);
    require(self->name, make_ours(state, self));
    return state;
}

static void *start_theirs(const row *self) {
    scene *state = new_scene((layout)self->size, self->operations / STEPS);
    require(self->name, make_theirs(state, self));
    return state;
}

/* The second body has drifted, or else is still on top of the first. */
static bool take_steps(void *data, const row *self) {
    (void)self;
    scene *state = data;
    for (int at = 0; at < STEPS; at++)
        if (!step(state)) return false;
    cpVect place = state->space ? cpBodyGetPosition(cpShapeGetBody(state->shapes[1])) : cpvzero;
    size_t seen = 0;
    if (state->world)
        HD_EACH(state->world, hd_transform, transform, owner) {
            place = cpv(transform->position.x, transform->position.y);
            if (seen++) break;
        }
    return state->layout == FLOOR ? fabs(place.y - 1.5) < 0.05 : place.x > 2.05;
}

static void *start_rewinding(const row *self) {
    scene *state = new_scene((layout)self->size, self->operations / STEPS);
    state->rewinds = true;
    require(self->name,
            make_ours(state, self) && (state->snapshot = hd_snapshot_take(state->world, NULL)));
    return state;
}

static bool go_back(void *data, const row *self) {
    (void)self;
    const scene *state = data;
    for (int at = 0; at < STEPS; at++)
        if (hd_snapshot_restore(state->snapshot)) return false;
    return true;
}

static void remake(void *state, const row *self) {
    empty(state, self);
    require(self->name, make_ours(state, self));
}

static bool destroy_all(void *data, const row *self) {
    (void)self;
    scene *state = data;
    HD_EACH(state->world, hd_physics, body, owner) hd_destroy(owner);
    return step(state) && !hd_query(state->world, NULL, 0, .radius = 1e6f);
}

static bool spoil_all(void *data, const row *self) {
    (void)self;
    scene *state = data;
    HD_EACH(state->world, hd_physics, body, owner) body->mass = -1;
    return !step(state) && state->errors == state->count;
}

static void *start_asking(const row *self) {
    scene *state = new_scene(GRID, FEW);
    require(self->name, make_ours(state, self) && make_theirs(state, self));
    cpSpaceStep(state->space, HD_STEP);
    return state;
}

static cpVect anywhere(uint64_t *random) {
    return cpv((cpFloat)below(random, 14000) / 100, (cpFloat)below(random, 14000) / 100);
}

static void count_shape(cpShape *shape, cpContactPointSet *points, void *count) {
    (void)shape, (void)points;
    ++*(size_t *)count;
}

typedef enum question { RAY, SWEPT_CIRCLE, POINT, AREA } question;

/* In these two a row's size is its question. */
static bool ask_ours(void *data, const row *self) {
    const scene *state = data;
    uint64_t random = 1;
    size_t found = 0;
    for (size_t at = 0; at < QUERIES; at++) {
        const cpVect from = anywhere(&random), way = cpvmult(cpvsub(anywhere(&random), from), 0.2);
        hd_query_desc query = {.at = HD_VEC2(from.x, from.y)};
        if (self->size <= SWEPT_CIRCLE) query.travel = HD_VEC2(way.x, way.y);
        if (self->size == SWEPT_CIRCLE) query.radius = 0.2f;
        if (self->size == AREA) query.size = HD_VEC2(5, 5);
        hd_query_hit hits[32];
        found += hd_query_with(state->world, hits, self->size == AREA ? 32 : 1, &query);
    }
    return found > QUERIES / 6;
}

static bool ask_theirs(void *data, const row *self) {
    const scene *state = data;
    cpBody *body = cpBodyNewKinematic();
    cpShape *area = cpBoxShapeNew(body, 5, 5, 0);
    uint64_t random = 1;
    size_t found = 0;
    for (size_t at = 0; at < QUERIES; at++) {
        const cpVect from = anywhere(&random), to = cpvlerp(from, anywhere(&random), 0.2);
        if (self->size == POINT) {
            found += !!cpSpacePointQueryNearest(state->space, from, 0, CP_SHAPE_FILTER_ALL, NULL);
        } else if (self->size == AREA) {
            cpBodySetPosition(body, from);
            cpSpaceShapeQuery(state->space, area, count_shape, &found);
        } else {
            found += !!cpSpaceSegmentQueryFirst(state->space, from, to, self->size == RAY ? 0 : 0.2,
                                                CP_SHAPE_FILTER_ALL, NULL);
        }
    }
    cpShapeFree(area);
    cpBodyFree(body);
    return found > QUERIES / 6;
}

static double bytes_to(bool (*make)(void *state, const row *self), layout kind) {
    const struct mallinfo2 before = mallinfo2();
    scene *state = new_scene(kind, MANY);
    require("physics memory", make(state, NULL));
    const struct mallinfo2 after = mallinfo2();
    stop(state);
    return (double)(after.uordblks + after.hblkhd) - (double)(before.uordblks + before.hblkhd);
}

static void measure_layout(layout kind, const char *words) {
    const char *const works[] = {"Chipmunk: make 10,000 and step", "physics: make 10,000 and step",
                                 "physics: make 100,000 and step", "Chipmunk: step 10,000",
                                 "physics: step 10,000",           "physics: step 100,000",
                                 "physics: destroy 10,000",        "physics: destroy 100,000",
                                 "physics: 10,000 invalid",        "physics: 100,000 invalid",
                                 "physics: memory of 10,000"};
    char names[sizeof works / sizeof *works][64];
    for (size_t at = 0; at < sizeof works / sizeof *works; at++)
        (void)snprintf(names[at], sizeof names[at], "%s, %s", works[at], words);
    measure_in_rounds(
        5,
        (const row[]){{names[0], NULL, MANY, start, make_theirs, stop, kind, .prepare = empty},
                      {names[1], names[0], MANY, start, make_ours, stop, kind, .prepare = empty},
                      {names[2], names[1], MOST, start, make_ours, stop, kind, .prepare = empty},
                      {names[3], NULL, (size_t)MANY * STEPS, start_theirs, take_steps, stop, kind,
                       .prepare = NULL},
                      {names[4], names[3], (size_t)MANY * STEPS, start_ours, take_steps, stop, kind,
                       .prepare = NULL},
                      {names[5], names[4], (size_t)MOST * STEPS, start_ours, take_steps, stop, kind,
                       .prepare = NULL},
                      {names[6], NULL, MANY, start, destroy_all, stop, kind, .prepare = remake},
                      {names[7], names[6], MOST, start, destroy_all, stop, kind, .prepare = remake},
                      {names[8], NULL, MANY, start, spoil_all, stop, kind, .prepare = remake},
                      {names[9], names[8], MOST, start, spoil_all, stop, kind, .prepare = remake},
                      {0}});
    if (is_wanted(names[10]))
        report(names[10], bytes_to(make_ours, kind) / bytes_to(make_theirs, kind), "x Chipmunk");
}

#define ASK(name, question)                                                                   \
    {"Chipmunk: " name, NULL, QUERIES, start_asking, ask_theirs, stop, .size = (question)}, { \
        "physics: " name, "Chipmunk: " name, QUERIES, start_asking, ask_ours, stop,           \
            .size = (question)                                                                \
    }

#define REWIND(words, kind)                                                              \
    {"snapshot: step 1,000 bodies, " words,                                              \
     NULL,                                                                               \
     (size_t)1000 * STEPS,                                                               \
     start_rewinding,                                                                    \
     take_steps,                                                                         \
     stop,                                                                               \
     .size = (kind)},                                                                    \
    {                                                                                    \
        "snapshot: restore 1,000 bodies, " words, "snapshot: step 1,000 bodies, " words, \
            (size_t)1000 * STEPS, start_rewinding, go_back, stop, .size = (kind)         \
    }

/* A debug build of Chipmunk greets the first space on stdout, which would spoil the JSON. */
static void let_chipmunk_greet(void) {
    const int kept = dup(STDOUT_FILENO);
    if (kept < 0) return;
    close(STDOUT_FILENO);
    cpSpaceFree(cpSpaceNew());
    (void)fflush(stdout);
    dup2(kept, STDOUT_FILENO);
    close(kept);
    clearerr(stdout);
}

void measure_physics(void) {
    let_chipmunk_greet();
    measure_layout(GRID, "grid");
    measure_layout(ROW, "row");
    measure_layout(FLOOR, "floor");
    measure((const row[]){REWIND("grid", GRID), REWIND("floor", FLOOR), {0}});
    measure((const row[]){ASK("ray among 5,000", RAY),
                          ASK("swept circle among 5,000", SWEPT_CIRCLE),
                          ASK("point among 5,000", POINT),
                          ASK("area among 5,000", AREA),
                          {0}});
}
