/* Laying out a script's class. Its properties are real fields, after those of its base, in the
 * order of their names. */
#include "classes/classes.h"
#include "host/checks.h"
#include "host/order.h"
#include "values/values.h"
#include "values/vector.h"

typedef struct shaping {
    hd_lua_taking taking; /* keeps all that the descriptor points to */
    hd_lua_class *self;
    hd_class_desc desc;
    hd_lua_class *base;
    const hd_class_desc *base_desc;
    int options, properties, names;
} shaping;

static void *keep_memory(shaping *job, size_t size, size_t align) {
    void *memory = hd_lua_new_scratch(job->taking.L, size, align);
    hd_lua_keep(&job->taking);
    return memory;
}

static const char *keep_text(shaping *job, int index) {
    const char *text = lua_tostring(job->taking.L, index);
    lua_pushvalue(job->taking.L, index);
    hd_lua_keep(&job->taking);
    return text;
}

static void find_base(shaping *job) {
    hd_lua_host *host = job->taking.host;
    lua_State *L = job->taking.L;
    if (!hd_lua_push_option(host, L, job->options, "extends", LUA_TNONE)) return;
    job->base = hd_lua_class_at(host, L, -1);
    for (const hd_lua_class *each = job->base; each; each = each->base)
        if (each == job->self)
            hd_lua_raise(host, L, HD_ERROR_CYCLE, "%s would extend itself", job->self->name);
    if (!job->base && lua_type(L, -1) != LUA_TSTRING)
        hd_lua_raise(host, L, HD_ERROR_TYPE, "'extends' must be a class or its name");
    job->desc.base = job->base ? job->base->registered : hd_lua_check_class(host, L, lua_gettop(L));
    job->base_desc =
        job->base && job->base->stage ? &job->base->draft : hd_class_desc_of(job->desc.base);
    job->desc.size = job->base_desc->size;
    job->desc.align = job->base_desc->align;
    job->desc.phase = job->base_desc->phase;
    job->desc.priority = job->base_desc->priority;
}

/* The descriptor that lists an inherited property, or NULL. A draft lists only its own. */
static const hd_class_desc *heritage_of(const shaping *job, const char *name) {
    const hd_class_desc *desc = job->base_desc;
    for (const hd_lua_class *each = job->base;
         desc && !hd_lua_find_field(desc->properties, desc->property_count, name);) {
        if (!each || !each->stage) return NULL;
        each = each->base;
        desc = each && each->stage ? &each->draft
               : each              ? hd_class_desc_of(each->registered)
                                   : hd_class_desc_of(desc->base);
    }
    return desc;
}

/* The type of the default value that is on top of the stack. */
static hd_property_desc infer_type(shaping *job, const char *name) {
    lua_State *L = job->taking.L;
    if (lua_isnil(L, -1) || lua_istable(L, -1))
        hd_lua_raise(job->taking.host, L, HD_ERROR_TYPE,
                     "%s.%s needs a type, as in { type = \"object\" } or { type = \"string[]\" }",
                     job->self->name, name);
    return (hd_property_desc){
        .type = hd_lua_box(&job->taking, lua_gettop(L),
                           &(hd_lua_step){NULL, "%s.%s", job->self->name, .b = name})
                    .type};
}

static bool is_long_form(lua_State *L, int index) {
    if (!lua_istable(L, index) || lua_rawlen(L, index)) return false;
    lua_pushnil(L);
    if (!lua_next(L, index)) return false;
    lua_pop(L, 2);
    return true;
}

static hd_property_desc read_long_form(shaping *job, const char *name, int table) {
    hd_lua_host *host = job->taking.host;
    lua_State *L = job->taking.L;
    hd_lua_check_options(host, L, table,
                         (const char *[]){"type", "default", "read_only", "hidden", "unsaved",
                                          "asset", "formerly", "get", "set", NULL});
    hd_property_desc desc;
    if (hd_lua_push_option(host, L, table, "type", LUA_TSTRING)) {
        desc = hd_lua_check_type(host, L, lua_tostring(L, -1));
        hd_lua_get_entry(host, L, HD_LUA_DRAFT_TYPES, desc.type.name);
        hd_lua_keep(&job->taking);
    } else {
        lua_getfield(L, table, "default");
        desc = infer_type(job, name);
    }
    const bool has_getter = hd_lua_push_option(host, L, table, "get", LUA_TFUNCTION),
               has_setter = hd_lua_push_option(host, L, table, "set", LUA_TFUNCTION);
    if (has_setter && !has_getter)
        hd_lua_raise(host, L, HD_ERROR_INVALID, "%s.%s has 'set', so it needs 'get' too",
                     job->self->name, name);
    if (has_getter) desc.flags |= HD_PROPERTY_COMPUTED | (has_setter ? 0 : HD_PROPERTY_READ_ONLY);
    if (hd_lua_flag_option(host, L, table, "read_only")) desc.flags |= HD_PROPERTY_READ_ONLY;
    if (hd_lua_flag_option(host, L, table, "hidden")) desc.flags |= HD_PROPERTY_HIDDEN;
    if (hd_lua_flag_option(host, L, table, "unsaved")) desc.flags |= HD_PROPERTY_UNSAVED;
    if (hd_lua_flag_option(host, L, table, "asset")) desc.flags |= HD_PROPERTY_ASSET;
    if (hd_lua_push_option(host, L, table, "formerly", LUA_TSTRING))
        desc.former_names = keep_text(job, -1);
    return desc;
}

