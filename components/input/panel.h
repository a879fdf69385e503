/* The state of every button, for an Input that is attached or enabled while some are down; and of
 * the pointer and the window. */
#ifndef HERALD_COMPONENTS_PANEL_H
#define HERALD_COMPONENTS_PANEL_H

#include <herald/components/input.h>

#include "support.h"

#define HD_USUAL_ASPECT (16.0f / 9)

enum { HD_PAD_BUTTONS = HD_PAD_RIGHT_TRIGGER - HD_PAD_A + 1 };

/* A service, which the first component that needs it makes, or the first touch of a gamepad. */
typedef struct hd_panel {
    float values[HD_MAX_BUTTONS];
    float pads[HD_MAX_PADS][HD_PAD_BUTTONS];
    int pad_in_use;                /* 0 until one has been touched */
    bool is_pad_claimed;           /* by a firm push, which a drifting stick is not */
    bool is_taken[HD_MAX_BUTTONS]; /* by a Button or a Typing, until it is released */
    hd_vec2 pointer;
    bool has_pointer; /* it has moved */
    float aspect;
    bool is_fullscreen, hides_cursor; /* as a Display wishes */
    bool is_asleep, is_forced; /* as the step began, before any handler could pause or resume */
    bool is_slow;              /* in this frame */
} hd_panel;
HD_DECLARE_CLASS(hd_panel);

/* The panel of an object's world, or NULL for lack of memory. */
static inline hd_panel *hd_panel_of(hd_object object) {
    hd_world *world = hd_world_of(object);
    hd_panel *panel = hd_the(world, hd_panel);
    return panel ? panel : hd_service(world, HD_CLASS_OF(world, hd_panel));
}

/* For whoever hears buttonChanged before the panel: keeps a new press from every Input. Returns
 * false if it is no new press, or has been taken already. */
static inline bool hd_take_button(hd_panel *panel, hd_button button, float value) {
    if (!(value > 0) || panel->values[button] > 0 || panel->is_taken[button]) return false;
    return panel->is_taken[button] = true;
}

static inline bool hd_is_pad_button(hd_button button) {
    return button >= HD_PAD_A && button <= HD_PAD_RIGHT_TRIGGER;
}

static inline float hd_clamp_push(float value) { return value > 0 ? fminf(value, 1) : 0; }

/* After a restore: tells the world of each way in which the player's hands are not as its panel has
 * them. If `now` has a pad in use, the pads' buttons are taken from its `pads`. The world is held.
 */
void hd_match_panel(hd_world *world, const hd_panel *now);

/* input.c: tells the Inputs that listen to just this pad. */
void hd_tell_pad_listeners(hd_world *world, int pad, hd_button button, float value);

#endif
