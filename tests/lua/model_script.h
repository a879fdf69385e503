/* The Lua side of tests/runtime/model.c: the classes C1, C3 and C5, whose handlers and hooks call
 * the model's. They also keep components for a while, and check that each is stale just when it
 * should be.
 */
#ifndef HERALD_TESTS_MODEL_SCRIPT_H
#define HERALD_TESTS_MODEL_SCRIPT_H

#include <herald/herald.h>

/* `self` points to a component's serial. */
typedef struct model_calls {
    hd_method method;
    void (*clean_up)(void *self, hd_object owner), (*detached)(void *self, hd_object owner);
    hd_status (*set_up)(void *self, hd_object owner);
    bool (*is_attached)(long serial);
} model_calls;

void open_model_script(const model_calls *calls);

/* Ends the world, and returns how many messages Lua has handled. */
long close_model_script(void);

void set_method_in_lua(int class_index, int selector);
void send_from_lua(hd_object object, const char *name, int argument);

#endif
