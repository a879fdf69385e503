/* A world's modules. */
#ifndef HERALD_SRC_RELOAD_MODULE_H
#define HERALD_SRC_RELOAD_MODULE_H

#include "world.h"

void hd_modules_free(hd_world *world);

/* For a world that has been put back to before some reloads, none of which moved components. */
void hd_catch_up_with_reloads(hd_world *world);

#endif
