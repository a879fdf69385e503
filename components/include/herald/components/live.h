/* Reloading files when they change, as `herald run --watch` does. Watch a file before it is first
 * read, so that no change is missed. Watching it again changes only how it is reloaded. */
#ifndef HERALD_COMPONENTS_LIVE_H
#define HERALD_COMPONENTS_LIVE_H

#include <herald/herald.h>

HD_BEGIN_C_

/* Reads a file again, and reports its own failure. */
typedef hd_status (*hd_reloader)(hd_world *world, const char *path, void *user);

/* Files that have the same reloader and the same `user`, other than NULL, belong together: it is
 * called once for all that have changed. */
HD_API hd_status hd_watch_file(hd_world *world, const char *path, hd_reloader reload, void *user);

/* hd_module_load, and a watch on the file. */
HD_API hd_module *hd_load_watched_module(hd_world *world, const char *path);

/* Has a scene replace the world, after any code that has changed with it. If it `is_strict`, one
 * with an unknown name is refused. After hd_go_to_level, the file of the level that the game is in
 * is watched instead. It needs a build with scene files. */
HD_API hd_status hd_watch_scene(hd_world *world, const char *path, bool is_strict);

/* Call it between frames. Ten times a second it looks at the watched files, and at the images,
 * fonts, sounds and maps in use, and reloads those that have changed and then been left alone for a
 * moment. `on_reloaded`, which may be NULL, is told of each. Neither it nor a reloader may destroy
 * the world, or be code of a module. */
HD_API void hd_reload_changed(hd_world *world, void (*on_reloaded)(const char *path, void *user),
                              void *user);

HD_END_C_

#endif
