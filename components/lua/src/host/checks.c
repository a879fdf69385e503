#include "host/checks.h"

#include "host/run.h"

#include <limits.h>

const char *hd_lua_describe_type(lua_State *L, int index) {
    if (lua_isnoneornil(L, index)) return "nil";
    const char *name = luaL_typename(L, index);
    if (luaL_getmetafield(L, index, "__name") == LUA_TSTRING) name = lua_tostring(L, -1);
    return lua_pushfstring(L, "%s %s", strchr("aeio", *name) ? "an" : "a", name);
}

static const char *verb_name(const hd_lua_host *host) {
    return host->frame && host->frame->verb ? host->frame->verb->name : "a function of herald";
}

void hd_lua_raise_argument(hd_lua_host *host, lua_State *L, int index, const char *wanted) {
    const char *given = hd_lua_describe_type(L, index);
    const bool is_stranger = lua_type(L, index) == LUA_TUSERDATA && !strcmp(given, wanted);
    hd_lua_raise(host, L, HD_ERROR_TYPE, "argument %d of %s must be %s, not %s", index,
                 verb_name(host), wanted, is_stranger ? "one of a world that has ended" : given);
}

const char *hd_lua_check_string(hd_lua_host *host, lua_State *L, int index) {
    size_t length = 0;
    const char *text = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &length) : NULL;
    if (!text) hd_lua_raise_argument(host, L, index, "a string");
    if (strlen(text) != length)
        hd_lua_raise(host, L, HD_ERROR_TYPE, "argument %d of %s has a zero byte", index,
                     verb_name(host));
    return text;
}

double hd_lua_check_number(hd_lua_host *host, lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TNUMBER) hd_lua_raise_argument(host, L, index, "a number");
    return lua_tonumber(L, index);
}

void hd_lua_check_function(hd_lua_host *host, lua_State *L, int index) {
    if (!lua_isfunction(L, index)) hd_lua_raise_argument(host, L, index, "a function");
}

void hd_lua_check_options(hd_lua_host *host, lua_State *L, int index, const char *const *keys) {
    if (lua_gettop(L) < index) lua_settop(L, index);
    if (lua_isnil(L, index)) {
        lua_newtable(L);
        lua_replace(L, index);
    }
    if (!lua_istable(L, index)) hd_lua_raise_argument(host, L, index, "a table");
    if (!keys) return;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 2)) {
        const char *key = luaL_tolstring(L, -2, NULL), *nearest = NULL, *const *each = keys;
        for (; *each && strcmp(*each, key) != 0; each++)
            nearest = hd_nearer_name(key, nearest, *each);
        if (!*each) hd_lua_raise_unknown(host, L, "there is no option", key, nearest);
    }
}

bool hd_lua_push_option(hd_lua_host *host, lua_State *L, int options, const char *key, int type) {
    const int given = lua_getfield(L, options, key);
    if (given != LUA_TNIL && type != LUA_TNONE && given != type)
        hd_lua_raise(host, L, HD_ERROR_TYPE, "'%s' must be a %s, not %s", key,
                     lua_typename(L, type), hd_lua_describe_type(L, -1));
    return given != LUA_TNIL;
}

bool hd_lua_flag_option(hd_lua_host *host, lua_State *L, int options, const char *key) {
    const bool is_set =
        hd_lua_push_option(host, L, options, key, LUA_TBOOLEAN) && lua_toboolean(L, -1);
    lua_pop(L, 1);
    return is_set;
}

bool hd_lua_int_option(hd_lua_host *host, lua_State *L, int options, const char *key, int *value) {
    const bool is_given = hd_lua_push_option(host, L, options, key, LUA_TNUMBER);
    int is_whole = false;
    const lua_Integer number = lua_tointegerx(L, -1, &is_whole);
    if (is_given && (!is_whole || number < INT_MIN || number > INT_MAX))
        hd_lua_raise(host, L, HD_ERROR_TYPE, "'%s' must be a whole number that fits an int", key);
    if (is_given) *value = (int)number;
    lua_pop(L, 1);
    return is_given;
}

bool hd_lua_phase_option(hd_lua_host *host, lua_State *L, int options, int *phase) {
    static const hd_enumerator phases[] = {
        {"host", HD_PHASE_HOST},           {"input", HD_PHASE_INPUT},
        {"logic", HD_PHASE_LOGIC},         {"collider", HD_PHASE_COLLIDER},
        {"transform", HD_PHASE_TRANSFORM}, {"render", HD_PHASE_RENDER}};
    const char *name =
                   lua_getfield(L, options, "phase") == LUA_TSTRING ? lua_tostring(L, -1) : NULL,
               *nearest = NULL;
    lua_pop(L, 1);
    if (!name) return hd_lua_int_option(host, L, options, "phase", phase);
    for (const hd_enumerator *each = phases; each < phases + HD_COUNT_OF(phases); each++) {
        if (!strcmp(each->name, name)) return *phase = (int)each->value, true;
        nearest = hd_nearer_name(name, nearest, each->name);
    }
    hd_lua_raise_unknown(host, L, "there is no phase", name, nearest);
}
