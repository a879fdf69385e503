/* From Lua to C. A conversion keeps the meaning of a value or is refused, as in a send by name; but
 * a real that is too small for a float becomes zero, as anything that decays will. */
#include "host/checks.h"
#include "host/order.h"
#include "objects/object.h"
#include "objects/view.h"
#include "values/values.h"
#include "values/vector.h"

/* A result lasts until at least so many more have been lent. */
enum { RESULTS_KEPT = 1000 };

static bool store_whole(lua_Integer whole, const hd_type *type, void *out) {
    const int bits =
        type->tag == HD_TYPE_BOOL ? 1 : (int)type->size * 8 - (type->tag == HD_TYPE_INT);
    if ((whole < 0 && type->tag != HD_TYPE_INT) ||
        (bits < 63 && (whole < 0 ? ~whole : whole) >> bits))
        return false;
    switch (type->size) {
    case 1: *(uint8_t *)out = (uint8_t)whole; break;
    case 2: memcpy(out, &(uint16_t){(uint16_t)whole}, 2); break;
    case 4: memcpy(out, &(uint32_t){(uint32_t)whole}, 4); break;
    default: memcpy(out, &(uint64_t){(uint64_t)whole}, 8);
    }
    return true;
}

static bool take_whole(lua_State *L, int index, const hd_type *type, void *out) {
    int is_whole = false;
    const lua_Integer whole = lua_tointegerx(L, index, &is_whole);
    if (is_whole) return store_whole(whole, type, out);
    const lua_Number real = lua_tonumber(L, index);
    if (type->tag != HD_TYPE_UINT || type->size != 8 || !(real >= 0x1p63 && real < 0x1p64))
        return false;
    memcpy(out, &(uint64_t){(uint64_t)real}, 8);
    return true;
}

/* A real may round, but not overflow. An integer must stay exact. */
static bool take_real(lua_State *L, int index, const hd_type *type, void *out) {
    lua_Number real = lua_tonumber(L, index);
    const bool is_single = type->size == sizeof(float);
    if (fabs(real) > 0x1p24) {
        if (is_single && fabs(real) > FLT_MAX && isfinite(real)) return false;
        if (is_single) real = (float)real;
        if (lua_isinteger(L, index) &&
            (real >= 0x1p63 || (lua_Integer)real != lua_tointeger(L, index)))
            return false;
    }
    if (is_single)
        memcpy(out, &(float){(float)real}, sizeof(float));
    else if (type->size == sizeof(double))
        memcpy(out, &(double){real}, sizeof(double));
    else
        memcpy(out, &(long double){real}, sizeof(long double));
    return true;
}

static bool take_userdata(const hd_lua_host *host, lua_State *L, int index, const hd_type *type,
                          void *out) {
    if (type->tag == HD_TYPE_OBJECT) {
        const hd_lua_object *object = hd_lua_test(host, L, index, HD_LUA_OBJECT);
        return object && memcpy(out, &object->handle, sizeof object->handle);
    }
    const hd_lua_vector *vector = hd_lua_test(host, L, index, HD_LUA_VECTOR);
    return vector && vector->tag == type->tag && memcpy(out, vector->numbers, type->size);
}

bool hd_lua_take_plain(const hd_lua_host *host, lua_State *L, int index, const hd_type *type,
                       void *out) {
    const bool wants_whole = type->tag >= HD_TYPE_BOOL && type->tag <= HD_TYPE_UINT;
    size_t length = 0;
    const void *pointer = NULL;
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        return type->tag == HD_TYPE_FLOAT ? take_real(L, index, type, out)
                                          : wants_whole && take_whole(L, index, type, out);
    case LUA_TBOOLEAN: return wants_whole && store_whole(lua_toboolean(L, index), type, out);
    case LUA_TUSERDATA: return take_userdata(host, L, index, type, out);
    case LUA_TSTRING:
        pointer = lua_tolstring(L, index, &length);
        return type->tag == HD_TYPE_STRING && strlen(pointer) == length &&
               memcpy(out, &pointer, sizeof pointer);
    case LUA_TLIGHTUSERDATA:
        pointer = lua_touserdata(L, index);
        return type->tag == HD_TYPE_POINTER && memcpy(out, &pointer, sizeof pointer);
    case LUA_TNIL:
        return type->tag >= HD_TYPE_STRING && type->tag <= HD_TYPE_OBJECT &&
               memset(out, 0, type->size);
    default: return false;
    }
}

