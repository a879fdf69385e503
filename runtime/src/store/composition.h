/* Compositions: what is attached to an object, shared by all objects that have the same. Each has
 * the caches that the hit path reads. An object's array of components and its composition's members
 * are in the same order, that of attaching; `walk` gives the order of sending.
 *
 * Detaching and disabling must work with no memory, and so without a new composition. The object
 * then keeps its old one and becomes "loose": a detached component leaves NULL in its array, its
 * page says whether a component is enabled, and its table never hits, so that dispatch walks.
 *
 * A copy for each change would make an object of very many components quadratic to build. So such
 * an object has a composition of its own, which changes in place, and is in no transition. */
#ifndef HERALD_SRC_STORE_COMPOSITION_H
#define HERALD_SRC_STORE_COMPOSITION_H

#include "store/storage.h"

/* A component's name, interned so that compositions can compare it by address. */
struct hd_label {
    hd_block block;
    size_t compositions;
    UT_hash_handle hh;
    char text[];
};

/* It has no padding, because an array of these is a hash key. */
typedef struct hd_member {
    hd_storage *storage;
    hd_label *label;
    uintptr_t disabled;
} hd_member;

/* A table with one entry, which never hits. */
typedef struct hd_blank_table {
    struct hd_table table;
    struct hd_send_entry entry;
} hd_blank_table;

struct hd_composition {
    /* A table that is outgrown stays valid, because objects point to it until their next miss. */
    struct hd_table *newest;
    uint32_t objects, count;
    hd_blank_table first, loose;
    uint32_t capacity;
    uint32_t period, misses; /* how many sends found no entry, in which period; see cache.h */
    bool needs_cleanup, has_stand_in;
    bool has_only_methods;         /* no member forwards, catches or stands in */
    bool has_twins;                /* two members have, or had, one storage */
    const hd_composition *own_key; /* itself if it is one object's own, and else NULL */
    uint32_t *walk;                /* indexes of members, in walk order */
    const void *last_topic;        /* and the index of its first component; see column.c */
    int32_t first_of_topic;
    UT_hash_handle hh;
    hd_member members[]; /* in attach order, as the object's components are */
};

static inline hd_composition *hd_composition_of(const hd_slot *slot) {
    return slot->table->composition;
}

static inline bool hd_is_loose(const hd_slot *slot) {
    return slot->table == &hd_composition_of(slot)->loose.table;
}

static inline void hd_set_table(hd_slot *slot, struct hd_table *table) {
    slot->table = table;
    slot->send_mask = table->send_mask;
}

static inline hd_class *hd_class_at(const hd_slot *slot, size_t index) {
    HD_ASSERT(index < hd_composition_of(slot)->count);
    return hd_composition_of(slot)->members[index].storage->of_class;
}

static inline hd_cell hd_cell_at(const hd_slot *slot, size_t index) {
    return hd_cell_of(hd_composition_of(slot)->members[index].storage, slot->components[index]);
}

/* False also for the gaps of a loose object. */
static inline bool hd_is_enabled_at(const hd_slot *slot, size_t index) {
    if (!hd_is_loose(slot)) return !hd_composition_of(slot)->members[index].disabled;
    return slot->components[index] && hd_cell_is_enabled(hd_cell_at(slot, index));
}

/* A component's index in the object's array, or -1. */
static inline int32_t hd_index_of(const hd_slot *slot, const void *component) {
    if (!component) return -1;
    int32_t index = (int32_t)hd_composition_of(slot)->count;
    while (--index >= 0 && slot->components[index] != component) continue;
    return index;
}

/* Adds what a composition needs to know of a member's class. */
static inline void hd_note_class(hd_composition *composition, const hd_class *of_class) {
    composition->needs_cleanup |= of_class->needs_cleanup;
    composition->has_stand_in |= of_class->is_stand_in;
    composition->has_only_methods &= !hd_class_relays(of_class);
}

/* The position in the walk of the component at an index. */
size_t hd_walk_position(const hd_slot *slot, int32_t index);

bool hd_compositions_start(hd_world *world);
/* Frees those that no object has. */
void hd_compositions_sweep(hd_world *world);
void hd_compositions_free(hd_world *world);

/* A transition's `change` is one of these three, or for any other attach the component's label. */
static inline uintptr_t hd_plain_attach_of(uint32_t class_key) {
    return (uintptr_t)class_key << 2 | 1;
}
static inline uintptr_t hd_attach_into_of(const hd_storage *storage) {
    return (uintptr_t)storage | 3;
}
static inline uintptr_t hd_detach_of(size_t index) { return index << 2 | 2; }

/* Where a transition would be remembered: a direct-mapped cache, by Fibonacci hashing. Those from a
 * loose table never are. */
static inline hd_transition *hd_transition_of(hd_world *world, const struct hd_table *from,
                                              uintptr_t change) {
    const uint32_t mixed = (uint32_t)((uintptr_t)from + change) * 0x9E3779B1U;
    return &world->compositions.transitions[mixed >> (32 - HD_TRANSITION_BITS)];
}

void hd_forget_transitions(hd_world *world);

static inline void hd_move_object(hd_slot *slot, hd_composition *to) {
    HD_ASSERT(hd_composition_of(slot)->objects > 0 || !hd_composition_of(slot)->count);
    hd_composition_of(slot)->objects--;
    to->objects++;
    hd_set_table(slot, to->newest);
}

/* An array that has outgrown the slot keeps its capacity where the components were. */
static inline size_t *hd_spilled_capacity(hd_slot *slot) {
    return (size_t *)(void *)slot->inline_components;
}

static inline bool hd_has_room_after(hd_slot *slot, size_t count) {
    return count < HD_INLINE_COMPONENTS_ ||
           (slot->components != slot->inline_components && count < *hd_spilled_capacity(slot));
}

/* Appends a component. Returns false, with nothing changed, if there is no memory. */
bool hd_compose_add(hd_world *world, hd_slot *slot, hd_storage *storage, const char *name,
                    void *component);
void hd_compose_remove(hd_world *world, hd_slot *slot, int32_t index);
void hd_compose_clear(hd_world *world, hd_slot *slot);

/* After a component's bit in its page has changed. */
void hd_compose_enabled(hd_world *world, hd_slot *slot, int32_t index, bool enabled);

/* Gives the object the composition that its components and pages describe, or leaves it loose. */
void hd_compose_afresh(hd_world *world, hd_slot *slot);

#endif
