#include "values/types.h"

#include "host/report.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct known_type {
    const char *alias; /* or NULL */
    hd_type type;
} known_type;

#define KNOWN(alias, type, tag)                                       \
    {                                                                 \
        alias, { #type, sizeof(type), _Alignof(type), HD_TYPE_##tag } \
    }
static const known_type known[] = {
    KNOWN(NULL, int, INT),
    KNOWN("integer", int64_t, INT),
    KNOWN(NULL, unsigned, UINT),
    KNOWN(NULL, uint32_t, UINT),
    KNOWN(NULL, size_t, UINT),
    KNOWN(NULL, float, FLOAT),
    KNOWN("number", double, FLOAT),
    KNOWN("boolean", bool, BOOL),
    KNOWN("string", const char *, STRING),
    KNOWN("object", hd_object, OBJECT),
    KNOWN("vec2", hd_vec2, VEC2),
    KNOWN("vec3", hd_vec3, VEC3),
    KNOWN("vec4", hd_vec4, VEC4),
    KNOWN("quat", hd_quat, QUAT),
    KNOWN("color", hd_color, COLOR),
    KNOWN("mat3", hd_mat3, MAT3),
    KNOWN("mat4", hd_mat4, MAT4),
    KNOWN("const char*", const char *, STRING),
    KNOWN("char*", char *, STRING),
    KNOWN("void*", void *, POINTER),
    KNOWN(NULL, hd_value, VALUE),
    {NULL, {"char", 1, 1, CHAR_MIN < 0 ? HD_TYPE_INT : HD_TYPE_UINT}},
    KNOWN(NULL, signed char, INT),
    KNOWN(NULL, short, INT),
    KNOWN(NULL, long, INT),
    KNOWN(NULL, long long, INT),
    KNOWN(NULL, int8_t, INT),
    KNOWN(NULL, int16_t, INT),
    KNOWN(NULL, int32_t, INT),
    KNOWN(NULL, unsigned char, UINT),
    KNOWN(NULL, unsigned short, UINT),
    KNOWN(NULL, unsigned int, UINT),
    KNOWN(NULL, unsigned long, UINT),
    KNOWN(NULL, unsigned long long, UINT),
    KNOWN(NULL, uint8_t, UINT),
    KNOWN(NULL, uint16_t, UINT),
    KNOWN(NULL, uint64_t, UINT),
    KNOWN(NULL, long double, FLOAT),
};

static const hd_type *find_known(const char *name) {
    for (const known_type *each = known; each < known + HD_COUNT_OF(known); each++)
        if (!strcmp(each->type.name, name) || (each->alias && !strcmp(each->alias, name)))
            return &each->type;
    return NULL;
}

bool hd_lua_is_free_type_name(const char *name) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_') length++;
    return length && length < HD_LUA_LONGEST_NAME && !name[length] && !find_known(name);
}

bool hd_lua_may_be_enum(const hd_type *type) {
    if (!type->name) return false;
    for (const known_type *each = known; each < known + HD_COUNT_OF(known); each++)
        if (each->type.tag == type->tag && each->type.size == type->size &&
            !strcmp(each->type.name, type->name))
            return false;
    return true;
}

/* The enums and structs of a load that is running come before the world's. `L` may be NULL. */
static const hd_layout *find_layout(const hd_lua_host *host, lua_State *L, const char *name) {
    const hd_layout *draft = NULL;
    if (L) {
        hd_lua_get_entry(host, L, HD_LUA_DRAFT_TYPES, name);
        draft = lua_touserdata(L, -1);
        lua_pop(L, 1);
    }
    return draft ? draft : hd_layout_of(host->world, (hd_type){.name = name});
}

/* Leaves the name without its brackets in `item`. */
static bool read_type(const hd_lua_host *host, lua_State *L, const char *name,
                      char item[HD_LUA_LONGEST_NAME], hd_property_desc *desc) {
    *desc = (hd_property_desc){0};
    const char *bracket = name + strcspn(name, "[");
    (void)snprintf(item, HD_LUA_LONGEST_NAME, "%.*s", (int)(bracket - name), name);
    if (*bracket) {
        char *end = NULL;
        const long length = strtol(bracket + 1, &end, 10);
        const bool is_list = end == bracket + 1;
        if (strcmp(end, "]") != 0 || (!is_list && length < 1)) return false;
        desc->length = (size_t)length;
        desc->flags = is_list ? HD_PROPERTY_GROWABLE : strcmp(item, "char") ? 0 : HD_PROPERTY_TEXT;
    }
    const hd_type *type = find_known(item);
    if (!type && (desc->layout = find_layout(host, L, item))) type = &desc->layout->type;
    if (type) desc->type = *type;
    return type != NULL;
}

hd_property_desc hd_lua_desc_for(const hd_lua_host *host, hd_type type) {
    hd_property_desc desc;
    if (type.tag == HD_TYPE_STRUCT && type.name && strchr(type.name, '[') &&
        read_type(host, NULL, type.name, (char[HD_LUA_LONGEST_NAME]){0}, &desc) &&
        hd_lua_size_of(&desc) == type.size)
        return desc;
    return (hd_property_desc){.type = type, .layout = hd_layout_of(host->world, type)};
}

hd_property_desc hd_lua_check_type(hd_lua_host *host, lua_State *L, const char *name) {
    char item[HD_LUA_LONGEST_NAME];
    hd_property_desc desc;
    if (read_type(host, L, name, item, &desc)) {
        if (desc.length <= HD_LUA_LARGEST_VALUE / desc.type.size) return desc;
        hd_lua_raise(host, L, HD_ERROR_LIMIT, "'%.200s' is larger than 256 MB", name);
    }
    const char *nearest = NULL;
    for (const known_type *each = known; each < known + HD_COUNT_OF(known); each++)
        nearest = hd_nearer_name(item, hd_nearer_name(item, nearest, each->alias), each->type.name);
    hd_lua_raise_unknown(host, L, "there is no type", name, nearest);
}

