/* The pointer, Buttons and Menus, with no window. The screen is 1280 by 720. */
#include <herald/components/anchor.h>
#include <herald/components/camera.h>
#include <herald/components/input.h>
#include <herald/components/loop.h>
#include <herald/components/menu.h>
#include <herald/components/pointer.h>

#include "testing.h"

#include <math.h>

HD_FUNCTION(void, noteName) { note("%s", hd_name(owner)); }
HD_FUNCTION(void, closeMenu) { hd_destroy(hd_parent(owner)); }

static void step(void) { hd_loop_frame(world, HD_STEP); }

static void point_at(float x, float y) {
    hd_broadcast(world, pointerMoved, HD_VEC2(0.5f + x / 1280, 0.5f + y / 720));
}

static void set(hd_button button, float value) {
    hd_broadcast(world, buttonChanged, button, value);
    step();
}

static void tap(hd_button button) { set(button, 1), set(button, 0); }

static void click(float x, float y) { point_at(x, y), tap(HD_MOUSE_LEFT); }

static hd_object screen(void) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_anchor);
    return object;
}

static hd_ui_button *add_button(hd_object parent, const char *name, float x, float y) {
    const hd_object object = spawn_named(name);
    hd_set_parent(object, parent);
    hd_attach(object, hd_transform, .position = HD_VEC3(x, y, 0));
    hd_ui_button *button = hd_attach(object, hd_ui_button, .size = HD_VEC2(100, 40));
    hd_connect_function(HD_COMMAND(object, hd_ui_button, clicked), noteName);
    return button;
}

static void add_input(const char *name, const char *buttons) {
    const hd_object object = spawn_named(name);
    hd_attach(object, hd_input, .buttons = buttons);
    hd_connect_function(HD_COMMAND(object, hd_input, pressed), noteName);
}

TEST(points_go_to_the_world_and_back_through_either_kind_of_camera) {
    const hd_object eye = hd_spawn(world);
    hd_attach(eye, hd_transform, .position = HD_VEC3(10, 5, 8));
    hd_camera *camera = hd_attach(eye, hd_camera, .orthographic = true, .height = 18);
    const hd_pointer *pointer = hd_attach(eye, hd_pointer);
    hd_broadcast(world, pointerMoved, HD_VEC2(1, 0));
    step();
    assert_near(pointer->in_world.x, 10 + 16, 1e-4);
    assert_near(pointer->in_world.y, 5 - 9, 1e-4);
    hd_broadcast(world, hd_resized, 1);
    assert_near(hd_screen_to_world(world, HD_VEC2(1, 0), 0).x, 10 + 9, 1e-4);

    camera->orthographic = false;
    camera->field_of_view = HD_PI / 2;
    step();
    const hd_vec3 place = hd_send(eye, screenToWorld, HD_VEC2(0.75, 1), 2);
    assert_near(place.x, 13, 1e-3);
    assert_near(place.y, 11, 1e-3);
    assert_near(hd_send(eye, worldToScreen, place).x, 0.75, 1e-4);
    assert_false(isfinite(hd_world_to_screen(world, HD_VEC3(10, 5, 20)).x));
}

TEST(a_button_is_hovered_pressed_and_clicked_only_if_released_on_it) {
    const hd_ui_button *button = add_button(screen(), "play", 200, 100);
    point_at(251, 100), step();
    assert_false(button->hovered);
    point_at(249, 119), step();
    assert_true(button->hovered && !button->pressed);
    set(HD_MOUSE_LEFT, 1);
    assert_true(button->pressed);
    point_at(0, 0), set(HD_MOUSE_LEFT, 0);
    set(HD_MOUSE_LEFT, 1), point_at(200, 100), set(HD_MOUSE_LEFT, 0);
    expect_notes("");
    hd_loop_of(world)->paused = true;
    click(200, 100);
    expect_notes("play");
}

TEST(the_topmost_takes_the_click_and_no_input_hears_it) {
    add_input("gun", "MouseLeft");
    const hd_object top = screen();
    hd_ui_button *first = add_button(top, "first", 0, 0);
    add_button(top, "second", 60, 0);
    hd_ui_button *sign = add_button(HD_NIL, "sign", 0, 0);
    sign->size = HD_VEC2(2, 2), sign->order = 9;
    click(20, 0), click(-20, 0), click(0, 50), click(0, 200);
    expect_notes("second first sign gun");
    first->order = 1;
    click(20, 0);
    hd_set_enabled(hd_first_child(top), first, false);
    click(20, 0);
    expect_notes("first second");
}

TEST(keys_and_a_pad_work_the_topmost_menu_while_paused) {
    add_input("jump", "Space, PadA");
    hd_loop_of(world)->paused = true;
    const hd_object menu = screen(), dialog = screen();
    hd_attach(menu, hd_menu);
    add_button(menu, "low", 0, -50), add_button(menu, "high", 0, 50),
        add_button(menu, "right", 200, -50);
    tap(HD_KEY_ENTER), tap(HD_KEY_DOWN), tap(HD_KEY_SPACE), tap(HD_PAD_RIGHT), tap(HD_PAD_A);
    expect_notes("high low right");
    set(HD_STICK_LEFT, 0.3f), set(HD_STICK_LEFT, 0.8f), set(HD_STICK_LEFT, 0.9f),
        set(HD_STICK_LEFT, 0);
    tap(HD_PAD_A), tap(HD_KEY_DOWN), tap(HD_PAD_A);
    expect_notes("low high");

    hd_attach(dialog, hd_menu);
    add_button(dialog, "yes", 0, 300)->order = 5;
    hd_connect_function(HD_COMMAND(hd_first_child(dialog), hd_ui_button, clicked), closeMenu);
    tap(HD_KEY_SPACE), tap(HD_KEY_SPACE);
    hd_destroy(menu);
    tap(HD_KEY_SPACE);
    expect_notes("yes high jump");
}

TEST(a_menu_whose_anchor_is_disabled_takes_neither_clicks_nor_keys) {
    add_input("act", "Space, MouseLeft");
    const hd_object menu = screen();
    hd_attach(menu, hd_menu);
    add_button(menu, "play", 0, 0);
    for (int is_shown = 0; is_shown < 2; is_shown++) {
        hd_set_enabled(menu, hd_get(menu, hd_anchor), is_shown);
        click(0, 0), step(), tap(HD_KEY_SPACE);
    }
    expect_notes("act act play play");
}

TEST(the_highest_of_thousands_takes_the_click_after_others_have_come_and_gone) {
    enum { COUNT = 2000 };
    static hd_object made[COUNT];
    const hd_object top = screen();
    for (int at = 0; at < COUNT; at++) add_button(made[at] = screen(), "old", 0, 0);
    for (int at = 0; at < COUNT; at += 2) hd_destroy(made[at]);
    add_button(top, "new", 0, 0)->order = 1;
    click(0, 0);
    expect_notes("new");
}
