/* A tree of bounding boxes, which finds the few bodies near a place or a path.
 *
 * Chipmunk's own tree degenerates when it is filled in sorted order, and takes its memory from
 * malloc. This one stays balanced by weight in any order. Leaves that were added or moved wait
 * until the next search, which rebuilds the whole tree if they are many. Only adding needs memory.
 *
 * The tree's shape depends on its history, so callers never rely on the order of its answers. */
#ifndef HERALD_COMPONENTS_PHYSICS_TREE_H
#define HERALD_COMPONENTS_PHYSICS_TREE_H

#include "support.h"

#include <chipmunk/chipmunk.h>

struct hd_body;

/* A cpBB in half the room. */
typedef struct hd_bounds {
    float left, bottom, right, top;
} hd_bounds;

/* Rounds outwards. */
hd_bounds hd_bounds_around(cpBB box);

static inline bool hd_bounds_meet(hd_bounds a, hd_bounds b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.bottom <= b.top) & (b.bottom <= a.top);
}

/* Names a node of one tree. 0 is none. */
typedef uint32_t hd_leaf;

/* All zeroes is an empty tree. */
typedef struct hd_tree {
    hd_array nodes;
    hd_array loose; /* the leaves that wait; it has room for all, so that any can be rebuilt */
    uint32_t root, free_node, leaf_count;
    uint32_t layers; /* for the caller: all that its bodies have ever had */
} hd_tree;

/* Returns 0 if memory ran out, which has been reported. */
hd_leaf hd_tree_add(hd_world *world, hd_tree *tree, struct hd_body *body, hd_bounds bounds);
void hd_tree_move(hd_tree *tree, hd_leaf leaf, hd_bounds bounds);
void hd_tree_remove(hd_tree *tree, hd_leaf leaf);
void hd_tree_release(hd_world *world, hd_tree *tree);

/* A visitor may search, but must not change the tree. It returns false to end the search, which
 * then returns false without looking at the tree again. */
typedef bool (*hd_tree_visitor)(struct hd_body *body, void *user);

/* Visits the leaves that meet the bounds. */
bool hd_tree_search(hd_tree *tree, hd_bounds bounds, hd_tree_visitor visit, void *user);

/* Visits the leaves that a moving box meets, roughly the nearest first, as far as the share of its
 * travel in `*limit`, which the visitor may lower. */
void hd_tree_trace(hd_tree *tree, cpBB box, cpVect travel, const cpFloat *limit,
                   hd_tree_visitor visit, void *user);

#endif
