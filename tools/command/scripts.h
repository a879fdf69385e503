/* What the command does with Lua. A build without it refuses --script and --lua. */
#ifndef HERALD_SCRIPTS_H
#define HERALD_SCRIPTS_H

#include "commands.h"

bool load_scripts(hd_world *world, const options *wanted);

/* As hd_lua_file. */
const char *script_file(const hd_world *world, size_t index);

void describe_for_lua(hd_world *world);

#endif
