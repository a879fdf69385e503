#include <herald/components/maths.h>
#include <herald/components/vectors.h>

#include "testing.h"

static void expect2(hd_vec2 got, float x, float y) {
    assert_near(got.x, x, 1e-6);
    assert_near(got.y, y, 1e-6);
}

static void expect3(hd_vec3 got, float x, float y, float z) {
    expect2(hd_vec3_xy(got), x, y);
    assert_near(got.z, z, 1e-6);
}

TEST(arithmetic_in_the_plane) {
    const hd_vec2 a = {3, 4}, b = {-1, 2};
    expect2(hd_vec2_add(a, b), 2, 6);
    expect2(hd_vec2_subtract(a, b), 4, 2);
    expect2(hd_vec2_scale(a, -2), -6, -8);
    expect2(hd_vec2_lerp(a, b, 0.25f), 2, 3.5f);
    expect2(hd_vec2_normalize(a), 0.6f, 0.8f);
    expect2(hd_vec2_normalize(HD_VEC2(0, 0)), 0, 0);
    expect2(hd_vec2_rotate(a, HD_PI / 2), -4, 3);
    assert_exactly(hd_vec2_dot(a, b), 5);
    assert_exactly(hd_vec2_cross(a, b), 10);
    assert_exactly(hd_vec2_distance(a, HD_VEC2(6, 8)), 5);
    assert_near(hd_vec2_angle(HD_VEC2(-2, 2)), 0.75 * HD_PI, 1e-6);
}

TEST(arithmetic_in_space) {
    const hd_vec3 a = {2, 3, 6}, b = hd_vec2_with_z(HD_VEC2(1, 0), -2);
    expect3(hd_vec3_add(a, b), 3, 3, 4);
    expect3(hd_vec3_subtract(a, b), 1, 3, 8);
    expect3(hd_vec3_scale(b, 3), 3, 0, -6);
    expect3(hd_vec3_lerp(a, b, 0.5f), 1.5f, 1.5f, 2);
    expect3(hd_vec3_cross(a, b), -6, 10, -3);
    expect3(hd_vec3_normalize(a), 2.0f / 7, 3.0f / 7, 6.0f / 7);
    expect3(hd_vec3_normalize(HD_VEC3(0, 0, 0)), 0, 0, 0);
    assert_exactly(hd_vec3_dot(a, b), -10);
    assert_exactly(hd_vec3_distance(a, HD_VEC3(4, 6, 12)), 7);
}
