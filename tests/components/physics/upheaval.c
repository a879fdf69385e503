/* Game code that does its worst during a step, numbers out of all range, and a lack of memory. */
#include "yard.h"

#include <float.h>

enum { OBJECTS = 40 };

static hd_object objects[OBJECTS];
static int meddlings_left, depth;
static long reports, open_contacts;

static void meddle(void);

typedef struct Meddler {
    float heard;
} Meddler;
HD_DECLARE_CLASS(Meddler);
HD_METHOD(Meddler, contactBegan) { meddle(); }
HD_METHOD(Meddler, contactEnded) { meddle(); }
HD_CLASS(Meddler, HD_METHODS(Meddler, contactBegan, contactEnded));

HD_FUNCTION(void, observe, (hd_vec2, before), (hd_vec2, after)) {
    (void)before, (void)after;
    if (!random_below(20)) meddle();
}

static void meddle_on_error(const hd_error *error, void *user) {
    (void)error, (void)user;
    reports++;
    meddle();
}

static hd_object any_object(void) {
    const hd_object object = placed(random_between(-4, 4), random_between(-4, 4));
    hd_physics *body = attach_any_shape(object, 2);
    if (!body) return object;
    body->type = random_below(2) ? HD_BODY_DYNAMIC : (hd_body_type)random_below(3);
    body->sensor = !random_below(5);
    hd_attach(object, Meddler);
    if (!random_below(4)) hd_observe(HD_PROPERTY(object, hd_physics, position), observe);
    return object;
}

static float odd_number(void) {
    const float numbers[] = {NAN,   INFINITY, -INFINITY, FLT_MAX, 1e30f, 9e8f, -1e6f,
                             1e-6f, 1e-30f,   FLT_MIN,   0,       -1,    500};
    return numbers[random_below(sizeof numbers / sizeof *numbers)];
}

static void spoil(hd_physics *body, hd_transform *transform) {
    float *const fields[] = {&body->size.x,           &body->radius,        &body->corners[1].x,
                             &body->offset.y,         &body->mass,          &body->friction,
                             &body->bounce,           &body->gravity_scale, &body->velocity.x,
                             &body->angular_velocity, &body->position.x,    &body->angle,
                             &transform->position.x,  &transform->scale.x,  &transform->rotation.z};
    *fields[random_below(sizeof fields / sizeof *fields)] = odd_number();
}

static void meddle(void) {
    if (meddlings_left <= 0 || depth > 3) return;
    meddlings_left--, depth++;
    hd_object *object = &objects[random_below(OBJECTS)];
    hd_physics *body = hd_get(*object, hd_physics);
    hd_transform *transform = hd_get(*object, hd_transform);
    switch (body && transform ? random_below(16) : 0) {
    case 0:
    case 1: hd_destroy(*object), *object = any_object(); break;
    case 2: hd_set_enabled(*object, body, random_below(2)); break;
    case 3: hd_detach(*object, random_below(2) ? (void *)body : transform); break;
    case 4: hd_set_parent(*object, objects[random_below(OBJECTS)]); break;
    case 5: attach_any_shape(*object, 1); break;
    case 6: body->type = (hd_body_type)random_below(4), body->shape = random_below(3); break;
    case 7: hd_broadcast(world, update, HD_STEP); break;
    case 8: hd_query(world, NULL, 0, .travel.x = odd_number(), .radius = 2); break;
    case 9: hd_cast_ray(world, HD_VEC2(0, 0), HD_VEC2(odd_number(), 9), 1); break;
    case 10: hd_attach(*object, hd_mover, .velocity.y = odd_number()); break;
    case 11: {
        hd_space *space = hd_space_of(world);
        if (space) space->gravity.y = random_below(4) ? 0 : odd_number();
        break;
    }
    case 12:
        /* Any object, so a service too. */
        if (!random_below(20)) {
            hd_object victim = hd_next_object(world, HD_NIL);
            for (int skip = (int)random_below(9); skip--;) victim = hd_next_object(world, victim);
            hd_destroy(victim);
        }
        break;
    default: spoil(body, transform); break;
    }
    depth--;
}

