/* Settling: what happens when the outermost send or hold ends. Hooks run first, while everything
 * can still be read; then memory goes. */
#include "settle.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "base/userdata.h"
#include "objects/teardown.h"
#include "store/pass.h"
#include "store/storage.h"

bool hd_settle(hd_world *world) {
    if (hd_is_busy(world)) return true;
    world->nesting.holds++;
    hd_run_deferred(world);
    if (world->ended) hd_tell_counts(world);
    if (world->memory.dropped) hd_release_dropped(world);
    world->nesting.holds--;
    if (world->ended) {
        hd_world_free(world);
        return false;
    }
    hd_free_blocks(world, &world->memory.retired);
    if (world->storages.has_idle) hd_storages_trim(world);
    world->slots.detachment_count = world->sends.reenabling_count = 0;
    world->gate.settle_at = HD_NEVER_SETTLE;
    bool (*const sequel)(hd_world *) = world->nesting.sequel;
    world->nesting.sequel = NULL;
    return !sequel || sequel(world);
}

static bool is_iterating(const hd_world *world) {
    const hd_storage_pass *pass = world->passes.open;
    while (pass && !pass->includes_disabled) pass = pass->outer;
    return pass != NULL;
}

bool hd_after_send(hd_world *world, bool (*sequel)(hd_world *world)) {
    if (!world || !sequel || hd_refuses(world, "ask for a sequel") ||
        world->nesting.game_holds.count || world->links.changes.batches.count ||
        hd_depth(world) != 1 || is_iterating(world) ||
        (world->nesting.sequel && world->nesting.sequel != sequel))
        return false;
    world->nesting.sequel = sequel;
    hd_settle_later(world);
    return true;
}

void hd_settle_(struct hd_gate *gate) { hd_settle((hd_world *)(void *)gate); }

static bool was_opened_here(const hd_world *world, const hd_openings *openings) {
    const unsigned noted =
        openings->count < HD_OPENINGS_NOTED ? openings->count : HD_OPENINGS_NOTED;
    return noted && hd_depth(world) && openings->depths[noted - 1] >= hd_depth(world);
}

/* The handler will never reach the ends of the holds and batches that it began. */
void hd_exception_caught_(hd_object owner, const char *where, const char *what) {
    hd_world *world = hd_world_of(owner);
    if (world && !world->nesting.is_shared) {
        world->errors.exceptions++;
        while (was_opened_here(world, &world->links.changes.batches)) hd_batch_end(world);
        while (was_opened_here(world, &world->nesting.game_holds)) hd_unhold(world);
    }
    hd_fail(world, HD_ERROR_EXCEPTION, "a C++ exception ended %s%s%s", where, what ? ": " : "",
            what ? what : "");
}
