/* The host's tables and kinds of userdata. */
#include "host/host.h"

void hd_lua_clear_table(const hd_lua_host *host, lua_State *L, hd_lua_table which) {
    hd_lua_push_table(host, L, which);
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_copy(L, -2, -1);
        lua_pushnil(L);
        lua_rawset(L, -4);
    }
    lua_pop(L, 1);
}

int hd_lua_get_entry(const hd_lua_host *host, lua_State *L, hd_lua_table which, const char *key) {
    hd_lua_push_table(host, L, which);
    const int type = lua_getfield(L, -1, key);
    lua_remove(L, -2);
    return type;
}

void hd_lua_set_entry(const hd_lua_host *host, lua_State *L, hd_lua_table which, const char *key) {
    hd_lua_push_table(host, L, which);
    lua_insert(L, -2);
    lua_setfield(L, -2, key);
    lua_pop(L, 1);
}

void hd_lua_push_table_copy(lua_State *L, int table) {
    table = lua_absindex(L, table);
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, table); lua_rawset(L, -4)) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
}

void hd_lua_append(lua_State *L, int list) {
    lua_rawseti(L, list, (lua_Integer)lua_rawlen(L, list) + 1);
}

const char *hd_lua_intern(const hd_lua_host *host, lua_State *L) {
    const char *text = lua_tostring(L, -1);
    if (hd_lua_get_entry(host, L, HD_LUA_STRINGS, text) == LUA_TNIL) {
        lua_pushvalue(L, -2);
        hd_lua_set_entry(host, L, HD_LUA_STRINGS, text);
    } else {
        text = lua_tostring(L, -1);
    }
    lua_pop(L, 2);
    return text;
}

void hd_lua_define_kind(hd_lua_host *host, lua_State *L, hd_lua_kind kind, const char *name,
                        const luaL_Reg *metamethods) {
    hd_lua_push_table(host, L, kind);
    host->metatables[kind] = lua_topointer(L, -1);
    /* Scripts cannot get at the metatable, so a metamethod's own operand needs no check. */
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__name");
    hd_lua_push_table(host, L, HD_LUA_HOST);
    luaL_setfuncs(L, metamethods, 1);
    lua_pop(L, 1);
}

void *hd_lua_new(const hd_lua_host *host, lua_State *L, hd_lua_kind kind, size_t size,
                 int value_count) {
    void *made = memset(lua_newuserdatauv(L, size, value_count), 0, size);
    hd_lua_push_table(host, L, kind);
    lua_setmetatable(L, -2);
    return made;
}

void *hd_lua_new_scratch(lua_State *L, size_t size, size_t align) {
    unsigned char *bytes = memset(lua_newuserdatauv(L, size + align, 0), 0, size + align);
    return bytes + (-(uintptr_t)bytes & (align - 1));
}
