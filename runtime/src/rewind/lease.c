/* Leases. Each is a share in user data, in a list that rewinds. */
#include "rewind/lease.h"

#include "base/memory.h"
#include "base/sharing.h"
#include "links/link.h"

#include <herald/rewind.h>

#include <utlist.h>

struct hd_lease {
    hd_lease *prev, *next;
    hd_world *world;
    hd_userdata *data;
};

hd_lease *hd_lease_begin(hd_world *world, void *resource, void (*release)(void *resource)) {
    if (hd_refuses(world, "begin a lease")) return NULL;
    if (!world || !release || hd_arena_holds(world, (uintptr_t)resource)) {
        hd_fail(world, HD_ERROR_INVALID, "hd_lease_begin needs %s",
                world && release ? "a resource that does not rewind; see hd_allocate_outside"
                                 : "a world and a function that releases");
        return NULL;
    }
    hd_lease *lease = hd_memory_take(world, sizeof *lease, _Alignof(hd_lease));
    hd_userdata *data =
        lease ? hd_userdata_make(world, &(hd_closure){.user = resource, .release = release}) : NULL;
    if (!data) {
        hd_memory_give(world, lease, sizeof *lease);
        hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for a lease");
        return NULL;
    }
    hd_userdata_accept(data);
    *lease = (hd_lease){.world = world, .data = data};
    DL_APPEND(world->rewind.leases, lease);
    return lease;
}

void hd_lease_end(hd_lease *lease) {
    if (!lease || hd_refuses(lease->world, "end a lease")) return;
    hd_world *world = lease->world;
    hd_userdata *data = lease->data;
    DL_DELETE(world->rewind.leases, lease);
    hd_memory_give(world, lease, sizeof *lease);
    hd_userdata_drop(world, data);
}

bool hd_is_lease(const hd_world *world, uintptr_t address) {
    const hd_lease *each = hd_arena_holds(world, address) ? world->rewind.leases : NULL;
    while (each && (uintptr_t)each != address) each = each->next;
    return each != NULL;
}

void hd_leases_free(hd_world *world) {
    while (world->rewind.leases) hd_lease_end(world->rewind.leases);
}

size_t hd_each_holding(hd_world *world, void (*visit)(hd_userdata *data, void *user), void *user) {
    size_t count = 0;
    for (const hd_lease *lease = world->rewind.leases; lease; lease = lease->next, count++)
        if (visit) visit(lease->data, user);
    for (hd_link_sort sort = HD_LINK_BINDING; sort <= HD_LINK_CONNECTION; sort++) {
        for (const hd_link *link = world->links.of_sort[sort]; link; link = link->next) {
            if (!link->data || link->data->is_state) continue;
            if (visit) visit(link->data, user);
            count++;
        }
    }
    return count;
}
