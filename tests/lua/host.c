/* The C side: opening, a game's own state, either side ending first, and C that cannot tell. */
#include "process.h"
#include "zoo.h"

#include <lauxlib.h>
#include <lualib.h>

static lua_State *new_state(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    return L;
}

static void run_directly(lua_State *L, const char *code) {
    if (luaL_dostring(L, code)) fail_msg("%s", lua_tostring(L, -1));
    lua_settop(L, 0);
}

static hd_object spawn_with(const char *class_name) {
    const hd_object object = hd_spawn(world);
    assert_non_null(hd_attach_class(object, hd_class_named(world, class_name), NULL));
    return object;
}

TEST(c_sends_to_lua_as_to_c) {
    open_zoo(NULL);
    evaluate(
        "local Imp = herald.class('Imp', { properties = { power = 2.0 } })\n"
        "function Imp:title() return ('imp '):rep(20) .. self.power end\n"
        "function Imp:parry(blow) return { force = blow.force * self.power, element = 'ice' } end\n"
        "function Imp:lifeLeft() error('mine') end");
    const hd_object first = spawn_with("Imp"), second = spawn_with("Imp");
    assert_int_equal(hd_write_value(hd_property_named(second, "power"), HD_VALUE(3)), HD_OK);
    const char *title = hd_send(first, title);
    assert_contains(hd_send(second, title), "imp 3.0");
    evaluate("collectgarbage()");
    assert_contains(title, "imp 2.0");
    const Blow blow = hd_send(second, parry, ((Blow){2, FIRE}));
    assert_true(blow.force == 6 && blow.element == ICE);
    assert_exactly(hd_send(first, lifeLeft), 0);
    expect_error(HD_ERROR_SCRIPT, "lua:4: mine");
    assert_int_equal(hd_perform(first, "lifeLeft"), HD_ERROR_SCRIPT);
    expect_error(HD_ERROR_SCRIPT, "mine");
    hd_send(first, wound, 1, 0);
    assert_null(strstr(last_error(), "traceback"));
    expect_error(HD_ERROR_NO_RESPONDER, "wound");
}

TEST(a_warm_send_of_numbers_takes_no_memory) {
    open_zoo(NULL);
    evaluate("local Imp = herald.class('Imp', { properties = { time = 0.0 } })\n"
             "function Imp:tick(dt)\n"
             "    self.time = self.time + dt + self.owner.Life.points + self.owner:lifeLeft()\n"
             "    self.owner:wound(dt, 0)\n"
             "end");
    const hd_object imp = spawn_with("Imp");
    const Life *life = hd_attach(imp, Life);
    hd_send(imp, tick, 1);
    hd_broadcast(world, tick, 1);
    const size_t before = memory.allocations;
    for (int at = 0; at < 10; at++) hd_send(imp, tick, 1), hd_broadcast(world, tick, 1);
    assert_int_equal(memory.allocations, before);
    assert_exactly(life->points, 78);
}

TEST(a_failed_allocation_has_its_line) {
    open_zoo(NULL);
    evaluate("local Hoarder = herald.class('Hoarder')\n"
             "function Hoarder:lifeLeft()\n"
             "    return #('x'):rep(1000)\n"
             "end");
    const hd_object hoarder = spawn_with("Hoarder");
    assert_exactly(hd_send(hoarder, lifeLeft), 1000);
    memory.until_failure = 0;
    assert_exactly(hd_send(hoarder, lifeLeft), 0);
    assert_contains(last_error(), "lua:3: in Hoarder:lifeLeft");
    expect_error(HD_ERROR_OUT_OF_MEMORY, "lua:3: not enough memory");
    assert_exactly(hd_send(hoarder, lifeLeft), 0);
    expect_error(HD_ERROR_OUT_OF_MEMORY, "out of memory to run Lua");
    memory.until_failure = -1;
    assert_exactly(hd_send(hoarder, lifeLeft), 1000);
}

