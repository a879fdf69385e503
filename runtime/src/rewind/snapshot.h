/* Snapshots. A world's state is its arena (base/arena.h), its slots, and the parts of the world
 * itself that lead into those. Classes, modules, errors, the inbox and scratch memory lie outside,
 * and so do the marks that keep handles unique (base/marks.h).
 *
 * Caches lie inside, and point to classes. If those have changed since a snapshot, its caches are
 * emptied each time that it is restored. */
#ifndef HERALD_SRC_REWIND_SNAPSHOT_H
#define HERALD_SRC_REWIND_SNAPSHOT_H

#include "base/arena.h"
#include "base/userdata.h"

/* The parts of a world that rewind. */
typedef struct hd_parts {
    hd_slot_state slots;
    hd_storage_state storages;
    struct hd_order *orders;
    hd_composition_state compositions;
    struct hd_queue *queue;
    hd_link_state links;
    struct hd_cleanup *attached;
    struct hd_lease *leases;
} hd_parts;

struct hd_snapshot {
    hd_world *world;
    hd_snapshot *prev, *next;
    bool is_in_use, is_freed; /* freeing waits until it has been taken or restored */

    uint64_t number, class_changes, reloads; /* the world's, when it was taken */
    size_t hearer_count, component_count;    /* the first is of hd_rewound */
    bool has_tethers;

    /* One block has the slots, the shares and the image, in that order. */
    hd_slot *slots;
    hd_userdata **shares;
    hd_arena_image *image; /* NULL until it has been filled */
    size_t share_count, capacity;

    hd_parts parts;
};

/* Each is for a world that has settled and is held, and runs no game code. The first returns false,
 * with nothing changed, if there is no memory. */
bool hd_snapshot_fill(hd_snapshot *snapshot);
void hd_snapshot_put_back(const hd_snapshot *snapshot);
void hd_snapshot_empty(hd_snapshot *snapshot);

void hd_snapshots_free(hd_world *world);

#endif