hd_type hd_lua_whole_type(const hd_lua_host *host, lua_State *L, const hd_property_desc *desc) {
    if (hd_lua_is_list(desc))
        lua_pushfstring(L, "%s[]", desc->type.name);
    else if (desc->length)
        lua_pushfstring(L, "%s[%I]", desc->type.name, (lua_Integer)desc->length);
    else
        lua_pushstring(L, desc->type.name);
    hd_type type = hd_lua_unnamed_type(desc);
    type.name = hd_lua_intern(host, L);
    return type;
}

void hd_lua_add_argument(hd_signature *signature, hd_argument *arguments, const char *name,
                         hd_type type) {
    const size_t offset = hd_lua_round_up(signature->message_size, type.align);
    arguments[signature->argument_count++] = (hd_argument){name, type, offset};
    signature->arguments = arguments;
    signature->message_size = offset + type.size;
}

/* A name, and the type that stands before it. Both last, and either may be empty. */
typedef struct declaration {
    const char *type, *name;
} declaration;

static const char *keep_trimmed(const hd_lua_host *host, lua_State *L, const char *start,
                                const char *end) {
    while (start < end && isspace((unsigned char)*start)) start++;
    while (start < end && isspace((unsigned char)end[-1])) end--;
    lua_pushlstring(L, start, (size_t)(end - start));
    return hd_lua_intern(host, L);
}

static declaration split(const hd_lua_host *host, lua_State *L, const char *start,
                         const char *end) {
    while (start < end && isspace((unsigned char)end[-1])) end--;
    const char *name = end;
    while (start < name && (isalnum((unsigned char)name[-1]) || name[-1] == '_')) name--;
    return (declaration){keep_trimmed(host, L, start, name), keep_trimmed(host, L, name, end)};
}

static hd_type type_named(hd_lua_host *host, lua_State *L, const char *name) {
    const hd_property_desc desc = hd_lua_check_type(host, L, name);
    return hd_lua_whole_type(host, L, &desc);
}

_Noreturn static void refuse_signature(hd_lua_host *host, lua_State *L, const char *text,
                                       bool is_event) {
    hd_lua_raise(host, L, HD_ERROR_SYNTAX, "cannot read '%.200s'; write it as in '%s'", text,
                 is_event ? "levelUp(int level)" : "float armourAgainst(int kind, object from)");
}

hd_signature hd_lua_read_signature(hd_lua_host *host, lua_State *L, const char *text, bool is_event,
                                   hd_argument arguments[HD_MAX_ARGUMENTS]) {
    const char *open = text + strcspn(text, "("), *close = open + strcspn(open, ")");
    const declaration head = split(host, L, text, open);
    if (!*head.name || is_event != !*head.type ||
        (*open && (!*close || close[1 + strspn(close + 1, " ;")])))
        refuse_signature(host, L, text, is_event);
    hd_signature signature = {.name = head.name, .is_event = is_event, .result.name = "void"};
    if (!is_event && strcmp(head.type, "void") != 0)
        signature.result = type_named(host, L, head.type);
    const char *inside = *open ? keep_trimmed(host, L, open + 1, close) : "";
    if (!*inside || !strcmp(inside, "void")) return signature;
    for (const char *start = inside, *end;; start = end + 1) {
        const declaration each = split(host, L, start, end = start + strcspn(start, ","));
        if (!*each.name || !*each.type) refuse_signature(host, L, text, is_event);
        if (signature.argument_count == HD_MAX_ARGUMENTS)
            hd_lua_raise(host, L, HD_ERROR_LIMIT, "'%s' has more than %d arguments", head.name,
                         HD_MAX_ARGUMENTS);
        hd_lua_add_argument(&signature, arguments, each.name, type_named(host, L, each.type));
        if (!*end) return signature;
    }
}

static bool was_called(const hd_property_desc *field, const char *name) {
    for (const char *word = field->former_names; word && *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (!strncmp(word, name, length) && !name[length]) return true;
        word += length;
    }
    return false;
}

const hd_property_desc *hd_lua_find_field(const hd_property_desc *fields, size_t count,
                                          const char *name) {
    for (size_t at = 0; at < count; at++)
        if (*fields[at].name == *name && !strcmp(fields[at].name, name)) return &fields[at];
    for (size_t at = 0; at < count; at++)
        if (was_called(&fields[at], name)) return &fields[at];
    return NULL;
}

void hd_lua_raise_no_field(hd_lua_host *host, lua_State *L, const char *whose,
                           const hd_property_desc *fields, size_t count, const char *name,
                           const char *nearest) {
    for (size_t at = 0; at < count; at++) nearest = hd_nearer_name(name, nearest, fields[at].name);
    hd_lua_raise_unknown(
        host, L,
        lua_pushfstring(L, "%s%s has no property",
                        host->loading == HD_LUA_RELOADING ? "until the reload has ended, " : "",
                        whose),
        name, nearest);
}

const hd_property_desc *hd_lua_check_field(hd_lua_host *host, lua_State *L,
                                           const hd_class_desc *desc, const char *name) {
    const hd_property_desc *field = hd_lua_find_field(desc->properties, desc->property_count, name);
    if (!field)
        hd_lua_raise_no_field(host, L, desc->name, desc->properties, desc->property_count, name,
                              NULL);
    return field;
}
