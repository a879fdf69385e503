/* The verbs that declare selectors, protocols, types and converters. Selectors and protocols belong
 * to the process, and so are made at once. A type or a converter that replaces another waits for
 * the commit. */
#include "classes/classes.h"
#include "classes/duties.h"
#include "host/checks.h"
#include "host/order.h"
#include "objects/sends.h"
#include "values/values.h"

static int declare_message(hd_lua_host *host, lua_State *L, bool is_event) {
    hd_argument arguments[HD_MAX_ARGUMENTS];
    const hd_signature signature =
        hd_lua_read_signature(host, L, hd_lua_check_string(host, L, 1), is_event, arguments);
    if (hd_lua_hook_named(signature.name))
        hd_lua_raise(host, L, HD_ERROR_INVALID, "'%s' is the name of a hook", signature.name);
    const bool is_new = !hd_selector_named(signature.name);
    const hd_selector *selector = hd_selector_register(host->world, &signature);
    if (!selector) hd_lua_give_up(host, L, is_new ? HD_ERROR_INVALID : HD_ERROR_SELECTOR_CONFLICT);
    if (is_new) hd_lua_adopt_selector(host, L, selector);
    return 0;
}

static int selector(hd_lua_host *host, lua_State *L) { return declare_message(host, L, false); }
static int event(hd_lua_host *host, lua_State *L) { return declare_message(host, L, true); }

static size_t check_names(hd_lua_host *host, lua_State *L) {
    lua_settop(L, 2);
    const size_t count = lua_istable(L, 2) ? lua_rawlen(L, 2) : 0;
    bool are_names = count > 0;
    for (size_t at = 1; at <= count; at++, lua_pop(L, 1))
        are_names &= lua_rawgeti(L, 2, (lua_Integer)at) == LUA_TSTRING;
    if (!are_names)
        hd_lua_raise(host, L, HD_ERROR_TYPE, "argument 2 of %s must be a list of names",
                     host->frame->verb->name);
    return count;
}

static int protocol(hd_lua_host *host, lua_State *L) {
    const char *name = hd_lua_check_string(host, L, 1);
    const size_t count = check_names(host, L);
    const hd_selector **selectors =
        hd_lua_new_scratch(L, count * sizeof(hd_selector *), _Alignof(hd_selector *));
    for (size_t at = 0; at < count; at++, lua_pop(L, 1)) {
        lua_rawgeti(L, 2, (lua_Integer)at + 1);
        selectors[at] = hd_lua_check_selector(host, L, lua_gettop(L));
    }
    if (!hd_protocol_register(host->world, name, selectors, count))
        hd_lua_give_up(host, L, HD_ERROR_INVALID);
    return 0;
}

static const char *keep_name(const hd_lua_host *host, lua_State *L, int index) {
    lua_pushvalue(L, index);
    return hd_lua_intern(host, L);
}

/* Pushes a layout with room for its parts after it. Its user value lists the drafts that it uses.
 */
static hd_layout *new_layout(hd_lua_host *host, lua_State *L, size_t count, size_t part_size) {
    const size_t size = sizeof(hd_layout) + count * part_size;
    hd_layout *layout = memset(lua_newuserdatauv(L, size, 1), 0, size);
    layout->type.name = keep_name(host, L, 1);
    layout->count = count;
    return layout;
}

static void register_layout(hd_lua_host *host, lua_State *L, const hd_layout *layout) {
    const hd_status status = hd_layout_register(host->world, layout);
    if (status) hd_lua_give_up(host, L, status);
}

/* Pops the layout. */
static int declare_layout(hd_lua_host *host, lua_State *L) {
    const hd_layout *layout = lua_touserdata(L, -1);
    const char *name = layout->type.name, *key = lua_pushfstring(L, "type %s", name);
    const bool is_known = hd_layout_of(host->world, (hd_type){.name = name}),
               is_ours = hd_lua_get_entry(host, L, HD_LUA_DECLARED, key) != LUA_TNIL;
    if (!hd_lua_is_free_type_name(name) || (is_known && !is_ours))
        hd_lua_raise(host, L, HD_ERROR_AMBIGUOUS, "'%.200s' is not a name that is free for a type",
                     name);
    lua_pushboolean(L, true);
    hd_lua_set_entry(host, L, HD_LUA_DECLARED, key);
    lua_pop(L, 2);
    if (!is_known) register_layout(host, L, layout);
    hd_lua_set_entry(host, L, HD_LUA_DRAFT_TYPES, name);
    host->has_drafts = true;
    return 0;
}

static int enumeration(hd_lua_host *host, lua_State *L) {
    hd_lua_check_string(host, L, 1);
    const size_t count = check_names(host, L);
    hd_layout *layout = new_layout(host, L, count, sizeof(hd_enumerator));
    hd_enumerator *values = (hd_enumerator *)(void *)(layout + 1);
    for (size_t at = 0; at < count; at++) {
        lua_rawgeti(L, 2, (lua_Integer)at + 1);
        values[at] = (hd_enumerator){hd_lua_intern(host, L), (int64_t)at};
    }
    layout->type = (hd_type){layout->type.name, sizeof(int), _Alignof(int), HD_TYPE_INT};
    layout->enumerators = values;
    return declare_layout(host, L);
}

