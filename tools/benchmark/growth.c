/* How time and memory grow with the number of objects, and with their changes. */
#include "bodies.h"
#include "rows.h"

#include <stdlib.h>

typedef struct usage {
    size_t bytes, peak;
} usage;

static void *count_allocation(size_t size, size_t align, void *user) {
    usage *used = user;
    used->bytes += size;
    if (used->bytes > used->peak) used->peak = used->bytes;
    return aligned_alloc(align, (size + align - 1) / align * align);
}

static void count_release(void *block, size_t size, void *user) {
    ((usage *)user)->bytes -= size;
    free(block);
}

static hd_world *counted_world(usage *used) {
    return hd_world_create(
        &(hd_world_desc){.allocate = count_allocation, .release = count_release, .user = used});
}

static void report_bytes(const char *name, size_t count) {
    if (!is_wanted(name)) return;
    usage used = {0};
    hd_world *world = counted_world(&used);
    for (size_t at = 0; at < count; at++) require(name, hd_alive(spawn_with_three(world)));
    report(name, (double)used.bytes / (double)count, "bytes");
    hd_world_destroy(world);
}

static void report_after_spike(const char *name) {
    if (!is_wanted(name)) return;
    usage used = {0};
    hd_world *world = counted_world(&used);
    for (size_t at = 0; at < M1; at++) require(name, hd_alive(spawn_with_three(world)));
    HD_EACH(world, Answerer, each, owner) hd_destroy(owner);
    report(name, (double)used.bytes / M1, "bytes");
    hd_world_destroy(world);
}

static void report_rare(const char *name) {
    if (!is_wanted(name)) return;
    usage used = {0};
    hd_world *world = counted_world(&used);
    const size_t objects = play_with_rare_objects(world);
    require(name, objects > 0);
    report(name, (double)used.peak / (double)objects, "bytes");
    hd_world_destroy(world);
}

static void report_churn(const char *name) {
    enum { OBJECTS = 1000, CLASSES = 20, FIRST_STEPS = 1000000, STEPS = 4 * FIRST_STEPS };
    if (!is_wanted(name)) return;
    static hd_object objects[OBJECTS];
    static void *components[OBJECTS][CLASSES];
    usage used = {0};
    hd_world *world = counted_world(&used);
    for (size_t at = 0; at < OBJECTS; at++) objects[at] = hd_spawn(world);
    uint64_t random = 1;
    size_t early_peak = 0;
    for (size_t step = 0; step < STEPS; step++) {
        const size_t which = below(&random, OBJECTS), number = below(&random, CLASSES);
        void **component = &components[which][number];
        if (*component) {
            hd_detach(objects[which], *component);
            *component = NULL;
        } else {
            require(name, (*component = attach_numbered(objects[which], (int)number)) != NULL);
        }
        if (step == FIRST_STEPS) early_peak = used.peak;
    }
    report(name, (double)used.peak / (double)early_peak, "x the peak after 1M steps");
    hd_world_destroy(world);
}

static bool live_and_die(void *state, const row *self) {
    (void)state;
    hd_world *world = hd_world_create(NULL);
    for (size_t at = 0; at < self->operations; at++) spawn_with_three(world);
    hd_broadcast(world, advance, 1);
    size_t right = 0;
    HD_EACH(world, Answerer, each, owner) right += each->total == 1;
    hd_world_destroy(world);
    return right == self->operations;
}

#define MILLION "make, reach and end 1M objects"

void measure_growth(void) {
    enum { M10 = 10 * M1 };
    measure_in_rounds(
        3, (const row[]){{MILLION, NULL, M1, .run = live_and_die},
                         {"make, reach and end 10M objects", MILLION, M10, .run = live_and_die},
                         {0}});
    report_bytes("object with 3 components of 16 bytes, at 1M", M1);
    report_bytes("object with 3 components of 16 bytes, at 10M", M10);
    report_after_spike("memory left for each of 1M objects that have gone");
    report_rare("memory of an object that is a random three classes, at its peak");
    report_churn("memory after 4M random changes among 20 classes");
}
