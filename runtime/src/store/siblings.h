/* The lists of children and of roots, and finding a name in one.
 *
 * A list that has been slow to search gets an index from each name to its namesakes. The index only
 * saves time, so it is dropped whenever there is no memory to keep it up. */
#ifndef HERALD_SRC_STORE_SIBLINGS_H
#define HERALD_SRC_STORE_SIBLINGS_H

#include "store/slot.h"

static inline hd_siblings *hd_siblings_under(hd_world *world, hd_object parent) {
    return parent.slot_ ? &parent.slot_->details->children : &world->slots.roots;
}

/* Each works on the list of the details' `parent`, and cannot fail. */
void hd_join_siblings(hd_world *world, hd_details *details);
void hd_leave_siblings(hd_world *world, hd_details *details);

/* Moves one to just before a sibling. */
void hd_move_sibling(hd_world *world, hd_details *details, hd_details *next);

/* These go around a change of name. */
void hd_index_name(hd_world *world, hd_details *details);
void hd_unindex_name(hd_world *world, hd_details *details);

void hd_drop_name_index(hd_world *world, hd_siblings *siblings);

/* The first whose name is the start of the path, up to a slash or its end; or NULL. */
hd_details *hd_first_sibling_on(hd_world *world, hd_siblings *siblings, const char *path);

#endif
