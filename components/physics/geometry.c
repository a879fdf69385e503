#include "physics/geometry.h"

/* Corners of a polygon that are closer than this share of its size count as one. */
#define SAME_CORNER 1e-6

/* Chipmunk aborts on a shape so small, for where it is or for what it meets, that rounding makes
 * two of its corners one. Below this ratio it is not asked. */
#define LEAST_DETAIL 1e-13

int hd_hull_of(const hd_physics *physics, cpVect hull[HD_MAX_CORNERS]) {
    if (physics->shape == HD_SHAPE_BOX) {
        const cpFloat x = physics->size.x / 2, y = physics->size.y / 2;
        hull[0] = cpv(-x, -y), hull[1] = cpv(x, -y), hull[2] = cpv(x, y), hull[3] = cpv(-x, y);
        return 4;
    }
    cpFloat size = 0;
    for (int at = 0; at < physics->corner_count; at++) {
        hull[at] = hd_to_cpv(physics->corners[at]);
        size = cpfmax(size, cpvdist(hull[at], hull[0]));
    }
    int count = 0;
    for (int at = 0; at < physics->corner_count; at++) {
        int twin = 0;
        while (twin < count && !cpvnear(hull[twin], hull[at], size * SAME_CORNER)) twin++;
        if (twin == count) hull[count++] = hull[at];
    }
    return cpConvexHull(count, hull, hull, NULL, 0);
}

/* Chipmunk keeps its classes to itself, but shows them in a shape. Neither of these allocates. */
static const cpShapeClass *kind_of(bool is_circle) {
    const cpVect triangle[] = {{0, 0}, {1, 0}, {0, 1}};
    hd_outline sample;
    return is_circle ? cpCircleShapeInit(&sample.circle, NULL, 1, cpvzero)->shape.klass
                     : cpPolyShapeInitRaw(&sample.polygon, NULL, 3, triangle, 0)->shape.klass;
}

static cpVect corner_of(const hd_form *form, int at) {
    return cpvadd(hd_to_cpv(form->corners[at]), hd_to_cpv(form->offset));
}

static void measure_polygon(hd_form *form) {
    cpFloat reach = 0, thickness = INFINITY, shortest = INFINITY;
    for (int at = 0; at < form->count; at++) {
        const cpVect start = hd_to_cpv(form->corners[at]);
        const cpVect side = cpvsub(hd_to_cpv(form->corners[(at + 1) % form->count]), start);
        cpFloat area = 0;
        for (int other = 0; other < form->count; other++)
            area = cpfmax(area, cpvcross(side, cpvsub(hd_to_cpv(form->corners[other]), start)));
        reach = cpfmax(reach, cpvlength(corner_of(form, at)));
        thickness = cpfmin(thickness, area / cpvlength(side));
        shortest = cpfmin(shortest, cpvlength(side));
    }
    form->reach = (float)reach;
    form->thickness = (float)thickness;
    form->finest = (float)cpfmin(thickness, shortest);
}

void hd_form_of(hd_form *form, const hd_physics *physics, hd_vec2 mirror) {
    const bool is_circle = physics->shape == HD_SHAPE_CIRCLE;
    *form = (hd_form){.kind = kind_of(is_circle),
                      .offset = {physics->offset.x * mirror.x, physics->offset.y * mirror.y}};
    if (is_circle) {
        form->radius = physics->radius;
        form->reach = (float)cpvlength(hd_to_cpv(form->offset)) + form->radius;
        form->thickness = form->finest = 2 * form->radius;
        return;
    }
    cpVect hull[HD_MAX_CORNERS] = {{0}};
    form->count = hd_hull_of(physics, hull);
    for (int at = 0; at < form->count; at++) {
        const cpVect corner = hull[mirror.x == mirror.y ? at : form->count - 1 - at];
        form->corners[at] = HD_VEC2(corner.x * mirror.x, corner.y * mirror.y);
    }
    measure_polygon(form);
}

void hd_form_of_probe(hd_form *form, float radius, hd_vec2 size) {
    const float x = size.x / 2, y = size.y / 2;
    *form = (hd_form){.count = size.x > 0 ? 4 : 0,
                      .radius = radius,
                      .corners = {{-x, -y}, {x, -y}, {x, y}, {-x, y}}};
    /* A circle that is cast is asked nothing through its class. */
    if (form->count) form->kind = kind_of(false);
}

