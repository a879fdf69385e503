/* Drawing the part of a map that is in view. */
#include "maps/tilemap.h"

#include <herald/components/vectors.h>
#include <herald/scene.h>

#include "render/drawing.h"

typedef struct painter {
    hd_canvas *canvas;
    hd_object owner;
    const hd_tilemap *tilemap;
    hd_map *map;
    hd_pen pen;
    hd_mat4 to_clip; /* from the layer's cells */
    hd_vec4 view;    /* in those: left, bottom, right and top */
    const hd_map_image *last_image;
    int last_index;
} painter;

/* How far a point is inside one of the six faces of clip space. */
static double inside(const hd_mat4 *to_clip, int face, const double point[2]) {
    const float(*m)[4] = to_clip->m;
    const int axis = face / 2;
    const double value = m[0][axis] * point[0] + m[1][axis] * point[1] + m[3][axis];
    return m[0][3] * point[0] + m[1][3] * point[1] + m[3][3] + (face % 2 ? value : -value);
}

/* The bounds of what is seen of a plane, found by cutting a vast square with each face. If nothing
 * is seen, left is beyond right. */
static hd_vec4 view_of(const hd_mat4 *to_clip) {
    enum { VAST = 1 << 24, MOST_CORNERS = 4 << 6 };
    double corners[MOST_CORNERS][2] = {{-VAST, -VAST}, {VAST, -VAST}, {VAST, VAST}, {-VAST, VAST}};
    size_t count = 4;
    for (int face = 0; face < 6; face++) {
        double cut[MOST_CORNERS][2];
        size_t kept = 0;
        for (size_t at = 0; at < count; at++) {
            const double *from = corners[at], *to = corners[(at + 1) % count];
            const double here = inside(to_clip, face, from), there = inside(to_clip, face, to);
            if (here >= 0) memcpy(cut[kept++], from, sizeof cut[0]);
            if ((here >= 0) == (there >= 0)) continue;
            for (int axis = 0; axis < 2; axis++)
                cut[kept][axis] = from[axis] + (to[axis] - from[axis]) * here / (here - there);
            kept++;
        }
        memcpy(corners, cut, (count = kept) * sizeof cut[0]);
    }
    hd_vec4 view = {VAST, VAST, -VAST, -VAST};
    for (size_t at = 0; at < count; at++)
        view = HD_VEC4(fmin(view.x, corners[at][0]), fmin(view.y, corners[at][1]),
                       fmax(view.z, corners[at][0]), fmax(view.w, corners[at][1]));
    return view;
}

/* The canvas's image, or NULL with no memory. */
static const hd_image *image_for(painter *self, hd_map_image *image) {
    hd_drawing *drawing = self->canvas->drawing_;
    if (image != self->last_image) {
        self->last_image = image;
        self->last_index = image->guess = hd_keyed_image_index(
            drawing, self->owner, "Tilemap", image->path, image->color_key, image->guess);
    }
    return self->last_index == HD_NO_IMAGE ? NULL : hd_image_at(drawing, self->last_index);
}

static void draw_part(const painter *self, const hd_image *image, hd_vec4 part,
                      const hd_placement *place) {
    static const hd_vec2 shares[] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    hd_vec4 corners[4], texels = {0, 0, 1, 1};
    for (int at = 0; at < 4; at++) {
        const hd_vec2 point = hd_point_of(place, shares[at]);
        corners[at] = hd_to_clip(&self->to_clip, point.x, point.y);
    }
    const float width = (float)image->width, height = (float)image->height;
    if (image->pixels)
        texels = HD_VEC4(part.x / width, part.y / height, (part.x + part.z) / width,
                         (part.y + part.w) / height);
    if (texels.z <= 1 && texels.w <= 1)
        hd_add_quad(self->canvas, &self->pen, image->index, corners, texels);
}

static void draw_tile(painter *self, const hd_tile_facts *facts, const hd_placement *place) {
    hd_tileset *set = facts->set;
    const bool has_own = facts->tile && facts->tile->image.path;
    const hd_image *image = image_for(self, has_own ? &facts->tile->image : &set->image);
    if (!image) return;
    if (has_own) {
        draw_part(self, image, facts->tile->part, place);
        return;
    }
    const hd_vec2 pitch = {set->size.x + (float)set->spacing, set->size.y + (float)set->spacing};
    const float fitting = (float)(image->width - set->margin + set->spacing) / pitch.x;
    const uint32_t columns = set->columns ? (uint32_t)set->columns : (uint32_t)fmaxf(fitting, 1);
    const uint32_t column = facts->id % columns, row = facts->id / columns;
    draw_part(self, image,
              HD_VEC4((float)set->margin + (float)column * pitch.x,
                      (float)set->margin + (float)row * pitch.y, set->size.x, set->size.y),
              place);
}

/* The tile that another shows now. */
static hd_tile_facts shown(const painter *self, uint32_t number) {
    const hd_tile_facts facts = hd_facts_of(self->map, number);
    const hd_tile *tile = facts.tile;
    if (!tile || !tile->frame_count) return facts;
    const double length = tile->frames[tile->frame_count - 1].end;
    /* Steps add up to a little more or less than whole milliseconds. */
    const double time = fmod(self->tilemap->time * 1000 + 0.01, length);
    size_t frame = 0;
    while (frame + 1 < tile->frame_count && time >= tile->frames[frame].end) frame++;
    return hd_facts_in(facts.set, tile->frames[frame].id);
}

