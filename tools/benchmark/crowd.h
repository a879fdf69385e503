/* A Herald world of many objects, for rows to start from. */
#ifndef HERALD_CROWD_H
#define HERALD_CROWD_H

#include "ageing.h"

typedef struct crowd {
    hd_world *world;
    hd_object *objects; /* each one's sort is its index modulo SORTS */
    hd_object (*spawn)(hd_world *world, unsigned sort);
} crowd;

crowd *crowd_start(age how_long, size_t count, hd_object (*spawn)(hd_world *world, unsigned sort));
void crowd_stop(void *data);

/* Attaches up to three components that the row does not use, by the sort. */
hd_object with_extras(hd_object object, unsigned sort);
hd_object spawn_answerer(hd_world *world, unsigned sort);

#endif
