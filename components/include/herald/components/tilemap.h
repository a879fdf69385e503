/* Maps made in Tiled. */
#ifndef HERALD_COMPONENTS_TILEMAP_H
#define HERALD_COMPONENTS_TILEMAP_H

#include <herald/herald.h>

HD_BEGIN_C_

/* The most cells along a side of a map, and in all its layers; and the most bytes in a file. */
enum { HD_MAX_MAP_SIDE = 4096, HD_MAX_MAP_CELLS = 1 << 26, HD_MAX_MAP_BYTES = 1 << 25 };

/* A tile is a number as the map's file has it, or 0 for none. These bits turn it. */
#define HD_TILE_FLIPPED_X 0x80000000U
#define HD_TILE_FLIPPED_Y 0x40000000U
#define HD_TILE_TRANSPOSED 0x20000000U
#define HD_TILE_NUMBER 0x0FFFFFFFU /* the rest */

/* "Tilemap": an orthogonal .tmx or .tmj map in its Transform's xy plane. A cell is one unit, and
 * the bottom left one is (0, 0), at the origin. A map that cannot be read is not attached. */
typedef struct hd_tilemap {
    const char *file; /* read-only */
    hd_color color;   /* multiplies the map's; default white */
    int order;        /* of each layer that has no `order` property; default -100 */
    /* Of its solid tiles, as for a static Physics. */
    float friction, bounce;
    uint32_t layers, mask;
    double time;      /* of its animations, in seconds */
    bool has_spawned; /* its objects; set it to have none */

    struct hd_tilemap_state *state_;
} hd_tilemap;
HD_DECLARE_BUILT_IN_(hd_tilemap);
/* `width` and `height` are in cells. `changes` lists the tiles that differ from the file's, which
 * are all that a save holds of them; write "" to undo them. */
HD_PROPERTIES(hd_tilemap, (file, HD_ASSET, HD_READ_ONLY), color, order, friction, bounce, layers,
              mask, time, has_spawned, (width, HD_COMPUTED(int), HD_READ_ONLY),
              (height, HD_COMPUTED(int), HD_READ_ONLY),
              (changes, HD_COMPUTED(const char *), HD_HIDDEN));

/* A layer is given by its name, or as "group/name". With NULL, tileAt gives the topmost tile.
 * Outside the map there are none, and none can be set. */
HD_SELECTOR(uint32_t, tileAt, (const char *, layer), (int, x), (int, y));
HD_SELECTOR(void, setTile, (const char *, layer), (int, x), (int, y), (uint32_t, tile));

/* A tile's custom property, or its "class", as text; or NULL if it has none, or it is "false". It
 * lasts until the map is reloaded.
 */
HD_SELECTOR(const char *, tileProperty, (uint32_t, tile), (const char *, name));

/* For a place in the world: its cell, as two whole numbers; and whether a solid tile covers it. */
HD_SELECTOR(hd_vec2, cellAt, (hd_vec2, place));
HD_SELECTOR(bool, isSolidAt, (hd_vec2, place));

/* Spawns the map's objects now, unless it has. Otherwise that waits for `start` or the next step.
 */
HD_SELECTOR(void, spawnObjects);

HD_END_C_

#endif
