/* The inside of Physics: bodies, the pairs that they form, and the service that steps them.
 *
 * Chipmunk finds contact points and solves for impulses, on structs that last for one step. There
 * is no cpSpace. All that one step leaves to the next is in these structs, in the world's memory:
 *
 * - State: each body's pose, velocity and recent motion, and the pairs that touch.
 * - Index: the trees, the bodies' roomy bounds, the pairs that are merely near, and the frames. It
 *   only saves time: a step gives the same bits however it was built.
 *
 * Game code runs in two places alone, hd_announce_news and hd_deliver_contacts, with one exception:
 * a failed allocation calls the error hook. So a function that returns false for lack of memory
 * touches nothing after the failure, and its callers do the same. */
#ifndef HERALD_COMPONENTS_SIMULATION_H
#define HERALD_COMPONENTS_SIMULATION_H

#include <herald/components/loop.h>
#include <herald/components/mover.h>
#include <herald/components/overlay.h>

#include "physics/geometry.h"
#include "physics/tree.h"
#include "transform/lineage.h"

/* Beyond this, products of two values overflow a float and come back as infinity. */
#define HD_LARGEST 1e9f

static inline bool hd_is_moderate(cpFloat number) { return fabs(number) <= HD_LARGEST; }
static inline bool hd_is_moderate_pose(hd_pose pose) {
    return hd_is_moderate(pose.place.x) && hd_is_moderate(pose.place.y) &&
           hd_is_moderate(pose.angle);
}

/* How an object's space is turned in the plane: it is mirrored along its own axes, then rotated. */
typedef struct hd_bearing {
    cpFloat angle;
    hd_vec2 mirror;
} hd_bearing;

/* An ancestor of some body. */
typedef struct hd_frame {
    hd_object object;
    hd_mat4 matrix;
    hd_bearing bearing;
    hd_pose drift; /* how fast Movers and bodies, its own and those above, are about to move it */
    bool blends;   /* no Transform here or above says that it has been teleported */
} hd_frame;

typedef struct hd_body {
    struct hd_simulation *simulation; /* NULL if that has been destroyed */
    hd_physics *component;
    hd_object owner;
    uint32_t index; /* in the simulation's list, so lower for an older body */
    uint32_t pair_count;

    /* What its object holds, as of the watcher's last note. */
    hd_transform *transform;
    const hd_mover *mover;
    hd_object parent;
    bool is_enabled, has_siblings;

    bool is_gone, is_released; /* detached, and cleaned up; it stays while pairs name it */
    bool has_stepped;          /* it took part in the last step */
    bool is_adrift;            /* its ancestors give it no sane place, which has been reported */
    bool was_ever_halted;      /* it has been stopped at HD_LARGEST, which has been reported */
    bool owes_transform;       /* it has moved under a parent whose own move is not yet known */

    /* This step's findings; see motion.c and travel.c. */
    bool has_moved, is_continuous, is_swift, is_streaking;
    uint8_t last_cut;
    uint32_t solver_place; /* 1 more than its index among the solver's bodies, or 0 */
    uint32_t fixed_contacts;

    /* The index. */
    bool is_in_static_tree, is_stirred; /* stirred: it may have pairs that are not listed yet */
    hd_leaf leaf;                       /* 0 while it is disabled */
    hd_bounds room;                     /* the leaf's bounds, with space to move in */
    cpBB cover;                         /* all that it passes over in `stride` */
    cpVect stride;

    hd_pose pose, velocity; /* the velocity is that of the centre of mass */
    cpVect rotation;        /* the cosine and sine of the angle */
    cpBB box;
    hd_pose tested;   /* its pose when the last step looked for contacts */
    hd_pose travel;   /* how far its velocity, and what drives it, took it from there */
    hd_pose surprise; /* how far the game moved it besides */
    hd_pose drive;    /* the velocity that Movers and ancestors are about to give it */
    bool slides;      /* the surprise is steady motion, to be spread over this step */

    cpVect centre; /* of mass, in its own space */
    cpFloat inverse_mass, inverse_moment;
    hd_form form;

    /* The Transform when it last agreed with the body: its pose in the world, its own rotation,
     * and its parent's bearing. */
    hd_vec2 placed_at;
    float placed_angle;
    hd_quat placed_turn;
    hd_bearing placed_under;

    /* What it has to announce, while it is in the simulation's list of news. */
    struct hd_body *prev, *next;
    const char *fault, *remedy;
    bool has_moved_transform;

    hd_physics applied; /* the component as the body last saw it */
} hd_body;

/* A body with an index from here on is a piece of a terrain, and is not in the list. */
#define HD_FIRST_PIECE 0x80000000U

