#include "tasks/tasks.h"

#include "host/checks.h"
#include "objects/links.h"
#include "objects/object.h"
#include "objects/view.h"
#include "values/values.h"

#include <utlist.h>

/* A task's user values. */
enum { THREAD = 1, OWNER, FUNCTION };

static void stop_waiting(hd_lua_task *task) {
    hd_cancel(task->ticket);
    hd_disconnect(task->connection);
    task->ticket = (hd_ticket){NULL, 0};
    task->connection = (hd_connection){NULL, 0};
    if (task->awaited) DL_DELETE2(task->awaited->waiting_tasks, task, prev_waiting, next_waiting);
    task->awaited = NULL;
}

static hd_lua_frame frame_for(hd_lua_task *task) {
    return (hd_lua_frame){.thread = task->thread,
                          .label = task->label,
                          .where = task->where,
                          .self = task->owner,
                          .task = task};
}

static void unlist(hd_lua_task *task) {
    task->is_over = true;
    task->moves++;
    stop_waiting(task);
    DL_DELETE(task->host->tasks, task);
    DL_DELETE2(task->owner->own_tasks, task, prev_own, next_own);
}

static void release(const hd_lua_task *task) {
    lua_State *L = task->host->spare;
    hd_lua_push_table(task->host, L, HD_LUA_TASKS);
    lua_pushnil(L);
    lua_rawseti(L, -2, task->serial);
    lua_pop(L, 1);
}

static void close_task(hd_lua_task *task) {
    hd_lua_frame frame = frame_for(task);
    hd_lua_close_thread(task->host, &frame);
    release(task);
}

bool hd_lua_end_task(hd_lua_task *task) {
    if (task->is_over) return false;
    const bool was_alive = hd_lua_is_task_alive(task);
    unlist(task);
    if (!task->is_running) close_task(task);
    return was_alive;
}

void hd_lua_end_tasks_of(hd_lua_component *component) {
    while (component->own_tasks || component->waiting_tasks)
        hd_lua_end_task(component->own_tasks ? component->own_tasks : component->waiting_tasks);
}

/* Ending one runs code, which may end any other. */
void hd_lua_end_tasks_of_set_up(hd_lua_component *component) {
    for (hd_lua_task *each = component->own_tasks; each;)
        each =
            each->began_in_set_up ? (hd_lua_end_task(each), component->own_tasks) : each->next_own;
}

static hd_lua_task *task_numbered(const hd_lua_host *host, int64_t serial) {
    hd_lua_push_table(host, host->spare, HD_LUA_TASKS);
    lua_rawgeti(host->spare, -1, serial);
    hd_lua_task *task = lua_touserdata(host->spare, -1);
    lua_pop(host->spare, 2);
    return task && !task->is_over ? task : NULL;
}

/* If ending one has ended the next, the search starts again. */
void hd_lua_end_tasks_woken_by(hd_lua_host *host, hd_object service) {
    for (hd_lua_task *each = host->tasks; each;) {
        const int64_t next = each->next ? each->next->serial : 0;
        if (each->ticket.world && hd_same(each->waker, service)) hd_lua_end_task(each);
        each = task_numbered(host, next);
        if (!each && next) each = host->tasks;
    }
}

void hd_lua_drop_tasks(hd_lua_host *host) {
    while (host->tasks) unlist(host->tasks);
}

/* A plain coroutine.yield waits for a step. If a task never gets to its first wait, whatever has
 * started it is to blame. */
static void resume(hd_lua_task *task, int count, hd_lua_callback *starter) {
    hd_lua_component *owner = task->owner;
    hd_lua_frame frame = frame_for(task);
    frame.callback = starter;
    task->is_running = true;
    task->moves++;
    owner->running++;
    const bool waits = !hd_lua_is_too_deep(task->host) &&
                       !hd_lua_resume(task->host, &frame, &count) &&
                       lua_status(task->thread) == LUA_YIELD;
    if (waits) lua_pop(task->thread, count);
    if (waits && !task->is_over && !task->ticket.world && !task->connection.world)
        task->ticket = hd_lua_post_wake(task, 0);
    if (!task->is_over &&
        (!waits || !hd_lua_is_task_alive(task) || (!task->ticket.world && !task->connection.world)))
        unlist(task);
    if (task->is_over) close_task(task);
    task->is_running = false;
    owner->running--;
}

