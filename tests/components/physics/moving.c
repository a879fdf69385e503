/* Bodies that the game moves, bodies under parents, and changes to a body. */
#include "yard.h"

#include <herald/components/custom.h>

TEST(the_centre_of_mass_is_the_shapes) {
    make_floor();
    const hd_physics *box = hd_attach(placed(0, 0.5f), hd_physics, .offset.x = 3);
    const hd_physics *wheel =
        hd_attach(placed(-20, 20), hd_physics, .shape = HD_SHAPE_CIRCLE, .offset.x = 2,
                  .gravity_scale = 0, .angular_velocity = HD_PI / 2);
    run(120);
    assert_near(box->angle, 0, 1e-3);
    assert_near(box->position.y, 0.5, 0.01);
    assert_near(wheel->position.x, -16, 1e-3);
    assert_near(wheel->position.y, 20, 1e-3);
}

typedef enum driver { OWN_MOVER, PARENTS_MOVER, PARENTS_BODY, DIRECT_WRITES, DRIVERS } driver;

static bool move_by_hand(hd_object owner, hd_invocation *invocation, void *velocity) {
    (void)invocation;
    hd_vec3 *position = &hd_get(owner, hd_transform)->position;
    position->x += ((hd_vec2 *)velocity)->x * HD_STEP;
    position->y += ((hd_vec2 *)velocity)->y * HD_STEP;
    return true;
}

static hd_object driven_platform(driver by, float x, float y, hd_vec2 *velocity) {
    hd_object platform = placed(x, y);
    const hd_object root = platform;
    if (by == PARENTS_MOVER || by == PARENTS_BODY) hd_set_parent(platform = placed(0, 0), root);
    hd_attach(platform, hd_physics, .type = HD_BODY_KINEMATIC, .size = HD_VEC2(4, 1));
    if (by == PARENTS_BODY)
        hd_attach(root, hd_physics, .type = HD_BODY_KINEMATIC, .mask = 0, .velocity = *velocity);
    else if (by == DIRECT_WRITES)
        hd_attach_custom(root, HD_SEL(update), move_by_hand, velocity);
    else
        hd_attach(root, hd_mover, .velocity = HD_VEC3(velocity->x, velocity->y, 0));
    return platform;
}

TEST(a_kinematic_body_carries_whatever_moves_it) {
    static hd_vec2 velocities[] = {{0, 3}, {1, 0}, {0, -1}, {0, 25}};
    for (driver by = 0; by < DRIVERS; by++) {
        for (int at = 0; at < 4; at++) {
            const float x = (float)(by * 4 + at) * 20;
            const hd_object platform = driven_platform(by, x, 0, &velocities[at]);
            const hd_physics *rider = hd_attach(placed(x, 1), hd_physics);
            run(120);
            assert_near(rider->position.y, hd_world_position(platform).y + 1, 0.02);
            assert_near(rider->position.x, hd_world_position(platform).x, 0.15);
            assert_near(rider->velocity.x, velocities[at].x, 0.01);
            assert_near(rider->velocity.y, velocities[at].y, 0.01);
        }
    }
}

TEST(a_kinematic_body_pushes_at_any_speed) {
    static hd_vec2 velocities[] = {{2, 0}, {40, 0}, {400, 0}};
    hd_space_of(world)->gravity.y = 0;
    for (driver by = 0; by < DRIVERS; by++) {
        for (int at = 0; at < 3; at++) {
            const float y = (float)(by * 3 + at) * 5;
            const hd_object ram = driven_platform(by, 0, y, &velocities[at]);
            const hd_physics *crate = hd_attach(placed(2.5f + velocities[at].x / 7, y), hd_physics);
            run(40);
            assert_near(crate->velocity.x, velocities[at].x, velocities[at].x / 100);
            assert_true(crate->position.x > hd_world_position(ram).x + 2.4f);
        }
    }
}

TEST(a_teleported_platform_flings_nothing) {
    const hd_object platform = placed(-50, 0);
    hd_attach(platform, hd_physics, .type = HD_BODY_KINEMATIC, .size = HD_VEC2(4, 1));
    const hd_physics *crate = hd_attach(placed(0, 0.99f), hd_physics, .gravity_scale = 0);
    run(3);
    hd_get(platform, hd_transform)->position.x = 0;
    run(10);
    assert_near(crate->velocity.x, 0, 1e-3);
    assert_near(crate->position.x, 0, 1e-3);
}

