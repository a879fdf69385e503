/* The names of buttons. */
#include <herald/components/buttons.h>

#include <strings.h>

/* In the order of hd_button, from HD_KEY_ESCAPE on. */
static const char *const names[] = {
    "Escape",
    "Enter",
    "Tab",
    "Backspace",
    "Left",
    "Right",
    "Up",
    "Down",
    "Shift",
    "Control",
    "Alt",
    "Insert",
    "Delete",
    "Home",
    "End",
    "PageUp",
    "PageDown",
    "F1",
    "F2",
    "F3",
    "F4",
    "F5",
    "F6",
    "F7",
    "F8",
    "F9",
    "F10",
    "F11",
    "F12",
    "Keypad0",
    "Keypad1",
    "Keypad2",
    "Keypad3",
    "Keypad4",
    "Keypad5",
    "Keypad6",
    "Keypad7",
    "Keypad8",
    "Keypad9",
    "MouseLeft",
    "MouseRight",
    "MouseMiddle",
    "PadA",
    "PadB",
    "PadX",
    "PadY",
    "PadLeftBumper",
    "PadRightBumper",
    "PadBack",
    "PadStart",
    "PadUp",
    "PadRight",
    "PadDown",
    "PadLeft",
    "StickLeft",
    "StickRight",
    "StickUp",
    "StickDown",
    "RightStickLeft",
    "RightStickRight",
    "RightStickUp",
    "RightStickDown",
    "PadLeftTrigger",
    "PadRightTrigger",
    "WheelUp",
    "WheelDown",
};
_Static_assert(sizeof names / sizeof names[0] == HD_WHEEL_DOWN - HD_KEY_ESCAPE + 1,
               "each button has a name");

#define FOUR(first) \
    {first}, {(first) + 1}, {(first) + 2}, { (first) + 3 }
#define SIXTEEN(first) FOUR(first), FOUR((first) + 4), FOUR((first) + 8), FOUR((first) + 12)
static const char characters[][2] = {SIXTEEN('!'), SIXTEEN('1'), SIXTEEN('A'), SIXTEEN('Q')};

const char *hd_button_name(hd_button button) {
    if (button == HD_KEY_SPACE) return "Space";
    if (button == ',') return "Comma";
    if (button >= '!' && button <= '`') return characters[button - '!'];
    return button >= HD_KEY_ESCAPE && button <= HD_WHEEL_DOWN ? names[button - HD_KEY_ESCAPE]
                                                              : NULL;
}

hd_button hd_button_named(const char *name) {
    for (int button = HD_KEY_SPACE; name && button <= HD_WHEEL_DOWN; button++) {
        const char *known = hd_button_name((hd_button)button);
        if (known && !strcasecmp(known, name)) return (hd_button)button;
    }
    return HD_BUTTON_NONE;
}
