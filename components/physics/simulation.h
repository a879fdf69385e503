/* The Chipmunk side of Physics and Space. No game code runs while Chipmunk is stepping: contacts
 * are written down, and delivered afterwards. */
#ifndef HERALD_COMPONENTS_SIMULATION_H
#define HERALD_COMPONENTS_SIMULATION_H

#include <herald/components/physics.h>

#include "support.h"

#include <chipmunk/chipmunk.h>

/* How far shapes may overlap. Chipmunk's default suits pixels, not units. */
#define HD_SLOP 0.005

typedef struct hd_body {
    struct hd_body *prev, *next;
    struct hd_simulation *simulation; /* NULL while it is not in one */
    hd_physics *component;
    hd_object owner;
    hd_physics applied; /* the component as Chipmunk last saw it */
    hd_vec2 placed_at;  /* the Transform's pose in the world when it last agreed with the body */
    float placed_angle;
    cpBody *body;
    cpShape *shape;
    uint64_t serial;
    bool was_updated; /* in this step; a disabled component is not, and leaves the simulation */
} hd_body;

/* Two bodies that touch. It lives until its end has been delivered. */
typedef struct hd_touch {
    struct hd_touch *prev, *next;
    hd_object owners[2];
    const hd_physics *components[2]; /* only to name as the source of a command */
    uint64_t serials[2];
    hd_vec2 point, normal; /* the normal points from the first to the second */
    bool is_delivered, is_over, was_told[2];
} hd_touch;

/* A service, which the first Physics makes. */
typedef struct hd_simulation {
    hd_world *world;
    cpSpace *space;
    hd_body *bodies;
    hd_touch *begun, *touching, *ended;
    uint64_t last_serial;
} hd_simulation;
HD_DECLARE_CLASS(hd_simulation);

hd_simulation *hd_simulation_of(hd_world *world);

static inline cpVect hd_to_cpv(hd_vec2 vector) { return cpv(vector.x, vector.y); }
static inline hd_vec2 hd_from_cpv(cpVect vector) { return HD_VEC2(vector.x, vector.y); }

/* Brings Chipmunk up to date with the component and its Transform. If they make no sense, it puts
 * the last good values back and returns the reason. */
const char *hd_body_push(hd_body *body);

/* Pushes every body, and reports their faults. The world is held. */
void hd_simulation_push(hd_simulation *simulation);

/* Brings the component and its Transform up to date with Chipmunk. */
void hd_body_pull(hd_body *body);

void hd_body_leave(hd_body *body);

/* The share of a step that a body may move without passing through anything. */
cpFloat hd_body_free_travel(const hd_body *body, cpFloat dt);

void hd_contacts_listen(hd_simulation *simulation);
void hd_contacts_deliver(hd_simulation *simulation);
void hd_contacts_free(hd_simulation *simulation);

#endif
