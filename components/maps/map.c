/* Looking tiles up in a map, and freeing it. */
#include "maps/map.h"

#include <herald/components/vectors.h>

#include <stdlib.h>
#include <strings.h>

void hd_map_release(hd_map *map) {
    if (!map || --map->users) return;
    for (size_t at = 0; at < map->tileset_count; at++) {
        const hd_tileset *set = &map->tilesets[at];
        for (size_t tile = 0; tile < set->tile_count; tile++) {
            free(set->tiles[tile].shapes);
            free(set->tiles[tile].frames);
        }
        free(set->tiles);
    }
    for (size_t at = 0; at < map->layer_count; at++) {
        free(map->layers[at].cells);
        free(map->layers[at].objects);
        free((void *)map->layers[at].scenery);
    }
    free(map->tilesets);
    free(map->layers);
    json_decref(map->tree);
    free(map);
}

hd_tile_facts hd_facts_in(hd_tileset *set, uint32_t id) {
    size_t low = 0;
    for (size_t high = set->tile_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (set->tiles[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    hd_tile *tile = low < set->tile_count && set->tiles[low].id == id ? &set->tiles[low] : NULL;
    const bool exists = set->image.path ? !set->count || id < set->count : tile != NULL;
    return exists ? (hd_tile_facts){set, tile, id} : (hd_tile_facts){0};
}

hd_tile_facts hd_facts_of(const hd_map *map, uint32_t tile) {
    const uint32_t number = tile & HD_TILE_NUMBER;
    size_t after = 0;
    for (size_t high = map->tileset_count; after < high;) {
        const size_t middle = (after + high) / 2;
        if (map->tilesets[middle].first <= number)
            after = middle + 1;
        else
            high = middle;
    }
    return after ? hd_facts_in(&map->tilesets[after - 1], number - map->tilesets[after - 1].first)
                 : (hd_tile_facts){0};
}

hd_vec2 hd_size_of_tile(const hd_tile_facts *facts) {
    const hd_tile *tile = facts->tile;
    return tile && tile->image.path ? HD_VEC2(tile->part.z, tile->part.w) : facts->set->size;
}

hd_placement hd_flip(hd_placement place, uint32_t flips) {
    if (flips & HD_TILE_FLIPPED_X) {
        place.origin = hd_vec2_add(place.origin, place.across);
        place.across = hd_vec2_scale(place.across, -1);
    }
    if (flips & HD_TILE_FLIPPED_Y) {
        place.origin = hd_vec2_add(place.origin, place.down);
        place.down = hd_vec2_scale(place.down, -1);
    }
    return flips & HD_TILE_TRANSPOSED ? (hd_placement){place.origin, place.down, place.across}
                                      : place;
}

/* A picture stands on its cell's bottom left corner, however large it is. */
hd_placement hd_place_tile(const hd_map *map, const hd_tile_facts *facts, uint32_t flips) {
    const hd_tileset *set = facts->set;
    const hd_vec2 own = hd_size_of_tile(facts), grid = map->grid;
    hd_vec2 size = own, corner = {set->offset.x, -set->offset.y};
    if (set->fits_grid) {
        const float fit = fminf(grid.x / own.x, grid.y / own.y);
        size = set->keeps_aspect ? hd_vec2_scale(own, fit) : grid;
        corner = HD_VEC2(corner.x * size.x / own.x + (grid.x - size.x) / 2,
                         corner.y * size.y / own.y + (grid.y - size.y) / 2);
    }
    if (flips & HD_TILE_TRANSPOSED) size = HD_VEC2(size.y, size.x);
    return hd_flip((hd_placement){{corner.x / grid.x, (corner.y + size.y) / grid.y},
                                  {size.x / grid.x, 0},
                                  {0, -size.y / grid.y}},
                   flips);
}

hd_vec2 hd_point_of(const hd_placement *place, hd_vec2 share) {
    return hd_vec2_add(place->origin, hd_vec2_add(hd_vec2_scale(place->across, share.x),
                                                  hd_vec2_scale(place->down, share.y)));
}

const char *hd_text_of_property(const json_t *properties, const char *name) {
    const json_t *value = json_object_get(properties, name);
    const char *key = NULL;
    if (value) return json_string_value(value);
    json_object_foreach((json_t *)properties, key, value) {
        if (!strcasecmp(key, name)) return json_string_value(value);
    }
    return NULL;
}
