/* The verbs that make, name, find and nest objects. What the runtime refuses it has reported, so a
 * verb then only returns nil or false. */
#include "host/checks.h"
#include "objects/component.h"
#include "objects/object.h"
#include "tasks/tasks.h"

static int give_status(lua_State *L, hd_status status) {
    lua_pushboolean(L, status == HD_OK);
    return 1;
}

static const char *optional_string(hd_lua_host *host, lua_State *L, int index) {
    return lua_isnoneornil(L, index) ? NULL : hd_lua_check_string(host, L, index);
}

/* What a script spawns at its top level, it spawns again at each reload. */
int hd_lua_push_spawned(hd_lua_host *host, lua_State *L, hd_object object) {
    hd_lua_push_living(host, L, object);
    if (!host->loading || host->depth != host->loading_depth || !hd_alive(object)) return 1;
    hd_lua_push_table(host, L, HD_LUA_SPAWNED);
    if (host->loading == HD_LUA_RELOADING && !lua_rawlen(L, -1))
        hd_fail(host->world, HD_WARNING,
                "a reload has spawned an object; 'if not herald.reloading' prevents that");
    lua_pushvalue(L, -2);
    hd_lua_append(L, lua_gettop(L) - 1);
    lua_pop(L, 1);
    return 1;
}

static int spawn(hd_lua_host *host, lua_State *L) {
    const char *name = optional_string(host, L, 1);
    const hd_object parent = hd_lua_check_object(host, L, 2), object = hd_spawn(host->world);
    if (hd_alive(object) &&
        (hd_set_name(object, name) || (!hd_is_nil(parent) && hd_set_parent(object, parent))))
        hd_destroy(object);
    return hd_lua_push_spawned(host, L, object);
}

static int clone(hd_lua_host *host, lua_State *L) {
    return hd_lua_push_spawned(host, L, hd_clone(hd_lua_check_object(host, L, 1)));
}

static int destroy(hd_lua_host *host, lua_State *L) {
    hd_destroy(hd_lua_check_object(host, L, 1));
    return 0;
}

static int alive(hd_lua_host *host, lua_State *L) {
    const hd_lua_component *component = hd_lua_test(host, L, 1, HD_LUA_COMPONENT);
    const hd_lua_task *task = hd_lua_test(host, L, 1, HD_LUA_TASK);
    lua_pushboolean(L, component ? component->tether.component != NULL
                       : task    ? hd_lua_is_task_alive(task)
                                 : hd_alive(hd_lua_check_object(host, L, 1)));
    return 1;
}

static int id(hd_lua_host *host, lua_State *L) {
    lua_pushinteger(L, (lua_Integer)hd_id(hd_lua_check_object(host, L, 1)));
    return 1;
}

static int name(hd_lua_host *host, lua_State *L) {
    lua_pushstring(L, hd_name(hd_lua_check_object(host, L, 1)));
    return 1;
}

static int set_name(hd_lua_host *host, lua_State *L) {
    const hd_object object = hd_lua_check_object(host, L, 1);
    return give_status(L, hd_set_name(object, optional_string(host, L, 2)));
}

static int find(hd_lua_host *host, lua_State *L) {
    const char *path = hd_lua_check_string(host, L, 1);
    return hd_lua_push_living(host, L,
                              lua_gettop(L) < 2
                                  ? hd_find(host->world, path)
                                  : hd_find_child(hd_lua_check_object(host, L, 2), path));
}

static int parent(hd_lua_host *host, lua_State *L) {
    return hd_lua_push_living(host, L, hd_parent(hd_lua_check_object(host, L, 1)));
}

static int set_parent(hd_lua_host *host, lua_State *L) {
    const hd_object child = hd_lua_check_object(host, L, 1);
    return give_status(L, hd_set_parent(child, hd_lua_check_object(host, L, 2)));
}

static int children(hd_lua_host *host, lua_State *L) {
    hd_object each = hd_first_child(hd_lua_check_object(host, L, 1));
    lua_newtable(L);
    for (lua_Integer at = 1; hd_alive(each); at++, each = hd_next_sibling(each)) {
        hd_lua_push_any_object(host, L, each);
        lua_rawseti(L, -2, at);
    }
    return 1;
}

static int attach_object(hd_lua_host *host, lua_State *L) {
    const hd_object holder = hd_lua_check_object(host, L, 1),
                    child = hd_lua_check_object(host, L, 2);
    int phase = HD_PHASE_LOGIC, priority = 0;
    hd_lua_check_options(host, L, 3, (const char *[]){"phase", "priority", NULL});
    hd_lua_phase_option(host, L, 3, &phase);
    hd_lua_int_option(host, L, 3, "priority", &priority);
    return hd_lua_push_component(host, L, holder, hd_attach_object(holder, child, phase, priority));
}

const hd_lua_verb hd_lua_tree_verbs[] = {{"herald.spawn", spawn},
                                         {"herald.clone", clone},
                                         {"herald.destroy", destroy},
                                         {"herald.alive", alive},
                                         {"herald.id", id},
                                         {"herald.name", name},
                                         {"herald.set_name", set_name},
                                         {"herald.find", find},
                                         {"herald.parent", parent},
                                         {"herald.set_parent", set_parent},
                                         {"herald.children", children},
                                         {"herald.attach_object", attach_object},
                                         {NULL, NULL}};
