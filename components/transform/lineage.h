/* Remembers something that each object works out from its parent's, such as a world matrix, so that
 * asking about every object of a tree costs the size of the tree rather than the sum of its depths.
 *
 * The records lie in one array, and a second array leads from an object's index to its record. A
 * record begins with its object, which tells a stale lead from a true one, so forgetting all of
 * them takes no time. */
#ifndef HERALD_COMPONENTS_LINEAGE_H
#define HERALD_COMPONENTS_LINEAGE_H

#include "support.h"

/* Fills in the rest of a record. `above` is the parent's, or NULL for a root. It must not ask the
 * lineage for anything, and returns false if memory ran out. */
typedef bool (*hd_derive)(void *record, const void *above, void *user);

typedef struct hd_lineage {
    size_t record_size;
    hd_derive derive;
    bool is_outside; /* it belongs to something that does not rewind */
    hd_array records, leads;
} hd_lineage;

/* A living object's record, derived now if need be; it lasts until the next is derived. NULL if
 * memory ran out, which has been reported. */
void *hd_lineage_of(hd_lineage *lineage, hd_object object, void *user);

/* The record if the object has one already, or else NULL. */
void *hd_lineage_find(const hd_lineage *lineage, hd_object object);

static inline void hd_lineage_forget(hd_lineage *lineage) { lineage->records.count = 0; }

void hd_lineage_release(hd_world *world, hd_lineage *lineage);

#endif
