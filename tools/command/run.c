/* herald run */
#include "live.h"
#include "program.h"
#include "trace.h"

#include <herald/components/loop.h>
#include <herald/components/window.h>
#include <herald/scene.h>

#include <signal.h>
#include <stdlib.h>

static volatile sig_atomic_t is_interrupted;

static void on_interrupt(int number) {
    is_interrupted = 1;
    (void)signal(number, SIG_DFL);
}

typedef struct host {
    const options *wanted;
    watcher watch;
    line_reader console;
} host;

/* An interrupt ends the run as Esc does, so that it still saves. So does the end of a script, if
 * nothing else would. */
static void between_frames(hd_world *world, void *user) {
    host *self = user;
    const options *wanted = self->wanted;
    if (wanted->watch) reload_changed(&self->watch, world);
    if (wanted->console) run_console_lines(&self->console, world);
    hd_loop *loop = hd_the(world, hd_loop);
    if (loop &&
        (is_interrupted || (self->console.has_ended && wanted->headless && !loop->lockstep)))
        loop->quit = true;
}

static bool open_window(hd_world *world, const char *title) {
#if HD_WITH_RENDER
    return hd_attach(hd_spawn(world), hd_window, .title = title) != NULL;
#else
    return !hd_fail(world, HD_ERROR_DEVICE, "this build cannot draw; run %s with --headless",
                    title);
#endif
}

static void run(hd_world *world, host *self) {
    const options *wanted = self->wanted;
    hd_loop *loop = hd_loop_of(world);
    if (!loop) return;
    loop->between_frames = between_frames;
    loop->user = self;
    loop->paused = wanted->paused;
    loop->lockstep = wanted->frames != NO_LAST_FRAME;
    loop->last_frame = loop->lockstep ? (uint64_t)wanted->frames : 0;
    start_audio(world, loop->lockstep || wanted->headless);
    watch_file(&self->watch, wanted->words[0]);
    if (hd_scene_load(world, wanted->words[0])) return;
    self->watch.is_strict = program_warning_count == 0;
    if (wanted->frames != 0) {
        if (!wanted->headless && !open_window(world, wanted->words[0])) return;
        (void)signal(SIGINT, on_interrupt);
        (void)signal(SIGTERM, on_interrupt);
        hd_loop_run(world);
    }
#if HD_WITH_RENDER
    if (wanted->screenshot) hd_window_screenshot(hd_the(world, hd_window), wanted->screenshot);
#endif
    if (wanted->save) hd_scene_save(world, wanted->save);
}

int run_scene(const options *wanted) {
    if (wanted->count != 1) return usage_error("run needs one file");
    if (wanted->screenshot && (wanted->headless || wanted->frames == 0))
        return usage_error(
            "--screenshot needs a window and a frame, so not --headless or --frames 0");
    if ((wanted->console || wanted->watch) && wanted->frames == 0)
        return usage_error("--console and --watch need frames to run");
    host self = {.wanted = wanted};
    hd_world *world = create_world(wanted, &self.watch);
    if (!world) return EXIT_FAILURE;
    tracer *trace = wanted->trace
                        ? start_trace(world, wanted->trace, (size_t)wanted->trace_megabytes << 20)
                        : NULL;
    if (trace || !wanted->trace) run(world, &self);
    finish_trace(trace);
    hd_world_destroy(world);
    free(self.console.text);
    return EXIT_SUCCESS;
}
