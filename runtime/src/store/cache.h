/* What a composition remembers of sends and of hd_get. Caches only save time: emptying them changes
 * no result.
 *
 * Each entry for a send has a call list, which names who takes part, by their indexes in an
 * object's array.
 *
 * Where hardly any two objects are alike, entries would take kilobytes an object, and be too cold
 * to help. So once compositions fill a budget, one gets more only if it is common, or if it has
 * many times its share of the sends that find none. */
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
    bool has_shortcut; /* its one step is a closure, a forwarder, or a catch-all that takes
                          everything */
    size_t count;
    hd_call calls[];
} hd_call_list;

void hd_caches_start(hd_world *world, hd_composition *composition);
void hd_caches_empty(hd_world *world, hd_composition *composition);
void hd_caches_free(hd_world *world, hd_composition *composition);

bool hd_weigh_miss(hd_world *world, hd_composition *composition);

/* Whether a send that found no entry is to get one. Only some are weighed, since that is a write to
 * a cold composition. */
static inline bool hd_earns_entry(hd_world *world, hd_composition *composition) {
    enum { BUDGET = 2 << 20 };
    if (world->compositions.bytes < BUDGET) return true;
    world->compositions.dice = world->compositions.dice * 1664525U + 1013904223U;
    return world->compositions.dice >> 28 == 0 && hd_weigh_miss(world, composition);
}

/* A table's roster lists the enabled members that have methods, in walk order from its lowest bits,
 * so that a send with no entry need not read the composition. Each item is a class's key above an
 * index. It is 0 if they do not fit, or if any member has more than plain methods. */
enum { HD_ROSTER_ITEM_BITS = 16, HD_ROSTER_INDEX_BITS = 4 };
void hd_cache_set_roster(hd_composition *composition);

static inline size_t hd_roster_index(uint64_t roster) {
    return roster % (1U << HD_ROSTER_INDEX_BITS);
}
static inline const hd_class *hd_roster_class(const hd_world *world, uint64_t roster) {
    return world->gate.classes_by_key[(uint16_t)roster >> HD_ROSTER_INDEX_BITS];
}

/* An entry for the key, which the caller fills in, or NULL if there is no memory. */
struct hd_send_entry *hd_cache_add_send(hd_world *world, hd_composition *composition, uint32_t key);
void hd_cache_add_get(hd_world *world, hd_composition *composition, uint32_t key, int32_t index);

void hd_cache_forget_gets(hd_composition *composition);
/* Gives the keys of up to `capacity` classes that have been asked for, and returns how many. */
size_t hd_cache_list_gets(const hd_composition *composition, uint32_t *keys, size_t capacity);

/* With room for so many calls, and counted as the cache's. NULL if there is no memory. */
hd_call_list *hd_call_list_make(hd_world *world, size_t count);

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
