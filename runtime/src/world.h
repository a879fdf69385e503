/* The world's state, its memory, and the hold that defers freeing.
 *
 * Any call into game code, the error hook included, may destroy objects or the world. So a function
 * that reports an error either holds the world or returns straight after the report. */
#ifndef HERALD_SRC_WORLD_H
#define HERALD_SRC_WORLD_H

#include <herald/herald.h>

#include <limits.h>
#include <stdatomic.h>

/* uthash allocates through a variable called `world` at each place of use. */
#define HASH_NONFATAL_OOM 1
#define uthash_malloc(size) hd_memory_take(world, size, HD_ANY_ALIGN)
#define uthash_free(block, size) hd_memory_give(world, block, size)
#include <uthash.h>

#if HD_EXTENSIONS_
#define HD_NOINLINE __attribute__((noinline))
#define HD_COLD __attribute__((noinline, cold))
#define HD_PUBLISH(type, place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)
#else
#define HD_NOINLINE
#define HD_COLD
#define HD_PUBLISH(type, place, value) \
    (atomic_thread_fence(memory_order_release), *(type volatile *)&(place) = (value))
#endif

enum {
    HD_ANY_ALIGN = _Alignof(max_align_t) > 16 ? _Alignof(max_align_t) : 16,
    HD_NEVER_SETTLE = INT_MIN
};
enum { HD_CACHE_LINE = 64, HD_TRANSITION_BITS = 9, HD_RECENT_NAME_BITS = 8 };

typedef struct hd_hooks_ hd_hooks;
typedef struct hd_slot hd_slot;
typedef struct hd_storage hd_storage;
typedef struct hd_composition hd_composition;
typedef struct hd_label hd_label;

/* The head of a block that can wait in a list: to be freed later, or to be used again. */
typedef struct hd_block {
    struct hd_block *next;
    size_t size;
} hd_block;

/* A remembered change of composition; see hd_transition_of. */
typedef struct hd_transition {
    const struct hd_table *from;
    uintptr_t change;
    hd_storage *storage; /* of the component that comes or goes */
    hd_composition *to;
} hd_transition;

/* A component that was enabled inside a send, and the world's `strikes` then. */
typedef struct hd_revival {
    const void *component;
    uint64_t strikes;
} hd_revival;

/* Slots linked through their ids, as indexes. Slot 0 is never used, so 0 ends a list. */
typedef struct hd_slot_list {
    uint32_t first, last;
} hd_slot_list;

typedef struct hd_rule_queue {
    struct hd_rule *first, *last;
} hd_rule_queue;

/* The change that is being carried through the bindings. */
typedef struct hd_changes {
    unsigned open, batches;
    hd_rule_queue bindings, observers;
    struct hd_rule *running;
    size_t rules_run; /* each counts once */
    uint64_t number, last_reported, reads;
} hd_changes;

/* See discard.h. */
typedef struct hd_discards {
    uint64_t total;
    uint8_t generation;
    bool (*spares)(hd_object debris);
    struct hd_debris *debris;
    size_t count, capacity;
} hd_discards;

struct hd_world {
    struct hd_gate gate;
    int max_depth;
    unsigned holds, game_holds; /* the second counts those that last beyond a call */
    bool ended;
    hd_hooks hooks;
    void *user; /* the hooks', except in the trial world of a module */
    unsigned error_depth;
    uint64_t error_count;
    hd_status last_error;
    hd_block *retired, *spare_scratch;

    /* Objects. */
    uint32_t slot_count, free_slot;
    size_t slot_page_capacity;
    struct hd_details *roots;

    /* Classes. */
    hd_class *classes;
    hd_class *withdrawn_classes; /* that a reload took away; linked through `hh.next` */
    hd_module *modules;
    const hd_module *entering; /* whose entry point is running */

    uint64_t method_serial;
    const struct hd_definition *definitions;
    hd_storage **storages; /* in broadcast order */
    size_t storage_count, storage_capacity;
    bool has_idle_storage;

    /* Compositions. */
    hd_composition *compositions, *empty;
    size_t composition_bytes, bytes_after_sweep;
    hd_label *labels;

