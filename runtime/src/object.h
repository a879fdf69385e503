/* Slots, and what objects keep beside them. */
#ifndef HERALD_SRC_OBJECT_H
#define HERALD_SRC_OBJECT_H

#include "composition.h"

/* A slot's id gains one of these when its object dies, and another when it is used again. While it
 * is dead the lower half links it into a list. */
#define HD_GENERATION (1ULL << 32)

typedef struct hd_object_name {
    hd_block block;
    char text[];
} hd_object_name;

/* What only some objects need. It is in its parent's list of children, or the world's of roots. */
typedef struct hd_details {
    hd_object object, parent;
    hd_object_name *name;
    struct hd_details *children, *prev, *next;
    struct hd_node *nodes;
    size_t computed_nodes;
} hd_details;

struct hd_stand_in {
    hd_object child;
};

/* A component that was detached inside a send, and the one that followed it in the walk. */
typedef struct hd_departure {
    const hd_slot *slot;
    const void *component, *successor;
} hd_departure;

static inline hd_object hd_object_at(const hd_world *world, uint32_t index) {
    return hd_object_in_(world->gate.slot_pages, index);
}

/* The slot of an object that is alive, or whose components are being told that it is not. Once
 * they have been told, the slot is empty. */
static inline hd_slot *hd_readable_slot(hd_object object) {
    const hd_slot *slot = object.slot_;
    return slot && (slot->id >> 32) - (object.id_ >> 32) <= 1 ? object.slot_ : NULL;
}

static inline struct hd_node *hd_nodes_of(const hd_slot *slot) {
    return slot->details ? slot->details->nodes : NULL;
}

/* Makes them if need be. NULL, unreported, if there is no memory. */
hd_details *hd_details_of(hd_object object);

/* Takes the details out of the list that they are in, and removes the object's stand-in. */
void hd_details_unlink(hd_world *world, hd_details *details);

/* Reports a dead object, unless it is nil, and returns HD_ERROR_DEAD. */
hd_status hd_fail_dead(hd_object object, const char *attempt);
hd_status hd_fail_not_attached(hd_object object, const char *attempt);

/* hd_detach, for a component known to be attached. The world is held. */
void hd_detach_at(hd_world *world, hd_slot *slot, int32_t index);

const hd_departure *hd_find_departure(const hd_world *world, const hd_slot *slot,
                                      const void *component);

/* Finds where the walk goes on after a component, even one detached in this send. */
bool hd_position_after(const hd_slot *slot, const void *component, size_t *position);

/* Runs a class's clean_up hook and those of its bases. */
void hd_run_clean_up(const hd_class *of_class, void *component, hd_object owner);

/* Tells a component that is not, or no longer, attached, and queues its clean-up. */
void hd_bid_farewell(hd_world *world, hd_farewell *farewell);

void hd_cancel_farewell(hd_world *world, hd_farewell *farewell);

void hd_slots_free(hd_world *world);

#endif