static int structure(hd_lua_host *host, lua_State *L) {
    enum { FIELDS = 2, NAMES, USED, LAYOUT };
    hd_lua_check_string(host, L, 1);
    lua_settop(L, FIELDS);
    const lua_Integer count = lua_istable(L, FIELDS) ? hd_lua_push_keys(host, L, FIELDS) : 0;
    if (!count) hd_lua_raise_argument(host, L, FIELDS, "fields, as in { count = \"int\" }");
    lua_newtable(L);
    hd_layout *layout = new_layout(host, L, (size_t)count, sizeof(hd_property_desc));
    hd_property_desc *fields = (hd_property_desc *)(void *)(layout + 1);
    size_t size = 0, most_align = 1;
    for (lua_Integer at = 0; at < count; at++, lua_settop(L, LAYOUT)) {
        const bool is_named = lua_rawgeti(L, NAMES, at + 1) == LUA_TSTRING;
        if (!is_named || lua_getfield(L, FIELDS, lua_tostring(L, -1)) != LUA_TSTRING)
            hd_lua_raise(host, L, HD_ERROR_TYPE,
                         "each field of a struct needs a name and a type, as in count = \"int\"");
        fields[at] = hd_lua_check_type(host, L, lua_tostring(L, -1));
        fields[at].name = keep_name(host, L, -2);
        const size_t align = hd_lua_align_of(&fields[at]);
        fields[at].offset = hd_lua_round_up(size, align);
        size = fields[at].offset + hd_lua_size_of(&fields[at]);
        if (align > most_align) most_align = align;
        if (size > HD_LUA_LARGEST_VALUE)
            hd_lua_raise(host, L, HD_ERROR_LIMIT, "a struct cannot be larger than 256 MB");
        hd_lua_get_entry(host, L, HD_LUA_DRAFT_TYPES, fields[at].type.name);
        hd_lua_append(L, USED);
    }
    layout->type = (hd_type){layout->type.name, (uint32_t)hd_lua_round_up(size, most_align),
                             (uint16_t)most_align, HD_TYPE_STRUCT};
    layout->fields = fields;
    lua_pushvalue(L, USED);
    lua_setiuservalue(L, LAYOUT, 1);
    return declare_layout(host, L);
}

/* Defines the converter whose draft, a signature and a function, is on top of the stack. */
static void define_converter(hd_lua_host *host, lua_State *L) {
    hd_argument arguments[HD_MAX_ARGUMENTS];
    lua_rawgeti(L, -1, 1);
    const hd_signature signature =
        hd_lua_read_signature(host, L, lua_tostring(L, -1), false, arguments);
    lua_rawgeti(L, -2, 2);
    const hd_closure closure =
        hd_lua_closure_for(host, L, lua_gettop(L), HD_DUTY_FUNCTION, NULL, signature.name);
    if (!hd_function_define(host->world, &signature, &closure))
        hd_lua_give_up(host, L, HD_ERROR_INVALID);
    ((hd_lua_callback *)closure.user)->holders++;
    lua_pop(L, 2);
}

static int converter(hd_lua_host *host, lua_State *L) {
    const char *name = hd_lua_read_signature(host, L, hd_lua_check_string(host, L, 1), false,
                                             (hd_argument[HD_MAX_ARGUMENTS]){0})
                           .name;
    hd_lua_check_function(host, L, 2);
    const char *key = lua_pushfstring(L, "function %s", name);
    if (hd_function_named(host->world, name) && !hd_lua_get_entry(host, L, HD_LUA_DECLARED, key))
        hd_lua_raise(host, L, HD_ERROR_AMBIGUOUS, "the game has a function '%s' already", name);
    lua_pushboolean(L, true);
    hd_lua_set_entry(host, L, HD_LUA_DECLARED, key);
    lua_createtable(L, 2, 0);
    for (int at = 1; at <= 2; at++) {
        lua_pushvalue(L, at);
        lua_rawseti(L, -2, at);
    }
    hd_lua_set_entry(host, L, HD_LUA_DRAFT_CONVERTERS, name);
    host->has_drafts = true;
    return 0;
}

const hd_function *hd_lua_check_converter(hd_lua_host *host, lua_State *L, const char *name) {
    if (hd_lua_get_entry(host, L, HD_LUA_DRAFT_CONVERTERS, name) &&
        !hd_function_named(host->world, name))
        define_converter(host, L);
    lua_pop(L, 1);
    const hd_function *found = hd_function_named(host->world, name);
    if (found) return found;
    const char *nearest = NULL;
    for (const hd_function *each = NULL; (each = hd_next_function(host->world, each));)
        nearest = hd_nearer_name(name, nearest, each->signature->name);
    hd_lua_raise_unknown(host, L, "there is no function", name, nearest);
}

void hd_lua_commit_declarations(hd_lua_host *host, lua_State *L) {
    for (hd_lua_table which = HD_LUA_DRAFT_TYPES; which <= HD_LUA_DRAFT_CONVERTERS; which++) {
        hd_lua_push_table(host, L, which);
        const lua_Integer count = hd_lua_push_keys(host, L, -1);
        for (lua_Integer at = 1; at <= count; at++, lua_pop(L, 1)) {
            lua_rawgeti(L, -1, at);
            lua_rawget(L, -3);
            if (which == HD_LUA_DRAFT_TYPES)
                register_layout(host, L, lua_touserdata(L, -1));
            else
                define_converter(host, L);
        }
    }
}

const hd_lua_verb hd_lua_declaring_verbs[] = {{"herald.selector", selector},
                                              {"herald.event", event},
                                              {"herald.protocol", protocol},
                                              {"herald.enum", enumeration},
                                              {"herald.struct", structure},
                                              {"herald.converter", converter},
                                              {NULL, NULL}};
