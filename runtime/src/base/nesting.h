/* How deep game code is nested, and the hold that defers freeing.
 *
 * Game code is any method, hook, getter, setter or function, and the error hook. It may destroy
 * objects, or the world. So nothing that it could be using is freed while the world is *busy*:
 * while any game code is running, or the runtime holds the world between hd_enter and hd_leave.
 * When that ends, the world *settles*. A function that calls game code, or reports an error, either
 * holds the world or touches nothing afterwards.
 *
 * Depth is counted downwards in the gate, because the inline send does the same there. */
#ifndef HERALD_SRC_BASE_NESTING_H
#define HERALD_SRC_BASE_NESTING_H

#include "world.h"

/* Does what was deferred, unless the world is still busy. Returns false if that freed it. This is
 * the one call that goes up the layers. */
bool hd_settle(hd_world *world);

static inline int hd_depth(const hd_world *world) {
    return world->nesting.max_depth - world->gate.depth_left;
}
static inline bool hd_can_nest(const hd_world *world) { return world->gate.depth_left > 0; }

/* Goes around every call into game code. Returns false, having done nothing, at the limit. */
static inline bool hd_nest(hd_world *world) {
    if (HD_UNLIKELY_(!hd_can_nest(world))) return false;
    world->gate.depth_left--;
    return true;
}

static inline void hd_unnest(hd_world *world) {
    HD_ASSERT(hd_depth(world) > 0);
    world->gate.depth_left++;
}

/* These go around a parallel method; see sharing.h. The first gives what the second needs. */
static inline int hd_share(hd_world *world) {
    const int depth_left = world->gate.depth_left;
    world->gate.depth_left = 0;
    world->nesting.is_shared = true;
    return depth_left;
}

static inline void hd_unshare(hd_world *world, int depth_left) {
    world->nesting.is_shared = false;
    world->gate.depth_left = depth_left;
}

static inline bool hd_is_busy(const hd_world *world) {
    return world->nesting.holds || hd_depth(world);
}

/* The inline send settles when it returns to the depth in `settle_at`. */
static inline void hd_settle_later(hd_world *world) {
    world->gate.settle_at = world->nesting.max_depth;
}

/* Returns false if the world's memory is gone now, and so does hd_leave. */
static inline bool hd_settle_if_due(hd_world *world) {
    return world->gate.depth_left != world->gate.settle_at || hd_settle(world);
}

static inline void hd_note_opening(const hd_world *world, hd_openings *openings) {
    if (openings->count < HD_OPENINGS_NOTED) openings->depths[openings->count] = hd_depth(world);
    openings->count++;
}

static inline void hd_enter(hd_world *world) {
    HD_ASSERT(!world->nesting.is_shared);
    world->nesting.holds++;
}

static inline bool hd_leave(hd_world *world) {
    HD_ASSERT(world->nesting.holds > 0);
    return --world->nesting.holds != 0 || hd_settle_if_due(world);
}

#endif
