/* Maps as Herald draws them, against Tiled's own tmxrasterizer. TILED_EXAMPLES is the folder of
 * examples that Tiled installs. */
#include "../stage.h"

#include <herald/components/tilemap.h>

#include <math.h>
#include <stb_image.h>
#include <stdlib.h>

enum { WIDTH = 1024, HEIGHT = 640 };

static hd_window *window;

static void run_tool(const char *program, const char *words) {
    const outcome run = run_program(program, words);
    if (run.status) fail_msg("%s %s: %s", program, words, run.err);
}

static void begin(void) {
    enter_scratch_folder();
    char words[600];
    (void)snprintf(words, sizeof words, "-r %s/. .", getenv("TILED_EXAMPLES"));
    run_tool("cp", words);
    run_tool("find", ". -name *.gz -exec gunzip {} +");
    /* Tiled shows shapes, which a game does not, and tmxrasterizer reads no templates. */
    run_tool("find",
             ". -name *.tmx -exec sed -i -E s/name=.(Objects|game)./&\\x20visible='0'/ {} +");
    window = hd_attach(hd_spawn(world), hd_window, .width = WIDTH, .height = HEIGHT,
                       .background = HD_RGB(0, 0, 0));
    assert_non_null(window);
}

typedef struct picture {
    unsigned char *pixels;
    int width, height;
} picture;

static picture load(const char *path) {
    picture read = {0};
    read.pixels = stbi_load(path, &read.width, &read.height, NULL, 4);
    assert_non_null(read.pixels);
    return read;
}

/* `left` and `top` are where the window lies in Tiled's picture, which is put over black. */
static long count_differences(const picture *tiled, int left, int top) {
    assert_int_equal(hd_window_screenshot(window, "frame.png"), HD_OK);
    const picture ours = load("frame.png");
    long count = 0;
    for (int y = 0; y < HEIGHT && top + y < tiled->height; y++)
        for (int x = 0; x < WIDTH && left + x < tiled->width; x++) {
            const unsigned char *got = &ours.pixels[4 * ((size_t)y * WIDTH + (size_t)x)];
            const unsigned char *wanted =
                &tiled->pixels[4 * ((size_t)(top + y) * (size_t)tiled->width + (size_t)(left + x))];
            bool differs = false;
            for (int at = 0; at < 3; at++)
                differs |= abs(got[at] - wanted[at] * wanted[3] / 255) > 4;
            count += differs;
        }
    free(ours.pixels);
    return count;
}

typedef struct sample {
    const char *file, *flags;
    int tile;       /* its pixels */
    double time;    /* of its animations */
    hd_vec2 margin; /* the pixels that Tiled adds at the left and the top, for layers' offsets */
} sample;

/* The share of the pixels that differ, over as many views as cover the map. */
static double difference(const sample *map, const char *file) {
    char words[300];
    (void)snprintf(words, sizeof words, "--no-smoothing %s %s tiled.png",
                   map->flags ? map->flags : "", map->file);
    run_tool("tmxrasterizer", words);
    const picture tiled = load("tiled.png");
    const float tile = (float)map->tile;
    const hd_object level = hd_spawn(world), eye = hd_spawn(world);
    assert_non_null(
        hd_attach(level, hd_tilemap, .file = file, .time = map->time, .has_spawned = true));
    const float top_edge = (float)hd_read(level, hd_tilemap, height) + map->margin.y / tile;
    hd_transform *place = hd_attach(eye, hd_transform);
    hd_attach(eye, hd_camera, .orthographic = true, .height = HEIGHT / tile);
    long count = 0;
    for (int top = 0; top < tiled.height; top += HEIGHT)
        for (int left = 0; left < tiled.width; left += WIDTH) {
            place->position = HD_VEC3(((float)left - map->margin.x + WIDTH / 2.0f) / tile,
                                      top_edge - ((float)top + HEIGHT / 2.0f) / tile, 0);
            hd_loop_frame(world, 0);
            count += count_differences(&tiled, left, top);
        }
    hd_destroy(level);
    hd_destroy(eye);
    free(tiled.pixels);
    return (double)count / tiled.width / tiled.height;
}

