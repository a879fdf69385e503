/* Committing drafts. A redefinition cannot be made inside a hold, and may end the world, so all
 * descriptors are prepared first, and it is then made with no Lua of this library's running. */
#include "classes/classes.h"
#include "classes/duties.h"
#include "host/checks.h"
#include "host/order.h"
#include "objects/sends.h"

/* The classes to redefine, bases first. */
typedef struct batch {
    hd_class_desc *descs;
    size_t count;
    bool is_midway;
} batch;

/* One class that is being prepared, and where its tables are on the stack. */
typedef struct preparing {
    hd_lua_host *host;
    lua_State *L;
    batch *batch; /* NULL for a class that is committed early */
    hd_lua_class *self;
    int index, options, members, memory;
} preparing;

static void prepare(hd_lua_host *host, lua_State *L, hd_lua_class *self, batch *into);

static void *keep_list(const preparing *job, size_t count, size_t size) {
    void *list = hd_lua_new_scratch(job->L, count * size, _Alignof(void *));
    hd_lua_append(job->L, job->memory);
    return list;
}

/* Pushes an option that is a list of names, and returns its length. */
static size_t push_names(const preparing *job, const char *key) {
    lua_State *L = job->L;
    if (!hd_lua_push_option(job->host, L, job->options, key, LUA_TTABLE)) return 0;
    const size_t count = lua_rawlen(L, -1);
    for (size_t at = 1; at <= count; at++, lua_pop(L, 1))
        if (lua_rawgeti(L, -1, (lua_Integer)at) != LUA_TSTRING &&
            !hd_lua_class_at(job->host, L, -1))
            hd_lua_raise(job->host, L, HD_ERROR_TYPE, "'%s' must be a list of names", key);
    return count;
}

static void add_requirements(const preparing *job) {
    lua_State *L = job->L;
    hd_class_desc *desc = &job->self->draft;
    const size_t count = push_names(job, "requires");
    hd_class **classes = keep_list(job, count, sizeof(hd_class *));
    const hd_protocol **protocols = keep_list(job, count, sizeof(hd_protocol *));
    desc->required_count = desc->required_protocol_count = 0;
    for (size_t at = 1; at <= count; at++, lua_pop(L, 1)) {
        const char *name =
            lua_rawgeti(L, -1, (lua_Integer)at) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
        hd_lua_class *scripted = hd_lua_class_at(job->host, L, -1);
        if (scripted && (job->batch || !scripted->registered))
            prepare(job->host, L, scripted, job->batch);
        if (!scripted && !hd_class_named(job->host->world, name) && hd_protocol_named(name))
            protocols[desc->required_protocol_count++] = hd_protocol_named(name);
        else
            classes[desc->required_count++] = hd_lua_check_class(job->host, L, lua_gettop(L));
    }
    desc->required = classes;
    desc->required_protocols = protocols;
}

static void add_events(const preparing *job) {
    lua_State *L = job->L;
    hd_class_desc *desc = &job->self->draft;
    desc->event_count = push_names(job, "emits");
    const hd_selector **events = keep_list(job, desc->event_count, sizeof(hd_selector *));
    for (size_t at = 0; at < desc->event_count; at++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, (lua_Integer)at + 1);
        events[at] = hd_lua_check_selector(job->host, L, lua_gettop(L));
    }
    desc->events = events;
}

static bool answers_all(const preparing *job, const hd_protocol *protocol) {
    bool answers = true;
    for (size_t at = 0; at < protocol->count; at++, lua_pop(job->L, 1))
        answers &= lua_getfield(job->L, job->members,
                                hd_signature_of(protocol->selectors[at])->name) == LUA_TFUNCTION ||
                   hd_class_method(job->self->draft.base, protocol->selectors[at]);
    return answers;
}

static void add_claims(const preparing *job) {
    lua_State *L = job->L;
    hd_class_desc *desc = &job->self->draft;
    const size_t count = push_names(job, "conforms");
    const hd_protocol **protocols = keep_list(job, count, sizeof(hd_protocol *));
    desc->protocol_count = 0;
    for (size_t at = 1; at <= count; at++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, (lua_Integer)at);
        const hd_protocol *protocol = hd_lua_check_protocol(job->host, L, lua_gettop(L));
        if (!job->batch || !job->batch->is_midway || answers_all(job, protocol))
            protocols[desc->protocol_count++] = protocol;
    }
    desc->protocols = protocols;
    job->self->has_unmet_claims = desc->protocol_count < count;
}

/* It is for the function on top of the stack, or for nil. */
static hd_closure *add_closure(const preparing *job, hd_duty duty, const char *name) {
    hd_class_desc *desc = &job->self->draft;
    hd_closure *added = (hd_closure *)&desc->closures[desc->closure_count++];
    *added = hd_lua_closure_for(job->host, job->L, lua_gettop(job->L), duty, desc->name, name);
    return added;
}

