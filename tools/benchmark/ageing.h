/* A world that has been played in: for 300 frames, a random 1% of its objects were replaced. Herald
 * and its peers go through the same history. */
#ifndef HERALD_AGEING_H
#define HERALD_AGEING_H

#include <herald/types.h>

HD_BEGIN_C_

typedef enum age {
    FRESH,
    AGED,    /* each frame destroys all of its share, and then spawns as many */
    TRICKLED /* each is replaced as soon as it has been destroyed */
} age;

/* Each object has a sort below this. It is scenery, which does not move, if is_scenery says so; a
 * quarter are. The sort's lower three bits choose further components. */
enum { SORTS = 32 };
static inline bool is_scenery(unsigned sort) { return sort >= SORTS / 4 * 3; }

typedef struct population {
    void *game;
    void (*spawn)(void *game, size_t index, unsigned sort);
    void (*destroy)(void *game, size_t index);
} population;

/* Leaves `count` objects, of which exactly a quarter are scenery. */
void live_through(age how_long, size_t count, population those);

HD_END_C_

#endif
