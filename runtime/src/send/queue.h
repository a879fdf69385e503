/* Messages that are sent later. */
#ifndef HERALD_SRC_SEND_QUEUE_H
#define HERALD_SRC_SEND_QUEUE_H

#include "world.h"

/* Drops every message that is still waiting. */
void hd_queue_free(hd_world *world);

#endif
