/* The part of a world that links/ owns. */
#ifndef HERALD_SRC_LINKS_STATE_H
#define HERALD_SRC_LINKS_STATE_H

#include "base/state.h"

typedef struct hd_rule_queue {
    struct hd_rule *first, *last;
} hd_rule_queue;

/* The change that is being carried through the bindings. */
typedef struct hd_changes {
    unsigned open;
    hd_openings batches;
    hd_rule_queue bindings, observers;
    struct hd_rule *running;
    size_t depth;     /* of the rules that it makes due, itself included */
    size_t rules_run; /* each counts once */
    uint64_t number, last_reported, reads;
} hd_changes;

typedef struct hd_link_state {
    struct hd_link *of_sort[2]; /* bindings and connections, oldest first */
    uint64_t serial;
    struct hd_link_ticket *tickets;
    size_t ticket_count, ticket_capacity;
    uint32_t free_ticket;
    hd_changes changes;
    hd_block *lent_text; /* see hd_convert_passing */
    hd_marks marks;      /* of the tickets; last, because it does not rewind */
} hd_link_state;

#endif
