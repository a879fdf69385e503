/* The recipients of a send to one object. They are copied when it starts, and the copy is linked
 * into the world, so that detaching, disabling and destroying can strike them off. So a component
 * that is attached meanwhile never gets the message, and one that has gone never does either. */
#ifndef HERALD_SRC_SEND_DELIVERY_H
#define HERALD_SRC_SEND_DELIVERY_H

#include "store/cache.h"

typedef struct hd_delivery {
    struct hd_delivery *outer;
    const hd_slot *slot;
    hd_recipient *recipients;
    size_t count;
    hd_recipient few[HD_FEW_RECIPIENTS];
} hd_delivery;

/* Strikes off a component, or all of an object's if it is NULL. */
static inline void hd_deliveries_skip(hd_world *world, const hd_slot *slot, const void *component) {
    world->compositions.edits++;
    for (const hd_delivery *delivery = world->sends.deliveries; delivery;
         delivery = delivery->outer) {
        if (delivery->slot != slot) continue;
        for (size_t at = 0; at < delivery->count; at++)
            if (!component || delivery->recipients[at].component == component)
                delivery->recipients[at].component = NULL;
    }
}

/* What stands in a cache entry, as its method, for an event with none or a few responders. */
hd_method hd_event_method(size_t responders);

/* Notes that a component is being enabled, so that events in flight which it was struck off do not
 * take it back. Returns false if there is no memory. */
bool hd_events_note_reenabling(hd_world *world, const void *component);

void hd_events_free(hd_world *world);

/* Each opens a delivery, or returns false if there is no memory. */

/* To those who take part in a send, from a position in the walk on: methods and stand-ins in walk
 * order, then, if there is no method, forwarders and catch-alls. With `asks_all` a selector goes
 * past its first method. */
bool hd_delivery_open(hd_world *world, hd_delivery *delivery, hd_slot *slot,
                      const hd_selector *selector, size_t from, bool asks_all);

/* To every enabled component. */
bool hd_delivery_open_to_all(hd_world *world, hd_delivery *delivery, const hd_slot *slot);

static inline void hd_delivery_close(hd_world *world, const hd_delivery *delivery) {
    HD_ASSERT(world->sends.deliveries == delivery);
    world->sends.deliveries = delivery->outer;
    if (delivery->recipients != delivery->few) hd_scratch_give(world, delivery->recipients);
}

/* The object's cache entry for a selector, made if it earns one. NULL if it has to walk. */
const struct hd_send_entry *hd_entry_for(hd_world *world, hd_slot *slot,
                                         const hd_selector *selector);
/* The same for an object that has earned it. */
const struct hd_send_entry *hd_make_entry(hd_world *world, hd_slot *slot,
                                          const hd_selector *selector);

#endif
