/* The closures through which Herald runs a script's methods, hooks, accessors and functions. */
#ifndef HERALD_LUA_DUTIES_H
#define HERALD_LUA_DUTIES_H

#include "host/run.h"

typedef struct hd_lua_hook {
    const char *name; /* NULL ends the list */
    hd_duty duty;
} hd_lua_hook;

extern const hd_lua_hook hd_lua_hooks[];

bool hd_lua_hook_named(const char *name);

/* A closure for the function at an index, which may be nil for set_up and clean_up. Its `user` is a
 * new callback. `class_name` is NULL for a converter. */
hd_closure hd_lua_closure_for(hd_lua_host *host, lua_State *L, int function, hd_duty duty,
                              const char *class_name, const char *name);

/* Converts what a function has returned, which is on top of the stack. */
void hd_lua_take_result(hd_lua_host *host, lua_State *L, const char *label, hd_type type,
                        void *result);

/* A run of a callback, for its errors to name. */
static inline hd_lua_frame hd_lua_frame_for(hd_lua_callback *callback,
                                            struct hd_lua_component *self) {
    return (hd_lua_frame){
        .label = callback->label, .where = callback->where, .self = self, .callback = callback};
}

#endif
