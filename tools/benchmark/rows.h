#ifndef HERALD_ROWS_H
#define HERALD_ROWS_H

#include "measure.h"

extern const row vtable_call;

void measure_sends(void);
void measure_broadcasts(void);
void measure_links(void);
void measure_swarm(void);
void measure_scenes(void);
void measure_reloads(void);
void measure_lifetimes(void);

#endif
