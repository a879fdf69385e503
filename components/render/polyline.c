#include <herald/components/polyline.h>

#include <herald/components/loop.h>
#include <herald/components/transform.h>

#include "render/drawing.h"

HD_METHOD(hd_polyline, render) {
    hd_canvas *canvas = hd_active_canvas(owner);
    if (!canvas) return;
    hd_keep_positive(owner, "Polyline", "width", &self->width, 0.05f);
    hd_keep_within(owner, "Polyline", "point_count", &self->point_count, 0, HD_MAX_POINTS);
    for (int at = 0; at < self->point_count; at++)
        hd_keep_finite2(owner, "Polyline", "points", &self->points[at]);
    const hd_pen pen = {hd_drawn_matrix(canvas, owner), self->color, self->order, false};
    hd_draw_lines(canvas, &pen, self->points, (size_t)self->point_count, self->closed, self->width);
}

HD_CLASS(hd_polyline, .name = "Polyline", .phase = HD_PHASE_RENDER, .keeps_attach_order = true,
         HD_DEFAULTS(.width = 0.05f, .color = {1, 1, 1, 1}), HD_METHODS(hd_polyline, render));
