/* Recordings of input. A recording is text: three lines of heading, a line for each change with the
 * step that it came before, and the step at which it ends.
 *
 *     herald-recording 2
 *     game dungeon
 *     seed 7
 *     0 aspect 1.6          the window's width over its height
 *     12 Right 1            a button, or the wheel
 *     30 pointer 0.25 0.5   as in pointerMoved
 *     40 typed 233          a Unicode character
 *     end 90
 *
 * Steps are counted as they are played, so they go on rising while a Timeline runs backwards.
 * Version 1 has buttons alone. */
#ifndef HERALD_DEMO_RECORDING_H
#define HERALD_DEMO_RECORDING_H

#include <herald/components/buttons.h>

#include <stdio.h>

typedef enum change_kind { BUTTON_CHANGE, POINTER_CHANGE, ASPECT_CHANGE, TYPED_CHANGE } change_kind;

typedef struct change {
    uint64_t step;
    change_kind kind;
    hd_button button;
    float value; /* of the button, or the aspect */
    hd_vec2 pointer;
    uint32_t character;
} change;

typedef struct recording {
    char game[32];
    uint64_t version, seed, last_step;
    change *changes;
    size_t count;
} recording;

/* Reports `name:line: ...` and returns false on failure. Either way, free `changes`. */
bool read_recording(hd_world *world, FILE *file, const char *name, recording *tape);

/* Whether a DeterminismCheck is playing steps for the second time. */
bool is_replaying(hd_world *world);

/* Feeds the world a recording, which must outlive it, and quits the loop at its end. */
bool play_recording(hd_world *world, const recording *tape);

/* Writes each change as it comes, and the end when the world is destroyed. */
bool start_recording(hd_world *world, const char *path, const char *game, uint64_t seed);

#endif
