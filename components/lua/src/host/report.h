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

/* "poison.lua:3", for a function, or for the Lua code that is running. They last. */
const char *hd_lua_where_defined(const hd_lua_host *host, lua_State *L, int index);
const char *hd_lua_where_now(const hd_lua_host *host, lua_State *L);

/* Reports the error, or the yield, that has ended a run. It needs no memory. */
hd_status hd_lua_report(hd_lua_host *host, const struct hd_lua_frame *run, int outcome);

/* The world's error locator, whose `user` is the host. */
bool hd_lua_locate(const char *message, char *text, size_t size, void *user);

#endif
