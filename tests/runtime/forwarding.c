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
