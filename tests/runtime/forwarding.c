/* The forwarding chain, and passing a message on. */
#include "cast.h"

typedef struct Proxy {
    hd_object target;
    const hd_selector *only;
} Proxy;
HD_HOOK(Proxy, forward_to) { return !self->only || self->only == selector ? self->target : HD_NIL; }
HD_CLASS(Proxy, HD_HOOKS(Proxy, forward_to));

typedef struct Net {
    const hd_selector *except;
} Net;
HD_HOOK(Net, catches) { return selector != self->except; }
HD_HOOK(Net, catch_all) {
    const hd_signature *signature = hd_signature_of(invocation->selector);
    note("caught:%s", signature->name);
    if (signature->result.size) hd_invocation_set_result(invocation, HD_VALUE(42));
}
HD_CLASS(Net, HD_HOOKS(Net, catches, catch_all));

typedef struct Shield {
    bool breaks;
    const void *also_breaks;
} Shield;
HD_METHOD(Shield, takeDamage) {
    if (self->breaks) hd_detach(owner, self);
    hd_detach(owner, self->also_breaks);
    hd_pass(takeDamage, msg->amount / 2, msg->kind);
}
HD_METHOD(Shield, hitPoints) { return hd_pass(hitPoints) + 1000; }
HD_METHOD(Shield, ping) { hd_pass(ping); }
HD_CLASS(Shield, .priority = 10, HD_METHODS(Shield, takeDamage, hitPoints, ping));

TEST(a_method_comes_before_a_target_and_a_target_before_a_catch_all) {
    const hd_object front = hd_spawn(world), back = hd_spawn(world);
    hd_attach(back, Health);
    hd_attach(back, Probe, .tag = 'b');
    hd_attach(front, Net);
    Proxy *proxy = hd_attach(front, Proxy, .target = back, .only = HD_SEL(hitPoints));
    for (int round = 0; round < 2; round++) {
        assert_exactly(hd_send(front, hitPoints), 100);
        assert_int_equal(hd_send(front, who), 42);
        hd_send(front, ping);
        expect_notes("caught:who caught:ping");
    }
    proxy->only = NULL;
    hd_send(front, ping);
    hd_attach(front, Probe, .tag = 'f');
    hd_send(front, ping);
    expect_notes("b f");
}

TEST(responding_agrees_with_the_chain_and_runs_no_method) {
    const hd_object front = hd_spawn(world), back = hd_spawn(world);
    hd_attach(back, Probe);
    Proxy *proxy = hd_attach(front, Proxy, .target = back);
    assert_true(hd_responds_to(front, HD_SEL(who)));
    assert_false(hd_responds_to(front, HD_SEL(hitPoints)));
    proxy->target = HD_NIL;
    assert_false(hd_responds_to(front, HD_SEL(who)));
    hd_attach(front, Net, .except = HD_SEL(hitPoints));
    assert_non_null(hd_signature_for(front, HD_SEL(who)));
    assert_false(hd_responds_to(front, HD_SEL(hitPoints)));
    hd_send(front, hitPoints);
    expect_error(HD_ERROR_NO_RESPONDER, "'hitPoints'");
    expect_notes("");
}

TEST(a_target_that_does_not_respond_is_named_with_its_proxy) {
    const hd_object front = spawn_named("front"), back = spawn_named("back");
    hd_attach(front, Proxy, .target = back);
    hd_send(front, who);
    expect_error(HD_ERROR_NO_RESPONDER,
                 "object \"back\" (no components) does not respond to 'who', "
                 "forwarded by object \"front\" (Proxy)");
}

TEST(a_target_that_has_died_is_treated_as_nil) {
    const hd_object front = hd_spawn(world), back = hd_spawn(world);
    hd_attach(back, Health);
    hd_attach(front, Proxy, .target = back);
    assert_exactly(hd_send(front, hitPoints), 100);
    hd_destroy(back);
    assert_exactly(hd_send(front, hitPoints), 0);
    assert_false(hd_responds_to(front, HD_SEL(hitPoints)));
}

TEST(two_objects_that_forward_to_each_other_show_the_path) {
    const hd_object a = spawn_named("a"), b = spawn_named("b");
    hd_attach(a, Proxy, .target = b);
    hd_attach(b, Proxy, .target = a);
    assert_int_equal(hd_perform(a, hd_signature_of(HD_SEL(hitPoints))->name), HD_ERROR_TOO_DEEP);
    expect_error(HD_ERROR_TOO_DEEP, "it is forwarded in a ring: \"a\" -> \"b\" -> \"a\"");
    assert_false(hd_responds_to(a, HD_SEL(hitPoints)));
    expect_error(HD_ERROR_TOO_DEEP, "'hitPoints'");
}