TEST(opening_survives_any_failed_allocation) {
    for (long failure = 0;; failure += 1 + failure / 20) {
        memory.until_failure = failure;
        memory.failed = false;
        const hd_status status = hd_lua_open(world, .time_limit = 0);
        memory.until_failure = -1;
        if (!status) break;
        assert_true(memory.failed && saw_error(HD_ERROR_OUT_OF_MEMORY));
        forget_errors();
    }
    assert_lua("1 + 1, 'two'", "2\ttwo");
}

TEST(its_own_state_plays_the_same_game) {
    assert_lua("local first = math.random(1 << 40) math.randomseed(0) return first == "
               "math.random(1 << 40)",
               "true");
    assert_lua("local keys = '' for key in pairs { d = 1, b = 1, c = 1, a = 1, e = 1 } do keys = "
               "keys .. key end return keys",
               "abcde");
}

TEST(misuse_is_named) {
    enter_scratch_folder();
    assert_int_equal(hd_lua_open(world, .time_limit = -1), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "cannot be -1");
    assert_null(hd_lua_file(world, 0));
    assert_int_equal(hd_lua_load(world, "none.lua"), HD_ERROR_FILE);
    expect_error(HD_ERROR_FILE, "none.lua");
    assert_int_equal(hd_lua_load(world, "."), HD_ERROR_FILE);
    expect_error(HD_ERROR_FILE, "directory");
    write_file("compiled.lua", "\x1bLuaT");
    assert_int_equal(hd_lua_load(world, "compiled.lua"), HD_ERROR_SYNTAX);
    expect_error(HD_ERROR_SYNTAX, "compiled.lua: attempt to load a binary chunk");
    assert_int_equal(hd_lua_reload(world), HD_OK);
    assert_int_equal(hd_lua_open(world, .time_limit = 1), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "has its Lua already");
    assert_int_equal(hd_lua_load(world, NULL), HD_ERROR_INVALID);
    assert_int_equal(hd_lua_run(world, NULL, NULL, NULL), HD_ERROR_INVALID);
    assert_int_equal(hd_lua_describe(world, NULL, NULL), HD_ERROR_INVALID);
    assert_int_equal(error_count(), 3);
    forget_errors();
    assert_int_equal(hd_lua_reload(NULL), HD_ERROR_INVALID);
}

HD_SELECTOR(int, loadScript, (const char *, path));
typedef struct {
    char unused;
} Loader;
HD_METHOD(Loader, loadScript) { return (int)hd_lua_load(hd_world_of(owner), msg->path); }
HD_CLASS(Loader, HD_METHODS(Loader, loadScript));

TEST(a_handler_can_load_but_not_reload) {
    enter_scratch_folder();
    const hd_object loader = spawn_named("loader");
    hd_attach(loader, Loader);
    write_file("a.lua",
               "\xEF\xBB\xBFlocal A = herald.class('A')\r\nfunction A:title() return 'a' end\r\n");
    assert_int_equal(hd_send(loader, loadScript, "a.lua"), HD_OK);
    write_file("a.lua", "herald.class('A')");
    assert_int_equal(hd_send(loader, loadScript, "a.lua"), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "between frames");
    assert_string_equal(hd_send(spawn_with("A"), title), "a");
    write_file("b.lua", "herald.find('loader'):loadScript('a.lua')");
    assert_int_equal(hd_lua_load(world, "b.lua"), HD_OK);
    expect_error(HD_ERROR_INVALID, "use require");
    assert_string_equal(hd_lua_file(world, 1), "b.lua");
    assert_null(hd_lua_file(world, 2));
}

TEST(a_game_runs_scripts_in_its_own_state) {
    lua_State *L = new_state();
    open_zoo(&(hd_lua_desc){.state = L});
    run_directly(L, "herald.protocol('Titled', { 'title', 'lifeLeft' })\n"
                    "local Imp = herald.class('Imp', { conforms = { 'Titled' } })\n"
                    "function Imp:set_up() self._name = 'imp' end\n"
                    "function Imp:title() return self._name end\n"
                    "function Imp:lifeLeft() return 1 end");
    assert_int_equal(hd_class_desc_of(hd_class_named(world, "Imp"))->protocol_count, 1);
    const hd_object imp = spawn_with("Imp");
    assert_string_equal(hd_send(imp, title), "imp");
    run_directly(L, "local Imp = herald.class('Imp') function Imp:set_up() error('again') end");
    assert_string_equal(hd_send(imp, title), "imp");
    hd_lua_push_object(L, imp);
    assert_true(hd_same(hd_lua_to_object(L, -1), imp));
    lua_setglobal(L, "imp");
    lua_pushinteger(L, 1);
    assert_true(hd_is_nil(hd_lua_to_object(L, -1)));
    run_directly(L, "equal(imp:title(), 'imp')\nimp:wound(1, 0)");
    expect_error(HD_ERROR_NO_RESPONDER, ":2: object #");
    end_world();
    lua_close(L);
}