/* A script may have closed or resumed the thread itself. */
static bool can_go_on(const hd_lua_task *task) {
    return hd_lua_is_task_alive(task) &&
           (task->must_restart || lua_status(task->thread) == LUA_YIELD);
}

/* The tasks of a disabled component stand still, and miss commands. */
static bool is_ready(const hd_lua_task *task) {
    return can_go_on(task) && hd_is_enabled(task->owner->tether.object, task->owner->address);
}

/* The thread is in another time, so it is emptied, and given its function again. */
static void wind_back(hd_lua_task *task) {
    lua_State *L = task->host->spare;
    hd_lua_frame frame = frame_for(task);
    task->must_restart = false;
    task->is_running = true;
    hd_lua_close_thread(task->host, &frame);
    task->is_running = false;
    lua_resetthread(task->thread);
    lua_settop(task->thread, 0);
    hd_lua_push_table(task->host, L, HD_LUA_TASKS);
    lua_rawgeti(L, -1, task->serial);
    lua_getiuservalue(L, -1, FUNCTION);
    lua_xmove(L, task->thread, 1);
    lua_pop(L, 2);
}

void hd_lua_wake_task(hd_lua_host *host, int64_t serial) {
    hd_lua_task *task = task_numbered(host, serial);
    if (!task || task->is_running || !task->ticket.world) return;
    if (is_ready(task)) {
        stop_waiting(task);
        if (task->must_restart) wind_back(task);
        task->is_over ? close_task(task) : resume(task, 0, NULL);
    } else if (!can_go_on(task) || !(task->ticket = hd_lua_post_wake(task, 0)).world) {
        hd_lua_end_task(task);
    }
    hd_lua_tidy(host);
}

static void hear_command(void *user, hd_object owner, const void *message, void *result) {
    (void)owner, (void)result;
    hd_lua_task *task = user;
    hd_lua_host *host = task->host;
    if (!task->is_running && is_ready(task)) {
        stop_waiting(task);
        task->message = message;
        resume(task, 0, NULL);
    }
    hd_lua_tidy(host);
}

bool hd_lua_is_part_of_set_up(const hd_lua_component *component) {
    const hd_lua_frame *run = hd_lua_innermost_run(component->host->frame);
    return component->is_being_built ||
           (run && run->task && run->task->owner == component && run->task->began_in_set_up);
}

/* Takes a component, a function and its arguments, and leaves the component and the task. The rest
 * are then on the task's thread. */
static hd_lua_task *make_task(hd_lua_host *host, lua_State *L) {
    hd_lua_component *owner = hd_lua_check_component(host, L, 1);
    hd_lua_check_function(host, L, 2);
    if (!owner->tether.component) hd_lua_raise_stale(L, owner);
    hd_lua_need_service(host, L);
    const int count = lua_gettop(L) - 2;
    hd_lua_task *task = hd_lua_new(host, L, HD_LUA_TASK, sizeof *task, FUNCTION);
    lua_pushfstring(L, "a task of %s", hd_class_name(owner->of_class));
    *task = (hd_lua_task){host, .serial = ++host->last_task, .label = hd_lua_intern(host, L),
                          .owner = owner, .began_in_set_up = hd_lua_is_part_of_set_up(owner)};
    task->where = hd_lua_where_defined(host, L, 2);
    task->thread = hd_lua_new_thread(host, L);
    lua_setiuservalue(L, -2, THREAD);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, OWNER);
    lua_pushvalue(L, 2);
    lua_setiuservalue(L, -2, FUNCTION);
    if (!lua_checkstack(task->thread, count + 1))
        hd_lua_raise(host, L, HD_ERROR_OUT_OF_MEMORY, "not enough memory");
    hd_lua_push_table(host, L, HD_LUA_TASKS);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, task->serial);
    lua_pop(L, 1);
    lua_insert(L, 2);
    lua_xmove(L, task->thread, count + 1);
    DL_APPEND(host->tasks, task);
    DL_APPEND2(owner->own_tasks, task, prev_own, next_own);
    return task;
}

