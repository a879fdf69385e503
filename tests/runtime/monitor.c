/* What a monitor sees. */
#include "cast.h"

#include <herald/monitor.h>

static void see(const hd_trace *trace, hd_call_kind kind, void *user) {
    (void)user;
    static const char *const kinds[] = {"", "catch:", "forward:", "sweep:"};
    if (trace->moment == HD_TRACE_END)
        note(")");
    else
        note("%s%s%s%s", kinds[kind],
             trace->of_class ? hd_class_name(trace->of_class) : "unanswered",
             hd_name(trace->object) ? hd_name(trace->object) : "", trace->of_class ? "(" : "");
}

static void hear(const hd_error *error, hd_object about, void *user) {
    (void)error, (void)user;
    note("!%s", hd_name(about) ? hd_name(about) : "");
}

static void watch(hd_object focus) {
    assert_int_equal(hd_set_monitor(world, &(hd_monitor_desc){see, hear, NULL, focus}), HD_OK);
}

typedef struct Relay {
    hd_object target;
    int beats;
} Relay, Net, Heavy;
HD_HOOK(Relay, forward_to) { return self->target; }
HD_CLASS(Relay, HD_HOOKS(Relay, forward_to));
HD_HOOK(Net, catch_all) {}
HD_CLASS(Net, HD_HOOKS(Net, catch_all));
HD_METHOD_PARALLEL(Heavy, update) { self->beats++; }
HD_CLASS(Heavy, HD_METHODS(Heavy, update));

TEST(it_sees_sends_and_their_hops_warm_or_cold_until_it_is_removed) {
    const hd_object a = spawn_named("A"), b = spawn_named("B"), c = spawn_named("C"),
                    host = spawn_named("H");
    hd_attach(a, Relay, .target = b);
    hd_attach(b, Health);
    hd_attach(c, Net);
    hd_attach_object(host, b, HD_PHASE_LOGIC, 0);
    hd_send(a, hitPoints);
    watch(HD_NIL);
    for (int round = 0; round < 2; round++) {
        assert_true(hd_responds_to(a, HD_SEL(hitPoints)) && hd_send(a, hitPoints) > 0);
        hd_send(host, hitPoints);
        hd_send(c, who);
        hd_send(b, ping);
        expect_notes("forward:RelayA( HealthB( ) ) forward:StandInH( HealthB( ) ) catch:NetC( ) "
                     "unansweredB");
    }
    hd_set_monitor(world, NULL);
    hd_send(a, hitPoints);
    expect_notes("");
}

static int traced;
static void count_call(const hd_trace *trace, void *user) {
    (void)user;
    traced += trace->moment == HD_TRACE_BEGIN;
}

TEST(of_a_broadcast_it_sees_each_class_and_the_focus_beside_a_trace_hook) {
    enum { MANY = 3000 };
    hd_object focus = HD_NIL;
    for (int at = 0; at < MANY; at++) {
        const hd_object object = at == MANY / 2 ? focus = spawn_named("F") : hd_spawn(world);
        hd_attach(object, Health, .regeneration = 1, .points = 0);
        hd_attach(object, Heavy);
    }
    watch(focus);
    for (int round = 0; round < 2; round++) {
        hd_broadcast(world, update, 1);
        expect_notes("sweep:Health( HealthF( ) ) sweep:Heavy( HeavyF( ) )");
        hd_set_trace(world, count_call, NULL);
    }
    assert_int_equal(traced, 2 * MANY);
    HD_EACH_WITH(world, Heavy, heavy, owner, (Health, health))
    assert_true(heavy->beats == 2 && health->points == 2);
    hd_destroy(focus);
    hd_broadcast(world, update, 1);
    expect_notes("sweep:Health( ) sweep:Heavy( )");
}

TEST(it_goes_on_seeing_after_a_restore_to_before_it_was_set) {
    remake_world_to_rewind();
    const hd_object object = spawn_named("A");
    hd_attach(object, Health);
    hd_send(object, hitPoints);
    hd_snapshot *before = hd_snapshot_take(world, NULL);
    watch(object);
    hd_snapshot_restore(before);
    hd_send(object, hitPoints);
    expect_notes("HealthA( )");
}

TEST(an_error_comes_with_the_object_that_it_is_about) {
    const hd_object object = spawn_named("A");
    hd_set_monitor(world, &(hd_monitor_desc){.on_error = hear});
    hd_send(object, who);
    hd_fail(world, HD_WARNING, "in general");
    hd_blame(object);
    hd_fail(world, HD_WARNING, "in particular");
    hd_fail(world, HD_WARNING, "in general");
    expect_notes("!A ! !A !");
    assert_int_equal(error_count(), 4);
    forget_errors();
    assert_int_equal(hd_set_monitor(NULL, NULL), HD_ERROR_INVALID);
}

TEST(a_peek_applies_no_binding) {
    const hd_object object = hd_spawn(world);
    Dial *dial = hd_attach(object, Dial);
    const hd_property value = HD_PROPERTY(object, Dial, value);
    hd_bind(value, HD_PROPERTY(object, Dial, steps), .on_read = true);
    dial->steps = 4;
    float seen = -1;
    assert_true(hd_peek(value, &seen) == HD_OK && seen == 0);
    assert_exactly(hd_read(object, Dial, value), 4);
    hd_destroy(object);
    assert_true(hd_peek(value, &seen) == HD_ERROR_DEAD && hd_peek(value, NULL) == HD_ERROR_INVALID);
}
