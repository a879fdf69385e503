/* Taking a random test back and forth in time, together with its model. */
#ifndef HERALD_TESTS_WANDER_H
#define HERALD_TESTS_WANDER_H

#include "testing.h"

/* Replaces `world` with one that rewinds. */
void start_wandering(void);

/* For the end of each step. In such a world it now and then takes a snapshot and a copy of one or
 * two arrays, or puts some earlier ones back and checks the world's hash. */
#define WANDER(...) WANDER_(__VA_ARGS__, "", unused)
#define WANDER_(first, second, ...) wander(first, sizeof(first), second, sizeof(second))
void wander(void *first, size_t first_size, void *second, size_t second_size);

/* Fails unless there have been many restores. */
void expect_wandered(void);

#endif
