#include "wander.h"

enum { TIMES = 4, LARGEST_MODEL = 1 << 14 };

static struct time {
    hd_snapshot *snapshot;
    uint64_t hash;
    unsigned char model[2][LARGEST_MODEL];
} times[TIMES];
static long restores;

void start_wandering(void) {
    remake_world_to_rewind();
    memset(times, 0, sizeof times);
    restores = 0;
}

/* It runs getters and needs memory, so failures are held off meanwhile. */
static uint64_t hash_now(void) {
    const long until_failure = memory.until_failure;
    memory.until_failure = -1;
    const uint64_t hash = hd_world_hash(world);
    memory.until_failure = until_failure;
    return hash;
}

void wander(void *first, size_t first_size, void *second, size_t second_size) {
    if (!hd_world_rewinds(world) || random_below(40)) return;
    assert_true(first_size <= LARGEST_MODEL && second_size <= LARGEST_MODEL);
    struct time *time = &times[random_below(TIMES)];
    hd_snapshot *taken = NULL;
    if (!time->snapshot || random_below(2)) {
        if ((taken = hd_snapshot_take(world, time->snapshot))) {
            time->snapshot = taken;
            time->hash = hash_now();
            memcpy(time->model[0], first, first_size);
            memcpy(time->model[1], second, second_size);
        }
    } else if (hd_snapshot_restore(time->snapshot) == HD_OK) {
        memcpy(first, time->model[0], first_size);
        if (second_size > 1) memcpy(second, time->model[1], second_size);
        assert_int_equal(hash_now(), time->hash);
        restores++;
    }
    if (error_count() && memory.until_failure) fail_msg("%s", last_error());
    forget_errors();
    assert_valid();
}

void expect_wandered(void) { assert_true(restores > 50); }
