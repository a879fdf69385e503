/* Herald's vectors, rotations, colours and matrices, with their arithmetic. */
#ifndef HERALD_LUA_VECTOR_H
#define HERALD_LUA_VECTOR_H

#include "host/run.h"

/* One that was read from a property has where it came from as its two user values, so that
 * `transform.position.x = 1` reaches the property. */
typedef struct hd_lua_vector {
    hd_type_tag tag;
    uint32_t edits; /* of the list that it is an item of, when it was read */
    float numbers[];
} hd_lua_vector;

static inline bool hd_lua_is_vector(hd_type_tag tag) {
    return tag >= HD_TYPE_VEC2 && tag <= HD_TYPE_MAT4;
}

const char *hd_lua_vector_name(hd_type_tag tag);
hd_type hd_lua_vector_type(hd_type_tag tag);

void hd_lua_push_vector(const hd_lua_host *host, lua_State *L, hd_type_tag tag, const void *numbers,
                        bool has_origin);

/* Reads a table such as {1, 2} or {x = 1, y = 2}, or returns false. A colour may lack its `a`. */
bool hd_lua_read_vector(lua_State *L, int index, hd_type_tag tag, void *out);

/* Defines the kind, and puts the constructors in the table on top of the stack. */
void hd_lua_open_vectors(hd_lua_host *host, lua_State *L);

#endif
