#include "objects/view.h"

#include "host/order.h"
#include "host/report.h"
#include "values/values.h"
#include "values/vector.h"

/* A view's user values. It has the last once it has lost its place. */
enum { ITS_COMPONENT = 1, ITS_PATH, ITS_COPY };

void hd_lua_push_linked_vector(hd_lua_host *host, lua_State *L, hd_type_tag tag,
                               const void *numbers, int component, int path) {
    hd_lua_push_vector(host, L, tag, numbers, true);
    lua_pushvalue(L, component);
    lua_setiuservalue(L, -2, ITS_COMPONENT);
    lua_pushvalue(L, path);
    lua_setiuservalue(L, -2, ITS_PATH);
}

/* A vector whose component has gone is only a vector. */
static int write_back(hd_lua_host *host, lua_State *L) {
    const hd_lua_vector *changed = lua_touserdata(L, 1);
    if (!hd_lua_is_attached(lua_touserdata(L, 2))) return 0;
    const hd_lua_place place = hd_lua_locate_part(host, L, 2, lua_tostring(L, 3));
    if (place.desc.type.tag != changed->tag || hd_lua_is_compound(&place.desc)) return 0;
    hd_lua_push_vector(host, L, changed->tag, place.data, false);
    const lua_Integer at = lua_tointeger(L, 4);
    ((hd_lua_vector *)lua_touserdata(L, -1))->numbers[at] = changed->numbers[at];
    hd_lua_write_part(host, L, 2, place.path, lua_gettop(L));
    return 0;
}

const hd_lua_verb hd_lua_write_back = {"a vector", write_back};

static void push_view(const hd_lua_host *host, lua_State *L, int component, const char *path) {
    hd_lua_push_own_table(L, component, HD_LUA_VIEWS);
    if (lua_getfield(L, -1, path) != LUA_TNIL) return;
    hd_lua_new(host, L, HD_LUA_VIEW, 1, ITS_COPY);
    lua_pushvalue(L, component);
    lua_setiuservalue(L, -2, ITS_COMPONENT);
    lua_pushstring(L, path);
    lua_setiuservalue(L, -2, ITS_PATH);
    lua_pushvalue(L, -1);
    lua_setfield(L, -4, path);
}

void hd_lua_read_path(hd_lua_host *host, lua_State *L, int component, const char *path) {
    const hd_lua_place place = hd_lua_locate_part(host, L, component, path);
    if (hd_lua_is_compound(&place.desc)) {
        push_view(host, L, component, path);
    } else if (hd_lua_is_vector(place.desc.type.tag)) {
        lua_pushstring(L, path);
        hd_lua_push_linked_vector(host, L, place.desc.type.tag, place.data, component,
                                  lua_gettop(L));
    } else {
        (path[strlen(path) - 1] == ']' ? hd_lua_push_item : hd_lua_push_value)(host, L, &place.desc,
                                                                               place.data);
    }
}

/* Pushes the component of the view at an index, and then finds its place. */
static hd_lua_place locate_view(hd_lua_host *host, lua_State *L, int view, int *component) {
    luaL_checkstack(L, 2, NULL);
    lua_getiuservalue(L, view, ITS_COMPONENT);
    *component = lua_gettop(L);
    lua_getiuservalue(L, view, ITS_PATH);
    return hd_lua_locate_part(host, L, *component, lua_tostring(L, -1));
}

void hd_lua_push_copy(hd_lua_host *host, lua_State *L, int view) {
    view = lua_absindex(L, view);
    if (lua_getiuservalue(L, view, ITS_COPY) == LUA_TTABLE) return;
    const int result = lua_gettop(L);
    const hd_lua_place place = locate_view(host, L, view, &(int){0});
    if (hd_lua_has_items(&place.desc))
        hd_lua_push_items(host, L, &place.desc, place.data, place.count);
    else
        hd_lua_push_value(host, L, &place.desc, place.data);
    lua_replace(L, result);
    lua_settop(L, result);
}

/* Pushes the view of a path and a copy for it, or two nils. */
static int prepare_parting(hd_lua_host *host, lua_State *L, int component, const char *path) {
    hd_lua_push_own_table(L, component, HD_LUA_VIEWS);
    if (lua_getfield(L, -1, path) == LUA_TNIL)
        lua_pushnil(L);
    else
        hd_lua_push_copy(host, L, -1);
    return lua_gettop(L) - 1;
}

static void part_with(lua_State *L, int view, const char *path) {
    lua_settop(L, view + 1);
    if (lua_isnil(L, view)) return;
    lua_setiuservalue(L, view, ITS_COPY);
    lua_pushnil(L);
    lua_setfield(L, view - 1, path);
}

void hd_lua_write_path(hd_lua_host *host, lua_State *L, int component, const char *path,
                       int value) {
    if (!lua_istable(L, value) && !hd_lua_test(host, L, value, HD_LUA_VIEW)) {
        hd_lua_write_part(host, L, component, path, value);
        return;
    }
    const int view = prepare_parting(host, L, component, path);
    if (lua_rawequal(L, view, value)) return;
    hd_lua_write_part(host, L, component, path, value);
    part_with(L, view, path);
}

