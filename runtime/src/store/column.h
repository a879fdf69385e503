/* Columns: what a page remembers about its components' objects, so that a pass need not visit them.
 *
 * A column is about one topic. For a sibling class it holds what hd_get would give each component's
 * object; for a selector, whether another component of the object answers first. A page gets a
 * column when a pass first wants it, and from then on each attach, detach, enable and disable that
 * concerns the topic keeps it right. Only the entries of attached cells mean anything. */
#ifndef HERALD_SRC_STORE_COLUMN_H
#define HERALD_SRC_STORE_COLUMN_H

#include "store/storage.h"

/* Sixty-four cells of a column. Those that are `in_step` have their siblings laid out as they are
 * themselves, at `origin` plus their index times the sibling's size, so a loop needs no pointers.
 */
typedef struct hd_column_word {
    uint64_t marked; /* the cells that have the sibling, or that do not answer first */
    uint64_t in_step;
    uintptr_t origin;
} hd_column_word;

typedef struct hd_column {
    struct hd_column *next;
    hd_topic topic;
    size_t block_size;
    void **siblings; /* NULL for a selector */
    hd_column_word words[];
} hd_column;

/* The first only finds one. The second also makes it, or gives NULL, unreported, with no memory. */
const hd_column *hd_column_of(hd_page *page, hd_topic topic);
const hd_column *hd_column_for(hd_page *page, hd_topic topic);

/* Whether a class's components can change what some column holds. */
bool hd_is_topic(const hd_class *of_class);

void hd_columns_refill(const hd_slot *slot, const hd_class *changed);
void hd_columns_welcome(const hd_slot *slot, hd_cell cell);

/* These follow a change to an object. They need no memory, and run no game code. */
static inline void hd_columns_note_attach(const hd_slot *slot, const hd_storage *storage,
                                          hd_cell cell) {
    if (HD_UNLIKELY_(storage->column_roles)) hd_columns_welcome(slot, cell);
}
static inline void hd_columns_note_change(const hd_slot *slot, const hd_storage *storage) {
    if (HD_UNLIKELY_(storage->column_roles & HD_IS_TOPIC))
        hd_columns_refill(slot, storage->of_class);
}

/* For when a class has gained a method. Columns of siblings stay, for a loop may be reading one. */
void hd_forget_selector_columns(hd_world *world);
/* No pass is open. */
void hd_forget_columns(hd_world *world);
void hd_page_free_columns(hd_world *world, hd_page *page);

#endif
