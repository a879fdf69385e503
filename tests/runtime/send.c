/* Typed sends to one object: the walk, results, nil, and what handlers may do meanwhile. */
#include "cast.h"

typedef struct Big {
    _Alignas(64) double numbers[100];
} Big;

HD_SELECTOR(Big, doubled, (Big, big));
HD_SELECTOR(void *, identity, (void *, pointer));
HD_SELECTOR(double, sumOfEight, (char, a), (double, b), (short, c), (float, d), (bool, e),
            (long long, f), (hd_vec3, g), (const int, h));

typedef struct Maths {
    char unused;
} Maths;
HD_METHOD(Maths, doubled) {
    Big big = msg->big;
    for (int at = 0; at < 100; at++) big.numbers[at] *= 2;
    return big;
}
HD_METHOD(Maths, identity) { return msg->pointer; }
HD_METHOD(Maths, sumOfEight) {
    return msg->a + msg->b + msg->c + msg->d + msg->e + (double)msg->f + msg->g.z + msg->h;
}
HD_CLASS(Maths, HD_METHODS(Maths, doubled, identity, sumOfEight));

static Probe *other;

TEST(a_send_reaches_the_method_with_its_arguments) {
    const hd_object ninja = hd_spawn(world);
    const Health *health = hd_attach(ninja, Health);
    for (int round = 0; round < 2; round++) hd_send(ninja, takeDamage, 5, 7);
    assert_exactly(hd_send(ninja, hitPoints), 90);
    assert_int_equal(health->last_kind, 7);
}

TEST(every_type_uses_one_calling_convention) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Maths);
    const Big big = {.numbers = {[0] = 1, [99] = 21}};
    for (int round = 0; round < 2; round++) {
        const Big result = hd_send(object, doubled, big);
        assert_exactly(result.numbers[99], 42);
        assert_ptr_equal(hd_send(object, identity, world), world);
        assert_exactly(hd_send(object, sumOfEight, 1, 2, 4, 8, true, 32, (hd_vec3){0, 0, 64}, 128),
                       240);
    }
    Big by_name;
    assert_int_equal(hd_perform_into(&by_name, object, "doubled", HD_BOX(Big, big)), HD_OK);
    assert_exactly(by_name.numbers[99], 42);
    assert_int_equal(hd_broadcast(world, doubled, big), HD_OK);
}

TEST(the_walk_goes_by_phase_then_priority_then_attach_order) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'f', HD_PHASE(HD_PHASE_RENDER), HD_PRIORITY(1000000));
    hd_attach(object, Probe, .tag = 'e', HD_PRIORITY(-1000000));
    hd_attach(object, Probe, .tag = 'c');
    hd_attach(object, Probe, .tag = 'd');
    hd_attach(object, Probe, .tag = 'b', HD_PRIORITY(1));
    hd_attach(object, Probe, .tag = 'a', HD_PHASE(HD_PHASE_HOST));
    for (int round = 0; round < 2; round++) {
        hd_send(object, ping);
        expect_notes("a b c d e f");
        assert_int_equal(hd_send(object, who), 'a');
        expect_notes("a");
    }
}

TEST(an_event_with_no_responder_is_silent) {
    const hd_object object = hd_spawn(world);
    for (int round = 0; round < 2; round++) hd_send(object, ping);
    assert_false(hd_responds_to(object, HD_SEL(ping)));
    assert_int_equal(error_count(), 0);
}

TEST(an_unrecognised_selector_names_the_object_and_yields_zero) {
    const hd_object bonus = spawn_named("bonus");
    hd_attach(bonus, Physics);
    hd_send(bonus, setColor, HD_RGB(1, 0, 0));
    assert_string_equal(last_error(), "object \"bonus\" (Physics) does not respond to 'setColor'");
    expect_error(HD_ERROR_NO_RESPONDER, "");
    assert_exactly(hd_send(hd_spawn(world), hitPoints), 0);
    expect_error(HD_ERROR_NO_RESPONDER, "object #2 (no components) does not respond");
}

