/* Lettering, in a window of 20 by 10 units. */
#include "stage.h"

#include <herald/components/canvas.h>
#include <herald/components/font.h>
#include <herald/components/text.h>
#include <herald/components/transform.h>

#define MONO "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"

static bool is_grey(int red, int green, int blue) {
    return red > 20 && !is_white(red, green, blue);
}

static hd_vec2 measure(const char *text, const char *font, float width) {
    return hd_measure_text(hd_canvas_of(world), text,
                           &(hd_text_style){.font = font, .height = 1, .width = width});
}

TEST(latin_greek_and_cyrillic_letters_each_have_a_shape_of_their_own) {
    static const char *const letters[] = {"?", "\xEF\xBF\xBD", "中", "e", "é", "Ω", "Ж", "ł"};
    enum { COUNT = sizeof letters / sizeof *letters };
    long ink[COUNT];
    hd_window *window = open_window();
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_text, .height = 8);
    for (int at = 0; at < COUNT; at++) {
        hd_write(object, hd_text, text, letters[at]);
        look(window);
        ink[at] = find_color(is_white).pixels;
        assert_true(ink[at] > 500);
        for (int before = 0; before < at; before++) assert_int_not_equal(ink[at], ink[before]);
    }
    hd_write(object, hd_text, text, "\xE9");
    look(window);
    assert_int_equal(find_color(is_white).pixels, ink[1]);
}

TEST(edges_stay_sharp_as_text_is_enlarged) {
    hd_window *window = open_window();
    const hd_object object = hd_spawn(world);
    hd_transform *transform = hd_attach(object, hd_transform);
    hd_attach(object, hd_text, .text = "H");
    for (int scale = 3; scale <= 12; scale *= 2) {
        transform->scale = HD_VEC3(scale, scale, 1);
        look(window);
        /* Its outline is about six times its height, and is blurred over less than two pixels. */
        const patch letter = find_color(is_white);
        assert_true((float)find_color(is_grey).pixels <
                    2 * 6 * 200 * (letter.high.y - letter.low.y));
    }
}

TEST(lines_break_at_spaces_then_dashes_then_anywhere) {
    const float letter = measure("m", MONO, 0).x;
    assert_near(measure("ié\nWWW", MONO, 0).x, 3 * letter, 1e-4);
    assert_exactly(measure("ié\nWWW", MONO, 0).y, 2);
    assert_near(measure("one two three", MONO, 7.5f * letter).x, 7 * letter, 1e-4);
    assert_exactly(measure("one two three", MONO, 7.5f * letter).y, 2);
    assert_near(measure("well-worn", MONO, 7.5f * letter).x, 5 * letter, 1e-4);
    assert_exactly(measure("ΑΒΓΔΕΖΗΘΙΚ", MONO, 3.5f * letter).y, 4);
    assert_true(measure("AV", NULL, 0).x < measure("A", NULL, 0).x + measure("V", NULL, 0).x);
}

TEST(a_text_takes_the_font_above_it_and_is_drawn_as_large_as_it_measures) {
    hd_window *window = open_window();
    const hd_object page = hd_spawn(world), line = hd_spawn(world);
    hd_set_parent(line, page);
    hd_attach(line, hd_text, .text = "HiiiiiH HiiiiiH", .height = 2);
    const float narrow = hd_read(line, hd_text, size).x;
    hd_attach(page, hd_font, .file = MONO);
    assert_true(hd_read(line, hd_text, size).x > 1.4f * narrow);
    hd_attach(line, hd_wrap, .width = 10);
    look(window);
    const hd_vec2 size = hd_read(line, hd_text, size);
    const patch ink = find_color(is_white);
    assert_exactly(size.y, 4);
    assert_near(20 * (ink.high.x - ink.low.x), size.x, 0.4);
    assert_near(10 * (ink.high.y - ink.low.y), 3.3, 0.3);
}

TEST(a_font_that_cannot_be_read_is_reported_once_and_the_packaged_one_stands_in) {
    hd_window *window = open_window();
    write_file("bad.ttf", "not a font");
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_font, .file = "bad.ttf");
    hd_attach(object, hd_text, .text = "H", .height = 8);
    look(window);
    look(window);
    assert_contains(take_error(), "bad.ttf");
    assert_true(find_color(is_white).pixels > 500);
}

TEST(more_letters_and_sizes_than_fit_in_memory_at_once_still_draw) {
    hd_window *window = open_window();
    const hd_object object = hd_spawn(world);
    hd_text *text = hd_attach(object, hd_text, .text = "H", .height = 8);
    look(window);
    const long ink = find_color(is_white).pixels;
    size_t early = 0;
    for (int round = 0; round < 600; round++) {
        const int code = 0x100 + round;
        hd_write(object, hd_text, text,
                 ((char[]){(char)(0xC0 | code >> 6), (char)(0x80 | (code & 63)), 0}));
        text->height = (float)(10 + round % 30);
        hd_loop_frame(world, 0);
        if (round == 300) early = memory.live_bytes;
    }
    assert_true(memory.live_bytes < early * 3 / 2);
    hd_write(object, hd_text, text, "H");
    text->height = 8;
    look(window);
    assert_int_equal(find_color(is_white).pixels, ink);
}
