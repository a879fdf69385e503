/* Making separate tiles behave as one slab.
 *
 * A walker rests a little way into the floor, so it meets the side of the next tile, which would
 * stop it. But that side is buried: a neighbour touches the very points of contact, and goes on
 * beyond them. Such a contact is made with the tile's nearest open side instead. Here a tile is any
 * polygon that is not dynamic, and a walker any body that is. */
#include "physics/simulation.h"

/* Tiles that are no further apart than this are joined. */
#define JOIN HD_SLOP

typedef struct probe {
    const hd_body *walker, *tile;
    cpVect point;
    cpFloat within;   /* how near a neighbour must come to the point */
    cpVect direction; /* in which it must go on beyond the point, or zero */
} probe;

static bool is_no_neighbour(hd_body *other, void *user) {
    const probe *asked = user;
    if (other == asked->tile || hd_is_dynamic(other) || !hd_can_meet(asked->walker, other) ||
        !hd_can_push(asked->walker, other))
        return true;
    hd_outline outline;
    hd_starting_outline(&outline, other);
    const cpFloat beyond =
        hd_outline_support(&outline, asked->direction) - cpvdot(asked->point, asked->direction);
    if (!cpveql(asked->direction, cpvzero) && beyond <= 1e-6 * other->form.reach) return true;
    return !(hd_outline_distance(&outline, asked->point) <= asked->within);
}

static bool finds_neighbour(probe asked) {
    hd_simulation *simulation = asked.walker->simulation;
    const hd_bounds near = hd_bounds_around(cpBBNewForCircle(asked.point, JOIN));
    return !hd_tree_search(&simulation->static_tree, near, is_no_neighbour, &asked) ||
           (simulation->has_kinematic_tiles &&
            !hd_tree_search(&simulation->moving_tree, near, is_no_neighbour, &asked));
}

bool hd_is_seam(const hd_body *walker, const hd_body *tile, cpVect normal, const cpVect ends[2]) {
    return tile->form.count && !hd_is_dynamic(tile) &&
           finds_neighbour((probe){walker, tile, ends[0], JOIN, normal}) &&
           (cpveql(ends[0], ends[1]) ||
            finds_neighbour((probe){walker, tile, ends[1], JOIN, normal}));
}

/* A tile and a walker, where they stand. */
typedef struct meeting {
    const hd_body *tile, *walker;
    hd_outline ground, foot;
} meeting;

/* Whether a neighbour lies against the side, at the part of it that is nearest to `centre`. */
static bool is_buried(const meeting *met, int side, cpVect centre) {
    const cpVect start = hd_side_start(&met->ground, side), end = met->ground.sides[side].v0;
    const cpVect normal = met->ground.sides[side].n, along = cpvperp(normal);
    const cpFloat length = cpvdist(start, end), inset = cpfmin(2 * JOIN, length / 2);
    const cpFloat distance = cpfclamp(cpvdot(cpvsub(centre, start), along), inset, length - inset);
    const cpVect point = cpvadd(start, cpvadd(cpvmult(along, distance), cpvmult(normal, JOIN)));
    return finds_neighbour((probe){met->walker, met->tile, point, 0, cpvzero});
}

/* The open side that faces the walker and that it is least far behind, or -1. */
static int open_side(const meeting *met) {
    const cpVect centre = cpBBCenter(met->foot.shape.bb);
    const bool is_inside = hd_outline_distance(&met->ground, centre) < 0;
    int best = -1;
    cpFloat least = INFINITY;
    for (int side = 0; side < met->ground.count; side++) {
        const cpVect normal = met->ground.sides[side].n;
        const cpFloat level = cpvdot(met->ground.sides[side].v0, normal);
        const cpFloat depth = level + hd_outline_support(&met->foot, cpvneg(normal));
        if (depth < least && (is_inside || cpvdot(centre, normal) > level) &&
            !is_buried(met, side, centre))
            best = side, least = depth;
    }
    return best;
}

/* Adds a point of the walker to a manifold whose first shape is the tile, if it is behind the side.
 */
static void add_point(hd_manifold *manifold, cpVect point, cpFloat level) {
    const cpFloat depth = level - cpvdot(point, manifold->normal);
    if (depth < 0) return;
    struct cpContact *added = &manifold->points[manifold->count++];
    *added = (struct cpContact){.r1 = cpvadd(point, cpvmult(manifold->normal, depth)),
                                .r2 = point,
                                .hash = (cpHashValue)manifold->count};
}

/* The walker's sole, cut down to the part that is over the side. */
static void press_on_side(const meeting *met, int side, hd_manifold *manifold) {
    const cpVect normal = manifold->normal = met->ground.sides[side].n, along = cpvperp(normal);
    const cpFloat level = cpvdot(met->ground.sides[side].v0, normal);
    const cpFloat first = cpvdot(hd_side_start(&met->ground, side), along) - JOIN;
    const cpFloat last = cpvdot(met->ground.sides[side].v0, along) + JOIN;
    const hd_outline *foot = &met->foot;
    if (!foot->count) {
        const cpVect lowest = cpvsub(foot->circle.tc, cpvmult(normal, foot->circle.r));
        if (cpvdot(lowest, along) >= first && cpvdot(lowest, along) <= last)
            add_point(manifold, lowest, level);
        return;
    }
    int sole = 0;
    for (int at = 1; at < foot->count; at++)
        if (cpvdot(foot->sides[at].n, normal) < cpvdot(foot->sides[sole].n, normal)) sole = at;
    /* The sole runs the other way round from the side that it faces. */
    const cpVect heel = foot->sides[sole].v0, toe = hd_side_start(foot, sole);
    const cpFloat from = cpvdot(heel, along), to = cpvdot(toe, along);
    if (from >= to || from > last || to < first) return;
    add_point(manifold, cpvlerp(heel, toe, cpfclamp01((first - from) / (to - from))), level);
    add_point(manifold, cpvlerp(heel, toe, cpfclamp01((last - from) / (to - from))), level);
}

void hd_mend_seam(hd_contact *contact) {
    hd_manifold *manifold = &contact->manifold;
    const bool is_tile_second = hd_is_dynamic(contact->pair->bodies[0]);
    meeting met;
    met.tile = contact->pair->bodies[is_tile_second];
    met.walker = contact->pair->bodies[!is_tile_second];
    /* To reach a buried side, the walker must be in the neighbour too. */
    if (hd_is_dynamic(met.tile) || met.walker->fixed_contacts < 2) return;

    if (is_tile_second) hd_manifold_reverse(manifold);
    const cpVect ends[2] = {manifold->points[0].r1, manifold->points[manifold->count - 1].r1};
    if (hd_is_seam(met.walker, met.tile, manifold->normal, ends)) {
        hd_starting_outline(&met.ground, met.tile);
        hd_starting_outline(&met.foot, met.walker);
        const int side = open_side(&met);
        manifold->count = 0;
        if (side >= 0) press_on_side(&met, side, manifold);
    }
    if (is_tile_second) hd_manifold_reverse(manifold);
}
