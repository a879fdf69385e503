/* Making and freeing a world. Its parts are freed from the top layer down. */
#include "base/descriptor.h"
#include "base/error.h"
#include "base/jobs.h"
#include "base/keeping.h"
#include "base/memory.h"
#include "links/link.h"
#include "objects/discard.h"
#include "reload/module.h"
#include "rewind/lease.h"
#include "rewind/snapshot.h"
#include "send/delivery.h"
#include "send/perform.h"
#include "send/queue.h"
#include "settle.h"
#include "store/composition.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/watch.h"
#include "types/class.h"
#include "types/function.h"
#include "types/registry.h"

static hd_world *refuse_world(const hd_hooks *hooks, hd_status code, const char *reason) {
    hd_fail_through(hooks, code, "cannot create a world: %s", reason);
    return NULL;
}

hd_world *hd_world_create_sized(const hd_world_desc *desc, size_t desc_size) {
    hd_world_desc wanted;
    const bool understood = hd_copy_desc(&wanted, sizeof wanted, desc, desc_size);
    const hd_hooks hooks = {wanted.on_error ? wanted.on_error : hd_print_error,
                            wanted.allocate ? wanted.allocate : hd_default_allocate,
                            wanted.allocate ? wanted.release : hd_default_release, wanted.user};
    if (!understood) return refuse_world(&hooks, HD_ERROR_INVALID, hd_newer_desc);
    if (wanted.release && !wanted.allocate)
        return refuse_world(&hooks, HD_ERROR_INVALID, "it has a release hook but no allocate hook");
    if (wanted.max_depth < 0)
        return refuse_world(&hooks, HD_ERROR_INVALID, "max_depth is negative");
    if (wanted.threads < 0 || wanted.threads > HD_MOST_THREADS)
        return refuse_world(&hooks, HD_ERROR_INVALID, "threads must be from 0 to 64");

    hd_world *world = hooks.allocate(sizeof *world, _Alignof(hd_world), hooks.user);
    if (!world) return refuse_world(&hooks, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    memset(world, 0, sizeof *world);
    atomic_init(&world->posts.inbox, NULL);
    world->hooks = hooks;
    world->user = wanted.user;
    world->errors.limits_repeats = wanted.limits_repeats || !wanted.on_error;
    world->nesting.max_depth = wanted.max_depth ? wanted.max_depth : HD_DEFAULT_MAX_DEPTH;
    world->gate.depth_left = world->nesting.max_depth;
    world->gate.settle_at = HD_NEVER_SETTLE;
    world->jobs = (hd_job_state){wanted.run_jobs, wanted.threads, NULL};
    world->slots.count = 1;
    if ((!wanted.rewinds || hd_arena_start(world)) && hd_compositions_start(world)) return world;
    hd_world_free(world);
    return refuse_world(&hooks, HD_ERROR_OUT_OF_MEMORY, "out of memory");
}

void hd_world_free(hd_world *world) {
    hd_snapshots_free(world);
    hd_leases_free(world);
    hd_queue_free(world);
    hd_links_free(world);
    hd_watchers_free(world);
    hd_debris_free(world);
    hd_functions_free(world);
    hd_layouts_free(world);
    hd_known_names_free(world);
    hd_compositions_free(world);
    hd_storages_free(world);
    hd_passes_free(world);
    hd_classes_free(world);
    hd_kept_free(world);
    hd_slots_free(world);
    hd_modules_free(world);
    hd_events_free(world);
    hd_jobs_free(world);
    hd_memory_free(world);
    hd_memory_give(world, world, sizeof *world);
}

int hd_version(void) { return HD_VERSION; }

void *hd_world_user(const hd_world *world) { return world ? world->user : NULL; }
