/* Values, between C's bytes and Lua's stack. Structs, arrays and lists are copied as tables here;
 * objects/view.h shows them in place. */
#ifndef HERALD_LUA_VALUES_H
#define HERALD_LUA_VALUES_H

#include "values/types.h"

#include <float.h>
#include <math.h>

/* A value of a type that Lua knows nothing of, and can only pass on. */
typedef struct hd_lua_opaque {
    hd_type type;
    unsigned char bytes[];
} hd_lua_opaque;

/* Pushes a bool or a number that is no enum, or returns false. It never raises. */
bool hd_lua_push_other_scalar(lua_State *L, const hd_type *type, const void *data);
static inline bool hd_lua_push_scalar(lua_State *L, const hd_type *type, const void *data) {
    if (type->tag != HD_TYPE_FLOAT || type->size != sizeof(float))
        return hd_lua_push_other_scalar(L, type, data);
    lua_pushnumber(L, *(const float *)data);
    return true;
}

/* Pushes any value. A dead object is nil. */
void hd_lua_push_value(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                       const void *data);

/* The same for an item, which is never nil, because that would end its list. */
void hd_lua_push_item(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                      const void *data);

/* The same for the first `count` items of a list or an array. */
void hd_lua_push_items(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                       const void *data, size_t count);

/* The same for a field, given the start of its struct. */
void hd_lua_push_field(hd_lua_host *host, lua_State *L, const hd_property_desc *fields,
                       size_t count, const hd_property_desc *field, const void *start);

/* How many of an array's items are in use, given its counter. */
static inline size_t hd_lua_used_of(const hd_property_desc *array, const void *counter) {
    const int used = *(const int *)counter;
    return used < 0 ? 0 : (size_t)used < array->length ? (size_t)used : array->length;
}

/* The same for a result, and for a message's arguments. A dead argument is still an object. */
void hd_lua_push_typed(hd_lua_host *host, lua_State *L, hd_type type, const void *data);
int hd_lua_push_arguments(hd_lua_host *host, lua_State *L, const hd_signature *signature,
                          const void *message);

/* Converts a number, bool, string, object or vector as a send by name would, or returns false. It
 * never raises. A string is borrowed. */
bool hd_lua_take_plain(const hd_lua_host *host, lua_State *L, int index, const hd_type *type,
                       void *out);

/* A conversion from Lua. What it makes may point into Lua's memory, which a slot of the stack keeps
 * alive. Values that lie below that slot keep themselves. */
typedef struct hd_lua_taking {
    hd_lua_host *host;
    lua_State *L;
    int keep;
    bool borrows; /* something has had to be kept */
} hd_lua_taking;

/* Pushes the slot. */
static inline hd_lua_taking hd_lua_begin_taking(hd_lua_host *host, lua_State *L) {
    lua_pushnil(L);
    return (hd_lua_taking){host, L, lua_gettop(L), false};
}

/* Pops a value into the slot. */
void hd_lua_keep(hd_lua_taking *taking);

/* What a value is, for errors: the outermost step is a phrase, and the rest a path. */
typedef struct hd_lua_step {
    const struct hd_lua_step *outer;
    const char *format, *a, *b; /* as for lua_pushfstring; or NULL, for an index */
    lua_Integer index;
} hd_lua_step;

/* Converts any value, or raises. It returns how many items there were. */
size_t hd_lua_take(hd_lua_taking *taking, int index, const hd_property_desc *desc, void *out,
                   const hd_lua_step *step);

/* The same for an argument or a result. */
void hd_lua_take_typed(hd_lua_taking *taking, int index, hd_type type, void *out,
                       const hd_lua_step *step);

/* Converts a field into its struct, and sets its counter if it has one. */
void hd_lua_take_field(hd_lua_taking *taking, int index, const hd_property_desc *fields,
                       size_t count, const hd_property_desc *field, void *start,
                       const hd_lua_step *step);

/* Converts the values from an index up to the slot into a message, which it pushes. */
void *hd_lua_take_message(hd_lua_taking *taking, int first, const hd_signature *signature);

/* Raises if a message that is to be kept points to more than its own strings. */
void hd_lua_need_whole(const hd_lua_taking *taking);

/* Boxes a value by its Lua type, or raises. */
hd_value hd_lua_box(hd_lua_taking *taking, int index, const hd_lua_step *step);

/* Keeps what a result points to for a good while. It has been taken from above the slot. */
void hd_lua_lend(const hd_lua_taking *taking);

#endif
