#include "testing.h"

#include <herald/components/input.h>
#include <herald/components/loop.h>

HD_FUNCTION(void, tell, (const char *, words)) { note("%s", words); }

static hd_object player;

static const hd_input *action(const char *buttons, const char *opposite) {
    const hd_input *input = hd_attach(player = spawn_named("player"), hd_input, .buttons = buttons,
                                      .opposite = opposite);
    hd_connect_function(HD_COMMAND(player, hd_input, pressed), tell, .fixed = HD_VALUES("down"));
    hd_connect_function(HD_COMMAND(player, hd_input, released), tell, .fixed = HD_VALUES("up"));
    return input;
}

static void feed(hd_button button, float value) {
    hd_broadcast(world, buttonChanged, button, value);
}
static void step(void) { hd_loop_frame(world, HD_STEP); }

TEST(an_action_is_held_while_any_of_its_buttons_is) {
    const hd_input *jump = action("space, PadA MouseLeft", NULL);
    feed(HD_KEY_SPACE, 1);
    feed('X', 1);
    assert_false(jump->held);
    step();
    feed(HD_MOUSE_LEFT, 1);
    feed(HD_KEY_SPACE, 0);
    step();
    assert_true(jump->held);
    feed(HD_MOUSE_LEFT, 0);
    hd_broadcast(world, pointerMoved, HD_VEC2(0.25, 0.5));
    step();
    expect_notes("down up");
    assert_exactly(jump->pointer.x, 0.25);
}

TEST(no_tap_between_two_steps_is_lost) {
    const hd_input *left = action("Right", "Left");
    for (int tap = 0; tap < 3; tap++) {
        feed(HD_KEY_LEFT, 1);
        feed(HD_KEY_LEFT, 0);
    }
    step();
    expect_notes("down up down up down");
    assert_true(left->held && left->value == -1);
    step();
    expect_notes("up");
    assert_exactly(left->value, 0);
}

TEST(a_stick_gives_a_value_and_opposite_buttons_cancel) {
    const hd_input *run = action("StickRight, D", "StickLeft, A");
    feed(HD_STICK_LEFT, 0.5f);
    step();
    assert_exactly(run->value, -0.5);
    feed('D', 1);
    feed('A', 1);
    step();
    assert_true(run->value == 0 && !run->held);
}

TEST(a_button_that_is_down_already_is_held_but_not_pressed) {
    action("A", NULL);
    feed('R', 1);
    const hd_input *late = action("R", NULL);
    step();
    assert_true(late->held);
    expect_notes("");
    hd_set_enabled(player, late, false);
    feed('R', 0);
    hd_set_enabled(player, late, true);
    step();
    expect_notes("up");
}

TEST(an_action_can_be_rebound_and_an_unknown_button_is_refused) {
    const hd_input *fire = action("A", NULL);
    assert_int_equal(hd_write(player, hd_input, buttons, "Spacebar"), HD_ERROR_UNKNOWN_NAME);
    expect_error(HD_ERROR_UNKNOWN_NAME, "no button is called 'Spacebar'");
    assert_string_equal(fire->buttons, "A");
    hd_write(player, hd_input, buttons, "F5");
    feed((hd_button)(HD_KEY_F1 + 4), 1);
    step();
    hd_write(player, hd_input, buttons, "B");
    step();
    expect_notes("down up");
    for (int button = 0; button < HD_MAX_BUTTONS; button++)
        if (hd_button_name((hd_button)button))
            assert_int_equal(hd_button_named(hd_button_name((hd_button)button)), button);
}

TEST(an_action_has_at_most_12_buttons) {
    const hd_input *fire = action("A,B,C,D,E,F,G,H,I,J,K,L", NULL);
    assert_int_equal(hd_write(player, hd_input, opposite, "M"), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "12");
    feed('L', 1);
    step();
    assert_true(fire->held);
}

static void tap(hd_button button) {
    feed(button, 1);
    feed(button, 0);
}

