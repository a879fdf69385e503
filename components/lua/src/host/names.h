/* Finding the name that was meant. */
#ifndef HERALD_LUA_NAMES_H
#define HERALD_LUA_NAMES_H

#include "host/host.h"

/* Whether two names are so alike that one is almost surely the other, mistyped. */
bool hd_lua_is_slip(const char *a, const char *b);

/* The selector or the class whose name is nearest, or `nearest` if that is nearer. */
const char *hd_lua_nearest_selector(const char *name, const char *nearest);
const char *hd_lua_nearest_class(const hd_world *world, const char *name, const char *nearest);

#endif