/* Pushes the name and the description of a property. */
static const char *push_entry(const shaping *job, lua_Integer at) {
    lua_State *L = job->taking.L;
    if (lua_rawgeti(L, job->names, at) != LUA_TSTRING || !strcmp(lua_tostring(L, -1), "owner"))
        hd_lua_raise(job->taking.host, L, HD_ERROR_INVALID,
                     "'%.100s' cannot be the name of a property; write them as in { speed = 1.0 }",
                     luaL_tolstring(L, -1, NULL));
    lua_pushvalue(L, -1);
    lua_rawget(L, job->properties);
    return lua_tostring(L, -2);
}

static void lay_out(shaping *job, lua_Integer count) {
    lua_State *L = job->taking.L;
    hd_class_desc *desc = &job->desc;
    hd_property_desc *own =
        keep_memory(job, (size_t)count * sizeof *own, _Alignof(hd_property_desc));
    desc->properties = own;
    for (lua_Integer at = 1; at <= count; at++, lua_settop(L, job->names)) {
        const char *name = push_entry(job, at);
        if (heritage_of(job, name)) continue;
        const int value = lua_gettop(L);
        hd_property_desc *added = &own[desc->property_count++];
        *added = is_long_form(L, value) ? read_long_form(job, name, value) : infer_type(job, name);
        added->name = keep_text(job, value - 1);
        if (added->flags & HD_PROPERTY_COMPUTED) continue;
        const size_t align = hd_lua_align_of(added);
        added->offset = hd_lua_round_up(desc->size, align);
        desc->size = added->offset + hd_lua_size_of(added);
        if (align > desc->align) desc->align = align;
    }
    desc->size = hd_lua_round_up(desc->size ? desc->size : 1, desc->align);
}

/* A name that the base has is given only a new default. */
static void fill_defaults(shaping *job, lua_Integer count) {
    lua_State *L = job->taking.L;
    void *defaults = keep_memory(job, job->desc.size, job->desc.align);
    job->desc.defaults = defaults;
    if (job->base_desc) memcpy(defaults, job->base_desc->defaults, job->base_desc->size);
    for (lua_Integer at = 1; at <= count; at++, lua_settop(L, job->names)) {
        const char *name = push_entry(job, at);
        const hd_class_desc *heritage = heritage_of(job, name),
                            *holder = heritage ? heritage : &job->desc;
        const hd_property_desc *field =
            hd_lua_find_field(holder->properties, holder->property_count, name);
        const bool is_long = !heritage && is_long_form(L, lua_gettop(L));
        if (field->layout && field->layout->enumerators && !hd_lua_has_items(field) && is_long &&
            !(field->flags & HD_PROPERTY_COMPUTED)) {
            lua_pushstring(L, field->layout->enumerators[0].name);
            hd_lua_take_field(&job->taking, -1, NULL, 0, field, defaults,
                              &(hd_lua_step){NULL, "%s", .a = job->self->name});
            lua_pop(L, 1);
        }
        if (is_long && lua_getfield(L, -1, "default") == LUA_TNIL) continue;
        if (field->flags & HD_PROPERTY_COMPUTED)
            hd_lua_raise(job->taking.host, L, HD_ERROR_INVALID,
                         "%s.%s is computed, so it cannot have a default", job->self->name, name);
        hd_lua_take_field(&job->taking, -1, holder->properties, holder->property_count, field,
                          defaults, &(hd_lua_step){NULL, "%s", .a = job->self->name});
    }
}

void hd_lua_shape_class(hd_lua_host *host, lua_State *L, int index) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    hd_lua_class *self = lua_touserdata(L, index);
    shaping job = {hd_lua_begin_taking(host, L), self,
                   .desc = {self->name, .align = 1, .own_order = true}};
    lua_getiuservalue(L, index, HD_LUA_DRAFT_OPTIONS);
    job.options = lua_gettop(L);
    find_base(&job);
    hd_lua_phase_option(host, L, job.options, &job.desc.phase);
    hd_lua_int_option(host, L, job.options, "priority", &job.desc.priority);
    job.desc.adds_required = hd_lua_flag_option(host, L, job.options, "adds_required");
    job.desc.rewinds = true;
    job.desc.is_service = hd_lua_flag_option(host, L, job.options, "service");
    job.desc.is_unsaved = hd_lua_flag_option(host, L, job.options, "unsaved");
    if (!hd_lua_push_option(host, L, job.options, "properties", LUA_TTABLE)) lua_newtable(L);
    job.properties = lua_gettop(L);
    const lua_Integer count = hd_lua_push_keys(host, L, job.properties);
    job.names = lua_gettop(L);
    lay_out(&job, count);
    fill_defaults(&job, count);
    lua_settop(L, job.taking.keep);
    lua_setiuservalue(L, index, HD_LUA_DRAFT_MEMORY);
    self->draft = job.desc;
    self->base = job.base;
}