static void push_trail(lua_State *L, const hd_lua_step *step) {
    luaL_checkstack(L, 4, NULL);
    if (step->outer) push_trail(L, step->outer);
    if (step->format)
        lua_pushfstring(L, step->format, step->a, step->b);
    else
        lua_pushfstring(L, "[%I]", step->index);
    if (step->outer) lua_concat(L, 2);
}

_Noreturn static void refuse(const hd_lua_taking *taking, const hd_lua_step *step,
                             const char *reason) {
    push_trail(taking->L, step);
    hd_lua_raise(taking->host, taking->L, HD_ERROR_TYPE, "%s: %s", lua_tostring(taking->L, -1),
                 reason);
}

static const char *advice_for(const hd_lua_taking *taking, int index, const hd_type *type) {
    lua_State *L = taking->L;
    if (type->tag == HD_TYPE_OBJECT && hd_lua_test(taking->host, L, index, HD_LUA_COMPONENT))
        return "; its object is .owner";
    if (type->tag == HD_TYPE_STRING && lua_type(L, index) == LUA_TSTRING)
        return ", because it has a zero byte";
    if (type->tag == HD_TYPE_INT && type->size == 8 && lua_type(L, index) == LUA_TNUMBER)
        return "; a property is an integer if its default is, so write 1.0 for a real one";
    if (hd_lua_is_vector(type->tag) && lua_istable(L, index))
        return lua_pushfstring(L, ", which is %d numbers", (int)(type->size / sizeof(float)));
    const bool is_vector = hd_lua_test(taking->host, L, index, HD_LUA_VECTOR);
    return !is_vector                  ? ""
           : type->tag == HD_TYPE_VEC2 ? "; herald.vec2 converts it"
           : type->tag == HD_TYPE_VEC3 ? "; herald.vec3 converts it"
                                       : "";
}

_Noreturn static void refuse_misfit(const hd_lua_taking *taking, int index,
                                    const hd_property_desc *desc, const hd_lua_step *step) {
    lua_State *L = taking->L;
    const hd_lua_vector *vector = hd_lua_test(taking->host, L, index, HD_LUA_VECTOR);
    const hd_lua_opaque *opaque = hd_lua_test(taking->host, L, index, HD_LUA_OPAQUE);
    const char *given = lua_type(L, index) == LUA_TNUMBER ? luaL_tolstring(L, index, NULL)
                        : vector ? lua_pushfstring(L, "a %s", hd_lua_vector_name(vector->tag))
                        : opaque ? opaque->type.name
                                 : hd_lua_describe_type(L, index);
    const bool is_unknown = desc->type.tag == HD_TYPE_STRUCT && !desc->layout;
    refuse(taking, step,
           lua_pushfstring(L, "%s does not fit %s%s", given,
                           hd_lua_whole_type(taking->host, L, desc).name,
                           is_unknown ? ", whose fields hd_layout_register would make known"
                                      : advice_for(taking, index, &desc->type)));
}

void hd_lua_keep(hd_lua_taking *taking) {
    if (!taking->borrows) {
        lua_newtable(taking->L);
        lua_replace(taking->L, taking->keep);
        taking->borrows = true;
    }
    hd_lua_append(taking->L, taking->keep);
}