TEST(nil_and_dead_objects_do_nothing_and_yield_zero) {
    const hd_object dead = hd_spawn(world), zeroes = {0};
    hd_attach(dead, Health);
    assert_exactly(hd_send(dead, hitPoints), 100);
    hd_destroy(dead);
    hd_attach(hd_spawn(world), Health);
    assert_true(hd_same(HD_NIL, zeroes));
    assert_exactly(hd_send(dead, hitPoints), 0);
    assert_exactly(hd_send(HD_NIL, hitPoints), 0);
    assert_exactly(hd_send(HD_NIL, doubled, (Big){{1}}).numbers[0], 0);
    assert_false(hd_responds_to(dead, HD_SEL(hitPoints)));
    assert_null(hd_get(dead, Health));
    assert_ptr_equal(hd_world_of(dead), world);
    assert_null(hd_world_of(HD_NIL));
}

TEST(responding_follows_the_components) {
    const hd_object object = hd_spawn(world);
    assert_null(hd_signature_for(object, HD_SEL(takeDamage)));
    const Health *health = hd_attach(object, Health);
    assert_true(hd_responds_to(object, HD_SEL(takeDamage)));
    assert_false(hd_responds_to(object, NULL));
    const hd_signature *signature = hd_signature_for(object, HD_SEL(takeDamage));
    assert_int_equal(signature->argument_count, 2);
    assert_string_equal(signature->arguments[1].name, "kind");
    assert_string_equal(signature->arguments[0].type.name, "float");
    assert_int_equal(signature->result.tag, HD_TYPE_VOID);
    hd_detach(object, health);
    assert_false(hd_responds_to(object, HD_SEL(takeDamage)));
}

static void detach_other(Probe *self, hd_object owner) {
    self->then = NULL;
    hd_detach(owner, other);
}

static void replace_other(Probe *self, hd_object owner) {
    detach_other(self, owner);
    hd_attach(owner, Probe, .tag = 'n');
}

static void toggle_other(Probe *self, hd_object owner) {
    self->then = NULL;
    hd_set_enabled(owner, other, false);
    hd_set_enabled(owner, other, true);
}

static void attach_and_nest(Probe *self, hd_object owner) {
    self->then = NULL;
    hd_attach(owner, Probe, .tag = 'n');
    note("(");
    hd_send(owner, ping);
    note(")");
}

/* Pings a, b and c, through a warm cache, with `a` doing something to `b`. */
static void ping_three(void (*then)(Probe *, hd_object), const char *expected) {
    const hd_object object = hd_spawn(world);
    Probe *first = hd_attach(object, Probe, .tag = 'a');
    other = hd_attach(object, Probe, .tag = 'b');
    hd_attach(object, Probe, .tag = 'c');
    hd_send(object, ping);
    expect_notes("a b c");
    first->then = then;
    hd_send(object, ping);
    expect_notes(expected);
}

TEST(a_later_handler_that_is_removed_is_skipped) { ping_three(detach_other, "a c"); }
TEST(a_replacement_does_not_get_the_message_in_flight) { ping_three(replace_other, "a c"); }
TEST(enabling_again_does_not_restore_a_recipient) { ping_three(toggle_other, "a c"); }
TEST(destroying_ends_the_message_in_flight) { ping_three(destroy_owner, "a"); }
TEST(a_handler_may_detach_itself) { ping_three(detach_self, "a b c"); }
TEST(only_nested_sends_see_what_is_attached) { ping_three(attach_and_nest, "a ( a b c n ) b c"); }

static void destroy_and_respawn(Probe *self, hd_object owner) {
    hd_destroy(owner);
    assert_false(hd_alive(owner));
    for (int count = 0; count < 100; count++) hd_attach(hd_spawn(world), Probe, .tag = 'z');
    assert_int_equal(self->tag, 'a');
}

TEST(self_stays_readable_after_its_object_is_destroyed) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'a', .then = destroy_and_respawn);
    assert_int_equal(hd_send(object, who), 'a');
}

TEST(an_event_reaches_hundreds_of_responders) {
    const hd_object object = hd_spawn(world);
    for (int count = 0; count < 300; count++) hd_attach(object, Health);
    hd_send(object, update, 1);
    int count = 0;
    for (Health *each = NULL; (each = hd_get_next(object, Health, each)); count++)
        assert_exactly(each->points, 102);
    assert_int_equal(count, 300);
}

