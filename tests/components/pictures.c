/* Exact pixels, translucence, trees of objects and changed images, at 20 pixels to a unit. */
#include "stage.h"

#include <herald/components/library.h>
#include <herald/components/particles.h>
#include <herald/components/render.h>
#include <herald/components/sprite.h>

#include <math.h>
#include <stb_image_write.h>
#include <sys/stat.h>

enum { WIDE = 400, HIGH = 200, PER_UNIT = 20 };

static hd_color pixel(int x, int y) {
    return color_at(((float)x + 0.5f) / WIDE, ((float)y + 0.5f) / HIGH);
}

static hd_object placed(float x, float y, float z) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_transform, .position = HD_VEC3(x, y, z));
    return object;
}

/* Each pixel's red and green give its place, and none is black. */
static void write_chart(int width, int height) {
    static unsigned char bytes[WIDE * HIGH * 3];
    for (int at = 0; at < width * height; at++) {
        const unsigned char color[] = {(unsigned char)(at % width), (unsigned char)(at / width),
                                       255};
        memcpy(bytes + (size_t)at * 3, color, 3);
    }
    assert_true(stbi_write_png("chart.png", width, height, 3, bytes, width * 3));
}

TEST(an_image_drawn_at_its_size_comes_out_pixel_for_pixel) {
    const int sizes[][2] = {{400, 200}, {301, 151}, {37, 64}};
    hd_window *window = open_window();
    for (int at = 0; at < 6; at++) {
        const int width = sizes[at / 2][0], height = sizes[at / 2][1];
        write_chart(width, height);
        const hd_object picture = hd_spawn(world);
        hd_attach(picture, hd_sprite, .image = "chart.png", .flipped = at % 2,
                  .size = HD_VEC2((float)width / PER_UNIT, (float)height / PER_UNIT));
        look(window);
        int left = 0, top = 0;
        while (pixel(left, HIGH / 2).b == 0) left++;
        while (pixel(WIDE / 2, top).b == 0) top++;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                const hd_color seen = pixel(left + x, top + y);
                assert_int_equal(lroundf(seen.r * 255), (at % 2 ? width - 1 - x : x) % 256);
                assert_int_equal(lroundf(seen.g * 255), y);
            }
        }
        hd_destroy(picture);
    }
}

TEST(a_frames_neighbours_never_show_at_any_size_or_angle) {
    hd_window *window = open_window();
    unsigned char sheet[6][6][3] = {0};
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 6; x++) sheet[y][x][x / 2 == 1 && y / 2 == 1] = 255;
    assert_true(stbi_write_png("sheet.png", 6, 6, 3, sheet, 18));
    for (int at = 0; at < 600; at++) {
        const int row = at / 30;
        const hd_object object =
            placed((float)(at % 30) * 0.625f - 9, (float)row * 0.475f - 4.5f, 0);
        hd_write(object, hd_transform, angle, at % 3 ? 0 : (float)at);
        hd_attach(object, hd_sprite, .image = "sheet.png", .columns = 3, .rows = 3, .frame = 4,
                  .flipped = at % 2, .size = HD_VEC2(0.025 * (at % 17 + 1), 0.025 * (at % 13 + 1)));
    }
    look(window);
    assert_true(find_color(is_green).pixels > 5000);
    assert_int_equal(find_color(is_red).pixels, 0);
}

static void pane(float x, float z, hd_color color) {
    const hd_object object = placed(x, 0, z);
    hd_get(object, hd_transform)->scale = HD_VEC3(4, 4, 1);
    hd_attach(object, hd_render, .mesh = HD_MESH_QUAD, .color = color);
}

static void expect_color(float x, float red, float green, float blue) {
    const hd_color seen = pixel(WIDE / 2 + (int)(x * PER_UNIT), HIGH / 2);
    assert_near(seen.r, red, 0.02);
    assert_near(seen.g, green, 0.02);
    assert_near(seen.b, blue, 0.02);
}

TEST(translucent_meshes_hide_nothing_and_tint_only_what_is_behind) {
    hd_window *window = open_window();
    pane(-5, 2, HD_RGBA(1, 0, 0, 0.5));
    pane(-5, 1, HD_RGBA(0, 1, 0, 0.5));
    pane(-5, 0, HD_RGB(0, 0, 1));
    pane(-5, -1, HD_RGBA(1, 1, 1, 0.5));
    pane(5, 0, HD_RGBA(1, 0, 0, 0.5));
    hd_attach(placed(4, 0, -1), hd_sprite, .color = HD_RGB(0, 1, 0));
    hd_attach(placed(6, 0, 1), hd_sprite, .color = HD_RGB(0, 1, 0));
    look(window);
    expect_color(-5, 0.5f, 0.25f, 0.25f);
    expect_color(4, 0.5f, 0.5f, 0);
    expect_color(6, 0, 1, 0);
}