static void take_enumerator(const hd_lua_taking *taking, int index, const hd_property_desc *desc,
                            void *out, const hd_lua_step *step) {
    lua_State *L = taking->L;
    const hd_layout *layout = desc->layout;
    const char *name = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : NULL;
    int is_whole = false;
    const lua_Integer whole = name ? 0 : lua_tointegerx(L, index, &is_whole);
    for (const hd_enumerator *each = layout->enumerators;
         each < layout->enumerators + layout->count; each++)
        if ((name ? !strcmp(each->name, name) : is_whole && each->value == whole) &&
            store_whole(each->value, &desc->type, out))
            return;
    const char *given = luaL_tolstring(L, index, NULL);
    lua_pushfstring(L, name ? "'%s' is not one of" : "%s is not one of", given);
    for (size_t at = 0; at < layout->count; at++) {
        lua_pushfstring(L, " '%s'", layout->enumerators[at].name);
        lua_concat(L, 2);
    }
    refuse(taking, step, lua_tostring(L, -1));
}

static void take_text(const hd_lua_taking *taking, int index, const hd_property_desc *desc,
                      void *out, const hd_lua_step *step) {
    const char *text = NULL;
    if (!hd_lua_take_plain(taking->host, taking->L, index, &HD_TYPE(const char *), &text))
        refuse_misfit(taking, index, desc, step);
    const size_t length = text ? strlen(text) : 0;
    if (length >= desc->length)
        refuse(taking, step,
               lua_pushfstring(taking->L, "a string of %I bytes and its terminator do not fit %I",
                               (lua_Integer)length, (lua_Integer)desc->length));
    memcpy(memset(out, 0, desc->length), text ? text : "", length);
}

static size_t take_items(hd_lua_taking *taking, int index, const hd_property_desc *desc, void *out,
                         const hd_lua_step *step) {
    lua_State *L = taking->L;
    const size_t count = lua_rawlen(L, index);
    size_t key_count = 0;
    bool has_others = false;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1), key_count++)
        has_others |= !lua_isinteger(L, -2) || (lua_Unsigned)lua_tointeger(L, -2) - 1 >= count;
    if (has_others || key_count != count)
        refuse(taking, step, "a list must have the keys 1 to n, and no others");
    if (!hd_lua_is_list(desc) && count > desc->length)
        refuse(taking, step,
               lua_pushfstring(L, "%I items do not fit an array of %I", (lua_Integer)count,
                               (lua_Integer)desc->length));
    const hd_property_desc item = hd_lua_item_of(desc);
    unsigned char *items = memset(out, 0, hd_lua_size_of(desc));
    if (hd_lua_is_list(desc) && count) {
        items = hd_lua_new_scratch(L, count * item.type.size, hd_lua_align_of(&item));
        hd_lua_keep(taking);
        *(hd_items *)out = (hd_items){items, count};
    }
    for (size_t at = 0; at < count; at++, lua_pop(L, 1)) {
        lua_rawgeti(L, index, (lua_Integer)at + 1);
        hd_lua_take(taking, -1, &item, items + at * item.type.size,
                    &(hd_lua_step){step, .index = (lua_Integer)at + 1});
    }
    return count;
}

void hd_lua_take_field(hd_lua_taking *taking, int index, const hd_property_desc *fields,
                       size_t count, const hd_property_desc *field, void *start,
                       const hd_lua_step *step) {
    unsigned char *bytes = start;
    const int used = (int)hd_lua_take(taking, index, field, bytes + field->offset,
                                      &(hd_lua_step){step, ".%s", .a = field->name});
    if (field->counted_by)
        memcpy(bytes + hd_lua_find_field(fields, count, field->counted_by)->offset, &used,
               sizeof used);
}

