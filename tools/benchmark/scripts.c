/* Lua by reflection, beside glue that is written by hand for the same class, as the Lua manual
 * teaches: a userdata with a metatable, checked arguments, and a protected call with a traceback.
 */
#include "rows.h"

#include <herald/lua.h>

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <stdlib.h>

HD_SELECTOR(void, scratch, (float, amount), (int, kind));
HD_SELECTOR(void, think, (float, dt));

typedef struct {
    float most, armour, regrowth;
    double taken;
} Hide;
HD_PROPERTIES(Hide, most, armour, regrowth, taken);
HD_METHOD(Hide, scratch) { self->taken += msg->amount + (float)msg->kind; }
HD_CLASS(Hide, HD_DEFAULTS(.armour = 1), HD_METHODS(Hide, scratch));

/* The glue's component, which is a table in Lua. */
typedef struct {
    lua_State *L;
    int table, function;
} Brain;

static int add_traceback(lua_State *L) {
    luaL_traceback(L, L, lua_tostring(L, 1), 1);
    return 1;
}

HD_METHOD(Brain, think) {
    lua_State *L = self->L;
    lua_pushcfunction(L, add_traceback);
    lua_rawgeti(L, LUA_REGISTRYINDEX, self->function);
    lua_rawgeti(L, LUA_REGISTRYINDEX, self->table);
    lua_pushnumber(L, msg->dt);
    if (lua_pcall(L, 2, 0, -4) != LUA_OK) abort();
    lua_pop(L, 1);
}
HD_CLASS(Brain, HD_METHODS(Brain, think));

static int glue_scratch(lua_State *L) {
    const hd_object *object = luaL_checkudata(L, 1, "Object");
    hd_send(*object, scratch, (float)luaL_checknumber(L, 2), (int)luaL_checkinteger(L, 3));
    return 0;
}

static int glue_index(lua_State *L) {
    const Hide *hide = hd_get(*(hd_object *)luaL_checkudata(L, 1, "Hide"), Hide);
    const char *key = luaL_checkstring(L, 2);
    if (!hide) return luaL_error(L, "the component has gone");
    lua_pushnumber(L, !strcmp(key, "most")       ? hide->most
                      : !strcmp(key, "armour")   ? hide->armour
                      : !strcmp(key, "regrowth") ? hide->regrowth
                                                 : hide->taken);
    return 1;
}

/* Both sides run this, over their own `objects` and `hides`. */
static const char loops[] = "function send(count) local objects = objects\n"
                            "    for at = 1, count do objects[at % 16 + 1]:scratch(0.5, 0) end\n"
                            "end\n"
                            "function read(count) local hides, sum = hides, 0\n"
                            "    for at = 1, count do sum = sum + hides[at % 16 + 1].armour end\n"
                            "    return sum\n"
                            "end\n"
                            "local total = 0\n"
                            "function think(self, dt) total = total + dt end\n"
                            "function thought() return total end\n";

typedef struct bench {
    hd_world *world;
    lua_State *L;
    hd_object objects[HOT_OBJECTS];
} bench;

static void push_glue(lua_State *L, hd_object object, const char *type) {
    *(hd_object *)lua_newuserdatauv(L, sizeof object, 0) = object;
    luaL_setmetatable(L, type);
}

static void add_glue(bench *self) {
    lua_State *L = self->L;
    luaL_newmetatable(L, "Object");
    luaL_newlib(L, ((const luaL_Reg[]){{"scratch", glue_scratch}, {NULL, NULL}}));
    lua_setfield(L, -2, "__index");
    luaL_newmetatable(L, "Hide");
    luaL_setfuncs(L, (const luaL_Reg[]){{"__index", glue_index}, {NULL, NULL}}, 0);
    lua_getglobal(L, "think");
    const int think = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    lua_newtable(L);
    for (int at = 0; at < HOT_OBJECTS; at++) {
        push_glue(L, self->objects[at], "Object");
        lua_rawseti(L, -3, at + 1);
        push_glue(L, self->objects[at], "Hide");
        lua_rawseti(L, -2, at + 1);
        lua_newtable(L);
        const int table = luaL_ref(L, LUA_REGISTRYINDEX);
        hd_attach(self->objects[at], Brain, .L = L, .table = table, .function = think);
    }
    lua_setglobal(L, "hides");
    lua_setglobal(L, "objects");
    lua_settop(L, 0);
}