static int depth, depth_wanted;

static void recurse(Probe *self, hd_object owner) {
    (void)self;
    if (++depth < depth_wanted) hd_send(owner, who);
}

TEST(sends_nest_exactly_as_deep_as_the_limit) {
    hd_world_desc desc = test_world_desc();
    for (desc.max_depth = 0; desc.max_depth <= 5; desc.max_depth += 5) {
        const int limit = desc.max_depth ? desc.max_depth : HD_DEFAULT_MAX_DEPTH;
        hd_world *limited = hd_world_create(&desc);
        const hd_object object = hd_spawn(limited);
        hd_attach(object, Probe, .then = recurse);
        for (depth_wanted = limit; depth_wanted <= limit + 1; depth_wanted++) {
            assert_int_equal(error_count(), 0);
            depth = 0;
            hd_send(object, who);
            assert_int_equal(depth, limit);
        }
        expect_error(HD_ERROR_TOO_DEEP, "'who' was not sent to object #1 (Probe)");
        hd_world_destroy(limited);
    }
}

TEST(warm_sends_do_not_allocate) {
    const hd_object object = hd_spawn(world);
    for (int count = 0; count < 40; count++) hd_attach(object, Health);
    hd_attach(object, Maths);
    size_t allocations = 0;
    for (int round = 0; round < 2; round++) {
        allocations = memory.allocations;
        hd_send(object, update, 1);
        hd_send(object, hitPoints);
        hd_perform(object, "takeDamage:kind:", 1, 0);
        hd_perform(object, "doubled", HD_BOX(Big, {{0}}));
        hd_broadcast(world, update, 1);
        hd_broadcast(world, hitPoints);
    }
    assert_int_equal(memory.allocations, allocations);
}

TEST(a_send_can_be_addressed_to_one_component) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'a');
    const Probe *second = hd_attach(object, Probe, .tag = 'b');
    assert_int_equal(hd_send_to(object, second, who), 'b');
    hd_send_to(object, second, ping);
    expect_notes("b b");
    assert_exactly(hd_send_to(object, second, hitPoints), 0);
    expect_error(HD_ERROR_NO_RESPONDER, "does not respond to 'hitPoints' in its Probe");
    assert_int_equal(hd_send_to(hd_spawn(world), second, who), 0);
    expect_error(HD_ERROR_NOT_ATTACHED, "'who' is addressed to");
}

TEST(a_disabled_component_does_not_respond) {
    const hd_object object = hd_spawn(world);
    const Probe *first = hd_attach(object, Probe, .tag = 'a');
    const Probe *second = hd_attach(object, Probe, .tag = 'b');
    hd_set_enabled(object, first, false);
    hd_send(object, who);
    hd_broadcast(world, ping);
    hd_send_to(object, first, ping);
    expect_notes("b b");
    assert_ptr_equal(hd_get(object, Probe), first);
    hd_set_enabled(object, second, false);
    assert_false(hd_responds_to(object, HD_SEL(who)));
    hd_send(object, who);
    expect_error(HD_ERROR_NO_RESPONDER, "(disabled Probe, disabled Probe)");
    assert_int_equal(hd_set_enabled(object, first, true), HD_OK);
    assert_int_equal(hd_send(object, who), 'a');
}

static void move_on_and_churn(Probe *self, hd_object owner) {
    (void)self;
    hd_attach(owner, Physics);
    const hd_object churned = hd_spawn(world);
    for (int priority = 1; priority < 20000; priority++)
        hd_detach(churned, hd_attach(churned, Physics, HD_PRIORITY(priority)));
}

TEST(an_event_outlasts_the_freeing_of_its_table) {
    const hd_object object = hd_spawn(world);
    Probe *first = hd_attach(object, Probe, .tag = 'a');
    hd_attach(object, Probe, .tag = 'b');
    hd_attach(object, Probe, .tag = 'c');
    hd_send(object, ping);
    first->then = move_on_and_churn;
    hd_send(object, ping);
    expect_notes("a b c a b c");
}
