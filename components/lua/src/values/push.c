/* From C to Lua. */
#include "objects/object.h"
#include "values/values.h"
#include "values/vector.h"

typedef union number {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    int64_t i64;
    uint64_t u64;
    float single;
    double twice;
    long double longest;
} number;

static int64_t read_whole(const hd_type *type, const void *data) {
    number bytes;
    if (type->size == 4) {
        memcpy(&bytes, data, 4);
        return type->tag == HD_TYPE_INT ? bytes.i32 : (int64_t)(uint32_t)bytes.i32;
    }
    memcpy(&bytes, data, type->size);
    const int64_t whole = type->size == 1   ? (int64_t)bytes.i8
                          : type->size == 2 ? bytes.i16
                                            : bytes.i64;
    return type->tag == HD_TYPE_INT || type->size == 8 ? whole
                                                       : whole & ((1 << 8 * type->size) - 1);
}

static lua_Number read_real(const hd_type *type, const void *data) {
    number bytes;
    if (type->size == sizeof(float)) return memcpy(&bytes, data, sizeof(float)), bytes.single;
    if (type->size == sizeof(double)) return memcpy(&bytes, data, sizeof(double)), bytes.twice;
    memcpy(&bytes, data, sizeof(long double));
    return (lua_Number)bytes.longest;
}

/* Lua's integers are signed, so the largest of uint64_t become reals. */
static void push_whole(lua_State *L, const hd_type *type, const void *data) {
    const int64_t whole = read_whole(type, data);
    if (whole < 0 && type->tag == HD_TYPE_UINT)
        lua_pushnumber(L, (lua_Number)(uint64_t)whole);
    else
        lua_pushinteger(L, whole);
}

bool hd_lua_push_other_scalar(lua_State *L, const hd_type *type, const void *data) {
    switch (type->tag) {
    case HD_TYPE_BOOL: lua_pushboolean(L, *(const bool *)data); return true;
    case HD_TYPE_FLOAT: lua_pushnumber(L, read_real(type, data)); return true;
    case HD_TYPE_INT:
    case HD_TYPE_UINT:
        if (hd_lua_may_be_enum(type)) return false;
        push_whole(L, type, data);
        return true;
    default: return false;
    }
}

/* A value that has no name stays a number. */
static void push_enumerator(lua_State *L, const hd_property_desc *desc, const void *data) {
    const hd_layout *layout = desc->layout;
    for (size_t at = 0; layout && at < layout->count; at++) {
        if (layout->enumerators[at].value != read_whole(&desc->type, data)) continue;
        lua_pushstring(L, layout->enumerators[at].name);
        return;
    }
    push_whole(L, &desc->type, data);
}

void hd_lua_push_item(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                      const void *data) {
    if (desc->type.tag == HD_TYPE_OBJECT)
        hd_lua_push_any_object(host, L, *(const hd_object *)data);
    else if (desc->type.tag == HD_TYPE_STRING && !*(const char *const *)data)
        lua_pushliteral(L, "");
    else
        hd_lua_push_value(host, L, desc, data);
}

void hd_lua_push_items(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                       const void *data, size_t count) {
    const hd_property_desc item = hd_lua_item_of(desc);
    const unsigned char *items = hd_lua_is_list(desc) ? ((const hd_items *)data)->at : data;
    lua_createtable(L, (int)count, 0);
    hd_lua_push_table(host, L, HD_LUA_LIST);
    lua_setmetatable(L, -2);
    for (size_t at = 0; at < count; at++) {
        hd_lua_push_item(host, L, &item, items + at * item.type.size);
        lua_rawseti(L, -2, (lua_Integer)at + 1);
    }
}

void hd_lua_push_field(hd_lua_host *host, lua_State *L, const hd_property_desc *fields,
                       size_t count, const hd_property_desc *field, const void *start) {
    const void *data = (const unsigned char *)start + field->offset;
    luaL_checkstack(L, 8, NULL);
    if (field->counted_by)
        hd_lua_push_items(
            host, L, field, data,
            hd_lua_used_of(field, (const unsigned char *)start +
                                      hd_lua_find_field(fields, count, field->counted_by)->offset));
    else
        hd_lua_push_value(host, L, field, data);
}

