/* Invocations: messages as values, to inspect, change, keep and forward. */
#ifndef HERALD_INVOCATION_H
#define HERALD_INVOCATION_H

#include <herald/selector.h>
#include <herald/world.h>

HD_BEGIN_C_

enum { HD_INVOCATION_CAPACITY = 192 };

/* A selector, its arguments and room for its result. It reports and allocates through the hooks of
 * the world it was made with, but may outlive that world.
 *
 * It owns memory in two cases: its arguments and result together exceed HD_INVOCATION_CAPACITY
 * bytes or 16-byte alignment, or it is a copy that has strings. Then release it once; assigning it
 * moves it. Otherwise assigning it copies it, and releasing is harmless. */
typedef struct hd_invocation {
    const hd_selector *selector; /* read-only; NULL if it could not be made, or was released */
    struct hd_hooks_ {
        void (*on_error)(const hd_error *error, void *user);
        void *(*allocate)(size_t size, size_t align, void *user);
        void (*release)(void *block, size_t size, void *user);
        void *user;
    } hooks_;
    void *block_;
    size_t block_size_;
    HD_ALIGNAS_(16) unsigned char bytes_[HD_INVOCATION_CAPACITY];
} hd_invocation;

/* An invocation with checked arguments: HD_INVOCATION(world, takeDamage, 5, 0). */
#define HD_INVOCATION(world, ...) \
    hd_invocation_make(world, HD_SELECTOR_AND_MESSAGE_(__VA_ARGS__, HD_END_))

/* Makes an invocation from a message, or with zero arguments if that is NULL. Strings and other
 * pointers are borrowed. `world` may be NULL, for the default hooks. */
HD_API hd_invocation hd_invocation_make(hd_world *world, const hd_selector *selector,
                                        const void *message);

/* An independent copy to keep: it has its own copy of every string argument and result. */
HD_API hd_invocation hd_invocation_copy(const hd_invocation *invocation);

HD_API void hd_invocation_release(hd_invocation *invocation);

/* Reads an argument. A wrong index or name is reported, and gives a void value. */
HD_API hd_value hd_invocation_get(const hd_invocation *invocation, size_t index);
HD_API hd_value hd_invocation_get_named(const hd_invocation *invocation, const char *name);

/* Changes an argument, converting as a send by name does. A string is borrowed. */
HD_API hd_status hd_invocation_set(hd_invocation *invocation, size_t index, hd_value value);
HD_API hd_status hd_invocation_set_named(hd_invocation *invocation, const char *name,
                                         hd_value value);

/* The arguments as a struct (HD_MESSAGE(name)), to read, change or hand to hd_send_message or
 * hd_post_message. NULL if the invocation has no selector. */
HD_API void *hd_invocation_message(hd_invocation *invocation);

/* The result of the last hd_forward, zero before it. A catch-all answers by setting it. */
HD_API hd_value hd_invocation_result(const hd_invocation *invocation);
HD_API hd_status hd_invocation_set_result(hd_invocation *invocation, hd_value value);

/* Sends the invocation to any object, and stores the result in it. It must stay where it is until
 * the call returns. */
HD_API hd_status hd_forward(hd_object object, hd_invocation *invocation);

HD_END_C_

#endif
