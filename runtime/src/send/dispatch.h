/* A send that the hit path could not make: a first one, a forwarded one, or a mistake. The world is
 * held throughout. */
#ifndef HERALD_SRC_SEND_DISPATCH_H
#define HERALD_SRC_SEND_DISPATCH_H

#include "base/error.h"
#include "base/nesting.h"
#include "store/cache.h"
#include "store/pass.h"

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
    hd_object last;       /* the object at which an unanswered message ended */
    hd_status raised;     /* by the first handler that failed */
    hd_answer_taker take; /* if it is set, every responder is asked */
    void *taker;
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

/* hd_nest, which also reports that there is no level left. */
static inline bool hd_dispatch_descend(hd_dispatch *dispatch, hd_object object) {
    if (hd_nest(dispatch->world)) return true;
    dispatch->failure = hd_fail_too_deep(dispatch->world, object, dispatch->selector);
    return false;
}

hd_outcome hd_dispatch_out_of_memory(hd_dispatch *dispatch, hd_object object);

/* These show a moment to the monitor, to the trace hook, and to both. `recipient` may be NULL. */
void hd_tell_monitor(const hd_dispatch *dispatch, hd_trace_moment moment, hd_call_kind kind,
                     hd_object object, const hd_recipient *recipient);
void hd_tell_trace_hook(const hd_dispatch *dispatch, hd_trace_moment moment, hd_object object,
                        const hd_recipient *recipient);
void hd_trace_now(const hd_dispatch *dispatch, hd_trace_moment moment, hd_object object,
                  const hd_recipient *recipient);

/* Runs a method for a pass, unless the trace hook has taken the component out of it. */
void hd_call_in_pass(const hd_dispatch *dispatch, const hd_storage_pass *pass, hd_cell cell,
                     const hd_handler *handler);

/* hd_send_directly_ for a sender that wants a status: it sets `*raised` if the method fails. */
HD_INLINE_ bool hd_send_checking(hd_object object, const hd_selector *selector, const void *message,
                                 void *result, hd_status *raised) {
    if (HD_UNLIKELY_(!hd_alive(object))) return false;
    const struct hd_send_entry *entry = hd_send_entry_(object.slot_, selector->key);
    hd_world *world = hd_world_of(object);
    if (HD_UNLIKELY_(entry->direct_key != selector->key || !hd_nest(world))) return false;
    const hd_listener outer = hd_listen(world);
    entry->method(object.slot_->components[entry->index], object, message,
                  selector->signature.is_event ? entry->call_list : result);
    const hd_status status = hd_stop_listening(world, outer);
    if (HD_UNLIKELY_(status)) *raised = status;
    hd_unnest(world);
    hd_settle_if_due(world);
    return true;
}

/* Sends a checked message to a living object; `result` is room for it, or NULL if there is none.
 * The world need not be held. */
hd_status hd_send_checked(hd_object object, const hd_selector *selector, const void *message,
                          void *result);

/* Reports `object ... does not respond to 'name'`, with a near name if there is one. */
hd_status hd_fail_unrecognised(hd_object object, const char *name, hd_status code,
                               hd_object forwarded_from);

#endif
