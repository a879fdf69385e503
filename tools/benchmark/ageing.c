#include "ageing.h"

#include "rows.h"

#include <stdlib.h>

enum { FRAMES = 300, ONE_IN = 100 };

static void shuffle_front(uint64_t *random, size_t *items, size_t front, size_t count) {
    for (size_t at = 0; at < front; at++) {
        const size_t other = at + below(random, count - at), item = items[other];
        items[other] = items[at];
        items[at] = item;
    }
}

/* An index keeps its sort, but is spawned in a random order. In a trickle an object is replaced by
 * the one that went before it, so that it does not simply leave its places to its like. */
void live_through(age how_long, size_t count, population those) {
    uint64_t random = 1;
    size_t *order = calloc(count, sizeof *order);
    for (size_t at = 0; at < count; at++) order[at] = at;
    shuffle_front(&random, order, count, count);
    for (size_t at = 0; at < count; at++) those.spawn(those.game, order[at], order[at] % SORTS);
    const size_t share = count / ONE_IN, lead = how_long == TRICKLED ? 2 : share;
    for (int frame = 0; how_long != FRESH && frame < FRAMES; frame++) {
        shuffle_front(&random, order, share, count);
        for (size_t at = 0; at < share + lead - 1; at++) {
            if (at < share) those.destroy(those.game, order[at]);
            if (at + 1 >= lead)
                those.spawn(those.game, order[at + 1 - lead], order[at + 1 - lead] % SORTS);
        }
    }
    free(order);
}