/* `self` must outlast its component for the hooks of its end, which set_up and clean_up see to. */
static void add_hooks(const preparing *job) {
    bool has_life = false;
    for (const hd_lua_hook *each = hd_lua_hooks; each->name; each++, lua_pop(job->L, 1))
        has_life |= lua_getfield(job->L, job->members, each->name) == LUA_TFUNCTION &&
                    each->duty <= HD_DUTY_REBUILD;
    for (const hd_lua_hook *each = hd_lua_hooks; each->name; each++, lua_pop(job->L, 1))
        if (lua_getfield(job->L, job->members, each->name) == LUA_TFUNCTION ||
            (has_life && (each->duty == HD_DUTY_SET_UP || each->duty == HD_DUTY_CLEAN_UP)))
            add_closure(job, each->duty, each->name);
}

static void add_accessors(const preparing *job) {
    lua_State *L = job->L;
    const hd_class_desc *desc = &job->self->draft;
    const int top = lua_gettop(L);
    for (size_t at = 0; at < desc->property_count; at++, lua_settop(L, top)) {
        const char *name = desc->properties[at].name;
        if (!(desc->properties[at].flags & HD_PROPERTY_COMPUTED)) continue;
        lua_getfield(L, job->options, "properties");
        lua_getfield(L, -1, name);
        lua_getfield(L, -1, "get");
        add_closure(job, HD_DUTY_GET, name)->property = name;
        if (lua_getfield(L, -2, "set")) add_closure(job, HD_DUTY_SET, name)->property = name;
    }
}

static void add_closures(const preparing *job) {
    lua_State *L = job->L;
    hd_class_desc *desc = &job->self->draft;
    const lua_Integer count = hd_lua_push_keys(job->host, L, job->members);
    desc->closures =
        keep_list(job, (size_t)count + 2 * desc->property_count + 2, sizeof(hd_closure));
    desc->closure_count = 0;
    for (lua_Integer at = 1; at <= count; at++, lua_pop(L, 2)) {
        lua_rawgeti(L, -1, at);
        const char *name = lua_tostring(L, -1);
        const hd_selector *selector =
            lua_getfield(L, job->members, name) == LUA_TFUNCTION && !hd_lua_hook_named(name)
                ? hd_lua_selector_named(job->host, L, name)
                : NULL;
        if (selector) add_closure(job, HD_DUTY_METHOD, name)->selector = selector;
    }
    add_hooks(job);
    add_accessors(job);
}

static void hold_closures(const hd_class_desc *desc) {
    for (size_t at = 0; at < desc->closure_count; at++)
        ((hd_lua_callback *)desc->closures[at].user)->holders++;
}

/* Ends the draft of the class on top of the stack. It needs no memory. */
static void end_draft(lua_State *L, bool is_accepted) {
    hd_lua_class *self = lua_touserdata(L, -1);
    for (int which = HD_LUA_MEMBERS; is_accepted && which <= HD_LUA_OPTIONS; which++) {
        lua_getiuservalue(L, -1, which + HD_LUA_DRAFT_MEMBERS - HD_LUA_MEMBERS);
        lua_setiuservalue(L, -2, which);
    }
    self->stage = HD_LUA_COMMITTED;
}

static void enrol(const preparing *job, const hd_class_desc *desc) {
    lua_State *L = job->L;
    if (hd_class_named(job->host->world, desc->name))
        hd_lua_raise(job->host, L, HD_ERROR_CLASS_CONFLICT, "the game has a class '%s' already",
                     desc->name);
    job->self->registered = hd_class_register(job->host->world, desc);
    if (!job->self->registered) hd_lua_give_up(job->host, L, HD_ERROR_INVALID);
    hold_closures(desc);
    lua_pushvalue(L, job->index);
    if (desc == &job->self->draft) end_draft(L, true);
    hd_lua_push_table(job->host, L, HD_LUA_CLASSES);
    lua_insert(L, -2);
    lua_rawsetp(L, -2, job->self->registered);
}

/* A new class whose base is being redefined is registered empty, and redefined with it. */
static void prepare(hd_lua_host *host, lua_State *L, hd_lua_class *self, batch *into) {
    if (self->stage == HD_LUA_PREPARING)
        hd_lua_raise(host, L, HD_ERROR_CYCLE, "%s requires itself, through others", self->name);
    if (self->stage != HD_LUA_DRAFTED) return;
    if (!into && self->registered)
        hd_lua_raise(host, L, HD_ERROR_INVALID,
                     "a new subclass of %s cannot be used until the reload has ended", self->name);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const int index = lua_gettop(L) + 1;
    const preparing job = {host, L, into, self, index, index + 1, index + 2, index + 3};
    hd_lua_get_entry(host, L, HD_LUA_CLASSES, self->name);
    lua_getiuservalue(L, index, HD_LUA_DRAFT_OPTIONS);
    lua_getiuservalue(L, index, HD_LUA_DRAFT_MEMBERS);
    lua_getiuservalue(L, index, HD_LUA_DRAFT_MEMORY);
    self->stage = HD_LUA_PREPARING;
    if (self->base) prepare(host, L, self->base, into);
    if (self->base) self->draft.base = self->base->registered;
    if (into) host->frame->where = self->where;
    add_requirements(&job);
    if (into) host->frame->where = self->where;
    add_events(&job);
    add_claims(&job);
    add_closures(&job);
    if (!self->registered)
        enrol(&job, self->base && self->base->stage ? &(hd_class_desc){self->name, .size = 1}
                                                    : &self->draft);
    if (self->stage && into) {
        self->stage = HD_LUA_PREPARED;
        self->old_defaults = hd_class_desc_of(self->registered)->defaults;
        into->descs[into->count++] = self->draft;
    }
    lua_settop(L, index - 1);
}

