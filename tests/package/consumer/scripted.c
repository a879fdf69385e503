/* A script answers a selector that the program has declared, but not yet used. */
#include <herald/lua.h>
#include <stdio.h>

HD_SELECTOR(int, answer);

int main(void) {
    hd_world *world = hd_world_create(NULL);
    if (hd_lua_load(world, "answer.lua")) return 1;
    const hd_object oracle = hd_spawn(world);
    hd_attach_class(oracle, hd_class_named(world, "Oracle"), NULL);
    printf("%d\n", hd_send(oracle, answer));
    hd_world_destroy(world);
}
