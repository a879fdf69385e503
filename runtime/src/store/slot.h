/* Slots, and what objects keep beside them.
 *
 * An object is a slot, and a handle is its address and its id. The id has a generation above the
 * slot's index: even while the object lives, and odd from its death until the slot is used again.
 * Slots are freed only with the world, so a handle can always be checked. A new object takes the
 * first free slot, as a component takes the first free cell, which keeps the two in step. */
#ifndef HERALD_SRC_STORE_SLOT_H
#define HERALD_SRC_STORE_SLOT_H

#include "world.h"

/* A slot's id gains one of these when its object dies, and another when it is used again. While it
 * is dying the lower half links it into a list. */
#define HD_GENERATION (1ULL << 32)

typedef struct hd_object_name {
    hd_block block;
    struct hd_details *details;
    struct hd_object_name *prev, *next; /* among its namesakes, if they are indexed */
    char text[];
} hd_object_name;

/* What only some objects need. It is in its parent's list of children, or the world's of roots. */
typedef struct hd_details {
    hd_object object, parent;
    hd_object_name *name;
    hd_siblings children;
    struct hd_details *prev, *next;
    uint64_t joined_at; /* lower for an earlier sibling, while they are indexed */
    struct hd_node *nodes;
    size_t irregular_nodes; /* that are computed, or parts of properties */
    hd_tether *tethers;
} hd_details;

struct hd_stand_in {
    hd_object child;
};

/* A component that was detached inside a send, and the one that followed it in the walk. */
typedef struct hd_detachment {
    const hd_slot *slot;
    const void *component, *successor;
} hd_detachment;

static inline hd_slot *hd_slot_at(const hd_world *world, uint32_t index) {
    HD_ASSERT(index > 0 && index <= world->slots.count);
    return hd_slot_in_(world->gate.slot_pages, index);
}

static inline void hd_note_birth(hd_world *world, hd_slot *slot) {
    const uint32_t count = ++world->slots.spawns;
    for (int at = 0; at < 3; at++) slot->birth[at] = (uint8_t)(count >> 8 * at);
}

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

static inline hd_tether *hd_tethers_of(const hd_slot *slot) {
    return slot->details ? slot->details->tethers : NULL;
}

/* Makes them if need be. NULL, unreported, if there is no memory. */
hd_details *hd_details_of(hd_object object);

/* The index of what hd_get gives, or -1, found with no cache. It changes nothing. */
int32_t hd_first_of_class(const hd_slot *slot, const hd_class *of_class);

const hd_detachment *hd_find_detachment(const hd_world *world, const hd_slot *slot,
                                        const void *component);

/* Finds where the walk goes on after a component, even one detached in this send. */
bool hd_position_after(const hd_slot *slot, const void *component, size_t *position);

static inline void hd_slot_give(hd_world *world, uint32_t index) {
    hd_slot_state *slots = &world->slots;
    const size_t word = index / 64;
    slots->free_bits[word] |= 1ULL << index % 64;
    slots->free_summary[word / 64] |= 1ULL << word % 64;
    if (word < slots->first_word) slots->first_word = word;
    slots->free_count++;
}

/* Makes `first_word` one that has a bit. Returns false if there is no memory. */
bool hd_find_free_slot(hd_world *world);

/* Returns its index, or 0 if there is no memory. */
static inline uint32_t hd_slot_take(hd_world *world) {
    hd_slot_state *slots = &world->slots;
    if (HD_UNLIKELY_(!slots->free_count || !slots->free_bits[slots->first_word]) &&
        !hd_find_free_slot(world))
        return 0;
    const uint64_t bits = slots->free_bits[slots->first_word];
    slots->free_bits[slots->first_word] = bits & (bits - 1);
    slots->free_count--;
    return (uint32_t)(slots->first_word * 64 + hd_lowest_bit_(bits));
}

/* For snapshots. The copies are by index. The second is called once `count` has been put back. */
void hd_slots_copy(const hd_world *world, hd_slot *copies);
void hd_slots_put_back(hd_world *world, const hd_slot *copies, uint32_t count_before);

bool hd_is_in_slots(const hd_world *world, uintptr_t address);

void hd_slots_free(hd_world *world);

#endif
