/* Handing a page's cells to the loop that HD_METHOD generated, with the method inlined. The loop
 * returns early when its run is interrupted, and the rest of the page is then looked at again. */
#ifndef HERALD_SRC_SEND_SWEEP_H
#define HERALD_SRC_SEND_SWEEP_H

#include "store/column.h"
#include "store/pass.h"

/* One method, on its way through one storage. */
typedef struct hd_sweep {
    const hd_storage_pass *pass;
    hd_run *run;
    const hd_method_record *record;
    const void *message;
    const hd_class *siblings[HD_MOST_SIBLINGS_]; /* NULL for one that could not be registered */
    const hd_column *columns[HD_MOST_SIBLINGS_]; /* of the page that it is on */
} hd_sweep;

/* Finds the page's columns with hd_column_for or hd_column_of. Returns whether hd_sweep_on can be
 * used there. */
static inline bool hd_sweep_turn_to(hd_sweep *sweep, hd_page *page,
                                    const hd_column *(*find)(hd_page *, hd_topic)) {
    if (!sweep->record->loop_fits) return false;
    for (size_t place = 0; place < sweep->record->traits.sibling_count; place++) {
        const hd_class *sibling = sweep->siblings[place];
        sweep->columns[place] = sibling ? find(page, (hd_topic){.sibling = sibling}) : NULL;
        if (!sweep->columns[place]) return false;
    }
    return true;
}

/* False once a handler has replaced the method, or set the trace hook. */
static inline bool hd_can_sweep(const hd_sweep *sweep, const hd_world *world) {
    return sweep->record->loop_fits && !world->tracing.hook;
}

/* Reaches the longest stretch that starts at `index` and ends by `limit`, which is at most the
 * page's `used`. Returns the index to go on from. */
size_t hd_sweep_on(hd_sweep *sweep, const hd_page *page, size_t index, size_t limit);

#endif
