#include "yard.h"

#include <herald/components/custom.h>

TEST(a_body_falls_with_gravity_and_its_transform_follows) {
    const hd_object crate = thing("crate", 0, 0);
    const hd_physics *body = hd_attach(crate, hd_physics);
    run(60);
    assert_near(body->velocity.y, -9.81, 1e-3);
    assert_near(hd_world_position(crate).y, -9.81 / 2, 0.1);
}

TEST(each_shape_comes_to_rest_on_the_floor) {
    make_floor();
    const hd_physics *box = hd_attach(thing("box", -5, 2), hd_physics, .size = HD_VEC2(1, 2));
    const hd_physics *ball =
        hd_attach(thing("ball", 0, 2), hd_physics, .shape = HD_SHAPE_CIRCLE, .radius = 0.25f);
    const hd_physics *wedge =
        hd_attach(thing("wedge", 5, 2), hd_physics, .shape = HD_SHAPE_POLYGON, .corner_count = 3,
                  .corners[0] = HD_VEC2(-1, -0.3), .corners[1] = HD_VEC2(0, 1),
                  .corners[2] = HD_VEC2(1, -0.3));
    run(180);
    assert_near(box->position.y, 1, 0.01);
    assert_near(ball->position.y, 0.25, 0.01);
    assert_near(wedge->position.y, 0.3, 0.01);
}

TEST(both_parties_hear_of_a_contact_beginning_and_ending) {
    const hd_object floor = make_floor(), crate = thing("crate", 3, 1);
    hd_attach(crate, hd_physics, .mass = 2);
    run(60);
    expect_notes("floor+crate crate+floor");
    assert_near(hd_get(floor, Feeler)->normal.y, 1, 1e-5);
    assert_near(hd_get(crate, Feeler)->normal.y, -1, 1e-5);
    assert_near(hd_get(crate, Feeler)->point.x, 3, 0.01);
    assert_near(hd_get(crate, Feeler)->point.y, 0, 0.05);

    hd_send(crate, applyImpulse, HD_VEC2(0, 10));
    assert_near(hd_get(crate, hd_physics)->velocity.y, 5, 0.01);
    run(10);
    expect_notes("floor-crate crate-floor");
}

TEST(a_sensor_reports_but_does_not_push_and_layers_filter) {
    hd_attach(thing("sensor", 0, -2), hd_physics, .type = HD_BODY_STATIC, .sensor = true);
    hd_attach(thing("ghost", 0, -4), hd_physics, .type = HD_BODY_STATIC, .layers = 2);
    const hd_physics *body = hd_attach(thing("crate", 0, 0), hd_physics, .mask = 1);
    run(90);
    expect_notes("sensor+crate crate+sensor sensor-crate crate-sensor");
    assert_near(body->velocity.y, -9.81 * 1.5, 1e-3);
}

TEST(a_kinematic_body_carries_on_and_meets_sensors) {
    hd_attach(thing("sensor", 2, 0), hd_physics, .type = HD_BODY_STATIC, .sensor = true);
    const hd_physics *lift =
        hd_attach(thing("lift", 0, 0), hd_physics, .type = HD_BODY_KINEMATIC, .velocity.x = 2);
    run(60);
    expect_notes("sensor+lift lift+sensor");
    assert_near(lift->position.x, 2, 1e-4);
    assert_exactly(lift->position.y, 0);
}

TEST(friction_stops_a_sliding_box_and_bounce_returns_a_ball) {
    hd_get(make_floor(), hd_physics)->bounce = 1;
    const hd_physics *rough = hd_attach(thing("rough", -20, 0.5f), hd_physics, .velocity.x = 3);
    const hd_physics *icy =
        hd_attach(thing("icy", 0, 0.5f), hd_physics, .velocity.x = 3, .friction = 0);
    const hd_physics *ball = hd_attach(thing("ball", 20, 3), hd_physics, .shape = HD_SHAPE_CIRCLE,
                                       .bounce = 0.5f, .gravity_scale = 0, .velocity.y = -6);
    run(90);
    assert_near(rough->velocity.x, 0, 0.01);
    assert_near(icy->velocity.x, 3, 0.01);
    assert_near(ball->velocity.y, 3, 0.01);
}

