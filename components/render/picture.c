/* Drawing a part of an image, and the Picture component. */
#include <herald/components/picture.h>

#include <herald/components/loop.h>

#include "render/drawing.h"

/* One that cannot be read is drawn as checks, which need some size to be seen. */
enum { MISSING_SIDE = 32 };

static hd_vec2 size_of(const hd_drawing *drawing, int index) {
    const hd_image *image = index == HD_NO_IMAGE ? NULL : hd_image_at(drawing, index);
    return image && image->pixels ? HD_VEC2(image->width, image->height) : HD_VEC2(0, 0);
}

hd_vec2 hd_image_size(hd_canvas *canvas, const char *image) {
    if (!canvas) return HD_VEC2(0, 0);
    hd_drawing *drawing = canvas->drawing_;
    hd_hold(drawing->world);
    const hd_vec2 size = size_of(drawing, hd_image_index(drawing, drawing->owner, image, 0));
    hd_unhold(drawing->world);
    return size;
}

void hd_draw_image(hd_canvas *canvas, const hd_pen *pen, const char *image, hd_vec4 part,
                   hd_vec2 center, hd_vec2 size) {
    if (!hd_is_drawing(canvas) || !pen || !image) return;
    const int index = hd_image_index(canvas->drawing_, canvas->drawing_->owner, image, 0);
    hd_vec2 whole = size_of(canvas->drawing_, index);
    if (whole.x == 0) whole = HD_VEC2(MISSING_SIDE, MISSING_SIDE), part = HD_VEC4(0, 0, 0, 0);
    if (part.z == 0) part.z = whole.x - part.x;
    if (part.w == 0) part.w = whole.y - part.y;
    if (!(part.z > 0 && part.w > 0)) return;
    const hd_vec2 half = {(size.x != 0 ? size.x : part.z) / 2, (size.y != 0 ? size.y : part.w) / 2};
    const hd_mat4 to_clip = hd_pen_to_clip(canvas, pen);
    hd_add_box(canvas, pen, &to_clip, index,
               HD_VEC4(center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y),
               HD_VEC4(part.x / whole.x, part.y / whole.y, (part.x + part.z) / whole.x,
                       (part.y + part.w) / whole.y));
}

HD_METHOD(hd_picture, render) {
    hd_canvas *canvas = hd_active_canvas(owner);
    if (!canvas) return;
    hd_keep_finite(owner, "Picture", "part", &self->part.x, 0);
    hd_keep_finite(owner, "Picture", "part", &self->part.y, 0);
    hd_keep_at_least_zero(owner, "Picture", "part", &self->part.z, 0);
    hd_keep_at_least_zero(owner, "Picture", "part", &self->part.w, 0);
    hd_keep_finite2(owner, "Picture", "size", &self->size);
    hd_keep_finite2(owner, "Picture", "offset", &self->offset);
    const hd_pen pen = {hd_drawn_matrix(canvas, owner), self->color, self->order, false};
    hd_draw_image(canvas, &pen, self->image, self->part, self->offset, self->size);
}

HD_HOOK(hd_picture, set_up) {
    const hd_canvas *canvas = self->image ? hd_canvas_of(hd_world_of(owner)) : NULL;
    if (canvas) hd_expect_image(canvas->drawing_, owner, "Picture", self->image, HD_NO_COLOR_KEY);
    return HD_OK;
}

HD_CLASS(hd_picture, .name = "Picture", .phase = HD_PHASE_RENDER, .keeps_attach_order = true,
         HD_DEFAULTS(.color = {1, 1, 1, 1}), HD_METHODS(hd_picture, render),
         HD_HOOKS(hd_picture, set_up));
