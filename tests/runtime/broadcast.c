/* Broadcasts, and loops over a class. */
#include "cast.h"

enum { CROWD = 10000 };

typedef struct Counter {
    int count;
    hd_object victim;
    bool spawns;
} Counter;
HD_DECLARE_CLASS(Counter);
HD_METHOD(Counter, ping) {
    self->count++;
    hd_destroy(self->victim);
    if (self->spawns) hd_attach(hd_spawn(hd_world_of(owner)), Counter, .spawns = true);
}
HD_CLASS(Counter, HD_METHODS(Counter, ping));

static hd_object objects[CROWD];
static Probe *other;

TEST(a_broadcast_runs_by_phase_priority_and_class_name) {
    const hd_object first = hd_spawn(world), second = hd_spawn(world);
    hd_attach(first, Probe, .tag = 'e', HD_PHASE(HD_PHASE_RENDER), HD_PRIORITY(9));
    hd_attach(first, Probe, .tag = 'c');
    hd_attach(second, Probe, .tag = 'd');
    hd_attach(second, Hooked, .tag = 'b');
    hd_attach(second, Probe, .tag = 'a', HD_PRIORITY(1));
    take_notes();
    assert_int_equal(hd_broadcast(world, ping), HD_OK);
    expect_notes("a b c d e");
}

TEST(a_selector_reaches_each_first_responder_and_skips_the_rest) {
    const hd_object first = hd_spawn(world), second = hd_spawn(world);
    hd_attach(hd_spawn(world), Physics);
    hd_attach(first, Probe, .tag = 'x');
    hd_attach(first, Probe, .tag = 'a', HD_PRIORITY(1), .then = detach_self);
    hd_attach(second, Probe, .tag = 'b');
    hd_attach(second, Probe, .tag = 'y');
    hd_broadcast(world, who);
    expect_notes("a b");
}

TEST(every_responder_of_a_crowd_with_gaps_is_reached_once) {
    seed_random(1);
    for (int at = 0; at < CROWD; at++) hd_attach(objects[at] = hd_spawn(world), Counter);
    hd_broadcast(world, ping);
    for (int at = 0; at < CROWD / 2; at++) hd_destroy(objects[random_below(CROWD / 2)]);
    hd_perform_all(world, "ping");
    for (int at = 0; at < CROWD; at++)
        if (hd_alive(objects[at])) assert_int_equal(hd_get(objects[at], Counter)->count, 2);
}

TEST(an_object_destroyed_in_the_middle_of_a_run_is_skipped) {
    Counter *counters[CROWD];
    for (int at = 0; at < CROWD; at++)
        counters[at] = hd_attach(objects[at] = hd_spawn(world), Counter);
    for (int at = 0; at < CROWD; at += 2) counters[at]->victim = objects[at + 1];
    hd_hold(world);
    hd_broadcast(world, ping);
    for (int at = 0; at < CROWD; at++) assert_int_equal(counters[at]->count, at % 2 == 0);
    assert_true(hd_unhold(world));
}

TEST(what_is_spawned_waits_for_the_next_broadcast) {
    hd_attach(hd_spawn(world), Counter, .spawns = true);
    for (int round = 0; round < 12; round++) hd_broadcast(world, ping);
    int count = 0;
    HD_EACH(world, Counter, counter, owner) count++;
    assert_int_equal(count, 1 << 12);
}

static void attach_and_nest(Probe *self, hd_object owner) {
    self->then = NULL;
    hd_attach(owner, Probe, .tag = 'n');
    hd_attach(owner, Probe, .tag = 'r', HD_PHASE(HD_PHASE_RENDER));
    hd_set_enabled(owner, other, true);
    note("(");
    hd_broadcast(world, ping);
    note(")");
}

TEST(only_a_nested_broadcast_sees_what_is_attached_or_enabled) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'a', .then = attach_and_nest);
    hd_set_enabled(object, other = hd_attach(object, Probe, .tag = 'd'), false);
    hd_attach(object, Probe, .tag = 'b');
    hd_broadcast(world, ping);
    expect_notes("a ( a d b n r ) b");
}

TEST(a_loop_over_a_class_is_safe_under_mutation) {
    for (int at = 0; at < 4; at++)
        hd_attach(objects[at] = hd_spawn(world), Probe, .tag = (char)('a' + at));
    hd_set_enabled(objects[3], hd_get(objects[3], Probe), false);
    HD_EACH(world, Probe, probe, owner) {
        hd_destroy(owner);
        hd_destroy(objects[1]);
        hd_attach(hd_spawn(world), Probe, .tag = 'n');
        note("%c", probe->tag);
    }
    expect_notes("a c d");
}

static char first_tag(void) {
    HD_EACH(world, Probe, probe, owner) return probe->tag;
    return 0;
}

TEST(a_loop_can_be_left_early) {
    hd_attach(hd_spawn(world), Probe, .tag = 'a');
    hd_attach(hd_spawn(world), Probe, .tag = 'b');
    HD_EACH(world, Probe, probe, owner) {
        note("%c", probe->tag);
        break;
    }
    if (HD_EXTENSIONS_) assert_int_equal(first_tag(), 'a');
    /* Nothing is held any more, so this is cleaned up at once. */
    const hd_object object = hd_spawn(world);
    hd_detach(object, hd_attach(object, Hooked, .tag = 'h'));
    expect_notes("a +h ~h -h");
}

TEST(the_world_knows_its_one_component_of_a_class) {
    assert_null(hd_the(world, Health));
    const hd_object first = hd_spawn(world), second = hd_spawn(world);
    const Health *health = hd_attach(first, Health);
    assert_ptr_equal(hd_the(world, Health), health);
    health = hd_attach(second, Health, HD_PRIORITY(3));
    assert_null(hd_the(world, Health));
    expect_error(HD_ERROR_AMBIGUOUS, "2 components of class Health");
    hd_destroy(first);
    assert_ptr_equal(hd_the(world, Health), health);
}

typedef struct Sower {
    hd_object seen;
} Sower;
HD_METHOD(Sower, ping) {
    self->seen = owner;
    for (int count = 0; count < 100; count++) hd_spawn(world);
}
HD_CLASS(Sower, HD_METHODS(Sower, ping));

TEST(owners_stay_right_while_a_broadcast_spawns_thousands) {
    for (int count = 0; count < 256; count++) hd_attach(hd_spawn(world), Sower);
    hd_broadcast(world, ping);
    int checked = 0;
    HD_EACH(world, Sower, sower, owner) checked += hd_same(sower->seen, owner);
    assert_int_equal(checked, 256);
}
