/* Recordings of input. A recording is text: three lines of heading, a line for each change of a
 * button with the step that it came before, and the step at which it ends.
 *
 *     herald-recording 1
 *     game ninja
 *     seed 7
 *     12 Right 1
 *     40 Right 0
 *     end 90
 */
#ifndef HERALD_DEMO_RECORDING_H
#define HERALD_DEMO_RECORDING_H

#include <herald/components/buttons.h>

#include <stdio.h>

typedef struct change {
    uint64_t step;
    hd_button button;
    float value;
} change;

typedef struct recording {
    char game[32];
    uint64_t seed, last_step;
    change *changes;
    size_t count;
} recording;

/* Reports `name:line: ...` and returns false on failure. Either way, free `changes`. */
bool read_recording(hd_world *world, FILE *file, const char *name, recording *tape);

/* Feeds the world a recording, which must outlive it, and quits the loop at its end. */
bool play_recording(hd_world *world, const recording *tape);

/* Writes each change as it comes, and the end when the world is destroyed. */
bool start_recording(hd_world *world, const char *path, const char *game, uint64_t seed);

#endif
