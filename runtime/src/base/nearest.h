/* Finding the name that a misspelling was meant to be. */
#ifndef HERALD_SRC_BASE_NEAREST_H
#define HERALD_SRC_BASE_NEAREST_H

#include "base/strbuf.h"

/* Start with only `wanted` set, and offer each candidate; `best` stays NULL if none is close. */
typedef struct hd_nearest {
    const char *wanted, *best;
    size_t distance;
} hd_nearest;

void hd_nearest_offer(hd_nearest *nearest, const char *candidate);

/* Adds `; did you mean 'best'?` if there is a best. */
void hd_strbuf_add_nearest(hd_strbuf *text, const hd_nearest *nearest);

#endif
