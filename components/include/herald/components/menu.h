/* Buttons and menus. They work while the game is paused, and no Input hears a press that they take.
 */
#ifndef HERALD_COMPONENTS_MENU_H
#define HERALD_COMPONENTS_MENU_H

#include <herald/components/buttons.h>

HD_BEGIN_C_

/* "Button": a rectangle in its Transform's xy plane, on the screen if it is under an Anchor. Give
 * it a Text or a Picture for a face. The topmost takes a click: one on the screen, then the highest
 * `order`, then the last drawn. A disabled one is neither drawn nor clicked. */
typedef struct hd_ui_button {
    hd_vec2 size; /* default 240 by 56, which suits the screen */
    hd_vec2 offset;
    hd_color color, hover_color, pressed_color; /* the second is also for the focus */
    int order;
    bool hovered, pressed, focused; /* read-only */

    bool is_in_menu_;
    hd_button held_by_;
    int clicks_;
} hd_ui_button;
HD_DECLARE_BUILT_IN_(hd_ui_button);
HD_PROPERTIES(hd_ui_button, size, offset, color, hover_color, pressed_color, order,
              (hovered, HD_READ_ONLY, HD_UNSAVED), (pressed, HD_READ_ONLY, HD_UNSAVED),
              (focused, HD_READ_ONLY, HD_UNSAVED));

/* Emitted at the start of a step, when it has been pressed and released. */
HD_EVENT(clicked);

/* "Menu": the Buttons below it also work from keys and a gamepad. The arrows, the pad's cross and
 * the left stick move the focus; Enter, Space and PadA click. Of several, the one that has the
 * topmost Button takes them. */
typedef struct hd_menu {
    hd_object focus; /* default: its top left Button's object */
} hd_menu;
HD_DECLARE_BUILT_IN_(hd_menu);
HD_PROPERTIES(hd_menu, focus);

HD_END_C_

#endif
