/* The state of every button, for an Input that is attached or enabled while some are down. */
#ifndef HERALD_COMPONENTS_PANEL_H
#define HERALD_COMPONENTS_PANEL_H

#include <herald/components/input.h>

#include <math.h>

enum { HD_PAD_BUTTONS = HD_PAD_RIGHT_TRIGGER - HD_PAD_A + 1 };

/* A service, which the first Input or the first touch of a gamepad makes. */
typedef struct hd_panel {
    float values[HD_MAX_BUTTONS];
    float pads[HD_MAX_PADS][HD_PAD_BUTTONS];
    int pad_in_use;      /* 0 until one has been touched */
    bool is_pad_claimed; /* by a firm push, which a drifting stick is not */
    hd_vec2 pointer;
    bool is_asleep, is_forced; /* as the step began, before any handler could pause or resume */
    bool is_slow;              /* in this frame */
} hd_panel;
HD_DECLARE_CLASS(hd_panel);

static inline bool hd_is_pad_button(hd_button button) {
    return button >= HD_PAD_A && button <= HD_PAD_RIGHT_TRIGGER;
}

static inline float hd_clamp_push(float value) { return value > 0 ? fminf(value, 1) : 0; }

/* input.c: tells the Inputs that listen to just this pad. */
void hd_tell_pad_listeners(hd_world *world, int pad, hd_button button, float value);

#endif
