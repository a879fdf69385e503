/* Stepping the simulation, and its settings. */
#include <herald/components/loop.h>

#include "physics/simulation.h"

#include <utlist.h>

enum { SOLVER_ITERATIONS = 20 };

#define USUAL_GRAVITY \
    { 0, -9.81f }

HD_CLASS(hd_space, .name = "Space", .phase = HD_PHASE_COLLIDER,
         HD_DEFAULTS(.gravity = USUAL_GRAVITY));

hd_simulation *hd_simulation_of(hd_world *world) {
    return hd_service(world, HD_CLASS_OF(world, hd_simulation));
}

static hd_space *last_space(hd_world *world) {
    hd_space *last = NULL;
    HD_EACH(world, hd_space, space, owner) last = space;
    return last;
}

hd_space *hd_space_of(hd_world *world) {
    hd_space *space = last_space(world);
    return space ? space : hd_service(world, HD_CLASS_OF(world, hd_space));
}

void hd_simulation_push(hd_simulation *simulation) {
    /* The error hook may change the list, so the pass starts again after each report. A body that
     * was changed so much that it rejoined is at the end, and is passed twice, to no effect. */
    hd_batch_begin(simulation->world);
    for (hd_body *body = simulation->bodies, *next; body; body = next) {
        next = body->next;
        const char *fault = hd_body_push(body);
        if (!fault) continue;
        hd_complain(body->owner, "Physics", HD_ERROR_INVALID, "%s; the change is undone", fault);
        next = simulation->bodies;
    }
    hd_batch_end(simulation->world);
}

/* Queries between steps must see shapes where their bodies now are. */
static void move_bodies(hd_simulation *simulation, cpFloat dt) {
    hd_body *body = NULL;
    DL_FOREACH(simulation->bodies, body) {
        if (body->applied.type == HD_BODY_STATIC) continue;
        cpBodyUpdatePosition(body->body, dt * hd_body_free_travel(body, dt));
        hd_body_pull(body);
    }
    DL_FOREACH(simulation->bodies, body) {
        if (body->applied.type != HD_BODY_STATIC)
            cpSpaceReindexShapesForBody(simulation->space, body->body);
    }
}

static void set_gravity(hd_simulation *simulation) {
    hd_space *space = last_space(simulation->world);
    if (space && !hd_is_finite2(space->gravity)) {
        space->gravity = hd_from_cpv(cpSpaceGetGravity(simulation->space));
        hd_fail(simulation->world, HD_ERROR_INVALID,
                "the Space's gravity must be finite; the change is undone");
    }
    cpSpaceSetGravity(simulation->space,
                      hd_to_cpv(space ? space->gravity : (hd_vec2)USUAL_GRAVITY));
}

HD_METHOD(hd_simulation, update) {
    if (!hd_is_positive(msg->dt)) return;
    set_gravity(self);
    hd_body *body = NULL, *next = NULL;
    DL_FOREACH_SAFE(self->bodies, body, next) {
        if (!body->was_updated) hd_body_leave(body);
        body->was_updated = false;
    }
    hd_simulation_push(self);
    cpSpaceStep(self->space, msg->dt);
    /* Bindings run when every body has moved. */
    hd_batch_begin(self->world);
    move_bodies(self, msg->dt);
    hd_batch_end(self->world);
    hd_contacts_deliver(self);
}

HD_HOOK(hd_simulation, set_up) {
    self->world = hd_world_of(owner);
    self->space = cpSpaceNew();
    cpSpaceSetCollisionSlop(self->space, HD_SLOP);
    cpSpaceSetIterations(self->space, SOLVER_ITERATIONS);
    hd_contacts_listen(self);
    return HD_OK;
}

/* Bodies that outlive it join a new one at their next update. */
HD_HOOK(hd_simulation, clean_up) {
    while (self->bodies) hd_body_leave(self->bodies);
    cpSpaceFree(self->space);
    hd_contacts_free(self);
}

HD_CLASS(hd_simulation, .name = "herald:Simulation", .phase = HD_PHASE_COLLIDER, .priority = -1000,
         .is_service = true, HD_METHODS(hd_simulation, update),
         HD_HOOKS(hd_simulation, set_up, clean_up));
