/* A component that is not attached, as in set_up or after it has detached itself, has no place for
 * views to refer to. Its lists and structs are then plain tables, its *shadows*. */
#include "objects/fields.h"

#include "classes/classes.h"
#include "host/checks.h"
#include "objects/component.h"
#include "objects/sends.h"
#include "objects/view.h"
#include "values/values.h"
#include "values/vector.h"

enum { SELF = 1, KEY, VALUE };

static const hd_property_desc *property_called(const hd_lua_component *self, const char *name,
                                               hd_property *found) {
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    const hd_property_desc *field = hd_lua_find_field(desc->properties, desc->property_count, name);
    if (field)
        *found =
            (hd_property){self->tether.object, self->address, (size_t)(field - desc->properties)};
    return field;
}

static bool is_simple(const hd_property_desc *field) {
    return !field->length && !hd_lua_is_compound(field);
}

_Noreturn static void refuse_key(lua_State *L, const hd_lua_component *self, const char *key,
                                 bool is_write) {
    hd_lua_host *host = self->host;
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    if (!is_write && (hd_selector_named(key) || hd_class_named(host->world, key)))
        hd_lua_raise(host, L, HD_ERROR_UNKNOWN_NAME, "%s has no '%s'; ask its object, .owner%s%s",
                     desc->name, key, hd_class_named(host->world, key) ? "." : ":", key);
    const char *nearest = hd_nearer_name(key, NULL, is_write ? NULL : "owner");
    if (!is_write) nearest = hd_lua_nearest_member(host, L, self->of_class, key, nearest);
    for (size_t at = 0; at < desc->property_count; at++)
        nearest = hd_nearer_name(key, nearest, desc->properties[at].name);
    if (!nearest && is_write && host->loading != HD_LUA_RELOADING)
        hd_lua_raise(host, L, HD_ERROR_UNKNOWN_NAME,
                     "%s has no property '%.200s'; declare it, or call it '_%.200s' to keep a "
                     "value that is not saved",
                     desc->name, key, key);
    hd_lua_raise_no_field(host, L, desc->name, NULL, 0, key, nearest);
}

static const char *check_key(lua_State *L, const hd_lua_component *self) {
    const char *key = lua_tostring(L, KEY);
    if (!key)
        hd_lua_raise(self->host, L, HD_ERROR_TYPE, "a component cannot be indexed with %s",
                     hd_lua_describe_type(L, KEY));
    return key;
}

static void need_field(lua_State *L, const hd_lua_component *self, const hd_property_desc *field) {
    if (field->get)
        hd_lua_raise(self->host, L, HD_ERROR_NOT_ATTACHED,
                     "%s.%s is computed, so it can be used only while its component is attached",
                     hd_class_name(self->of_class), field->name);
}

static int get_unattached(lua_State *L, const hd_lua_component *self,
                          const hd_property_desc *field) {
    need_field(L, self, field);
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    hd_lua_push_own_table(self->host, L, SELF, HD_LUA_SHADOWS);
    if (lua_getfield(L, -1, field->name) != LUA_TNIL) return 1;
    hd_lua_push_field(self->host, L, desc->properties, desc->property_count, field, self->address);
    if (!hd_lua_is_compound(field) && !hd_lua_is_vector(field->type.tag)) return 1;
    lua_pushvalue(L, -1);
    lua_setfield(L, -4, field->name);
    return 1;
}

static int get_simple(lua_State *L, const hd_lua_component *self, const hd_property_desc *field,
                      hd_property property) {
    hd_lua_host *host = self->host;
    _Alignas(max_align_t) unsigned char value[HD_VALUE_CAPACITY];
    hd_lua_frame frame;
    hd_lua_enter(host, L, &frame);
    hd_read_as(property, field->type, value);
    hd_lua_leave(host, &frame);
    hd_lua_need_world(host, L);
    if (!hd_lua_is_vector(field->type.tag))
        hd_lua_push_value(host, L, field, value);
    else
        hd_lua_push_linked_vector(host, L, field->type.tag, value, SELF, KEY);
    return 1;
}

static int read_verb(hd_lua_host *host, lua_State *L) {
    hd_lua_read_key(host, L, SELF, KEY);
    return 1;
}

/* Its own code calls a method directly, so that a task can wait in it. Others send to it. */
static bool push_function(lua_State *L, const hd_lua_component *self, const char *key) {
    hd_lua_host *host = self->host;
    const bool is_member = hd_lua_push_member(host, L, self->of_class, KEY);
    if (is_member && (self->running || !lua_isfunction(L, -1))) return true;
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    const hd_selector *selector = hd_lua_selector_named(host, L, key);
    if (selector &&
        (hd_class_method(self->of_class, selector) || desc->catch_all || desc->forward_to))
        return hd_lua_push_sender(host, L, key);
    return is_member;
}

int hd_lua_get_field(lua_State *L) {
    static const hd_lua_verb read = {"a property", read_verb};
    const hd_lua_component *self = lua_touserdata(L, SELF);
    const char *key = check_key(L, self);
    const bool is_usable = hd_lua_is_usable(self);
    hd_property property;
    const hd_property_desc *field = is_usable ? property_called(self, key, &property) : NULL;
    if (field)
        return !hd_lua_is_attached(self) ? get_unattached(L, self, field)
               : is_simple(field)        ? get_simple(L, self, field, property)
                                         : hd_lua_call_verb(self->host, L, &read);
    if (!strcmp(key, "owner")) return lua_getiuservalue(L, SELF, HD_LUA_OWNER), 1;
    if (!is_usable) hd_lua_raise_stale(L, self);
    if (*key == '_' && lua_getiuservalue(L, SELF, HD_LUA_PRIVATE) == LUA_TTABLE) {
        lua_pushvalue(L, KEY);
        if (lua_rawget(L, -2) != LUA_TNIL) return 1;
    }
    if (push_function(L, self, key)) return 1;
    if (*key != '_') refuse_key(L, self, key, false);
    return 0;
}

