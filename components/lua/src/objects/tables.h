/* What makes a view act as a table: its metamethods, and the methods of lists. */
#ifndef HERALD_LUA_TABLES_H
#define HERALD_LUA_TABLES_H

#include "host/run.h"

extern const hd_lua_verb hd_lua_view_verbs[];

void hd_lua_open_views(hd_lua_host *host, lua_State *L);

#endif
