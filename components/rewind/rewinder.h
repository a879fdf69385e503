/* What the Timeline and the DeterminismCheck keep outside the world, and their part in the loop.
 * Snapshots can be taken only while nothing holds the world, so the loop calls them between steps.
 */
#ifndef HERALD_COMPONENTS_REWINDER_H
#define HERALD_COMPONENTS_REWINDER_H

#include <herald/components/loop.h>
#include <herald/components/timeline.h>

#include "support.h"

typedef struct hd_reel {
    hd_array stills; /* oldest first; see timeline.c */
    int64_t now;     /* counts the steps that have moved the game on, less those gone back */
    size_t future_count, bytes;
    int steps_owed;  /* backwards */
    int rests_for;   /* steps, after a failure */
    bool is_stale;   /* the stills are of another history, and are to go */
    bool is_winding; /* back, because the button is held */
} hd_reel;

typedef struct hd_stretch {
    hd_snapshot *start;
    hd_array steps, hashes, inputs; /* since then; see check.c */
    size_t next_input;
    bool is_open, is_replaying;
    bool has_step_begun;
    bool is_deaf; /* to input that the game makes itself, and would make again */
} hd_stretch;

typedef struct hd_rewinder {
    hd_world *world;
    bool *has_ended;   /* of whoever is working with it, or NULL */
    bool is_restoring; /* a snapshot of its own, rather than of the game's */
    hd_reel reel;
    hd_stretch stretch;
} hd_rewinder;

/* rewinder.c. The world's, or NULL. */
hd_rewinder *hd_rewinder_in(const hd_world *world);
/* For the two set_up hooks. `has_one` is whether the world has a component of the class already. */
hd_status hd_need_rewinder(hd_object owner, const char *class_name, bool has_one);

/* Work that is done with the world not held. It touches nothing once `*has_ended` is set. */
typedef void (*hd_rewinder_work)(hd_rewinder *rewinder, const bool *has_ended, bool flag);
hd_status hd_rewinder_restore(hd_rewinder *rewinder, const bool *has_ended, hd_snapshot *snapshot);
/* Each returns false if the world is gone. */
bool hd_with_rewinder(hd_world *world, hd_rewinder_work work, bool flag);
bool hd_before_step(hd_world *world, bool is_forced);
bool hd_after_step(hd_world *world, bool has_moved);

/* timeline.c. The first says whether the step that has begun is to go backwards. */
bool hd_is_reversing(hd_world *world);
void hd_reel_before_step(hd_rewinder *rewinder, const bool *has_ended, bool is_forced);
void hd_reel_after_step(hd_rewinder *rewinder, const bool *has_ended, bool has_moved);
void hd_reel_release(hd_rewinder *rewinder);

/* check.c. */
void hd_check_before_step(hd_rewinder *rewinder, const bool *has_ended, bool is_forced);
void hd_check_after_step(hd_rewinder *rewinder, const bool *has_ended, bool has_moved);
void hd_stretch_release(hd_rewinder *rewinder);
/* These go around what hd_set_pad_button does. The second takes what the first gave. */
bool hd_check_hears_pad(hd_world *world, int pad, hd_button button, float value);
void hd_check_has_heard_pad(hd_world *world, bool was_deaf);

/* loop.c: one step, with the world held. Returns whether it has moved the game on. */
bool hd_play_step(hd_world *world, hd_loop *loop, bool is_forced);

#endif
