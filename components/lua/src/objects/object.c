#include "objects/object.h"

#include "host/checks.h"
#include "objects/component.h"
#include "objects/sends.h"

#include <ctype.h>

void hd_lua_push_any_object(hd_lua_host *host, lua_State *L, hd_object object) {
    if (!hd_is_nil(object) && hd_world_of(object) != host->world)
        hd_lua_raise(host, L, HD_ERROR_INVALID, "the object belongs to another world");
    const lua_Integer id = (lua_Integer)hd_id(object);
    hd_lua_push_table(host, L, HD_LUA_OBJECTS);
    if (lua_rawgeti(L, -1, id) == LUA_TNIL) {
        lua_pop(L, 1);
        hd_lua_object *made = hd_lua_new(host, L, HD_LUA_OBJECT, sizeof *made, 0);
        *made = (hd_lua_object){host, object};
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, id);
    }
    lua_remove(L, -2);
}

int hd_lua_push_living(hd_lua_host *host, lua_State *L, hd_object object) {
    if (hd_alive(object))
        hd_lua_push_any_object(host, L, object);
    else
        lua_pushnil(L);
    return 1;
}

hd_object hd_lua_check_object(hd_lua_host *host, lua_State *L, int index) {
    const hd_lua_object *object = hd_lua_test(host, L, index, HD_LUA_OBJECT);
    if (object) return object->handle;
    if (lua_isnoneornil(L, index)) return HD_NIL;
    hd_lua_raise_argument(host, L, index,
                          hd_lua_test(host, L, index, HD_LUA_COMPONENT)
                              ? "an object, such as self.owner"
                              : "an object");
}

void hd_lua_push_object(lua_State *state, hd_object object) {
    hd_lua_host *host = hd_lua_host_of(state);
    luaL_checkstack(state, 4, NULL);
    if (host)
        hd_lua_push_living(host, state, object);
    else
        lua_pushnil(state);
}

hd_object hd_lua_to_object(lua_State *state, int index) {
    const hd_lua_host *host = hd_lua_host_of(state);
    const hd_lua_object *object = host ? hd_lua_test(host, state, index, HD_LUA_OBJECT) : NULL;
    return object ? object->handle : HD_NIL;
}

/* A name that is nothing gives nil, for it may be that of a component which is not there now. But
 * `if object.Helth` would never tell. */
static int miss(lua_State *L, const hd_lua_object *self, const char *key, bool is_class) {
    hd_lua_host *host = self->host;
    for (const hd_class *each = NULL;
         !is_class && isupper((unsigned char)*key) && (each = hd_next_class(host->world, each));)
        if (hd_lua_is_slip(key, hd_class_name(each)))
            hd_lua_raise_unknown(host, L, "there is no class", key, hd_class_name(each));
    host->missed_on = self->handle;
    host->missed[0] = '\0';
    strncat(host->missed, key, sizeof host->missed - 1);
    return 0;
}

/* Its upvalue has the senders. A component's name comes first, then a selector, then a class. */
static int get(lua_State *L) {
    const hd_lua_object *self = lua_touserdata(L, 1);
    hd_lua_host *host = self->host;
    hd_lua_need_world(host, L);
    const char *key = lua_tostring(L, 2);
    if (!key) return 0;
    void *component = hd_find_component(self->handle, NULL, key, NULL);
    if (component) return hd_lua_push_component(host, L, self->handle, component);
    /* This pops the key, which whoever is indexing still holds. */
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) return 1;
    const hd_class *of_class = hd_class_named(host->world, key);
    component = of_class ? hd_find_component(self->handle, of_class, NULL, NULL) : NULL;
    if (component) return hd_lua_push_component(host, L, self->handle, component);
    return !of_class && hd_lua_push_sender(host, L, key) ? 1 : miss(L, self, key, of_class);
}

static int set(lua_State *L) {
    hd_lua_raise(hd_lua_upvalue_host(L), L, HD_ERROR_READ_ONLY,
                 "cannot set '%.200s' of an object; only its components have properties",
                 luaL_tolstring(L, 2, NULL));
}

static int to_string(lua_State *L) {
    const hd_lua_object *self = lua_touserdata(L, 1);
    const bool is_alive = self->host->world && hd_alive(self->handle);
    const char *name = is_alive ? hd_name(self->handle) : NULL;
    lua_pushfstring(L, "%sobject #%I%s%s", is_alive ? "" : "dead ",
                    (lua_Integer)hd_id(self->handle), name ? " " : "", name ? name : "");
    return 1;
}

void hd_lua_open_objects(hd_lua_host *host, lua_State *L) {
    hd_lua_define_kind(
        host, L, HD_LUA_OBJECT, "object",
        (const luaL_Reg[]){{"__newindex", set}, {"__tostring", to_string}, {NULL, NULL}});
    hd_lua_push_table(host, L, HD_LUA_OBJECT);
    hd_lua_push_table(host, L, HD_LUA_SENDERS);
    lua_pushcclosure(L, get, 1);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);
}
