#include "live.h"

#include "scripts.h"

#include <herald/components/library.h>
#include <herald/components/loop.h>
#include <herald/scene.h>

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SECONDS_BETWEEN_LOOKS 0.1
enum { LONGEST_LINE = 1 << 16 };

watched_file *watch_file(watcher *watch, const char *path) {
    watched_file *file = &watch->files[watch->count++];
    *file = (watched_file){.path = path};
    stat(path, &file->loaded);
    return file;
}

void watch_scripts(watcher *watch, const hd_world *world) {
    for (const char *path; (path = script_file(world, watch->script_count));) {
        watched_file *files = realloc(watch->scripts, (watch->script_count + 1) * sizeof *files);
        if (!files) return;
        watched_file *file = &(watch->scripts = files)[watch->script_count++];
        *file = (watched_file){.path = path};
        stat(path, &file->loaded);
    }
}

static bool is_same(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

static void tell_of_reload(const char *path, void *user) {
    (void)user;
    printf("reloaded %s\n", path);
    (void)fflush(stdout);
}

/* An editor or a linker may have removed the file for the moment. */
static bool has_settled_anew(watched_file *file) {
    struct stat now;
    if (stat(file->path, &now) != 0) return false;
    const bool is_due = is_same(&now, &file->seen) && !is_same(&now, &file->loaded);
    file->seen = now;
    if (is_due) file->loaded = now;
    return is_due;
}

/* They are all reloaded together, and before a scene that may need their new classes. */
static void reload_changed_scripts(watcher *watch, hd_world *world) {
    const char *changed = NULL;
    for (size_t at = 0; at < watch->script_count; at++)
        if (has_settled_anew(&watch->scripts[at])) changed = watch->scripts[at].path;
    if (changed) hd_tell_error_counts(world);
    if (changed && reload_scripts(world)) tell_of_reload(changed, NULL);
    watch_scripts(watch, world);
}

void reload_changed(watcher *watch, hd_world *world) {
    watch_scripts(watch, world);
    if (hd_seconds() - watch->last_look < SECONDS_BETWEEN_LOOKS) return;
    reload_changed_scripts(watch, world);
    for (watched_file *file = watch->files; file < watch->files + watch->count; file++) {
        if (!has_settled_anew(file)) continue;
        hd_tell_error_counts(world);
        if ((file->module ? hd_module_reload(file->module)
                          : hd_scene_load(world, file->path, .replaces = true,
                                          .is_strict = watch->is_strict)) == HD_OK)
            tell_of_reload(file->path, NULL);
    }
    hd_reload_assets(world, SECONDS_BETWEEN_LOOKS, tell_of_reload, NULL);
    watch->last_look = hd_seconds();
}

static bool is_quitting(hd_world *world) {
    const hd_loop *loop = hd_the(world, hd_loop);
    return !loop || loop->quit;
}

static void run_whole_lines(line_reader *reader, hd_world *world) {
    char *line = reader->text;
    for (char *end; !is_quitting(world) &&
                    (end = memchr(line, '\n', reader->length - (size_t)(line - reader->text)));
         line = end + 1) {
        *end = '\0';
        /* Each line's mistake is told, however like the last it is. */
        hd_tell_error_counts(world);
        if (!reader->is_skipping && line + strlen(line) < end)
            hd_fail(world, HD_ERROR_SYNTAX, "a line of the console must be UTF-8 text");
        else if (!reader->is_skipping)
            hd_console_run(world, line, write_to_stdout, NULL);
        reader->is_skipping = false;
        (void)fflush(stdout);
    }
    reader->length -= (size_t)(line - reader->text);
    memmove(reader->text, line, reader->length);
    if (reader->length < LONGEST_LINE) return;
    if (!reader->is_skipping)
        hd_fail(world, HD_ERROR_LIMIT, "a line of the console must be shorter than %d bytes",
                LONGEST_LINE);
    reader->is_skipping = true;
    reader->length = 0;
}

void run_console_lines(line_reader *reader, hd_world *world) {
    if (!reader->text) reader->text = malloc(LONGEST_LINE + 1);
    /* Input that never lets up still leaves time for frames. */
    const double started = hd_seconds();
    while (reader->text && !reader->has_ended && !is_quitting(world) &&
           hd_seconds() - started < SECONDS_BETWEEN_LOOKS &&
           poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0) {
        const ssize_t size =
            read(STDIN_FILENO, reader->text + reader->length, LONGEST_LINE - reader->length);
        if (size < 0 && (errno == EINTR || errno == EAGAIN)) return;
        reader->has_ended = size <= 0;
        if (reader->has_ended) reader->text[reader->length] = '\n';
        reader->length += reader->has_ended ? 1 : (size_t)size;
        run_whole_lines(reader, world);
    }
}
