/* Tasks: functions that wait, each in a thread of its own, for a component.
 *
 * A task that waits for time is a message in the world's queue, and one that waits for a command is
 * a connection. So tasks resume in the order that those have. A condition is looked at each step,
 * which also sees fields that C writes directly. */
#ifndef HERALD_LUA_TASKS_H
#define HERALD_LUA_TASKS_H

#include "objects/component.h"

typedef struct hd_lua_task {
    hd_lua_host *host;
    lua_State *thread; /* its user value */
    int64_t serial;
    const char *label, *where;
    hd_lua_component *owner, *awaited; /* with either of which it ends */
    struct hd_lua_task *prev, *next, *prev_own, *next_own, *prev_waiting, *next_waiting;
    hd_object waker; /* to which `ticket` is posted */
    hd_ticket ticket;
    hd_connection connection;
    const hd_selector *event; /* that it waits for */
    const void *message;      /* of that event, while it is being resumed */
    uint64_t moves;           /* counts the times that its code has gone on, and its end */
    bool is_running, is_over, began_in_set_up;
    bool may_restart, must_restart; /* from the top of its function, when it next wakes */
} hd_lua_task;

static inline bool hd_lua_is_task_alive(const hd_lua_task *task) {
    return !task->is_over && task->owner->tether.component &&
           (!task->awaited || task->awaited->tether.component);
}

/* Ends a task, at once or, if it is running, when it next waits. Returns false if it had ended. The
 * world is busy. */
bool hd_lua_end_task(hd_lua_task *task);

/* Those that a component owns or is awaited by; or only those that its set_up started. */
void hd_lua_end_tasks_of(hd_lua_component *component);
void hd_lua_end_tasks_of_set_up(hd_lua_component *component);

/* Whether a component's set_up is running, or a task that it has started. */
bool hd_lua_is_part_of_set_up(const hd_lua_component *component);

/* Those that wait for a message to a service that has gone. */
void hd_lua_end_tasks_woken_by(hd_lua_host *host, hd_object service);

/* Resumes the task that a queued message names, if it is still there. */
void hd_lua_wake_task(hd_lua_host *host, int64_t serial);

/* Takes all tasks out of the world, when the state is closed before it. It runs no code. */
void hd_lua_drop_tasks(hd_lua_host *host);

/* Defines the kind, and puts the functions in the table on top of the stack. */
void hd_lua_open_tasks(hd_lua_host *host, lua_State *L);

/* The service is an object that takes those messages, and that warns when a save cannot hold tasks
 * or links. It is made at first need, or in a world that rewinds at once. The first gives HD_NIL
 * if that has failed, and the second raises. */
hd_object hd_lua_make_service(hd_world *world);
void hd_lua_need_service(hd_lua_host *host, lua_State *L);
hd_ticket hd_lua_post_wake(hd_lua_task *task, double seconds);

#endif
