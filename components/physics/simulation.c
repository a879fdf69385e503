/* The simulation service: its list of bodies, its settings, and the order of a step. */
#include "physics/simulation.h"

#include "physics/terrain.h"

/* A contact handler may step the simulation, but a handler of that step may not. */
enum { MOST_STEPS_RUNNING = 2 };

#define USUAL_GRAVITY \
    { 0, -9.81f }

HD_CLASS(hd_space, .name = "Space", .phase = HD_PHASE_COLLIDER,
         HD_DEFAULTS(.gravity = USUAL_GRAVITY));

static hd_space *last_space(hd_world *world, hd_object *its_owner) {
    hd_space *last = NULL;
    HD_EACH(world, hd_space, space, owner) last = space, *its_owner = owner;
    return last;
}

hd_space *hd_space_of(hd_world *world) {
    hd_object owner;
    hd_space *space = last_space(world, &owner);
    return space ? space : hd_service(world, HD_CLASS_OF(world, hd_space));
}

static void read_gravity(hd_simulation *simulation) {
    hd_object owner = HD_NIL;
    hd_space *space = last_space(simulation->world, &owner);
    if (!space || hd_is_moderate_pose((hd_pose){hd_to_cpv(space->gravity), 0})) {
        simulation->gravity = space ? space->gravity : (hd_vec2)USUAL_GRAVITY;
        return;
    }
    space->gravity = simulation->gravity;
    hd_fail(simulation->world, HD_ERROR_INVALID,
            "the Space's gravity must be finite, and within 1e9; the change is undone");
    hd_changed(owner, space->gravity);
}

/* Closes the holes in the list when they are half of it. The bodies keep their order. */
static void close_holes(hd_simulation *simulation) {
    if (simulation->holes <= simulation->bodies.count / 2) return;
    hd_body **bodies = simulation->bodies.items;
    size_t kept = 0, seen = 0;
    for (size_t at = 0; at < simulation->bodies.count; at++) {
        if (!bodies[at]) continue;
        seen += at < simulation->first_unseen;
        bodies[at]->index = (uint32_t)kept;
        bodies[kept++] = bodies[at];
    }
    simulation->bodies.count = kept;
    simulation->first_unseen = seen;
    simulation->holes = 0;
    for (size_t at = 0; at < simulation->pairs.count; at++) {
        hd_pair *pair = (hd_pair *)simulation->pairs.items + at;
        pair->key = hd_key_for(pair->bodies[0], pair->bodies[1]);
    }
}

bool hd_admit(hd_world *world, hd_body *body) {
    hd_simulation *simulation = hd_service(world, HD_CLASS_OF(world, hd_simulation));
    if (!simulation) return false;
    close_holes(simulation);
    hd_body **place = hd_array_add(world, &simulation->bodies, 1, sizeof(hd_body *));
    if (!place) return false;
    *place = body;
    body->simulation = simulation;
    body->index = (uint32_t)(simulation->bodies.count - 1);
    return true;
}

void hd_dismiss(hd_body *body) {
    body->is_gone = true;
    body->is_enabled = false;
    if (!body->simulation) return;
    hd_unindex_body(body);
    hd_drop_news(body);
    body->simulation->has_lost_bodies = true;
}

void hd_release_body(hd_body *body) {
    body->is_released = true;
    if (body->pair_count) return;
    hd_simulation *simulation = body->simulation;
    if (simulation && !hd_is_piece(body)) {
        ((hd_body **)simulation->bodies.items)[body->index] = NULL;
        simulation->holes++;
    }
    hd_release(hd_world_of(body->owner), body, sizeof *body);
}

/* No game code runs in here, unless memory runs out, which ends it. */
static bool advance(hd_simulation *simulation, cpFloat dt) {
    close_holes(simulation);
    if (!hd_sync_all(simulation)) return false;
    simulation->has_kinematic_tiles = false;
    for (size_t at = 0; at < simulation->bodies.count; at++) {
        hd_body *body = hd_body_at(simulation, at);
        if (!body) continue;
        if (body->leaf) hd_review_motion(body, hd_frame_above(body));
        body->has_stepped = body->leaf;
        simulation->has_kinematic_tiles |=
            body->applied.type == HD_BODY_KINEMATIC && !body->applied.sensor;
    }
    return hd_find_contacts(simulation) && hd_solve(simulation, dt) &&
           hd_move_bodies(simulation, dt);
}

HD_METHOD(hd_simulation, update) {
    if (!hd_is_positive(msg->dt)) return;
    if (self->is_working || self->is_announcing || self->steps_running == MOST_STEPS_RUNNING) {
        if (!self->has_refused_a_step) {
            self->has_refused_a_step = true;
            hd_fail(self->world, HD_ERROR_TOO_DEEP,
                    "'update' was sent from inside a physics step, and does not step the bodies "
                    "again; only a contact handler can do that, and only one level deep");
        }
        return;
    }
    if (!self->steps_running++) self->has_refused_a_step = false;
    hd_finish_delivery(self);
    self->is_announcing = true;
    read_gravity(self);
    self->is_announcing = false;

    self->is_working = true;
    if (!advance(self, msg->dt)) hd_start_afresh(self);
    self->is_working = false;
    hd_announce_news(self);
    hd_deliver_contacts(self);
    self->steps_running--;
}

HD_HOOK(hd_simulation, set_up) {
    hd_world *world = hd_world_of(owner);
    *self = (hd_simulation){.world = world,
                            .gravity = USUAL_GRAVITY,
                            .watcher = hd_watcher_create(world),
                            .frames = hd_new_frames()};
    return self->watcher ? HD_OK : HD_ERROR_OUT_OF_MEMORY;
}

/* Bodies and terrains that outlive it join a new one at their next update. */
HD_HOOK(hd_simulation, clean_up) {
    hd_world *world = self->world;
    while (self->terrains) hd_lift_terrain(self->terrains);
    for (size_t at = 0; at < self->pairs.count; at++) {
        hd_body *younger = ((const hd_pair *)self->pairs.items)[at].bodies[1];
        if (hd_is_piece(younger) && !--younger->pair_count) hd_release_body(younger);
    }
    for (size_t at = 0; at < self->bodies.count; at++) {
        hd_body *body = hd_body_at(self, at);
        if (!body) continue;
        body->simulation = NULL;
        body->prev = NULL;
        body->leaf = body->pair_count = 0;
        if (body->is_released) hd_release_body(body);
    }
    hd_watcher_destroy(self->watcher);
    hd_lineage_release(world, &self->frames);
    hd_tree_release(world, &self->static_tree);
    hd_tree_release(world, &self->moving_tree);
    hd_array_release(world, &self->bodies, sizeof(hd_body *));
    hd_array_release(world, &self->pairs, sizeof(hd_pair));
    hd_array_release(world, &self->found_keys, sizeof(uint64_t));
    hd_array_release(world, &self->contacts, sizeof(hd_contact));
    hd_array_release(world, &self->solver_bodies, sizeof(cpBody));
    hd_events_release(self);
}

HD_METHOD(hd_simulation, hd_renderShapes) { hd_draw_terrains(self); }

HD_CLASS(hd_simulation, .name = "herald:Simulation", .rewinds = true, .phase = HD_PHASE_COLLIDER,
         .priority = -1000, .is_service = true, HD_METHODS(hd_simulation, update, hd_renderShapes),
         HD_HOOKS(hd_simulation, set_up, clean_up));