static void add_reflection(bench *self) {
    require("Lua opens",
            !hd_lua_open(self->world, .state = self->L) &&
                !hd_lua_run(self->world,
                            "local Mind = herald.class('Mind') Mind.think = think\n"
                            "objects, hides = {}, {}\n"
                            "for hide, object in herald.each('Hide') do\n"
                            "    objects[#objects + 1], hides[#hides + 1] = object, hide\n"
                            "    herald.attach(object, Mind)\n"
                            "end",
                            NULL, NULL));
}

/* A row's size says whether it is by reflection. */
static void *start(const row *self) {
    bench *made = calloc(1, sizeof *made);
    made->world = hd_world_create(NULL);
    luaL_openlibs(made->L = luaL_newstate());
    require("the loops compile", !luaL_dostring(made->L, loops));
    for (int at = 0; at < HOT_OBJECTS; at++)
        hd_attach(made->objects[at] = hd_spawn(made->world), Hide);
    (self->size ? add_reflection : add_glue)(made);
    return made;
}

static void stop(void *data) {
    bench *self = data;
    hd_world_destroy(self->world);
    lua_close(self->L);
    free(self);
}

static double call(const bench *self, const char *name) {
    lua_getglobal(self->L, name);
    lua_pushinteger(self->L, HOT_OPERATIONS);
    lua_call(self->L, 1, 1);
    const double result = lua_tonumber(self->L, -1);
    lua_pop(self->L, 1);
    return result;
}

static bool send_to_c(void *data, const row *unused) {
    (void)unused;
    const bench *self = data;
    const Hide *hide = hd_get(self->objects[3], Hide);
    const double before = hide->taken;
    call(self, "send");
    return hide->taken - before == 0.5 * HOT_OPERATIONS / HOT_OBJECTS;
}

static bool send_to_lua(void *data, const row *unused) {
    (void)unused;
    const bench *self = data;
    const double before = call(self, "thought");
    for (int at = 0; at < HOT_OPERATIONS; at++) hd_send(self->objects[at % HOT_OBJECTS], think, 1);
    return call(self, "thought") - before == HOT_OPERATIONS;
}

static bool read_property(void *data, const row *unused) {
    (void)unused;
    return call(data, "read") == HOT_OPERATIONS;
}

static double bytes_in_use(lua_State *L) {
    return lua_gc(L, LUA_GCCOUNT) * 1024.0 + lua_gc(L, LUA_GCCOUNTB);
}

static void report_garbage(void) {
    const char *name = "Lua: garbage from a warm send of numbers, each way";
    if (!is_wanted(name)) return;
    bench *self = start(&(row){.size = 1});
    lua_gc(self->L, LUA_GCSTOP);
    double before = 0;
    for (int round = 0; round < 2; round++) {
        before = bytes_in_use(self->L);
        require(name, send_to_c(self, NULL) && send_to_lua(self, NULL));
    }
    report(name, (bytes_in_use(self->L) - before) / HOT_OPERATIONS, "bytes");
    stop(self);
}

#define TO_C "glue: Lua to C"
#define TO_LUA "glue: C to Lua"
#define READ "glue: a property"

void measure_scripts(void) {
    measure((const row[]){
        {TO_C, NULL, HOT_OPERATIONS, start, send_to_c, stop, .size = 0},
        {"Lua: a send to C", TO_C, HOT_OPERATIONS, start, send_to_c, stop, .size = 1},
        {TO_LUA, NULL, HOT_OPERATIONS, start, send_to_lua, stop, .size = 0},
        {"Lua: a send from C", TO_LUA, HOT_OPERATIONS, start, send_to_lua, stop, .size = 1},
        {READ, NULL, HOT_OPERATIONS, start, read_property, stop, .size = 0},
        {"Lua: a property read", READ, HOT_OPERATIONS, start, read_property, stop, .size = 1},
        {0}});
    report_garbage();
}
