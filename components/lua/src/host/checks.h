/* Checking the arguments and options of verbs. Each check raises an error that names the verb or
 * the option. */
#ifndef HERALD_LUA_CHECKS_H
#define HERALD_LUA_CHECKS_H

#include "host/names.h"
#include "host/report.h"

/* Raises `herald.attach: argument 1 must be an object, not nil`. */
_Noreturn void hd_lua_raise_argument(hd_lua_host *host, lua_State *L, int index,
                                     const char *wanted);

/* Names the type of a value, as in "a string". It may push a value. */
const char *hd_lua_describe_type(lua_State *L, int index);

/* These check an argument of a verb. A string is never made of a number, and has no zero byte. */
const char *hd_lua_check_string(hd_lua_host *host, lua_State *L, int index);
double hd_lua_check_number(hd_lua_host *host, lua_State *L, int index);
void hd_lua_check_function(hd_lua_host *host, lua_State *L, int index);

/* Checks a table of options, whose `keys` end with NULL, or are NULL for any. It puts an empty
 * table in place of none. */
void hd_lua_check_options(hd_lua_host *host, lua_State *L, int index, const char *const *keys);

/* These read an option. The first pushes it, and returns false for nil; with LUA_TNONE it may have
 * any type. */
bool hd_lua_push_option(hd_lua_host *host, lua_State *L, int options, const char *key, int type);
bool hd_lua_flag_option(hd_lua_host *host, lua_State *L, int options, const char *key);
bool hd_lua_int_option(hd_lua_host *host, lua_State *L, int options, const char *key, int *value);
bool hd_lua_phase_option(hd_lua_host *host, lua_State *L, int options, int *phase);

#endif