static int start(hd_lua_host *host, lua_State *L) {
    const int count = lua_gettop(L) - 2;
    hd_lua_task *task = make_task(host, L);
    const hd_lua_frame *starter = hd_lua_innermost_run(host->frame);
    resume(task, count, starter ? starter->callback : NULL);
    return 1;
}

/* It first begins just as it would again. */
static int start_restartable(hd_lua_host *host, lua_State *L) {
    lua_settop(L, 2);
    hd_lua_task *task = make_task(host, L);
    task->may_restart = task->must_restart = true;
    if ((task->ticket = hd_lua_post_wake(task, 0)).world) return 1;
    hd_lua_end_task(task);
    hd_lua_give_up(host, L, HD_ERROR_OUT_OF_MEMORY);
}

/* Each of the waits is a verb that arranges to be woken, and then a yield. */

static hd_lua_task *task_of_verb(const hd_lua_host *host) { return host->frame->outer->task; }

static void begin_wait(lua_State *L, const hd_lua_verb *verb) {
    hd_lua_host *host = hd_lua_upvalue_host(L);
    hd_lua_need_world(host, L);
    const hd_lua_frame *run = host->frame;
    if (!run || !run->is_run || !run->task || run->thread != L || !lua_isyieldable(L))
        hd_lua_raise(host, L, HD_ERROR_INVALID,
                     "%s can be used only in a task, and not in a message that it sends; see "
                     "herald.start",
                     verb->name);
    hd_lua_call_verb(host, L, verb);
}

static void wake_after(hd_lua_host *host, lua_State *L, double seconds) {
    hd_lua_task *task = task_of_verb(host);
    if (task->is_over) return;
    task->ticket = hd_lua_post_wake(task, seconds);
    if (!task->ticket.world) hd_lua_give_up(host, L, HD_ERROR_OUT_OF_MEMORY);
}

static int arrange_time(hd_lua_host *host, lua_State *L) {
    const double seconds = lua_isnoneornil(L, 1) ? 0 : hd_lua_check_number(host, L, 1);
    if (!(seconds >= 0 && isfinite(seconds)))
        hd_lua_raise(host, L, HD_ERROR_INVALID, "a task cannot wait %g seconds", seconds);
    wake_after(host, L, seconds);
    return 0;
}

static int wait(lua_State *L) {
    static const hd_lua_verb verb = {"herald.wait", arrange_time};
    begin_wait(L, &verb);
    return lua_yield(L, 0);
}

/* Ends the task if what it would wait for has gone already. */
static bool is_in_vain(hd_lua_host *host, lua_State *L) {
    const hd_lua_component *component = hd_lua_test(host, L, 1, HD_LUA_COMPONENT);
    const hd_lua_object *object = hd_lua_test(host, L, 1, HD_LUA_OBJECT);
    hd_lua_task *task = task_of_verb(host);
    if (component ? !component->tether.component : object && !hd_alive(object->handle))
        hd_lua_end_task(task);
    return task->is_over;
}

static void await(hd_lua_task *task, hd_lua_component *component) {
    task->awaited = component;
    DL_APPEND2(component->waiting_tasks, task, prev_waiting, next_waiting);
}

static int arrange_command(hd_lua_host *host, lua_State *L) {
    if (is_in_vain(host, L)) return 0;
    hd_lua_task *task = task_of_verb(host);
    const hd_command command = hd_lua_check_command(host, L, 1);
    hd_lua_component *source =
        hd_lua_push_self(host, L, command.object, (void *)command.component, NULL);
    hd_signature signature = *hd_signature_of(task->event = command.event);
    signature.is_event = false;
    task->connection = hd_connect_with(&(hd_connection_desc){
        command, .function = &(hd_function){&signature, sizeof signature, hear_command},
        .user = task, .is_transient = true});
    if (!task->connection.world) hd_lua_give_up(host, L, HD_ERROR_OUT_OF_MEMORY);
    await(task, source);
    return 0;
}

/* A script that resumes the thread itself gets nothing. */
static int give_arguments(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    hd_lua_host *host = hd_lua_upvalue_host(L);
    const hd_lua_task *task = host->frame && host->frame->is_run ? host->frame->task : NULL;
    return task && task->thread == L
               ? hd_lua_push_arguments(host, L, hd_signature_of(task->event), task->message)
               : 0;
}

