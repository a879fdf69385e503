#include <herald/components/sprite.h>

#include <herald/components/loop.h>
#include <herald/components/transform.h>

#include "render/drawing.h"

enum { MOST_TILES = 65536, LARGEST_SHEET = 8192 };

static void check(hd_sprite *self, hd_object owner) {
    hd_keep_positive(owner, "Sprite", "size", &self->size.x, 1);
    hd_keep_positive(owner, "Sprite", "size", &self->size.y, 1);
    hd_keep_at_least_zero(owner, "Sprite", "tile", &self->tile.x, 0);
    hd_keep_at_least_zero(owner, "Sprite", "tile", &self->tile.y, 0);
    hd_keep_at_least_zero(owner, "Sprite", "frame_rate", &self->frame_rate, 0);
    hd_keep_at_least_zero(owner, "Sprite", "progress", &self->progress, 0);
    hd_keep_finite2(owner, "Sprite", "offset", &self->offset);
    hd_keep_within(owner, "Sprite", "columns", &self->columns, 1, LARGEST_SHEET);
    hd_keep_within(owner, "Sprite", "rows", &self->rows, 1, LARGEST_SHEET);
    const int frames = self->columns * self->rows;
    hd_keep_within(owner, "Sprite", "frame", &self->frame, 0, frames - 1);
    hd_keep_within(owner, "Sprite", "first_frame", &self->first_frame, 0, frames - 1);
    hd_keep_within(owner, "Sprite", "frame_count", &self->frame_count, 0,
                   frames - self->first_frame);
}

HD_METHOD(hd_sprite, update) {
    check(self, owner);
    if (self->frame_rate == 0) return;
    const int count =
        self->frame_count ? self->frame_count : self->columns * self->rows - self->first_frame;
    int index = self->frame - self->first_frame;
    if (index < 0 || index >= count) index = 0, self->progress = 0;
    if (!self->repeats && index == count - 1 && self->progress >= 1) return;
    const double reached =
        (double)index + self->progress + (double)self->frame_rate * msg->dt + 1e-6;
    const bool ends = !self->repeats && reached >= count;
    self->frame = self->first_frame + (ends ? count - 1 : (int)fmod(reached, count));
    self->progress = ends ? 1 : fminf((float)(reached - floor(reached)), 0.999999f);
    hd_changed(owner, *self);
    if (ends) hd_emit(owner, self, animationEnded);
}

/* `shown` is how much of the frame fits, from its top left. */
static hd_vec4 texels_of(const hd_sprite *self, hd_vec2 shown) {
    const int column = self->frame % self->columns, row = self->frame / self->columns;
    const float left = self->flipped ? 1 : 0;
    const float right = self->flipped ? 1 - shown.x : shown.x;
    return HD_VEC4(((float)column + left) / (float)self->columns, (float)row / (float)self->rows,
                   ((float)column + right) / (float)self->columns,
                   ((float)row + shown.y) / (float)self->rows);
}

HD_METHOD(hd_sprite, render) {
    hd_canvas *canvas = hd_active_canvas(owner);
    if (!canvas) return;
    check(self, owner);
    self->image_index_ = hd_image_index(canvas->drawing_, owner, self->image, self->image_index_);
    const hd_vec2 size = self->size;
    hd_vec2 tile = {self->tile.x > 0 ? self->tile.x : size.x,
                    self->tile.y > 0 ? self->tile.y : size.y};
    if (ceilf(size.x / tile.x) * ceilf(size.y / tile.y) > MOST_TILES) {
        self->tile = HD_VEC2(0, 0);
        tile = size;
        hd_complain(owner, "Sprite", HD_ERROR_INVALID, "it has more than %d tiles; using one",
                    MOST_TILES);
    }
    const hd_pen pen = {hd_drawn_matrix(canvas, owner), self->color, self->order, false};
    const hd_mat4 to_clip = hd_pen_to_clip(canvas, &pen);
    const float left = self->offset.x - size.x / 2, top = self->offset.y + size.y / 2;
    for (int row = 0; (float)row * tile.y < size.y; row++) {
        for (int column = 0; (float)column * tile.x < size.x; column++) {
            const hd_vec2 from = {(float)column * tile.x, (float)row * tile.y};
            const hd_vec2 to = {fminf((float)(column + 1) * tile.x, size.x),
                                fminf((float)(row + 1) * tile.y, size.y)};
            hd_add_box(
                canvas, &pen, &to_clip, self->image_index_,
                HD_VEC4(left + from.x, top - to.y, left + to.x, top - from.y),
                texels_of(self, HD_VEC2((to.x - from.x) / tile.x, (to.y - from.y) / tile.y)));
        }
    }
}

/* The image is read now, so that drawing it does not hold up a frame. */
HD_HOOK(hd_sprite, set_up) {
    const hd_canvas *canvas = self->image ? hd_canvas_of(hd_world_of(owner)) : NULL;
    if (canvas)
        self->image_index_ =
            hd_expect_image(canvas->drawing_, owner, "Sprite", self->image, HD_NO_COLOR_KEY);
    return HD_OK;
}

HD_CLASS(hd_sprite, .name = "Sprite", .phase = HD_PHASE_RENDER, .keeps_attach_order = true,
         HD_DEFAULTS(.columns = 1, .rows = 1, .repeats = true, .size = {1, 1},
                     .color = {1, 1, 1, 1}),
         HD_METHODS(hd_sprite, update, render), HD_HOOKS(hd_sprite, set_up),
         HD_EMITS(animationEnded));