static const hd_input *sleeping_action(const char *buttons) {
    const hd_input *input = action(buttons, NULL);
    hd_write(player, hd_input, sleeps, true);
    return input;
}

TEST(an_action_that_sleeps_ignores_presses_while_paused) {
    const hd_input *jump = sleeping_action("Space");
    hd_loop *loop = hd_loop_of(world);
    loop->paused = true;
    for (int count = 0; count < 5; count++, step()) tap(HD_KEY_SPACE);
    feed(HD_KEY_SPACE, 1);
    step();
    assert_false(jump->held);
    loop->paused = false;
    step();
    expect_notes("");
    assert_true(jump->held);

    loop->time_scale = 0;
    feed(HD_KEY_SPACE, 0);
    step();
    expect_notes("");
    loop->time_scale = 1;
    tap(HD_KEY_SPACE);
    step();
    step();
    expect_notes("up down up");
}

HD_FUNCTION(void, resume) { hd_loop_of(world)->paused = false; }

TEST(the_key_that_resumes_the_game_is_not_a_press_in_it) {
    const hd_object menu = hd_spawn(world);
    hd_attach(menu, hd_input, .buttons = "Space");
    hd_connect_function(HD_COMMAND(menu, hd_input, pressed), resume);
    sleeping_action("Space");
    hd_loop_of(world)->paused = true;
    tap(HD_KEY_SPACE);
    step();
    step();
    assert_false(hd_loop_of(world)->paused);
    expect_notes("");
}

TEST(a_forced_step_wakes_an_action) {
    sleeping_action("Space");
    hd_loop_of(world)->paused = true;
    feed(HD_KEY_SPACE, 1);
    step();
    hd_send(hd_find(world, "Loop"), runSteps, 1);
    expect_notes("down");
}

typedef struct Poller {
    int steps_held;
} Poller;
HD_METHOD(Poller, update) { self->steps_held += hd_get(owner, hd_input)->held; }
HD_CLASS(Poller, HD_METHODS(Poller, update));

TEST(in_slow_motion_a_menu_answers_at_once_and_a_tap_is_still_held_for_a_step) {
    sleeping_action("J");
    const hd_input *menu = action("Escape", NULL);
    const Poller *poller = hd_attach(player, Poller);
    hd_loop_of(world)->time_scale = 0.02f;
    for (int count = 0; count < 3; count++) {
        tap(HD_KEY_ESCAPE);
        step();
        expect_notes("down up");
    }
    feed('J', 1);
    step();
    expect_notes("");
    for (int frame = 0; frame < 120; frame++) step();
    expect_notes("down");
    assert_true(poller->steps_held == 1 && !menu->held);
}

TEST(two_players_have_a_pad_each_and_share_the_keys) {
    const hd_input *inputs[2];
    for (int pad = 1; pad <= 2; pad++) {
        inputs[pad - 1] = action("StickRight, Right", NULL);
        hd_write(player, hd_input, pad, pad);
    }
    hd_write(player, hd_input, buttons, "StickRight");
    hd_set_pad_button(world, 2, HD_STICK_RIGHT, 0.75f);
    step();
    assert_true(inputs[0]->value == 0 && inputs[1]->value == 0.75f);
    hd_set_pad_button(world, 1, HD_STICK_RIGHT, 0.25f);
    hd_set_pad_button(world, 2, HD_STICK_RIGHT, 0);
    step();
    assert_true(inputs[0]->value == 0.25f && inputs[1]->value == 0);
    feed(HD_KEY_RIGHT, 1);
    step();
    assert_exactly(inputs[0]->value, 1);

    hd_write(player, hd_input, pad, HD_MAX_PADS + 1);
    expect_error(HD_ERROR_INVALID, "pad must be from 0 to 8");
    hd_set_pad_button(world, 1, HD_KEY_SPACE, 1);
    expect_error(HD_ERROR_INVALID, "a pad's button");
}