static int wait_for(lua_State *L) {
    static const hd_lua_verb verb = {"herald.wait_for", arrange_command};
    begin_wait(L, &verb);
    return lua_yieldk(L, 0, 0, give_arguments);
}

/* These two take and leave the arguments of wait_until: a function, or else a source, a path and a
 * condition. The first adds the property's value, unless the task has ended. */
static int read_awaited(hd_lua_host *host, lua_State *L) {
    if (lua_isfunction(L, 1)) return lua_settop(L, 1), 1;
    if (lua_gettop(L) != 3)
        hd_lua_raise(host, L, HD_ERROR_ARGUMENT_COUNT,
                     "herald.wait_until takes a function; or a component, a property, and a "
                     "value or a function");
    if (is_in_vain(host, L)) return 3;
    if (!hd_lua_test(host, L, 1, HD_LUA_COMPONENT)) {
        const hd_property property = hd_lua_check_property(host, L, 1);
        hd_lua_push_component(host, L, property.object, property.component);
        lua_replace(L, 1);
        lua_pushstring(L, hd_property_desc_of(property)->name);
        lua_replace(L, 2);
    }
    /* Until its set_up has returned, a component has nothing to look at. */
    if (((const hd_lua_component *)lua_touserdata(L, 1))->is_newborn) return 3;
    hd_lua_check_string(host, L, 2);
    hd_lua_read_key(host, L, 1, 2);
    lua_copy(L, -1, 4);
    return lua_settop(L, 4), 4;
}

static int arrange_look(hd_lua_host *host, lua_State *L) {
    wake_after(host, L, 0);
    hd_lua_component *source = hd_lua_test(host, L, 1, HD_LUA_COMPONENT);
    if (source && !task_of_verb(host)->is_over) await(task_of_verb(host), source);
    return lua_gettop(L);
}

/* A float holds 0.1 only nearly. */
static bool is_wanted_value(lua_State *L) {
    return lua_compare(L, 3, 4, LUA_OPEQ) ||
           (lua_type(L, 3) == LUA_TNUMBER && lua_type(L, 4) == LUA_TNUMBER &&
            !lua_isinteger(L, 4) && fabs(lua_tonumber(L, 3)) <= FLT_MAX &&
            (float)lua_tonumber(L, 3) == lua_tonumber(L, 4));
}

static int look(lua_State *L, int status, lua_KContext context) {
    (void)context;
    static const hd_lua_verb read = {"herald.wait_until", read_awaited},
                             arrange = {"herald.wait_until", arrange_look};
    begin_wait(L, &read);
    const int top = lua_gettop(L);
    if (top == 1 || (top == 4 && lua_isfunction(L, 3))) {
        lua_pushvalue(L, top == 1 ? 1 : 3);
        if (top == 4) lua_pushvalue(L, 4);
        lua_call(L, top == 4, 1);
        if (lua_toboolean(L, -1)) return lua_pop(L, top == 4), 1;
    } else if (top == 4 && is_wanted_value(L)) {
        return 1;
    }
    lua_settop(L, top == 1 ? 1 : 3);
    begin_wait(L, &arrange);
    /* Looking in vain is no move. */
    if (status == LUA_YIELD) hd_lua_upvalue_host(L)->frame->task->moves--;
    return lua_yieldk(L, 0, 0, look);
}

static int wait_until(lua_State *L) { return look(L, LUA_OK, 0); }

void hd_lua_open_tasks(hd_lua_host *host, lua_State *L) {
    static const hd_lua_verb verbs[] = {
        {"herald.start", start}, {"herald.start_restartable", start_restartable}, {NULL, NULL}};
    hd_lua_define_kind(host, L, HD_LUA_TASK, "task", &(const luaL_Reg){NULL, NULL});
    hd_lua_add_verbs(host, L, verbs);
    hd_lua_push_table(host, L, HD_LUA_HOST);
    luaL_setfuncs(
        L,
        (const luaL_Reg[]){
            {"wait", wait}, {"wait_for", wait_for}, {"wait_until", wait_until}, {NULL, NULL}},
        1);
}
