/* Carrying a property's value from one layout to another. The plan is made once for a class, as a
 * list of moves, and is then followed for each component. */
#ifndef HERALD_SRC_RELOAD_MOVES_H
#define HERALD_SRC_RELOAD_MOVES_H

#include "reload/reload.h"

/* A number, a string, a list or another plain value that is carried over. */
typedef struct hd_move {
    struct hd_move *next;
    size_t from, to;
    size_t counter; /* like `from`, of the int that counts an array which becomes a list */
    const hd_property_desc *old, *new;
    struct hd_move *of_items; /* for a list whose items change their layout */
    int most;                 /* the length of the shortest array that it counts, or 0 */
    bool is_copy, has_warned, has_cut;
} hd_move;

/* Adds the moves for a property. `new` is one of `count` at `siblings`. */
void hd_plan_moves(hd_reload *reload, hd_move **moves, const hd_property_desc *old,
                   const hd_property_desc *new, size_t from, size_t to,
                   const hd_property_desc *siblings, size_t count);

/* Tells the newest of the moves where the counter of `old` is, if it needs that. `old` is one of
 * `fields`, which are at these `offsets` or, if that is NULL, at their own from `start`. */
void hd_plan_counter(hd_move *moves, const hd_property_desc *old, const hd_property_desc *fields,
                     const size_t *offsets, size_t start);

/* Returns whether the value fits. Strings and lists are left borrowed, and a list that is converted
 * is made in `spare`. */
bool hd_make_move(hd_world *world, hd_move *step, const void *from, const void *counter, void *to,
                  hd_string **spare);

void hd_warn_of_losses(hd_world *world, const hd_move *moves, const char *class_name);

#endif
