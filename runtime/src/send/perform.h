/* Sends by name. */
#ifndef HERALD_SRC_SEND_PERFORM_H
#define HERALD_SRC_SEND_PERFORM_H

#include "world.h"

void hd_known_names_free(hd_world *world);

#endif
