#ifndef HERALD_ROWS_H
#define HERALD_ROWS_H

#include "measure.h"

#include <herald/types.h>

HD_BEGIN_C_

extern const row vtable_call;

/* Each measures a group of rows. */
void measure_sends(void);
void measure_broadcasts(void);
void measure_siblings(void);
void measure_cold_sends(void);
void measure_parallel(void);
void measure_lifetimes(void);
void measure_mixed_frames(void);
void measure_growth(void);
void measure_crowding(void);
void measure_links(void);
void measure_snapshots(void);
void measure_code(void);
void measure_swarm(void);
void measure_inspector(void);
void measure_physics(void);
void measure_maps(void);
void measure_dungeon(void);
void measure_scenes(void);
void measure_scripts(void);
void measure_reloads(void);
void measure_entt(void);
void measure_entt_worlds(void);
void measure_glib(void);
void measure_objc(void);
void measure_gnustep(void);

/* Returns HD_NIL on failure. */
hd_object spawn_with_three(hd_world *world);
/* Attaches one of the mixed frame's classes. */
void *attach_numbered(hd_object object, int number);

/* Plays 200 mixed frames. Returns how many objects they have, or 0 if a result was wrong. */
size_t play_with_rare_objects(hd_world *world);

static inline size_t below(uint64_t *random, size_t limit) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*random >> 33) % limit;
}

HD_END_C_

#endif