TEST(bodies_under_bodies_are_right_whichever_is_older) {
    for (int is_child_older = 0; is_child_older < 2; is_child_older++) {
        const float y = 10 * (float)is_child_older;
        const hd_object parent = placed(0, y), rider = placed(0, 2), loose = placed(0, 4);
        hd_set_parent(rider, parent);
        hd_set_parent(loose, parent);
        if (!is_child_older) hd_attach(parent, hd_physics, .gravity_scale = 0, .velocity.x = 3);
        const hd_physics *sensor =
            hd_attach(rider, hd_physics, .type = HD_BODY_KINEMATIC, .sensor = true);
        const hd_physics *solid =
            hd_attach(loose, hd_physics, .gravity_scale = 0, .velocity.x = -1);
        if (is_child_older) hd_attach(parent, hd_physics, .gravity_scale = 0, .velocity.x = 3);
        run(60);
        assert_near(sensor->position.x, 3, 1e-4);
        assert_exactly(hd_get(rider, hd_transform)->position.x, 0);
        assert_near(solid->position.x, -1, 1e-4);
        assert_near(hd_world_position(loose).x, -1, 1e-4);
    }
}

TEST(a_mirrored_parent_mirrors_the_shape_and_keeps_the_picture_upright) {
    make_floor();
    const hd_object parent = placed(0, 0), child = placed(2, 0.5f);
    hd_get(parent, hd_transform)->scale.x = -1;
    hd_set_parent(child, parent);
    const hd_physics *body = hd_attach(child, hd_physics, .offset.x = 1);
    run(60);
    assert_near(body->position.x, -2, 1e-3);
    assert_true(hd_query_first(world, .at = HD_VEC2(-3, 0.5)).body == body);
    assert_near(hd_mat4_apply(hd_world_matrix(child), HD_VEC3(1, 1, 0)).x, -3, 0.01);
    assert_near(hd_mat4_apply(hd_world_matrix(child), HD_VEC3(1, 1, 0)).y, 1.5, 0.01);
}

TEST(a_body_that_spins_under_any_mirror_is_drawn_where_it_is) {
    for (int mirror = 0; mirror < 4; mirror++) {
        const hd_object parent = placed(20 * (float)mirror, 0), child = placed(1, 1);
        hd_transform *above = hd_get(parent, hd_transform);
        above->scale = HD_VEC3(mirror & 1 ? -1 : 1, mirror & 2 ? -1 : 1, 1);
        above->rotation = hd_quat_from_angle(0.3f);
        hd_set_parent(child, parent);
        const hd_physics *body = hd_attach(child, hd_physics, .size = HD_VEC2(6, 0.2),
                                           .offset.y = 1, .angular_velocity = 1);
        for (int lap = 0; lap < 8; lap++) {
            run(25);
            const hd_vec3 tip = hd_mat4_apply(hd_world_matrix(child), HD_VEC3(2.9, 1, 0));
            assert_true(hd_query_first(world, .at = HD_VEC2(tip.x, tip.y)).body == body);
        }
    }
}

TEST(a_change_of_type_or_shape_keeps_a_contact) {
    make_floor();
    hd_physics *body = hd_attach(thing("crate", 0, 0.499f), hd_physics);
    run(10);
    take_notes();
    const hd_body_type types[] = {HD_BODY_KINEMATIC, HD_BODY_STATIC, HD_BODY_DYNAMIC};
    for (int at = 0; at < 6; at++) {
        body->type = types[at % 3];
        run(3);
        body->shape = at % 2 ? HD_SHAPE_BOX : HD_SHAPE_CIRCLE;
        run(3);
    }
    expect_notes("");
}

TEST(fixing_the_rotation_stops_the_spin) {
    hd_physics *body = hd_attach(placed(0, 0), hd_physics, .angular_velocity = 3);
    run(10);
    body->fixed_rotation = true;
    run(10);
    assert_exactly(body->angular_velocity, 0);
    assert_near(body->angle, 0.5, 1e-5);
}

TEST(a_static_bodys_changes_are_announced) {
    const hd_object wall = placed(0, 0), copy = hd_spawn(world);
    hd_physics *body = hd_attach(wall, hd_physics, .type = HD_BODY_STATIC);
    const hd_physics *mirror = hd_attach(copy, hd_physics, .type = HD_BODY_STATIC, .mask = 0);
    hd_bind(HD_PROPERTY(copy, hd_physics, position), HD_PROPERTY(wall, hd_physics, position));
    hd_bind(HD_PROPERTY(copy, hd_physics, bounce), HD_PROPERTY(wall, hd_physics, bounce));
    run(1);
    hd_get(wall, hd_transform)->position.x = 4;
    run(1);
    assert_exactly(mirror->position.x, 4);
    hd_write(wall, hd_physics, bounce, -2);
    run(1);
    assert_true(saw_error(HD_ERROR_INVALID));
    forget_errors();
    assert_true(body->bounce == 0 && mirror->bounce == 0);
}
