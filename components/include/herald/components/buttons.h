/* Raw input. A Window broadcasts these events; without one, a game or a test may do so itself. */
#ifndef HERALD_COMPONENTS_BUTTONS_H
#define HERALD_COMPONENTS_BUTTONS_H

#include <herald/herald.h>

HD_BEGIN_C_

/* Keys are named for their place on a US keyboard. A printable key is its capital ASCII character:
 * 'A', '1', ' '. A stick is two buttons for each axis. */
typedef enum hd_button {
    HD_BUTTON_NONE,
    HD_KEY_SPACE = ' ',
    HD_KEY_ESCAPE = 128,
    HD_KEY_ENTER,
    HD_KEY_TAB,
    HD_KEY_BACKSPACE,
    HD_KEY_LEFT,
    HD_KEY_RIGHT,
    HD_KEY_UP,
    HD_KEY_DOWN,
    HD_KEY_SHIFT,
    HD_KEY_CONTROL,
    HD_KEY_ALT,
    HD_KEY_INSERT,
    HD_KEY_DELETE,
    HD_KEY_HOME,
    HD_KEY_END,
    HD_KEY_PAGE_UP,
    HD_KEY_PAGE_DOWN,
    HD_KEY_F1,
    HD_KEY_F2,
    HD_KEY_F3,
    HD_KEY_F4,
    HD_KEY_F5,
    HD_KEY_F6,
    HD_KEY_F7,
    HD_KEY_F8,
    HD_KEY_F9,
    HD_KEY_F10,
    HD_KEY_F11,
    HD_KEY_F12,
    HD_KEY_KEYPAD_0, /* 1 to 9 follow */
    HD_MOUSE_LEFT = HD_KEY_KEYPAD_0 + 10,
    HD_MOUSE_RIGHT,
    HD_MOUSE_MIDDLE,
    HD_PAD_A,
    HD_PAD_B,
    HD_PAD_X,
    HD_PAD_Y,
    HD_PAD_LEFT_BUMPER,
    HD_PAD_RIGHT_BUMPER,
    HD_PAD_BACK,
    HD_PAD_START,
    HD_PAD_UP,
    HD_PAD_RIGHT,
    HD_PAD_DOWN,
    HD_PAD_LEFT,
    HD_STICK_LEFT,
    HD_STICK_RIGHT,
    HD_STICK_UP,
    HD_STICK_DOWN,
    HD_RIGHT_STICK_LEFT,
    HD_RIGHT_STICK_RIGHT,
    HD_RIGHT_STICK_UP,
    HD_RIGHT_STICK_DOWN,
    HD_PAD_LEFT_TRIGGER,
    HD_PAD_RIGHT_TRIGGER,
    HD_WHEEL_UP, /* each notch is a tap */
    HD_WHEEL_DOWN,
    HD_MAX_BUTTONS = 256
} hd_button;

/* Names are "A", "1", "Comma", "Space", "Left", "F5", "Keypad7", "MouseLeft", "WheelUp", "PadA",
 * "StickUp" and so on, in any letter case. An unknown one gives HD_BUTTON_NONE, and an unknown
 * button NULL. */
HD_API hd_button hd_button_named(const char *name);
HD_API const char *hd_button_name(hd_button button);

/* `value` is 0 for released and 1 for pressed; sticks and triggers give what lies between. */
HD_EVENT(buttonChanged, (hd_button, button), (float, value));

/* The mouse, from (0, 0) at the window's bottom left to (1, 1) at its top right. */
HD_EVENT(pointerMoved, (hd_vec2, position));

/* A Unicode character has been typed, or repeated; '\b' is Backspace and '\n' is Enter. */
HD_EVENT(hd_typed, (uint32_t, character));

/* The window's width over its height, by which Buttons are hit and the pointer is put in the world.
 * Until it is told, that is 16 to 9. */
HD_EVENT(hd_resized, (float, aspect));

HD_END_C_

#endif
