/* Bindings and connections, from Lua. */
#ifndef HERALD_LUA_LINKS_H
#define HERALD_LUA_LINKS_H

#include "objects/component.h"

/* Two arguments of a verb: a component or an object, and the path of a property or the name of a
 * command. */
hd_property hd_lua_check_property(hd_lua_host *host, lua_State *L, int index);
hd_command hd_lua_check_command(hd_lua_host *host, lua_State *L, int index);

/* The callback of a link that calls a function of a script, or NULL for any other link. */
const hd_lua_callback *hd_lua_callback_of(const hd_function *first, const hd_function *second,
                                          const void *user);

/* Removes the links that a component owns, or only those that its set_up has made. */
void hd_lua_cut_links(hd_lua_component *owner, bool only_of_set_up);

extern const hd_lua_verb hd_lua_link_verbs[];

/* After a restore, which has emptied the components' lists of links. */
void hd_lua_find_links_again(const hd_lua_host *host);

#endif
