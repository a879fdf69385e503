/* The classes of scripts.
 *
 * `herald.class` begins a *draft*, to which the script then adds functions. Drafts are *committed*
 * together when the script has run: new classes are registered and old ones redefined. If it has
 * failed they are dropped, and the old code has never been touched. A new class that is needed
 * sooner is committed alone, at that moment. */
#ifndef HERALD_LUA_CLASSES_H
#define HERALD_LUA_CLASSES_H

#include "host/run.h"

/* A class's user values: its functions and other values by name, and the table that described it.
 */
enum {
    HD_LUA_MEMBERS = 1,
    HD_LUA_OPTIONS,
    HD_LUA_DRAFT_MEMBERS,
    HD_LUA_DRAFT_OPTIONS,
    HD_LUA_DRAFT_MEMORY /* a list of all that `draft` points to */
};

typedef enum hd_lua_stage {
    HD_LUA_COMMITTED,
    HD_LUA_DRAFTED,
    HD_LUA_PREPARING, /* its base and requirements are */
    HD_LUA_PREPARED   /* it is in the batch that is to be redefined */
} hd_lua_stage;

/* There is one for each name, which outlasts reloads. */
typedef struct hd_lua_class {
    const char *name, *where;
    hd_class *registered; /* NULL until its first commit */
    hd_lua_stage stage;
    hd_class_desc draft;
    struct hd_lua_class *base; /* if that is a script's */
    /* The runtime's defaults when it was prepared. They move as a redefinition switches over, which
     * tells the old hooks from the new. */
    const void *old_defaults;
    bool has_unmet_claims;
} hd_lua_class;

/* The script's class for one of the world's, or NULL. */
hd_lua_class *hd_lua_class_for(const hd_lua_host *host, lua_State *L, const hd_class *of_class);

/* An argument of a verb: a class or its name, or the name of a protocol. */
hd_class *hd_lua_check_class(hd_lua_host *host, lua_State *L, int index);
const hd_protocol *hd_lua_check_protocol(hd_lua_host *host, lua_State *L, int index);

/* The script's class that a value names, or NULL. One that has never been committed counts only
 * while it has a draft. */
hd_lua_class *hd_lua_class_at(hd_lua_host *host, lua_State *L, int index);

/* Pushes what a class or its bases have under the key at an index, or nil. */
bool hd_lua_push_member(const hd_lua_host *host, lua_State *L, const hd_class *of_class, int key);
const char *hd_lua_nearest_member(const hd_lua_host *host, lua_State *L, const hd_class *of_class,
                                  const char *name, const char *nearest);

/* Makes methods of the functions that classes already have for a selector that is new. */
void hd_lua_adopt_selector(hd_lua_host *host, lua_State *L, const hd_selector *selector);

/* Fills in the layout, the defaults and the order of the class at an index, from its draft's
 * options. */
void hd_lua_shape_class(hd_lua_host *host, lua_State *L, int index);

/* Commits one class that is new, in a verb. */
void hd_lua_commit_early(hd_lua_host *host, lua_State *L, hd_lua_class *self);

/* Commits all drafts, of types and converters too, or drops them. The world may end meanwhile.
 * `is_midway` is for a script whose end Herald will not see: a protocol is then
 * claimed once its methods are there. */
hd_status hd_lua_commit(hd_lua_host *host, bool is_midway);
void hd_lua_drop_drafts(hd_lua_host *host);

/* The registered function of that name, for a verb. */
const hd_function *hd_lua_check_converter(hd_lua_host *host, lua_State *L, const char *name);
/* The part of a commit that is for types and converters. */
void hd_lua_commit_declarations(hd_lua_host *host, lua_State *L);

extern const hd_lua_verb hd_lua_class_verbs[], hd_lua_declaring_verbs[];

void hd_lua_open_classes(hd_lua_host *host, lua_State *L);

#endif
