#include "objects/tables.h"

#include "host/checks.h"
#include "host/order.h"
#include "objects/view.h"

/* The position that Lua's index names, which is past the end if it names none. */
static size_t position_at(lua_State *L, int index) {
    const lua_Integer whole = lua_type(L, index) == LUA_TNUMBER ? lua_tointeger(L, index) : 0;
    return whole > 0 && (uint64_t)whole <= SIZE_MAX ? (size_t)whole - 1 : SIZE_MAX;
}

static void need_position(hd_lua_host *host, lua_State *L, int index, size_t limit, size_t count) {
    if (position_at(L, index) >= limit)
        hd_lua_raise(host, L, HD_ERROR_RANGE, "a list of %zu has no place %.100s", count,
                     luaL_tolstring(L, index, NULL));
}

/* Puts a parted view's copy in its place, and says whether the first argument is a plain value. */
static bool is_copy(const hd_lua_host *host, lua_State *L) {
    if (hd_lua_push_if_parted(host, L, 1)) lua_replace(L, 1);
    return !hd_lua_test(host, L, 1, HD_LUA_VIEW);
}

/* Puts the key in its one spelling. */
static void settle_key(hd_lua_host *host, lua_State *L, const hd_lua_place *place) {
    if (hd_lua_has_items(&place->desc)) {
        lua_pushinteger(L, (lua_Integer)position_at(L, 2) + 1);
    } else {
        /* A reload may have made it something else. */
        const hd_layout *layout = place->desc.layout;
        const hd_property_desc *fields = layout ? layout->fields : NULL;
        const size_t count = fields ? layout->count : 0;
        const char *name = luaL_tolstring(L, 2, NULL);
        const hd_property_desc *field = hd_lua_find_field(fields, count, name);
        if (!field)
            hd_lua_raise_no_field(host, L, place->desc.type.name, fields, count, name, NULL);
        lua_pushstring(L, field->name);
    }
    lua_replace(L, 2);
}

static int get(hd_lua_host *host, lua_State *L) {
    if (is_copy(host, L)) return lua_gettable(L, 1), 1;
    const hd_lua_place place = hd_lua_locate_view(host, L, 1);
    if (!hd_lua_has_items(&place.desc) || position_at(L, 2) < place.count) {
        settle_key(host, L, &place);
        hd_lua_read_key(host, L, 1, 2);
    } else if (lua_type(L, 2) == LUA_TSTRING) {
        hd_lua_get_entry(host, L, HD_LUA_LIST, "__index");
        if (lua_getfield(L, -1, lua_tostring(L, 2)) == LUA_TNIL)
            hd_lua_raise(host, L, HD_ERROR_UNKNOWN_NAME,
                         "a list has no '%.200s'; it has insert and remove, and # counts it",
                         lua_tostring(L, 2));
    } else {
        lua_pushnil(L);
    }
    return 1;
}

/* A list grows and shrinks at its end, as a table does. */
static int set(hd_lua_host *host, lua_State *L) {
    if (is_copy(host, L)) return lua_settable(L, 1), 0;
    const hd_lua_place place = hd_lua_locate_view(host, L, 1);
    const bool has_items = hd_lua_has_items(&place.desc),
               removes = lua_isnil(L, 3) && (hd_lua_is_list(&place.desc) || place.desc.counted_by);
    const size_t position = position_at(L, 2);
    if (removes && position >= place.count) return 0;
    if (has_items) need_position(host, L, 2, place.count + 1, place.count);
    if (removes && position + 1 < place.count)
        hd_lua_raise(host, L, HD_ERROR_RANGE, "a list cannot have a hole; use list:remove(%zu)",
                     position + 1);
    settle_key(host, L, &place);
    if (removes)
        hd_lua_remove_from_view(host, L, 1, position);
    else if (has_items && position == place.count)
        hd_lua_insert_in_view(host, L, 1, position, 3);
    else
        hd_lua_write_key(host, L, 1, 2, 3);
    return 0;
}

static int length(hd_lua_host *host, lua_State *L) {
    lua_pushinteger(L, (lua_Integer)(is_copy(host, L) ? lua_rawlen(L, 1)
                                                      : hd_lua_locate_view(host, L, 1).count));
    return 1;
}

/* Its upvalues are the view, its keys or nil for a list, and the last position. */
static int next_part(lua_State *L) {
    const lua_Integer at = lua_tointeger(L, lua_upvalueindex(3)) + 1;
    lua_pushinteger(L, at);
    lua_copy(L, -1, lua_upvalueindex(3));
    if (lua_isnil(L, lua_upvalueindex(2)) ? at > luaL_len(L, lua_upvalueindex(1))
                                          : lua_rawgeti(L, lua_upvalueindex(2), at) == LUA_TNIL)
        return 0;
    lua_pushvalue(L, -1);
    lua_gettable(L, lua_upvalueindex(1));
    return 2;
}

