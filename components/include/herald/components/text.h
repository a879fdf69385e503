/* Lettering. */
#ifndef HERALD_COMPONENTS_TEXT_H
#define HERALD_COMPONENTS_TEXT_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Text": in its Transform's xy plane, or fixed to the screen. It is UTF-8, and font.h has what
 * sets it. */
typedef struct hd_text {
    const char *text;
    float height;   /* of a line; 0 for 1 unit in the world, or on the screen 24 of its 720 */
    hd_color color; /* default white */
    hd_vec2 align;  /* the point of the text that is placed; default (0.5, 0.5), its middle */
    bool on_screen;
    hd_vec2
        anchor; /* on the screen, from (0, 0) at the bottom left to (1, 1); default the middle */
    hd_vec2 offset;
    int order; /* higher is in front */
} hd_text;
HD_DECLARE_BUILT_IN_(hd_text);
/* `size` is what hd_measure_text gives for it. */
HD_PROPERTIES(hd_text, text, height, color, align, on_screen, anchor, offset, order,
              (size, HD_COMPUTED(hd_vec2), HD_READ_ONLY));

HD_END_C_

#endif
