/* The part of a world that rewind/ owns. */
#ifndef HERALD_SRC_REWIND_STATE_H
#define HERALD_SRC_REWIND_STATE_H

#include "base/basics.h"

typedef struct hd_rewind_state {
    struct hd_lease *leases; /* they rewind, and the rest does not */
    hd_snapshot *snapshots;
    uint64_t last_number;
    uint64_t reloads;
    struct hd_telling *telling; /* of hd_rewinding, while that is under way */
} hd_rewind_state;

#endif
