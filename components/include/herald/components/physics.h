/* Rigid bodies in the xy plane. */
#ifndef HERALD_COMPONENTS_PHYSICS_H
#define HERALD_COMPONENTS_PHYSICS_H

#include <herald/herald.h>

HD_BEGIN_C_

typedef enum hd_body_type {
    HD_BODY_DYNAMIC,   /* moved by gravity, impulses and collisions */
    HD_BODY_KINEMATIC, /* moved by its velocity, a Mover or its parent; it carries and pushes */
    HD_BODY_STATIC
} hd_body_type;

typedef enum hd_shape { HD_SHAPE_BOX, HD_SHAPE_CIRCLE, HD_SHAPE_POLYGON } hd_shape;

enum { HD_MAX_CORNERS = 12 };
#define HD_ALL_LAYERS 0xFFFFFFFFU

/* "Physics". Any field may be changed at any time, and counts from the next step or query. A value
 * that makes no sense is reported, and the last good one comes back, or at first the default.
 * The Transform follows the body, and changing it moves the body. Scales do not size the shape, but
 * an ancestor's negative one mirrors it. */
typedef struct hd_physics {
    hd_body_type type;
    hd_shape shape;
    hd_vec2 size;                    /* of a box; default 1 by 1 */
    float radius;                    /* of a circle; default 0.5 */
    hd_vec2 corners[HD_MAX_CORNERS]; /* of a polygon, which is their convex hull */
    int corner_count;
    hd_vec2 offset;      /* of the shape from the object's position */
    float mass;          /* default 1 */
    float friction;      /* default 0.7 */
    float bounce;        /* 0 to 1; two bodies' values are multiplied, as frictions are */
    float gravity_scale; /* default 1 */
    bool fixed_rotation; /* collisions do not turn it, and setting this stops its spin */
    bool sensor;         /* reports contacts, but pushes nothing */
    uint32_t layers;     /* bits; default 1 */
    uint32_t mask;       /* two bodies meet if each has a layer in the other's mask; default all */
    hd_vec2 velocity;
    float angular_velocity;
    hd_vec2 position; /* in the world; set these two only if the object has no Transform */
    float angle;

    struct hd_body *body_;
} hd_physics;
HD_DECLARE_BUILT_IN_(hd_physics);
HD_ENUM(hd_body_type, (HD_BODY_DYNAMIC, "dynamic"), (HD_BODY_KINEMATIC, "kinematic"),
        (HD_BODY_STATIC, "static"));
HD_ENUM(hd_shape, (HD_SHAPE_BOX, "box"), (HD_SHAPE_CIRCLE, "circle"),
        (HD_SHAPE_POLYGON, "polygon"));
HD_PROPERTIES(hd_physics, (type, HD_OF(hd_body_type)), (shape, HD_OF(hd_shape)), size, radius,
              (corners, HD_COUNTED_BY(corner_count)), (corner_count, HD_HIDDEN), offset, mass,
              friction, bounce, gravity_scale, fixed_rotation, sensor, layers, mask, velocity,
              angular_velocity, position, angle);

/* "Space": the settings of the simulation, which steps all bodies late in the collider phase. A
 * world needs none; of several, the last counts. */
typedef struct hd_space {
    hd_vec2 gravity; /* default (0, -9.81) */
} hd_space;
HD_DECLARE_BUILT_IN_(hd_space);
HD_PROPERTIES(hd_space, gravity);

/* The world's Space, which is made if it has none. It is part of the level: it is saved, and goes
 * when the level changes. NULL on failure. */
HD_API hd_space *hd_space_of(hd_world *world);

/* Adds `impulse` over its mass to a dynamic body's velocity. */
HD_SELECTOR(void, applyImpulse, (hd_vec2, impulse));

/* Sent to both objects after the step, and emitted by their Physics, when anything is legal.
 * `normal` points from the receiver to `other`. A beginning is delivered only while both bodies
 * exist, so a handler that destroys either one must do the work for both. Each beginning gets its
 * end, in which `other` may be dead. */
HD_EVENT(contactBegan, (hd_object, other), (hd_vec2, point), (hd_vec2, normal));
HD_EVENT(contactEnded, (hd_object, other), (hd_vec2, point), (hd_vec2, normal));

typedef struct hd_ray_hit {
    hd_object object; /* HD_NIL if nothing was hit */
    hd_vec2 point, normal;
    float fraction; /* of the way from the start to the end */
} hd_ray_hit;

/* These two see even fields that were written directly, so each looks at every body first. The
 * queries of query.h are far quicker. */

/* The first body on a line that is not a sensor and has a layer in `mask`. */
HD_API hd_ray_hit hd_cast_ray(hd_world *world, hd_vec2 from, hd_vec2 to, uint32_t mask);

/* Counts the bodies, sensors too, that overlap a box and have a layer in `mask`. It writes the
 * objects of the first `capacity` to `found`, oldest body first. */
HD_API size_t hd_query_area(hd_world *world, hd_vec2 center, hd_vec2 size, uint32_t mask,
                            hd_object *found, size_t capacity);

HD_END_C_

#endif