    /* What is in flight. */
    struct hd_delivery *deliveries;
    uint64_t strikes; /* counts the changes that can take a recipient or a method from a send */
    hd_revival *revivals;
    size_t revival_count, revival_capacity;
    struct hd_hop *hops;
    struct hd_tour *tours;
    struct hd_mask *spare_masks;

    /* What waits for the outermost send to return. */
    struct hd_farewell *attached, *leaving;
    hd_slot_list untold;
    struct hd_page *pages_with_vacated;
    struct hd_departure *departures;
    size_t departure_count, departure_capacity;
    hd_discards discards;
    bool (*sequel)(hd_world *world);

    /* Bindings and connections. */
    hd_changes changes;
    struct hd_link *links[2];
    uint64_t link_serial;
    struct hd_link_ticket *tickets;
    size_t ticket_count, ticket_capacity;
    uint32_t free_ticket;
    struct hd_function_record *functions;
    hd_watcher *watchers;

    struct hd_queue *queue;
    _Atomic(struct hd_letter *) inbox;

    void (*trace)(const hd_trace *trace, void *user);
    void *trace_user;
    bool in_trace;

    struct hd_spelling *spellings;
    const struct hd_spelling *recent_spellings[1 << HD_RECENT_NAME_BITS];
    hd_transition transitions[1 << HD_TRANSITION_BITS];
};

/* The hooks of `world`, or the defaults for NULL. */
const hd_hooks *hd_hooks_of(const hd_world *world);

/* These report nothing. */
static inline void *hd_memory_take(hd_world *world, size_t size, size_t align) {
    return world->hooks.allocate(size, align, world->hooks.user);
}

static inline void hd_memory_give(hd_world *world, void *block, size_t size) {
    if (block && world->hooks.release) world->hooks.release(block, size, world->hooks.user);
}

void *hd_memory_take_zeroed(hd_world *world, size_t size);
/* Zeroed, and in a list that hd_free_blocks frees. */
void *hd_memory_take_listed(hd_world *world, hd_block **list, size_t size);

/* Returns `array` grown to hold `needed` items, the new ones zeroed, or NULL with it unchanged. */
void *hd_memory_grow(hd_world *world, void *array, size_t *capacity, size_t needed,
                     size_t item_size);

/* Working memory that the world keeps for reuse, so that warm sends do not allocate. */
void *hd_scratch_take(hd_world *world, size_t size, size_t align);
void hd_scratch_give(hd_world *world, void *scratch);

/* Frees a block as soon as no game code can be using it. */
void hd_retire(hd_world *world, hd_block *block);

void hd_free_blocks(hd_world *world, hd_block **list);

/* Does what was deferred, unless the world is still busy. Returns false if that freed it. */
bool hd_settle(hd_world *world);

/* The part of that which runs hooks, and gives cells back. The world is held, but by no game code.
 */
void hd_run_deferred(hd_world *world);
/* Frees everything. All objects are gone by now. */
void hd_world_free(hd_world *world);

static inline size_t hd_round_up(size_t size, size_t align) {
    return (size + align - 1) & ~(align - 1);
}

static inline bool hd_is_power_of_two(size_t number) { return number && !(number & (number - 1)); }

static inline hd_slot *hd_slot_at(const hd_world *world, uint32_t index) {
    return hd_slot_in_(world->gate.slot_pages, index);
}

static inline bool hd_is_busy(const hd_world *world) {
    return world->holds || world->gate.room != world->max_depth;
}

static inline void hd_settle_later(hd_world *world) { world->gate.settle_at = world->max_depth; }

static inline void hd_enter(hd_world *world) { world->holds++; }

/* Returns false if the world's memory is gone now. */
static inline bool hd_leave(hd_world *world) {
    return --world->holds != 0 || world->gate.room != world->gate.settle_at || hd_settle(world);
}

/* For a hold that goes on while the game's own code runs: hd_hold's or an iterator's. */
static inline void hd_begin_game_hold(hd_world *world) { world->game_holds++; }
static inline void hd_end_game_hold(hd_world *world) { world->game_holds -= world->game_holds > 0; }

/* Copies a caller's descriptor of any release into ours. Fails if it sets fields we do not know. */
hd_status hd_read_desc(hd_world *world, void *ours, size_t our_size, const void *theirs,
                       size_t their_size);

#endif
