/* What Tiled's collision editor has drawn on a tile, as convex polygons. An ellipse becomes one of
 * twelve sides, a line a thin strip, and any polygon that is not convex, triangles. */
#include "maps/reader.h"

#include <herald/components/vectors.h>

#include <stdlib.h>

#define RADIANS_PER_DEGREE 0.017453292f

enum { MOST_POINTS = 128, MOST_SHAPES = 256 };

typedef struct drawn {
    hd_reader *reader;
    const json_t *node;
    hd_tile *tile;
    hd_vec2 size, origin; /* the tile's pixels, and where in them the object is */
    float angle;
} drawn;

static void add_polygon(const drawn *shape, const hd_vec2 *points, int count) {
    hd_tile *tile = shape->tile;
    if (tile->shape_count == MOST_SHAPES)
        hd_refuse(shape->reader, HD_ERROR_LIMIT, shape->node,
                  "the shapes of tile %lu have more than %d convex parts", (unsigned long)tile->id,
                  MOST_SHAPES);
    if (shape->reader->status) return;
    hd_polygon *all = realloc(tile->shapes, (tile->shape_count + 1) * sizeof *all);
    if (!all) {
        hd_refuse(shape->reader, HD_ERROR_OUT_OF_MEMORY, NULL, "out of memory");
        return;
    }
    hd_polygon *added = &(tile->shapes = all)[tile->shape_count++];
    *added = (hd_polygon){.count = count};
    for (int at = 0; at < count; at++) {
        const hd_vec2 point = hd_vec2_add(shape->origin, hd_vec2_rotate(points[at], shape->angle));
        added->corners[at] = HD_VEC2(point.x / shape->size.x, point.y / shape->size.y);
    }
}

static float turn(hd_vec2 a, hd_vec2 b, hd_vec2 c) {
    return hd_vec2_cross(hd_vec2_subtract(b, a), hd_vec2_subtract(c, b));
}

/* `sense` has the sign of the outline's area. */
static bool is_ear(const hd_vec2 *points, int count, const hd_vec2 ear[3], float sense) {
    if (turn(ear[0], ear[1], ear[2]) * sense < 0) return false;
    for (int at = 0; at < count && turn(ear[0], ear[1], ear[2]) != 0; at++) {
        bool is_inside = true;
        for (int side = 0; side < 3; side++)
            is_inside &= hd_vec2_distance(points[at], ear[side]) > 0 &&
                         turn(ear[side], ear[(side + 1) % 3], points[at]) * sense >= 0;
        if (is_inside) return false;
    }
    return true;
}

static bool is_convex(const hd_vec2 *points, int count, float sense) {
    for (int at = 0; at < count; at++)
        if (turn(points[at], points[(at + 1) % count], points[(at + 2) % count]) * sense < 0)
            return false;
    return true;
}

/* Cuts off corners until what is left is convex. One that crosses itself may have none to give, and
 * then loses any. */
static void add_outline(const drawn *shape, hd_vec2 *points, int count) {
    float sense = 0;
    for (int at = 0; at < count; at++) sense += hd_vec2_cross(points[at], points[(at + 1) % count]);
    while (count > HD_MAX_TILE_CORNERS || (count > 3 && !is_convex(points, count, sense))) {
        hd_vec2 ear[3];
        int tip = -1;
        do {
            tip++;
            for (int at = 0; at < 3; at++) ear[at] = points[(tip + at + count - 1) % count];
        } while (tip < count - 1 && !is_ear(points, count, ear, sense));
        if (turn(ear[0], ear[1], ear[2]) != 0) add_polygon(shape, ear, 3);
        memmove(&points[tip], &points[tip + 1], (size_t)(--count - tip) * sizeof *points);
    }
    if (count >= 3) add_polygon(shape, points, count);
}

static void add_line(const drawn *shape, const hd_vec2 *points, int count) {
    for (const hd_vec2 *from = points; from + 1 < points + count; from++) {
        const hd_vec2 way = hd_vec2_normalize(hd_vec2_subtract(from[1], from[0]));
        const hd_vec2 aside = hd_vec2_scale(HD_VEC2(-way.y, way.x), shape->size.y / 64);
        add_polygon(shape,
                    (hd_vec2[]){hd_vec2_add(from[0], aside), hd_vec2_add(from[1], aside),
                                hd_vec2_subtract(from[1], aside), hd_vec2_subtract(from[0], aside)},
                    4);
    }
}

static int read_points(const drawn *shape, const char *key, hd_vec2 points[MOST_POINTS]) {
    const json_t *list = hd_list_at(shape->reader, shape->node, key);
    if (json_array_size(list) > MOST_POINTS)
        return hd_refuse(shape->reader, HD_ERROR_LIMIT, shape->node,
                         "a shape of tile %lu has more than %d points",
                         (unsigned long)shape->tile->id, MOST_POINTS);
    for (size_t at = 0; at < json_array_size(list); at++)
        points[at] = HD_VEC2(hd_pixels_at(shape->reader, json_array_get(list, at), "x"),
                             hd_pixels_at(shape->reader, json_array_get(list, at), "y"));
    return (int)json_array_size(list);
}

static void add_shape(const drawn *shape) {
    static const float cosines[] = {1,  0.8660254f,  0.5f,  0, -0.5f, -0.8660254f,
                                    -1, -0.8660254f, -0.5f, 0, 0.5f,  0.8660254f};
    const json_t *node = shape->node, *ellipse = json_object_get(node, "ellipse");
    const hd_vec2 size = {hd_pixels_at(shape->reader, node, "width"),
                          hd_pixels_at(shape->reader, node, "height")};
    hd_vec2 points[MOST_POINTS] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    if (json_object_get(node, "polygon")) {
        add_outline(shape, points, read_points(shape, "polygon", points));
    } else if (json_object_get(node, "polyline")) {
        add_line(shape, points, read_points(shape, "polyline", points));
    } else if (size.x != 0 && size.y != 0) {
        const bool is_round = ellipse && !json_is_false(ellipse);
        for (int at = 0; is_round && at < 12; at++)
            points[at] =
                HD_VEC2(size.x * (1 + cosines[at]) / 2, size.y * (1 + cosines[(at + 9) % 12]) / 2);
        add_polygon(shape, points, is_round ? 12 : 4);
    }
}

void hd_read_shapes(hd_reader *reader, const json_t *objects, hd_vec2 size, hd_tile *tile) {
    for (size_t at = 0; at < json_array_size(objects) && !reader->status; at++) {
        const json_t *node = json_array_get(objects, at);
        add_shape(&(drawn){reader,
                           node,
                           tile,
                           size,
                           {hd_pixels_at(reader, node, "x"), hd_pixels_at(reader, node, "y")},
                           hd_pixels_at(reader, node, "rotation") * RADIANS_PER_DEGREE});
    }
}
