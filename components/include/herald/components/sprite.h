/* Pictures. */
#ifndef HERALD_COMPONENTS_SPRITE_H
#define HERALD_COMPONENTS_SPRITE_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Sprite": one frame of a PNG sheet, in its Transform's xy plane. Frames are numbered row by row
 * from the top left. An image that cannot be read is reported once, and drawn as magenta checks. */
typedef struct hd_sprite {
    const char *image; /* NULL for a plain rectangle */
    int columns, rows; /* of the sheet; default 1 */
    int frame;
    /* While `frame_rate` is more than 0, `frame` runs through this range by itself. */
    int first_frame, frame_count;
    float frame_rate;
    bool repeats; /* default true; otherwise it stops at the last frame, and emits animationEnded */
    hd_vec2 size; /* default 1 by 1 */
    hd_vec2 tile; /* if not zero, the frame is repeated at this size */
    hd_vec2 offset; /* of its centre */
    hd_color color; /* multiplies the image's; default white */
    int order;      /* higher is in front */
    bool flipped;   /* left to right */
    float progress; /* towards the next frame, from 0 to 1 */
    int image_index_;
} hd_sprite;
HD_DECLARE_BUILT_IN_(hd_sprite);
HD_PROPERTIES(hd_sprite, (image, HD_ASSET), columns, rows, frame, first_frame, frame_count,
              frame_rate, repeats, size, tile, offset, color, order, flipped,
              (progress, HD_HIDDEN));

/* Emitted when an animation that does not repeat has shown its last frame. */
HD_EVENT(animationEnded);

HD_END_C_

#endif
