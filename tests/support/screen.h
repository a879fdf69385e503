/* Looking at what is drawn, and pressing real keys. These tests run on a display of their own. */
#ifndef HERALD_TESTS_SCREEN_H
#define HERALD_TESTS_SCREEN_H

#include "testing.h"

/* Where a colour is. Positions run from (0, 0) at the top left to (1, 1) at the bottom right. */
typedef struct patch {
    long pixels;
    float share; /* of the whole picture */
    hd_vec2 center, low, high;
} patch;

typedef bool (*color_test)(int red, int green, int blue);
bool is_red(int red, int green, int blue);
bool is_green(int red, int green, int blue);
bool is_blue(int red, int green, int blue);
bool is_cyan(int red, int green, int blue);
bool is_yellow(int red, int green, int blue);
bool is_magenta(int red, int green, int blue);
bool is_white(int red, int green, int blue);

/* Each replaces the picture that the functions below look at. */
void load_picture(const char *path);
void capture_window(void);

hd_vec2 picture_size(void);
patch find_color(color_test test);
hd_color color_at(float x, float y);

/* Waits for the window with this title and gives it the keyboard. */
void focus_window(const char *title);
void resize_window(int width, int height);
/* Runs xdotool with these words. */
void xdotool(const char *words);

/* Captures the window until the condition holds. The limit only ends a test that has failed. */
#define WAIT_UNTIL(condition) \
    REPEAT_UNTIL(condition) (void)0
#define REPEAT_UNTIL(condition)                         \
    for (int tries = 0; capture_window(), !(condition); \
         pause_or_fail(tries++, #condition, __FILE__, __LINE__))
void pause_or_fail(int tries, const char *condition, const char *file, int line);

#endif
