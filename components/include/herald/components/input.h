/* Named actions, from keys, mouse buttons and a gamepad. */
#ifndef HERALD_COMPONENTS_INPUT_H
#define HERALD_COMPONENTS_INPUT_H

#include <herald/components/buttons.h>

HD_BEGIN_C_

enum { HD_MAX_ACTION_BUTTONS = 12 };

/* "Input": one action, which takes the component's name.
 *
 *     hd_attach(ninja, hd_input, HD_NAMED("run"), .buttons = "Right, D", .opposite = "Left, A");
 *
 * It changes only at the start of a step, paused or not. No tap is lost: each is emitted, and the
 * last is held for a step. Change the two lists with hd_write. */
typedef struct hd_input {
    const char *buttons;  /* names for hd_button_named, separated by commas */
    const char *opposite; /* the same; these make `value` negative */
    bool held;
    float value;     /* from -1 to 1 */
    hd_vec2 pointer; /* as in pointerMoved */
    struct hd_input_state_ {
        unsigned char buttons[HD_MAX_ACTION_BUTTONS], count, first_opposite;
        float values[HD_MAX_ACTION_BUTTONS], last_push;
        unsigned flips;
    } state_;
} hd_input;
HD_DECLARE_BUILT_IN_(hd_input);
HD_PROPERTIES(hd_input, buttons, opposite, (held, HD_READ_ONLY, HD_UNSAVED),
              (value, HD_READ_ONLY, HD_UNSAVED), (pointer, HD_READ_ONLY, HD_UNSAVED));

/* Its commands. */
HD_EVENT(pressed);
HD_EVENT(released);

HD_END_C_

#endif