static bool is_counter(const hd_layout *layout, const hd_property_desc *field) {
    for (size_t at = 0; at < layout->count; at++)
        if (layout->fields[at].counted_by && !strcmp(layout->fields[at].counted_by, field->name))
            return true;
    return false;
}

static void push_struct(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                        const void *data) {
    const hd_layout *layout = desc->layout;
    if (!layout) {
        hd_lua_opaque *made = hd_lua_new(host, L, HD_LUA_OPAQUE, sizeof *made + desc->type.size, 0);
        memcpy(made->bytes, data, desc->type.size);
        made->type = desc->type;
        lua_pushstring(L, desc->type.name ? desc->type.name : "a struct");
        made->type.name = hd_lua_intern(host, L);
        return;
    }
    lua_createtable(L, 0, (int)layout->count);
    for (const hd_property_desc *each = layout->fields; each < layout->fields + layout->count;
         each++) {
        if (is_counter(layout, each)) continue;
        hd_lua_push_field(host, L, layout->fields, layout->count, each, data);
        lua_setfield(L, -2, each->name);
    }
}

static void push_boxed(hd_lua_host *host, lua_State *L, const hd_value *value) {
    void *bytes = hd_lua_new_scratch(L, value->type.size, _Alignof(max_align_t));
    if (value->type.size) hd_unbox_as(host->world, *value, value->type, bytes);
    hd_lua_push_typed(host, L, value->type, bytes);
    lua_remove(L, -2);
}

static void push_single(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                        const void *data) {
    switch (desc->type.tag) {
    case HD_TYPE_VOID: lua_pushnil(L); break;
    case HD_TYPE_BOOL:
    case HD_TYPE_FLOAT: hd_lua_push_scalar(L, &desc->type, data); break;
    case HD_TYPE_INT:
    case HD_TYPE_UINT: push_enumerator(L, desc, data); break;
    case HD_TYPE_STRING: lua_pushstring(L, *(const char *const *)data); break;
    case HD_TYPE_POINTER:
        if (*(void *const *)data)
            lua_pushlightuserdata(L, *(void *const *)data);
        else
            lua_pushnil(L);
        break;
    case HD_TYPE_OBJECT: hd_lua_push_living(host, L, *(const hd_object *)data); break;
    case HD_TYPE_STRUCT: push_struct(host, L, desc, data); break;
    case HD_TYPE_VALUE: push_boxed(host, L, data); break;
    default: hd_lua_push_vector(host, L, desc->type.tag, data, false);
    }
}

void hd_lua_push_value(hd_lua_host *host, lua_State *L, const hd_property_desc *desc,
                       const void *data) {
    if (hd_lua_is_text(desc)) {
        const char *end = memchr(data, '\0', desc->length);
        lua_pushlstring(L, data, end ? (size_t)(end - (const char *)data) : desc->length);
    } else if (hd_lua_has_items(desc)) {
        hd_lua_push_items(host, L, desc, data,
                          hd_lua_is_list(desc) ? ((const hd_items *)data)->count : desc->length);
    } else {
        push_single(host, L, desc, data);
    }
}

void hd_lua_push_typed(hd_lua_host *host, lua_State *L, hd_type type, const void *data) {
    luaL_checkstack(L, 8, NULL);
    if (hd_lua_push_scalar(L, &type, data)) return;
    const hd_property_desc desc = hd_lua_desc_for(host, type);
    hd_lua_push_value(host, L, &desc, data);
}

int hd_lua_push_arguments(hd_lua_host *host, lua_State *L, const hd_signature *signature,
                          const void *message) {
    for (size_t at = 0; at < signature->argument_count; at++) {
        const hd_argument *argument = &signature->arguments[at];
        const void *data = (const unsigned char *)message + argument->offset;
        if (argument->type.tag == HD_TYPE_OBJECT && !hd_is_nil(*(const hd_object *)data))
            hd_lua_push_any_object(host, L, *(const hd_object *)data);
        else
            hd_lua_push_typed(host, L, argument->type, data);
    }
    return (int)signature->argument_count;
}
