/* Fixed orders for keys and items. Lua's own depend on addresses and the clock, and change from run
 * to run. */
#ifndef HERALD_LUA_ORDER_H
#define HERALD_LUA_ORDER_H

#include "host/host.h"

/* Pushes a list of a table's keys, and returns how many there are: numbers, strings and booleans by
 * value, objects and components by id, and then all others in no fixed order. */
lua_Integer hd_lua_push_keys(const hd_lua_host *host, lua_State *L, int table);

/* table.sort, but stable. Lua's own picks its pivots by the clock, which reorders equal items. */
int hd_lua_sort(lua_State *L);

/* Pushes `pairs`, in that order. */
void hd_lua_push_pairs(const hd_lua_host *host, lua_State *L);

#endif
