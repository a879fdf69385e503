#include "objects/view.h"

#include "values/values.h"
#include "values/vector.h"

/* A view's user values. A linked vector has the first two. */
enum { CONTAINER = 1, KEY, CHILDREN = HD_LUA_VIEWS, COPY };
_Static_assert(CHILDREN == KEY + 1, "views and components keep their children in the same place");

/* A vector cannot follow its item, so it is unlinked by any edit of its list. */
typedef struct view {
    uint32_t edits;
} view;

static view *view_at(const hd_lua_host *host, lua_State *L, int index) {
    return hd_lua_test(host, L, index, HD_LUA_VIEW);
}

/* A key in a container, as the runtime names it. */
typedef struct address {
    int component;
    const char *path;
} address;

static address address_of(const hd_lua_host *host, lua_State *L, int container, int key) {
    if (!view_at(host, L, container)) return (address){container, lua_tostring(L, key)};
    luaL_checkstack(L, 4, NULL);
    lua_getiuservalue(L, container, CONTAINER);
    lua_getiuservalue(L, container, KEY);
    address found = address_of(host, L, lua_gettop(L) - 1, lua_gettop(L));
    if (!key) return found;
    found.path = lua_isinteger(L, key)
                     ? lua_pushfstring(L, "%s[%I]", found.path, lua_tointeger(L, key) - 1)
                     : lua_pushfstring(L, "%s.%s", found.path, lua_tostring(L, key));
    return found;
}

static hd_lua_place locate(hd_lua_host *host, lua_State *L, int container, int key) {
    const address where = address_of(host, L, container, key);
    return hd_lua_locate_part(host, L, where.component, where.path);
}

hd_lua_place hd_lua_locate_view(hd_lua_host *host, lua_State *L, int index) {
    return locate(host, L, index, 0);
}

bool hd_lua_push_if_parted(const hd_lua_host *host, lua_State *L, int index) {
    if (!view_at(host, L, index)) return false;
    luaL_checkstack(L, 4, NULL);
    const int result = lua_gettop(L) + 1;
    if (lua_getiuservalue(L, index, COPY) == LUA_TTABLE) return true;
    lua_getiuservalue(L, index, CONTAINER);
    const bool is_parted = hd_lua_push_if_parted(host, L, result + 1);
    if (is_parted) {
        lua_getiuservalue(L, index, KEY);
        if (lua_gettable(L, -2) != LUA_TTABLE)
            luaL_error(L, "this list or struct has been replaced");
        lua_replace(L, result);
    }
    lua_settop(L, result - !is_parted);
    return is_parted;
}

void hd_lua_push_copy(hd_lua_host *host, lua_State *L, int index) {
    index = lua_absindex(L, index);
    if (hd_lua_push_if_parted(host, L, index)) return;
    const int result = lua_gettop(L) + 1;
    const hd_lua_place place = locate(host, L, index, 0);
    if (hd_lua_has_items(&place.desc))
        hd_lua_push_items(host, L, &place.desc, place.data, place.count);
    else
        hd_lua_push_value(host, L, &place.desc, place.data);
    lua_copy(L, -1, result);
    lua_settop(L, result);
}

static void link_to(lua_State *L, int index, int container, int key) {
    lua_pushvalue(L, container);
    lua_setiuservalue(L, index, CONTAINER);
    lua_pushvalue(L, key);
    lua_setiuservalue(L, index, KEY);
}

void hd_lua_push_linked_vector(hd_lua_host *host, lua_State *L, hd_type_tag tag,
                               const void *numbers, int container, int key) {
    hd_lua_push_vector(host, L, tag, numbers, true);
    link_to(L, lua_gettop(L), container, key);
    if (lua_isinteger(L, key))
        ((hd_lua_vector *)lua_touserdata(L, -1))->edits = view_at(host, L, container)->edits;
}

/* A vector whose place has gone is only a vector. */
static int write_back(hd_lua_host *host, lua_State *L) {
    enum { VECTOR = 1, ITS_CONTAINER, ITS_KEY, NUMBER };
    const hd_lua_vector *changed = lua_touserdata(L, VECTOR);
    if ((lua_isinteger(L, ITS_KEY) && changed->edits != view_at(host, L, ITS_CONTAINER)->edits) ||
        hd_lua_push_if_parted(host, L, ITS_CONTAINER))
        return 0;
    const address where = address_of(host, L, ITS_CONTAINER, ITS_KEY);
    if (!hd_lua_is_attached(lua_touserdata(L, where.component))) return 0;
    const hd_lua_place place = hd_lua_locate_part(host, L, where.component, where.path);
    if (place.desc.type.tag != changed->tag || hd_lua_is_compound(&place.desc)) return 0;
    hd_lua_push_vector(host, L, changed->tag, place.data, false);
    const lua_Integer at = lua_tointeger(L, NUMBER);
    ((hd_lua_vector *)lua_touserdata(L, -1))->numbers[at] = changed->numbers[at];
    hd_lua_write_part(host, L, where.component, where.path, lua_gettop(L));
    return 0;
}

const hd_lua_verb hd_lua_write_back = {"a vector", write_back};

/* Pushes a container's children, and then the view of a key or nil. It returns the index of that.
 */
