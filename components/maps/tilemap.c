/* The Tilemap component. */
#include "maps/tilemap.h"

#include <herald/components/loop.h>
#include <herald/components/physics.h>
#include <herald/components/transform.h>
#include <herald/scene.h>

#include <strings.h>

enum { USUAL_ORDER = -100 };
#define USUAL_FRICTION 0.7f

HD_HOOK(hd_tilemap, set_up) {
    hd_shelved_map *shelved = NULL;
    self->state_ = NULL;
    if (!self->file) return hd_complain(owner, "Tilemap", HD_ERROR_INVALID, "it needs a file");
    const hd_status status = hd_shelve_map(owner, self->file, &shelved);
    if (status) return status;
    hd_tilemap_state *state = hd_allocate_zeroed(hd_world_of(owner), sizeof *state);
    if (!state) return HD_ERROR_OUT_OF_MEMORY;
    *state = (hd_tilemap_state){.terrain.owner = owner, .component = self, .shelved = shelved};
    self->state_ = state;
#if HD_WITH_RENDER
    hd_expect_map_images(self, owner);
#endif
#if HD_WITH_PHYSICS
    hd_start_terrain(self);
    hd_lay_terrain(&state->terrain);
#endif
    return HD_OK;
}

HD_HOOK(hd_tilemap, detached) {
#if HD_WITH_PHYSICS
    hd_lift_terrain(&self->state_->terrain);
#endif
}

HD_HOOK(hd_tilemap, clean_up) {
#if HD_WITH_PHYSICS
    hd_lift_terrain(&self->state_->terrain);
#endif
    hd_undo_changes(self);
    hd_array_release(hd_world_of(owner), &self->state_->text, 1);
    hd_release(hd_world_of(owner), self->state_, sizeof *self->state_);
}

static void spawn_once(hd_tilemap *self, hd_object owner) {
    if (self->has_spawned) return;
    self->has_spawned = true;
    hd_changed(owner, self->has_spawned);
    hd_spawn_map_objects(self, owner);
}

HD_METHOD(hd_tilemap, spawnObjects) { spawn_once(self, owner); }
HD_METHOD(hd_tilemap, start) { spawn_once(self, owner); }
HD_METHOD(hd_tilemap, beginStep) { spawn_once(self, owner); }

HD_METHOD(hd_tilemap, update) {
    hd_tilemap_state *state = self->state_;
#if HD_WITH_PHYSICS
    /* It may have outlived its simulation. */
    hd_lay_terrain(&state->terrain);
#endif
    self->time = (isfinite(self->time) ? self->time : 0) + msg->dt;
    hd_changed(owner, self->time);
    hd_keep_at_least_zero(owner, "Tilemap", "friction", &self->friction, USUAL_FRICTION);
    if (!(self->bounce >= 0 && self->bounce <= 1))
        hd_replace_number(owner, "Tilemap", "bounce", &self->bounce, 0, "from 0 to 1");
    if (!state->terrain.has_overflowed || state->has_told_of_overflow) return;
    state->has_told_of_overflow = true;
    hd_complain(
        owner, "Tilemap", HD_ERROR_LIMIT,
        "some of its tiles do not collide: 16 by 16 cells may have %d shapes, and a world's "
        "maps 134 million cells",
        HD_MOST_PIECES);
}

HD_METHOD(hd_tilemap, render) {
#if HD_WITH_RENDER
    hd_draw_map(self, owner);
#endif
}

/* A layer of tiles, or NULL, raised. A whole path wins over a name. */
static const hd_layer *layer_named(const hd_tilemap *self, hd_object owner, const char *name) {
    const hd_map *map = hd_map_of(self);
    const hd_layer *found = NULL;
    const char *nearest = NULL;
    size_t count = 0;
    for (int by_name = 0; by_name < 2 && !count; by_name++)
        for (size_t at = 0; at < map->layer_count; at++)
            if (map->layers[at].cells &&
                !strcmp(by_name ? map->layers[at].name : map->layers[at].path, name))
                found = &map->layers[at], count++;
    if (count == 1) return found;
    for (size_t at = 0; !count && at < map->layer_count; at++)
        if (map->layers[at].cells) nearest = hd_nearer_name(name, nearest, map->layers[at].name);
    if (count)
        hd_raise(hd_world_of(owner), HD_ERROR_AMBIGUOUS, "%s has %zu layers called \"%.100s\"",
                 self->file, count, name);
    else
        hd_raise(hd_world_of(owner), HD_ERROR_UNKNOWN_NAME,
                 "%s has no layer of tiles called \"%.100s\"%s%.100s%s", self->file, name,
                 nearest ? "; did you mean \"" : "", nearest ? nearest : "", nearest ? "\"?" : "");
    return NULL;
}

