/* Cutting and moving tethers. An object that has any has `has_links` set, so that it is never
 * detached from or destroyed by a short path. */
#ifndef HERALD_SRC_STORE_TETHER_H
#define HERALD_SRC_STORE_TETHER_H

#include "world.h"

/* Cuts those of one component, or with NULL all of the object's. */
void hd_tethers_cut(const hd_slot *slot, const void *component);

void hd_tethers_move(const hd_slot *slot, const void *from, void *to);

/* Tethers lie outside what rewinds. So all are cut before a restore, and after it the lists that
 * have come back are emptied unread. */
void hd_tethers_cut_all(const hd_world *world);
void hd_tethers_forget_all(const hd_world *world);

#endif
