/* A module that sets a level. Each VERSION names it differently, and has another layout. */
#include <herald/components/loop.h>

#include <stdio.h>

static void build_level(hd_world *world, void *user) {
    (void)user;
    char name[16];
    (void)snprintf(name, sizeof name, "level %d", VERSION);
    hd_set_name(hd_spawn(world), name);
}

typedef struct Menu {
    int choices[VERSION];
} Menu;
HD_SELECTOR(void, beginGame);
HD_METHOD(Menu, beginGame) { hd_loop_set_level(hd_world_of(owner), build_level, NULL); }
HD_CLASS(Menu, HD_METHODS(Menu, beginGame));

HD_MODULE { return HD_OK; }