TEST(setting_the_transform_moves_the_body_and_a_size_can_change) {
    make_floor();
    const hd_object crate = thing("crate", 0, 0.5f);
    hd_physics *body = hd_attach(crate, hd_physics, .fixed_rotation = true);
    run(5);
    hd_get(crate, hd_transform)->position.x = 7;
    body->size.y = 0.5f;
    run(60);
    assert_near(body->position.x, 7, 1e-3);
    assert_near(body->position.y, 0.25, 0.01);
    body->shape = HD_SHAPE_CIRCLE;
    run(60);
    assert_near(body->position.y, 0.5, 0.01);
}

TEST(a_body_under_a_parent_is_simulated_in_the_world) {
    make_floor();
    const hd_object parent = thing("parent", 10, 5), crate = thing("crate", 1, 0);
    hd_get(parent, hd_transform)->scale.z = 0;
    hd_set_parent(crate, parent);
    hd_attach(crate, hd_physics);
    run(120);
    assert_near(hd_world_position(crate).x, 11, 0.01);
    assert_near(hd_get(crate, hd_transform)->position.y, 0.5 - 5, 0.01);
}

TEST(fast_bullets_do_not_tunnel) {
    make_floor();
    for (int shot = 0; shot < 60; shot++) {
        const hd_object bullet = thing("bullet", 0, 3 + (float)shot * 0.137f);
        const bool is_sensor = shot % 3 == 0;
        const hd_physics *body =
            hd_attach(bullet, hd_physics, .shape = shot % 2 ? HD_SHAPE_CIRCLE : HD_SHAPE_BOX,
                      .radius = 0.05f, .size = HD_VEC2(0.1, 0.1), .sensor = is_sensor,
                      .velocity = HD_VEC2(shot, -120 - shot * 30));
        run(8);
        assert_contains(take_notes(), "bullet+floor");
        assert_true(is_sensor ? body->position.y < -5 : body->position.y > 0);
        hd_destroy(bullet);
        run(1);
    }
}

static void split(hd_object owner, hd_object other) {
    (void)other;
    hd_attach(thing("splinter", 30, 30), hd_physics);
    hd_destroy(owner);
}

TEST(a_handler_may_spawn_and_destroy_and_the_dead_hear_no_more) {
    const hd_object rock = thing("rock", 0, 0);
    hd_attach(rock, hd_physics, .gravity_scale = 0);
    hd_get(rock, Feeler)->then = split;
    hd_attach(thing("left", -0.9f, 0), hd_physics, .type = HD_BODY_STATIC);
    hd_attach(thing("right", 0.9f, 0), hd_physics, .type = HD_BODY_STATIC);
    run(3);
    expect_notes("rock+left");
    assert_true(hd_get(hd_find(world, "splinter"), hd_physics)->velocity.y < 0);
}

TEST(destroying_or_disabling_a_body_ends_its_contacts) {
    make_floor();
    const hd_object crate = thing("crate", 0, 0.5f);
    const hd_physics *body = hd_attach(crate, hd_physics);
    run(5);
    take_notes();
    hd_set_enabled(crate, body, false);
    run(1);
    expect_notes("floor-crate crate-floor");
    hd_set_enabled(crate, body, true);
    run(5);
    expect_notes("floor+crate crate+floor");
    hd_destroy(crate);
    run(1);
    expect_notes("floor-dead");
}

