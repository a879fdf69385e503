/* Loading scripts. */
#ifndef HERALD_LUA_SCRIPTS_H
#define HERALD_LUA_SCRIPTS_H

#include "host/run.h"

/* Has `require` look beside the scripts, if the state has it. */
void hd_lua_open_scripts(lua_State *L);

/* Prefabs, scene files and physics queries, as far as this build has them. */
extern const hd_lua_verb hd_lua_kit_verbs[];

#endif
