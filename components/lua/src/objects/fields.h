/* What `component.name` means: a property, the owner, a private field, or a function. */
#ifndef HERALD_LUA_FIELDS_H
#define HERALD_LUA_FIELDS_H

#include "host/host.h"

/* The metamethods of components. The last makes `object:jump()` a send even when the object has a
 * component that is named "jump". */
int hd_lua_get_field(lua_State *L);
int hd_lua_set_field(lua_State *L);
int hd_lua_call_component(lua_State *L);

/* Writes the tables that set_up was given for its lists and structs to the component at an index.
 */
void hd_lua_write_shadows(hd_lua_host *host, lua_State *L, int component);

#endif
