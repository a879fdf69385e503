/* Lua in a world that rewinds. The state lies outside, so for each snapshot the host keeps a
 * *record* of what it must put back: which userdata stood for which component, their underscored
 * fields with all the tables and vectors in them, the waiting tasks, and math.random's seed.
 *
 * A thread cannot be copied. So a task can be put back only if it has not moved on since, or if it
 * may be started again. */
#ifndef HERALD_LUA_REWIND_H
#define HERALD_LUA_REWIND_H

#include "host/host.h"

/* The service's methods. The first two raise if they refuse. The first gives the lease that keeps
 * the record, or NULL. */
hd_lease *hd_lua_record(hd_lua_host *host, uint64_t snapshot);
void hd_lua_check_record(hd_lua_host *host, uint64_t snapshot);
void hd_lua_put_back(hd_lua_host *host, uint64_t snapshot);

#endif
