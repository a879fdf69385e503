#include <herald/components/loop.h>
#include <herald/components/window.h>

#include "render/devices.h"
#include "render/renderer.h"

#include <errno.h>
#include <glad_gl.h>
#include <stb_image_write.h>
#include <stdio.h>

typedef struct hd_native_window {
    hd_lease *lease; /* the Window's, on this */
    GLFWwindow *handle;
    hd_devices devices;
    hd_renderer renderer;
    int swap_interval;
    bool is_fullscreen, hides_cursor, is_hidden;
    int x, y, width, height; /* before it filled the screen */
} hd_native_window;

/* GLFW belongs to the process, and to its main thread. */
static int open_windows;

static hd_status fail_with_glfw(hd_world *world, const char *attempt) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return hd_fail(world, HD_ERROR_DEVICE, "cannot %s: %s", attempt,
                   reason ? reason : "no reason given");
}

static void close_window(void *resource) {
    hd_native_window *native = resource;
    hd_world *world = native->devices.world;
    hd_renderer_release(&native->renderer);
    if (native->handle) glfwDestroyWindow(native->handle);
    if (--open_windows == 0) glfwTerminate();
    hd_devices_close(&native->devices);
    hd_release(world, native, sizeof *native);
}

static hd_status open_window(const hd_window *window, hd_native_window *native, hd_world *world) {
    if (!glfwInit()) return fail_with_glfw(world, "open a window, as there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    native->handle = glfwCreateWindow(window->width, window->height,
                                      window->title ? window->title : "", NULL, NULL);
    if (!native->handle) return fail_with_glfw(world, "open a window with OpenGL 3.3");
    glfwMakeContextCurrent(native->handle);
    if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3))
        return hd_fail(world, HD_ERROR_DEVICE, "the graphics driver does not have OpenGL 3.3");
    hd_devices_listen(&native->devices, native->handle);
    return hd_renderer_start(&native->renderer, world);
}

HD_HOOK(hd_window, set_up) {
    hd_world *world = hd_world_of(owner);
    if (self->width <= 0 || self->height <= 0)
        return hd_complain(owner, "Window", HD_ERROR_INVALID,
                           "its width and height must be more than 0");
    self->native_ = hd_canvas_of(world) ? hd_outside_zeroed(world, sizeof *self->native_) : NULL;
    if (!self->native_) return HD_ERROR_OUT_OF_MEMORY;
    self->native_->devices.world = world;
    self->native_->swap_interval = -1;
    open_windows++;
    hd_status status = open_window(self, self->native_, world);
    if (!status && !(self->native_->lease = hd_lease_begin(world, self->native_, close_window)))
        status = HD_ERROR_OUT_OF_MEMORY;
    if (status) close_window(self->native_);
    return status;
}

HD_HOOK(hd_window, detached) {
    hd_canvas *canvas = hd_the(hd_world_of(owner), hd_canvas);
    if (canvas) canvas->width = canvas->height = 0;
}

/* A snapshot may keep it from closing. */
HD_HOOK(hd_window, clean_up) {
    hd_native_window *native = self->native_;
    native->is_hidden = hd_world_rewinds(hd_world_of(owner));
    if (native->is_hidden) glfwHideWindow(native->handle);
    hd_devices_let_go(&native->devices);
    hd_lease_end(native->lease);
}

HD_METHOD(hd_window, hd_rewound) {
    hd_native_window *native = self->native_;
    if (native->is_hidden) glfwShowWindow(native->handle);
    native->is_hidden = false;
    native->devices.is_world_behind = true;
}

/* The monitor that has the middle of the window, or else the first. */
static GLFWmonitor *monitor_under(const hd_native_window *native) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int at = 0; at < count; at++) {
        int x = 0, y = 0, width = 0, height = 0;
        glfwGetMonitorWorkarea(monitors[at], &x, &y, &width, &height);
        const int across = native->x + native->width / 2 - x,
                  down = native->y + native->height / 2 - y;
        if (across >= 0 && across < width && down >= 0 && down < height) return monitors[at];
    }
    return glfwGetPrimaryMonitor();
}

static void fill_screen(hd_native_window *native) {
    glfwGetWindowPos(native->handle, &native->x, &native->y);
    glfwGetWindowSize(native->handle, &native->width, &native->height);
    GLFWmonitor *monitor = monitor_under(native);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(native->handle, monitor, 0, 0, mode->width, mode->height,
                             GLFW_DONT_CARE);
}

