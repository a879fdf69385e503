/* Rays, areas, and the sweep that keeps fast bodies from passing through thin ones. */
#include "physics/simulation.h"

#include <stdlib.h>

/* How far the shape reaches from its body's position in a direction. */
static cpFloat reach_towards(const hd_body *body, cpVect direction) {
    const cpVect local = cpvunrotate(direction, cpBodyGetRotation(body->body));
    if (body->applied.shape == HD_SHAPE_CIRCLE)
        return cpvdot(hd_to_cpv(body->applied.offset), local) + body->applied.radius;
    cpFloat reach = -INFINITY;
    for (int at = 0; at < cpPolyShapeGetCount(body->shape); at++)
        reach = cpfmax(reach, cpvdot(cpPolyShapeGetVert(body->shape, at), local));
    return reach;
}

typedef struct sweep {
    const hd_body *body;
    cpVect start, direction;
    cpFloat allowed;
} sweep;

static void limit_travel(cpShape *shape, cpVect point, cpVect normal, cpFloat share, void *data) {
    sweep *swept = data;
    const hd_body *body = swept->body, *other = cpShapeGetUserData(shape);
    const cpFloat closing = -cpvdot(normal, swept->direction);
    if (hd_same(other->owner, body->owner) || share == 0 || closing <= 0) return;
    const bool is_solid =
        !body->applied.sensor && !other->applied.sensor && body->applied.type == HD_BODY_DYNAMIC;
    if (!is_solid && !body->applied.sensor && body->applied.type != HD_BODY_DYNAMIC) return;

    /* It stops just inside, so that the next step finds the contact. */
    const cpFloat gap = cpvdot(cpvsub(cpBodyGetPosition(body->body), point), normal) -
                        reach_towards(body, cpvneg(normal));
    if (gap > 0)
        swept->allowed = cpfmin(swept->allowed, (gap + HD_SLOP) / closing);
    else if (is_solid) /* It touches already, and must not be driven in past its middle. */
        swept->allowed = cpfmin(swept->allowed, cpvdist(swept->start, point) / 2);
}

cpFloat hd_body_free_travel(const hd_body *body, cpFloat dt) {
    const cpVect velocity = cpBodyGetVelocity(body->body);
    const cpFloat speed = cpvlength(velocity), travel = speed * dt;
    if (!(travel > HD_SLOP)) return 1;
    sweep swept = {.body = body, .direction = cpvmult(velocity, 1 / speed), .allowed = travel};
    const cpFloat ahead = reach_towards(body, swept.direction);
    const cpFloat behind = reach_towards(body, cpvneg(swept.direction));
    if (travel < (ahead + behind) / 4) return 1;

    /* Three rays, from its middle and from near its two sides. */
    const cpVect side = cpvperp(swept.direction);
    const cpFloat left = reach_towards(body, side), right = reach_towards(body, cpvneg(side));
    const cpVect middle =
        cpvadd(cpBodyGetPosition(body->body), cpvmult(swept.direction, (ahead - behind) / 2));
    const cpVect ray = cpvmult(swept.direction, travel + ahead + behind + left + right);
    for (int at = -1; at <= 1; at++) {
        swept.start =
            cpvadd(middle, cpvmult(side, (left - right) / 2 + at * 0.45 * (left + right)));
        cpSpaceSegmentQuery(body->simulation->space, swept.start, cpvadd(swept.start, ray), 0,
                            cpShapeGetFilter(body->shape), limit_travel, &swept);
    }
    return swept.allowed / travel;
}

/* The world is held. Returns NULL if there is nothing to ask. */
static cpSpace *space_to_ask(hd_world *world, bool is_sound, const char *question) {
    if (!is_sound) hd_fail(world, HD_ERROR_INVALID, "%s", question);
    hd_simulation *simulation = is_sound ? hd_the(world, hd_simulation) : NULL;
    if (!simulation) return NULL;
    hd_simulation_push(simulation);
    return simulation->space;
}

hd_ray_hit hd_cast_ray(hd_world *world, hd_vec2 from, hd_vec2 to, uint32_t mask) {
    hd_ray_hit hit = {.point = to, .fraction = 1};
    hd_hold(world);
    cpSpace *space = space_to_ask(world, hd_is_finite2(from) && hd_is_finite2(to),
                                  "a ray's ends must be finite");
    cpSegmentQueryInfo found;
    if (space &&
        cpSpaceSegmentQueryFirst(space, hd_to_cpv(from), hd_to_cpv(to), 0,
                                 cpShapeFilterNew(CP_NO_GROUP, CP_ALL_CATEGORIES, mask), &found)) {
        const hd_body *body = cpShapeGetUserData(found.shape);
        hit = (hd_ray_hit){body->owner, found.alpha > 0 ? hd_from_cpv(found.point) : from,
                           hd_from_cpv(found.normal), (float)found.alpha};
    }
    hd_unhold(world);
    return hit;
}

typedef struct gathering {
    const hd_body **bodies; /* NULL while counting */
    size_t count;
} gathering;

static void gather(cpShape *shape, cpContactPointSet *points, void *data) {
    (void)points;
    gathering *gathered = data;
    if (gathered->bodies) gathered->bodies[gathered->count] = cpShapeGetUserData(shape);
    gathered->count++;
}

static int compare_ages(const void *a, const void *b) {
    const uint64_t first = (*(const hd_body *const *)a)->serial;
    const uint64_t second = (*(const hd_body *const *)b)->serial;
    return (first > second) - (first < second);
}

static size_t list_overlaps(hd_world *world, cpSpace *space, cpShape *box, hd_object *found,
                            size_t capacity) {
    gathering gathered = {0};
    cpSpaceShapeQuery(space, box, gather, &gathered);
    if (!gathered.count || !capacity || !found) return gathered.count;
    const size_t size = gathered.count * sizeof(hd_body *);
    gathered = (gathering){hd_allocate(world, size, _Alignof(hd_body *)), 0};
    if (!gathered.bodies) return 0;
    cpSpaceShapeQuery(space, box, gather, &gathered);
    qsort(gathered.bodies, gathered.count, sizeof(hd_body *), compare_ages);
    for (size_t at = 0; at < gathered.count && at < capacity; at++)
        found[at] = gathered.bodies[at]->owner;
    hd_release(world, gathered.bodies, size);
    return gathered.count;
}

size_t hd_query_area(hd_world *world, hd_vec2 center, hd_vec2 size, uint32_t mask, hd_object *found,
                     size_t capacity) {
    size_t count = 0;
    hd_hold(world);
    cpSpace *space = space_to_ask(
        world, hd_is_finite2(center) && hd_is_positive(size.x) && hd_is_positive(size.y),
        "an area needs a finite centre and a size of more than 0");
    if (space) {
        cpBody *holder = cpBodyNewKinematic();
        cpBodySetPosition(holder, hd_to_cpv(center));
        cpShape *box = cpBoxShapeNew(holder, size.x, size.y, 0);
        cpShapeSetFilter(box, cpShapeFilterNew(CP_NO_GROUP, CP_ALL_CATEGORIES, mask));
        count = list_overlaps(world, space, box, found, capacity);
        cpShapeFree(box);
        cpBodyFree(holder);
    }
    hd_unhold(world);
    return count;
}
