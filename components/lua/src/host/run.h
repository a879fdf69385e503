/* Crossing between Herald and Lua.
 *
 * Herald runs Lua by resuming a thread, one for each depth. Unlike a protected call that leaves the
 * stack as it was at an error, so even a failed allocation has a traceback. Lua calls Herald
 * through *verbs*, which hold the world and may raise freely. Each crossing pushes a frame, and the
 * frames tell an error where it is. */
#ifndef HERALD_LUA_RUN_H
#define HERALD_LUA_RUN_H

#include "host/callback.h"

#include <time.h>

/* Takes its arguments from the stack and returns how many results it has pushed. */
typedef int (*hd_lua_verb_function)(hd_lua_host *host, lua_State *L);

typedef struct hd_lua_verb {
    const char *name; /* NULL ends a list */
    hd_lua_verb_function run;
} hd_lua_verb;

typedef struct hd_lua_frame {
    struct hd_lua_frame *outer;
    lua_State *thread;
    const hd_lua_verb *verb; /* of a call, if it has one */

    /* Of a run. Each may be missing. */
    const char *label, *where;
    struct hd_lua_component *self; /* for which it runs */
    hd_lua_callback *callback;     /* that is stopped if it never returns */
    struct hd_lua_task *task;
    clock_t since; /* when the time limit first saw it, plus one */
    bool is_overdue;
    bool raises; /* an error fails the C function that is running, as hd_raise does */

    bool is_run; /* Herald has resumed the thread; otherwise the thread has called Herald */
} hd_lua_frame;

static inline hd_lua_frame *hd_lua_innermost_run(hd_lua_frame *frame) {
    while (frame && !frame->is_run) frame = frame->outer;
    return frame;
}

/* The thread for a run, which is empty, or NULL having reported. The world is busy. */
lua_State *hd_lua_make_thread(hd_lua_host *host);
static inline lua_State *hd_lua_thread(hd_lua_host *host) {
    return host->depth < HD_LUA_DEEPEST && host->threads[host->depth] ? host->threads[host->depth]
                                                                      : hd_lua_make_thread(host);
}

/* Pushes a thread that obeys the time limit. */
lua_State *hd_lua_new_thread(const hd_lua_host *host, lua_State *L);

/* Whether no further run can begin, which is then reported. */
bool hd_lua_is_too_deep(const hd_lua_host *host);

static inline void hd_lua_begin_run(hd_lua_host *host, hd_lua_frame *frame) {
    frame->outer = host->frame;
    frame->is_run = true;
    host->frame = frame;
    host->depth++;
}

static inline void hd_lua_end_run(hd_lua_host *host, const hd_lua_frame *frame) {
    host->depth--;
    host->frame = frame->outer;
}

hd_status hd_lua_fail_run(hd_lua_host *host, hd_lua_frame *frame, int outcome);

/* Lua allows 200 nested C calls along a chain of threads, which is some 50 sends. Starting the
 * count afresh every so many runs lets sends nest as deep as in C, and still bounds the C stack. */
enum { HD_LUA_RUNS_COUNTED_TOGETHER = 32 };

/* Resumes `frame->thread` with `*count` arguments, and leaves there how many values it has given.
 * An error is reported, and the thread is then of no more use. Only a task may yield. */
static inline hd_status hd_lua_resume(hd_lua_host *host, hd_lua_frame *frame, int *count) {
    lua_State *from =
        host->frame && host->depth % HD_LUA_RUNS_COUNTED_TOGETHER ? host->frame->thread : NULL;
    hd_lua_begin_run(host, frame);
    const int outcome = lua_resume(frame->thread, from, *count, count);
    const hd_status status = outcome == LUA_OK || (outcome == LUA_YIELD && frame->task)
                                 ? HD_OK
                                 : hd_lua_fail_run(host, frame, outcome);
    hd_lua_end_run(host, frame);
    return status;
}

/* Runs the to-be-closed variables of a task that is waiting. */
void hd_lua_close_thread(hd_lua_host *host, hd_lua_frame *frame);

/* Runs C that may raise, with an empty stack, and reports an error. The world is busy. `frame`
 * gives the labels, and may be NULL. */
typedef void (*hd_lua_body)(hd_lua_host *host, lua_State *L, void *context);
hd_status hd_lua_protect(hd_lua_host *host, hd_lua_frame *frame, hd_lua_body body, void *context);

/* Runs a verb on the whole stack, from a Lua function. */
int hd_lua_call_verb(hd_lua_host *host, lua_State *L, const hd_lua_verb *verb);

/* Puts verbs in the table on top of the stack, each under the last word of its name. */
void hd_lua_add_verbs(const hd_lua_host *host, lua_State *L, const hd_lua_verb *verbs);

/* Raises if the world has ended. */
static inline void hd_lua_need_world(const hd_lua_host *host, lua_State *L) {
    if (!host->world) luaL_error(L, "the world has ended");
}

/* These go around a call to Herald that is made with no verb. Nothing between them may raise. */
static inline void hd_lua_enter(hd_lua_host *host, lua_State *L, hd_lua_frame *frame) {
    frame->outer = host->frame;
    frame->thread = L;
    frame->is_run = false;
    frame->verb = NULL;
    host->frame = frame;
}

static inline void hd_lua_leave(hd_lua_host *host, const hd_lua_frame *frame) {
    host->frame = frame->outer;
}

/* Does what waits for the outermost frame to end: lets go of components that have gone, and commits
 * classes that were defined outside a load. The world is busy. */
void hd_lua_tidy_now(hd_lua_host *host);
static inline void hd_lua_tidy(hd_lua_host *host) {
    if ((host->gone || host->has_drafts) && !host->frame) hd_lua_tidy_now(host);
}

#endif