/* Does what a Display has wished, and tells of a new shape. */
static void follow_panel(hd_native_window *native) {
    const hd_panel *panel = hd_the(native->devices.world, hd_panel);
    if (!panel) return;
    const bool hides_cursor = panel->hides_cursor && !native->devices.is_pointer_taken;
    if (hides_cursor != native->hides_cursor)
        glfwSetInputMode(native->handle, GLFW_CURSOR,
                         hides_cursor ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
    if (panel->is_fullscreen != native->is_fullscreen) {
        if (panel->is_fullscreen)
            fill_screen(native);
        else
            glfwSetWindowMonitor(native->handle, NULL, native->x, native->y, native->width,
                                 native->height, GLFW_DONT_CARE);
        native->swap_interval = -1;
    }
    native->hides_cursor = hides_cursor;
    native->is_fullscreen = panel->is_fullscreen;

    int width = 0, height = 0;
    glfwGetFramebufferSize(native->handle, &width, &height);
    const float aspect = width > 0 && height > 0 ? (float)width / (float)height : panel->aspect;
    if (aspect != panel->aspect && !native->devices.is_muted)
        hd_broadcast(native->devices.world, hd_resized, aspect);
}

HD_METHOD(hd_window, pollInput) {
    hd_native_window *native = self->native_;
    native->devices.is_muted = self->ignores_input;
    follow_panel(native);
    hd_devices_poll(&native->devices);
    hd_loop *loop = hd_the(hd_world_of(owner), hd_loop);
    if (loop && (glfwWindowShouldClose(native->handle) ||
                 (self->escape_quits && native->devices.saw_escape)))
        loop->quit = true;
    glfwSetWindowShouldClose(native->handle, GLFW_FALSE);
}

/* Pixels, not the window's own size, which differs from them on a HiDPI screen. */
HD_METHOD(hd_window, beginFrame) {
    hd_canvas *canvas = hd_canvas_of(hd_world_of(owner));
    if (canvas) glfwGetFramebufferSize(self->native_->handle, &canvas->width, &canvas->height);
}

/* Returns the canvas that it drew, or NULL if there is nothing to see. */
static const hd_canvas *draw(hd_window *window) {
    hd_native_window *native = window->native_;
    const hd_canvas *canvas = hd_the(native->devices.world, hd_canvas);
    if (!hd_is_drawing(canvas)) return NULL;
    if (glfwGetCurrentContext() != native->handle) glfwMakeContextCurrent(native->handle);
    window->draw_calls = hd_renderer_draw(&native->renderer, canvas, window->background);
    return canvas;
}

HD_METHOD(hd_window, endFrame) {
    if (!draw(self)) return;
    const hd_loop *loop = hd_the(hd_world_of(owner), hd_loop);
    const int swap_interval = !(loop && loop->lockstep);
    if (swap_interval != self->native_->swap_interval) glfwSwapInterval(swap_interval);
    self->native_->swap_interval = swap_interval;
    glfwSwapBuffers(self->native_->handle);
}

HD_GETTER(hd_window, const char *, clipboard) { return glfwGetClipboardString(NULL); }
HD_SETTER(hd_window, const char *, clipboard) {
    glfwSetClipboardString(NULL, value ? value : "");
    return HD_OK;
}

HD_CLASS(hd_window, HD_GETTERS(hd_window, clipboard), HD_SETTERS(hd_window, clipboard),
         .name = "Window", .rewinds = true, .phase = HD_PHASE_HOST - 60,
         HD_DEFAULTS(.title = "Herald", .width = 1280, .height = 720,
                     .background = {0.08f, 0.09f, 0.12f, 1}, .escape_quits = true),
         HD_METHODS(hd_window, pollInput, beginFrame, endFrame, hd_rewound), .is_service = true,
         HD_HOOKS(hd_window, set_up, detached, clean_up));

static void write_bytes(void *file, void *bytes, int size) {
    (void)fwrite(bytes, 1, (size_t)size, file);
}

/* stb would not notice a full disk, so the file is ours to write. OpenGL's rows run upwards. */
static bool write_png(const char *path, const unsigned char *pixels, int width, int height) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    const unsigned char *top_row = pixels + (size_t)(height - 1) * (size_t)width * 3;
    const bool is_whole =
        stbi_write_png_to_func(write_bytes, file, width, height, 3, top_row, -width * 3) &&
        !ferror(file);
    return fclose(file) == 0 && is_whole;
}

/* What has been swapped to the screen cannot be read back, so the frame is drawn again. */
hd_status hd_window_screenshot(hd_window *window, const char *path) {
    hd_world *world = window ? window->native_->devices.world : NULL;
    const hd_canvas *canvas = window && path ? draw(window) : NULL;
    if (!canvas)
        return hd_fail(world, HD_ERROR_INVALID,
                       "a screenshot needs a path, and a window that has drawn a frame");
    const size_t size = (size_t)canvas->width * (size_t)canvas->height * 3;
    unsigned char *pixels = hd_allocate_outside(world, size, 1);
    if (!pixels) return HD_ERROR_OUT_OF_MEMORY;
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, canvas->width, canvas->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    const bool is_written = write_png(path, pixels, canvas->width, canvas->height);
    const int reason = errno;
    hd_release(world, pixels, size);
    return is_written
               ? HD_OK
               : hd_fail(world, HD_ERROR_FILE, "cannot write %s: %s", path, strerror(reason));
}
