/* How the window shows itself. */
#ifndef HERALD_COMPONENTS_DISPLAY_H
#define HERALD_COMPONENTS_DISPLAY_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Display": a handle on the world's Window, which may be opened later. Its two properties have no
 * fields, so use hd_write. They are the same in every Display, outlast it, and are not saved. */
typedef struct hd_display {
    char unused_;
} hd_display;
HD_DECLARE_BUILT_IN_(hd_display);
HD_PROPERTIES(hd_display, (fullscreen, HD_COMPUTED(bool), HD_UNSAVED),
              (hides_cursor, HD_COMPUTED(bool), HD_UNSAVED));

HD_SELECTOR(void, toggleFullscreen);

HD_END_C_

#endif
