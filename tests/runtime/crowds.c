/* Sends to lists, objects that are nearly all different, and the memory of a spike. */
#include "cast.h"

#include <stdio.h>
#include <stdlib.h>

static hd_object spawn_probe(char tag, void (*then)(Probe *, hd_object)) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = tag, .then = then);
    return object;
}

TEST(a_list_is_sent_to_in_order_and_nil_and_the_dead_are_skipped) {
    const hd_object a = spawn_probe('a', NULL), b = spawn_probe('b', NULL),
                    gone = spawn_probe('x', NULL);
    hd_destroy(gone);
    const hd_object list[] = {HD_NIL, gone, b, a, HD_NIL, b, gone};
    assert_int_equal(hd_send_each(list, 7, ping), HD_OK);
    assert_int_equal(hd_send_each(list, 4, who), HD_OK);
    assert_int_equal(hd_send_each(list, 2, ping), HD_OK);
    assert_int_equal(hd_send_each(NULL, 0, ping), HD_OK);
    expect_notes("b a b b a");
}

static hd_object *movable;

static void spoil_the_list(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    hd_destroy(movable[2]);
    free(movable);
}

static void end_all(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    end_world();
}

TEST(a_handler_may_free_the_list_and_end_its_objects_or_the_world) {
    movable = calloc(5, sizeof *movable);
    for (int at = 0; at < 5; at++)
        movable[at] = spawn_probe((char)('a' + at), at == 0   ? spoil_the_list
                                                    : at == 3 ? end_all
                                                              : NULL);
    hd_send_each(movable, 5, ping);
    expect_notes("a b d");
}

TEST(a_failure_in_a_list_is_reported_and_the_rest_are_still_reached) {
    hd_world *other = hd_world_create(NULL);
    const hd_object list[] = {spawn_probe('a', NULL), spawn_named("mute"), hd_spawn(other),
                              spawn_probe('b', NULL)};
    memory.until_failure = 0;
    assert_int_equal(hd_send_each(list, 4, who), HD_ERROR_OUT_OF_MEMORY);
    expect_error(HD_ERROR_OUT_OF_MEMORY, "cannot send 'who' to a list");
    memory.until_failure = -1;
    assert_int_equal(hd_send_each(list, 4, who), HD_ERROR_NO_RESPONDER);
    expect_error(HD_ERROR_NO_RESPONDER, "\"mute\" (no components) does not respond to 'who'");
    expect_error(HD_ERROR_INVALID, "objects of a second world");
    expect_notes("a b");
    assert_int_equal(hd_send_each_message(list, 4, NULL, NULL), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "NULL");
    assert_int_equal(hd_send_each(NULL, 1, ping), HD_ERROR_INVALID);
    hd_world_destroy(other);
}

enum { CLASSES = 30, EVENTS = 50, OBJECTS = 10000, PARTS = 3 };

static long total;
static void add_number(void *self, hd_object owner, const void *message, void *result) {
    (void)owner, (void)message, (void)result;
    total += *(const int *)self;
}

TEST(objects_that_are_nearly_all_different_take_under_a_kilobyte_each) {
    static hd_object objects[OBJECTS];
    char names[EVENTS][24];
    hd_class *classes[CLASSES];
    for (int at = 0; at < CLASSES; at++) {
        (void)snprintf(names[0], sizeof names[0], "Class%d", at);
        classes[at] = hd_class_register(
            world, &(hd_class_desc){.name = names[0], .size = sizeof at, .defaults = &at});
    }
    for (int event = 0; event < EVENTS; event++) {
        (void)snprintf(names[event], sizeof names[event], "event%d", event);
        const hd_selector *selector =
            hd_selector_register(world, &(hd_signature){names[event], .is_event = true});
        for (int at = event % 5; at < CLASSES; at += 5)
            hd_class_set_method(classes[at], selector, add_number);
    }
    long expected = 0;
    seed_random(1);
    for (int at = 0; at < OBJECTS; at++) {
        objects[at] = hd_spawn(world);
        for (int part = 0; part < PARTS; part++)
            expected +=
                EVENTS / 5 *
                (long)*(int *)hd_attach_class(objects[at], classes[random_below(CLASSES)], NULL);
    }
    for (int at = 0; at < OBJECTS; at++)
        for (int event = 0; event < EVENTS; event++) hd_perform(objects[at], names[event]);
    assert_int_equal(total, expected);
    assert_true(memory.live_bytes / OBJECTS < 1024);
}

