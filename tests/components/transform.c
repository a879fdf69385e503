#include "testing.h"

#include <herald/components/camera.h>
#include <herald/components/loop.h>

#include <math.h>

#define assert_at(point, wanted_x, wanted_y, wanted_z) \
    do {                                               \
        const hd_vec3 at = point;                      \
        assert_near(at.x, wanted_x, 1e-4);             \
        assert_near(at.y, wanted_y, 1e-4);             \
        assert_near(at.z, wanted_z, 1e-4);             \
    } while (0)

TEST(a_child_is_placed_by_the_ancestors_that_have_a_transform) {
    const hd_object parent = hd_spawn(world), between = hd_spawn(world), child = hd_spawn(world);
    hd_attach(parent, hd_transform, .position = HD_VEC3(10, 0, 0), .scale = HD_VEC3(2, 2, 2),
              .rotation = hd_quat_from_angle(HD_PI / 2));
    hd_attach(child, hd_transform, .position = HD_VEC3(1, 0, 3));
    hd_set_parent(between, parent);
    hd_set_parent(child, between);
    assert_at(hd_world_position(child), 10, 2, 6);
    assert_at(hd_world_position(HD_NIL), 0, 0, 0);
}

TEST(drawing_blends_between_steps_unless_it_is_a_teleport) {
    const hd_object object = hd_spawn(world);
    hd_transform *transform = hd_attach(object, hd_transform, .position.x = 4);
    assert_near(hd_blended_matrix(object, 0).m[3][0], 4, 1e-6);
    hd_broadcast(world, beginStep);
    transform->position.x = 8;
    transform->rotation = hd_quat_from_angle(2 * HD_PI - 0.2f);
    assert_at(hd_mat4_apply(hd_blended_matrix(object, 0.5f), HD_VEC3(1, 0, 0)), 6 + cosf(0.1f),
              -sinf(0.1f), 0);
    transform->blends = false;
    assert_near(hd_blended_matrix(object, 0.5f).m[3][0], 8, 1e-6);
}

TEST(a_position_that_is_not_a_number_is_reported_and_put_back) {
    hd_transform *transform = hd_attach(spawn_named("crate"), hd_transform, .position.y = 2);
    hd_loop_frame(world, HD_STEP);
    transform->position.y = NAN;
    hd_loop_frame(world, 3 * HD_STEP);
    expect_error(HD_ERROR_INVALID, "Transform of object \"crate\": its position");
    assert_at(transform->position, 0, 2, 0);
}

TEST(a_camera_sees_from_its_transform) {
    const hd_object eye = hd_spawn(world);
    hd_attach(eye, hd_transform, .position.z = 5);
    hd_camera *camera = hd_attach(eye, hd_camera, .field_of_view = HD_PI / 2);
    const hd_vec3 seen = hd_mat4_apply(hd_send(eye, viewMatrix), HD_VEC3(5, 5, 0));
    assert_at(seen, 5, 5, -5);
    assert_near(hd_mat4_apply(hd_send(eye, projectionMatrix, 2), seen).x, 0.5, 1e-5);
    assert_near(hd_mat4_apply(hd_send(eye, projectionMatrix, 2), seen).y, 1, 1e-5);
    camera->orthographic = true;
    camera->height = 20;
    assert_near(hd_mat4_apply(hd_send(eye, projectionMatrix, 2), seen).y, 0.5, 1e-5);
}

TEST(a_camera_follows_an_object_until_it_dies) {
    const hd_object eye = hd_spawn(world), hero = hd_spawn(world);
    hd_attach(hero, hd_transform, .position.x = 10);
    hd_attach(eye, hd_transform);
    hd_attach(eye, hd_camera, .follows = hero, .offset.y = 1, .follow_lag = 1);
    for (int step = 0; step < 60; step++) hd_loop_frame(world, HD_STEP);
    hd_destroy(hero);
    hd_loop_frame(world, HD_STEP);
    assert_at(hd_world_position(eye), 10 * (1 - expf(-1)), 1 - expf(-1), 0);
}

TEST(a_camera_that_makes_no_sense_is_reported_once_and_put_right) {
    assert_true(hd_attach(hd_spawn(world), hd_camera, .field_of_view = 65)->field_of_view < HD_PI);
    expect_error(HD_ERROR_INVALID, "field_of_view must be between 0 and pi radians");
    hd_attach(hd_spawn(world), hd_camera)->near_plane = 0;
    hd_loop_frame(world, 3 * HD_STEP);
    expect_error(HD_ERROR_INVALID, "near_plane");
}
