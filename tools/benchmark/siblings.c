/* Rows whose methods read siblings, in fresh worlds and aged ones. */
#include "siblings.h"

#include "crowd.h"
#include "rows.h"
#include "systems.h"

#include <stdlib.h>

static void *repeated(const void *item, size_t size, size_t count) {
    char *items = malloc(size * count);
    for (size_t at = 0; at < count; at++) memcpy(items + at * size, item, size);
    return items;
}

static void *start_arrays(const row *self) {
    arrays *game = malloc(sizeof *game);
#define REPEATED(part) repeated(&new_actor.part, sizeof new_actor.part, self->size)
    *game = (arrays){movers_among(self->size), self->size,       REPEATED(place),
                     REPEATED(motion),         REPEATED(clock),  REPEATED(steering),
                     REPEATED(life),           REPEATED(poison), REPEATED(look)};
    return game;
}

static void stop_arrays(void *data) {
    arrays *game = data;
    void *const blocks[] = {game->places, game->motions, game->clocks, game->steerings,
                            game->lives,  game->poisons, game->looks,  game};
    for (size_t at = 0; at < sizeof blocks / sizeof blocks[0]; at++) free(blocks[at]);
}

static bool loop_over_two(void *data, const row *self) {
    const arrays *game = data;
    move_arrays(game->motions, game->places, self->operations, 1);
    return true;
}

static bool loop_seven_times(void *data, const row *self) {
    (void)self;
    run_seven_loops(data, 1);
    return true;
}

static bool have_arrays_moved(void *data, const row *self, int runs) {
    const arrays *game = data;
    size_t right = 0;
    for (size_t at = 0; at < game->all; at++)
        right += game->places[at].z == new_actor.motion.z * (float)runs;
    return right == self->operations;
}

row two_array_floor(size_t size) {
    const char *name = size < M1 ? "loop over two arrays, 100k" : "loop over two arrays, 1M";
    return (row){name,        NULL, movers_among(size),        start_arrays, loop_over_two,
                 stop_arrays, size, .check = have_arrays_moved};
}

row seven_loop_floor(void) {
    row floor = two_array_floor(K100);
    floor.name = "seven array loops, 100k";
    floor.run = loop_seven_times;
    return floor;
}

HD_KIND(Walker, Place, Motion);
HD_KIND(Scenery, Place);

static hd_object spawn_mover(hd_world *world, unsigned sort) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Place);
    if (!is_scenery(sort)) hd_attach(object, Motion);
    return with_extras(object, sort);
}

static hd_object spawn_as_kind(hd_world *world, unsigned sort) {
    return with_extras(is_scenery(sort) ? hd_spawn_kind(world, Scenery).object
                                        : hd_spawn_kind(world, Walker).object,
                       sort);
}

static hd_object spawn_actor(hd_world *world, unsigned sort) {
    const hd_object object = spawn_mover(world, sort);
    hd_attach(object, Look);
    if (is_scenery(sort)) return object;
    hd_attach(object, Clock);
    hd_attach(object, Steering);
    hd_attach(object, Life);
    hd_attach(object, Venom);
    return object;
}

static void *start_fresh(const row *self) { return crowd_start(FRESH, self->size, spawn_mover); }
static void *start_aged(const row *self) { return crowd_start(AGED, self->size, spawn_mover); }
static void *start_trickled(const row *self) {
    return crowd_start(TRICKLED, self->size, spawn_mover);
}
static void *start_kinds(const row *self) { return crowd_start(AGED, self->size, spawn_as_kind); }
static void *start_actors(const row *self) { return crowd_start(AGED, self->size, spawn_actor); }

static bool move_with(void *data, const row *self) {
    (void)self;
    return hd_broadcast(((crowd *)data)->world, move, 1) == HD_OK;
}

static bool move_by_get(void *data, const row *self) {
    (void)self;
    return hd_broadcast(((crowd *)data)->world, moveByGet, 1) == HD_OK;
}

static bool move_in_loop(void *data, const row *self) {
    (void)self;
    move_each(((crowd *)data)->world, 1);
    return true;
}

