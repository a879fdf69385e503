/* Small maps, written as a test goes. They are 16 pixels to the cell. */
#ifndef HERALD_TESTS_ATLAS_H
#define HERALD_TESTS_ATLAS_H

#include "process.h"
#include "testing.h"

#include <herald/components/library.h>
#include <herald/components/loop.h>
#include <herald/components/tilemap.h>
#include <herald/components/transform.h>
#include <herald/scene.h>

/* Tile 1 is plain, 2 is solid, 3 is a slope that rises to the right, and 4 a half-high slab. */
#define TILES                                                                                     \
    "<tile id='1' type='wall'><properties><property name='solid' type='bool' value='true'/>"      \
    "<property name='soft' type='bool' value='false'/><property name='sound' "                    \
    "value='thud'/></properties></tile>"                                                          \
    "<tile id='2'><objectgroup><object x='0' y='16'><polygon points='0,0 16,0 16,-16'/></object>" \
    "</objectgroup></tile>"                                                                       \
    "<tile id='3'><objectgroup><object x='0' y='8' width='16' height='8'/></objectgroup></tile>"
#define TILESET                                                                      \
    "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='8' " \
    "columns='4'><image source='set.png' width='64' height='32'/>" TILES "</tileset>\n"
#define MAP(width, height, body)                                                               \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation='orthogonal' width='" #width \
    "' height='" #height "' tilewidth='16' tileheight='16'>\n" TILESET body "</map>\n"
#define LAYER(id, name, cells) \
    "<layer id='" #id "' name='" name "'><data encoding='csv'>" cells "</data></layer>\n"

/* A new folder, with a picture of one pixel for the tileset. */
static inline void enter_map_folder(void) {
    enter_scratch_folder();
    write_file("set.png", "P5 1 1 255 x");
}

static inline hd_object attach_map(const char *file) {
    const hd_object level = spawn_named("level");
    hd_attach(level, hd_transform);
    assert_non_null(hd_attach(level, hd_tilemap, .file = file));
    return level;
}

static inline hd_object open_map(const char *text) {
    write_file("map.tmx", text);
    return attach_map("map.tmx");
}

/* Its topmost tiles as digits, from the top row down. It lasts until the next call. */
static inline const char *tiles_of(hd_object level) {
    static char text[200];
    size_t size = 0;
    for (int y = hd_read(level, hd_tilemap, height) - 1; y >= 0; y--) {
        for (int x = 0; x < hd_read(level, hd_tilemap, width); x++)
            text[size++] = (char)('0' + (hd_send(level, tileAt, NULL, x, y) & HD_TILE_NUMBER));
        text[size++] = y ? '/' : '\0';
    }
    return text;
}

static inline void take_steps(int count) {
    while (count--) hd_loop_frame(world, HD_STEP);
}

#endif
