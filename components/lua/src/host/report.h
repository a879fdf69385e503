/* Raising errors in Lua, and reporting them to the world with their place. */
#ifndef HERALD_LUA_REPORT_H
#define HERALD_LUA_REPORT_H

#include "host/host.h"

/* Raises a Lua error, which has this code if it comes to be reported. */
_Noreturn void hd_lua_raise(hd_lua_host *host, lua_State *L, hd_status code, const char *format,
                            ...) HD_PRINTF_(4, 5);

/* The same for a message that has its place already. */
_Noreturn void hd_lua_raise_as_it_is(hd_lua_host *host, lua_State *L, hd_status code,
                                     const char *message);

/* Raises an error that is not reported, because the runtime has just said what is wrong. */
_Noreturn void hd_lua_give_up(hd_lua_host *host, lua_State *L, hd_status code);

/* Raises HD_ERROR_UNKNOWN_NAME. The name that is offered may be NULL. */
_Noreturn void hd_lua_raise_unknown(hd_lua_host *host, lua_State *L, const char *what,
                                    const char *name, const char *nearest);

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

/* Whether two names are so alike that one is almost surely the other, mistyped. */
bool hd_lua_is_slip(const char *a, const char *b);

/* The known selector whose name is nearest, or `nearest` if that is nearer. */
const char *hd_lua_nearest_selector(const char *name, const char *nearest);
const char *hd_lua_nearest_class(const hd_world *world, const char *name, const char *nearest);

/* "poison.lua:3", for a function, or for the Lua code that is running. They last. */
const char *hd_lua_where_defined(const hd_lua_host *host, lua_State *L, int index);
const char *hd_lua_where_now(const hd_lua_host *host, lua_State *L);

/* Reports the error, or the yield, that has ended a run. It needs no memory. */
hd_status hd_lua_report(hd_lua_host *host, const struct hd_lua_frame *run, int outcome);

/* The world's error locator, whose `user` is the host. */
bool hd_lua_locate(const char *message, char *text, size_t size, void *user);

#endif
