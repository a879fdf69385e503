/* Counting the shares of user data, and releasing it. */
#include "base/userdata.h"

#include "base/memory.h"
#include "base/nesting.h"

hd_userdata *hd_userdata_make(hd_world *world, const hd_closure *closure) {
    hd_userdata *data = hd_outside_take(world, sizeof *data, _Alignof(hd_userdata));
    if (data)
        *data = (hd_userdata){
            .shares = 1, .call = closure->call, .user = closure->user, .release = closure->release};
    return data;
}

hd_userdata *hd_userdata_make_for_link(hd_world *world, void *user, void (*release)(void *user)) {
    if (!hd_arena_holds(world, (uintptr_t)user))
        return hd_userdata_make(world, &(hd_closure){.user = user, .release = release});
    hd_userdata *data = hd_memory_take(world, sizeof *data, _Alignof(hd_userdata));
    if (data)
        *data = (hd_userdata){.shares = 1, .is_state = true, .user = user, .release = release};
    return data;
}

static void release(hd_world *world, hd_userdata *data) {
    if (data->is_ours && data->release) data->release(data->user);
    hd_memory_give(world, data, sizeof *data);
}

void hd_userdata_drop(hd_world *world, hd_userdata *data) {
    if (!data || --data->shares) return;
    if (!hd_is_busy(world)) {
        release(world, data);
        return;
    }
    data->next = world->memory.dropped;
    world->memory.dropped = data;
    hd_settle_later(world);
}

void hd_release_dropped(hd_world *world) {
    for (hd_userdata *data; (data = world->memory.dropped);) {
        world->memory.dropped = data->next;
        release(world, data);
    }
}
