/* The end of a world. */
#ifndef HERALD_SRC_SETTLE_H
#define HERALD_SRC_SETTLE_H

#include "world.h"

/* Frees everything. All objects are gone by now. */
void hd_world_free(hd_world *world);

#endif
