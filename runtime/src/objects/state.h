/* The part of a world that objects/ owns. */
#ifndef HERALD_SRC_OBJECTS_STATE_H
#define HERALD_SRC_OBJECTS_STATE_H

#include "base/basics.h"

/* Slots linked through their ids, as indexes. Slot 0 is never used, so 0 ends a list. */
typedef struct hd_slot_list {
    uint32_t first, last;
} hd_slot_list;

/* See discard.h. */
typedef struct hd_discards {
    uint64_t total;
    uint8_t generation;
    bool (*spares)(hd_object debris);
    struct hd_debris *debris;
    size_t count, capacity;
} hd_discards;

typedef struct hd_teardown_state {
    struct hd_cleanup *attached;   /* in attach order */
    struct hd_cleanup *leaving;    /* whose clean_up hooks wait for the world to settle */
    hd_slot_list pending_detached; /* objects that died at the depth limit, whose hooks wait too */
    hd_discards discards;
} hd_teardown_state;

#endif
