/* Parts of images, and drawing on the screen, which in this window is 1440 by 720. */
#include "stage.h"

#include <herald/components/anchor.h>
#include <herald/components/menu.h>
#include <herald/components/picture.h>
#include <herald/components/polyline.h>
#include <herald/components/render.h>
#include <herald/components/sprite.h>

#include <stb_image_write.h>

TEST(a_picture_shows_a_part_of_its_image_either_way_round) {
    static const unsigned char pixels[] = {255, 255, 255, 255, 0, 0, 0, 255, 0, 0, 0, 255};
    hd_window *window = open_window();
    assert_true(stbi_write_png("strip.png", 4, 1, 3, pixels, 12));
    hd_picture *picture =
        hd_attach(hd_spawn(world), hd_picture, .image = "strip.png", .part = HD_VEC4(1, 0, 2, 1));
    look(window);
    assert_int_equal(find_color(is_white).pixels + find_color(is_blue).pixels, 0);
    assert_int_equal(find_color(is_red).pixels, 20 * 20);
    assert_near(find_color(is_green).center.x, 0.525, 0.003);
    picture->part = HD_VEC4(2, 0, 0, 0);
    picture->size = HD_VEC2(-10, 5);
    look(window);
    assert_near(find_color(is_blue).center.x, 0.375, 0.003);
    assert_near(find_color(is_green).share, 0.125, 0.003);
}

TEST(all_below_an_anchor_stays_on_the_screen_wherever_the_camera_and_its_parent_go) {
    hd_window *window = open_window();
    const hd_object hero = hd_spawn(world), panel = hd_spawn(world), icon = hd_spawn(world),
                    cube = hd_spawn(world);
    hd_attach(hero, hd_transform, .position = HD_VEC3(500, 70, 9), .scale = HD_VEC3(3, 3, 3));
    hd_attach(hero, hd_camera);
    hd_attach(hd_spawn(world), hd_sprite, .size = HD_VEC2(9999, 9999), .color = HD_RGB(1, 1, 1),
              .order = 50);
    hd_set_parent(panel, hero), hd_set_parent(icon, panel), hd_set_parent(cube, panel);
    hd_anchor *anchor =
        hd_attach(panel, hd_anchor, .anchor = HD_VEC2(1, 1), .offset = HD_VEC2(-144, -72));
    hd_attach(panel, hd_sprite, .size = HD_VEC2(144, 72), .color = HD_RGB(1, 0, 0));
    hd_attach(icon, hd_transform, .position.x = -720);
    hd_attach(icon, hd_ui_button, .color = HD_RGB(0, 1, 0));
    hd_attach(cube, hd_transform, .position.y = -360, .scale = HD_VEC3(100, 100, 100));
    hd_attach(cube, hd_render, .color = HD_RGB(0, 0, 1));
    look(window);
    assert_near(find_color(is_red).center.x, 0.9, 0.005);
    assert_near(find_color(is_red).center.y, 0.1, 0.005);
    assert_near(find_color(is_red).share, 0.01, 0.001);
    assert_near(find_color(is_green).center.x, 0.4, 0.005);
    assert_near(find_color(is_blue).center.y, 0.6, 0.005);
    anchor->anchor.y = 0.5f;
    look(window);
    assert_near(find_color(is_green).center.y, 0.6, 0.005);
    hd_set_enabled(panel, anchor, false);
    look(window);
    assert_int_equal(
        find_color(is_red).pixels + find_color(is_green).pixels + find_color(is_blue).pixels, 0);
}
