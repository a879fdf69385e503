/* A callback is a Lua function as Herald holds it: the `user` of a closure or a link. It lies in
 * the world's memory, so it can say that the state has been closed. */
#ifndef HERALD_LUA_CALLBACK_H
#define HERALD_LUA_CALLBACK_H

#include "host/host.h"

typedef struct hd_lua_callback {
    hd_lua_anchor *anchor;
    int function;           /* a reference */
    int holders;            /* it is freed with the last */
    bool is_stopped;        /* it did not return, and is passed over */
    const char *label;      /* such as "Poison:update" */
    const char *where;      /* such as "poison.lua:3" */
    const char *class_name; /* or NULL */
    struct hd_lua_callback *next_pending;

    /* The rest is for links alone. */
    struct hd_lua_callback *second; /* the way back, or the guard */
    struct hd_lua_component *owner; /* with which the link goes, or NULL */
    int owner_ref;
    struct hd_lua_callback *prev, *next; /* among its owner's; `prev` is NULL once it is cut */
    bool began_in_set_up;
    hd_binding binding;
    hd_connection connection;
    hd_type item; /* of the list that it observes */
    hd_signature signature;
    hd_argument arguments[HD_MAX_ARGUMENTS];
} hd_lua_callback;

/* Makes a callback of the function at an index, or of none for nil. The verb or the body that is
 * running holds it until that returns; add a holder for whatever takes it. */
hd_lua_callback *hd_lua_new_callback(hd_lua_host *host, lua_State *L, int index, const char *label);

/* Takes a holder away. It serves as `release`. */
void hd_lua_drop_callback(void *callback);

/* Drops those that have been made since `host->pending` was `mark`. */
void hd_lua_drop_pending(hd_lua_host *host, const hd_lua_callback *mark);

#endif
