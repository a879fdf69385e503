/* The parts of a world that send/ owns. */
#ifndef HERALD_SRC_SEND_STATE_H
#define HERALD_SRC_SEND_STATE_H

#include "base/basics.h"

#include <stdatomic.h>

/* A component that was enabled inside a send, and the compositions' `edits` then. */
typedef struct hd_reenabling {
    const void *component;
    uint64_t edits;
} hd_reenabling;

/* What is in flight. Deliveries and hops are on the stack, innermost first. */
typedef struct hd_send_state {
    struct hd_delivery *deliveries;
    struct hd_hop *hops;
    hd_reenabling *reenablings; /* since the world last settled */
    size_t reenabling_count, reenabling_capacity;
} hd_send_state;

typedef struct hd_trace_state {
    void (*hook)(const hd_trace *trace, void *user);
    void *user;
    hd_monitor_desc monitor;
    bool is_on; /* either sees calls, so no send is direct */
    bool is_running;
} hd_trace_state;

typedef struct hd_post_state {
    struct hd_queue *queue;                 /* made by the first post */
    uint64_t last_number;                   /* of a ticket; it does not rewind */
    _Atomic(struct hd_queued_post *) inbox; /* all that other threads touch */
} hd_post_state;

enum { HD_RECENT_NAME_BITS = 8 };

typedef struct hd_name_state {
    struct hd_known_name *known;
    const struct hd_known_name *recent[1 << HD_RECENT_NAME_BITS];
} hd_name_state;

#endif
