/* The Display component. The panel holds what is wished, and the Window follows that. */
#include <herald/components/display.h>

#include "input/panel.h"

static hd_status wish(bool *setting, bool value) {
    if (setting) *setting = value;
    return setting ? HD_OK : HD_ERROR_OUT_OF_MEMORY;
}

HD_GETTER(hd_display, bool, fullscreen) {
    const hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    return panel && panel->is_fullscreen;
}

HD_SETTER(hd_display, bool, fullscreen) {
    hd_panel *panel = hd_panel_of(owner);
    return wish(panel ? &panel->is_fullscreen : NULL, value);
}

HD_GETTER(hd_display, bool, hides_cursor) {
    const hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    return panel && panel->hides_cursor;
}

HD_SETTER(hd_display, bool, hides_cursor) {
    hd_panel *panel = hd_panel_of(owner);
    return wish(panel ? &panel->hides_cursor : NULL, value);
}

HD_METHOD(hd_display, toggleFullscreen) {
    hd_write(owner, (hd_display, self), fullscreen,
             !hd_read(owner, (hd_display, self), fullscreen));
}

HD_CLASS(hd_display, .name = "Display", HD_METHODS(hd_display, toggleFullscreen),
         HD_GETTERS(hd_display, fullscreen, hides_cursor),
         HD_SETTERS(hd_display, fullscreen, hides_cursor));
