/* The game's own holds. */
#include "base/nesting.h"

void hd_hold(hd_world *world) {
    if (!world) return;
    hd_begin_game_hold(world);
    hd_enter(world);
}

bool hd_unhold(hd_world *world) {
    if (!world) return false;
    hd_end_game_hold(world);
    if (!world->nesting.holds) {
        hd_enter(world);
        hd_fail(world, HD_ERROR_INVALID, "hd_unhold was called without a matching hd_hold");
    }
    return hd_leave(world) && !world->ended;
}
