/* A step and a frame of many moving cubes, up to where OpenGL would begin, beside an array loop
 * that does the same sums: remember the pose, move, turn, blend, and write a matrix and a colour.
 */
#include "rows.h"

#include <herald/components/canvas.h>
#include <herald/components/loop.h>
#include <herald/components/mover.h>
#include <herald/components/render.h>

#include <math.h>
#include <stdlib.h>

typedef struct cube {
    hd_vec3 position, scale, velocity, spin, old_position;
    hd_quat rotation, old_rotation;
    hd_color color;
} cube;

typedef struct instance {
    hd_mat4 matrix;
    hd_color color;
} instance;

typedef struct swarm {
    hd_world *world;
    cube *cubes;
    instance *instances;
    const hd_vec3 *watched;
    float blend;
} swarm;

static const cube first = {.scale = {1, 1, 1},
                           .velocity = {60, 1, 2},
                           .spin = {1, 2, 3},
                           .rotation = {0, 0, 0, 1},
                           .color = {1, 1, 1, 1}};

static void stop(void *data) {
    swarm *state = data;
    hd_world_destroy(state->world);
    free(state->cubes);
    free(state->instances);
    free(state);
}

static void *start_arrays(const row *self) {
    swarm *state = calloc(1, sizeof *state);
    *state = (swarm){.cubes = calloc(self->size, sizeof(cube)),
                     .instances = calloc(self->size, sizeof(instance)),
                     .blend = 0.5f};
    for (size_t at = 0; at < self->size; at++) state->cubes[at] = first;
    return state;
}

static void move(cube *each) {
    each->old_position = each->position;
    each->old_rotation = each->rotation;
    each->position = HD_VEC3(each->position.x + each->velocity.x * HD_STEP,
                             each->position.y + each->velocity.y * HD_STEP,
                             each->position.z + each->velocity.z * HD_STEP);
    const hd_quat q = each->rotation;
    const float x = each->spin.x * (HD_STEP / 2), y = each->spin.y * (HD_STEP / 2),
                z = each->spin.z * (HD_STEP / 2);
    const hd_quat turned = {q.x + x * q.w + y * q.z - z * q.y, q.y + y * q.w + z * q.x - x * q.z,
                            q.z + z * q.w + x * q.y - y * q.x, q.w - x * q.x - y * q.y - z * q.z};
    const float fix = 1 / sqrtf(turned.x * turned.x + turned.y * turned.y + turned.z * turned.z +
                                turned.w * turned.w);
    each->rotation = (hd_quat){turned.x * fix, turned.y * fix, turned.z * fix, turned.w * fix};
}

static void submit(const cube *each, float share, instance *out) {
#define BLENDED(part) (each->old_##part + (each->part - each->old_##part) * share)
    const float x = BLENDED(rotation.x), y = BLENDED(rotation.y), z = BLENDED(rotation.z),
                w = BLENDED(rotation.w);
    const float two = 2 / (x * x + y * y + z * z + w * w);
    const float xx = two * x * x, yy = two * y * y, zz = two * z * z, xy = two * x * y,
                xz = two * x * z, yz = two * y * z, wx = two * w * x, wy = two * w * y,
                wz = two * w * z;
    const hd_vec3 size = each->scale;
    *out = (instance){{{{(1 - yy - zz) * size.x, (xy + wz) * size.x, (xz - wy) * size.x, 0},
                        {(xy - wz) * size.y, (1 - xx - zz) * size.y, (yz + wx) * size.y, 0},
                        {(xz + wy) * size.z, (yz - wx) * size.z, (1 - xx - yy) * size.z, 0},
                        {BLENDED(position.x), BLENDED(position.y), BLENDED(position.z), 1}}},
                      each->color};
}

static bool run_arrays(void *data, const row *self) {
    const swarm *state = data;
    const float before = state->instances[self->size - 1].matrix.m[3][0];
    for (size_t at = 0; at < self->size; at++) move(&state->cubes[at]);
    for (size_t at = 0; at < self->size; at++)
        submit(&state->cubes[at], state->blend, &state->instances[at]);
    return state->instances[self->size - 1].matrix.m[3][0] > before;
}

static void *start_objects(const row *self) {
    swarm *state = calloc(1, sizeof *state);
    state->world = hd_world_create(NULL);
    for (size_t at = 0; at < self->size; at++) {
        const hd_object object = hd_spawn(state->world);
        state->watched = &hd_attach(object, hd_transform)->position;
        hd_attach(object, hd_mover, .velocity = first.velocity, .angular_velocity = first.spin);
        hd_attach(object, hd_render);
    }
    hd_canvas *canvas = hd_canvas_of(state->world);
    canvas->width = canvas->height = 720;
    hd_loop_frame(state->world, HD_STEP / 2);
    return state;
}

static bool run_objects(void *data, const row *self) {
    const swarm *state = data;
    const float before = state->watched->x;
    hd_loop_frame(state->world, HD_STEP);
    return state->watched->x > before && hd_canvas_of(state->world)->mesh_count == self->size;
}

#define ARRAYS "array loop that moves and submits, 100k"

void measure_swarm(void) {
    enum { CUBES = 100000 };
    measure((const row[]){{ARRAYS, NULL, CUBES, start_arrays, run_arrays, stop, .size = CUBES},
                          {"swarm: update and submission, 100k cubes", ARRAYS, CUBES, start_objects,
                           run_objects, stop, .size = CUBES},
                          {0}});
}
