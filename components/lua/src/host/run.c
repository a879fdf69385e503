#include "host/run.h"

#include "classes/classes.h"
#include "host/report.h"
#include "objects/component.h"

enum { INSTRUCTIONS_BETWEEN_LOOKS = 1000 };

/* Only the innermost run is judged, so a method that is sent in an endless loop is not blamed. Once
 * it is overdue every instruction raises, which no pcall can outlast. */
static void look_at_clock(lua_State *L, lua_Debug *unused) {
    (void)unused;
    hd_lua_host *host = hd_lua_host_of(L);
    hd_lua_frame *frame = host ? hd_lua_innermost_run(host->frame) : NULL;
    if (!frame) return;
    const clock_t now = clock() + 1;
    if (!frame->since) frame->since = now;
    frame->is_overdue |= (double)(now - frame->since) > host->time_limit * CLOCKS_PER_SEC;
    lua_sethook(L, look_at_clock, LUA_MASKCOUNT,
                frame->is_overdue ? 1 : INSTRUCTIONS_BETWEEN_LOOKS);
    if (!frame->is_overdue) return;
    lua_sethook(frame->thread, look_at_clock, LUA_MASKCOUNT, 1);
    for (hd_lua_frame *outer = frame; (outer = hd_lua_innermost_run(outer->outer));)
        outer->since = 0;
    if (frame->callback) frame->callback->is_stopped = true;
    hd_lua_raise(host, L, HD_ERROR_LIMIT, "stopped, because it had not returned after %g s%s%s%s",
                 host->time_limit, frame->callback ? "; " : "",
                 frame->callback ? frame->callback->label : "",
                 frame->callback ? " is passed over until the next reload" : "");
}

lua_State *hd_lua_new_thread(const hd_lua_host *host, lua_State *L) {
    lua_State *thread = lua_newthread(L);
    if (host->time_limit > 0)
        lua_sethook(thread, look_at_clock, LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_LOOKS);
    return thread;
}

static int add_thread(lua_State *L) {
    hd_lua_host *host = lua_touserdata(L, 1);
    hd_lua_push_table(host, L, HD_LUA_THREADS);
    lua_State *thread = hd_lua_new_thread(host, L);
    lua_rawseti(L, -2, host->depth + 1);
    host->threads[host->depth] = thread;
    return 0;
}

bool hd_lua_is_too_deep(const hd_lua_host *host) {
    return host->depth >= HD_LUA_DEEPEST &&
           hd_fail(host->world, HD_ERROR_TOO_DEEP, "Lua's methods and tasks nest more than %d deep",
                   HD_LUA_DEEPEST);
}

lua_State *hd_lua_make_thread(hd_lua_host *host) {
    if (hd_lua_is_too_deep(host)) return NULL;
    lua_pushcfunction(host->spare, add_thread);
    lua_pushlightuserdata(host->spare, host);
    if (lua_pcall(host->spare, 1, 0, 0) == LUA_OK) return host->threads[host->depth];
    lua_pop(host->spare, 1);
    hd_fail(host->world, HD_ERROR_OUT_OF_MEMORY, "out of memory to run Lua");
    return NULL;
}

/* An error can leave a thread deaf to hooks, so it is not used again. */
hd_status hd_lua_fail_run(hd_lua_host *host, hd_lua_frame *frame, int outcome) {
    const hd_status status = hd_lua_report(host, frame, outcome);
    lua_resetthread(frame->thread);
    lua_settop(frame->thread, 0);
    if (!frame->task) host->threads[host->depth - 1] = NULL;
    return status;
}

void hd_lua_close_thread(hd_lua_host *host, hd_lua_frame *frame) {
    if (lua_status(frame->thread) != LUA_YIELD || hd_lua_is_too_deep(host)) return;
    hd_lua_begin_run(host, frame);
    const int outcome = lua_resetthread(frame->thread);
    if (outcome != LUA_OK) hd_lua_report(host, frame, outcome);
    hd_lua_end_run(host, frame);
}

typedef struct errand {
    hd_lua_host *host;
    hd_lua_body body;
    void *context;
} errand;

static int run_errand(lua_State *L) {
    const errand *self = lua_touserdata(L, 1);
    lua_pop(L, 1);
    self->body(self->host, L, self->context);
    return 0;
}

hd_status hd_lua_protect(hd_lua_host *host, hd_lua_frame *frame, hd_lua_body body, void *context) {
    hd_lua_frame unlabelled = {0};
    if (!frame) frame = &unlabelled;
    const bool has_room = host->depth < HD_LUA_DEEPEST;
    if (!(frame->thread = hd_lua_thread(host)))
        return has_room ? HD_ERROR_OUT_OF_MEMORY : HD_ERROR_TOO_DEEP;
    const hd_lua_callback *mark = host->pending;
    lua_pushcfunction(frame->thread, run_errand);
    lua_pushlightuserdata(frame->thread, &(errand){host, body, context});
    const hd_status status = hd_lua_resume(host, frame, &(int){1});
    hd_lua_drop_pending(host, mark);
    return status;
}

static int run_verb(lua_State *L) {
    hd_lua_host *host = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return host->frame->verb->run(host, L);
}

int hd_lua_call_verb(hd_lua_host *host, lua_State *L, const hd_lua_verb *verb) {
    hd_lua_need_world(host, L);
    lua_pushcfunction(L, run_verb);
    lua_insert(L, 1);
    lua_pushlightuserdata(L, host);
    const hd_lua_callback *mark = host->pending;
    hd_lua_frame frame;
    hd_hold(host->world);
    hd_lua_enter(host, L, &frame);
    frame.verb = verb;
    const int outcome = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    hd_lua_leave(host, &frame);
    hd_lua_drop_pending(host, mark);
    /* With no frame outside, the game has called Lua itself, and classes can be redefined. */
    if (!host->frame) hd_lua_let_go(host);
    hd_unhold(host->world);
    if (host->world && !host->frame && host->has_drafts && !host->commit_holds)
        hd_lua_commit(host, true);
    return outcome == LUA_OK ? lua_gettop(L) : lua_error(L);
}

static int call_upvalue_verb(lua_State *L) {
    return hd_lua_call_verb(hd_lua_upvalue_host(L), L, lua_touserdata(L, lua_upvalueindex(2)));
}

void hd_lua_add_verbs(const hd_lua_host *host, lua_State *L, const hd_lua_verb *verbs) {
    for (const hd_lua_verb *each = verbs; each->name; each++) {
        const char *dot = strchr(each->name, '.');
        hd_lua_push_table(host, L, HD_LUA_HOST);
        lua_pushlightuserdata(L, (void *)each);
        lua_pushcclosure(L, call_upvalue_verb, 2);
        lua_setfield(L, -2, dot ? dot + 1 : each->name);
    }
}

void hd_lua_tidy_now(hd_lua_host *host) {
    hd_lua_let_go(host);
    if (host->has_drafts && !host->commit_holds) hd_lua_commit(host, false);
}
