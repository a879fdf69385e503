/* What a composition remembers of sends and of hd_get. Caches only save time: emptying them changes
 * no result.
 *
 * Each entry for a send has a call list, which names who takes part, by their indexes in an
 * object's array. */
#ifndef HERALD_SRC_STORE_CACHE_H
#define HERALD_SRC_STORE_CACHE_H

#include "types/class.h"

/* One component's part in a send. */
typedef struct hd_call {
    const hd_handler *handler;
    hd_method method; /* the handler's, when the list was made */
    size_t index;
} hd_call;

typedef struct hd_call_list {
    hd_block block;
    hd_world *world;
    const hd_selector *selector;
    bool has_shortcut; /* its one step is a forwarder, or a catch-all that takes everything */
    size_t count;
    hd_call calls[];
} hd_call_list;

void hd_caches_start(hd_world *world, hd_composition *composition);
void hd_caches_empty(hd_world *world, hd_composition *composition);
void hd_caches_free(hd_world *world, hd_composition *composition);

/* An entry for the key, which the caller fills in, or NULL if there is no memory. */
struct hd_send_entry *hd_cache_add_send(hd_world *world, hd_composition *composition, uint32_t key);
void hd_cache_add_get(hd_world *world, hd_composition *composition, uint32_t key, int32_t index);

static inline size_t hd_call_list_size(size_t count) {
    return sizeof(hd_call_list) + count * sizeof(hd_call);
}

/* Empties every cache, because a method or the trace hook has changed. */
void hd_forget_sends(hd_world *world);

/* Forgets all that compositions know of their classes, after a reload. */
void hd_compositions_refresh(hd_world *world);
/* A component can be both a forwarder and a catch-all. */
enum { HD_FEW_RECIPIENTS = 16, HD_CALLS_PER_COMPONENT = 2 };

typedef struct hd_recipient {
    void *component; /* NULL once struck off */
    const hd_handler *handler;
} hd_recipient;

#endif
