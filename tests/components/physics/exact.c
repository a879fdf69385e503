/* A step depends on nothing but the state in the world's memory. This test is linked with the
 * library's own objects, so that it can throw the index away. */
#include "physics/simulation.h"
#include "yard.h"

#include <stdlib.h>

enum { BODIES = 150, STEPS = 240, ARENA_SIZE = 16 << 20 };

typedef struct arena {
    size_t used;
    uint64_t hash; /* of the contact events so far */
    _Alignas(4096) unsigned char bytes[ARENA_SIZE];
} arena;
static arena the_arena, saved;

static void *take(size_t size, size_t align, void *user) {
    (void)user;
    const size_t start = (the_arena.used + align - 1) / align * align;
    the_arena.used = start + size;
    assert_true(the_arena.used <= ARENA_SIZE);
    return the_arena.bytes + start;
}

static void leave(void *block, size_t size, void *user) { (void)block, (void)size, (void)user; }

static void mix(const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at++)
        the_arena.hash = (the_arena.hash ^ ((const unsigned char *)bytes)[at]) * 1099511628211U;
}

typedef struct Witness {
    int number;
} Witness;
HD_METHOD(Witness, contactBegan) {
    mix(self, sizeof *self);
    mix(&msg->point, sizeof msg->point);
}
HD_METHOD(Witness, contactEnded) { mix(self, sizeof *self); }
HD_CLASS(Witness, HD_METHODS(Witness, contactBegan, contactEnded));

/* Bodies fall into a tiled pit, where a paddle stirs them and bullets hit them. */
static void begin_heap(uint64_t seed) {
    end_world();
    the_arena.used = the_arena.hash = 0;
    hd_world_desc desc = test_world_desc();
    desc.allocate = take, desc.release = leave;
    world = hd_world_create(&desc);
    seed_random(seed);
    for (int at = -8; at <= 8; at++) {
        hd_attach(placed((float)at, -0.5f), hd_physics, .type = HD_BODY_STATIC);
        for (int side = -8; side <= 8; side += 16)
            hd_attach(placed((float)side, (float)at + 8.5f), hd_physics, .type = HD_BODY_STATIC);
    }
    const hd_object axle = placed(0, 2.5f), paddle = placed(1, 0), eye = placed(-2, 0);
    hd_attach(axle, hd_mover, .angular_velocity.z = 2);
    hd_set_parent(paddle, axle);
    hd_set_parent(eye, axle);
    hd_attach(paddle, hd_physics, .type = HD_BODY_KINEMATIC, .size = HD_VEC2(2, 0.3));
    hd_attach(eye, hd_physics, .type = HD_BODY_STATIC, .sensor = true, .size = HD_VEC2(2, 2));
    hd_attach(eye, Witness, .number = -1);
    for (int at = 0; at < BODIES; at++) {
        const bool is_bullet = at % 10 == 0;
        const hd_object object =
            placed(random_between(-6, 6), is_bullet ? (float)at * 4 : random_between(1, 16));
        hd_physics *body = attach_any_shape(object, is_bullet ? 0.2f : 1);
        body->sensor = at % 20 == 0;
        body->velocity.y = is_bullet ? -200 : 0;
        hd_attach(object, Witness, .number = at);
    }
}

/* Keeps the state alone, and indexes the bodies again, youngest first. */
static void rebuild_index(void) {
    hd_simulation *simulation = hd_the(world, hd_simulation);
    hd_pair *pairs = simulation->pairs.items;
    size_t kept = 0;
    for (size_t at = 0; at < simulation->pairs.count; at++) {
        if (pairs[at].is_touching)
            pairs[kept++] = pairs[at];
        else
            hd_unpair(&pairs[at]);
    }
    simulation->pairs.count = kept;
    simulation->static_tree = simulation->moving_tree = (hd_tree){0};
    for (size_t at = simulation->bodies.count; at--;) {
        hd_body_at(simulation, at)->leaf = 0;
        assert_true(hd_index_body(hd_body_at(simulation, at)));
    }
    hd_start_afresh(simulation);
}

static uint64_t hash_after(int steps, int rebuilds_every) {
    for (int step = 1; step <= steps; step++) {
        run(1);
        if (rebuilds_every && step % rebuilds_every == 0) rebuild_index();
    }
    HD_EACH(world, hd_physics, body, owner) {
        mix(&body->body_->pose, sizeof(hd_pose));
        mix(&body->body_->velocity, sizeof(hd_pose));
    }
    return the_arena.hash;
}

TEST(a_heap_goes_on_bit_for_bit_when_its_index_is_rebuilt) {
    for (long seed = 0; seed < random_steps(2); seed++) {
        begin_heap((uint64_t)seed);
        const uint64_t undisturbed = hash_after(STEPS, 0);
        assert_true(hd_the(world, hd_simulation)->contacts.count > BODIES);
        begin_heap((uint64_t)seed);
        assert_int_equal(hash_after(STEPS, 3), undisturbed);
    }
}

TEST(a_heap_goes_on_bit_for_bit_from_a_copy_of_the_worlds_memory) {
    begin_heap(7);
    run(STEPS / 2);
    saved = the_arena;
    const uint64_t first_time = hash_after(STEPS / 2, 0);
    assert_int_not_equal(hash_after(10, 0), first_time);
    the_arena = saved;
    assert_int_equal(hash_after(STEPS / 2, 0), first_time);
}
