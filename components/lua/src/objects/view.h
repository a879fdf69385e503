/* Views: a component's lists, arrays and structs, which Lua reads and writes in place.
 *
 * A view stands for a place, and there is one for each. When Lua puts something else in that place,
 * the view keeps a copy of what was there, as a table would. So swaps and table.sort work. */
#ifndef HERALD_LUA_VIEW_H
#define HERALD_LUA_VIEW_H

#include "objects/place.h"

/* Pushes a part of the component at an index: a view, or else its value. It may push values below.
 */
void hd_lua_read_path(hd_lua_host *host, lua_State *L, int component, const char *path);

/* hd_lua_write_part, which first gives that part's view its copy. */
void hd_lua_write_path(hd_lua_host *host, lua_State *L, int component, const char *path, int value);

/* Pushes a plain table with the contents of the view at an index. */
void hd_lua_push_copy(hd_lua_host *host, lua_State *L, int view);

/* Pushes a vector that has been read from a component and a path, which are at these indexes. */
void hd_lua_push_linked_vector(hd_lua_host *host, lua_State *L, hd_type_tag tag,
                               const void *numbers, int component, int path);

/* Takes such a vector, its component and path, and which of its numbers has changed. */
extern const hd_lua_verb hd_lua_write_back;

extern const hd_lua_verb hd_lua_view_verbs[];

void hd_lua_open_views(hd_lua_host *host, lua_State *L);

#endif
