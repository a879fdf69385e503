/* Things that happen after a while of game time. */
#ifndef HERALD_COMPONENTS_TIMER_H
#define HERALD_COMPONENTS_TIMER_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Timer": emits `fired` when its interval has passed, at most once a step. */
typedef struct hd_timer {
    float interval; /* in seconds; default 1 */
    bool repeats;   /* otherwise it stops running */
    bool running;   /* default true */
    double elapsed;
} hd_timer;
HD_DECLARE_BUILT_IN_(hd_timer);
HD_PROPERTIES(hd_timer, interval, repeats, running, elapsed);

HD_EVENT(fired);
HD_SELECTOR(void, startTimer); /* from the beginning */
HD_SELECTOR(void, stopTimer);

/* "Lifetime": counts down, emits `expired`, and destroys its object. */
typedef struct hd_lifetime {
    double seconds; /* that are left; default 1 */
} hd_lifetime;
HD_DECLARE_BUILT_IN_(hd_lifetime);
HD_PROPERTIES(hd_lifetime, seconds);

HD_EVENT(expired);

HD_END_C_

#endif