static int within(float number, int count) { return (int)fminf(fmaxf(number, 0), (float)count); }

static void draw_cells(painter *self, const hd_layer *layer) {
    const hd_map *map = self->map;
    const float reach = map->picture_reach;
    const int left = within(self->view.x - reach, map->width);
    const int right = within(self->view.z + reach + 1, map->width);
    const int bottom = within(self->view.y - reach, map->height);
    const int top = within(self->view.w + reach + 1, map->height);
    hd_cursor cursor = {.state = self->tilemap->state_, .map = map, .layer = layer};
    for (int row = 0; row < top - bottom; row++) {
        const int y = map->goes_up ? bottom + row : top - 1 - row;
        for (int column = 0; column < right - left; column++) {
            const int x = map->goes_left ? right - 1 - column : left + column;
            const uint32_t tile = hd_tile_under(&cursor, x, y);
            const hd_tile_facts facts = tile ? shown(self, tile) : (hd_tile_facts){0};
            if (!facts.set) continue;
            hd_placement place = hd_place_tile(map, &facts, tile);
            place.origin = hd_vec2_add(place.origin, HD_VEC2(x, y));
            const hd_map_image *before = self->last_image;
            draw_tile(self, &facts, &place);
            /* Reading an image may have called the error hook, and that have changed tiles. */
            if (self->last_image != before) cursor.row = 0;
        }
    }
}

static void draw_scenery(painter *self, const hd_layer *layer) {
    const hd_vec4 view = self->view;
    for (size_t at = 0; at < layer->scenery_count; at++) {
        const hd_map_object *object = layer->scenery[at];
        const hd_vec4 bounds = object->bounds;
        if (bounds.x > view.z || bounds.z < view.x || bounds.y > view.w || bounds.w < view.y ||
            (object->class_name && hd_has_prefab(hd_world_of(self->owner), object->class_name)))
            continue;
        const hd_tile_facts facts = shown(self, object->tile);
        if (facts.set) draw_tile(self, &facts, &object->placement);
    }
}

/* It hangs from the map's top left. */
static void draw_picture(painter *self, hd_layer *layer) {
    enum { MOST_COPIES = 256 };
    const hd_image *image = image_for(self, &layer->image);
    if (!image || !image->pixels || self->view.x > self->view.z) return;
    const hd_vec4 all = HD_VEC4(0, 0, image->width, image->height), view = self->view;
    const hd_vec2 size = {all.z / self->map->grid.x, all.w / self->map->grid.y};
    const float top = (float)self->map->height;
    const hd_vec2 first = {layer->repeats_x ? floorf(view.x / size.x) : 0,
                           layer->repeats_y ? floorf((top - view.w) / size.y) : 0};
    const int columns = layer->repeats_x ? within(view.z / size.x - first.x + 1, MOST_COPIES) : 1;
    const int rows =
        layer->repeats_y ? within((top - view.y) / size.y - first.y + 1, MOST_COPIES) : 1;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            draw_part(self, image, all,
                      &(hd_placement){{(first.x + (float)column) * size.x,
                                       top - (first.y + (float)row) * size.y},
                                      {size.x, 0},
                                      {0, -size.y}});
}

void hd_draw_map(const hd_tilemap *tilemap, hd_object owner) {
    painter self = {.canvas = hd_active_canvas(owner),
                    .owner = owner,
                    .tilemap = tilemap,
                    .map = hd_map_of(tilemap)};
    if (!self.canvas) return;
    const hd_mat4 matrix = hd_drawn_matrix(self.canvas, owner);
    const hd_color tint = tilemap->color;
    self.map->users++;
    for (size_t at = 0; at < self.map->layer_count; at++) {
        hd_layer *layer = &self.map->layers[at];
        const hd_color own = layer->color;
        if (!layer->is_visible || own.a == 0) continue;
        hd_mat4 moved = hd_mat4_identity();
        moved.m[3][0] = layer->offset.x;
        moved.m[3][1] = layer->offset.y;
        self.pen = (hd_pen){hd_mat4_multiply(matrix, moved),
                            {own.r * tint.r, own.g * tint.g, own.b * tint.b, own.a * tint.a},
                            layer->has_order ? layer->order : tilemap->order,
                            false};
        self.to_clip = hd_pen_to_clip(self.canvas, &self.pen);
        self.view = view_of(&self.to_clip);
        if (layer->cells) draw_cells(&self, layer);
        if (layer->image.path) draw_picture(&self, layer);
        draw_scenery(&self, layer);
    }
    hd_map_release(self.map);
}

static void expect(hd_drawing *drawing, hd_object owner, const hd_map_image *image) {
    if (image->path) hd_expect_image(drawing, owner, "Tilemap", image->path, image->color_key);
}

void hd_expect_map_images(const hd_tilemap *tilemap, hd_object owner) {
    const hd_canvas *canvas = hd_canvas_of(hd_world_of(owner));
    hd_map *map = hd_map_of(tilemap);
    if (!canvas) return;
    map->users++;
    for (size_t at = 0; at < map->tileset_count; at++) {
        expect(canvas->drawing_, owner, &map->tilesets[at].image);
        for (size_t tile = 0; tile < map->tilesets[at].tile_count; tile++)
            expect(canvas->drawing_, owner, &map->tilesets[at].tiles[tile].image);
    }
    for (size_t at = 0; at < map->layer_count; at++)
        if (map->layers[at].is_visible) expect(canvas->drawing_, owner, &map->layers[at].image);
    hd_map_release(map);
}