static inline bool hd_is_piece(const hd_body *body) { return body->index >= HD_FIRST_PIECE; }

/* Two bodies that are near each other, or whose parting has yet to be delivered. */
typedef struct hd_pair {
    uint64_t key;       /* the older body's index, above the younger's */
    hd_body *bodies[2]; /* the older first; normals point from it to the younger */
    bool is_touching, was_told[2];
    uint8_t impulse_count;
    float arrival; /* the share of the last step at which they met */
    hd_vec2 first_point, first_normal;
    hd_vec2 normal;
    /* What the solver arrived at, to start from next time. */
    struct hd_impulse {
        cpHashValue point;
        cpFloat along_normal, along_tangent;
    } impulses[CP_MAX_CONTACTS_PER_ARBITER];
} hd_pair;

/* A pair that pushes in this step. */
typedef struct hd_contact {
    hd_pair *pair;
    hd_manifold manifold;
    cpArbiter arbiter;
} hd_contact;

/* A service, which the first Physics makes. */
typedef struct hd_simulation {
    hd_world *world;
    hd_array bodies; /* pointers, oldest first, and NULL where one has been freed */
    size_t holes;
    size_t first_unseen; /* bodies from here on have not been looked at yet */
    hd_array pairs;      /* in the order of their keys */
    hd_vec2 gravity;     /* the last that made sense */
    cpFloat last_dt;

    hd_watcher *watcher;                     /* of the bodies' objects and their ancestors */
    hd_class *transform_class, *mover_class; /* NULL if the game does not use them */
    hd_lineage frames;
    hd_tree static_tree, moving_tree;
    bool has_stirred, has_kinematic_tiles;
    struct hd_terrain *terrains; /* oldest first */
    bool has_unseen_terrain;

    hd_array found_keys, contacts, solver_bodies; /* for one step */

    hd_body *news;
    size_t news_count;
    hd_array events; /* being delivered; see events.c */
    size_t events_told;
    bool has_lost_bodies;

    bool is_working, is_announcing; /* game code that runs meanwhile cannot step */
    int steps_running;
    bool has_refused_a_step;
} hd_simulation;
HD_DECLARE_CLASS(hd_simulation);

static inline hd_body *hd_body_at(const hd_simulation *simulation, size_t index) {
    return ((hd_body *const *)simulation->bodies.items)[index];
}

/* Loops over the bodies that take part, oldest first. */
#define HD_EACH_BODY(simulation, body)                            \
    for (size_t at_ = 0; at_ < (simulation)->bodies.count; at_++) \
        for (hd_body * (body) = hd_body_at(simulation, at_); (body) && (body)->leaf; (body) = NULL)

static inline bool hd_is_dynamic(const hd_body *body) {
    return body->applied.type == HD_BODY_DYNAMIC;
}
static inline bool hd_is_static(const hd_body *body) {
    return body->applied.type == HD_BODY_STATIC;
}

/* Whether two bodies would report a contact, and whether they would push as well. */
static inline bool hd_can_meet(const hd_body *a, const hd_body *b) {
    return a->leaf && b->leaf && a->applied.layers & b->applied.mask &&
           b->applied.layers & a->applied.mask && !hd_same(a->owner, b->owner);
}
static inline bool hd_can_push(const hd_body *a, const hd_body *b) {
    return !a->applied.sensor && !b->applied.sensor && (hd_is_dynamic(a) || hd_is_dynamic(b));
}

/* validity.c: why a component's values make no sense, or NULL. */
const char *hd_fault_in(const hd_physics *physics);
const char *hd_fault_in_motion(const hd_physics *physics);
/* Replaces just the values that make no sense with those of `sound`. */
void hd_repair(hd_physics *physics, const hd_physics *sound);

/* simulation.c: the list of bodies. Admitting returns false for lack of memory. */
bool hd_admit(hd_world *world, hd_body *body);
/* Takes the body out of the game. Releasing also frees it, as soon as no pair names it. */
void hd_dismiss(hd_body *body);
void hd_release_body(hd_body *body);

/* frame.c: Transforms and parents. */
hd_lineage hd_new_frames(void);
/* The frame of the body's parent, or the world's. NULL for lack of memory. */
const hd_frame *hd_frame_above(const hd_body *body);
/* Works out the frame of an object again, if it has one, and says whether it has moved. */
bool hd_refresh_frame(hd_simulation *simulation, hd_object object, bool *has_moved);
const hd_mover *hd_mover_of(const hd_simulation *simulation, hd_object object);
/* Gives the component the pose of a Transform that the game has moved. */
void hd_follow_transform(hd_body *body, const hd_frame *above);
/* Gives the Transform the body's pose. */
void hd_lead_transform(hd_body *body, const hd_frame *above);
/* Does that for each of the object's bodies that owes it. */
void hd_pay_transforms(const hd_simulation *simulation, hd_object object, const hd_frame *above);
hd_pose hd_drive_of(const hd_body *body, const hd_frame *above);