TEST(a_mirrored_mesh_is_lit_as_any_other) {
    hd_window *window = open_window();
    const hd_object cube = placed(0, 0, 0);
    hd_get(cube, hd_transform)->scale.x = -1;
    hd_attach(cube, hd_render, .color = HD_RGB(1, 0, 0));
    look(window);
    expect_color(0, 1, 0, 0);
}

TEST(an_object_that_changes_parent_but_not_place_is_drawn_in_place) {
    hd_window *window = open_window();
    hd_loop_of(world)->lockstep = false;
    const hd_object hand = placed(8, 0, 0), coin = placed(2, 0, 0);
    hd_attach(coin, hd_sprite, .color = HD_RGB(1, 0, 0));
    for (int lap = 0; lap < 2; lap++) {
        hd_loop_frame(world, HD_STEP);
        hd_set_parent(coin, lap ? HD_NIL : hand);
        hd_get(coin, hd_transform)->position.x = lap ? 2 : -6;
        look_after(window, HD_STEP / 4);
        assert_near(find_color(is_red).center.x, 0.6, 0.005);
    }
}

TEST(the_end_of_a_long_chain_is_drawn_where_it_is) {
    hd_window *window = open_window();
    const hd_object root = placed(-5, 0, 0);
    hd_object last = root;
    for (int at = 0; at < 20000; at++) {
        const hd_object link = at % 4 ? placed(1.0f / 2048, 0, 0) : hd_spawn(world);
        hd_set_parent(link, last);
        hd_attach(last = link, hd_sprite, .size = HD_VEC2(0.1, 0.1));
    }
    hd_attach(last, hd_sprite, .color = HD_RGB(1, 0, 0));
    for (int lap = 0; lap < 2; lap++) {
        look(window);
        assert_near(find_color(is_red).center.x, 0.5 + (hd_world_position(last).x / 20), 0.005);
        hd_get(root, hd_transform)->position.x++;
    }
    hd_attach(last, hd_particles, .rate = 60, .speed = 0, .life = 0.02f, .size = 0.5f, .order = 1,
              .color = HD_RGB(0, 1, 0), .end_color = HD_RGB(0, 1, 0));
    for (int lap = 0; lap < 2; lap++) {
        for (int frame = 0; frame < 3; frame++) look(window);
        assert_near(find_color(is_green).center.x, 0.5 + (hd_world_position(last).x / 20), 0.005);
        hd_get(root, hd_transform)->position.x++;
    }
}

static void paint(unsigned char red, unsigned char green, unsigned char blue) {
    assert_true(stbi_write_png("new.png", 1, 1, 3, (unsigned char[]){red, green, blue}, 3));
    assert_int_equal(rename("new.png", "dot.png"), 0);
}

static void tell(const char *path, void *user) {
    (void)user;
    note("%s", path);
}

TEST(a_changed_image_is_read_again_and_a_broken_one_leaves_the_last) {
    hd_window *window = open_window();
    hd_attach(placed(0, 0, 0), hd_sprite, .image = "dot.png");
    expect_error(HD_ERROR_FILE, "cannot read dot.png");
    look(window);
    paint(255, 0, 0);
    hd_attach(placed(3, 0, 0), hd_sprite, .image = "dot.png");
    look(window);
    expect_color(0, 1, 0, 0);

    paint(0, 255, 0);
    hd_reload_assets(world, 1000, tell, NULL);
    expect_notes("");
    for (int lap = 0; lap < 2; lap++) hd_reload_assets(world, 0, tell, NULL);
    expect_notes("dot.png");
    write_file("dot.png", "\x89PNG");
    for (int lap = 0; lap < 2; lap++) hd_reload_assets(world, 0, tell, NULL);
    expect_error(HD_ERROR_FILE, "cannot reload dot.png");
    look(window);
    expect_color(3, 0, 1, 0);
}

TEST(a_wrong_slash_or_letter_case_gets_a_hint) {
    open_window();
    assert_int_equal(mkdir("Art", 0777), 0);
    write_chart(4, 4);
    assert_int_equal(rename("chart.png", "Art/Chart.png"), 0);
    const char *const typed[] = {"art/chart.PNG", "Art\\Chart.png"};
    for (int at = 0; at < 2; at++) {
        hd_attach(placed(0, 0, 0), hd_sprite, .image = typed[at]);
        hd_loop_frame(world, 0);
        expect_error(HD_ERROR_FILE, "did you mean 'Art/Chart.png'?");
    }
}