static int push_child(const hd_lua_host *host, lua_State *L, int container, int key) {
    luaL_checkstack(L, 8, NULL);
    hd_lua_push_own_table(host, L, container, CHILDREN);
    lua_pushvalue(L, key);
    lua_rawget(L, -2);
    return lua_gettop(L);
}

/* Makes the view at an index that of a key. */
static void adopt(const hd_lua_host *host, lua_State *L, int container, int key, int index) {
    push_child(host, L, container, key);
    lua_copy(L, key, -1);
    lua_pushvalue(L, index);
    lua_rawset(L, -3);
    lua_pop(L, 1);
    link_to(L, index, container, key);
    lua_pushnil(L);
    lua_setiuservalue(L, index, COPY);
}

void hd_lua_read_key(hd_lua_host *host, lua_State *L, int container, int key) {
    const hd_lua_place place = locate(host, L, container, key);
    if (hd_lua_is_vector(place.desc.type.tag) && !hd_lua_is_compound(&place.desc)) {
        hd_lua_push_linked_vector(host, L, place.desc.type.tag, place.data, container, key);
    } else if (!hd_lua_is_compound(&place.desc)) {
        (lua_isinteger(L, key) ? hd_lua_push_item : hd_lua_push_value)(host, L, &place.desc,
                                                                       place.data);
    } else if (lua_isnil(L, push_child(host, L, container, key))) {
        hd_lua_new(host, L, HD_LUA_VIEW, sizeof(view), COPY);
        adopt(host, L, container, key, lua_gettop(L));
    }
}

/* The first pushes the children, a key's view or nil, and a copy for that. Once the edit has been
 * made, the second parts the view, and needs no memory. */
static int prepare_parting(hd_lua_host *host, lua_State *L, int container, int key) {
    const int child = push_child(host, L, container, key);
    lua_isnil(L, child) ? lua_pushnil(L) : hd_lua_push_copy(host, L, child);
    return child;
}

static void part(lua_State *L, int child, int key) {
    lua_settop(L, child + 1);
    if (lua_isnil(L, child)) return;
    lua_setiuservalue(L, child, COPY);
    lua_pushvalue(L, key);
    lua_pushnil(L);
    lua_rawset(L, child - 1);
}

/* A view that has just been stored goes there too, if it is parted or from the same list. */
static void follow(const hd_lua_host *host, lua_State *L, int container, int key, int value) {
    if (!view_at(host, L, value)) return;
    if (lua_getiuservalue(L, value, COPY) != LUA_TTABLE) {
        lua_getiuservalue(L, value, CONTAINER);
        if (!lua_isinteger(L, key) || !lua_rawequal(L, -1, container)) return;
        hd_lua_push_own_table(host, L, container, CHILDREN);
        lua_getiuservalue(L, value, KEY);
        lua_pushnil(L);
        lua_rawset(L, -3);
    }
    adopt(host, L, container, key, value);
}

void hd_lua_write_key(hd_lua_host *host, lua_State *L, int container, int key, int value) {
    const address where = address_of(host, L, container, key);
    if (lua_isinteger(L, key)) view_at(host, L, container)->edits++;
    if (!lua_istable(L, value) && !view_at(host, L, value)) {
        hd_lua_write_part(host, L, where.component, where.path, value);
        return;
    }
    const int child = prepare_parting(host, L, container, key);
    if (lua_rawequal(L, child, value)) return;
    hd_lua_write_part(host, L, where.component, where.path, value);
    part(L, child, key);
    follow(host, L, container, key, value);
}

/* Moves the views of the items from a place on. */
static void shift(const hd_lua_host *host, lua_State *L, int list, lua_Integer first, int by) {
    const int top = lua_gettop(L), old = top + 1;
    view_at(host, L, list)->edits++;
    luaL_checkstack(L, 8, NULL);
    if (lua_getiuservalue(L, list, CHILDREN) != LUA_TTABLE) return;
    lua_pushnil(L);
    lua_setiuservalue(L, list, CHILDREN);
    for (lua_pushnil(L); lua_next(L, old); lua_settop(L, old + 1)) {
        const lua_Integer place = lua_tointeger(L, old + 1);
        lua_pushinteger(L, place >= first ? place + by : place);
        adopt(host, L, list, old + 3, old + 2);
    }
    lua_settop(L, top);
}

void hd_lua_insert_in_view(hd_lua_host *host, lua_State *L, int index, size_t position, int value) {
    const address where = address_of(host, L, index, 0);
    const size_t count = hd_lua_locate_part(host, L, where.component, where.path).count;
    hd_lua_insert_item(host, L, where.component, where.path, position, value);
    if (position < count) shift(host, L, index, (lua_Integer)position + 1, 1);
    lua_pushinteger(L, (lua_Integer)position + 1);
    follow(host, L, index, lua_gettop(L), value);
}

void hd_lua_remove_from_view(hd_lua_host *host, lua_State *L, int index, size_t position) {
    const address where = address_of(host, L, index, 0);
    const size_t count = hd_lua_locate_part(host, L, where.component, where.path).count;
    lua_pushinteger(L, (lua_Integer)position + 1);
    const int key = lua_gettop(L), child = prepare_parting(host, L, index, key);
    hd_lua_remove_item(host, L, where.component, where.path, position);
    part(L, child, key);
    view_at(host, L, index)->edits++;
    if (position + 1 < count) shift(host, L, index, (lua_Integer)position + 2, -1);
}