/* sync.c: keeping bodies and components in step. The first three return false for lack of memory.
 */
bool hd_sync_body(hd_body *body);
/* Takes in what has been announced, or everything. */
bool hd_sync_announced(hd_simulation *simulation);
bool hd_sync_all(hd_simulation *simulation);
/* After a lack of memory: notes were taken and not acted on, so every body is looked at again. */
void hd_start_afresh(hd_simulation *simulation);
/* Writes the body's pose and velocity to its component. */
void hd_publish(hd_body *body);
void hd_add_news(hd_body *body);
void hd_drop_news(hd_body *body);
void hd_add_fault(hd_body *body, const char *fault, const char *remedy);
/* Announces changed components and Transforms, and reports faults. The world is held. */
void hd_announce_news(hd_simulation *simulation);

/* pairs.c: the index. */
/* Puts the body in the right tree. Returns false for lack of memory. */
bool hd_index_body(hd_body *body);
void hd_unindex_body(hd_body *body);
/* Has it look for its pairs again. */
void hd_stir(hd_body *body);
/* Works out `box` after a change of pose or form. */
void hd_place_body(hd_body *body);
/* Makes sure that the body will be paired with all that `box` passes over in `stride`. */
void hd_cover(hd_body *body, cpBB box, cpVect stride);
/* Whether two bodies may meet within their covers. If so, and they can meet, they are a pair. */
bool hd_covers_meet(const hd_body *a, const hd_body *b);
bool hd_find_pairs(hd_simulation *simulation);
/* Whether the index has a use for a pair that does not touch. */
bool hd_is_near(const hd_pair *pair);
void hd_unpair(const hd_pair *pair);
static inline uint64_t hd_key_for(const hd_body *older, const hd_body *younger) {
    return (uint64_t)older->index << 32 | younger->index;
}

/* terrain.c. The first two return false for lack of memory. */
bool hd_sync_terrains(hd_simulation *simulation);
/* Makes sure that there are the pieces with a layer in `mask` which `box` passes over in `stride`.
 */
bool hd_fill_terrains(hd_simulation *simulation, cpBB box, cpVect stride, uint32_t mask);
hd_body *hd_piece_numbered(const hd_simulation *simulation, uint32_t index);

/* Draws the pieces that have been made so far. */
void hd_draw_terrains(const hd_simulation *simulation);

/* contacts.c: finds which pairs touch, and lists those that push. */
bool hd_find_contacts(hd_simulation *simulation);

/* seams.c: the joins between fixed bodies. */
/* Whether `walker` meets `tile`, at both these points, only where another tile joins it. */
bool hd_is_seam(const hd_body *walker, const hd_body *tile, cpVect normal, const cpVect ends[2]);
/* Turns a contact at a seam into one with the surface, or takes its points away. */
void hd_mend_seam(hd_contact *contact);

/* solver.c: gravity and the contacts' impulses. */
bool hd_solve(hd_simulation *simulation, cpFloat dt);
/* Gives a dynamic body its new velocity, and returns that with what undoes its overlaps added. */
hd_pose hd_take_solution(hd_body *body, cpFloat dt);

/* motion.c: bodies that the game moves. */
/* Makes sense of how the body has moved since the last step. */
void hd_review_motion(hd_body *body, const hd_frame *above);
/* Where the body's solid contacts are found: one that slides starts from where it was. */
hd_pose hd_starting_pose(const hd_body *body);
void hd_starting_outline(hd_outline *outline, const hd_body *body);
/* The velocity with which a body that is not dynamic carries and pushes. */
hd_pose hd_carrying_velocity(const hd_body *body, cpFloat dt);
cpFloat hd_turn_since_tested(const hd_body *body);

/* travel.c: moves the bodies, but not through each other. */
bool hd_move_bodies(hd_simulation *simulation, cpFloat dt);

/* shapes.c: for hd_renderShapes. `physics` decides the colour. */
void hd_draw_form(hd_world *world, const hd_form *form, hd_pose pose, const hd_physics *physics);

/* events.c: tells of contacts that have begun and ended. The world is held. */
void hd_deliver_contacts(hd_simulation *simulation);
/* Finishes a delivery that a handler has interrupted by stepping. */
void hd_finish_delivery(hd_simulation *simulation);
void hd_events_release(hd_simulation *simulation);

#endif