static int prepare_early(lua_State *L) {
    prepare(lua_touserdata(L, 1), L, lua_touserdata(L, 2), NULL);
    return 0;
}

/* After an error the script may go on, and its drafts must then be as they were. */
void hd_lua_commit_early(hd_lua_host *host, lua_State *L, hd_lua_class *self) {
    lua_pushcfunction(L, prepare_early);
    lua_pushlightuserdata(L, host);
    lua_pushlightuserdata(L, self);
    if (lua_pcall(L, 2, 0, 0) == LUA_OK) return;
    hd_lua_push_table(host, L, HD_LUA_DRAFTS);
    for (lua_Integer at = 1; lua_rawgeti(L, -1, at); at++, lua_pop(L, 1)) {
        hd_lua_class *each = lua_touserdata(L, -1);
        if (each->stage == HD_LUA_PREPARING) each->stage = HD_LUA_DRAFTED;
    }
    lua_pop(L, 2);
    lua_error(L);
}

static void prepare_all(hd_lua_host *host, lua_State *L, void *context) {
    batch *into = context;
    hd_lua_push_table(host, L, HD_LUA_DRAFTS);
    const size_t count = lua_rawlen(L, 1);
    into->descs = hd_lua_new_scratch(L, count * sizeof *into->descs, _Alignof(hd_class_desc));
    hd_lua_replace_table(host, L, HD_LUA_BATCH);
    for (size_t at = 1; at <= count; at++, lua_pop(L, 1)) {
        lua_rawgeti(L, 1, (lua_Integer)at);
        prepare(host, L, lua_touserdata(L, -1), into);
    }
    for (size_t at = 0; at < into->count; at++) hold_closures(&into->descs[at]);
}

static void end_drafts(hd_lua_host *host, bool are_accepted) {
    lua_State *L = host->spare;
    hd_lua_push_table(host, L, HD_LUA_DRAFTS);
    for (lua_Integer at = 1; lua_rawgeti(L, -1, at); at++, lua_pop(L, 1)) {
        hd_lua_class *each = lua_touserdata(L, -1);
        const bool is_accepted = are_accepted && each->stage == HD_LUA_PREPARED;
        if (each->stage) end_draft(L, is_accepted);
        if (each->registered)
            each->base = hd_lua_class_for(host, L, hd_class_desc_of(each->registered)->base);
        for (int which = HD_LUA_DRAFT_MEMBERS; which <= HD_LUA_DRAFT_MEMORY; which++) {
            lua_pushnil(L);
            lua_setiuservalue(L, -2, which);
        }
    }
    lua_pop(L, 2);
    hd_lua_clear_table(host, L, HD_LUA_DRAFTS);
}

void hd_lua_drop_drafts(hd_lua_host *host) {
    end_drafts(host, false);
    hd_lua_clear_table(host, host->spare, HD_LUA_DRAFT_TYPES);
    hd_lua_clear_table(host, host->spare, HD_LUA_DRAFT_CONVERTERS);
    host->has_drafts = false;
}

static void declare(hd_lua_host *host, lua_State *L, void *unused) {
    (void)unused;
    hd_lua_commit_declarations(host, L);
}

static hd_status redefine(const hd_lua_host *host, const batch *prepared,
                          const hd_lua_witness *witness) {
    const hd_status status = hd_class_redefine(host->world, prepared->descs, prepared->count);
    if (witness->has_ended) return status;
    for (const hd_class_desc *each = prepared->descs;
         status && each < prepared->descs + prepared->count; each++)
        for (size_t at = 0; at < each->closure_count; at++)
            hd_lua_drop_callback(each->closures[at].user);
    return status;
}

hd_status hd_lua_commit(hd_lua_host *host, bool is_midway) {
    hd_world *world = host->world;
    hd_lua_witness witness = {host->anchor->witnesses, false};
    host->anchor->witnesses = &witness;
    host->commit_holds++;
    batch prepared = {.is_midway = is_midway};
    hd_hold(world);
    hd_status status = hd_lua_protect(host, NULL, prepare_all, &prepared);
    hd_unhold(world);
    if (!witness.has_ended && !status && prepared.count)
        status = redefine(host, &prepared, &witness);
    if (witness.has_ended) return HD_ERROR_DEAD;
    hd_hold(world);
    end_drafts(host, !status);
    if (!status) status = hd_lua_protect(host, NULL, declare, NULL);
    hd_lua_drop_drafts(host);
    host->commit_holds--;
    hd_unhold(world);
    if (witness.has_ended) return HD_ERROR_DEAD;
    host->anchor->witnesses = witness.outer;
    return status;
}