static bool has_cell(const hd_map *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

static uint32_t tile_in(const hd_tilemap *self, const hd_layer *layer, int x, int y) {
    if (!layer || !layer->cells || !has_cell(hd_map_of(self), x, y)) return 0;
    hd_cursor cursor = hd_cursor_on(self, layer);
    return hd_tile_under(&cursor, x, y);
}

HD_METHOD(hd_tilemap, tileAt) {
    if (msg->layer) return tile_in(self, layer_named(self, owner, msg->layer), msg->x, msg->y);
    const hd_map *map = hd_map_of(self);
    uint32_t tile = 0;
    for (size_t at = map->layer_count; at-- > 0 && !tile;)
        tile = tile_in(self, &map->layers[at], msg->x, msg->y);
    return tile;
}

HD_METHOD(hd_tilemap, setTile) {
    const hd_layer *layer = layer_named(self, owner, msg->layer ? msg->layer : "");
    const hd_map *map = hd_map_of(self);
    if (!layer) return;
    if (!has_cell(map, msg->x, msg->y))
        hd_raise(hd_world_of(owner), HD_ERROR_RANGE, "%s has no cell (%d, %d): it is %d by %d",
                 self->file, msg->x, msg->y, map->width, map->height);
    else if (msg->tile && !hd_facts_of(map, msg->tile).set)
        hd_raise(hd_world_of(owner), HD_ERROR_RANGE, "no tileset of %s has tile %lu", self->file,
                 (unsigned long)(msg->tile & HD_TILE_NUMBER));
    else if (hd_change_tile(self, layer, msg->x, msg->y, msg->tile) == HD_OK)
        hd_changed(owner, *self);
}

HD_METHOD(hd_tilemap, tileProperty) {
    const hd_tile *tile = hd_facts_of(hd_map_of(self), msg->tile).tile;
    if (!tile || !msg->name) return NULL;
    const char *text = hd_text_of_property(tile->properties, msg->name);
    if (text && !strcmp(text, "false")) return NULL;
    return text || strcasecmp(msg->name, "class") != 0 ? text : tile->class_name;
}

/* Looking along z, so that it agrees with physics. */
static hd_vec2 in_cells(hd_object owner, hd_vec2 place) {
    const hd_mat4 matrix = hd_world_matrix(owner);
    const float(*m)[4] = matrix.m;
    const double x = (double)place.x - m[3][0], y = (double)place.y - m[3][1];
    const double area = (double)m[0][0] * m[1][1] - (double)m[0][1] * m[1][0];
    return area != 0
               ? HD_VEC2((x * m[1][1] - y * m[1][0]) / area, (y * m[0][0] - x * m[0][1]) / area)
               : HD_VEC2(NAN, NAN);
}

HD_METHOD(hd_tilemap, cellAt) {
    const hd_vec2 place = in_cells(owner, msg->place);
    return HD_VEC2(floorf(place.x), floorf(place.y));
}

HD_METHOD(hd_tilemap, isSolidAt) { return hd_is_covered(self, in_cells(owner, msg->place)); }

HD_GETTER(hd_tilemap, int, width) { return hd_map_of(self)->width; }
HD_GETTER(hd_tilemap, int, height) { return hd_map_of(self)->height; }
HD_GETTER(hd_tilemap, const char *, changes) { return hd_write_changes(self); }
HD_SETTER(hd_tilemap, const char *, changes) { return hd_read_changes(self, value ? value : ""); }

HD_CLASS(hd_tilemap, .name = "Tilemap", .rewinds = true, .phase = HD_PHASE_COLLIDER,
         .keeps_attach_order = true,
         HD_DEFAULTS(.color = {1, 1, 1, 1}, .order = USUAL_ORDER, .friction = USUAL_FRICTION,
                     .layers = 1, .mask = HD_ALL_LAYERS),
         HD_METHODS(hd_tilemap, start, beginStep, update, render, spawnObjects, tileAt, setTile,
                    tileProperty, cellAt, isSolidAt),
         HD_GETTERS(hd_tilemap, width, height, changes), HD_SETTERS(hd_tilemap, changes),
         HD_HOOKS(hd_tilemap, set_up, detached, clean_up));
