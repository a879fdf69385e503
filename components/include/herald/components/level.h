/* Levels that have names, so that a saved game knows which it is in. */
#ifndef HERALD_COMPONENTS_LEVEL_H
#define HERALD_COMPONENTS_LEVEL_H

#include <herald/components/loop.h>

HD_BEGIN_C_

/* Changes the level as hd_loop_set_level does. The name is that of a registered function with no
 * arguments, which builds the level and gets an object of it as `owner`; or else the path of a
 * scene file or a saved game. A file that cannot be loaded leaves the game as it was. From inside a
 * frame that is known only when the step is over, and goes to the error hook alone.
 *
 * A saved game also replaces the objects that outlive levels, but for Unsaved ones.
 *
 * The name is saved, so hd_loop_restart_level goes to the level that a loaded game was in. */
HD_API hd_status hd_go_to_level(hd_world *world, const char *name);

/* That name, or NULL if the level has none. It lasts until the level changes. */
HD_API const char *hd_level_name(hd_world *world);

/* Says that the game is in this level, as after loading its scene by hand, and changes nothing
 * else. */
HD_API hd_status hd_set_level_name(hd_world *world, const char *name);

/* "Exit": a way to a level, for a connection or a script. With neither field it restarts. */
typedef struct hd_exit {
    const char *level; /* a function's name */
    const char *file;
} hd_exit;
HD_DECLARE_BUILT_IN_(hd_exit);
HD_PROPERTIES(hd_exit, level, (file, HD_ASSET));

/* Goes there, and ends a pause. */
HD_SELECTOR(void, takeExit);

HD_END_C_

#endif
