/* A world's modules. */
#ifndef HERALD_SRC_RELOAD_MODULE_H
#define HERALD_SRC_RELOAD_MODULE_H

#include "world.h"

void hd_modules_free(hd_world *world);

#endif