static void begin_meddled_world(uint64_t seed) {
    end_world();
    hd_world_desc desc = test_world_desc();
    desc.on_error = meddle_on_error;
    world = hd_world_create(&desc);
    seed_random(seed);
    meddlings_left = 0;
    for (int at = 0; at < OBJECTS; at++) objects[at] = any_object();
}

static void expect_finite_bodies(void) {
    meddlings_left = 0;
    run(1);
    HD_EACH(world, hd_physics, body, owner) {
        if (!hd_is_enabled(owner, body)) continue;
        assert_true(isfinite(body->position.x + body->position.y + body->angle));
        assert_true(isfinite(body->velocity.x + body->velocity.y + body->angular_velocity));
    }
}

TEST(whatever_game_code_does_in_a_step_the_bodies_stay_finite) {
    for (long seed = 0; seed < random_steps(60); seed++) {
        begin_meddled_world((uint64_t)seed);
        for (int step = 0; step < 60; step++) {
            meddlings_left = 12;
            meddle();
            run(1);
        }
        expect_finite_bodies();
    }
    assert_true(reports > 0);
}

TEST(a_step_survives_a_lack_of_memory_at_any_point) {
    for (long allowed = 0; allowed < random_steps(300); allowed++) {
        begin_meddled_world((uint64_t)allowed % 3);
        memory.until_failure = allowed / 3;
        for (int step = 0; step < 10; step++) {
            meddlings_left = 12;
            run(1);
            if (memory.failed) memory.until_failure = -1;
        }
        memory.until_failure = -1;
        expect_finite_bodies();
    }
    assert_true(memory.failed);
}

/* Counts the contacts that have begun and not ended. */
typedef struct Tally {
    int open;
} Tally;
HD_METHOD(Tally, contactBegan) { self->open++, open_contacts++; }
HD_METHOD(Tally, contactEnded) {
    assert_true(self->open-- > 0);
    open_contacts--;
}
HD_CLASS(Tally, HD_METHODS(Tally, contactBegan, contactEnded));

TEST(each_beginning_gets_its_end) {
    seed_random(2);
    for (int at = 0; at < OBJECTS; at++) {
        objects[at] = placed(random_between(-3, 3), random_between(-3, 3));
        attach_any_shape(objects[at], 2);
        hd_attach(objects[at], Tally);
    }
    run(5);
    assert_true(open_contacts > 20);
    HD_EACH(world, hd_physics, body, owner) body->mask = 0;
    run(1);
    assert_int_equal(open_contacts, 0);
}

static void step_again(hd_object owner, hd_object other) {
    (void)owner, (void)other;
    hd_broadcast(world, update, HD_STEP);
}

TEST(a_contact_handler_may_step_and_no_event_is_told_twice) {
    make_floor();
    const hd_object crate = thing("crate", 0, 0.49f);
    hd_attach(crate, hd_physics);
    hd_attach(thing("barrel", 5, 0.49f), hd_physics);
    hd_get(crate, Feeler)->then = step_again;
    run(3);
    expect_notes("floor+crate crate+floor floor+barrel barrel+floor");
}

TEST(bodies_under_a_parent_that_makes_no_sense_are_reported_once) {
    const hd_object parent = placed(0, 0), child = placed(1, 0);
    hd_set_parent(child, parent);
    const hd_physics *body = hd_attach(child, hd_physics, .type = HD_BODY_STATIC);
    run(1);
    hd_get(parent, hd_transform)->position.x = 1e30f;
    run(10);
    expect_error(HD_ERROR_INVALID, "ancestors");
    assert_true(error_count() == 0 && body->position.x == 1);
    hd_get(parent, hd_transform)->position.x = 3;
    run(1);
    assert_exactly(body->position.x, 4);
}
