/* The inspector on a swarm of cubes, one of which is selected, up to where OpenGL would begin.
 * Times are per frame. */
#include "rows.h"

#include <herald/components/canvas.h>
#include <herald/components/loop.h>
#include <herald/components/mover.h>
#include <herald/components/render.h>
#include <herald/inspector.h>

#include <stdlib.h>

typedef enum presence { ABSENT, CLOSED, OPEN } presence;

typedef struct scene {
    hd_world *world;
    hd_object inspector;
    size_t count;
} scene;

static scene *make_scene(size_t count, presence how) {
    scene *state = malloc(sizeof *state);
    *state = (scene){hd_world_create(NULL), HD_NIL, count};
    hd_object cube = HD_NIL;
    for (size_t at = 0; at < count; at++) {
        hd_attach(cube = hd_spawn(state->world), hd_transform);
        hd_attach(cube, hd_mover, .velocity.x = 1, .angular_velocity.y = 1);
        hd_attach(cube, hd_render);
    }
    hd_canvas_of(state->world)->width = 1280;
    hd_canvas_of(state->world)->height = 720;
    if (how != ABSENT)
        hd_attach(state->inspector = hd_spawn(state->world), hd_inspector, .is_open = how == OPEN,
                  .selected = cube);
    for (int frame = 0; frame < 110; frame++) hd_loop_frame(state->world, HD_STEP);
    return state;
}

static void *start_open(const row *self) { return make_scene(self->size, OPEN); }
static void *start_swarm(const row *self) { return make_scene(K100, (presence)self->size); }

static void stop(void *state) {
    hd_world_destroy(((scene *)state)->world);
    free(state);
}

static bool play_frame(void *data, const row *self) {
    (void)self;
    const scene *state = data;
    return hd_loop_frame(state->world, HD_STEP) &&
           hd_canvas_of(state->world)->mesh_count == state->count;
}

/* The game's own frame has just been through the caches, as it would have. */
static void play_game(void *state, const row *self) {
    require(self->name, play_frame(state, self));
}

static bool show(void *data, const row *self) {
    (void)self;
    const scene *state = data;
    hd_send(state->inspector, render);
    return hd_get(state->inspector, hd_inspector)->is_open;
}

#define FEW "inspector: its own work among 1,000 cubes"
#define NONE "inspector: a frame of 100k cubes with none"

void measure_inspector(void) {
    measure((const row[]){{FEW, NULL, 1, start_open, show, stop, 1000, .prepare = play_game},
                          {"inspector: its own work among 100k cubes", FEW, 1, start_open, show,
                           stop, K100, .prepare = play_game},
                          {NONE, NULL, 1, start_swarm, play_frame, stop, .size = ABSENT},
                          {"inspector: that frame with it closed", NONE, 1, start_swarm, play_frame,
                           stop, .size = CLOSED},
                          {"inspector: that frame with it open", NONE, 1, start_swarm, play_frame,
                           stop, .size = OPEN},
                          {0}});
}