TEST(a_broadcast_never_forwards) {
    const hd_object front = hd_spawn(world), back = hd_spawn(world);
    hd_attach(back, Probe, .tag = 'b');
    hd_attach(front, Proxy, .target = back);
    hd_attach(hd_spawn(world), Net);
    hd_broadcast(world, ping);
    hd_broadcast(world, who);
    expect_notes("b b");
}

TEST(a_shield_halves_the_damage_and_passes_it_on) {
    const hd_object ninja = hd_spawn(world);
    hd_attach(ninja, Health);
    hd_attach(ninja, Shield);
    hd_attach(ninja, Shield);
    hd_send(ninja, takeDamage, 40, 0);
    hd_broadcast(world, takeDamage, 40, 0);
    assert_exactly(hd_send(ninja, hitPoints), 2080);
}

TEST(a_shield_that_has_just_broken_can_still_pass) {
    const hd_object ninja = hd_spawn(world);
    const Health *health = hd_attach(ninja, Health);
    hd_attach(ninja, Shield);
    Shield *breaking = hd_attach(ninja, Shield, .breaks = true);
    breaking->also_breaks = hd_attach(ninja, Shield);
    hd_send(ninja, takeDamage, 40, 0);
    assert_exactly(health->points, 90);
}

TEST(passing_an_event_or_passing_to_no_one_is_an_error) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Shield);
    hd_send(object, ping);
    expect_error(HD_ERROR_INVALID, "an event reaches every responder");
    hd_send(object, takeDamage, 1, 0);
    expect_error(HD_ERROR_NO_RESPONDER, "no responder after");
    hd_attach(object, Net);
    assert_exactly(hd_send(object, hitPoints), 1042);
}

TEST(an_attached_object_passes_on_to_its_host) {
    const hd_object ninja = hd_spawn(world), buckler = hd_spawn(world);
    const Health *health = hd_attach(ninja, Health);
    hd_attach(buckler, Shield);
    hd_attach_object(ninja, buckler, HD_PHASE_LOGIC, 5);
    hd_send(ninja, takeDamage, 40, 0);
    assert_exactly(health->points, 80);
}

typedef struct Sieve {
    bool releases, destroys;
} Sieve;
HD_HOOK(Sieve, catch_all) {
    if (hd_signature_of(invocation->selector)->result.size == sizeof(int))
        hd_invocation_set_result(invocation, HD_VALUE(7));
    if (self->releases) hd_invocation_release(invocation);
    if (self->destroys) hd_destroy(owner);
}
HD_CLASS(Sieve, HD_HOOKS(Sieve, catch_all));

typedef struct Heap {
    char bytes[500];
} Heap;
HD_SELECTOR(Heap, carry, (Heap, heap));

TEST(a_lone_catch_all_answers_alike_cold_and_warm) {
    const hd_object object = hd_spawn(world);
    Sieve *sieve = hd_attach(object, Sieve);
    const Heap heap = {{1}};
    for (int round = 0; round < 3; round++) {
        assert_int_equal(hd_send(object, who), 7);
        assert_int_equal(hd_send(object, carry, heap).bytes[0], 0);
        hd_send(object, ping);
    }
    memory.until_failure = 0;
    hd_send(object, carry, heap);
    assert_true(saw_error(HD_ERROR_OUT_OF_MEMORY));
    assert_int_equal(hd_perform(object, "carry", HD_BOX(Heap, heap)), HD_ERROR_OUT_OF_MEMORY);
    forget_errors();
    memory.until_failure = -1;
    sieve->releases = true;
    assert_int_equal(hd_send(object, who), 0);
    assert_int_equal(hd_send_to(object, sieve, who), 0);
    *sieve = (Sieve){.destroys = true};
    assert_int_equal(hd_send(object, who), 7);
    assert_false(hd_alive(object));
}

TEST(a_warm_forwarder_follows_its_target_whatever_that_becomes) {
    const hd_object front = hd_spawn(world), back = hd_spawn(world);
    hd_attach(back, Probe, .tag = 'b');
    Proxy *proxy = hd_attach(front, Proxy, .target = back);
    for (int round = 0; round < 3; round++) {
        assert_int_equal(hd_send(front, who), 'b');
        hd_send(front, ping);
        expect_notes("b b");
        hd_send(front, hitPoints);
        expect_error(HD_ERROR_NO_RESPONDER, "forwarded by");
    }
    assert_int_equal(hd_send_to(front, proxy, who), 'b');
    hd_send_to(front, proxy, hitPoints);
    expect_error(HD_ERROR_NO_RESPONDER, "in its Proxy");

    hd_world *elsewhere = hd_world_create(NULL);
    hd_attach(proxy->target = hd_spawn(elsewhere), Probe);
    hd_send(proxy->target, who);
    assert_int_equal(hd_send(front, who), 0);
    expect_error(HD_ERROR_INVALID, "to another world");
    char text[512];
    hd_explain(front, HD_SEL(who), text, sizeof text);
    assert_contains(text, "the target is in another world");
    hd_world_destroy(elsewhere);

    proxy->target = HD_NIL;
    hd_send(front, who);
    expect_error(HD_ERROR_NO_RESPONDER, "does not respond to 'who'");
    hd_destroy(proxy->target = back);
    assert_int_equal(hd_send(front, who), 0);
}

