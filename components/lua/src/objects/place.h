/* Reading and writing the parts of an attached component's properties. A part is named by its path,
 * as the runtime spells it, and is found afresh each time, so nothing here can go stale. All of
 * this runs in verbs. */
#ifndef HERALD_LUA_PLACE_H
#define HERALD_LUA_PLACE_H

#include "objects/component.h"
#include "values/types.h"

/* It lasts until game code next runs. */
typedef struct hd_lua_place {
    const hd_lua_component *component;
    const char *path;
    hd_property root;
    const hd_property_desc *root_desc;
    hd_property_desc desc;
    void *data;
    size_t count; /* of the items that are in use */
} hd_lua_place;

/* Finds a part of the component at an index, or raises. It may push values, which must stay. */
hd_lua_place hd_lua_locate_part(hd_lua_host *host, lua_State *L, int component, const char *path);

/* Writes the value at an index to a part. */
void hd_lua_write_part(hd_lua_host *host, lua_State *L, int component, const char *path, int value);

/* Adds an item to a list or a counted array, or removes one. Positions start at 0, and an array
 * changes only at its end. */
void hd_lua_insert_item(hd_lua_host *host, lua_State *L, int component, const char *path,
                        size_t position, int value);
void hd_lua_remove_item(hd_lua_host *host, lua_State *L, int component, const char *path,
                        size_t position);

/* Raises if a property is read-only, unless a script's class is writing its own. */
void hd_lua_need_writable(hd_lua_host *host, lua_State *L, const hd_lua_component *self,
                          const hd_property_desc *property);

#endif
