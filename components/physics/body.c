/* The Physics component. Chipmunk aborts on bad numbers, so each is checked before it goes in. */
#include <herald/components/loop.h>
#include <herald/components/transform.h>

#include "physics/simulation.h"

#include <chipmunk/chipmunk_unsafe.h>
#include <utlist.h>

/* Beyond this, products of two values overflow a float and come back as infinity. */
#define LARGEST 1e9f

static bool is_moderate(float number) { return fabsf(number) <= LARGEST; }
static bool is_moderate2(hd_vec2 vector) { return is_moderate(vector.x) && is_moderate(vector.y); }
static bool is_size(float number) { return number >= 1 / LARGEST && number <= LARGEST; }
static bool same2(hd_vec2 a, hd_vec2 b) { return a.x == b.x && a.y == b.y; }

/* The hull of a box or a polygon, counter-clockwise. */
static int hull_of(const hd_physics *physics, cpVect hull[HD_MAX_CORNERS]) {
    const float x = physics->size.x / 2, y = physics->size.y / 2;
    const hd_vec2 box[] = {{x, -y}, {x, y}, {-x, y}, {-x, -y}};
    const bool is_box = physics->shape == HD_SHAPE_BOX;
    const int count = is_box ? 4 : physics->corner_count;
    for (int at = 0; at < count; at++)
        hull[at] =
            cpvadd(hd_to_cpv(is_box ? box[at] : physics->corners[at]), hd_to_cpv(physics->offset));
    return cpConvexHull(count, hull, hull, NULL, 0);
}

static const char *fault_in_shape(const hd_physics *physics) {
    if (!is_moderate2(physics->offset)) return "offset must be finite";
    if (physics->shape == HD_SHAPE_CIRCLE)
        return is_size(physics->radius) ? NULL : "radius must be finite and more than 0";
    if (physics->shape == HD_SHAPE_BOX) {
        if (!is_size(physics->size.x) || !is_size(physics->size.y))
            return "size must be finite and more than 0";
    } else if (physics->shape != HD_SHAPE_POLYGON) {
        return "shape is not an hd_shape";
    } else if (physics->corner_count < 3 || physics->corner_count > HD_MAX_CORNERS) {
        return "a polygon needs 3 to 12 corners";
    } else {
        for (int at = 0; at < physics->corner_count; at++)
            if (!is_moderate2(physics->corners[at])) return "corners must be finite";
    }
    cpVect hull[HD_MAX_CORNERS];
    return hull_of(physics, hull) >= 3 ? NULL : "its corners lie on one line";
}

static const char *fault_in(const hd_physics *physics) {
    if ((unsigned)physics->type > HD_BODY_STATIC) return "type is not an hd_body_type";
    if (physics->type == HD_BODY_DYNAMIC && !is_size(physics->mass))
        return "mass must be finite and more than 0";
    if (!(physics->friction >= 0 && physics->friction <= LARGEST))
        return "friction must be 0 or more";
    if (!(physics->bounce >= 0 && physics->bounce <= 1)) return "bounce must be from 0 to 1";
    if (!is_moderate(physics->gravity_scale)) return "gravity_scale must be finite";
    if (!is_moderate2(physics->velocity) || !is_moderate(physics->angular_velocity))
        return "velocity must be finite";
    if (!is_moderate2(physics->position) || !is_moderate(physics->angle))
        return "position must be finite";
    return fault_in_shape(physics);
}

/* A new body has no last good values, so it takes defaults for those that make no sense. */
static void repair(hd_physics *physics, const hd_physics *defaults) {
#define TRY(field)                                              \
    do {                                                        \
        hd_physics alone = *defaults;                           \
        alone.field = physics->field;                           \
        if (fault_in(&alone)) physics->field = defaults->field; \
    } while (0)
    TRY(type);
    TRY(size);
    TRY(offset);
    TRY(mass);
    TRY(friction);
    TRY(bounce);
    TRY(gravity_scale);
    TRY(velocity);
    TRY(angular_velocity);
    TRY(position);
    TRY(angle);
    if (!is_size(physics->radius)) physics->radius = defaults->radius;
    if (fault_in(physics)) physics->shape = HD_SHAPE_BOX;
    if (fault_in(physics)) *physics = *defaults;
}

