/* What the loop and its levels need of each other. */
#ifndef HERALD_COMPONENTS_LEVELS_H
#define HERALD_COMPONENTS_LEVELS_H

#include <herald/components/level.h>

/* The name of the level, on an object of the level's, so that it is saved and loaded with it. */
typedef struct hd_level_mark {
    const char *name; /* of a function */
    const char *file;
    bool is_old; /* it was there before the last load of a level */
} hd_level_mark;
HD_DECLARE_CLASS(hd_level_mark);

/* Carries out the change that is due. The world is held. */
hd_status hd_change_level(hd_world *world, hd_loop *loop);

/* The scene file of the level that the game is in, or NULL; and whether it has ever gone to one. */
const char *hd_level_file(hd_world *world);
bool hd_has_gone_to_level(hd_world *world);

#endif
