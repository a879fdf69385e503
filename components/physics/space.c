/* The Space component, which steps the simulation. */
#include <herald/components/loop.h>

#include "physics/simulation.h"

#include <utlist.h>

enum { SOLVER_ITERATIONS = 20 };

hd_space *hd_space_of(hd_world *world) { return hd_service(world, HD_CLASS_OF(world, hd_space)); }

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

HD_METHOD(hd_space, update) {
    hd_simulation *simulation = self->simulation_;
    if (!hd_is_positive(msg->dt)) return;
    if (!hd_is_finite2(self->gravity)) {
        self->gravity = hd_from_cpv(cpSpaceGetGravity(simulation->space));
        hd_complain(owner, "Space", HD_ERROR_INVALID,
                    "gravity must be finite; the change is undone");
    }
    cpSpaceSetGravity(simulation->space, hd_to_cpv(self->gravity));
    hd_body *body = NULL, *next = NULL;
    DL_FOREACH_SAFE(simulation->bodies, body, next) {
        if (!body->was_updated) hd_body_leave(body);
        body->was_updated = false;
    }
    hd_simulation_push(simulation);
    cpSpaceStep(simulation->space, msg->dt);
    /* Bindings run when every body has moved. */
    hd_batch_begin(simulation->world);
    move_bodies(simulation, msg->dt);
    hd_batch_end(simulation->world);
    hd_contacts_deliver(simulation);
}

HD_HOOK(hd_space, set_up) {
    hd_world *world = hd_world_of(owner);
    if (hd_the(world, hd_space))
        return hd_complain(owner, "Space", HD_ERROR_INVALID,
                           "the world has one already; change it through hd_space_of");
    hd_simulation *simulation = self->simulation_ = hd_allocate_zeroed(world, sizeof *simulation);
    if (!simulation) return HD_ERROR_OUT_OF_MEMORY;
    simulation->world = world;
    simulation->space = cpSpaceNew();
    cpSpaceSetCollisionSlop(simulation->space, HD_SLOP);
    cpSpaceSetIterations(simulation->space, SOLVER_ITERATIONS);
    hd_contacts_listen(simulation);
    return HD_OK;
}

/* Bodies that outlive it join a new Space at their next update. */
HD_HOOK(hd_space, detached) {
    while (self->simulation_->bodies) hd_body_leave(self->simulation_->bodies);
}

HD_HOOK(hd_space, clean_up) {
    hd_simulation *simulation = self->simulation_;
    while (simulation->bodies) hd_body_leave(simulation->bodies);
    cpSpaceFree(simulation->space);
    hd_contacts_free(simulation);
    hd_release(simulation->world, simulation, sizeof *simulation);
}

HD_CLASS(hd_space, .name = "Space", .phase = HD_PHASE_COLLIDER, .priority = -1000,
         HD_DEFAULTS(.gravity = {0, -9.81f}), HD_METHODS(hd_space, update),
         HD_HOOKS(hd_space, set_up, detached, clean_up));