static void apply_gravity(cpBody *chipmunk_body, cpVect gravity, cpFloat damping, cpFloat dt) {
    const hd_body *body = cpBodyGetUserData(chipmunk_body);
    cpBodyUpdateVelocity(chipmunk_body, cpvmult(gravity, body->applied.gravity_scale), damping, dt);
}

/* Chipmunk moves bodies before it solves, so a velocity set by the game would push into walls. The
 * simulation moves them afterwards instead. */
static void stay_put(cpBody *chipmunk_body, cpFloat dt) { (void)chipmunk_body, (void)dt; }

static void apply_shape(hd_body *body) {
    const hd_physics *physics = &body->applied;
    cpVect hull[HD_MAX_CORNERS];
    cpFloat moment = 0;
    if (physics->shape == HD_SHAPE_CIRCLE) {
        const cpVect offset = hd_to_cpv(physics->offset);
        if (!body->shape) body->shape = cpCircleShapeNew(body->body, physics->radius, offset);
        cpCircleShapeSetRadius(body->shape, physics->radius);
        cpCircleShapeSetOffset(body->shape, offset);
        moment = cpMomentForCircle(physics->mass, 0, physics->radius, offset);
    } else {
        const int count = hull_of(physics, hull);
        if (!body->shape) body->shape = cpPolyShapeNewRaw(body->body, count, hull, 0);
        cpPolyShapeSetVertsRaw(body->shape, count, hull);
        moment = cpMomentForPoly(physics->mass, count, hull, cpvzero, 0);
    }
    cpShapeSetUserData(body->shape, body);
    cpShapeSetFriction(body->shape, physics->friction);
    cpShapeSetElasticity(body->shape, physics->bounce);
    cpShapeSetSensor(body->shape, physics->sensor);
    cpShapeSetFilter(body->shape, cpShapeFilterNew(CP_NO_GROUP, physics->layers, physics->mask));
    if (physics->type != HD_BODY_DYNAMIC) return;
    cpBodySetMass(body->body, physics->mass);
    cpBodySetMoment(body->body, physics->fixed_rotation || !(moment > 0) ? INFINITY : moment);
}

static void apply_pose(hd_body *body) {
    cpBodySetAngle(body->body, body->applied.angle);
    cpBodySetPosition(body->body, hd_to_cpv(body->applied.position));
}

static void apply_velocity(hd_body *body) {
    if (body->applied.type == HD_BODY_STATIC) return;
    cpBodySetVelocity(body->body, hd_to_cpv(body->applied.velocity));
    cpBodySetAngularVelocity(body->body, body->applied.angular_velocity);
}

static void join(hd_body *body, hd_simulation *simulation) {
    const hd_body_type type = body->applied.type;
    body->simulation = simulation;
    body->serial = ++simulation->last_serial;
    body->body = type == HD_BODY_STATIC      ? cpBodyNewStatic()
                 : type == HD_BODY_KINEMATIC ? cpBodyNewKinematic()
                                             : cpBodyNew(1, 1);
    cpBodySetUserData(body->body, body);
    cpBodySetVelocityUpdateFunc(body->body, apply_gravity);
    cpBodySetPositionUpdateFunc(body->body, stay_put);
    apply_pose(body);
    apply_velocity(body);
    apply_shape(body);
    cpSpaceAddBody(simulation->space, body->body);
    cpSpaceAddShape(simulation->space, body->shape);
    DL_APPEND(simulation->bodies, body);
}

