/* The Button and Menu components. The usher tells them what has been done to them. */
#include "input/panel.h"
#include "loop/pace.h"
#include "ui/usher.h"

#if HD_WITH_RENDER
#include "render/drawing.h"
#endif

enum { USUAL_WIDTH = 240, USUAL_HEIGHT = 56 };

static void tell(hd_ui_button *self, hd_object owner) {
    hd_keep_positive(owner, "Button", "size", &self->size.x, USUAL_WIDTH);
    hd_keep_positive(owner, "Button", "size", &self->size.y, USUAL_HEIGHT);
    hd_keep_finite2(owner, "Button", "offset", &self->offset);
    hd_changed(owner, *self);
    while (self->clicks_ > 0) {
        self->clicks_--;
        if (hd_is_enabled(owner, self)) hd_emit(owner, self, clicked);
    }
}

HD_METHOD(hd_ui_button, beginStep) { tell(self, owner); }

/* In slow motion the next step may be many frames away. */
HD_METHOD(hd_ui_button, beginFrame) {
    if (hd_is_slow(hd_loop_if_used(hd_world_of(owner)))) tell(self, owner);
}

HD_METHOD(hd_ui_button, render) {
#if HD_WITH_RENDER
    hd_canvas *canvas = hd_active_canvas(owner);
    if (!canvas) return;
    const bool is_lit = self->is_in_menu_ ? self->focused : self->hovered;
    const hd_color color = self->pressed ? self->pressed_color
                           : is_lit      ? self->hover_color
                                         : self->color;
    const hd_pen pen = {hd_drawn_matrix(canvas, owner), color, self->order, false};
    hd_draw_rectangle(canvas, &pen, self->offset, self->size);
#endif
}

/* Initial values may be a copy of one that is being pressed. */
HD_HOOK(hd_ui_button, set_up) {
    hd_world *world = hd_world_of(owner);
    self->hovered = self->pressed = self->focused = false;
    self->held_by_ = HD_BUTTON_NONE;
    self->clicks_ = 0;
    return hd_panel_of(owner) && hd_service(world, HD_CLASS_OF(world, hd_usher))
               ? HD_OK
               : HD_ERROR_OUT_OF_MEMORY;
}

HD_CLASS(hd_ui_button, .name = "Button", .phase = HD_PHASE_RENDER, .keeps_attach_order = true,
         HD_DEFAULTS(.size = {USUAL_WIDTH, USUAL_HEIGHT}, .color = {0.2f, 0.22f, 0.3f, 1},
                     .hover_color = {0.3f, 0.36f, 0.54f, 1},
                     .pressed_color = {0.13f, 0.15f, 0.22f, 1}),
         HD_METHODS(hd_ui_button, beginStep, beginFrame, render), HD_HOOKS(hd_ui_button, set_up),
         HD_EMITS(clicked));

HD_CLASS(hd_menu, .name = "Menu", .phase = HD_PHASE_INPUT);