static bool broadcast_seven(void *data, const row *self) {
    (void)self;
    hd_world *world = ((crowd *)data)->world;
    return !hd_broadcast(world, move, 1) && !hd_broadcast(world, countTime, 1) &&
           !hd_broadcast(world, steer) && !hd_broadcast(world, poison) &&
           !hd_broadcast(world, revive) && !hd_broadcast(world, pose) && !hd_broadcast(world, file);
}

static bool have_all_moved(void *data, const row *self, int runs) {
    const crowd *state = data;
    size_t right = 0;
    for (size_t at = 0; at < self->size; at++)
        right += hd_get(state->objects[at], Place)->z ==
                 (is_scenery(at % SORTS) ? 0 : new_actor.motion.z * (float)runs);
    return right == self->size;
}

static bool have_all_acted(void *data, const row *self, int runs) {
    const crowd *state = data;
    const Look expected = actor_after(runs).look;
    size_t right = 0;
    for (size_t at = 0; at < self->size; at++) {
        const Look *look = hd_get(state->objects[at], Look);
        right += look->frame == expected.frame && look->cell == expected.cell;
    }
    return right == self->operations && have_all_moved(data, self, runs);
}

/* Each row has the caches to itself and its floor. */
static void measure_beside(row floor, row own) {
    own.floor = floor.name;
    own.operations = floor.operations;
    own.size = floor.size;
    own.stop = crowd_stop;
    measure((const row[]){floor, own, {0}});
}

static void measure_moving(const char *name, size_t size, void *(*start)(const row *),
                           bool (*run)(void *, const row *)) {
    measure_beside(two_array_floor(size),
                   (row){name, .start = start, run, .check = have_all_moved});
}

enum { RENEWED = 1000 };

static void *start_with_column(const row *self) {
    crowd *state = start_fresh(self);
    hd_broadcast(state->world, move, 0);
    return state;
}

static void *start_kinds_with_column(const row *self) {
    crowd *state = start_kinds(self);
    hd_broadcast(state->world, move, 0);
    return state;
}

static bool renew(void *data, const row *self) {
    crowd *state = data;
    size_t made = 0;
    for (size_t at = 0; at < self->size; at++) {
        hd_destroy(state->objects[at]);
        made += hd_alive(state->objects[at] = state->spawn(state->world, at % SORTS));
    }
    return made == self->size;
}

#define PLAIN "replace an object"

static void measure_upkeep(void) {
    measure_in_rounds(
        400, (const row[]){{PLAIN, NULL, RENEWED, start_fresh, renew, crowd_stop, .size = RENEWED},
                           {"replace an object that has a declared sibling", PLAIN, RENEWED,
                            start_with_column, renew, crowd_stop, .size = RENEWED},
                           {"replace an object of a kind that has one", PLAIN, RENEWED,
                            start_kinds_with_column, renew, crowd_stop, .size = RENEWED},
                           {0}});
}

void measure_siblings(void) {
    measure_upkeep();
    measure_moving("sibling, declared: 100k, fresh", K100, start_fresh, move_with);
    measure_moving("sibling, declared: 100k, aged", K100, start_aged, move_with);
    measure_moving("sibling, declared: 100k, aged by a trickle", K100, start_trickled, move_with);
    measure_moving("sibling, declared: 1M, aged", M1, start_aged, move_with);
    measure_moving("sibling, in a kind: 100k, aged", K100, start_kinds, move_with);
    measure_moving("sibling, in a kind: 1M, aged", M1, start_kinds, move_with);
    measure_moving("sibling, HD_EACH_WITH: 100k, fresh", K100, start_fresh, move_in_loop);
    measure_moving("sibling, HD_EACH_WITH: 100k, aged", K100, start_aged, move_in_loop);
    measure_moving("sibling, HD_EACH_WITH: 1M, aged", M1, start_aged, move_in_loop);
    measure_moving("sibling, hd_get: 100k, fresh", K100, start_fresh, move_by_get);
    measure_moving("sibling, hd_get: 100k, aged", K100, start_aged, move_by_get);
    measure_moving("sibling, hd_get: 1M, fresh", M1, start_fresh, move_by_get);
    measure_moving("sibling, hd_get: 1M, aged", M1, start_aged, move_by_get);
    measure_beside(seven_loop_floor(),
                   (row){"seven broadcasts over 1 to 3 components, aged", .start = start_actors,
                         broadcast_seven, .check = have_all_acted});
}