void hd_body_leave(hd_body *body) {
    hd_simulation *simulation = body->simulation;
    if (!simulation) return;
    cpSpaceRemoveShape(simulation->space, body->shape);
    cpSpaceRemoveBody(simulation->space, body->body);
    cpShapeFree(body->shape);
    cpBodyFree(body->body);
    DL_DELETE(simulation->bodies, body);
    body->shape = NULL;
    body->simulation = NULL;
}

static void read_pose(hd_object owner, const hd_transform *transform, hd_vec2 *position,
                      float *angle) {
    if (!hd_alive(hd_parent(owner))) {
        *position = HD_VEC2(transform->position.x, transform->position.y);
        *angle = hd_quat_angle(transform->rotation);
        return;
    }
    const hd_mat4 matrix = hd_world_matrix(owner);
    *position = HD_VEC2(matrix.m[3][0], matrix.m[3][1]);
    *angle = atan2f(matrix.m[0][1], matrix.m[0][0]);
}

/* A Transform that is not where the body left it has been moved by the game. */
static void follow_transform(hd_body *body) {
    const hd_transform *transform = hd_get(body->owner, hd_transform);
    if (!transform) return;
    hd_vec2 position;
    float angle = 0;
    read_pose(body->owner, transform, &position, &angle);
    if (!same2(position, body->placed_at)) body->component->position = body->placed_at = position;
    if (angle != body->placed_angle) body->component->angle = body->placed_angle = angle;
}

static void move_transform(hd_body *body, bool turns) {
    hd_transform *transform = hd_get(body->owner, hd_transform);
    if (!transform) return;
    hd_vec3 position = HD_VEC3(body->applied.position.x, body->applied.position.y, 0);
    float angle = body->applied.angle;
    if (hd_alive(hd_parent(body->owner))) {
        const hd_mat4 parent = hd_world_matrix(hd_parent(body->owner));
        const float(*m)[4] = parent.m, area = m[0][0] * m[1][1] - m[1][0] * m[0][1];
        const float x = position.x - m[3][0], y = position.y - m[3][1];
        position =
            HD_VEC3((m[1][1] * x - m[1][0] * y) / area, (m[0][0] * y - m[0][1] * x) / area, 0);
        /* A parent that is flattened in the plane has no place for it. */
        if (!hd_is_finite3(position)) return;
        angle -= atan2f(parent.m[0][1], parent.m[0][0]);
    }
    transform->position.x = position.x;
    transform->position.y = position.y;
    if (turns) transform->rotation = hd_quat_from_angle(angle);
    read_pose(body->owner, transform, &body->placed_at, &body->placed_angle);
    hd_changed(body->owner, *transform);
}

static bool same_build(const hd_physics *a, const hd_physics *b) {
    for (int at = 0; a->shape == HD_SHAPE_POLYGON && at < HD_MAX_CORNERS; at++)
        if (!same2(a->corners[at], b->corners[at]) && at < a->corner_count) return false;
    return a->type == b->type && a->shape == b->shape && same2(a->size, b->size) &&
           a->radius == b->radius && a->corner_count == b->corner_count &&
           same2(a->offset, b->offset) && a->mass == b->mass && a->friction == b->friction &&
           a->bounce == b->bounce && a->gravity_scale == b->gravity_scale &&
           a->fixed_rotation == b->fixed_rotation && a->sensor == b->sensor &&
           a->layers == b->layers && a->mask == b->mask;
}

