/* Commands: events that one component emits, to whatever has been connected to it. Connections run
 * oldest first, and go when either end does. One that is removed while its command is firing is
 * skipped, and one that is added waits for the next time. */
#ifndef HERALD_COMMAND_H
#define HERALD_COMMAND_H

#include <herald/function.h>
#include <herald/property.h>

HD_BEGIN_C_

/* Emits an event that the component's class lists with HD_EMITS: hd_emit(owner, self, fired). */
#define hd_emit(object, component, ...) \
    hd_emit_quickly_(object, component, HD_SELECTOR_AND_MESSAGE_(__VA_ARGS__, HD_END_))

/* One event of one component. */
typedef struct hd_command {
    hd_object object;
    const void *component;
    const hd_selector *event;
} hd_command;

/* An hd_command; `which` is as for hd_write: HD_COMMAND(ninja, (Timer, timer), fired). */
#define HD_COMMAND(object, which, event) HD_WITH_CLASS_(HD_COMMAND_OF_, which, object, event)

/* It is all zeroes if no connection was made. It may be held as long as its world lives. */
typedef struct hd_connection {
    hd_world *world;
    uint64_t number;
} hd_connection;

/* Connects a command to a message. Fields of hd_connection_desc may come after the selector:
 *
 *     hd_connect(HD_COMMAND(trap, Timer, fired), ninja, takeDamage, .fixed = HD_VALUES(5, 0));
 */
#define hd_connect(from_command, to_object, ...)                                           \
    hd_connect_with(HD_DESC_(hd_connection_desc, .command = from_command, .to = to_object, \
                             HD_SELECTOR_AND_REST_(.selector, __VA_ARGS__)))

/* Connects a command to a function: hd_connect_function(died, gameOver, .once = true). */
#define hd_connect_function(from_command, ...)                            \
    hd_connect_with(HD_DESC_(hd_connection_desc, .command = from_command, \
                             HD_FUNCTION_AND_REST_(.function, __VA_ARGS__)))

/* A list of boxed arguments. */
typedef struct hd_values {
    size_t count;
    hd_value values[HD_MAX_ARGUMENTS];
} hd_values;

/* Boxes each argument, as HD_VALUE does. */
#define HD_VALUES(...) \
    (*HD_DESC_(hd_values, .count = HD_COUNT_(__VA_ARGS__), HD_BOXED_(__VA_ARGS__)))

/* A zero field means its default. */
typedef struct hd_connection_desc {
    hd_command command;
    /* Who gets the message. For a function it is optional: it becomes the `owner` in place of the
     * command's object, and the connection goes with it. */
    hd_object to;
    const void *component;       /* of `to`, if the message is for that one alone */
    const hd_selector *selector; /* this or `function` */
    const hd_function *function;
    /* The receiver's last arguments, which are copied, strings too. Those before them are the
     * event's first, which must fit as in a binding. */
    hd_values fixed;
    /* Takes the event's first arguments, or none, and returns a bool: whether to go ahead. */
    const hd_function *guard;
    bool once; /* the connection goes when it first goes ahead */
    void *user;
    void (*release)(void *user); /* as for a binding */
    bool is_transient;           /* saves and clones leave it out, with no warning */
} hd_connection_desc;

/* hd_connect_with and hd_next_connection for other languages: `desc_size` is the caller's. */
HD_API hd_connection hd_connect_sized(const hd_connection_desc *desc, size_t desc_size);
HD_API hd_connection hd_next_connection_sized(hd_world *world, hd_connection previous,
                                              hd_connection_desc *desc, size_t desc_size);

/* The functions behind the macros. */
HD_INLINE_ hd_connection hd_connect_with(const hd_connection_desc *desc) {
    return hd_connect_sized(desc, sizeof *desc);
}
HD_API void hd_emit_message(hd_object object, const void *component, const hd_selector *event,
                            const void *message);

/* Returns false if the connection had already gone. */
HD_API bool hd_disconnect(hd_connection connection);

/* Lists the world's connections as hd_next_binding lists its bindings. */
HD_INLINE_ hd_connection hd_next_connection(hd_world *world, hd_connection previous,
                                            hd_connection_desc *desc) {
    return hd_next_connection_sized(world, previous, desc, sizeof *desc);
}

HD_END_C_

#include <herald/detail/command_macros.h>

#endif
