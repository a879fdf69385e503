/* Typed text, the wheel and the display, through a real window. */
#include "stage.h"

#include <herald/components/display.h>
#include <herald/components/input.h>
#include <herald/components/typing.h>

HD_FUNCTION(void, noteName) { note("%s", hd_name(owner)); }
HD_FUNCTION(void, noteText, (const char *, text)) { note("[%s]", text); }

static void add_input(const char *buttons) {
    const hd_object object = spawn_named(buttons);
    hd_attach(object, hd_input, .buttons = buttons);
    hd_connect_function(HD_COMMAND(object, hd_input, pressed), noteName);
}

/* Runs frames until a last key, which types nothing, has come through. */
static void send_keys(const char *words) {
    const hd_object marker = hd_spawn(world);
    const hd_input *last = hd_attach(marker, hd_input, .buttons = "F2");
    xdotool(words);
    xdotool("keydown F2");
    REPEAT_UNTIL(last->held) hd_loop_frame(world, HD_STEP);
    xdotool("keyup F2");
    REPEAT_UNTIL(!last->held) hd_loop_frame(world, HD_STEP);
    hd_destroy(marker);
}

TEST(typing_takes_the_keys_that_type_until_it_is_disabled) {
    open_window();
    focus_window("window-test");
    add_input("A");
    const hd_object field = hd_spawn(world);
    hd_typing *typing = hd_attach(field, hd_typing, .max_length = 4);
    hd_connect_function(HD_COMMAND(field, hd_typing, textEntered), noteText);
    send_keys("key shift+c a x BackSpace f");
    hd_broadcast(world, hd_typed, 0xE9);
    send_keys("key s Return");
    expect_notes("[Café]");
    send_keys("key BackSpace");
    assert_string_equal(typing->text, "Caf");
    hd_set_enabled(field, typing, false);
    send_keys("key a");
    expect_notes("A");
}

TEST(each_notch_of_the_wheel_is_a_tap) {
    open_window();
    focus_window("window-test");
    add_input("WheelUp"), add_input("WheelDown");
    send_keys("search --name window-test mousemove --window %1 50 50 click 4 click 4");
    send_keys("click 5");
    expect_notes("WheelUp WheelUp WheelDown");
}

TEST(the_full_screen_comes_and_goes) {
    hd_window *window = open_window();
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_display);
    for (int width = 1280, turn = 0; turn < 2; turn++, width = 400) {
        hd_send(object, toggleFullscreen);
        for (int tries = 0; look(window), picture_size().x != (float)width; tries++)
            pause_or_fail(tries, "the size", __FILE__, __LINE__);
    }
    assert_false(hd_read(object, hd_display, fullscreen));
}
