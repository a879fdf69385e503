/* A small black window, and a look at what it shows. */
#ifndef HERALD_TESTS_STAGE_H
#define HERALD_TESTS_STAGE_H

#include "process.h"
#include "screen.h"

#include <herald/components/camera.h>
#include <herald/components/loop.h>
#include <herald/components/window.h>

static inline hd_window *open_window(void) {
    enter_scratch_folder();
    hd_window *window = hd_attach(hd_spawn(world), hd_window, .title = "window-test", .width = 400,
                                  .height = 200, .background = HD_RGB(0, 0, 0));
    assert_non_null(window);
    hd_loop_of(world)->lockstep = true;
    return window;
}

static inline void look_after(hd_window *window, double seconds) {
    hd_loop_frame(world, seconds);
    assert_int_equal(hd_window_screenshot(window, "frame.png"), HD_OK);
    load_picture("frame.png");
}

static inline void look(hd_window *window) { look_after(window, 0); }

#endif
