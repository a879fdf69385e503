/* A map as its files give it.
 *
 * It is no part of the game's state: it comes from malloc, nothing but a guess changes in it, and
 * all Tilemaps of one file share it. Lengths are in cells, with y up from the map's bottom left.
 * Strings and custom properties belong to `tree`. Properties are an object of strings, in which a
 * whole number stands for a reference to the map's object of that id. */
#ifndef HERALD_COMPONENTS_MAP_H
#define HERALD_COMPONENTS_MAP_H

#include <herald/components/tilemap.h>

#include "assets/catalog.h"

#include <jansson.h>

enum { HD_MAX_TILE_CORNERS = 12 };

typedef enum hd_solidity { HD_UNSTATED, HD_SOLID, HD_NOT_SOLID } hd_solidity;

typedef struct hd_map_image {
    const char *path;  /* NULL for none */
    int32_t color_key; /* 0xRRGGBB, or -1 */
    int guess;         /* at its index in the canvas */
} hd_map_image;

/* Convex. In a tile's list its corners are shares of the tile's picture, from the top left. */
typedef struct hd_polygon {
    int count;
    hd_vec2 corners[HD_MAX_TILE_CORNERS];
} hd_polygon;

typedef struct hd_tile_frame {
    uint32_t id;
    double end; /* in milliseconds since the first began */
} hd_tile_frame;

/* A tile of which its tileset has something to say. */
typedef struct hd_tile {
    uint32_t id;
    const char *class_name;
    const json_t *properties;
    hd_map_image image; /* its own, in a collection of images */
    hd_vec4 part;       /* of that, in pixels: left, top, width and height */
    hd_solidity solidity;
    hd_polygon *shapes;
    hd_tile_frame *frames;
    size_t shape_count, frame_count;
} hd_tile;

typedef struct hd_tileset {
    uint32_t first; /* the number of its tile 0 */
    uint32_t count; /* of the tiles in its image, or 0 if the file does not say */
    hd_stamp stamp; /* of its file, if it has one */
    hd_map_image image;
    int columns, margin, spacing; /* the first is 0 if the file does not say */
    hd_vec2 size, offset;         /* in pixels; the second has y down */
    hd_vec2 alignment;            /* the point of a tile object that is placed, from its top left */
    bool fits_grid, keeps_aspect;
    hd_solidity solidity;
    hd_tile *tiles; /* by id */
    size_t tile_count;
} hd_tileset;

/* The points origin + u * across + v * down are a picture, from (0, 0) at its top left to (1, 1).
 */
typedef struct hd_placement {
    hd_vec2 origin, across, down;
} hd_placement;

typedef struct hd_map_object {
    int id;
    const char *name, *class_name; /* NULL for none */
    const json_t *properties;
    uint32_t tile;
    bool is_visible, is_box; /* a box is a rectangle or an ellipse that has a size */
    hd_vec2 center, size;
    float angle;
    hd_placement placement; /* of its tile */
    hd_vec4 bounds;         /* of that: left, bottom, right and top */
    float depth;            /* the lesser is drawn first */
} hd_map_object;

/* Groups are gone: each layer has what those above it gave. It is of tiles if it has cells, and
 * else of objects or an image. */
typedef struct hd_layer {
    int id;
    const char *name, *path; /* "name", and "group/name" */
    hd_color color;
    hd_vec2 offset;
    bool is_visible, has_order;
    int order;
    hd_solidity solidity;

    uint32_t *cells;                   /* the top row first */
    hd_map_object *objects, **scenery; /* scenery: those that show a tile, as they are drawn */
    size_t object_count, scenery_count;
    hd_map_image image;
    bool repeats_x, repeats_y;
} hd_layer;

typedef struct hd_map_source {
    const char *path;
    hd_stamp stamp;
} hd_map_source;

typedef struct hd_map {
    int users;
    json_t *tree;
    int width, height;
    hd_vec2 grid;            /* a cell's pixels */
    bool goes_left, goes_up; /* the order in which cells are drawn */
    /* The furthest that any tile's picture, and any of its shapes, lies outside its cell. */
    float picture_reach, shape_reach;
    float greatest_offset; /* of a layer of tiles, along either axis */
    hd_tileset *tilesets;  /* by `first` */
    hd_layer *layers;      /* the lowest first */
    size_t tileset_count, layer_count;
} hd_map;

/* read_map.c. The files that a reading has opened, or tried to; from malloc, with their paths. */
typedef struct hd_map_sources {
    hd_map_source *files;
    size_t count;
} hd_map_sources;

/* Returns a map with one user; or NULL, and the fault and its text. The text is empty if it has
 * been reported. */
enum { HD_FAULT_SIZE = 900 };
hd_map *hd_read_map(hd_world *world, const char *path, hd_map_sources *sources, hd_status *status,
                    char fault[HD_FAULT_SIZE]);

/* map.c. The last user's release frees it. */
void hd_map_release(hd_map *map);

/* What a tile's number leads to. `set` is NULL if the map has no such tile; `tile` often is. */
typedef struct hd_tile_facts {
    hd_tileset *set;
    hd_tile *tile;
    uint32_t id;
} hd_tile_facts;

hd_tile_facts hd_facts_of(const hd_map *map, uint32_t tile);
hd_tile_facts hd_facts_in(hd_tileset *set, uint32_t id);
/* In pixels. */
hd_vec2 hd_size_of_tile(const hd_tile_facts *facts);
/* Where a tile's picture lies, if its cell is (0, 0). `flips` has the bits of a tile. */
hd_placement hd_place_tile(const hd_map *map, const hd_tile_facts *facts, uint32_t flips);
/* Turns the picture within its place. */
hd_placement hd_flip(hd_placement place, uint32_t flips);
hd_vec2 hd_point_of(const hd_placement *place, hd_vec2 share);
/* The text of a property, whose name may be in any letter case; or NULL. */
const char *hd_text_of_property(const json_t *properties, const char *name);

/* shelf.c: a world's maps, which stay until it ends. */
typedef struct hd_shelved_map {
    hd_entry entry;
    hd_map *map;      /* NULL until it has been read */
    unsigned version; /* changes with that */
    bool is_current;  /* the last reading did not fail */
    hd_map_sources sources;
} hd_shelved_map;

/* Reads a map, unless it has been read and its files are the same. Failure has been reported. */
hd_status hd_shelve_map(hd_object owner, const char *path, hd_shelved_map **shelved);

#endif
