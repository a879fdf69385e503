/* herald-demo: reads the flags, opens a window, and runs one of the games. */
#include "game.h"
#include "program.h"

#include <herald/components/physics.h>
#include <herald/components/transform.h>
#include <herald/components/window.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

const char *const program_name = "herald-demo";

static const game *const games[] = {&cubes_game};
enum { GAME_COUNT = sizeof games / sizeof games[0], HEADLESS_FRAMES = 600 };

typedef struct options {
    bool help, headless;
    long long frames;
    const char *screenshot;
} options;

static int print_help(void) {
    printf("usage: herald-demo [GAME] [FLAGS]\n\ngames:\n");
    for (size_t at = 0; at < GAME_COUNT; at++)
        printf("  %-12s%s\n", games[at]->name, games[at]->summary);
    printf("\nflags:\n"
           "  --frames N             run N frames, one step each, as fast as possible\n"
           "  --screenshot FILE.png  save the last frame\n"
           "  --headless             open no window; print a hash of the final state\n"
           "                         (after %d frames, unless --frames says otherwise)\n"
           "  --help                 show this\n",
           HEADLESS_FRAMES);
    return EXIT_SUCCESS;
}

static uint64_t hash_state(hd_world *world) {
    uint64_t hash = 0xCBF29CE484222325U;
    HD_EACH(world, hd_transform, transform, owner)
        mix_into_hash(&hash, &transform->position, sizeof(hd_vec3));
    HD_EACH(world, hd_physics, body, owner) {
        mix_into_hash(&hash, &body->position, sizeof body->position);
        mix_into_hash(&hash, &body->velocity, sizeof body->velocity);
    }
    hd_broadcast(world, hashState, &hash);
    return hash;
}

static int play(hd_world *world, const game *chosen, const options *wanted) {
    hd_loop *loop = hd_loop_of(world);
    if (!loop) return EXIT_FAILURE;
    loop->last_frame = (uint64_t)(wanted->frames     ? wanted->frames
                                  : wanted->headless ? HEADLESS_FRAMES
                                                     : 0);
    loop->lockstep = loop->last_frame > 0;

    hd_window *window = NULL;
    if (!wanted->headless) {
        char title[64];
        (void)snprintf(title, sizeof title, "Herald: %s", chosen->name);
        window =
            hd_attach(hd_spawn(world), hd_window, .title = title, .background = chosen->background);
        if (!window) return EXIT_FAILURE;
    }
    hd_loop_set_level(world, chosen->build, NULL);
    hd_loop_run(world);
    if (wanted->screenshot) hd_window_screenshot(window, wanted->screenshot);
    if (wanted->headless) printf("%016llx\n", (unsigned long long)hash_state(world));
    return program_error_count ? EXIT_FAILURE : EXIT_SUCCESS;
}

static const game *game_named(const char *name) {
    for (size_t at = 0; at < GAME_COUNT; at++)
        if (!strcmp(games[at]->name, name)) return games[at];
    return NULL;
}

int main(int argc, char **argv) {
    options wanted = {0};
    const flag flags[] = {{"--help", .is_set = &wanted.help},
                          {"--headless", .is_set = &wanted.headless},
                          {"--frames", .number = &wanted.frames, .least = 1, .most = INT_MAX},
                          {"--screenshot", .text = &wanted.screenshot},
                          {0}};
    const int count = read_flags(argc, argv, flags);
    if (count < 0) return EXIT_USAGE;
    if (wanted.help) return print_help();
    if (count > 1) return usage_error("unexpected argument '%s'", argv[1]);
    if (wanted.headless && wanted.screenshot)
        return usage_error("--screenshot needs a window, so not --headless");
    const game *chosen = count ? game_named(argv[0]) : games[0];
    if (!chosen) return usage_error("there is no game called '%s'", argv[0]);

    silence_physics_banner();
    hd_world *world = create_program_world(NULL);
    const int status = play(world, chosen, &wanted);
    hd_world_destroy(world);
    return status;
}
