/* Loading a scene, beside what jansson takes to parse its text. Times are per
 * object. */
#include "rows.h"

#include <herald/components/library.h>
#include <herald/components/mover.h>
#include <herald/scene.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct scene {
    char *text;
    size_t size;
    json_t *parsed;
    hd_world *world;
} scene;

static void *write_scene(const row *self) {
    scene *state = calloc(1, sizeof *state);
    FILE *out = open_memstream(&state->text, &state->size);
    (void)fprintf(out, "{\"herald\": 1, \"objects\": [");
    for (size_t at = 0; at < self->size; at++)
        (void)fprintf(out,
                      "%s\n{\"name\": \"crate %zu\", \"components\": [{\"class\": \"Transform\", "
                      "\"position\": [%zu.5, 2, 0]},"
                      " {\"class\": \"Mover\", \"velocity\": [1, 0.25, 0]}], \"children\": []}",
                      at ? "," : "", at, at);
    (void)fprintf(out, "]}");
    (void)fclose(out);
    return state;
}

static void stop(void *data) {
    scene *state = data;
    hd_world_destroy(state->world);
    json_decref(state->parsed);
    free(state->text);
    free(state);
}

static bool parse(void *data, const row *self) {
    scene *state = data;
    state->parsed = json_loadb(state->text, state->size, JSON_REJECT_DUPLICATES, NULL);
    return json_array_size(json_object_get(state->parsed, "objects")) == self->size;
}

static void forget_parsed(void *data, const row *self) {
    (void)self;
    json_decref(((scene *)data)->parsed);
    /* malloc tidies up after many frees only when it is next asked for something large. */
    void *volatile large = malloc(1 << 16);
    free(large);
}

static void renew_world(void *data, const row *self) {
    (void)self;
    scene *state = data;
    hd_world_destroy(state->world);
    state->world = hd_world_create(NULL);
    hd_register_components(state->world);
}

static bool load(void *data, const row *self) {
    (void)self;
    const scene *state = data;
    return hd_scene_load(state->world, NULL, .text = state->text) == HD_OK &&
           hd_get(hd_find(state->world, "crate 7"), hd_mover)->velocity.x == 1;
}

static void ignore_error(const hd_error *error, void *user) { (void)error, (void)user; }

static bool restart(void *data, const row *self) {
    (void)data;
    hd_world *world = hd_world_create(&(hd_world_desc){.on_error = ignore_error});
    size_t loaded = 0;
    for (size_t lap = 0; lap < self->operations; lap++)
        loaded += hd_scene_load(world, NULL, .replaces = true,
                                .text = "{\"herald\": 1, \"objects\": [{\"editor\": 1}]}") == HD_OK;
    hd_world_destroy(world);
    return loaded == self->operations;
}

#define RESTARTS "1k restarts with an unknown key"
#define PARSE "jansson parses a scene of 100k"
#define LOAD "scene load, 100k objects"

void measure_scenes(void) {
    measure_in_rounds(
        4,
        (const row[]){{PARSE, NULL, K100, write_scene, parse, stop, K100, .prepare = forget_parsed},
                      {LOAD, PARSE, K100, write_scene, load, stop, K100, .prepare = renew_world},
                      {"scene load, 1M objects", LOAD, M1, write_scene, load, stop, M1,
                       .prepare = renew_world},
                      {RESTARTS, NULL, 1000, .run = restart},
                      {"10k restarts with an unknown key", RESTARTS, 10000, .run = restart},
                      {0}});
}
