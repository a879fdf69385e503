/* What libraries keep in a world. */
#ifndef HERALD_SRC_BASE_KEEPING_H
#define HERALD_SRC_BASE_KEEPING_H

#include "world.h"

/* Releases it all, the newest first. */
void hd_kept_free(hd_world *world);

#endif
