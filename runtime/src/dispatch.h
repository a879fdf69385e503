/* A send that the hit path could not make: a first one, a forwarded one, or a mistake. The world is
 * held throughout. */
#ifndef HERALD_SRC_DISPATCH_H
#define HERALD_SRC_DISPATCH_H

#include "delivery.h"

typedef enum hd_outcome {
    HD_ANSWERED,
    HD_UNANSWERED,
    HD_REFUSED_BY_TARGET, /* unanswered, and the rest of the chain is not asked */
    HD_SWALLOWED,         /* it ended at a dead object */
    HD_FAILED             /* and has been reported */
} hd_outcome;

typedef struct hd_dispatch {
    hd_world *world;
    const hd_selector *selector;
    const void *message;
    void *result;
    bool only_asks; /* finds out who would answer, and runs no method */
    hd_status failure;
    hd_object last; /* the object at which an unanswered message ended */
} hd_dispatch;

/* A message's passage from one object to another, through a forwarder or a stand-in. */
typedef struct hd_hop {
    struct hd_hop *outer;
    const hd_selector *selector;
    hd_object from, to;
    const void *stand_in;
} hd_hop;

/* Offers the message to an object's components, from a position in its walk on. */
hd_outcome hd_dispatch_to(hd_dispatch *dispatch, hd_object object, size_t from);

/* Offers it to one recipient, in whichever role it has. */
hd_outcome hd_dispatch_step(hd_dispatch *dispatch, hd_object object, const hd_recipient *recipient);

/* Reports an unanswered selector, zeroes a result that no one gave, and returns the status. */
hd_status hd_dispatch_finish(hd_dispatch *dispatch, hd_object object, hd_outcome outcome);

hd_status hd_fail_too_deep(hd_world *world, hd_object object, const hd_selector *selector);

/* Takes one level of nesting, to be given back with `room++`, or reports that there is none. */
static inline bool hd_dispatch_descend(hd_dispatch *dispatch, hd_object object) {
    if (dispatch->world->gate.room <= 0) {
        dispatch->failure = hd_fail_too_deep(dispatch->world, object, dispatch->selector);
        return false;
    }
    dispatch->world->gate.room--;
    return true;
}

hd_outcome hd_dispatch_out_of_memory(hd_dispatch *dispatch, hd_object object);

/* Shows a moment to the trace hook, if there is one. `recipient` may be NULL. */
void hd_trace_now(const hd_dispatch *dispatch, hd_trace_moment moment, hd_object object,
                  const hd_recipient *recipient);

/* Runs a method for a tour, unless the trace hook has taken the component out of it. */
void hd_call_in_tour(const hd_dispatch *dispatch, const hd_tour *tour, hd_cell cell,
                     const hd_handler *handler);

/* Sends a checked message to an object; `result` is room for it, or NULL if there is none. The
 * world need not be held. */
hd_status hd_send_checked(hd_object object, const hd_selector *selector, const void *message,
                          void *result);

/* Reports `object ... does not respond to 'name'`, with a near name if there is one. */
hd_status hd_fail_unrecognised(hd_object object, const char *name, hd_status code,
                               hd_object forwarded_from);

/* Room for a message or a result: on the stack if it fits, else in the world's scratch memory. */
typedef struct hd_buffer {
    void *data;
    _Alignas(16) unsigned char bytes[HD_INVOCATION_CAPACITY];
} hd_buffer;

static inline void *hd_buffer_open(hd_world *world, hd_buffer *buffer, size_t size, size_t align) {
    return buffer->data = size <= sizeof buffer->bytes && align <= 16
                              ? buffer->bytes
                              : hd_scratch_take(world, size, align);
}

static inline void hd_buffer_close(hd_world *world, const hd_buffer *buffer) {
    if (buffer->data && buffer->data != buffer->bytes) hd_scratch_give(world, buffer->data);
}

#endif
