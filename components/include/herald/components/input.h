/* Named actions, from keys, mouse buttons and a gamepad. */
#ifndef HERALD_COMPONENTS_INPUT_H
#define HERALD_COMPONENTS_INPUT_H

#include <herald/components/buttons.h>

HD_BEGIN_C_

enum { HD_MAX_ACTION_BUTTONS = 12, HD_MAX_PADS = 8 };

/* "Input": one action, which takes the component's name.
 *
 *     hd_attach(ninja, hd_input, HD_NAMED("run"), .buttons = "Right, D", .opposite = "Left, A");
 *
 * It changes at the start of a step, paused or not, and in slow motion also before each frame is
 * drawn. No tap is lost: each is emitted, and the last is held for a step. Change the two lists
 * with hd_write, and so too these properties, which have no fields:
 *
 * - `sleeps`: it follows the game's time. It ignores presses while the game is paused, and in slow
 *   motion it waits for the next step.
 * - `pad`: its gamepad, from 1 to HD_MAX_PADS. The default, 0, is whichever is in use. */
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
              (value, HD_READ_ONLY, HD_UNSAVED), (pointer, HD_READ_ONLY, HD_UNSAVED),
              (sleeps, HD_COMPUTED(bool)), (pad, HD_COMPUTED(int)));

/* Its commands. */
HD_EVENT(pressed);
HD_EVENT(released);

/* Sets a button of one gamepad, from 1 to HD_MAX_PADS, as a Window does. The pad in use is the
 * last on which something was pushed past half way, and only its buttons go out as buttonChanged.
 */
HD_API hd_status hd_set_pad_button(hd_world *world, int pad, hd_button button, float value);

HD_END_C_

#endif
