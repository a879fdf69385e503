/* How fast the game is going, for the components that behave differently when it is not. */
#ifndef HERALD_COMPONENTS_PACE_H
#define HERALD_COMPONENTS_PACE_H

#include <herald/components/loop.h>

#include "support.h"

/* NULL in a world that runs without one. */
static inline const hd_loop *hd_loop_if_used(const hd_world *world) {
    return hd_the_built_in(world, "Loop", "hd_loop");
}

static inline bool hd_is_stopped(const hd_loop *loop) {
    return loop && (loop->paused || loop->time_scale == 0);
}

/* Whether runSteps is moving the game on, stopped or not. */
static inline bool hd_is_forced(const hd_loop *loop) { return loop && loop->steps_owed_ > 0; }

/* Whether steps come less often than their length in real time. */
static inline bool hd_is_slow(const hd_loop *loop) {
    return loop && !hd_is_stopped(loop) && !loop->lockstep && loop->time_scale < 1;
}

#endif
