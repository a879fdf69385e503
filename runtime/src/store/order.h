/* The order of a pass over the world: by phase, then by falling priority, then by class name, then
 * by group.
 *
 * A game may give each of its objects a priority of its own, and so have as many storages. A pass
 * must not pay for those that it does not visit, so each selector and each class that is passed
 * over has its own list. All are forgotten when a storage or a method comes or goes. */
#ifndef HERALD_SRC_STORE_ORDER_H
#define HERALD_SRC_STORE_ORDER_H

#include "base/memory.h"

typedef struct hd_order {
    hd_block block;
    const void *key; /* the selector, the class, the protocol, or the parts of a kind */
    UT_hash_handle hh;
    size_t count;
    hd_storage *storages[];
} hd_order;

/* The storages whose classes have a method, and those of a class and its subclasses. Each list
 * lasts while the world is busy. NULL, unreported, if there is no memory. */
const hd_order *hd_order_for_selector(hd_world *world, const hd_selector *selector);
const hd_order *hd_order_for_class(const hd_class *of_class);
/* Those that have a method for the protocol's first selector, or could hand it on. */
const hd_order *hd_order_for_protocol(hd_world *world, const hd_protocol *protocol);

/* The list for a key, or NULL; and a new one for the caller to fill, or NULL with no memory. */
const hd_order *hd_order_find(const hd_world *world, const void *key);
hd_order *hd_order_add(hd_world *world, const void *key, size_t count);

/* Less than zero if the first comes first. */
int hd_compare_storages(const hd_storage *a, const hd_storage *b);

void hd_forget_orders(hd_world *world);

#endif
