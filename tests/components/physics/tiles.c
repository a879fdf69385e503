/* Separate tiles behave as one slab. */
#include "yard.h"

enum { TILES = 100 };

/* A row that starts at x = -2.5 and whose top is at `top`, made in some order. */
static void lay_row(hd_body_type type, float top, bool is_shuffled) {
    for (int at = 0; at < TILES; at++) {
        const int column = is_shuffled ? at * 77 % TILES : at;
        hd_attach(placed((float)column - 2, top - 0.5f), hd_physics, .type = type);
    }
}

static void lay_slab(float top) {
    hd_attach(placed(TILES / 2.0f - 2.5f, top - 0.5f), hd_physics, .type = HD_BODY_STATIC,
              .size = HD_VEC2(TILES, 1));
}

static hd_physics *walker_on(float top, hd_shape shape, bool turns) {
    return hd_attach(placed(0, top + 0.6f), hd_physics, .shape = shape, .size = HD_VEC2(0.8, 1),
                     .fixed_rotation = !turns, .friction = turns ? 0.1f : 0.7f);
}

static void expect_like_slab(hd_body_type type, hd_shape shape, bool turns, float speed) {
    const float slab_top = -8;
    lay_slab(slab_top);
    hd_physics *on_slab = walker_on(slab_top, shape, turns);
    hd_physics *older = walker_on(8, shape, turns);
    lay_row(type, 8, true);
    lay_row(type, 0, false);
    lay_row(type, -1, true);
    hd_physics *younger = walker_on(0, shape, turns);
    run(60);
    for (int step = 0; step < 400 && on_slab->position.x < TILES - 30; step++) {
        on_slab->velocity.x = older->velocity.x = younger->velocity.x = speed;
        run(1);
        assert_near(older->position.y - 8, on_slab->position.y - slab_top, 0.01);
        assert_near(younger->position.y, on_slab->position.y - slab_top, 0.01);
    }
    assert_true(on_slab->position.x > 1);
    assert_near(older->position.x, on_slab->position.x, on_slab->position.x * 0.005);
    assert_near(younger->position.x, on_slab->position.x, on_slab->position.x * 0.005);
    for (hd_object each = hd_next_object(world, HD_NIL); hd_alive(each);
         each = hd_next_object(world, each))
        if (hd_get(each, hd_physics)) hd_destroy(each);
}

TEST(walkers_of_any_speed_cross_tiles_as_they_do_a_slab) {
    const float speeds[] = {0.4f, 1, 3, 6, 14, 45, 120, 700};
    for (size_t at = 0; at < sizeof speeds / sizeof *speeds; at++) {
        expect_like_slab(HD_BODY_STATIC, HD_SHAPE_BOX, false, speeds[at]);
        expect_like_slab(HD_BODY_STATIC, HD_SHAPE_BOX, true, speeds[at]);
        expect_like_slab(HD_BODY_STATIC, HD_SHAPE_CIRCLE, false, speeds[at]);
        expect_like_slab(HD_BODY_STATIC, HD_SHAPE_CIRCLE, true, speeds[at]);
        expect_like_slab(HD_BODY_KINEMATIC, HD_SHAPE_BOX, false, speeds[at]);
    }
}

TEST(a_body_pressed_against_a_tiled_wall_slides_along_it) {
    hd_space_of(world)->gravity.y = 0;
    for (int at = 0; at < 60; at++)
        hd_attach(placed(1, (float)at), hd_physics, .type = HD_BODY_STATIC);
    hd_physics *body = hd_attach(placed(0, 0), hd_physics, .fixed_rotation = true, .friction = 0);
    for (int step = 0; step < 300; step++) {
        body->velocity = HD_VEC2(5, 5);
        run(1);
    }
    assert_near(body->position.y, 25, 0.01);
    assert_near(body->position.x, 0, 0.01);
}

TEST(a_wall_and_a_low_step_on_a_tiled_floor_still_stop_a_walker) {
    const float heights[] = {1, 0.1f};
    for (int at = 0; at < 2; at++) {
        const float top = 10 * (float)at;
        lay_row(HD_BODY_STATIC, top, false);
        hd_attach(placed(6, top + heights[at] / 2), hd_physics, .type = HD_BODY_STATIC,
                  .size = HD_VEC2(1, heights[at]));
        hd_physics *body = walker_on(top, HD_SHAPE_BOX, false);
        run(30);
        for (int step = 0; step < 200; step++, run(1)) body->velocity.x = 4;
        assert_near(body->position.x, 5.1, 0.02);
        assert_near(body->position.y, top + 0.5, 0.01);
    }
}

TEST(a_ball_bounces_straight_up_from_a_seam) {
    lay_row(HD_BODY_STATIC, 0, false);
    HD_EACH(world, hd_physics, tile, owner) tile->bounce = 1;
    for (int at = 0; at < 20; at++) {
        const hd_object ball = placed(3.5f + (float)(at - 10) * 0.02f, 2 + (float)at * 0.01f);
        const hd_physics *body = hd_attach(ball, hd_physics, .shape = HD_SHAPE_CIRCLE, .bounce = 1,
                                           .gravity_scale = 0, .velocity.y = -12);
        run(15);
        assert_near(body->velocity.x, 0, 1e-3);
        assert_near(body->velocity.y, 12, 1e-3);
        hd_destroy(ball);
    }
}

TEST(a_fall_onto_a_seam_does_not_go_through) {
    lay_row(HD_BODY_STATIC, 0, false);
    for (int at = 0; at < 40; at++) {
        const hd_object stone = placed(3.5f, 2 + (float)at * 0.13f);
        const hd_physics *body =
            hd_attach(stone, hd_physics, .shape = at % 2 ? HD_SHAPE_CIRCLE : HD_SHAPE_BOX,
                      .radius = 0.1f, .size = HD_VEC2(0.2, 0.2), .velocity.y = -5 - 9 * (float)at);
        run(90);
        assert_near(body->position.y, 0.1, 0.01);
        hd_destroy(stone);
    }
}