static const char *explained(hd_object object, const hd_selector *selector) {
    static char text[65536];
    hd_explain(object, selector, text, sizeof text);
    return text;
}

TEST(an_explanation_follows_the_whole_chain) {
    const hd_object object = hd_spawn(world), arm = spawn_named("arm");
    Proxy *proxy = hd_attach(object, Proxy, HD_PHASE(HD_PHASE_HOST));
    const Net *net = hd_attach(object, Net, HD_PHASE(HD_PHASE_INPUT), .except = HD_SEL(ping));
    assert_contains(explained(object, HD_SEL(who)),
                    "Proxy [host]: declines to forward it\n  Net [input]: catches it");
    assert_contains(explained(object, HD_SEL(ping)),
                    "does not catch it\nno one gets it: the event is dropped");
    hd_set_enabled(object, net, false);
    assert_contains(explained(object, HD_SEL(who)), "no one gets it: an error");
    assert_false(hd_responds_to(object, HD_SEL(who)));
    hd_attach(object, Sieve, HD_PHASE(HD_PHASE_TRANSFORM));
    assert_contains(explained(object, HD_SEL(who)), "Sieve [transform]: catches it");
    hd_attach(arm, Health);
    const hd_stand_in *stand_in = hd_attach_object(object, arm, HD_PHASE_RENDER, 0);
    assert_contains(explained(object, HD_SEL(who)), "[render]: skipped, does not respond");
    assert_contains(explained(object, HD_SEL(hitPoints)), "[render]: gets it (1)");
    assert_exactly(hd_send_to(object, stand_in, hitPoints), 100);
    char text[512];
    hd_describe(object, text, sizeof text);
    assert_contains(text, "(forwards)\n  Net [input, disabled]: (catches all)");
    hd_destroy(proxy->target = arm);
    assert_contains(explained(object, HD_SEL(who)), "nothing happens, and the result is zero");
}

TEST(a_chain_of_forwarders_that_is_too_long_shows_its_end) {
    hd_object front = hd_spawn(world);
    hd_attach(front, Probe);
    for (int count = 0; count < HD_DEFAULT_MAX_DEPTH; count++) {
        const hd_object next = front;
        hd_attach(front = hd_spawn(world), Proxy, .target = next);
    }
    for (int round = 0; round < 2; round++) {
        assert_int_equal(hd_send(front, who), 0);
        expect_error(HD_ERROR_TOO_DEEP, "it was forwarded: ... -> ");
    }
    assert_int_equal(hd_send(hd_get(front, Proxy)->target, who), '?');
}

TEST(a_subclass_may_bring_its_own_forwarding_hooks_or_inherit_them) {
    const hd_class_desc *net = hd_class_desc_of(HD_CLASS_OF(world, Net));
    const hd_object plain = hd_spawn(world), fussy = hd_spawn(world), proxy = hd_spawn(world);
    hd_attach_class(
        plain,
        hd_class_register(world, &(hd_class_desc){"Plain", .base = HD_CLASS_OF(world, Physics),
                                                  .catch_all = net->catch_all, .priority = 1}),
        NULL);
    hd_attach_class(
        fussy,
        hd_class_register(world, &(hd_class_desc){"Fussy", .base = HD_CLASS_OF(world, Net),
                                                  .catches = net->catches, .phase = 1}),
        &(hd_attach_desc){.values = &(Net){HD_SEL(ping)}});
    hd_attach_class(
        proxy,
        hd_class_register(
            world, &(hd_class_desc){"Heir", .base = HD_CLASS_OF(world, Proxy),
                                    .forward_to =
                                        hd_class_desc_of(HD_CLASS_OF(world, Proxy))->forward_to}),
        &(hd_attach_desc){.values = &(Proxy){plain, NULL}});
    assert_true(hd_send(proxy, who) == 42 && hd_send(fussy, who) == 42);
    assert_false(hd_responds_to(fussy, HD_SEL(ping)));
}
