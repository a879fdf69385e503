#include "game.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

/* The files are beside the program in a build, and under the same prefix when installed. */
const char *asset(const char *name) {
    static char path[2 * PATH_MAX];
    char folder[PATH_MAX] = "./";
    if (readlink("/proc/self/exe", folder, sizeof folder - 1) > 0) strrchr(folder, '/')[1] = '\0';
    (void)snprintf(path, sizeof path, "%sassets/%s", folder, name);
    if (access(path, F_OK) != 0)
        (void)snprintf(path, sizeof path, "%s../%s/%s", folder, ASSET_FOLDER, name);
    return path;
}

HD_FUNCTION(void, restart) {
    hd_loop *loop = hd_loop_of(hd_world_of(owner));
    if (loop) loop->paused = false;
    hd_loop_restart_level(hd_world_of(owner));
}

HD_FUNCTION(void, togglePause) {
    hd_loop *loop = hd_loop_of(hd_world_of(owner));
    if (loop) loop->paused = !loop->paused;
}
