/* What game state holds outside: the resources of leases, and the data of links. Each is user data
 * (base/userdata.h) in which the world has a share, and so has each snapshot that was taken while
 * it did. */
#ifndef HERALD_SRC_REWIND_LEASE_H
#define HERALD_SRC_REWIND_LEASE_H

#include "base/userdata.h"

/* Visits the world's shares, and returns how many there are. `visit` may be NULL. */
size_t hd_each_holding(hd_world *world, void (*visit)(hd_userdata *data, void *user), void *user);

bool hd_is_lease(const hd_world *world, uintptr_t address);

/* Ends the leases that the game has left. */
void hd_leases_free(hd_world *world);

#endif
