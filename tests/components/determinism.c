/* The DeterminismCheck finds state that lies outside the world, and nothing else. */
#include "testing.h"

#include <herald/components/input.h>
#include <herald/components/loop.h>
#include <herald/components/timeline.h>

#include <stdlib.h>

typedef enum flaw { NONE, STATIC, RAND, SPAWN, ENDING } flaw;

/* Its flaw shows from its 20th step on. */
typedef struct Dice {
    flaw flaw;
    int steps, roll, presses;
    float heard;
} Dice;
HD_METHOD(Dice, update) {
    static int calls;
    if (++self->steps < 20) return;
    if (self->flaw == STATIC) self->roll = ++calls;
    if (self->flaw == RAND) self->roll = rand(); /* NOLINT(cert-msc30-c,cert-msc50-cpp) */
    if (self->flaw == SPAWN && !hd_the(world, hd_determinism_check)->is_replaying) hd_spawn(world);
    if (self->flaw == ENDING && hd_the(world, hd_determinism_check)->is_replaying) end_world();
}
HD_METHOD(Dice, pressed) { self->presses += self->steps; }
HD_METHOD(Dice, pointerMoved) { self->heard += msg->position.x * (float)self->steps; }
HD_METHOD(Dice, hd_typed) { self->heard += (float)msg->character; }
HD_METHOD(Dice, hd_resized) { self->heard += msg->aspect; }
HD_PROPERTIES(Dice, steps, roll, presses, heard);
HD_CLASS(Dice, HD_METHODS(Dice, update, pressed, pointerMoved, hd_typed, hd_resized));

static const hd_determinism_check *check;

static const Dice *start(flaw planted, bool is_checked) {
    remake_world_to_rewind();
    if (is_checked) check = hd_attach(hd_spawn(world), hd_determinism_check);
    const hd_object object = spawn_named("die");
    const Dice *dice = hd_attach(object, Dice, .flaw = planted);
    hd_attach(object, hd_input, .buttons = "Space, PadA");
    hd_connect(HD_COMMAND(object, hd_input, pressed), object, pressed);
    return dice;
}

static void run(int steps) {
    while (steps-- && hd_loop_frame(world, HD_STEP)) continue;
}

TEST(a_static_or_a_rand_is_found_by_object_class_and_property) {
    for (flaw planted = STATIC; planted <= RAND; planted++) {
        const Dice *dice = start(planted, true);
        run(60);
        expect_error(HD_ERROR_INVALID, "step 19 came out differently when it was replayed, first "
                                       "in object \"die\", class Dice, property roll");
        assert_true(check->has_failed && check->checked == 19 && dice->steps == 60);
    }
}

TEST(an_object_that_the_replay_lacks_is_a_difference) {
    start(SPAWN, true);
    run(30);
    expect_error(HD_ERROR_INVALID,
                 "the replay has [object \"die\" (Input), a connection] where there was [object #");
}

TEST(a_sound_game_passes_and_ends_as_it_would_unchecked) {
    uint64_t hashes[2];
    for (int is_checked = 0; is_checked < 2; is_checked++) {
        const Dice *dice = start(NONE, is_checked);
        seed_random(2);
        for (int frame = 0; frame < 400; frame++) {
            const uint32_t choice = random_below(12);
            if (choice == 0) hd_broadcast(world, buttonChanged, HD_KEY_SPACE, (float)(frame % 2));
            if (choice == 1) hd_set_pad_button(world, 2, HD_PAD_A, (float)(frame % 2));
            if (choice == 2) hd_broadcast(world, pointerMoved, HD_VEC2((float)frame / 400, 0));
            if (choice == 3) hd_broadcast(world, hd_typed, 'a');
            if (choice == 4) hd_broadcast(world, hd_resized, 1.5f);
            hd_loop_frame(world, (double)random_below(3) * HD_STEP);
        }
        assert_true(dice->presses > 0);
        hashes[is_checked] = hd_world_hash(world);
    }
    assert_true(hashes[0] == hashes[1] && !check->has_failed && check->checked > 350);
}

TEST(a_replayed_step_may_end_the_world) {
    start(ENDING, true);
    run(30);
    assert_null(world);
}
