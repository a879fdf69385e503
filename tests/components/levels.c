/* Changes of level, and forced steps. MODULES is the folder of liblevel-VERSION.so. */
#include <herald/components/loop.h>
#include <herald/components/timer.h>
#include <herald/scene.h>

#include "process.h"
#include "testing.h"

/* As it goes it leaves two smaller ones, from either of its hooks. */
typedef struct Rubble {
    int size;
    bool is_late;
} Rubble;
HD_DECLARE_CLASS(Rubble);

static bool crumbles;

static void crumble(const Rubble *self, hd_object owner) {
    for (int piece = 0; crumbles && self->size && piece < 2; piece++) {
        const hd_object smaller = hd_spawn(hd_world_of(owner));
        if (hd_alive(smaller)) hd_attach(smaller, Rubble, .size = self->size - 1, .is_late = piece);
    }
}
HD_HOOK(Rubble, detached) {
    if (!self->is_late) crumble(self, owner);
}
HD_HOOK(Rubble, clean_up) {
    if (self->is_late) crumble(self, owner);
}
HD_CLASS(Rubble, HD_HOOKS(Rubble, detached, clean_up));

static int rubble_count(void) {
    int count = 0;
    HD_EACH(world, Rubble, rubble, owner) count++;
    return count;
}

static void quarry(hd_world *in, void *size) {
    for (int at = 0; at < 10; at++)
        hd_attach(hd_spawn(in), Rubble, .size = *(int *)size, .is_late = at % 2);
}

typedef struct Restarter {
    bool is_due;
} Restarter;
HD_METHOD(Restarter, update) {
    if (self->is_due) hd_loop_restart_level(world);
}
HD_METHOD(Restarter, outlivesLevel) { return true; }
HD_CLASS(Restarter, HD_METHODS(Restarter, update, outlivesLevel));

TEST(what_hooks_spawn_as_a_level_goes_does_not_reach_the_next) {
    static int size = 3;
    const hd_object restarter = hd_spawn(world);
    hd_attach(restarter, Restarter, .is_due = true);
    hd_loop_set_level(world, quarry, &size);
    crumbles = true;
    for (int lap = 0; lap < 3; lap++) {
        hd_loop_restart_level(world);
        assert_int_equal(rubble_count(), 10);
        hd_loop_frame(world, HD_STEP);
        assert_int_equal(rubble_count(), 10);
        hd_send(restarter, update, HD_STEP);
        assert_int_equal(rubble_count(), 10);
    }
    hd_scene_load(world, NULL, .text = "{\"herald\": 1, \"objects\": []}", .replaces = true);
    assert_int_equal(rubble_count(), 0);

    const hd_object rock = hd_spawn(world);
    hd_attach(rock, Rubble, .size = 1, .is_late = true);
    hd_destroy(rock);
    assert_int_equal(rubble_count(), 2);
    crumbles = false;
}

TEST(hooks_that_would_spawn_for_ever_are_stopped) {
    static int size = 1000;
    hd_loop_set_level(world, quarry, &size);
    crumbles = true;
    hd_loop_restart_level(world);
    crumbles = false;
    assert_true(saw_error(HD_ERROR_LIMIT));
    forget_errors();
    assert_int_equal(rubble_count(), 10);
}

typedef struct Will {
    hd_object heir;
} Will;
HD_HOOK(Will, detached) {
    hd_set_parent(spawn_named("bequest"), self->heir);
    hd_attach(spawn_named("monument"), Restarter);
    spawn_named("dust");
}
HD_CLASS(Will, HD_HOOKS(Will, detached));

TEST(what_a_hook_spawns_to_outlive_the_level_does) {
    static int size = 0;
    const hd_object heir = spawn_named("heir");
    hd_attach(heir, Restarter);
    hd_attach(hd_spawn(world), Will, .heir = heir);
    hd_loop_set_level(world, quarry, &size);
    assert_true(hd_alive(hd_find(world, "heir/bequest")) && hd_alive(hd_find(world, "monument")));
    assert_false(hd_alive(hd_find(world, "dust")));
}

/* Fires a short-lived bullet at each step, and folds their handles and their ends into a hash. */
static struct {
    uint64_t hash;
    size_t peak;
} played;

