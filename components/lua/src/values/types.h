/* Types by name. A script writes a type as C does, or as "string", "object", "vec3" and so on. A
 * property's descriptor serves for any value here, because it can also say "a list of" and "an
 * enum".
 */
#ifndef HERALD_LUA_TYPES_H
#define HERALD_LUA_TYPES_H

#include "host/callback.h"

enum { HD_LUA_LARGEST_VALUE = 1 << 28 };

/* Whether an integer's type may be an enum, judging by its name alone. */
bool hd_lua_may_be_enum(const hd_type *type);

/* Whether a script may give this name to an enum or a struct. */
bool hd_lua_is_free_type_name(const char *name);

/* Describes an argument or a result. */
hd_property_desc hd_lua_desc_for(const hd_lua_host *host, hd_type type);

/* Describes a type such as "float", "Item[]" or "int[4]", or raises. */
hd_property_desc hd_lua_check_type(hd_lua_host *host, lua_State *L, const char *name);

/* The type of a property's whole value. Its name lasts. */
hd_type hd_lua_whole_type(const hd_lua_host *host, lua_State *L, const hd_property_desc *desc);

/* Adds an argument to a signature whose `arguments` have room, and lays the message out. */
void hd_lua_add_argument(hd_signature *signature, hd_argument *arguments, const char *name,
                         hd_type type);

/* Reads "void takeDamage(float amount, int kind)", or for an event the same with no result. */
hd_signature hd_lua_read_signature(hd_lua_host *host, lua_State *L, const char *text, bool is_event,
                                   hd_argument arguments[HD_MAX_ARGUMENTS]);

static inline bool hd_lua_is_list(const hd_property_desc *desc) {
    return desc->flags & HD_PROPERTY_GROWABLE;
}

static inline bool hd_lua_is_text(const hd_property_desc *desc) {
    return desc->flags & HD_PROPERTY_TEXT;
}

/* Whether it is a list or an array. */
static inline bool hd_lua_has_items(const hd_property_desc *desc) {
    return hd_lua_is_list(desc) || (desc->length && !hd_lua_is_text(desc));
}

/* Whether Lua sees it as a table or a view. */
static inline bool hd_lua_is_compound(const hd_property_desc *desc) {
    return hd_lua_has_items(desc) || (desc->layout && desc->layout->fields);
}

static inline size_t hd_lua_size_of(const hd_property_desc *desc) {
    return hd_lua_is_list(desc) ? sizeof(hd_items)
                                : desc->type.size * (desc->length ? desc->length : 1);
}

static inline size_t hd_lua_align_of(const hd_property_desc *desc) {
    return hd_lua_is_list(desc) ? _Alignof(hd_items) : desc->type.align ? desc->type.align : 1;
}

static inline size_t hd_lua_round_up(size_t size, size_t align) {
    return (size + align - 1) / align * align;
}

/* The type of a property's whole value, with no name, so that it fits any of its shape. */
static inline hd_type hd_lua_unnamed_type(const hd_property_desc *desc) {
    return (hd_type){NULL, (uint32_t)hd_lua_size_of(desc), (uint16_t)hd_lua_align_of(desc),
                     desc->length || hd_lua_is_list(desc) ? HD_TYPE_STRUCT : desc->type.tag};
}

static inline hd_property_desc hd_lua_item_of(const hd_property_desc *desc) {
    return (hd_property_desc){.type = desc->type, .layout = desc->layout};
}

/* The field that has a name, or had it; or NULL. */
const hd_property_desc *hd_lua_find_field(const hd_property_desc *fields, size_t count,
                                          const char *name);

/* The same for a class's property, which raises if there is none. */
const hd_property_desc *hd_lua_check_field(hd_lua_host *host, lua_State *L,
                                           const hd_class_desc *desc, const char *name);

/* Raises `Health has no property 'pionts'; did you mean 'points'?`. */
_Noreturn void hd_lua_raise_no_field(hd_lua_host *host, lua_State *L, const char *whose,
                                     const hd_property_desc *fields, size_t count, const char *name,
                                     const char *nearest);

#endif
