/* The parts of a world that base/ owns. */
#ifndef HERALD_SRC_BASE_STATE_H
#define HERALD_SRC_BASE_STATE_H

#include "base/basics.h"

#include <limits.h>

typedef struct hd_hooks_ hd_hooks;

/* The head of a block that can wait in a list: to be freed later, or to be used again. */
typedef struct hd_block {
    struct hd_block *next;
    size_t size;
} hd_block;

/* See marks.h. */
typedef struct hd_marks {
    uint32_t *next; /* NULL unless the world rewinds */
    size_t capacity;
} hd_marks;

typedef struct hd_memory_state {
    struct hd_arena *arena;      /* NULL unless the world rewinds */
    uint64_t releases;           /* calls of hd_release */
    hd_block *retired;           /* to be freed when the world settles */
    hd_block *spare_scratch;     /* smallest first */
    struct hd_userdata *dropped; /* to be released when the world settles */
    struct hd_kept_data *kept;   /* for libraries; newest first */
} hd_memory_state;

/* The gate's `settle_at` while nothing waits: no depth is ever equal to it. */
enum { HD_NEVER_SETTLE = INT_MIN };

/* The game's open holds or batches, and how deep game code was nested when the first few began. */
enum { HD_OPENINGS_NOTED = 16 };
typedef struct hd_openings {
    unsigned count;
    int depths[HD_OPENINGS_NOTED];
} hd_openings;

typedef struct hd_nesting_state {
    int max_depth;
    unsigned holds;
    bool is_shared;                  /* see sharing.h */
    hd_openings game_holds;          /* those that are hd_hold's */
    bool (*sequel)(hd_world *world); /* see hd_after_send */
} hd_nesting_state;

typedef struct hd_job_state {
    void (*run)(hd_job_function job, void *batch, size_t count,
                void *user); /* the game's, or NULL */
    int threads;
    struct hd_pool *pool;
} hd_job_state;

enum { HD_REPEAT_KINDS = 64 };

/* See repeats.h. */
typedef struct hd_repeats {
    struct hd_repeat {
        uint64_t hash, count, count_told;
        hd_status code;
        char start[100]; /* of the first message */
    } kinds[HD_REPEAT_KINDS];
    unsigned next;
} hd_repeats;

/* A caller that wants to know if the game code at one depth raises an error. */
typedef struct hd_listener {
    int level; /* the gate's `depth_left` in that code, plus one; so 0 is no one */
    hd_status raised;
} hd_listener;

typedef struct hd_error_state {
    unsigned depth; /* of calls to the error hook */
    uint64_t count; /* so that a caller can tell whether game code has reported; not of warnings */
    uint64_t exceptions;
    hd_status last;
    hd_listener listener;
    bool limits_repeats; /* for the hook; what goes to stderr is always limited */
    hd_repeats repeats;
    hd_error_locator locate;
    void *locator_user;
    void (*monitor)(const hd_error *error, hd_object about, void *user);
    void *monitor_user;
    hd_object subject; /* of the error that is on its way */
} hd_error_state;

#endif
