#include "crowd.h"

#include "bodies.h"

#include <stdlib.h>

static void spawn_at(void *game, size_t index, unsigned sort) {
    crowd *state = game;
    state->objects[index] = state->spawn(state->world, sort);
}

static void destroy_at(void *game, size_t index) { hd_destroy(((crowd *)game)->objects[index]); }

crowd *crowd_start(age how_long, size_t count, hd_object (*spawn)(hd_world *world, unsigned sort)) {
    crowd *state = malloc(sizeof *state);
    *state = (crowd){hd_world_create(NULL), calloc(count, sizeof(hd_object)), spawn};
    live_through(how_long, count, (population){state, spawn_at, destroy_at});
    return state;
}

void crowd_stop(void *data) {
    crowd *state = data;
    hd_world_destroy(state->world);
    free(state->objects);
    free(state);
}

hd_object with_extras(hd_object object, unsigned sort) {
    if (sort & 1) hd_attach(object, Second);
    if (sort & 2) hd_attach(object, Third);
    if (sort & 4) hd_attach(object, Fourth);
    return object;
}

hd_object spawn_answerer(hd_world *world, unsigned sort) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Answerer);
    return with_extras(object, sort);
}