typedef struct Bullet {
    int number;
} Bullet;
HD_METHOD(Bullet, update) { played.hash = played.hash * 31 + (uint64_t)self->number; }
HD_HOOK(Bullet, clean_up) { played.hash = played.hash * 37 + hd_id(owner); }
HD_CLASS(Bullet, HD_METHODS(Bullet, update), HD_HOOKS(Bullet, clean_up));

typedef struct Gun {
    int shots, quits_at;
} Gun;
HD_METHOD(Gun, update) {
    const hd_object bullet = hd_spawn(world);
    hd_attach(bullet, Bullet, .number = ++self->shots);
    hd_attach(bullet, hd_lifetime, .seconds = 0.1f);
    if (memory.live_bytes > played.peak) played.peak = memory.live_bytes;
    if (self->shots == self->quits_at) hd_loop_of(world)->quit = true;
}
HD_CLASS(Gun, HD_METHODS(Gun, update));

static hd_object loop_object(void) {
    hd_loop_of(world);
    return hd_find(world, "Loop");
}

typedef enum way { FRAMES, SEND, CONSOLE, INSIDE_A_FRAME, WAYS } way;

TEST(forced_steps_play_the_same_game_as_frames_in_the_same_memory) {
    enum { STEPS = 5000 };
    uint64_t hashes[WAYS];
    size_t peaks[WAYS];
    for (way by = FRAMES; by < WAYS; by++) {
        end_world();
        begin_test();
        played.hash = played.peak = 0;
        const hd_object loop = loop_object();
        const Gun *gun = hd_attach(hd_spawn(world), Gun);
        for (int step = 0; by == FRAMES && step < STEPS; step++) hd_loop_frame(world, HD_STEP);
        if (by == SEND) hd_send(loop, runSteps, STEPS);
        if (by == CONSOLE) hd_console_run(world, "step 5000", NULL, NULL);
        if (by == INSIDE_A_FRAME) {
            hd_post(loop, runSteps, STEPS - 1);
            hd_loop_frame(world, HD_STEP);
        }
        assert_int_equal(gun->shots, STEPS);
        hashes[by] = played.hash;
        peaks[by] = played.peak;
        assert_int_equal(hashes[by], hashes[FRAMES]);
        assert_true(peaks[by] < peaks[FRAMES] + 16384);
    }
}

TEST(forced_steps_happen_at_once_inside_a_hold_and_end_when_the_game_quits) {
    const hd_object loop = loop_object();
    const Gun *gun = hd_attach(hd_spawn(world), Gun, .quits_at = 20);
    hd_hold(world);
    hd_send(loop, runSteps, 3);
    assert_int_equal(gun->shots, 3);
    hd_unhold(world);
    HD_EACH(world, hd_loop, each, owner) {
        hd_send(owner, runSteps, 3);
        assert_int_equal(gun->shots, 6);
    }
    hd_send(loop, runSteps, 100);
    assert_int_equal(gun->shots, 20);
}

typedef struct Doom {
    char unused;
} Doom;
HD_METHOD(Doom, update) { end_world(); }
HD_CLASS(Doom, HD_METHODS(Doom, update));

TEST(a_forced_step_may_destroy_the_world) {
    hd_attach(hd_spawn(world), Doom);
    hd_perform(loop_object(), "runSteps", 5);
    assert_int_equal(memory.live_bytes, 0);
}

#ifdef __ELF__
TEST(a_level_that_a_module_has_set_is_followed_through_reloads) {
    enter_scratch_folder();
    install_module("level", 1);
    hd_module *module = hd_module_load(world, "level.so");
    const hd_object menu = hd_spawn(world);
    hd_attach_class(menu, hd_class_named(world, "Menu"), NULL);
    hd_perform(menu, "beginGame");
    assert_true(hd_alive(hd_find(world, "level 1")));
    for (int version = 2; version <= 3; version++) {
        install_module("level", version);
        assert_int_equal(hd_module_reload(module), HD_OK);
        hd_loop_restart_level(world);
        assert_true(hd_alive(hd_find(world, version == 2 ? "level 2" : "level 3")));
    }
}
#endif
