#include "input/panel.h"

#include "loop/pace.h"
#include "rewind/rewinder.h"

HD_METHOD(hd_panel, buttonChanged) {
    if ((unsigned)msg->button >= HD_MAX_BUTTONS) return;
    self->is_taken[msg->button] &= msg->value > 0;
    self->values[msg->button] = self->is_taken[msg->button] ? 0 : hd_clamp_push(msg->value);
}

HD_METHOD(hd_panel, pointerMoved) {
    self->pointer = msg->position;
    self->has_pointer = true;
}

HD_METHOD(hd_panel, hd_resized) {
    if (hd_is_positive(msg->aspect)) self->aspect = msg->aspect;
}

HD_METHOD(hd_panel, beginStep) {
    const hd_loop *loop = hd_loop_if_used(hd_world_of(owner));
    self->is_forced = hd_is_forced(loop);
    self->is_asleep = hd_is_stopped(loop) && !self->is_forced;
}

HD_METHOD(hd_panel, beginFrame) { self->is_slow = hd_is_slow(hd_loop_if_used(hd_world_of(owner))); }

HD_METHOD(hd_panel, hd_rewinding) { hd_spare(owner, self->is_fullscreen); }

HD_CLASS(hd_panel, .name = "herald:Buttons", .is_service = true, .phase = HD_PHASE_HOST - 50,
         HD_DEFAULTS(.aspect = HD_USUAL_ASPECT),
         HD_METHODS(hd_panel, buttonChanged, pointerMoved, hd_resized, beginStep, beginFrame,
                    hd_rewinding));

static void set_pad_button(hd_world *world, hd_panel *panel, int pad, hd_button button,
                           float value) {
    float *known = &panel->pads[pad - 1][button - HD_PAD_A];
    const bool is_firm = value > 0.5f && *known <= 0.5f;
    const bool takes_over =
        pad != panel->pad_in_use && (is_firm || (value > 0 && !panel->is_pad_claimed));
    *known = value;
    panel->is_pad_claimed |= is_firm;
    if (takes_over) panel->pad_in_use = pad;
    hd_tell_pad_listeners(world, pad, button, value);
    for (hd_button each = HD_PAD_A; hd_is_pad_button(each) && pad == panel->pad_in_use; each++) {
        const float now = panel->pads[pad - 1][each - HD_PAD_A];
        if ((takes_over || each == button) && (panel->values[each] != now || panel->is_taken[each]))
            hd_broadcast(world, buttonChanged, each, now);
    }
}

hd_status hd_set_pad_button(hd_world *world, int pad, hd_button button, float value) {
    if (!world || pad < 1 || pad > HD_MAX_PADS || !hd_is_pad_button(button))
        return hd_fail(world, HD_ERROR_INVALID,
                       "hd_set_pad_button needs a world, a pad from 1 to %d, and a pad's button",
                       HD_MAX_PADS);
    hd_hold(world);
    const bool was_deaf = hd_check_hears_pad(world, pad, button, value);
    hd_panel *panel = hd_service(world, HD_CLASS_OF(world, hd_panel));
    if (panel) set_pad_button(world, panel, pad, button, hd_clamp_push(value));
    hd_check_has_heard_pad(world, was_deaf);
    hd_unhold(world);
    return panel ? HD_OK : HD_ERROR_OUT_OF_MEMORY;
}

static float push_on(const hd_panel *panel, hd_button button) {
    return panel->is_taken[button] ? 1 : panel->values[button];
}

void hd_match_panel(hd_world *world, const hd_panel *now) {
    const hd_panel *panel = hd_the(world, hd_panel);
    if (!panel) return;
    if (now->has_pointer && !hd_same_bytes(&now->pointer, &panel->pointer, sizeof now->pointer))
        hd_broadcast(world, pointerMoved, now->pointer);
    for (int pad = 0; pad < HD_MAX_PADS; pad++)
        for (int at = 0; at < HD_PAD_BUTTONS; at++)
            if (now->pads[pad][at] != panel->pads[pad][at])
                hd_set_pad_button(world, pad + 1, (hd_button)(HD_PAD_A + at), now->pads[pad][at]);
    for (hd_button each = HD_BUTTON_NONE; each < HD_MAX_BUTTONS; each++)
        if (!(now->pad_in_use && hd_is_pad_button(each)) &&
            push_on(now, each) != push_on(panel, each))
            hd_broadcast(world, buttonChanged, each, push_on(now, each));
}