static void take_struct(hd_lua_taking *taking, int index, const hd_layout *layout, void *out,
                        const hd_lua_step *step) {
    lua_State *L = taking->L;
    memset(out, 0, layout->type.size);
    const lua_Integer count = hd_lua_push_keys(taking->host, L, index);
    for (lua_Integer at = 1; at <= count; at++, lua_pop(L, 2)) {
        lua_rawgeti(L, -1, at);
        const char *name = luaL_tolstring(L, -1, NULL);
        const hd_property_desc *field = hd_lua_find_field(layout->fields, layout->count, name);
        if (!field) {
            push_trail(L, step);
            hd_lua_raise_no_field(
                taking->host, L,
                lua_pushfstring(L, "%s: %s", lua_tostring(L, -1), layout->type.name),
                layout->fields, layout->count, name, NULL);
        }
        lua_rawget(L, index);
        hd_lua_take_field(taking, -1, layout->fields, layout->count, field, out, step);
    }
    lua_pop(L, 1);
}

static bool take_opaque(const hd_lua_taking *taking, int index, const hd_type *type, void *out) {
    const hd_lua_opaque *opaque = hd_lua_test(taking->host, taking->L, index, HD_LUA_OPAQUE);
    return opaque && opaque->type.size == type->size && !strcmp(opaque->type.name, type->name) &&
           memcpy(out, opaque->bytes, type->size);
}

/* A number or a vector stands for the items of a counted array of reals. */
static bool push_as_items(const hd_lua_taking *taking, int index, const hd_property_desc *desc) {
    lua_State *L = taking->L;
    const hd_lua_vector *vector = hd_lua_test(taking->host, L, index, HD_LUA_VECTOR);
    if (!desc->counted_by || desc->type.tag != HD_TYPE_FLOAT ||
        (!vector && lua_type(L, index) != LUA_TNUMBER))
        return false;
    lua_newtable(L);
    const int count = vector ? (int)(hd_lua_vector_type(vector->tag).size / sizeof(float)) : 1;
    for (int at = 0; at < count; at++) {
        vector ? lua_pushnumber(L, vector->numbers[at]) : lua_pushvalue(L, index);
        lua_rawseti(L, -2, at + 1);
    }
    return true;
}

/* A view is copied first, so that a value can be assigned from a part of itself. */
static size_t take_compound(hd_lua_taking *taking, int index, const hd_property_desc *desc,
                            void *out, const hd_lua_step *step) {
    lua_State *L = taking->L;
    if (hd_lua_test(taking->host, L, index, HD_LUA_VIEW))
        hd_lua_push_copy(taking->host, L, index);
    else if (!push_as_items(taking, index, desc))
        lua_pushvalue(L, index);
    if (!lua_istable(L, -1)) refuse_misfit(taking, index, desc, step);
    size_t count = 1;
    if (hd_lua_has_items(desc))
        count = take_items(taking, lua_gettop(L), desc, out, step);
    else
        take_struct(taking, lua_gettop(L), desc->layout, out, step);
    lua_pop(L, 1);
    return count;
}

size_t hd_lua_take(hd_lua_taking *taking, int index, const hd_property_desc *desc, void *out,
                   const hd_lua_step *step) {
    lua_State *L = taking->L;
    const hd_type *type = &desc->type;
    index = lua_absindex(L, index);
    luaL_checkstack(L, 12, NULL);
    if (hd_lua_is_compound(desc)) return take_compound(taking, index, desc, out, step);
    if (hd_lua_is_text(desc)) {
        take_text(taking, index, desc, out, step);
    } else if (desc->layout) {
        take_enumerator(taking, index, desc, out, step);
    } else if (type->tag == HD_TYPE_VALUE) {
        *(hd_value *)out = hd_lua_box(taking, index, step);
    } else if (!hd_lua_take_plain(taking->host, L, index, type, out) &&
               !take_opaque(taking, index, type, out) &&
               !hd_lua_read_vector(L, index, type->tag, out)) {
        refuse_misfit(taking, index, desc, step);
    } else if (index > taking->keep && lua_type(L, index) == LUA_TSTRING) {
        lua_pushvalue(L, index);
        hd_lua_keep(taking);
    }
    return 1;
}

