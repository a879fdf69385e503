/* The work that is dispatched to. It is in a file of its own, so that no caller can inline it. */
#ifndef HERALD_BODIES_H
#define HERALD_BODIES_H

#include <herald/herald.h>

HD_BEGIN_C_

/* Every component is these 16 bytes, and every method adds its argument to `total`. */
typedef struct Tally {
    int total, step, unused[2];
} Tally;

typedef Tally Answerer, Second, Third, Fourth;
HD_DECLARE_CLASS(Answerer); /* answers add, tick, advance and tryThird */
HD_DECLARE_CLASS(Second);   /* answers tick */
HD_DECLARE_CLASS(Third);    /* answers tick */
HD_DECLARE_CLASS(Fourth);   /* answers nothing */

typedef Tally Spawner;
HD_DECLARE_CLASS(
    Spawner); /* answers spawnBatch, with objects whose three steps are their numbers */

typedef struct Forwarder {
    hd_object target;
} Forwarder;
HD_DECLARE_CLASS(Forwarder);

typedef Tally Gauge;
HD_DECLARE_CLASS(Gauge); /* emits tick */
HD_PROPERTIES(Gauge, total);

typedef Tally Catcher;
HD_DECLARE_CLASS(Catcher);

HD_SELECTOR(void, add, (int, amount));
HD_SELECTOR(void, unanswered);
HD_SELECTOR(bool, tryThird);
HD_EVENT(tick, (int, amount));
HD_EVENT(advance, (int, amount));
HD_EVENT(spawnBatch, (hd_object *, batch), (int, count));

/* The floor: what a C programmer would write instead. */
typedef struct plain_object {
    const struct plain_vtable *vtable;
    Tally tally;
} plain_object;

typedef struct plain_vtable {
    void (*add)(plain_object *self, int amount);
} plain_vtable;

extern const plain_vtable plain_methods;

/* The body for peers that have no methods of their own. */
void add_to_tally(Tally *tally, int amount);

/* Whether each has counted its share of a hot row; it starts them again. */
bool took_each(Tally *const *tallies, size_t count);

void advance_array(Tally *tallies, size_t count, int amount);

HD_END_C_

#endif
