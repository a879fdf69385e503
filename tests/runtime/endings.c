/* Game code that ends the world, or a hold, when the runtime is in the middle of a call. */
#include "cast.h"

static hd_status end_in_set_up(Hooked *self, hd_object owner) {
    (void)self, (void)owner;
    end_world();
    return HD_OK;
}

static void end_in_clean_up(Hooked *self, hd_object owner) { end_in_set_up(self, owner); }

/* Leaves a clean-up that ends the world, for when the call in progress lets go of it. */
static hd_status end_on_the_way_out(Hooked *self, hd_object owner) {
    (void)self;
    const hd_object fuse = hd_spawn(hd_world_of(owner));
    hd_attach(fuse, Hooked, .on_clean_up = end_in_clean_up);
    hd_destroy(fuse);
    return HD_OK;
}

static void begin_again(void) {
    assert_int_equal(memory.live_bytes, 0);
    begin_test();
}

HD_KIND(Doomed, Health, Hooked);

TEST(an_attach_or_a_spawn_gives_nothing_if_the_world_ends_in_it) {
    hd_status (*const ways[])(Hooked *, hd_object) = {end_in_set_up, end_on_the_way_out};
    for (size_t at = 0; at < 2; at++) {
        assert_null(hd_attach(hd_spawn(world), Hooked, .on_set_up = ways[at]));
        begin_again();
        assert_true(
            hd_is_nil(hd_spawn_kind(world, Doomed, (Hooked, .on_set_up = ways[at])).object));
        begin_again();
    }
}

typedef struct Homesick {
    char unused;
} Homesick;
HD_HOOK(Homesick, reparented) { end_world(); }
HD_CLASS(Homesick, HD_HOOKS(Homesick, reparented));

TEST(attaching_an_object_gives_nothing_if_the_world_ends_in_it) {
    const hd_object child = hd_spawn(world);
    hd_attach(child, Homesick);
    assert_null(hd_attach_object(hd_spawn(world), child, 0, 0));
    begin_again();
}

HD_FUNCTION(float, ending, (float, value)) {
    end_world();
    return value;
}

TEST(a_binding_gives_nothing_if_the_world_ends_in_it) {
    const hd_object source = hd_spawn(world), target = hd_spawn(world);
    hd_attach(source, Dial);
    hd_attach(target, Dial);
    const hd_binding made =
        hd_bind_with(&(hd_binding_desc){.target = hd_property_named(target, "value"),
                                        .sources = {hd_property_named(source, "value")},
                                        .converter = HD_FUNCTION_OF(ending)});
    assert_memory_equal(&made, &(hd_binding){0}, sizeof made);
    begin_again();
}

static void let_go_unmatched(Probe *self, hd_object owner) {
    hd_destroy(owner);
    assert_true(hd_unhold(world) && hd_batch_end(world));
    note("%c", self->tag);
}

TEST(an_unmatched_end_is_reported_and_frees_nothing_early) {
    assert_true(hd_unhold(world));
    expect_error(HD_ERROR_INVALID, "without a matching hd_hold");
    for (int by_broadcast = 0; by_broadcast < 2; by_broadcast++) {
        const hd_object object = hd_spawn(world);
        hd_attach(object, Hooked, .tag = 'h');
        hd_attach(object, Probe, .tag = 'p', .then = let_go_unmatched);
        if (by_broadcast)
            hd_broadcast(world, ping);
        else
            hd_send(object, ping);
        expect_error(HD_ERROR_INVALID, "without a matching hd_hold");
        expect_error(HD_ERROR_INVALID, "without a matching hd_batch_begin");
        expect_notes("+h h p ~h p -h");
        assert_valid();
    }
}

static void end_on_error(const hd_error *error, void *user) {
    (void)error, (void)user;
    end_world();
}

TEST(a_reference_is_nil_if_the_error_hook_ends_the_world) {
    hd_world_desc desc = test_world_desc();
    desc.on_error = end_on_error;
    end_world();
    world = hd_world_create(&desc);
    assert_true(hd_is_nil(HD_COMMAND(hd_spawn(world), Dial, turned).object));
    begin_again();
}

static bool sequel(hd_world *home) {
    note("sequel");
    return home == world;
}

static bool other_sequel(hd_world *home) { return sequel(home); }

static void ask_for_sequel(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    note("%d", hd_after_send(world, sequel));
    assert_false(hd_after_send(world, other_sequel) || hd_after_send(world, NULL));
}

TEST(a_sequel_follows_only_a_method_that_runs_alone) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'p', .then = ask_for_sequel);
    assert_false(hd_after_send(NULL, sequel) || hd_after_send(world, sequel));
    hd_send(object, ping);
    hd_broadcast(world, ping);
    expect_notes("p 1 sequel p 1 sequel");
    hd_hold(world);
    hd_send(object, ping);
    hd_unhold(world);
    hd_batch_begin(world);
    hd_send(object, ping);
    hd_batch_end(world);
    HD_EACH(world, Probe, probe, owner) hd_send(owner, ping);
    expect_notes("p 0 p 0 p 0");
}

/* What the C++ macros do when they catch. */
static void open_and_throw(Probe *self, hd_object owner) {
    (void)self;
    for (int count = 0; count < 40; count++) hd_batch_begin(world), hd_hold(world);
    hd_exception_caught_(owner, "a method", NULL);
}

TEST(an_exception_ends_the_handlers_holds_and_not_its_senders) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'p', .then = open_and_throw);
    hd_attach(object, Hooked, .tag = 'h');
    hd_hold(world);
    hd_send(object, who);
    expect_error(HD_ERROR_EXCEPTION, "a C++ exception ended a method");
    hd_destroy(object);
    expect_notes("+h p ~h");
    hd_unhold(world);
    expect_notes("-h");
}
