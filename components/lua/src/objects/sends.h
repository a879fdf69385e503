/* Sending from Lua. */
#ifndef HERALD_LUA_SENDS_H
#define HERALD_LUA_SENDS_H

#include "host/run.h"

/* Pushes the function that sends a selector to an object or a component, or returns false. */
bool hd_lua_push_sender(hd_lua_host *host, lua_State *L, const char *name);

/* The selector of that name, or NULL. */
const hd_selector *hd_lua_selector_named(hd_lua_host *host, lua_State *L, const char *name);

/* An argument of a verb that names a selector. */
const hd_selector *hd_lua_check_selector(hd_lua_host *host, lua_State *L, int index);

extern const hd_lua_verb hd_lua_send_verbs[];

#endif
