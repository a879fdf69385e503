/* What can be cancelled: a queued message, a binding or a connection. */
#ifndef HERALD_LUA_HANDLE_H
#define HERALD_LUA_HANDLE_H

#include "host/host.h"

/* One of them is set. */
typedef struct hd_lua_handle {
    hd_ticket ticket;
    hd_binding binding;
    hd_connection connection;
} hd_lua_handle;

/* Pushes an empty one. That comes before what it will name is made, since it may raise. */
static inline hd_lua_handle *hd_lua_new_handle(const hd_lua_host *host, lua_State *L) {
    return hd_lua_new(host, L, HD_LUA_HANDLE, sizeof(hd_lua_handle), 0);
}

#endif