static bool has_entry(hd_object object, const hd_selector *selector) {
    return hd_send_entry_(object.slot_, hd_key_of_(selector))->direct_key == hd_key_of_(selector);
}

TEST(beyond_the_budget_a_composition_earns_entries_by_being_hot_or_common) {
    exhaust_cache_budget();
    const hd_object hero = hd_spawn(world);
    const Health *health = hd_attach(hero, Health, .points = 2000);
    for (int round = 0; round < 20; round++) hd_send(hero, takeDamage, 1, 0);
    assert_false(has_entry(hero, HD_SEL(takeDamage)));
    for (int round = 20; round < 1000; round++) hd_send(hero, takeDamage, 1, 0);
    assert_true(has_entry(hero, HD_SEL(takeDamage)) && health->points == 1000);
    hd_object last = HD_NIL;
    for (int at = 0; at < 120; at++) hd_send(last = spawn_probe('p', NULL), ping);
    take_notes();
    assert_true(has_entry(last, HD_SEL(ping)));
}

typedef struct Relay {
    hd_object target;
} Relay;
HD_HOOK(Relay, forward_to) { return self->target; }
HD_CLASS(Relay, HD_HOOKS(Relay, forward_to));

TEST(a_send_with_no_entry_keeps_every_rule) {
    exhaust_cache_budget();
    const hd_object object = spawn_probe('a', NULL), relay = hd_spawn(world);
    hd_attach(relay, Relay, .target = object);
    hd_attach(object, Probe, HD_PRIORITY(1), .tag = 'b');
    hd_set_enabled(object, hd_attach(object, Probe, .tag = 'c'), false);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(hd_send(relay, who), 'b');
        hd_send(object, ping);
        hd_send(object, update, 1);
        hd_send(object, hitPoints);
        expect_error(HD_ERROR_NO_RESPONDER, "does not respond to 'hitPoints'");
        expect_notes("b b a");
    }
    hd_get(object, Probe)->then = destroy_owner;
    hd_send(object, ping);
    expect_notes("b");
    assert_valid();
}

typedef struct Boulder {
    char bytes[3000];
} Boulder;
HD_CLASS(Boulder);

TEST(the_pages_of_a_spike_go_back) {
    enum { SPIKE = 100000, SLOT = 66 };
    for (int is_held = 0; is_held < 2; is_held++) {
        static hd_object objects[SPIKE];
        for (int at = 0; at < SPIKE; at++) {
            hd_attach(objects[at] = hd_spawn(world), Health);
            hd_attach(objects[at], Physics);
            if (at % 50 == 0) hd_attach(objects[at], Boulder);
        }
        hd_broadcast(world, hitPoints);
        if (is_held) hd_hold(world);
        for (long at = 1; at < SPIKE; at++) hd_destroy(objects[at * 7919 % SPIKE]);
        if (is_held) hd_unhold(world);
        assert_true(memory.live_bytes < SLOT * SPIKE + 600000);
        assert_valid();
        hd_destroy(objects[0]);
    }
}

TEST(coming_and_going_at_the_end_of_a_page_needs_no_memory) {
    for (int at = 0; at < 300; at++) {
        hd_attach(hd_spawn(world), Boulder);
        const hd_object object = hd_spawn(world);
        hd_detach(object, hd_attach(object, Boulder));
        const size_t allocations = memory.allocations;
        hd_detach(object, hd_attach(object, Boulder));
        assert_int_equal(memory.allocations, allocations);
    }
}

TEST(a_page_that_has_gone_back_keeps_its_place_in_the_order) {
    enum { COUNT = 20000 };
    for (int round = 0; round < 2; round++) {
        for (int at = 0; at < COUNT - round; at++)
            hd_attach(hd_spawn(world), Health, .last_kind = at);
        int expected = 0;
        HD_EACH(world, Health, health, owner) {
            assert_int_equal(health->last_kind, expected++);
            if (expected < COUNT) hd_destroy(owner);
        }
        assert_valid();
    }
    memory.until_failure = 0;
    hd_object last = hd_spawn(world);
    while (hd_attach(last, Health)) last = hd_spawn(world);
    expect_error(HD_ERROR_OUT_OF_MEMORY, "cannot take Health");
    memory.until_failure = -1;
    assert_non_null(hd_attach(last, Health));
    assert_valid();
}