static int pairs(hd_lua_host *host, lua_State *L) {
    if (is_copy(host, L)) {
        hd_lua_push_keys(host, L, 1);
    } else {
        const hd_lua_place place = hd_lua_locate_view(host, L, 1);
        const hd_layout *layout = hd_lua_has_items(&place.desc) ? NULL : place.desc.layout;
        layout ? lua_newtable(L) : lua_pushnil(L);
        for (size_t at = 0; layout && at < layout->count; at++) {
            lua_pushstring(L, layout->fields[at].name);
            lua_rawseti(L, -2, (lua_Integer)at + 1);
        }
    }
    lua_pushvalue(L, 1);
    lua_insert(L, -2);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, next_part, 3);
    return 1;
}

/* The length of a method's list. Any but a growable view is edited item by item. */
static size_t check_list(hd_lua_host *host, lua_State *L, bool *is_growable) {
    if (!is_copy(host, L)) {
        const hd_lua_place place = hd_lua_locate_view(host, L, 1);
        *is_growable = hd_lua_is_list(&place.desc);
        return place.count;
    }
    if (!lua_istable(L, 1)) hd_lua_raise_argument(host, L, 1, "a list, as in list:insert(item)");
    return lua_rawlen(L, 1);
}

static int insert(hd_lua_host *host, lua_State *L) {
    const int value = lua_gettop(L);
    if (value != 2 && value != 3)
        hd_lua_raise(host, L, HD_ERROR_ARGUMENT_COUNT,
                     "insert takes an item, or a place and an item");
    bool is_growable = false;
    const size_t count = check_list(host, L, &is_growable);
    if (value == 3) need_position(host, L, 2, count + 1, count);
    const size_t position = value == 3 ? position_at(L, 2) : count;
    if (is_growable) {
        hd_lua_insert_in_view(host, L, 1, position, value);
        return 0;
    }
    for (lua_Integer at = (lua_Integer)count; at > (lua_Integer)position; at--) {
        lua_geti(L, 1, at);
        lua_seti(L, 1, at + 1);
    }
    lua_pushvalue(L, value);
    lua_seti(L, 1, (lua_Integer)position + 1);
    return 0;
}

static int take_out(hd_lua_host *host, lua_State *L) {
    lua_settop(L, 2);
    bool is_growable = false;
    const size_t count = check_list(host, L, &is_growable);
    if (!count && lua_isnil(L, 2)) return 0;
    if (!lua_isnil(L, 2)) need_position(host, L, 2, count, count);
    const size_t position = lua_isnil(L, 2) ? count - 1 : position_at(L, 2);
    lua_geti(L, 1, (lua_Integer)position + 1);
    lua_replace(L, 2);
    if (is_growable) hd_lua_remove_from_view(host, L, 1, position);
    for (size_t at = position + 1; !is_growable && at <= count; at++) {
        lua_geti(L, 1, (lua_Integer)at + 1);
        lua_seti(L, 1, (lua_Integer)at);
    }
    lua_settop(L, 2);
    return 1;
}

static int copy(hd_lua_host *host, lua_State *L) {
    if (!hd_lua_test(host, L, 1, HD_LUA_VIEW))
        hd_lua_raise_argument(host, L, 1, "a list or a struct of a component");
    hd_lua_push_copy(host, L, 1);
    return 1;
}

const hd_lua_verb hd_lua_view_verbs[] = {{"herald.copy", copy}, {NULL, NULL}};

void hd_lua_open_views(hd_lua_host *host, lua_State *L) {
    static const hd_lua_verb metamethods[] = {{"__index", get},
                                              {"__newindex", set},
                                              {"__len", length},
                                              {"__pairs", pairs},
                                              {NULL, NULL}},
                             methods[] = {{"insert", insert}, {"remove", take_out}, {NULL, NULL}};
    hd_lua_define_kind(host, L, HD_LUA_VIEW, "list or struct", &(const luaL_Reg){NULL, NULL});
    hd_lua_push_table(host, L, HD_LUA_VIEW);
    hd_lua_add_verbs(host, L, metamethods);
    lua_pop(L, 1);
    lua_newtable(L);
    hd_lua_add_verbs(host, L, methods);
    hd_lua_set_entry(host, L, HD_LUA_LIST, "__index");
}