cpFloat hd_form_moment(const hd_form *form, cpVect *centre) {
    *centre = hd_to_cpv(form->offset);
    if (!form->count) return cpMomentForCircle(1, 0, form->radius, cpvzero);
    cpVect corners[HD_MAX_CORNERS];
    for (int at = 0; at < form->count; at++) corners[at] = hd_to_cpv(form->corners[at]);
    const cpVect centroid = cpCentroidForPoly(form->count, corners);
    *centre = cpvadd(*centre, centroid);
    return cpMomentForPoly(1, form->count, corners, cpvneg(centroid), 0);
}

cpBB hd_form_box(const hd_form *form, cpVect place, cpVect rotation) {
    const cpVect centre = cpvadd(place, cpvrotate(hd_to_cpv(form->offset), rotation));
    if (!form->count) return cpBBNewForCircle(centre, form->radius);
    cpBB box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int at = 0; at < form->count; at++)
        box = cpBBExpand(box, cpvrotate(hd_to_cpv(form->corners[at]), rotation));
    return cpBBOffset(box, centre);
}

void hd_outline_of(hd_outline *outline, const hd_form *form, cpVect place, cpVect rotation) {
    const cpVect centre = cpvadd(place, cpvrotate(hd_to_cpv(form->offset), rotation));
    outline->count = form->count;
    outline->shape.klass = form->kind;
    if (!form->count) {
        outline->circle.tc = centre;
        outline->circle.r = form->radius;
        outline->shape.bb = cpBBNewForCircle(centre, form->radius);
        return;
    }
    cpBB box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    cpVect start = hd_to_cpv(form->corners[form->count - 1]);
    for (int at = 0; at < form->count; at++) {
        const cpVect end = hd_to_cpv(form->corners[at]);
        outline->sides[at].v0 = cpvadd(centre, cpvrotate(end, rotation));
        outline->sides[at].n = cpvrotate(cpvnormalize(cpvrperp(cpvsub(end, start))), rotation);
        box = cpBBExpand(box, outline->sides[at].v0);
        start = end;
    }
    outline->shape.bb = box;
    outline->polygon.r = 0;
    outline->polygon.count = form->count;
    outline->polygon.planes = outline->sides;
}

cpFloat hd_outline_support(const hd_outline *outline, cpVect direction) {
    if (!outline->count) return cpvdot(outline->circle.tc, direction) + outline->circle.r;
    cpFloat most = -INFINITY;
    for (int at = 0; at < outline->count; at++)
        most = cpfmax(most, cpvdot(outline->sides[at].v0, direction));
    return most;
}

cpFloat hd_outline_distance(const hd_outline *outline, cpVect point) {
    cpPointQueryInfo nearest = {0};
    outline->shape.klass->pointQuery(&outline->shape, point, &nearest);
    return nearest.distance;
}

/* Rounding can leave a normal with no length, as when a ray passes through a far, tiny circle. */
static cpVect unit_or(cpVect normal, cpVect fallback) {
    if (cpvlengthsq(normal) > 0.5) return normal;
    return cpvlengthsq(fallback) > 0 ? cpvnormalize(fallback) : cpv(0, 1);
}

static bool cast_circle(cpVect centre, cpFloat radius, cpVect travel, const hd_outline *target,
                        hd_impact *impact) {
    const cpShape *shape = &target->shape;
    cpPointQueryInfo nearest = {.distance = INFINITY};
    if (cpBBIntersects(cpBBNewForCircle(centre, radius), shape->bb))
        shape->klass->pointQuery(shape, centre, &nearest);
    if (nearest.distance <= radius) {
        const cpVect normal = unit_or(nearest.gradient, cpvneg(travel));
        const cpVect point = cpvsub(centre, cpvmult(normal, cpfmax(nearest.distance, 0)));
        *impact = (hd_impact){0, normal, {point, point}};
        return true;
    }
    if (cpveql(travel, cpvzero)) return false;
    cpSegmentQueryInfo hit = {.alpha = 1};
    shape->klass->segmentQuery(shape, centre, cpvadd(centre, travel), radius, &hit);
    if (!hit.shape) return false;
    *impact = (hd_impact){hit.alpha, unit_or(hit.normal, cpvneg(travel)), {hit.point, hit.point}};
    return true;
}

/* Two convex polygons overlap just while no side of either separates them. This is the stretch of
 * the travel that is left when the sides seen so far have had their say. */
typedef struct crossing {
    cpFloat enters, leaves, least_depth;
    cpVect entry_normal, shallowest_normal;
} crossing;

