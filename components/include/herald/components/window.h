/* A window that shows the canvas, through OpenGL 3.3, and broadcasts raw input. */
#ifndef HERALD_COMPONENTS_WINDOW_H
#define HERALD_COMPONENTS_WINDOW_H

#include <herald/components/buttons.h>

HD_BEGIN_C_

/* "Window". Attaching it opens it, or fails with HD_ERROR_DEVICE; do that on the main thread. When
 * the user closes it, the loop quits. It is a service. */
typedef struct hd_window {
    const char *title;
    int width, height;   /* to open with; default 1280 by 720 */
    hd_color background; /* may be changed */
    bool escape_quits;   /* default true */
    bool ignores_input;  /* broadcasts none, as while a recording plays */
    size_t draw_calls;   /* in the last frame; read-only */

    struct hd_native_window *native_;
} hd_window;
HD_DECLARE_BUILT_IN_(hd_window);
HD_PROPERTIES(hd_window, (title, HD_READ_ONLY), (width, HD_READ_ONLY), (height, HD_READ_ONLY),
              background, escape_quits,
              (clipboard, HD_COMPUTED(const char *), HD_HIDDEN, HD_UNSAVED));

/* Writes the last frame to a PNG file. Call it between frames. */
HD_API hd_status hd_window_screenshot(hd_window *window, const char *path);

HD_END_C_

#endif
