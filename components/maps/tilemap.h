/* The inside of a Tilemap. Its state is the tiles that have been changed; the rest is its map's. */
#ifndef HERALD_COMPONENTS_MAPS_TILEMAP_H
#define HERALD_COMPONENTS_MAPS_TILEMAP_H

#include "maps/map.h"
#include "physics/terrain.h"

enum { HD_BLOCK_SIDE = HD_PATCH_SIDE };

/* The changed tiles of a square of one layer. It goes by the layer's id, so it outlasts a reload.
 */
typedef struct hd_block {
    UT_hash_handle hh;
    struct hd_block_key {
        int layer, row, column;
    } key;
    uint16_t changed[HD_BLOCK_SIDE]; /* a bit for each cell of a row */
    uint32_t tiles[HD_BLOCK_SIDE][HD_BLOCK_SIDE];
} hd_block;

typedef struct hd_tilemap_state {
    hd_terrain terrain; /* first, so that its callbacks can find the rest */
    hd_tilemap *component;
    const hd_shelved_map *shelved;
    hd_block *blocks;
    hd_array text; /* what `changes` last gave */
    bool has_told_of_overflow;
} hd_tilemap_state;

static inline hd_map *hd_map_of(const hd_tilemap *tilemap) { return tilemap->state_->shelved->map; }

/* Reads the cells of a layer, quickest if each is near the last. Tiles must not change meanwhile.
 */
typedef struct hd_cursor {
    const hd_tilemap_state *state;
    const hd_map *map;
    const hd_layer *layer;
    int row, column; /* of the block, plus 1 */
    const hd_block *block;
} hd_cursor;

static inline hd_cursor hd_cursor_on(const hd_tilemap *tilemap, const hd_layer *layer) {
    return (hd_cursor){.state = tilemap->state_, .map = hd_map_of(tilemap), .layer = layer};
}

/* changes.c. A cell must be in the map. */
uint32_t hd_tile_under(hd_cursor *cursor, int x, int y);
hd_status hd_change_tile(hd_tilemap *tilemap, const hd_layer *layer, int x, int y, uint32_t tile);
const char *hd_write_changes(hd_tilemap *tilemap);
hd_status hd_read_changes(hd_tilemap *tilemap, const char *text);
void hd_undo_changes(hd_tilemap *tilemap);

/* solids.c. */
bool hd_is_solid_tile(const hd_map *map, const hd_layer *layer, uint32_t tile);
/* `place` is in cells. */
bool hd_is_covered(const hd_tilemap *tilemap, hd_vec2 place);
/* Gives the terrain its callbacks, and tells it that a cell's shapes have changed. */
void hd_start_terrain(hd_tilemap *tilemap);
void hd_forget_shapes(hd_tilemap *tilemap, int x, int y);

/* spawn.c and draw.c. The world is held. */
void hd_spawn_map_objects(hd_tilemap *tilemap, hd_object owner);
void hd_expect_map_images(const hd_tilemap *tilemap, hd_object owner);
void hd_draw_map(const hd_tilemap *tilemap, hd_object owner);

#endif
