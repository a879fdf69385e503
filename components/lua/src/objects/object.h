/* Objects in Lua. There is one userdata for each, so they compare equal and serve as keys. Their
 * methods are the selectors, and their fields their components. */
#ifndef HERALD_LUA_OBJECT_H
#define HERALD_LUA_OBJECT_H

#include "host/run.h"

typedef struct hd_lua_object {
    hd_lua_host *host;
    hd_object handle;
} hd_lua_object;

/* hd_lua_test for an object, in half the calls. */
static inline const hd_lua_object *hd_lua_object_at(const hd_lua_host *host, lua_State *L,
                                                    int index) {
    const hd_lua_object *object = lua_touserdata(L, index);
    return object && lua_rawlen(L, index) == sizeof *object && object->host == host ? object : NULL;
}

/* Pushes a userdata even for HD_NIL. */
void hd_lua_push_any_object(hd_lua_host *host, lua_State *L, hd_object object);

/* Pushes nil unless the object is alive. It returns 1. */
int hd_lua_push_living(hd_lua_host *host, lua_State *L, hd_object object);

/* An argument of a verb. Nil gives HD_NIL. */
hd_object hd_lua_check_object(hd_lua_host *host, lua_State *L, int index);

void hd_lua_open_objects(hd_lua_host *host, lua_State *L);

/* Spawning, naming and the tree; attaching and finding components. */
extern const hd_lua_verb hd_lua_tree_verbs[], hd_lua_component_verbs[];

/* Pushes an object that a verb has just made, and notes it for the load that is running. */
int hd_lua_push_spawned(hd_lua_host *host, lua_State *L, hd_object object);

#endif
