/* While a parallel method runs, several threads share the world, and nothing of it may be written.
 *
 * The gate then has no depth left, so that inline sends go the slow way. Each function that would
 * change the world, or run game code, first asks hd_refuses. An error waits with the thread's
 * worker until the world belongs to one thread again. */
#ifndef HERALD_SRC_BASE_SHARING_H
#define HERALD_SRC_BASE_SHARING_H

#include "world.h"

/* The calls that announce changes, which belong to a later layer. */
typedef struct hd_announcer {
    void (*begin)(hd_world *world);
    void (*changed)(hd_object object, const void *start, size_t size);
    bool (*end)(hd_world *world);
} hd_announcer;

enum { HD_MOST_STRANGERS = 8 };

/* What one job has to tell. Of its errors it keeps the first of the gravest. */
typedef struct hd_worker {
    const hd_world *world;
    bool *stop; /* set when an error is kept, so that the job can see whose it was */
    size_t error_count;
    hd_status code;
    char text[256];
    const hd_announcer *announcer; /* set if it has called hd_changed on an object with links */
    struct hd_class_source
        *strangers[HD_MOST_STRANGERS]; /* that it looked for, but could not register */
} hd_worker;

/* A refusal must not hide behind the game's own error, nor that behind a warning. */
static inline int hd_gravity_of(hd_status code) {
    return code == HD_ERROR_PARALLEL ? 3 : code == HD_WARNING ? 1 : 2;
}

/* This thread's, or NULL. The setter returns the one before. */
hd_worker *hd_worker_here(void);
hd_worker *hd_set_worker(hd_worker *worker);

/* Keeps an error for later. Returns false if this thread is running no job. */
bool hd_worker_keep(const hd_error *error);

void hd_worker_note_stranger(struct hd_class_source *source);
void hd_refuse_worker(const char *attempt, const char *name);

/* If the world is shared, says that the method cannot do this, and returns true. */
static inline bool hd_refuses_named(const hd_world *world, const char *attempt, const char *name) {
    if (HD_LIKELY_(!world || !world->nesting.is_shared)) return false;
    hd_refuse_worker(attempt, name);
    return true;
}

static inline bool hd_refuses(const hd_world *world, const char *attempt) {
    return hd_refuses_named(world, attempt, NULL);
}

#endif
