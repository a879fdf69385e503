/* Views: a component's lists, arrays and structs, which Lua reads and writes in place.
 *
 * A view is a key in a *container*, which is the component or another view, and each key has at
 * most one. To behave as a table would, a view follows its item when Lua moves that within its
 * list, and keeps a copy when Lua takes it out or overwrites it; it is then *parted*, until it is
 * put somewhere again. What C does to a list is not followed. All of this runs in verbs. */
#ifndef HERALD_LUA_VIEW_H
#define HERALD_LUA_VIEW_H

#include "objects/place.h"

/* Each takes the indexes of a container and a key. A component's key may be a whole path. The first
 * pushes a view, or else a value, and perhaps others below it. */
void hd_lua_read_key(hd_lua_host *host, lua_State *L, int container, int key);
void hd_lua_write_key(hd_lua_host *host, lua_State *L, int container, int key, int value);

/* Pushes a vector that has been read from a key, and whose numbers are written back to it. */
void hd_lua_push_linked_vector(hd_lua_host *host, lua_State *L, hd_type_tag tag,
                               const void *numbers, int container, int key);

/* Takes such a vector, its container and key, and which of its numbers has changed. */
extern const hd_lua_verb hd_lua_write_back;

/* Pushes a plain table with the contents of the view at an index. */
void hd_lua_push_copy(hd_lua_host *host, lua_State *L, int index);

/* Pushes the table that stands for a view if it, or one that it is in, is parted. */
bool hd_lua_push_if_parted(const hd_lua_host *host, lua_State *L, int index);

/* Finds the place of a view that is not parted. It pushes values, which must stay. */
hd_lua_place hd_lua_locate_view(hd_lua_host *host, lua_State *L, int index);

/* These edit a list, or the end of a counted array. Positions start at 0. */
void hd_lua_insert_in_view(hd_lua_host *host, lua_State *L, int index, size_t position, int value);
void hd_lua_remove_from_view(hd_lua_host *host, lua_State *L, int index, size_t position);

#endif
