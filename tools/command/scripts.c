#include "scripts.h"

#if HD_WITH_LUA
#include <herald/lua.h>

#define SECONDS_A_SCRIPT_MAY_TAKE 2

bool load_scripts(hd_world *world, const options *wanted) {
    if (!*wanted->scripts && !wanted->console) return true;
    if (hd_lua_open(world, .time_limit = wanted->watch ? SECONDS_A_SCRIPT_MAY_TAKE : 0))
        return false;
    if (wanted->watch && hd_lua_watch(world)) return false;
    for (const char *const *path = wanted->scripts; *path; path++)
        if (hd_lua_load(world, *path)) return false;
    return true;
}

const char *script_file(const hd_world *world, size_t index) { return hd_lua_file(world, index); }

void describe_for_lua(hd_world *world) { hd_lua_describe(world, write_to_stdout, NULL); }

#else

static bool refuse(hd_world *world) {
    return !hd_fail(world, HD_ERROR_INVALID,
                    "this build has no Lua; install Lua 5.4 and build again");
}

bool load_scripts(hd_world *world, const options *wanted) {
    return !*wanted->scripts || refuse(world);
}

const char *script_file(const hd_world *world, size_t index) {
    (void)world, (void)index;
    return NULL;
}

void describe_for_lua(hd_world *world) { refuse(world); }

#endif
