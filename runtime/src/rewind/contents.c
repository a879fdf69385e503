/* Copying a world's state into a snapshot, and back. */
#include "reload/module.h"
#include "rewind/lease.h"
#include "rewind/snapshot.h"
#include "store/cache.h"
#include "store/column.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/tether.h"

static void note_share(hd_userdata *data, void *into) {
    hd_snapshot *snapshot = into;
    snapshot->shares[snapshot->share_count++] = hd_userdata_share(data);
}

static void drop_share(hd_userdata *data, void *world) { hd_userdata_drop(world, data); }

static void let_go(hd_snapshot *snapshot) {
    if (!snapshot->image) return;
    hd_arena_image_drop(snapshot->world, snapshot->image);
    for (size_t at = 0; at < snapshot->share_count; at++)
        hd_userdata_drop(snapshot->world, snapshot->shares[at]);
    snapshot->image = NULL;
    snapshot->share_count = 0;
}

void hd_snapshot_empty(hd_snapshot *snapshot) {
    let_go(snapshot);
    hd_outside_give(snapshot->world, snapshot->slots, snapshot->capacity);
    snapshot->slots = NULL;
    snapshot->capacity = 0;
}

/* A little spare room lets a world that grows slowly reuse it, and one that has shrunk a lot gets
 * a smaller block if it can. */
static bool make_room(hd_snapshot *snapshot, size_t size) {
    const bool fits = size <= snapshot->capacity;
    if (fits && size > snapshot->capacity / 4) return true;
    const size_t capacity = hd_round_up(size + size / 8, HD_CACHE_LINE);
    hd_slot *block = hd_outside_take(snapshot->world, capacity, HD_CACHE_LINE);
    if (!block) return fits;
    hd_snapshot_empty(snapshot);
    snapshot->slots = block;
    snapshot->capacity = capacity;
    return true;
}

bool hd_snapshot_fill(hd_snapshot *snapshot) {
    hd_world *world = snapshot->world;
    const size_t shares_at = world->slots.count * sizeof(hd_slot);
    const size_t image_at = hd_round_up(
        shares_at + hd_each_holding(world, NULL, NULL) * sizeof(hd_userdata *), HD_ANY_ALIGN);
    if (!make_room(snapshot, image_at + hd_arena_image_size(world))) return false;
    let_go(snapshot);
    snapshot->shares = (void *)((unsigned char *)snapshot->slots + shares_at);
    snapshot->image = (void *)((unsigned char *)snapshot->slots + image_at);
    hd_slots_copy(world, snapshot->slots);
    if (image_at > shares_at) hd_each_holding(world, note_share, snapshot);
    hd_arena_image_make(world, snapshot->image);

    hd_parts *parts = &snapshot->parts;
    parts->slots = world->slots;
    parts->storages = world->storages;
    parts->orders = world->passes.orders;
    parts->compositions = world->compositions;
    parts->queue = world->posts.queue;
    parts->links = world->links;
    parts->attached = world->teardown.attached;
    parts->leases = world->rewind.leases;
    snapshot->class_changes = world->classes.changes;
    snapshot->reloads = world->rewind.reloads;
    snapshot->has_tethers = world->slots.tether_count > 0;
    return true;
}

static void put_parts_back(hd_world *world, const hd_parts *parts) {
    memcpy(&world->slots, &parts->slots, offsetof(hd_slot_state, page_count));
    world->storages = parts->storages;
    world->passes.orders = parts->orders;
    world->compositions = parts->compositions;
    world->posts.queue = parts->queue;
    memcpy(&world->links, &parts->links, offsetof(hd_link_state, marks));
    world->teardown.attached = parts->attached;
    world->rewind.leases = parts->leases;
}

/* Emptying caches counts as a change, which it is not for other snapshots. */
static void catch_up_with_classes(hd_world *world, const hd_snapshot *snapshot) {
    const uint64_t changes = world->classes.changes;
    if (snapshot->reloads != world->rewind.reloads) hd_catch_up_with_reloads(world);
    if (snapshot->class_changes == changes) return;
    hd_compositions_refresh(world);
    hd_forget_columns(world);
    world->classes.changes = changes;
}

void hd_snapshot_put_back(const hd_snapshot *snapshot) {
    hd_world *world = snapshot->world;
    for (size_t at = 0; at < snapshot->share_count; at++) hd_userdata_share(snapshot->shares[at]);
    hd_each_holding(world, drop_share, world);
    hd_tethers_cut_all(world);

    const uint32_t slot_count = world->slots.count;
    hd_arena_image_restore(world, snapshot->image);
    put_parts_back(world, &snapshot->parts);
    hd_slots_put_back(world, snapshot->slots, slot_count);
    if (snapshot->has_tethers) hd_tethers_forget_all(world);
    hd_classes_find_storages(world);
    catch_up_with_classes(world, snapshot);
}
