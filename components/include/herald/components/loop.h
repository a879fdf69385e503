/* The game loop. It knows none of a game's classes: it only broadcasts these events, by name. */
#ifndef HERALD_COMPONENTS_LOOP_H
#define HERALD_COMPONENTS_LOOP_H

#include <herald/herald.h>

HD_BEGIN_C_

/* The seconds of game time in one step. */
#define HD_STEP (1.0f / 60)

/* In this order, each frame. A frame has as many steps as time calls for, perhaps none. */
HD_EVENT(pollInput);
HD_EVENT(beginStep);                  /* each step, even while paused; hd_flush follows */
HD_EVENT(update, (float, dt));        /* each step; dt is always HD_STEP */
HD_EVENT(beginFrame, (float, blend)); /* how far, from 0 to 1, to draw between the last two steps */
HD_EVENT(render);
HD_EVENT(endFrame);

/* A root object that answers true is kept, with its descendants, when the level changes, as
 * services are. */
HD_SELECTOR(bool, outlivesLevel);

/* Sent to the loop's object: takes steps even while paused, at once or else when the frame's own
 * are over. They play as frames would, unless it is sent from another handler or inside a hold,
 * where nothing is freed until that ends. */
HD_SELECTOR(void, runSteps, (int, count));

/* Spawns a level's objects, or loads its scene. */
typedef void (*hd_level)(hd_world *world, void *user);

/* "Loop". Any handler may change its fields, down to `user`. */
typedef struct hd_loop {
    bool paused;         /* steps send no update and flush no queue */
    bool quit;           /* ends hd_loop_run after this frame */
    bool lockstep;       /* exactly one step a frame, as fast as it can */
    float time_scale;    /* game seconds per second; default 1 */
    int max_steps;       /* in a frame, so that a slow one does not snowball; default 5 */
    uint64_t last_frame; /* ends hd_loop_run when `frames` reaches it; 0 for never */
    /* hd_loop_run calls it before each frame, when no handler is running: the time to reload a
     * module. It must not destroy the world. */
    void (*between_frames)(hd_world *world, void *user);
    void *user;
    uint64_t frames, steps; /* so far; read-only. A restore takes back the steps */

    double lag_;
    int steps_owed_;
    hd_level level_;
    void *level_user_;
    bool level_due_, is_running_;
} hd_loop;
HD_DECLARE_BUILT_IN_(hd_loop);
HD_PROPERTIES(hd_loop, paused, quit, time_scale, max_steps);

/* The world's loop, which is made on first use and is a service. NULL on failure. */
HD_API hd_loop *hd_loop_of(hd_world *world);

/* Runs frames in real time until the loop quits. Returns false if a handler has destroyed the
 * world, and so does hd_loop_frame. */
HD_API bool hd_loop_run(hd_world *world);

/* Runs one frame in which `seconds` have passed, for a game or a test that keeps time itself. */
HD_API bool hd_loop_frame(hd_world *world, double seconds);

/* Changes the level: destroys every object that does not outlive it, then calls `build`. From
 * inside a frame that happens when the step is over, and otherwise at once. What hooks spawn as
 * their objects go is destroyed too. A module's `build` is followed through reloads. */
HD_API hd_status hd_loop_set_level(hd_world *world, hd_level build, void *user);

/* The same for the level that the game is in, if that has a name (see level.h), or else for the one
 * that was last set; an error if none was. */
HD_API hd_status hd_loop_restart_level(hd_world *world);

/* Seconds on a clock that never jumps. */
HD_API double hd_seconds(void);

HD_END_C_

#endif
