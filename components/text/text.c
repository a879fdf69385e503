/* The Text component, and the Font and the Wrap that set it. */
#include <herald/components/text.h>

#include <herald/components/font.h>
#include <herald/components/loop.h>

#include "text/fonts.h"

#define SCREEN_LINE_HEIGHT 24.0f

typedef struct nearest_font {
    hd_object object;
    const hd_font *font; /* or NULL */
} nearest_font;

static const hd_font *font_on(hd_object object) {
    return hd_find_enabled(object, HD_CLASS_IF_USED(hd_world_of(object), hd_font));
}

static bool find_nearest(void *record, const void *above, void *user) {
    (void)user;
    nearest_font *found = record;
    found->font = font_on(found->object);
    if (!found->font && above) found->font = ((const nearest_font *)above)->font;
    return true;
}

/* While a frame is drawn the ancestors' fonts are remembered, so depth costs nothing. */
static const hd_font *font_for_drawing(hd_drawing *drawing, hd_object owner) {
    const hd_font *own = font_on(owner);
    if (own || !HD_CLASS_IF_USED(drawing->world, hd_font) || !drawing->fonts) return own;
    hd_lineage *lineage = &drawing->fonts->nearest;
    lineage->record_size = sizeof(nearest_font);
    lineage->derive = find_nearest;
    lineage->is_outside = true;
    const nearest_font *above = hd_lineage_of(lineage, hd_parent(owner), NULL);
    return above ? above->font : NULL;
}

static hd_text_style style_of(const hd_text *self, hd_object owner, const hd_font *font,
                              bool is_on_screen) {
    const hd_wrap *wrap = hd_find_enabled(owner, HD_CLASS_IF_USED(hd_world_of(owner), hd_wrap));
    const float usual_height = is_on_screen ? SCREEN_LINE_HEIGHT : 1;
    return (hd_text_style){font ? font->file : NULL, self->height > 0 ? self->height : usual_height,
                           wrap ? wrap->width : 0, self->align};
}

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
    const hd_text_style style = style_of(self, owner, font_for_drawing(canvas->drawing_, owner),
                                         hd_is_on_screen(canvas, &pen));
    hd_draw_styled_text(canvas, &pen, self->text, &style);
}

HD_GETTER(hd_text, hd_vec2, size) {
    const hd_font *font = NULL;
    for (hd_object each = owner; hd_alive(each) && !font; each = hd_parent(each))
        font = font_on(each);
    const hd_mat4 matrix = hd_world_matrix(owner);
    const hd_text_style style =
        style_of(self, owner, font, self->on_screen || hd_is_anchored(hd_world_of(owner), &matrix));
    return hd_measure_text(self->text ? hd_canvas_of(hd_world_of(owner)) : NULL, self->text,
                           &style);
}

HD_CLASS(hd_text, .name = "Text", .phase = HD_PHASE_RENDER, .keeps_attach_order = true,
         HD_DEFAULTS(.color = {1, 1, 1, 1}, .align = {0.5f, 0.5f}, .anchor = {0.5f, 0.5f}),
         HD_METHODS(hd_text, render), HD_GETTERS(hd_text, size));

/* The file is read now, so that drawing it does not hold up a frame. */
HD_HOOK(hd_font, set_up) {
    const hd_canvas *canvas = hd_canvas_of(hd_world_of(owner));
    if (canvas) hd_typeface_of(canvas->drawing_, owner, self->file, true);
    return HD_OK;
}

HD_CLASS(hd_font, .name = "Font", .phase = HD_PHASE_RENDER, HD_HOOKS(hd_font, set_up));

HD_METHOD(hd_wrap, beginFrame) { hd_keep_at_least_zero(owner, "Wrap", "width", &self->width, 0); }

HD_CLASS(hd_wrap, .name = "Wrap", .phase = HD_PHASE_RENDER, HD_METHODS(hd_wrap, beginFrame));
