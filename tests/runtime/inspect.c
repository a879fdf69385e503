#include "cast.h"

typedef struct Proxy {
    hd_object target;
} Proxy;
HD_HOOK(Proxy, forward_to) { return self->target; }
HD_CLASS(Proxy, HD_HOOKS(Proxy, forward_to));

static char text[2048];

TEST(classes_methods_and_responders_are_listed) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    hd_attach(object, Probe, .tag = 'b');
    hd_attach(object, Probe, .tag = 'a', HD_PRIORITY(1));
    for (const hd_class *each = NULL; (each = hd_next_class(world, each));) {
        note("%s:", hd_class_name(each));
        for (const hd_selector *selector = NULL; (selector = hd_next_method(each, selector));)
            note("%s", hd_signature_of(selector)->name);
    }
    expect_notes("Health: update takeDamage hitPoints Probe: ping who say");
    for (const Probe *each = NULL; (each = hd_next_responder(object, HD_SEL(who), each));)
        note("%c", each->tag);
    expect_notes("a b");
}

TEST(an_object_is_described) {
    const hd_object ninja = spawn_named("ninja"), sword = spawn_named("sword");
    hd_attach(ninja, Physics);
    hd_attach(ninja, Health, HD_NAMED("life"), HD_PRIORITY(2));
    hd_set_parent(sword, ninja);
    const size_t length = hd_describe(ninja, text, sizeof text);
    assert_string_equal(text, "object \"ninja\" (Health, Physics) #1\n"
                              "  Health \"life\" [logic, priority 2]: update takeDamage hitPoints\n"
                              "  Physics [collider]: (no methods)\n"
                              "  child: object \"sword\" (no components)\n");
    assert_int_equal(hd_describe(ninja, text, 7), length);
    assert_string_equal(text, "object");
    assert_int_equal(hd_describe(ninja, NULL, 0), length);
}

TEST(a_send_is_explained_without_being_made) {
    const hd_object front = spawn_named("front"), back = spawn_named("back");
    hd_attach(front, Proxy, .target = back);
    hd_set_enabled(back, hd_attach(back, Probe, HD_NAMED("off")), false);
    hd_attach(back, Probe, HD_NAMED("first"));
    hd_attach(back, Probe, HD_NAMED("second"));
    hd_explain(front, HD_SEL(who), text, sizeof text);
    assert_string_equal(text, "'who' to object \"front\" (Proxy)\n"
                              "  Proxy [logic]: skipped, has no such method\n"
                              "  Proxy [logic]: forwards it\n"
                              "'who' to object \"back\" (disabled Probe, Probe, Probe)\n"
                              "  Probe \"off\" [logic, disabled]: skipped, is disabled\n"
                              "  Probe \"first\" [logic]: gets it (1)\n"
                              "  Probe \"second\" [logic]: skipped, unless the responder before it "
                              "passes the message on\n");
    hd_explain(back, HD_SEL(ping), text, sizeof text);
    assert_contains(text, "\"second\" [logic]: gets it (2)");
    hd_explain(back, HD_SEL(update), text, sizeof text);
    assert_contains(text, "the event is dropped");
    hd_attach(back, Proxy, .target = front);
    hd_explain(front, HD_SEL(hitPoints), text, sizeof text);
    assert_contains(text, "closes a ring");
    expect_notes("");
}

static void write_trace(const hd_trace *trace, void *user) {
    static const char *const marks[] = {"<", ">", "?"};
    ++*(int *)user;
    hd_send(trace->object, update, 0);
    note("%s%s.%s", marks[trace->moment], trace->of_class ? hd_class_name(trace->of_class) : "",
         hd_signature_of(trace->selector)->name);
}

static void ask_health(Probe *self, hd_object owner) {
    (void)self;
    hd_send(owner, hitPoints);
}

TEST(the_trace_hook_sees_every_route_nested_until_it_is_removed) {
    const hd_object object = hd_spawn(world), empty = hd_spawn(world);
    hd_attach(object, Health);
    const Probe *probe = hd_attach(object, Probe, .tag = 'p', .then = ask_health);
    hd_send(object, ping);
    take_notes();
    int calls = 0;
    hd_set_trace(world, write_trace, &calls);
    for (int route = 0; route < 6; route++) {
        if (route == 0) hd_send(object, ping);
        if (route == 1) hd_broadcast(world, ping);
        if (route == 2) hd_perform(object, "ping");
        if (route == 3) hd_send_to(object, probe, ping);
        if (route == 4) hd_send_down(object, ping);
        if (route == 5) hd_post(object, ping), hd_flush(world, 0);
        expect_notes("<Probe.ping p <Health.hitPoints >Health.hitPoints >Probe.ping");
    }
    hd_send(empty, ping);
    expect_notes("?.ping");
    hd_set_trace(world, NULL, NULL);
    hd_send(object, ping);
    assert_int_equal(calls, 6 * 4 + 1);
}
