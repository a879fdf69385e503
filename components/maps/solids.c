/* Which tiles are solid, and with what shapes. Whole cells are merged into rectangles. */
#include "maps/tilemap.h"

#include <herald/components/transform.h>
#include <herald/components/vectors.h>

/* Whoever says "not solid" wins, and else the nearest to say anything. Shapes say "solid". */
static bool is_solid(const hd_layer *layer, const hd_tile_facts *facts) {
    const hd_tile *tile = facts->tile;
    if (!facts->set || layer->solidity == HD_NOT_SOLID) return false;
    if (tile && tile->solidity) return tile->solidity == HD_SOLID;
    if (layer->solidity) return true;
    return facts->set->solidity ? facts->set->solidity == HD_SOLID : tile && tile->shape_count;
}

bool hd_is_solid_tile(const hd_map *map, const hd_layer *layer, uint32_t tile) {
    const hd_tile_facts facts = hd_facts_of(map, tile);
    return is_solid(layer, &facts);
}

/* One shape of a solid tile in the cell (0, 0); a tile with none has the cell. */
static hd_polygon shape_of(const hd_map *map, const hd_tile_facts *facts, uint32_t flips,
                           size_t index) {
    if (!facts->tile || !facts->tile->shape_count)
        return (hd_polygon){4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const hd_placement place = hd_place_tile(map, facts, flips);
    hd_polygon shape = facts->tile->shapes[index];
    for (int at = 0; at < shape.count; at++)
        shape.corners[at] = hd_point_of(&place, shape.corners[at]);
    return shape;
}

static size_t count_shapes(const hd_layer *layer, const hd_tile_facts *facts) {
    if (!is_solid(layer, facts)) return 0;
    return facts->tile && facts->tile->shape_count ? facts->tile->shape_count : 1;
}

static bool holds(const hd_polygon *shape, hd_vec2 point) {
    bool has_left = false, has_right = false;
    for (int at = 0; at < shape->count; at++) {
        const hd_vec2 from = shape->corners[at], to = shape->corners[(at + 1) % shape->count];
        const float side = hd_vec2_cross(hd_vec2_subtract(to, from), hd_vec2_subtract(point, from));
        has_left |= side > 0;
        has_right |= side < 0;
    }
    return has_left != has_right;
}

static bool is_covered_by(const hd_tilemap *tilemap, const hd_layer *layer, hd_vec2 place) {
    const hd_map *map = hd_map_of(tilemap);
    const float reach = map->shape_reach, width = (float)map->width, height = (float)map->height;
    if (!(place.x >= -reach && place.y >= -reach && place.x < width + reach &&
          place.y < height + reach))
        return false;
    hd_cursor cursor = hd_cursor_on(tilemap, layer);
    const int right = (int)fminf(place.x + reach, width - 1),
              top = (int)fminf(place.y + reach, height - 1);
    for (int y = (int)fmaxf(place.y - reach, 0); y <= top; y++) {
        for (int x = (int)fmaxf(place.x - reach, 0); x <= right; x++) {
            const uint32_t tile = hd_tile_under(&cursor, x, y);
            const hd_tile_facts facts = hd_facts_of(map, tile);
            for (size_t at = count_shapes(layer, &facts); at-- > 0;) {
                const hd_polygon shape = shape_of(map, &facts, tile, at);
                if (holds(&shape, hd_vec2_subtract(place, HD_VEC2(x, y)))) return true;
            }
        }
    }
    return false;
}

bool hd_is_covered(const hd_tilemap *tilemap, hd_vec2 place) {
    const hd_map *map = hd_map_of(tilemap);
    for (const hd_layer *layer = map->layers; layer && layer < map->layers + map->layer_count;
         layer++)
        if (layer->cells && is_covered_by(tilemap, layer, hd_vec2_subtract(place, layer->offset)))
            return true;
    return false;
}

#if HD_WITH_PHYSICS

static bool fills_cell(const hd_polygon *shape) {
    unsigned corners = 0;
    for (int at = 0; at < shape->count; at++) {
        const hd_vec2 point = shape->corners[at];
        if ((point.x != 0 && point.x != 1) || (point.y != 0 && point.y != 1)) return false;
        corners |= 1U << (int)(point.x + 2 * point.y);
    }
    return corners == 0xF;
}

static bool add_moved(hd_terrain *terrain, hd_polygon shape, hd_vec2 by) {
    for (int at = 0; at < shape.count; at++) shape.corners[at] = hd_vec2_add(shape.corners[at], by);
    return hd_add_piece(terrain, shape.corners, shape.count);
}

/* `whole` has a bit for each cell of each row. A run of them grows upwards as far as it can. */
static bool add_rectangles(hd_terrain *terrain, unsigned whole[HD_PATCH_SIDE], hd_vec2 origin) {
    for (int bottom = 0; bottom < HD_PATCH_SIDE; bottom++) {
        for (int left = 0; whole[bottom]; left++) {
            if (!(whole[bottom] >> left & 1)) continue;
            int right = left, top = bottom;
            while (whole[bottom] >> right & 1) right++;
            const unsigned run = (1U << right) - (1U << left);
            while (top < HD_PATCH_SIDE && (whole[top] & run) == run) whole[top++] &= ~run;
            const hd_polygon box = {4,
                                    {HD_VEC2(left, bottom), HD_VEC2(right, bottom),
                                     HD_VEC2(right, top), HD_VEC2(left, top)}};
            if (!add_moved(terrain, box, origin)) return false;
        }
    }
    return true;
}

static bool list_layer(const hd_tilemap *tilemap, const hd_layer *layer, int left, int bottom) {
    const hd_map *map = hd_map_of(tilemap);
    hd_terrain *terrain = &tilemap->state_->terrain;
    const hd_vec2 origin = hd_vec2_add(layer->offset, HD_VEC2(left, bottom));
    hd_cursor cursor = hd_cursor_on(tilemap, layer);
    unsigned whole[HD_PATCH_SIDE] = {0};
    for (int y = 0; y < HD_PATCH_SIDE && bottom + y < map->height; y++) {
        for (int x = 0; x < HD_PATCH_SIDE && left + x < map->width; x++) {
            const uint32_t tile = hd_tile_under(&cursor, left + x, bottom + y);
            const hd_tile_facts facts = hd_facts_of(map, tile);
            for (size_t at = count_shapes(layer, &facts); at-- > 0;) {
                const hd_polygon shape = shape_of(map, &facts, tile, at);
                if (fills_cell(&shape))
                    whole[y] |= 1U << x;
                else if (!add_moved(terrain, shape, hd_vec2_add(origin, HD_VEC2(x, y))))
                    return false;
            }
        }
    }
    return add_rectangles(terrain, whole, origin);
}

static bool list_pieces(hd_terrain *terrain, int column, int row) {
    const hd_tilemap *tilemap = ((const hd_tilemap_state *)terrain)->component;
    const hd_map *map = hd_map_of(tilemap);
    for (size_t at = 0; at < map->layer_count; at++)
        if (map->layers[at].cells &&
            !list_layer(tilemap, &map->layers[at], column * HD_PATCH_SIDE, row * HD_PATCH_SIDE))
            return false;
    return true;
}

static hd_lie lie_of(hd_terrain *terrain) {
    const hd_tilemap_state *state = (const hd_tilemap_state *)terrain;
    const hd_tilemap *self = state->component;
    if (!hd_alive(terrain->owner) || !hd_is_enabled(terrain->owner, self)) return (hd_lie){0};
    const hd_map *map = hd_map_of(self);
    const hd_mat4 matrix = hd_world_matrix(terrain->owner);
    return (hd_lie){.origin = {matrix.m[3][0], matrix.m[3][1]},
                    .x = {matrix.m[0][0], matrix.m[0][1]},
                    .y = {matrix.m[1][0], matrix.m[1][1]},
                    .friction = self->friction,
                    .bounce = self->bounce,
                    .layers = self->layers,
                    .mask = self->mask,
                    .columns = (map->width + HD_PATCH_SIDE - 1) / HD_PATCH_SIDE,
                    .rows = (map->height + HD_PATCH_SIDE - 1) / HD_PATCH_SIDE,
                    .reach = map->shape_reach + map->greatest_offset,
                    .version = state->shelved->version};
}

void hd_start_terrain(hd_tilemap *tilemap) {
    tilemap->state_->terrain.lie_of = lie_of;
    tilemap->state_->terrain.list_pieces = list_pieces;
}

#endif

void hd_forget_shapes(hd_tilemap *tilemap, int x, int y) {
#if HD_WITH_PHYSICS
    hd_forget_patch(&tilemap->state_->terrain, x / HD_PATCH_SIDE, y / HD_PATCH_SIDE);
#else
    (void)tilemap, (void)x, (void)y;
#endif
}
