/* Work that is easily made quadratic. Each row gives the time of one operation among ten times as
 * many, so 1 is linear. */
#include "bodies.h"
#include "rows.h"

#include <stdio.h>

static bool rising_priorities(hd_world *world, int count) {
    const hd_object object = hd_spawn(world);
    for (int at = 0; at < count; at++) hd_attach(object, Second, HD_PRIORITY(at));
    hd_send(object, tick, 1);
    return hd_get(object, Second)->total == 1;
}

static bool attached_objects(hd_world *world, int count) {
    const hd_object host = hd_spawn(world);
    int attached = 0;
    for (int at = 0; at < count; at++)
        attached += hd_attach_object(host, hd_spawn(world), 0, 0) != NULL;
    return attached == count;
}

static bool found_by_name(hd_world *world, int count) {
    int found = 0;
    for (int at = 0; at < 2 * count; at++) {
        char name[32];
        (void)snprintf(name, sizeof name, "crate %d", at % count);
        if (at < count)
            hd_set_name(hd_spawn(world), name);
        else
            found += hd_alive(hd_find(world, name));
    }
    return found == count;
}

static bool own_priorities(hd_world *world, int count) {
    const Tally *other = hd_attach(hd_spawn(world), Answerer);
    for (int at = 0; at < count; at++) hd_attach(hd_spawn(world), Second, HD_PRIORITY(at));
    for (int at = 0; at < count; at++) hd_broadcast(world, advance, 1);
    return other->total == count;
}

static const struct {
    const char *few, *many;
    bool (*run)(hd_world *world, int count);
} works[] = {
    {"1k rising priorities on one object", "10k rising priorities on one object",
     rising_priorities},
    {"1k objects attached to one host", "10k objects attached to one host", attached_objects},
    {"hd_find among 1k", "hd_find among 10k", found_by_name},
    {"1k objects with a priority each", "10k objects with a priority each", own_priorities}};

static bool run(void *state, const row *self) {
    (void)state;
    hd_world *world = hd_world_create(NULL);
    const bool is_right = works[self->size].run(world, (int)self->operations);
    hd_world_destroy(world);
    return is_right;
}

void measure_crowding(void) {
    for (size_t at = 0; at < sizeof works / sizeof works[0]; at++)
        measure_in_rounds(
            10, (const row[]){{works[at].few, NULL, 1000, .run = run, .size = at},
                              {works[at].many, works[at].few, 10000, .run = run, .size = at},
                              {0}});
}
