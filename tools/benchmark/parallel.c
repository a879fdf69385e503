/* A heavy parallel method, on one thread and on two. */
#include "rows.h"
#include "systems.h"

#include <math.h>

typedef struct Orbit {
    float angle;
} Orbit;

static void orbit_once(Orbit *orbit, Place *place) {
    for (int step = 0; step < 20; step++) {
        orbit->angle += 0.01f;
        place->x += sinf(orbit->angle + place->x);
    }
}

HD_METHOD_PARALLEL(Orbit, move, (Place, place)) { orbit_once(self, place); }
HD_CLASS(Orbit, HD_METHODS(Orbit, move));

/* A row's size is its number of threads. */
static void *start(const row *self) {
    hd_world *world = hd_world_create(&(hd_world_desc){.threads = (int)self->size});
    for (size_t at = 0; at < self->operations; at++) {
        const hd_object object = hd_spawn(world);
        hd_attach(object, Place);
        hd_attach(object, Orbit);
    }
    return world;
}

static void stop(void *world) { hd_world_destroy(world); }

static bool broadcast(void *world, const row *self) {
    (void)self;
    return hd_broadcast(world, move, 1) == HD_OK;
}

static bool have_all_orbited(void *world, const row *self, int runs) {
    Orbit orbit = {0};
    Place expected = {0};
    while (runs-- > 0) orbit_once(&orbit, &expected);
    size_t right = 0;
    HD_EACH(world, Place, place, owner) right += place->x == expected.x;
    return right == self->operations;
}

#define ONE "parallel broadcast of a heavy method, 1 thread"

void measure_parallel(void) {
    enum { ORBITS = 10000 };
    measure((const row[]){{ONE, NULL, ORBITS, start, broadcast, stop, 1, .check = have_all_orbited},
                          {"parallel broadcast of a heavy method, 2 threads", ONE, ORBITS, start,
                           broadcast, stop, 2, .check = have_all_orbited},
                          {0}});
}
