/* Works the inspector with a real pointer and real keys. A widget is known by what it says; an
 * editor by its name and an equals sign, as in "speed=". */
#ifndef HERALD_TESTS_ROBOT_H
#define HERALD_TESTS_ROBOT_H

#include <herald/inspector.h>

/* Opens a window of 1280 by 720 with an Inspector, which is closed. */
hd_inspector *start_robot(void);

/* Plays enough frames for all input to have had its effect. */
void settle(void);
/* Runs xdotool, and settles. */
void act(const char *format, ...) HD_PRINTF_(1, 2);

/* Whether the last frame had a widget whose words contain these. */
bool shows(const char *words);
/* The left, top, right and bottom of a widget, after so many others with just these words. */
hd_vec4 box_of(const char *words, int skipped);

void click_other(const char *words, int skipped);
void click(const char *words);
/* Clicks, replaces the text with some that has no spaces, and presses Enter. */
void enter(const char *words, int skipped, const char *text);

#endif