static const char *item_path(lua_State *L, const hd_lua_place *list, size_t position) {
    return lua_pushfstring(L, "%s[%I]", list->path, (lua_Integer)position);
}

static const char *field_path(hd_lua_host *host, lua_State *L, const hd_lua_place *place) {
    const hd_layout *layout = place->desc.layout;
    const char *name = luaL_tolstring(L, 2, NULL);
    const hd_property_desc *field =
        layout && layout->fields ? hd_lua_find_field(layout->fields, layout->count, name) : NULL;
    if (!field)
        hd_lua_raise_no_field(host, L, place->desc.type.name, layout ? layout->fields : NULL,
                              layout && layout->fields ? layout->count : 0, name, NULL);
    return lua_pushfstring(L, "%s.%s", place->path, field->name);
}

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

/* Gives a view that has lost its place over to its copy. */
static bool is_copy(const hd_lua_host *host, lua_State *L) {
    if (!hd_lua_test(host, L, 1, HD_LUA_VIEW)) return true;
    const bool has_copy = lua_getiuservalue(L, 1, ITS_COPY) == LUA_TTABLE;
    if (has_copy) lua_copy(L, -1, 1);
    lua_pop(L, 1);
    return has_copy;
}

static int get(hd_lua_host *host, lua_State *L) {
    if (is_copy(host, L)) return lua_gettable(L, 1), 1;
    int component = 0;
    const hd_lua_place place = locate_view(host, L, 1, &component);
    if (!hd_lua_has_items(&place.desc)) {
        hd_lua_read_path(host, L, component, field_path(host, L, &place));
    } else if (position_at(L, 2) < place.count) {
        hd_lua_read_path(host, L, component, item_path(L, &place, position_at(L, 2)));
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

/* Pushes a copy of the item, if it needs one. */
static void remove_at(hd_lua_host *host, lua_State *L, int component, const hd_lua_place *list,
                      size_t position) {
    const char *path = item_path(L, list, position);
    const int view = prepare_parting(host, L, component, path);
    hd_lua_remove_item(host, L, component, list->path, position);
    part_with(L, view, path);
}

/* A list grows and shrinks at its end, as a table does. */
static int set(hd_lua_host *host, lua_State *L) {
    if (is_copy(host, L)) return lua_settable(L, 1), 0;
    int component = 0;
    const hd_lua_place place = locate_view(host, L, 1, &component);
    if (!hd_lua_has_items(&place.desc)) {
        hd_lua_write_path(host, L, component, field_path(host, L, &place), 3);
        return 0;
    }
    const size_t position = position_at(L, 2);
    const bool resizes = hd_lua_is_list(&place.desc) || place.desc.counted_by;
    if (lua_isnil(L, 3) && resizes && position >= place.count) return 0;
    need_position(host, L, 2, place.count + 1, place.count);
    if (position == place.count)
        hd_lua_insert_item(host, L, component, place.path, position, 3);
    else if (lua_isnil(L, 3) && resizes && position + 1 == place.count)
        remove_at(host, L, component, &place, position);
    else
        hd_lua_write_path(host, L, component, item_path(L, &place, position), 3);
    return 0;
}

static int length(hd_lua_host *host, lua_State *L) {
    lua_pushinteger(L, (lua_Integer)(is_copy(host, L) ? lua_rawlen(L, 1)
                                                      : locate_view(host, L, 1, &(int){0}).count));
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
        const hd_lua_place place = locate_view(host, L, 1, &(int){0});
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

/* Returns the length of a method's list, and leaves `*list` alone unless it is a growable view. */
static size_t check_list(hd_lua_host *host, lua_State *L, hd_lua_place *list, int *component) {
    if (!is_copy(host, L)) {
        const hd_lua_place place = locate_view(host, L, 1, component);
        if (hd_lua_is_list(&place.desc)) *list = place;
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
    hd_lua_place list = {0};
    int component = 0;
    const size_t count = check_list(host, L, &list, &component);
    if (value == 3) need_position(host, L, 2, count + 1, count);
    const size_t position = value == 3 ? position_at(L, 2) : count;
    if (list.data) {
        hd_lua_insert_item(host, L, component, list.path, position, value);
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
    hd_lua_place list = {0};
    int component = 0;
    const size_t count = check_list(host, L, &list, &component);
    if (!count && lua_isnil(L, 2)) return 0;
    if (!lua_isnil(L, 2)) need_position(host, L, 2, count, count);
    const size_t position = lua_isnil(L, 2) ? count - 1 : position_at(L, 2);
    lua_geti(L, 1, (lua_Integer)position + 1);
    lua_replace(L, 2);
    if (list.data) remove_at(host, L, component, &list, position);
    for (size_t at = position + 1; !list.data && at <= count; at++) {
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
