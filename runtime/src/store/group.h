/* Groups: the classes of a kind that are joined by declared siblings.
 *
 * Each has storages of its own, with pages of equal lengths. Its objects take and give back the
 * same place in each, so those stay parallel arrays however many objects come and go. Kinds that
 * join the same classes share a group. */
#ifndef HERALD_SRC_STORE_GROUP_H
#define HERALD_SRC_STORE_GROUP_H

#include "store/order.h"

struct hd_group {
    UT_hash_handle hh;
    size_t block_size;
    size_t widest; /* the size of its largest class */
    char name[];   /* its classes' names, sorted; it orders the storages of one class */
};

/* The storage for each part of a kind whose classes are registered. It lasts while the world is
 * busy. NULL, unreported, if there is no memory. */
const hd_order *hd_storages_of_kind(hd_world *world, const struct hd_kind_part *parts,
                                    size_t count);

void hd_groups_free(hd_world *world);

#endif