/* As it is, and as Tiled converts it to JSON. */
static void expect_alike(const sample *map, double tolerance) {
    char json[100], words[300];
    (void)snprintf(json, sizeof json, "%s.tmj", map->file);
    (void)snprintf(words, sizeof words, "--export-map json %s %s", map->file, json);
    run_tool("tiled", words);
    const double of_xml = difference(map, map->file), of_json = difference(map, json);
    if (of_xml > tolerance || of_json > tolerance)
        fail_msg("%s: %.4f%% of the pixels differ, and %.4f%% as JSON", map->file, 100 * of_xml,
                 100 * of_json);
}

TEST(the_examples_that_are_made_of_tiles_come_out_pixel_for_pixel) {
    begin();
    expect_alike(&(sample){"desert.tmx", .tile = 32}, 0);
    expect_alike(&(sample){"sewers.tmx", .tile = 24}, 0);
    expect_alike(&(sample){"sewer_automap/sewers.tmx", .tile = 24}, 0);
    expect_alike(&(sample){"orthogonal-outside.tmx", .tile = 16}, 0);
    expect_alike(&(sample){"perspective_walls.tmx", .tile = 31}, 0);
    expect_alike(&(sample){"rpg/island.tmx", .tile = 16}, 0);
}

TEST(animations_show_the_frame_that_tiled_shows) {
    begin();
    const sample still = {"rpg/island.tmx", .tile = 16, .time = 1.3};
    assert_true(difference(&still, still.file) > 0.001);
    expect_alike(&(sample){"rpg/island.tmx", "--advance-animations 1300", 16, .time = 1.3}, 0);
}

/* Pictures that are stretched or turned round differently at their edges. */
TEST(the_examples_that_are_made_of_tile_objects_come_out_nearly_the_same) {
    begin();
    expect_alike(&(sample){"sticker-knight/map/sandbox.tmx", .tile = 32}, 0.002);
    expect_alike(&(sample){"sticker-knight/map/sandbox2.tmx", .tile = 32}, 0.002);
}

TEST(flips_groups_opacity_offsets_tints_and_a_transparent_colour_are_as_in_tiled) {
    begin();
    write_file(
        "all.tmx",
        "<map version='1.8' orientation='orthogonal' width='4' height='2' tilewidth='32' "
        "tileheight='32'>"
        "<tileset firstgid='1' source='desert.tsx'/>"
        "<tileset firstgid='101' name='sewer' tilewidth='24' tileheight='24'><tileoffset x='3' "
        "y='-2'/>"
        "<image source='sewer_tileset.png' trans='ff00ff'/></tileset>"
        "<layer name='turned' width='4' height='2'><data encoding='csv'>"
        "46,536870958,1073741870,1610612782,2147483694,2684354606,3221225518,3758096430</data></"
        "layer>"
        "<group name='outer' opacity='0.8' offsetx='-7' offsety='5'>"
        "<group name='inner' offsety='-9'>"
        "<layer name='keyed' width='4' height='2' opacity='0.5' offsetx='2'><data encoding='csv'>"
        "101,0,165,166,167,2684354663,0,111</data></layer></group>"
        "<layer name='tinted' width='4' height='2' tintcolor='#80ff40'><data encoding='csv'>"
        "0,1,0,0,0,0,0,0</data></layer></group>"
        "<group name='hidden' visible='0'><layer name='unseen' width='4' height='2'>"
        "<data encoding='csv'>9,9,9,9,9,9,9,9</data></layer></group></map>");
    expect_alike(&(sample){"all.tmx", .tile = 32, .margin = {7, 4}}, 0);
}

TEST(the_examples_of_other_orientations_are_refused_by_name) {
    begin();
    static const char *const refused[][2] = {
        {"isometric_grass_and_water.tmx", "isometric"},
        {"hexagonal-mini.tmx", "hexagonal"},
        {"isometric_staggered_grass_and_water.tmx", "staggered"}};
    for (size_t at = 0; at < 3; at++) {
        char reason[100];
        (void)snprintf(reason, sizeof reason, "it is %s, and only orthogonal", refused[at][1]);
        assert_null(hd_attach(hd_spawn(world), hd_tilemap, .file = refused[at][0]));
        expect_error(HD_ERROR_INVALID, reason);
        forget_errors();
    }
}
