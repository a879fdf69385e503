/* Taking and restoring. Components are told first and may do anything, so the world settles after
 * that. Only then is anything checked or copied, with no game code in between. */
#include "rewind/snapshot.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "objects/teardown.h"
#include "rewind/doubts.h"
#include "rewind/telling.h"
#include "store/storage.h"

#include <herald/rewind.h>

#include <utlist.h>

static const char taking[] = "take a snapshot", restoring[] = "restore a snapshot";

static hd_status refuse(hd_world *world, const char *attempt, hd_status code, const char *reason) {
    return hd_fail(world, code, "cannot %s: %s", attempt, reason);
}

static hd_status lack_memory(hd_world *world, const char *attempt) {
    return refuse(world, attempt, HD_ERROR_OUT_OF_MEMORY, "out of memory");
}

static hd_status check_moment(hd_world *world, const char *attempt) {
    if (hd_refuses(world, attempt)) return HD_ERROR_PARALLEL;
    if (hd_is_busy(world))
        return hd_fail(world, HD_ERROR_INVALID,
                       "cannot %s inside a handler or a hold; do it between frames", attempt);
    return HD_SEL(hd_snapshotting) && HD_SEL(hd_rewinding) && HD_SEL(hd_rewound)
               ? HD_OK
               : lack_memory(world, attempt);
}

/* Does what settling would, but keeps the world. */
static hd_status settle(hd_world *world, const char *attempt) {
    if (world->nesting.holds > 1)
        return refuse(world, attempt, HD_ERROR_INVALID,
                      "a handler has left a hold or a batch open");
    hd_run_deferred(world);
    hd_release_dropped(world);
    hd_free_blocks(world, &world->memory.retired);
    hd_strbuf reason = HD_SENTENCE();
    return world->ended                    ? HD_ERROR_DEAD
           : hd_find_doubt(world, &reason) ? refuse(world, attempt, HD_ERROR_INVALID, reason.buffer)
                                           : HD_OK;
}

static hd_status ask(hd_world *world, const char *attempt, hd_telling *telling,
                     const hd_selector *event, uint64_t number) {
    if (!hd_telling_reserve(world, telling, hd_count_hearers(world, event)))
        return lack_memory(world, attempt);
    hd_tell_hearers(world, telling, event, number);
    return telling->status;
}

static void free_snapshot(hd_snapshot *snapshot) {
    hd_world *world = snapshot->world;
    DL_DELETE(world->rewind.snapshots, snapshot);
    hd_snapshot_empty(snapshot);
    hd_outside_give(world, snapshot, sizeof *snapshot);
}

static hd_status take(hd_world *world, hd_snapshot *snapshot) {
    const uint64_t number = ++world->rewind.last_number;
    hd_telling telling = {0};
    hd_status status = ask(world, taking, &telling, HD_SEL(hd_snapshotting), number);
    hd_telling_free(world, &telling);
    if (status || (status = settle(world, taking))) return status;
    if (!hd_snapshot_fill(snapshot)) return lack_memory(world, taking);
    snapshot->number = number;
    snapshot->hearer_count = hd_count_hearers(world, HD_SEL(hd_rewound));
    snapshot->component_count = 0;
    for (hd_class *each = world->classes.by_name; each; each = each->hh.next) {
        if (!each->desc.base) snapshot->component_count += each->attached_count;
        each->has_been_in_snapshot |= each->storages != NULL;
    }
    world->classes.snapshots_taken = number;
    hd_warn_of_strays(world);
    return HD_OK;
}

static hd_snapshot *add_snapshot(hd_world *world) {
    hd_snapshot *snapshot = hd_outside_take_zeroed(world, sizeof *snapshot);
    if (!snapshot) return lack_memory(world, taking), NULL;
    snapshot->world = world;
    DL_APPEND(world->rewind.snapshots, snapshot);
    return snapshot;
}

hd_snapshot *hd_snapshot_take(hd_world *world, hd_snapshot *reuse) {
    const char *fault = !world                           ? "the world is NULL"
                        : !world->memory.arena           ? "the world was not made with "
                                                           "`.rewinds = true`"
                        : reuse && reuse->world != world ? "the one to reuse is another world's"
                                                         : NULL;
    if (fault) return refuse(world, taking, HD_ERROR_INVALID, fault), NULL;
    if (check_moment(world, taking)) return NULL;
    hd_snapshot *snapshot = reuse ? reuse : add_snapshot(world);
    if (!snapshot) return NULL;
    hd_enter(world);
    snapshot->is_in_use = true;
    const bool is_taken = take(world, snapshot) == HD_OK && !snapshot->is_freed;
    snapshot->is_in_use = false;
    if (snapshot->is_freed || (!is_taken && !reuse)) free_snapshot(snapshot);
    return hd_leave(world) && is_taken ? snapshot : NULL;
}

static hd_status check_age(const hd_snapshot *snapshot) {
    hd_world *world = snapshot->world;
    const hd_spoiling *spoiling = &world->classes.spoiling;
    if (snapshot->number > spoiling->up_to) return HD_OK;
    return hd_fail(world, spoiling->code, "cannot %s: since it was taken, %s%s%s", restoring,
                   spoiling->before, spoiling->name, spoiling->after);
}

static hd_status restore(hd_world *world, const hd_snapshot *snapshot, hd_telling *telling) {
    hd_status status = check_age(snapshot);
    world->rewind.telling = telling;
    if (!status) status = ask(world, restoring, telling, HD_SEL(hd_rewinding), snapshot->number);
    world->rewind.telling = NULL;
    if (status || (status = settle(world, restoring)) || (status = check_age(snapshot)))
        return status;
    /* Classes may have gained the method since, and then any component may be a hearer. */
    if (!hd_telling_reserve(world, telling,
                            snapshot->class_changes == world->classes.changes
                                ? snapshot->hearer_count
                                : snapshot->component_count))
        return lack_memory(world, restoring);

    hd_lift_spared(telling);
    hd_snapshot_put_back(snapshot);
    hd_lay_spared(telling);
    hd_tell_hearers(world, telling, HD_SEL(hd_rewound), snapshot->number);
    hd_announce_spared(telling);
    return HD_OK;
}

hd_status hd_snapshot_restore(hd_snapshot *snapshot) {
    if (!snapshot) return refuse(NULL, restoring, HD_ERROR_INVALID, "it is NULL");
    hd_world *world = snapshot->world;
    hd_status status = check_moment(world, restoring);
    if (status) return status;
    hd_enter(world);
    hd_telling telling = {0};
    snapshot->is_in_use = true;
    status = restore(world, snapshot, &telling);
    snapshot->is_in_use = false;
    hd_telling_free(world, &telling);
    if (snapshot->is_freed) free_snapshot(snapshot);
    return hd_leave(world) || status ? status : HD_ERROR_DEAD;
}

void hd_snapshot_free(hd_snapshot *snapshot) {
    if (!snapshot || hd_refuses(snapshot->world, "free a snapshot")) return;
    snapshot->is_freed = true;
    if (!snapshot->is_in_use) free_snapshot(snapshot);
}

void hd_snapshots_free(hd_world *world) {
    while (world->rewind.snapshots) free_snapshot(world->rewind.snapshots);
}

size_t hd_snapshot_size(const hd_snapshot *snapshot) {
    return snapshot ? sizeof *snapshot + snapshot->capacity : 0;
}

bool hd_world_rewinds(const hd_world *world) { return world && world->memory.arena; }
