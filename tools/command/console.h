/* Reading the console of `herald run`, between frames. */
#ifndef HERALD_CONSOLE_H
#define HERALD_CONSOLE_H

#include "commands.h"

typedef struct line_reader {
    char *text;
    size_t length;
    bool is_skipping, has_ended;
} line_reader;

/* Runs the whole lines that standard input has, without waiting for more. */
void run_console_lines(line_reader *reader, hd_world *world);

#endif