const char *hd_body_push(hd_body *body) {
    hd_physics *physics = body->component;
    const hd_physics *applied = &body->applied;
    follow_transform(body);
    const bool rebuilt = !same_build(physics, applied);
    const bool moved =
        !same2(physics->position, applied->position) || physics->angle != applied->angle;
    const bool pushed = !same2(physics->velocity, applied->velocity) ||
                        physics->angular_velocity != applied->angular_velocity;
    if (!rebuilt && !moved && !pushed) return NULL;
    const char *fault = fault_in(physics);
    if (fault) {
        *physics = *applied;
        hd_changed(body->owner, *physics);
        if (moved) move_transform(body, true);
        return fault;
    }

    hd_simulation *simulation = body->simulation;
    const bool changes_sort =
        physics->type != applied->type ||
        (physics->shape == HD_SHAPE_CIRCLE) != (applied->shape == HD_SHAPE_CIRCLE);
    if (changes_sort) hd_body_leave(body);
    body->applied = *physics;
    if (!simulation) return NULL;
    if (changes_sort) join(body, simulation);
    if (rebuilt) apply_shape(body);
    if (moved) apply_pose(body);
    if (pushed) apply_velocity(body);
    if (rebuilt || moved) cpSpaceReindexShapesForBody(simulation->space, body->body);
    return NULL;
}

void hd_body_pull(hd_body *body) {
    hd_physics *applied = &body->applied;
    const hd_vec2 position = hd_from_cpv(cpBodyGetPosition(body->body));
    const float angle = (float)cpBodyGetAngle(body->body);
    const bool turns = angle != applied->angle, moves = !same2(position, applied->position);
    applied->position = position;
    applied->angle = angle;
    applied->velocity = hd_from_cpv(cpBodyGetVelocity(body->body));
    applied->angular_velocity = (float)cpBodyGetAngularVelocity(body->body);
    *body->component = *applied;
    if (moves || turns) move_transform(body, turns);
    hd_changed(body->owner, *body->component);
}

/* The Transform is first looked at in the next step or query, so it may be attached later. */
HD_HOOK(hd_physics, set_up) {
    hd_world *world = hd_world_of(owner);
    hd_body first = {.component = self,
                     .owner = owner,
                     .placed_at = {NAN, NAN},
                     .placed_angle = NAN,
                     .was_updated = true};

    const char *fault = fault_in(self);
    if (fault) {
        repair(self, hd_class_desc_of(HD_CLASS_OF(world, hd_physics))->defaults);
        hd_complain(owner, "Physics", HD_ERROR_INVALID, "%s; using the default", fault);
    }
    hd_simulation *simulation = hd_simulation_of(world);
    self->body_ = simulation ? hd_allocate_zeroed(world, sizeof first) : NULL;
    if (!self->body_) return HD_ERROR_OUT_OF_MEMORY;
    first.applied = *self;
    *self->body_ = first;
    join(self->body_, simulation);
    return HD_OK;
}

HD_HOOK(hd_physics, detached) { hd_body_leave(self->body_); }

HD_HOOK(hd_physics, clean_up) {
    /* A subclass whose own set-up fails is cleaned up without being told. */
    hd_body_leave(self->body_);
    hd_release(hd_world_of(owner), self->body_, sizeof *self->body_);
}

HD_METHOD(hd_physics, update) {
    hd_body *body = self->body_;
    body->was_updated = true;
    if (body->simulation) return;
    hd_simulation *simulation = hd_simulation_of(hd_world_of(owner));
    if (simulation) join(body, simulation);
}

HD_METHOD(hd_physics, applyImpulse) {
    if (!hd_is_finite2(msg->impulse)) {
        hd_complain(owner, "Physics", HD_ERROR_INVALID, "an impulse must be finite");
    } else if (self->type == HD_BODY_DYNAMIC && is_size(self->mass)) {
        self->velocity.x += msg->impulse.x / self->mass;
        self->velocity.y += msg->impulse.y / self->mass;
        hd_changed(owner, self->velocity);
    }
}

HD_CLASS(hd_physics, .name = "Physics", .phase = HD_PHASE_COLLIDER,
         HD_DEFAULTS(.size = {1, 1}, .radius = 0.5f, .mass = 1, .friction = 0.7f,
                     .gravity_scale = 1, .layers = 1, .mask = HD_ALL_LAYERS),
         HD_METHODS(hd_physics, update, applyImpulse), HD_EMITS(contactBegan, contactEnded),
         HD_HOOKS(hd_physics, set_up, detached, clean_up));
