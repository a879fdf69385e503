#include "screen.h"

#include "process.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <math.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_TRIES = 2000 };

static struct {
    unsigned char *pixels;
    int width, height;
} picture;
static Window watched;

static bool outshines(int bright, int dim) { return bright > 70 && dim < bright / 3; }
bool is_red(int red, int green, int blue) { return outshines(red, green) && outshines(red, blue); }
bool is_green(int red, int green, int blue) { return is_red(green, red, blue); }
bool is_blue(int red, int green, int blue) { return is_red(blue, red, green); }
bool is_cyan(int red, int green, int blue) {
    return outshines(green, red) && abs(green - blue) < 9;
}
bool is_yellow(int red, int green, int blue) { return is_cyan(blue, red, green); }
bool is_magenta(int red, int green, int blue) { return is_cyan(green, red, blue); }
bool is_white(int red, int green, int blue) { return red > 245 && green > 245 && blue > 245; }

void load_picture(const char *path) {
    free(picture.pixels);
    picture.pixels = stbi_load(path, &picture.width, &picture.height, NULL, 3);
    assert_non_null(picture.pixels);
}

void capture_window(void) {
    Display *display = XOpenDisplay(NULL);
    XWindowAttributes size;
    assert_true(display && XGetWindowAttributes(display, watched, &size));
    XImage *image = XGetImage(display, watched, 0, 0, (unsigned)size.width, (unsigned)size.height,
                              AllPlanes, ZPixmap);
    free(picture.pixels);
    picture.width = size.width;
    picture.height = size.height;
    unsigned char *out = picture.pixels = malloc((size_t)size.width * (size_t)size.height * 3);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) {
            const unsigned long pixel = XGetPixel(image, x, y);
            for (int shift = 16; shift >= 0; shift -= 8) *out++ = (unsigned char)(pixel >> shift);
        }
    XDestroyImage(image);
    XCloseDisplay(display);
}

hd_vec2 picture_size(void) { return HD_VEC2(picture.width, picture.height); }

patch find_color(color_test test) {
    patch found = {.low = {1, 1}};
    double sum_x = 0, sum_y = 0;
    const unsigned char *pixel = picture.pixels;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++, pixel += 3) {
            if (!test(pixel[0], pixel[1], pixel[2])) continue;
            const hd_vec2 at = HD_VEC2((x + 0.5) / picture.width, (y + 0.5) / picture.height);
            found.pixels++;
            sum_x += at.x, sum_y += at.y;
            found.low = HD_VEC2(fminf(found.low.x, at.x), fminf(found.low.y, at.y));
            found.high = HD_VEC2(fmaxf(found.high.x, at.x), fmaxf(found.high.y, at.y));
        }
    found.share = (float)found.pixels / (float)(picture.width * picture.height);
    found.center = HD_VEC2(sum_x / (double)found.pixels, sum_y / (double)found.pixels);
    return found;
}

hd_color color_at(float x, float y) {
    const size_t row = (size_t)(y * (float)picture.height);
    const unsigned char *pixel =
        &picture.pixels[3 * (row * (size_t)picture.width + (size_t)(x * (float)picture.width))];
    return HD_RGB(pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0);
}

void xdotool(const char *words) { assert_int_equal(run_program("xdotool", words).status, 0); }

void focus_window(const char *title) {
    char words[128];
    (void)snprintf(words, sizeof words, "search --sync --onlyvisible --name %s", title);
    watched = strtoul(run_program("xdotool", words).out, NULL, 10);
    (void)snprintf(words, sizeof words, "windowfocus --sync %lu", watched);
    xdotool(words);
}

void resize_window(int width, int height) {
    char words[128];
    (void)snprintf(words, sizeof words, "windowsize --sync %lu %d %d", watched, width, height);
    xdotool(words);
}

void pause_or_fail(int tries, const char *condition, const char *file, int line) {
    _assert_true(tries < MOST_TRIES, condition, file, line);
    nanosleep(&(struct timespec){0, 10000000}, NULL);
}
