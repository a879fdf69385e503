/* Static shapes in great numbers, as a Tilemap has.
 *
 * A terrain is a grid of patches. A patch gets its bodies, called pieces, when something first
 * comes near it or looks there. Pieces are in the static tree but not in the simulation's list, so
 * a step pays nothing for those that nothing is near. They are index, not state: a piece's `index`
 * says which it is, and not when it was made, so a step gives the same bits whichever exist. */
#ifndef HERALD_COMPONENTS_TERRAIN_H
#define HERALD_COMPONENTS_TERRAIN_H

#include "support.h"

enum { HD_PATCH_SIDE = 16, HD_MOST_PIECES = 4096 };

/* All that the pieces depend on, besides what hd_forget_patch is told of. It has no padding. */
typedef struct hd_lie {
    hd_vec2 origin, x, y; /* in the world: of the grid, and a cell's two sides */
    float friction, bounce;
    uint32_t layers, mask;
    int columns, rows; /* of patches; none while it is disabled */
    float reach;       /* how many cells a piece may lie outside its patch */
    unsigned version;
} hd_lie;

typedef struct hd_terrain {
    hd_object owner;
    /* Neither may run game code, other than by running out of memory. The second calls hd_add_piece
     * for each shape of a patch, and returns false as soon as that does. */
    hd_lie (*lie_of)(struct hd_terrain *terrain);
    bool (*list_pieces)(struct hd_terrain *terrain, int column, int row);
    bool has_overflowed; /* a patch had more than HD_MOST_PIECES, or there were too many patches */

    struct hd_simulation *simulation; /* NULL while it is in none */
    struct hd_terrain *next;
    hd_lie lie;
    uint32_t first_index;
    hd_array patches;
    size_t filling; /* the patch that is being listed */
} hd_terrain;

/* Puts it in its world's simulation, unless it is there. Returns false for lack of memory. */
bool hd_lay_terrain(hd_terrain *terrain);
void hd_lift_terrain(hd_terrain *terrain);

/* The corners of a convex shape, in cells. Returns false for lack of memory. */
bool hd_add_piece(hd_terrain *terrain, const hd_vec2 *corners, int count);

/* The shapes of a patch have changed. */
void hd_forget_patch(hd_terrain *terrain, int column, int row);

#endif
