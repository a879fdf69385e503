/* The parts of a world that store/ owns. */
#ifndef HERALD_SRC_STORE_STATE_H
#define HERALD_SRC_STORE_STATE_H

#include "base/state.h"

typedef struct hd_slot hd_slot;
typedef struct hd_storage hd_storage;
typedef struct hd_composition hd_composition;
typedef struct hd_label hd_label;
typedef struct hd_group hd_group;

/* An object's children, or a world's roots; see siblings.h. */
typedef struct hd_siblings {
    struct hd_details *first;
    struct hd_namesakes *by_name; /* NULL if there is no index */
} hd_siblings;

/* The pages of slots are in the gate. */
typedef struct hd_slot_state {
    uint32_t count; /* slot 0 is counted, and never used */
    uint32_t free_count;
    /* A bit for each free slot, and in the summary one for each word that may have such a bit. */
    uint64_t *free_bits, *free_summary;
    size_t word_capacity, summary_capacity;
    size_t first_word; /* no earlier one has a bit */
    uint32_t spawns;   /* it wraps, so only differences count */
    hd_siblings roots;
    uint64_t joinings;
    hd_watcher *watchers;

    /* From here on it does not rewind. */
    size_t page_count, page_capacity;
    hd_marks marks;
    size_t tether_count;
    struct hd_detachment *detachments; /* since the world last settled */
    size_t detachment_count, detachment_capacity;
} hd_slot_state;

/* What a column is about: one of the two; see column.h. */
typedef struct hd_topic {
    const hd_class *sibling;
    const hd_selector *selector;
} hd_topic;

typedef struct hd_storage_state {
    hd_storage *all; /* a hash table */
    bool has_idle;   /* some storage is in no composition, and may be freed */
    struct hd_page *pages_with_vacated;
    struct hd_page *spent_pages; /* sealed and empty; freed when the world settles */
    hd_group *groups;            /* a hash table */
    hd_topic *topics;
    size_t topic_count, topic_capacity;
} hd_storage_state;

typedef struct hd_pass_state {
    struct hd_storage_pass *open; /* innermost first */
    struct hd_mask *spare_masks;
    struct hd_order *orders;
} hd_pass_state;

enum { HD_TRANSITION_BITS = 9 };

/* A remembered change of composition; see hd_transition_of. */
typedef struct hd_transition {
    const struct hd_table *from;
    uintptr_t change;
    hd_storage *storage; /* of the component that comes or goes */
    hd_composition *to;
} hd_transition;

typedef struct hd_composition_state {
    hd_composition *all, *empty;
    size_t bytes, bytes_after_sweep; /* with their tables */
    uint32_t dice, period;           /* for hd_earns_entry */
    size_t misses_left;              /* in the period */
    hd_label *labels;
    uint64_t edits; /* counts the changes that can take a recipient or a method from a send */
    hd_transition transitions[1 << HD_TRANSITION_BITS];
} hd_composition_state;

#endif
