/* Sends that need no cache entry. */
#ifndef HERALD_SRC_SEND_UNCACHED_H
#define HERALD_SRC_SEND_UNCACHED_H

#include "world.h"

/* Makes a send to a living object, or returns false having done nothing. `raised` may be NULL. */
bool hd_send_uncached(hd_object object, const hd_selector *selector, const void *message,
                      void *result, hd_status *raised);

#endif
