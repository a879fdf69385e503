/* Reloading components with a changed struct, beside creating them. GENERATED is the build's
 * folder.
 */
#include "rows.h"

#include <herald/herald.h>

#include <stdlib.h>
#include <unistd.h>

#define LINK GENERATED "/reloaded-current.so"

typedef struct live {
    hd_world *world;
    hd_module *module;
    hd_object last;
    bool is_wide;
} live;

static void point_link(bool is_wide) {
    unlink(LINK);
    if (symlink(is_wide ? "libreloaded-1.so" : "libreloaded-0.so", LINK) != 0) abort();
}

static void renew(void *data, const row *self) {
    (void)self;
    live *state = data;
    hd_world_destroy(state->world);
    point_link(false);
    state->world = hd_world_create(NULL);
    state->module = hd_module_load(state->world, LINK);
}

static bool has_mass(const live *state) {
    double mass = 0;
    return hd_read_into(&mass, hd_property_named(state->last, "mass")) == HD_OK && mass == 7;
}

static bool create(void *data, const row *self) {
    live *state = data;
    hd_class *body = hd_class_named(state->world, "Body");
    for (size_t at = 0; at < self->size; at++)
        hd_attach_class(state->last = hd_spawn(state->world), body, NULL);
    hd_write_value(hd_property_named(state->last, "mass"), HD_VALUE(7));
    return has_mass(state);
}

static void *start(const row *self) {
    live *state = calloc(1, sizeof *state);
    renew(state, self);
    create(state, self);
    return state;
}

static void stop(void *data) {
    hd_world_destroy(((live *)data)->world);
    free(data);
}

static void change_struct(void *data, const row *self) {
    (void)self;
    live *state = data;
    point_link(state->is_wide = !state->is_wide);
}

static bool reload(void *data, const row *self) {
    (void)self;
    const live *state = data;
    return hd_module_reload(state->module) == HD_OK && has_mass(state) &&
           hd_class_desc_of(hd_class_named(state->world, "Body"))->property_count ==
               3U + state->is_wide;
}

#define CREATE "create 100k objects of one component"

void measure_reloads(void) {
    measure((const row[]){{CREATE, NULL, K100, start, create, stop, K100, .prepare = renew},
                          {"reload 100k components with a changed struct", CREATE, K100, start,
                           reload, stop, K100, .prepare = change_struct},
                          {0}});
}
