#include "testing.h"

#include <herald/components/loop.h>

#include <math.h>

typedef struct Watcher {
    int updates, renders;
    float blend;
    void (*on_update)(struct Watcher *self);
} Watcher;

HD_EVENT(posted);

HD_METHOD(Watcher, pollInput) { note("poll"); }
HD_METHOD(Watcher, beginStep) { note("step"); }
HD_METHOD(Watcher, posted) { note("posted"); }
HD_METHOD(Watcher, update) {
    assert_exactly(msg->dt, 1.0f / 60);
    note("update");
    self->updates++;
    if (self->on_update) self->on_update(self);
}
HD_METHOD(Watcher, beginFrame) { self->blend = msg->blend; }
HD_METHOD(Watcher, render) {
    note("render");
    self->renders++;
}
HD_CLASS(Watcher, HD_METHODS(Watcher, pollInput, beginStep, posted, update, beginFrame, render));

TEST(a_frame_polls_steps_flushes_updates_and_renders) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Watcher);
    hd_post(object, posted);
    assert_true(hd_loop_frame(world, 2.0 / 60));
    expect_notes("poll step posted update step update render");
}

TEST(a_world_with_no_responders_runs_silently) { assert_true(hd_loop_frame(world, 1)); }

TEST(a_second_has_sixty_steps_at_any_refresh_rate) {
    const int rates[] = {30, 60, 75, 144};
    for (size_t at = 0; at < 4; at++) {
        const hd_object object = hd_spawn(world);
        const Watcher *watcher = hd_attach(object, Watcher);
        for (int frame = 0; frame < rates[at]; frame++) hd_loop_frame(world, 1.0 / rates[at]);
        assert_int_equal(watcher->updates, 60);
        assert_int_equal(watcher->renders, rates[at]);
        hd_destroy(object);
    }
}

TEST(a_frame_between_two_steps_says_how_far_between) {
    const Watcher *watcher = hd_attach(hd_spawn(world), Watcher);
    hd_loop_frame(world, 1.25 / 60);
    assert_near(watcher->blend, 0.25, 1e-4);
}

TEST(a_slow_frame_does_not_snowball) {
    const Watcher *watcher = hd_attach(hd_spawn(world), Watcher);
    hd_loop_frame(world, 10);
    assert_int_equal(watcher->updates, 5);
    hd_loop_frame(world, 0);
    assert_int_equal(watcher->updates, 5);
}

TEST(time_can_be_paused_and_scaled) {
    const hd_object object = hd_spawn(world);
    const Watcher *watcher = hd_attach(object, Watcher);
    hd_loop_of(world)->paused = true;
    hd_post(object, posted);
    hd_loop_frame(world, 1.0 / 60);
    expect_notes("poll step render");

    hd_loop_of(world)->paused = false;
    hd_loop_of(world)->time_scale = 0.5f;
    for (int frame = 0; frame < 60; frame++) hd_loop_frame(world, 1.0 / 60);
    assert_int_equal(watcher->updates, 30);

    hd_loop_of(world)->time_scale = NAN;
    hd_loop_frame(world, 1.0 / 60);
    expect_error(HD_ERROR_INVALID, "time_scale");
    assert_int_equal(watcher->updates, 31);
    hd_loop_frame(world, -1);
    expect_error(HD_ERROR_INVALID, "cannot last -1 seconds");
}

static void quit_at_three(Watcher *self) { hd_loop_of(world)->quit = self->updates == 3; }

TEST(the_loop_runs_until_a_handler_quits_or_its_last_frame) {
    const Watcher *watcher = hd_attach(hd_spawn(world), Watcher, .on_update = quit_at_three);
    assert_true(hd_loop_run(world));
    assert_int_equal(watcher->updates, 3);
    hd_loop *loop = hd_loop_of(world);
    loop->lockstep = true;
    loop->last_frame = loop->frames + 7;
    assert_true(hd_loop_run(world));
    assert_int_equal(watcher->updates, 10);
}

static void restart(Watcher *self) {
    hd_loop_restart_level(world);
    note("alive%d", self->updates);
}

static void build_level(hd_world *home, void *builds) {
    ++*(int *)builds;
    hd_attach(hd_spawn(home), Watcher, .on_update = restart);
}

TEST(a_handler_restarts_the_level_when_the_step_is_over) {
    int builds = 0;
    const hd_object before = hd_spawn(world);
    hd_loop_set_level(world, build_level, &builds);
    assert_false(hd_alive(before));
    hd_loop_frame(world, 1.0 / 60);
    expect_notes("poll step update alive1 render");
    assert_int_equal(builds, 2);
    assert_int_equal(hd_the(world, Watcher)->updates, 0);
    assert_int_equal(hd_loop_of(world)->frames, 1);
}

static void end_everything(Watcher *self) {
    (void)self;
    end_world();
}

TEST(a_handler_may_destroy_the_world) {
    hd_attach(hd_spawn(world), Watcher, .on_update = end_everything);
    assert_false(hd_loop_run(world));
}

TEST(a_restart_with_no_level_is_refused_and_destroys_nothing) {
    const hd_object object = hd_spawn(world);
    assert_int_equal(hd_loop_restart_level(world), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "no level to restart");
    assert_int_equal(hd_loop_set_level(world, NULL, NULL), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "needs a world and a level");
    assert_true(hd_alive(object));
}