TEST(a_state_outlives_its_world_and_serves_another) {
    lua_State *L = new_state();
    open_zoo(&(hd_lua_desc){.state = L});
    hd_world *other = hd_world_create(&(hd_world_desc){.on_error = test_world_desc().on_error});
    assert_int_equal(hd_lua_open(other, .state = L), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "serves another world");
    run_directly(L,
                 "old, object = herald, with('Life', 'Chest')\n"
                 "life, list, vector = object.Life, object.Chest.numbers, object.Chest.position\n"
                 "Imp, send, turn = herald.class('Imp'), object.lifeLeft, herald.each('Life')\n"
                 "task = herald.start(life, herald.wait_for, life, 'hurt')\n"
                 "keeper:endWorld()");
    static const char *const uses_all =
        "collectgarbage()\n"
        "for _, use in ipairs { old.spawn, old.wait, turn, function() return object.Life end,\n"
        "    function() return life.points end, function() return #list end, function() vector.x = "
        "1 end,\n"
        "    function() return vector + vector end, function() return Imp.x end, function() "
        "send(object) end,\n"
        "} do fails('the world has ended', use) end\n"
        "assert(tostring(life) .. tostring(Imp))";
    run_directly(L, uses_all);
    hd_lua_push_object(L, hd_spawn(other));
    assert_true(lua_isnil(L, -1) && hd_is_nil(hd_lua_to_object(L, -1)));
    assert_int_equal(hd_lua_open(other, .state = L), HD_OK);
    run_directly(L, "assert(herald.alive(herald.spawn())) fails('a world that has ended', "
                    "herald.alive, object)");
    run_directly(L, uses_all);
    hd_world_destroy(other);
    lua_close(L);
}

TEST(a_world_outlives_its_state) {
    lua_State *L = new_state();
    open_zoo(&(hd_lua_desc){.state = L});
    evaluate("local Imp = herald.class('Imp', { properties = { name = '' } })\n"
             "function Imp:set_up() self.name = ('imp'):rep(20) end\n"
             "function Imp:lifeLeft() return 1 end");
    evaluate(
        "local imp = with('Imp', 'Life') herald.set_name(imp, 'imp')\n"
        "herald.start(imp.Imp, herald.wait_for, imp, 'hurt') herald.start(imp.Imp, herald.wait)\n"
        "herald.connect(imp, 'hurt', print)");
    lua_close(L);
    const hd_object imp = hd_find(world, "imp");
    assert_exactly(hd_send(imp, lifeLeft), 0);
    expect_error(HD_ERROR_DEAD, "state has been closed");
    hd_send(imp, wound, 1, 0);
    expect_error(HD_ERROR_DEAD, "state has been closed");
    hd_flush(world, 1);
    const char *name = NULL;
    hd_read_into(&name, hd_property_named(imp, "name"));
    assert_int_equal(strlen(name), 60);
    assert_int_equal(hd_lua_run(world, "1", NULL, NULL), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "closed");
    assert_valid();
}

TEST(a_reload_may_end_the_world) {
    enter_scratch_folder();
    open_zoo(NULL);
    write_file("a.lua", "herald.class('A')");
    hd_lua_load(world, "a.lua");
    spawn_with("A");
    write_file("a.lua", "herald.class('A').set_up = function() keeper:endWorld() end");
    assert_int_equal(hd_lua_reload(world), HD_ERROR_DEAD);
    assert_null(world);
}