/* Unlike a property, an argument that is an enum takes any number. */
void hd_lua_take_typed(hd_lua_taking *taking, int index, hd_type type, void *out,
                       const hd_lua_step *step) {
    const hd_property_desc desc =
        type.tag != HD_TYPE_STRUCT && lua_type(taking->L, index) != LUA_TSTRING
            ? (hd_property_desc){.type = type}
            : hd_lua_desc_for(taking->host, type);
    hd_lua_take(taking, index, &desc, out, step);
}

void *hd_lua_take_message(hd_lua_taking *taking, int first, const hd_signature *signature) {
    const int count = taking->keep - first;
    if (count != (int)signature->argument_count) {
        char text[4 * HD_LUA_LONGEST_NAME];
        hd_describe_signature(signature, text, sizeof text);
        hd_lua_raise(taking->host, taking->L, HD_ERROR_ARGUMENT_COUNT,
                     "%s takes %zu argument%s, not %d", text, signature->argument_count,
                     signature->argument_count == 1 ? "" : "s", count);
    }
    unsigned char *message =
        hd_lua_new_scratch(taking->L, signature->message_size, signature->message_align);
    for (int at = 0; at < count; at++) {
        const hd_argument *each = &signature->arguments[at];
        hd_lua_take_typed(
            taking, first + at, each->type, message + each->offset,
            &(hd_lua_step){NULL, "argument '%s' of '%s'", each->name, .b = signature->name});
    }
    return message;
}

void hd_lua_need_whole(const hd_lua_taking *taking) {
    if (taking->borrows)
        hd_lua_raise(
            taking->host, taking->L, HD_ERROR_TYPE,
            "a message that is kept for later cannot have a list, or a struct with a string");
}

hd_value hd_lua_box(hd_lua_taking *taking, int index, const hd_lua_step *step) {
    lua_State *L = taking->L;
    const hd_lua_vector *vector = hd_lua_test(taking->host, L, index, HD_LUA_VECTOR);
    const hd_type type = vector                               ? hd_lua_vector_type(vector->tag)
                         : lua_isinteger(L, index)            ? HD_TYPE(int64_t)
                         : lua_type(L, index) == LUA_TNUMBER  ? HD_TYPE(double)
                         : lua_type(L, index) == LUA_TBOOLEAN ? HD_TYPE(bool)
                         : lua_type(L, index) == LUA_TSTRING  ? HD_TYPE(const char *)
                         : hd_lua_test(taking->host, L, index, HD_LUA_OBJECT) ? HD_TYPE(hd_object)
                                                                              : (hd_type){0};
    if (!type.size && !lua_isnil(L, index))
        refuse(taking, step,
               lua_pushfstring(L, "%s has no type that C knows", hd_lua_describe_type(L, index)));
    _Alignas(max_align_t) unsigned char bytes[HD_VALUE_CAPACITY];
    if (type.size) hd_lua_take(taking, index, &(hd_property_desc){.type = type}, bytes, step);
    return hd_box(type, bytes);
}

void hd_lua_lend(const hd_lua_taking *taking) {
    hd_lua_host *host = taking->host;
    lua_State *L = taking->L;
    if (!taking->borrows) return;
    if (host->lent_count == RESULTS_KEPT) {
        lua_newtable(L);
        hd_lua_push_table(host, L, HD_LUA_LENT);
        hd_lua_replace_table(host, L, HD_LUA_LENT_BEFORE);
        hd_lua_replace_table(host, L, HD_LUA_LENT);
        host->lent_count = 0;
    }
    hd_lua_push_table(host, L, HD_LUA_LENT);
    lua_pushvalue(L, taking->keep);
    lua_rawseti(L, -2, (lua_Integer)++host->lent_count);
    lua_pop(L, 1);
}
