/* Any part of an image. */
#ifndef HERALD_COMPONENTS_PICTURE_H
#define HERALD_COMPONENTS_PICTURE_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Picture": hd_draw_image, in its Transform's xy plane. For frames in a grid, use a Sprite. */
typedef struct hd_picture {
    const char *image;
    hd_vec4 part;   /* left, top, width and height, in pixels; default all of it. Beyond the image's
                       edge it repeats */
    hd_vec2 size;   /* a negative one flips it; default the part's, with a unit for a pixel */
    hd_vec2 offset; /* of its centre */
    hd_color color; /* multiplies the image's; default white */
    int order;      /* higher is in front */
} hd_picture;
HD_DECLARE_BUILT_IN_(hd_picture);
HD_PROPERTIES(hd_picture, (image, HD_ASSET), part, size, offset, color, order);

HD_END_C_

#endif
