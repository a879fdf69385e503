/* For tools that lie over a game, as the inspector does. */
#ifndef HERALD_COMPONENTS_OVERLAY_H
#define HERALD_COMPONENTS_OVERLAY_H

#include <herald/components/buttons.h>
#include <herald/components/canvas.h>

HD_BEGIN_C_

/* A key or a mouse button that has changed; or else a typed character; or else the pointer. */
typedef struct hd_raw_input {
    hd_button button;
    bool is_down;
    uint32_t character;
    hd_vec2 pointer; /* as in pointerMoved, which gets it as it is left here */
    bool is_taken;   /* set it, and the game does not hear; it always hears a button's release */
} hd_raw_input;

/* A Window broadcasts it before each event of buttons.h, even while it ignores input. */
HD_EVENT(hd_intercept, (hd_raw_input *, input));

/* Asks components to draw what the player does not see, as Physics does its outline. Send it from a
 * `render` method. */
HD_EVENT(hd_renderShapes);

/* Shows this frame in a part of the window: `scale` times its size, with its bottom left at a point
 * of the screen. What is drawn on the screen after this call has the whole window, and is on top.
 */
HD_API void hd_inset_frame(hd_canvas *canvas, hd_vec2 corner, float scale);

/* The object that is seen at a point of the screen; or else the smallest whose drawing surrounds
 * it; or HD_NIL. It is for a `render` method: each object but services is sent `render` once more,
 * and what that draws is looked at and thrown away. */
HD_API hd_object hd_pick(hd_canvas *canvas, hd_vec2 point);

HD_END_C_

#endif