/* `sign` turns the owner's normals into ones that point out of the target. */
static bool narrow(crossing *found, const hd_outline *owner, const hd_outline *other, cpVect travel,
                   cpFloat sign) {
    for (int at = 0; at < owner->count; at++) {
        const cpVect outward = owner->sides[at].n, normal = cpvmult(outward, sign);
        const cpFloat gap =
            -hd_outline_support(other, cpvneg(outward)) - cpvdot(owner->sides[at].v0, outward);
        const cpFloat closing = -cpvdot(travel, normal);
        if (gap > 0) {
            if (gap > closing) return false;
            if (gap / closing > found->enters)
                found->enters = gap / closing, found->entry_normal = normal;
            continue;
        }
        if (closing < 0) found->leaves = cpfmin(found->leaves, gap / closing);
        if (-gap < found->least_depth) found->least_depth = -gap, found->shallowest_normal = normal;
    }
    return found->enters <= found->leaves;
}

/* The least and the most along `tangent` of the corners that lie furthest in a direction. */
static cpVect span_of_front(const hd_outline *outline, cpVect direction, cpVect tangent) {
    const cpBB box = outline->shape.bb;
    const cpFloat front =
        hd_outline_support(outline, direction) - SAME_CORNER * (box.r - box.l + box.t - box.b);
    cpVect span = cpv(INFINITY, -INFINITY);
    for (int at = 0; at < outline->count; at++) {
        const cpFloat along = cpvdot(outline->sides[at].v0, tangent);
        if (cpvdot(outline->sides[at].v0, direction) >= front)
            span = cpv(cpfmin(span.x, along), cpfmax(span.y, along));
    }
    return span;
}

static bool cast_polygon(const hd_outline *mover, cpVect travel, const hd_outline *target,
                         hd_impact *impact) {
    crossing found = {.leaves = 1, .least_depth = INFINITY};
    if (!narrow(&found, target, mover, travel, 1) || !narrow(&found, mover, target, travel, -1))
        return false;
    const cpVect normal = found.enters > 0 ? found.entry_normal : found.shallowest_normal;
    const cpVect tangent = cpvperp(normal);
    const cpFloat moved = cpvdot(travel, tangent) * found.enters;
    const cpVect mine = span_of_front(mover, cpvneg(normal), tangent);
    const cpVect theirs = span_of_front(target, normal, tangent);
    const cpVect level = cpvmult(normal, hd_outline_support(target, normal));
    *impact = (hd_impact){
        found.enters,
        normal,
        {cpvadd(level, cpvmult(tangent, cpfclamp(mine.x + moved, theirs.x, theirs.y))),
         cpvadd(level, cpvmult(tangent, cpfclamp(mine.y + moved, theirs.x, theirs.y)))}};
    return true;
}

bool hd_cast(const hd_outline *mover, cpVect travel, const hd_outline *target, hd_impact *impact) {
    if (!mover->count)
        return cast_circle(mover->circle.tc, mover->circle.r, travel, target, impact);
    if (target->count) return cast_polygon(mover, travel, target, impact);

    /* As the polygon sees it, the circle comes the other way. */
    if (!cast_circle(target->circle.tc, target->circle.r, cpvneg(travel), mover, impact))
        return false;
    impact->normal = cpvneg(impact->normal);
    impact->ends[0] = impact->ends[1] = cpvadd(impact->ends[0], cpvmult(travel, impact->fraction));
    return true;
}

void hd_manifold_reverse(hd_manifold *manifold) {
    manifold->normal = cpvneg(manifold->normal);
    for (int at = 0; at < manifold->count; at++) {
        struct cpContact *point = &manifold->points[at];
        const cpVect first = point->r1;
        point->r1 = point->r2;
        point->r2 = first;
    }
}

void hd_collide(hd_outline *first, hd_outline *second, cpFloat finest, hd_manifold *manifold) {
    manifold->count = 0;
    const cpBB both = cpBBMerge(first->shape.bb, second->shape.bb);
    if (finest < LEAST_DETAIL * cpfmax(cpfmax(-both.l, both.r), cpfmax(-both.b, both.t))) return;

    /* The search starts across the line between the boxes' centres, so there must be such a line.
     */
    if (cpveql(cpBBCenter(first->shape.bb), cpBBCenter(second->shape.bb)))
        first->shape.bb.b -= both.t - both.b;
    /* Contact points are known from step to step by hashes of these and of the corners' numbers. */
    first->shape.hashid = HD_MAX_CORNERS;
    second->shape.hashid = (cpHashValue)1 << 16;
    const struct cpCollisionInfo info =
        cpCollide(&first->shape, &second->shape, 0, manifold->points);
    manifold->count = info.count;
    manifold->normal = info.n;
    if (info.a != &first->shape) hd_manifold_reverse(manifold);
}
