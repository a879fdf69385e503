/* herald run */
#include "commands.h"
#include "program.h"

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

/* Does the program's own work between frames. */
typedef struct Host {
    const options *wanted;
} Host;

/* An interrupt ends the run as Esc does, so that it still saves. */
HD_METHOD(Host, pollInput) {
    hd_loop *loop = hd_loop_of(hd_world_of(owner));
    if (loop && is_interrupted) loop->quit = true;
}

HD_CLASS(Host, .is_service = true, HD_METHODS(Host, pollInput));

static bool open_window(hd_world *world, const char *title) {
#if HD_WITH_RENDER
    return hd_attach(hd_spawn(world), hd_window, .title = title) != NULL;
#else
    return !hd_fail(world, HD_ERROR_DEVICE, "this build cannot draw; run %s with --headless",
                    title);
#endif
}

static void run(hd_world *world, const options *wanted) {
    hd_loop *loop = hd_loop_of(world);
    if (!loop || !hd_attach(hd_spawn(world), Host, .wanted = wanted)) return;
    loop->lockstep = wanted->frames != NO_LAST_FRAME;
    loop->last_frame = loop->lockstep ? (uint64_t)wanted->frames : 0;
    start_audio(world, loop->lockstep || wanted->headless);
    if (hd_scene_load(world, wanted->words[0])) return;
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
    hd_world *world = create_world(wanted);
    if (!world) return EXIT_FAILURE;
    run(world, wanted);
    hd_world_destroy(world);
    return EXIT_SUCCESS;
}
