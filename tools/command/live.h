/* What `herald run` does between frames: watching files, and reading the console. */
#ifndef HERALD_LIVE_H
#define HERALD_LIVE_H

#include "commands.h"

#include <sys/stat.h>

typedef struct watched_file {
    const char *path;
    hd_module *module; /* NULL for the scene and for scripts */
    struct stat loaded, seen;
} watched_file;

typedef struct watcher {
    watched_file files[MOST_MODULES + 1];
    size_t count;
    watched_file *scripts; /* as the world lists them, and from malloc */
    size_t script_count;
    double last_look;
    bool is_strict; /* the scene began with nothing unknown, so anything unknown is a slip */
} watcher;

/* Call it before the file is read, so that no change is missed. */
watched_file *watch_file(watcher *watch, const char *path);
/* Watches the files that scripts have come to use. Call it soon after, so that no change is missed.
 */
void watch_scripts(watcher *watch, const hd_world *world);
/* Reloads each file that has changed and then stayed the same for a moment. */
void reload_changed(watcher *watch, hd_world *world);

typedef struct line_reader {
    char *text;
    size_t length;
    bool is_skipping, has_ended;
} line_reader;

/* Runs the whole lines that standard input has, without waiting for more. */
void run_console_lines(line_reader *reader, hd_world *world);

#endif
