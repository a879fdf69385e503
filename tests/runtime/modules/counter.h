/* What the module and its test share. */
#ifndef HERALD_TESTS_COUNTER_H
#define HERALD_TESTS_COUNTER_H

#include <herald/herald.h>

typedef int (*callback)(void);

HD_EVENT(bump);
HD_EVENT(bumped);
HD_EVENT(leaseFlag, (bool *, is_released));
HD_SELECTOR(int, version);
HD_SELECTOR(callback, lendCallback);
HD_SELECTOR(const char *, lendText);

#endif
