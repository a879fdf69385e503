/* The floors of the rows that read siblings, for the peers to share. Times are per object that
 * moves. */
#ifndef HERALD_SIBLINGS_H
#define HERALD_SIBLINGS_H

#include "measure.h"

#include <herald/types.h>

HD_BEGIN_C_

/* position += velocity over two arrays, for a world of `size` objects; and the seven systems, for
 * 100k. */
row two_array_floor(size_t size);
row seven_loop_floor(void);

static inline size_t movers_among(size_t objects) { return objects / 4 * 3; }

HD_END_C_

#endif
