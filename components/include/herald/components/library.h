/* The component library as a whole. */
#ifndef HERALD_COMPONENTS_LIBRARY_H
#define HERALD_COMPONENTS_LIBRARY_H

#include <herald/herald.h>

HD_BEGIN_C_

/* Lets scene files and scripts name every class of this build. It registers those that version 1.0
 * had, and only offers the rest (see offer.h), whose names are the game's if it wants them. */
HD_API hd_status hd_register_components(hd_world *world);

/* Reads the images, fonts, sounds and maps again whose files have changed, and have then been left
 * alone for `settled_for` seconds. `on_reloaded`, which may be NULL, is told of each. A file that
 * cannot be read is reported, and what was read before stays. */
HD_API void hd_reload_assets(hd_world *world, double settled_for,
                             void (*on_reloaded)(const char *path, void *user), void *user);

HD_END_C_

#endif
