/* Fetching ahead for a broadcast method that calls hd_get on its owner.
 *
 * Once objects have come and gone, neighbouring cells have distant slots and siblings, and each
 * call waits for the one and then for the other. So on such a page the first component is a trial:
 * if its method asks for any class, that is fetched ahead for the rest. This changes no result. */
#ifndef HERALD_SRC_SEND_LOOKAHEAD_H
#define HERALD_SRC_SEND_LOOKAHEAD_H

#include "send/sweep.h"

bool hd_has_scattered_owners(const hd_page *page);

/* Whether the page is worth a trial. A storage of few pages fits in the processor's caches. */
static inline bool hd_is_scattered(const hd_page *page) {
    enum { FEW_PAGES = 16 };
    return page->storage->body_count > FEW_PAGES && hd_has_scattered_owners(page);
}

/* Sweeps from the start of a page for as long as looking ahead helps, and the method's loop can be
 * used. Returns the index to go on from. */
size_t hd_sweep_ahead(hd_sweep *sweep, hd_page *page);

#endif
