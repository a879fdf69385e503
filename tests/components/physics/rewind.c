/* Physics goes back exactly, contacts and all. */
#include "yard.h"

enum { BODIES = 60, STEPS = 90 };

static long events;
typedef struct Tally {
    int touching;
} Tally;
HD_METHOD(Tally, contactBegan) { self->touching++, events++; }
HD_METHOD(Tally, contactEnded) { self->touching--, events++; }
HD_PROPERTIES(Tally, touching);
HD_CLASS(Tally, HD_METHODS(Tally, contactBegan, contactEnded));

static void drop_body(void) {
    const hd_object object = placed(random_between(-3, 3), random_between(1, 9));
    hd_physics *body = attach_any_shape(object, 0.8f);
    for (int at = 0; at < HD_MAX_CORNERS; at++) {
        const float angle = 2 * HD_PI * (float)at / HD_MAX_CORNERS;
        body->corners[at] = HD_VEC2(0.4f * cosf(angle), 0.3f * sinf(angle));
    }
    body->corner_count = HD_MAX_CORNERS;
    body->sensor = random_below(10) == 0;
    hd_attach(object, Tally);
}

/* Bodies come and go, by a seed that is the step's own. */
static uint64_t play_step(int step) {
    seed_random((uint64_t)step);
    uint32_t victim = random_below(8 * BODIES);
    HD_EACH(world, Tally, tally, owner) {
        if (!victim--) hd_destroy(owner);
    }
    if (step % 7 == 0) drop_body();
    run(1);
    return hd_world_hash(world);
}

TEST(a_heap_plays_the_same_from_any_snapshot_in_any_order) {
    uint64_t never_rewound[STEPS];
    hd_snapshot *snapshots[STEPS];
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        if (rewinds) remake_world_to_rewind();
        seed_random(1000);
        hd_attach(placed(0, -0.5f), hd_physics, .type = HD_BODY_STATIC, .size = HD_VEC2(40, 1));
        for (int at = 0; at < BODIES; at++) drop_body();
        for (int step = 0; step < STEPS; step++) {
            if (rewinds) assert_non_null(snapshots[step] = hd_snapshot_take(world, NULL));
            const uint64_t hash = play_step(step);
            if (!rewinds) never_rewound[step] = hash;
            assert_int_equal(hash, never_rewound[step]);
        }
    }
    events = 0;
    for (int round = 0; round < 20; round++) {
        const int first = round * 37 % (STEPS - 15);
        assert_int_equal(hd_snapshot_restore(snapshots[first]), HD_OK);
        for (int step = first; step < first + 15; step++)
            assert_int_equal(play_step(step), never_rewound[step]);
    }
    assert_true(events > 500);
}
