#include "host/order.h"

#include "objects/component.h"
#include "objects/object.h"

#include <stdlib.h>

typedef enum rank { NUMBER, STRING, BOOLEAN, OBJECT, COMPONENT, OTHER } rank;

/* Keys compare by these fields in turn. */
typedef struct key {
    rank rank;
    lua_Number number;
    lua_Integer whole;
    const char *text;
    size_t length;
    lua_Integer position; /* in Lua's order */
} key;

#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_keys(const void *first, const void *second) {
    const key *a = first, *b = second;
    int order = ORDER_OF(a->rank, b->rank);
    if (!order) order = ORDER_OF(a->number, b->number);
    if (!order) order = ORDER_OF(a->whole, b->whole);
    if (!order && a->text)
        order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    return order ? order : ORDER_OF(a->length, b->length);
}

/* A replay gives an object the same slot, which is the low half of its id, but a later generation.
 */
static lua_Integer rank_of(hd_object object) {
    return (lua_Integer)(hd_id(object) << 32 | hd_id(object) >> 32);
}

static key key_on_top(const hd_lua_host *host, lua_State *L) {
    key made = {.rank = STRING};
    switch (lua_type(L, -1)) {
    case LUA_TNUMBER: return (key){NUMBER, lua_tonumber(L, -1), .whole = lua_tointeger(L, -1)};
    case LUA_TBOOLEAN: return (key){BOOLEAN, .whole = lua_toboolean(L, -1)};
    case LUA_TSTRING: made.text = lua_tolstring(L, -1, &made.length); return made;
    default: break;
    }
    const hd_lua_object *object = hd_lua_test(host, L, -1, HD_LUA_OBJECT);
    if (object) return (key){OBJECT, .whole = rank_of(object->handle)};
    const hd_lua_component *component = hd_lua_test(host, L, -1, HD_LUA_COMPONENT);
    return component ? (key){COMPONENT, .whole = rank_of(component->tether.object),
                             .length = component->serial}
                     : (key){.rank = OTHER};
}

lua_Integer hd_lua_push_keys(const hd_lua_host *host, lua_State *L, int table) {
    table = lua_absindex(L, table);
    luaL_checkstack(L, 6, NULL);
    lua_Integer count = 0;
    bool is_sequence = true;
    lua_newtable(L);
    const int found = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, table); lua_rawseti(L, found, count)) {
        lua_copy(L, -2, -1);
        count++;
        is_sequence = is_sequence && lua_isinteger(L, -1) && lua_tointeger(L, -1) == count;
    }
    if (is_sequence) return count;
    key *keys = hd_lua_new_scratch(L, (size_t)count * sizeof *keys, _Alignof(key));
    for (lua_Integer at = 0; at < count; at++, lua_pop(L, 1)) {
        lua_rawgeti(L, found, at + 1);
        keys[at] = key_on_top(host, L);
        keys[at].position = at + 1;
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(L, (int)count, 0);
    for (lua_Integer at = 0; at < count; at++) {
        lua_rawgeti(L, found, keys[at].position);
        lua_rawseti(L, -2, at + 1);
    }
    lua_replace(L, found);
    lua_pop(L, 1);
    return count;
}

/* Its upvalues are the table, its keys and the last position. A key that has gone is skipped. */
static int next_in_order(lua_State *L) {
    for (lua_Integer at = lua_tointeger(L, lua_upvalueindex(3)) + 1;
         lua_rawgeti(L, lua_upvalueindex(2), at) != LUA_TNIL; at++) {
        lua_pushinteger(L, at);
        lua_replace(L, lua_upvalueindex(3));
        lua_pushvalue(L, -1);
        if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) return 2;
        lua_pop(L, 2);
    }
    return 1;
}

static int pairs_in_order(lua_State *L) {
    lua_settop(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_insert(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_pushvalue(L, 1);
    hd_lua_push_keys(hd_lua_upvalue_host(L), L, 1);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, next_in_order, 3);
    lua_insert(L, 1);
    lua_pushnil(L);
    return 3;
}

void hd_lua_push_pairs(const hd_lua_host *host, lua_State *L) {
    hd_lua_push_table(host, L, HD_LUA_HOST);
    lua_pushcclosure(L, pairs_in_order, 1);
}

enum { LIST = 1, IS_LESS };

static bool is_less(lua_State *L, int items, lua_Integer a, lua_Integer b) {
    const int top = lua_gettop(L);
    lua_pushvalue(L, IS_LESS);
    lua_rawgeti(L, items, a);
    lua_rawgeti(L, items, b);
    const bool is = lua_isnil(L, IS_LESS) ? lua_compare(L, -2, -1, LUA_OPLT)
                                          : (lua_call(L, 2, 1), lua_toboolean(L, -1));
    lua_settop(L, top);
    return is;
}

/* Merges runs of doubling width back and forth between two tables. */
int hd_lua_sort(lua_State *L) {
    luaL_argexpected(L, lua_istable(L, LIST) || lua_isuserdata(L, LIST), LIST, "table");
    if (!lua_isnoneornil(L, IS_LESS)) luaL_checktype(L, IS_LESS, LUA_TFUNCTION);
    lua_settop(L, IS_LESS);
    const lua_Integer count = luaL_len(L, LIST);
    luaL_argcheck(L, count < INT32_MAX, LIST, "array too big");
    const int from = IS_LESS + 1, to = from + 1;
    lua_createtable(L, (int)count, 0);
    lua_createtable(L, (int)count, 0);
    for (lua_Integer at = 1; at <= count; at++) lua_geti(L, LIST, at), lua_rawseti(L, from, at);
    for (lua_Integer width = 1; width < count; width *= 2, lua_insert(L, from)) {
        for (lua_Integer at = 1; at <= count;) {
            const lua_Integer middle = at + width,
                              end = middle + width <= count ? middle + width : count + 1;
            for (lua_Integer left = at, right = middle; at < end; at++) {
                const bool takes_right =
                    right < end && (left == middle || is_less(L, from, right, left));
                lua_rawgeti(L, from, takes_right ? right++ : left++);
                lua_rawseti(L, to, at);
            }
        }
    }
    for (lua_Integer at = 1; at <= count; at++) lua_rawgeti(L, from, at), lua_seti(L, LIST, at);
    return 0;
}
