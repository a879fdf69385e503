/* One line of the console while it runs. */
#ifndef HERALD_SCENE_CONSOLE_H
#define HERALD_SCENE_CONSOLE_H

#include "load/loader.h"

enum { HD_MOST_WORDS = 3 + HD_MAX_ARGUMENTS };

typedef struct hd_console {
    union {
        hd_job job;
        hd_loader loader; /* which begins with its job; for `attach` */
    };
    hd_textbuf out;
    const char *words[HD_MOST_WORDS];
    size_t count;
    json_t *made; /* the values that have been read */
    hd_object object;
    int steps; /* for `object` to take when the line is done: the loop, or backwards the timeline */
} hd_console;

static inline void hd_succeed_if(hd_console *line, hd_status status) {
    if (!line->job.status) line->job.status = status;
}

/* A word as JSON, which the line keeps, or NULL; and as text, without its quotes. */
json_t *hd_value_at(hd_console *line, size_t index);
const char *hd_text_at(hd_console *line, size_t index);

void hd_print_and_free(hd_console *line, json_t *value);

/* Finds a component of the line's object, or reports that there is none. */
bool hd_component_called(hd_console *line, const char *designator, hd_component *found);

/* The commands that work on a property. */
void hd_console_get(hd_console *line);
void hd_console_set(hd_console *line);
void hd_console_insert(hd_console *line);
void hd_console_remove(hd_console *line);

#endif
