/* A whole frame on a small map and on a large one, up to where OpenGL would begin. In each a camera
 * follows a body that crosses 32 by 18 cells of two layers. */
#include "rows.h"

#include <herald/components/camera.h>
#include <herald/components/canvas.h>
#include <herald/components/loop.h>
#include <herald/components/physics.h>
#include <herald/components/tilemap.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 60 };

typedef struct level {
    hd_world *world;
    hd_transform *walker;
    hd_physics *body;
} level;

/* A floor, and pillars on every fourth row. */
static void write_map(const char *path, size_t side) {
    FILE *file = fopen(path, "w");
    require(path, file);
    (void)fprintf(file,
                  "<map width='%zu' height='%zu' tilewidth='16' tileheight='16'><tileset "
                  "firstgid='1' source='%s'/>",
                  side, side, ASSETS "/dungeon-tiles.tsx");
    for (int is_solid = 0; is_solid < 2; is_solid++) {
        (void)fprintf(file,
                      "<layer><properties><property name='solid' value='%d'/></properties><data "
                      "encoding='csv'>",
                      is_solid);
        for (size_t at = 0; at < side * side; at++)
            (void)fputs(!is_solid ? "1," : at / side % 4 == 0 && at % 2 ? "2," : "0,", file);
        (void)fputs("</data></layer>", file);
    }
    require(path, fputs("</map>", file) >= 0 && fclose(file) == 0);
}

static void *start(const row *self) {
    static const char path[] = GENERATED "/measured.tmx";
    level *state = malloc(sizeof *state);
    hd_world *world = state->world = hd_world_create(NULL);
    write_map(path, self->size);
    require(self->name, hd_attach(hd_spawn(world), hd_tilemap, .file = path));
    const hd_object walker = hd_spawn(world);
    state->walker = hd_attach(walker, hd_transform);
    state->body = hd_attach(walker, hd_physics, .gravity_scale = 0);
    hd_attach(walker, hd_camera, .orthographic = true, .height = 18);
    hd_canvas *canvas = hd_canvas_of(world);
    canvas->width = 1280;
    canvas->height = 720;
    return state;
}

static bool cross(void *data, const row *self) {
    const level *state = data;
    const float middle = (float)self->size / 2;
    state->walker->position = HD_VEC3(middle - 10, middle - fmodf(middle, 4) + 1.5f, 0);
    state->body->velocity.x = 20;
    for (int frame = 0; frame < FRAMES; frame++) hd_loop_frame(state->world, HD_STEP);
    return state->walker->position.x > middle + 9;
}

static void stop(void *data) {
    hd_world_destroy(((level *)data)->world);
    free(data);
}

void measure_maps(void) {
    measure(
        (const row[]){{"map: a frame, 100 by 100", NULL, FRAMES, start, cross, stop, .size = 100},
                      {"map: a frame, 1,000 by 1,000", "map: a frame, 100 by 100", FRAMES, start,
                       cross, stop, .size = 1000},
                      {0}});
}
