/* The game's own holds. */
#include "base/nesting.h"

#include "base/sharing.h"

void hd_hold(hd_world *world) {
    if (!world || hd_refuses(world, "hold the world")) return;
    hd_note_opening(world, &world->nesting.game_holds);
    hd_enter(world);
}

/* It never ends a hold of the runtime's own. */
bool hd_unhold(hd_world *world) {
    if (!world) return false;
    if (hd_refuses(world, "end a hold")) return true;
    if (world->nesting.game_holds.count) {
        world->nesting.game_holds.count--;
    } else {
        hd_enter(world);
        hd_fail(world, HD_ERROR_INVALID, "hd_unhold was called without a matching hd_hold");
    }
    return hd_leave(world) && !world->ended;
}
