/* The walk, which defines who gets a message. Everything else that seems to decide that, from the
 * caches to hd_explain, is built from these.
 *
 * An object's enabled components are walked by phase, then by priority, then in attach order. A
 * query stops at the first method, and an event reaches all. */
#ifndef HERALD_SRC_STORE_WALK_H
#define HERALD_SRC_STORE_WALK_H

#include "store/composition.h"

/* How a class takes part in a send in one role, or NULL if it does not. */
static inline const hd_handler *hd_handler_for(const hd_class *of_class,
                                               const hd_selector *selector, hd_role role) {
    if (role == HD_ROLE_METHOD) {
        const hd_method_record *record = hd_class_find_method(of_class, selector);
        return record ? &record->handler : NULL;
    }
    const bool plays = role == HD_ROLE_STAND_IN    ? of_class->is_stand_in
                       : role == HD_ROLE_FORWARDER ? of_class->desc.forward_to != NULL
                                                   : of_class->desc.catch_all != NULL;
    return plays ? &of_class->roles[role] : NULL;
}

/* Start with the slot, and the position to begin at. No game code may run during one. */
typedef struct hd_walk {
    const hd_slot *slot;
    size_t position;
    uint32_t index; /* in the object's array, of the component that it has reached */
    const hd_class *of_class;
} hd_walk;

/* Moves to the next enabled component, or returns false. */
static inline bool hd_walk_on(hd_walk *walk) {
    const hd_composition *composition = hd_composition_of(walk->slot);
    while (walk->position < composition->count) {
        walk->index = composition->walk[walk->position++];
        walk->of_class = hd_class_at(walk->slot, walk->index);
        if (hd_is_enabled_at(walk->slot, walk->index)) return true;
    }
    return false;
}

/* Moves to the next that has a role, and returns its handler, or NULL. */
static inline const hd_handler *hd_walk_to(hd_walk *walk, const hd_selector *selector,
                                           hd_role role) {
    const hd_handler *handler = NULL;
    while (!handler && hd_walk_on(walk)) handler = hd_handler_for(walk->of_class, selector, role);
    return handler;
}

/* The index of the first enabled component with a method, from a position on, or -1. */
static inline int32_t hd_first_responder(const hd_slot *slot, const hd_selector *selector,
                                         size_t from) {
    hd_walk walk = {.slot = slot, .position = from};
    return hd_walk_to(&walk, selector, HD_ROLE_METHOD) ? (int32_t)walk.index : -1;
}

#endif
