/* The service: where the wakes of tasks are posted, who speaks up when a save would lose them, and
 * who hears of snapshots. */
#include "host/report.h"
#include "objects/links.h"
#include "tasks/rewind.h"
#include "tasks/tasks.h"

#if HD_WITH_SCENE
#include <herald/scene.h>
#endif

#include <limits.h>

HD_SELECTOR(void, hd_wakeTask, (int64_t, serial));

typedef struct hd_lua_service {
    hd_lease *record; /* of the last snapshot */
} hd_lua_service;

HD_METHOD(hd_lua_service, hd_wakeTask) {
    hd_lua_host *host = hd_lua_host_in(hd_world_of(owner));
    if (host) hd_lua_wake_task(host, msg->serial);
}

/* Its messages are dropped with it. */
HD_HOOK(hd_lua_service, clean_up) {
    hd_lua_host *host = hd_lua_host_in(hd_world_of(owner));
    if (host) hd_lua_end_tasks_woken_by(host, owner);
    hd_lease_end(self->record);
}

HD_METHOD(hd_lua_service, hd_snapshotting) {
    hd_lua_host *host = hd_lua_host_in(hd_world_of(owner));
    hd_lease_end(self->record);
    self->record = host ? hd_lua_record(host, msg->snapshot) : NULL;
}

HD_METHOD(hd_lua_service, hd_rewinding) {
    hd_lua_host *host = hd_lua_host_in(hd_world_of(owner));
    if (host) hd_lua_check_record(host, msg->snapshot);
}

HD_METHOD(hd_lua_service, hd_rewound) {
    hd_lua_host *host = hd_lua_host_in(hd_world_of(owner));
    if (!host) return;
    host->service = owner;
    hd_lua_put_back(host, msg->snapshot);
}

#if HD_WITH_SCENE

enum { MOST_KINDS_TOLD = 32 };

/* What a save leaves out, counted by the function that it would have run. */
typedef struct losses {
    hd_object root;
    struct loss {
        const char *where, *label;
        size_t count;
    } kinds[MOST_KINDS_TOLD];
    size_t kind_count;
} losses;

static bool is_saved(hd_object object, hd_object root) {
    for (; hd_alive(object) && !hd_is_service(object); object = hd_parent(object)) {
        const hd_class *marker = HD_CLASS_IF_USED(hd_world_of(object), hd_unsaved);
        if (hd_same(object, root)) return true;
        if (marker && hd_find_component(object, marker, NULL, NULL)) return false;
        if (hd_is_nil(hd_parent(object))) return hd_is_nil(root);
    }
    return false;
}

/* Past the limit, the last kind counts for all the others. */
static void count_loss(losses *all, const char *where, const char *label) {
    size_t at = 0;
    while (at < all->kind_count && (all->kinds[at].where != where || all->kinds[at].label != label))
        at++;
    if (at == MOST_KINDS_TOLD)
        at--;
    else if (at == all->kind_count)
        all->kinds[all->kind_count++] = (struct loss){where, label, 0};
    all->kinds[at].count++;
}

static void count_links(hd_world *world, losses *all) {
    hd_binding_desc binding;
    for (hd_binding each = {0}; (each = hd_next_binding(world, each, &binding)).world;) {
        const hd_lua_callback *callback =
            hd_lua_callback_of(binding.converter, binding.back, binding.user);
        if (callback && !callback->began_in_set_up &&
            (is_saved(binding.sources[0].object, all->root) ||
             is_saved(binding.target.object, all->root) || is_saved(binding.owner, all->root)))
            count_loss(all, callback->where, callback->label);
    }
    hd_connection_desc connection;
    for (hd_connection each = {0}; (each = hd_next_connection(world, each, &connection)).world;) {
        const hd_lua_callback *callback =
            hd_lua_callback_of(connection.function, connection.guard, connection.user);
        if (callback && !callback->began_in_set_up &&
            (is_saved(connection.command.object, all->root) || is_saved(connection.to, all->root)))
            count_loss(all, callback->where, callback->label);
    }
}

HD_METHOD(hd_lua_service, hd_saving) {
    hd_world *world = hd_world_of(owner);
    const hd_lua_host *host = hd_lua_host_in(world);
    if (!host) return;
    losses all = {.root = msg->root};
    for (const hd_lua_task *each = host->tasks; each; each = each->next)
        if (hd_lua_is_task_alive(each) && !each->began_in_set_up &&
            is_saved(each->owner->tether.object, all.root))
            count_loss(&all, each->where, each->label);
    count_links(world, &all);
    for (const struct loss *each = all.kinds; each < all.kinds + all.kind_count; each++)
        hd_fail(world, HD_WARNING,
                "%s: %s is not saved (%zu in all); make it again in set_up or on 'start'",
                each->where, each->label, each->count);
}

#define AND_SAVING , hd_saving
#else
#define AND_SAVING
#endif

/* It hears of a restore before any script does. */
HD_CLASS(hd_lua_service, .name = "herald:Lua", .is_service = true, .rewinds = true,
         .phase = INT_MIN,
         HD_METHODS(hd_lua_service, hd_wakeTask, hd_snapshotting, hd_rewinding,
                    hd_rewound AND_SAVING),
         HD_HOOKS(hd_lua_service, clean_up));

hd_object hd_lua_make_service(hd_world *world) {
    const hd_object service = hd_spawn(world);
    if (hd_attach(service, hd_lua_service)) return service;
    hd_destroy(service);
    return HD_NIL;
}

static bool find_service(hd_lua_host *host) {
    return (hd_alive(host->service) && hd_get(host->service, hd_lua_service)) ||
           hd_alive(host->service = hd_lua_make_service(host->world));
}

void hd_lua_need_service(hd_lua_host *host, lua_State *L) {
    if (!find_service(host)) hd_lua_give_up(host, L, HD_ERROR_OUT_OF_MEMORY);
}

hd_ticket hd_lua_post_wake(hd_lua_task *task, double seconds) {
    if (!find_service(task->host)) return (hd_ticket){NULL, 0};
    return hd_post_after(task->waker = task->host->service, seconds, hd_wakeTask, task->serial);
}
