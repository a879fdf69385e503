/* Between the screen and the world. A point of the screen runs from (0, 0) at its bottom left to
 * (1, 1) at its top right, as an anchor does. These go by the Camera as the last step left it, and
 * need no window, so they give the same in a replay. */
#ifndef HERALD_COMPONENTS_POINTER_H
#define HERALD_COMPONENTS_POINTER_H

#include <herald/herald.h>

HD_BEGIN_C_

/* What is seen there, of the plane at `z`. Above that plane's horizon it is not finite. */
HD_API hd_vec3 hd_screen_to_world(hd_world *world, hd_vec2 point, float z);

/* Where a place is seen, which may be off the screen. Behind the camera it is not finite. */
HD_API hd_vec2 hd_world_to_screen(hd_world *world, hd_vec3 place);

/* "Pointer": where the mouse is, as of the start of the step. */
typedef struct hd_pointer {
    hd_vec2 position; /* on the screen */
    hd_vec2 in_world; /* in the xy plane; above its horizon it stays as it was */
} hd_pointer;
HD_DECLARE_BUILT_IN_(hd_pointer);
HD_PROPERTIES(hd_pointer, (position, HD_READ_ONLY, HD_UNSAVED),
              (in_world, HD_READ_ONLY, HD_UNSAVED));

/* It answers for the two functions. */
HD_SELECTOR(hd_vec3, screenToWorld, (hd_vec2, point), (float, z));
HD_SELECTOR(hd_vec2, worldToScreen, (hd_vec3, place));

HD_END_C_

#endif
