#include <herald/components/text.h>

#include <herald/components/loop.h>
#include <herald/components/transform.h>

#include "render/drawing.h"

#define SCREEN_LINE_HEIGHT 24.0f

HD_METHOD(hd_text, render) {
    hd_canvas *canvas = hd_active_canvas(owner);
    if (!canvas) return;
    hd_keep_at_least_zero(owner, "Text", "height", &self->height, 0);
    hd_keep_finite2(owner, "Text", "align", &self->align);
    hd_keep_finite2(owner, "Text", "anchor", &self->anchor);
    hd_keep_finite2(owner, "Text", "offset", &self->offset);
    hd_pen pen = {
        hd_screen_matrix(canvas, self->on_screen ? self->anchor : HD_VEC2(0, 0), self->offset),
        self->color, self->order, self->on_screen};
    if (!self->on_screen) pen.matrix = hd_mat4_multiply(hd_drawn_matrix(canvas, owner), pen.matrix);
    const float usual_height = self->on_screen ? SCREEN_LINE_HEIGHT : 1;
    hd_draw_text(canvas, &pen, self->text, self->height > 0 ? self->height : usual_height,
                 self->align);
}

HD_CLASS(hd_text, .name = "Text", .phase = HD_PHASE_RENDER, .keeps_attach_order = true,
         HD_DEFAULTS(.color = {1, 1, 1, 1}, .align = {0.5f, 0.5f}, .anchor = {0.5f, 0.5f}),
         HD_METHODS(hd_text, render));