TEST(rays_and_areas_find_bodies_where_they_are_now) {
    const hd_object floor = make_floor(), crate = thing("crate", 0, 3);
    hd_attach(crate, hd_physics, .layers = 2);
    hd_get(crate, hd_transform)->position.x = 5;
    const hd_ray_hit hit = hd_cast_ray(world, HD_VEC2(5, 10), HD_VEC2(5, -10), HD_ALL_LAYERS);
    assert_true(hd_same(hit.object, crate));
    assert_near(hit.point.y, 3.5, 1e-4);
    assert_near(hit.normal.y, 1, 1e-4);
    assert_near(hit.fraction, 6.5 / 20, 1e-4);
    assert_true(hd_same(hd_cast_ray(world, HD_VEC2(5, 10), HD_VEC2(5, -10), 1).object, floor));
    assert_false(hd_alive(hd_cast_ray(world, HD_VEC2(0, 10), HD_VEC2(0, 1), 3).object));

    hd_object found[1];
    assert_int_equal(hd_query_area(world, HD_VEC2(5, 1), HD_VEC2(1, 5), 3, found, 1), 2);
    assert_true(hd_same(found[0], floor));
    assert_int_equal(hd_query_area(world, HD_VEC2(5, 1), HD_VEC2(1, 1), 3, found, 1), 0);
    hd_cast_ray(world, HD_VEC2(NAN, 0), HD_VEC2(0, 0), 1);
    expect_error(HD_ERROR_INVALID, "ray");
}

TEST(numbers_that_make_no_sense_are_replaced_or_undone) {
    const hd_object crate = thing("crate", 0, 0);
    const hd_physics *mended =
        hd_attach(thing("crate", 9, 0), hd_physics, .mass = 0, .friction = 2);
    assert_true(mended->mass == 1 && mended->friction == 2);
    expect_error(HD_ERROR_INVALID, "Physics of object \"crate\": mass");
    assert_exactly(hd_attach(thing("flat", 19, 0), hd_physics, .size.x = -1)->size.x, 1);
    expect_error(HD_ERROR_INVALID, "size");
    assert_int_equal(
        hd_attach(thing("line", 29, 0), hd_physics, .shape = HD_SHAPE_POLYGON, .corner_count = 3)
            ->shape,
        HD_SHAPE_BOX);
    expect_error(HD_ERROR_INVALID, "one line");

    hd_physics *body = hd_attach(crate, hd_physics);
    body->velocity.x = NAN;
    run(1);
    expect_error(HD_ERROR_INVALID, "velocity must be finite; the change is undone");
    hd_space_of(world)->gravity.y = INFINITY;
    run(1);
    expect_error(HD_ERROR_INVALID, "gravity");
    hd_send(crate, applyImpulse, HD_VEC2(NAN, 0));
    expect_error(HD_ERROR_INVALID, "impulse");
    run(58);
    assert_near(body->velocity.y, -9.81, 1e-3);
}

static bool make_wall(hd_object owner, hd_invocation *invocation, void *user) {
    (void)invocation, (void)user;
    hd_attach(thing("wall", 0, 5), hd_physics, .type = HD_BODY_STATIC);
    hd_destroy(owner);
    return true;
}

TEST(a_body_made_during_a_step_is_there_from_then_on) {
    make_floor();
    hd_attach_custom(hd_spawn(world), HD_SEL(update), make_wall, NULL);
    run(1);
    assert_int_equal(hd_query_area(world, HD_VEC2(0, 5), HD_VEC2(1, 1), 1, NULL, 0), 1);
}

TEST(of_several_spaces_the_last_counts) {
    hd_space_of(world);
    hd_attach(hd_spawn(world), hd_space, .gravity.y = 6);
    const hd_physics *body = hd_attach(thing("balloon", 0, 0), hd_physics);
    run(60);
    assert_near(body->velocity.y, 6, 1e-3);
}

TEST(a_polygon_has_at_most_12_corners) {
    hd_physics *body = hd_attach(hd_spawn(world), hd_physics);
    for (int at = 0; at < HD_MAX_CORNERS; at++) body->corners[at] = HD_VEC2(at, at * at);
    body->shape = HD_SHAPE_POLYGON;
    body->corner_count = HD_MAX_CORNERS;
    hd_loop_frame(world, HD_STEP);
    assert_int_equal(error_count(), 0);
    body->corner_count++;
    hd_loop_frame(world, HD_STEP);
    expect_error(HD_ERROR_INVALID, "corner");
    assert_int_equal(body->corner_count, HD_MAX_CORNERS);
}