/* The fields that nothing else can see are written here. A newborn's strings and lists are copied
 * by the runtime, and those of a component that has gone stay in their shadows. */
static void write_unattached(hd_lua_host *host, lua_State *L, int component, const char *key,
                             int value) {
    const hd_lua_component *self = lua_touserdata(L, component);
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    hd_property property;
    const hd_property_desc *field = property_called(self, key, &property);
    if (!field) return;
    hd_lua_taking taking = hd_lua_begin_taking(host, L);
    void *bytes = hd_lua_new_scratch(L, hd_lua_size_of(field), hd_lua_align_of(field));
    lua_pushvalue(L, value);
    const size_t count = hd_lua_take(&taking, -1, field, bytes,
                                     &(hd_lua_step){NULL, "%s.%s", desc->name, .b = field->name});
    if (!taking.borrows && !self->is_newborn)
        memcpy((unsigned char *)self->address + field->offset, bytes, hd_lua_size_of(field));
    else if (self->is_newborn && hd_assign_property(property, bytes))
        hd_lua_give_up(host, L, HD_ERROR_OUT_OF_MEMORY);
    if (field->counted_by)
        *(int *)(void *)((unsigned char *)self->address +
                         property_called(self, field->counted_by, &property)->offset) = (int)count;
    if (taking.borrows && !self->is_newborn) {
        hd_lua_push_own_table(host, L, component, HD_LUA_SHADOWS);
        if (field->counted_by)
            hd_lua_push_items(host, L, field, bytes, count);
        else
            hd_lua_push_value(host, L, field, bytes);
        lua_setfield(L, -2, field->name);
    } else if (lua_getiuservalue(L, component, HD_LUA_SHADOWS) == LUA_TTABLE) {
        lua_pushnil(L);
        lua_setfield(L, -2, field->name);
    }
    lua_settop(L, taking.keep - 1);
}

void hd_lua_write_shadows(hd_lua_host *host, lua_State *L, int component) {
    if (lua_getiuservalue(L, component, HD_LUA_SHADOWS) != LUA_TTABLE) return;
    lua_pushnil(L);
    lua_setiuservalue(L, component, HD_LUA_SHADOWS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        write_unattached(host, L, component, lua_tostring(L, -2), lua_gettop(L));
}

static int write_verb(hd_lua_host *host, lua_State *L) {
    const hd_lua_component *self = lua_touserdata(L, SELF);
    const char *key = lua_tostring(L, KEY);
    if (hd_lua_is_attached(self)) {
        hd_lua_write_key(host, L, SELF, KEY, VALUE);
        return 0;
    }
    const hd_property_desc *field = property_called(self, key, &(hd_property){0});
    need_field(L, self, field);
    hd_lua_need_writable(host, L, self, field);
    write_unattached(host, L, SELF, key, VALUE);
    return 0;
}

int hd_lua_set_field(lua_State *L) {
    static const hd_lua_verb write = {"a property", write_verb};
    const hd_lua_component *self = lua_touserdata(L, SELF);
    hd_lua_host *host = self->host;
    const char *key = check_key(L, self);
    if (!hd_lua_is_usable(self)) hd_lua_raise_stale(L, self);
    hd_property property;
    const hd_property_desc *field = property_called(self, key, &property);
    if (!field) {
        if (*key != '_') refuse_key(L, self, key, true);
        /* A vector that is put away is no longer its property's. */
        const hd_lua_vector *vector = hd_lua_test(host, L, VALUE, HD_LUA_VECTOR);
        if (vector && lua_getiuservalue(L, VALUE, 1) == LUA_TUSERDATA) {
            hd_lua_push_vector(host, L, vector->tag, vector->numbers, false);
            lua_replace(L, VALUE);
        }
        lua_settop(L, VALUE);
        hd_lua_push_own_table(self->host, L, SELF, HD_LUA_PRIVATE);
        lua_replace(L, SELF);
        lua_rawset(L, SELF);
        return 0;
    }
    _Alignas(max_align_t) unsigned char value[HD_VALUE_CAPACITY];
    if (!hd_lua_is_attached(self) || !is_simple(field) || field->layout ||
        field->flags & HD_PROPERTY_READ_ONLY ||
        !hd_lua_take_plain(host, L, VALUE, &field->type, value))
        return hd_lua_call_verb(host, L, &write);
    hd_lua_frame frame;
    hd_lua_enter(host, L, &frame);
    if (field->set)
        hd_write_value(property, hd_box(field->type, value));
    else
        hd_assign_property(property, value);
    hd_lua_leave(host, &frame);
    return 0;
}

int hd_lua_call_component(lua_State *L) {
    hd_lua_host *host = hd_lua_upvalue_host(L);
    const hd_lua_component *self = lua_touserdata(L, SELF);
    if (!hd_lua_is_usable(self)) hd_lua_raise_stale(L, self);
    hd_component each;
    for (size_t at = 0; hd_component_at(self->tether.object, at, &each); at++) {
        if (each.data != self->address || !each.name || !hd_lua_push_sender(host, L, each.name))
            continue;
        lua_replace(L, SELF);
        lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
        return lua_gettop(L);
    }
    hd_lua_raise(host, L, HD_ERROR_TYPE, "a %s is a component, and cannot be called",
                 hd_class_name(self->of_class));
}
