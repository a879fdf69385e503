/* Real keys in real windows, and gamepads that stand in for GLFW's. */
#include "stage.h"

#include <herald/components/input.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static struct {
    bool is_present;
    GLFWgamepadstate state;
} joysticks[GLFW_JOYSTICK_LAST + 1];

/* The library finds this before GLFW's own. */
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    *state = joysticks[jid].state;
    return joysticks[jid].is_present;
}

static GLFWgamepadstate *plug_in(int joystick) {
    joysticks[joystick].is_present = true;
    joysticks[joystick].state =
        (GLFWgamepadstate){.axes = {[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1, -1}};
    return &joysticks[joystick].state;
}

static void frame(void) { hd_loop_frame(world, HD_STEP); }

TEST(an_idle_gamepad_never_takes_over_and_each_keeps_its_number) {
    open_window();
    const hd_input *any = hd_attach(hd_spawn(world), hd_input, .buttons = "PadA, StickRight");
    const hd_object second_player = hd_spawn(world);
    const hd_input *second = hd_attach(second_player, hd_input, .buttons = "PadA");
    hd_write(second_player, hd_input, pad, 2);
    GLFWgamepadstate *used = plug_in(5);
    used->buttons[GLFW_GAMEPAD_BUTTON_A] = 1;
    frame();
    GLFWgamepadstate *idle = plug_in(0);
    idle->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.3f;
    frame();
    assert_true(any->value == 1 && !second->held);
    used->buttons[GLFW_GAMEPAD_BUTTON_A] = 0;
    idle->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.32f;
    frame();
    assert_false(any->held);

    joysticks[5].is_present = false;
    idle->buttons[GLFW_GAMEPAD_BUTTON_A] = 1;
    frame();
    assert_true(any->value == 1 && second->held);
    joysticks[0].is_present = false;
    frame();
    assert_true(!any->held && !second->held);
}

/* X's codes for the two keys of each name: by their names, xdotool would press others with them. */
TEST(either_of_two_keys_keeps_their_name_held) {
    const char *const twins[][3] = {{"Shift", "50", "62"},
                                    {"Control", "37", "105"},
                                    {"Alt", "64", "108"},
                                    {"Enter", "36", "104"}};
    open_window();
    focus_window("window-test");
    const hd_input *marker = hd_attach(hd_spawn(world), hd_input, .buttons = "M");
    for (int at = 0; at < 4; at++) {
        const hd_input *key = hd_attach(hd_spawn(world), hd_input, .buttons = twins[at][0]);
        char words[96];
        (void)snprintf(words, sizeof words, "keydown %s keydown %s keyup %s keydown 58",
                       twins[at][1], twins[at][2], twins[at][1 + at % 2]);
        xdotool(words);
        REPEAT_UNTIL(marker->held) frame();
        frame();
        assert_true(key->held);
        (void)snprintf(words, sizeof words, "keyup 58 keyup %s", twins[at][2 - at % 2]);
        xdotool(words);
        REPEAT_UNTIL(!key->held && !marker->held) frame();
    }
}

typedef struct Closer {
    hd_object window;
} Closer;
HD_METHOD(Closer, buttonChanged) {
    note("%s=%g", hd_button_name(msg->button), msg->value);
    if (msg->button == 'Q') hd_destroy(self->window);
}
HD_CLASS(Closer, HD_METHODS(Closer, buttonChanged));

TEST(each_world_gets_its_own_windows_keys_and_a_handler_may_destroy_the_window) {
    open_window();
    const hd_input *ours = hd_attach(hd_spawn(world), hd_input, .buttons = "A, Q");
    hd_world *other = hd_world_create(NULL);
    const hd_object window = hd_spawn(other);
    hd_attach(window, hd_window, .title = "other-test", .width = 100, .height = 100);
    hd_attach(hd_spawn(other), Closer, .window = window);
    hd_loop_of(other)->lockstep = true;
    focus_window("other-test");
    xdotool("key a keydown q");
    for (int count = 0; count < 10; count++) frame();
    expect_notes("");
    for (int tries = 0; hd_alive(window); pause_or_fail(tries++, "closed", __FILE__, __LINE__))
        hd_loop_frame(other, HD_STEP);
    expect_notes("A=1 A=0 Q=1 Q=0");
    assert_false(ours->held);
    xdotool("keyup q");
    hd_world_destroy(other);
    focus_window("window-test");
    xdotool("keydown a");
    REPEAT_UNTIL(ours->held) frame();
    xdotool("keyup a");
}
