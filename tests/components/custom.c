#include "cast.h"

#include <herald/components/custom.h>

static bool answer_with(hd_object owner, hd_invocation *invocation, void *user) {
    (void)owner;
    return hd_invocation_set_result(invocation, HD_VALUE(*(int *)user)) == HD_OK;
}

static bool soften(hd_object owner, hd_invocation *invocation, void *user) {
    (void)owner, (void)user;
    hd_invocation_set_named(invocation, "amount", HD_VALUE(1));
    return false;
}

static bool note_custom(hd_object owner, hd_invocation *invocation, void *user) {
    (void)owner, (void)invocation, (void)user;
    note("custom");
    return true;
}

TEST(a_callback_is_asked_first_and_only_about_its_selector) {
    int points = 7;
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    const hd_custom *custom = hd_attach_custom(object, HD_SEL(hitPoints), answer_with, &points);
    assert_exactly(hd_send(object, hitPoints), 7);
    assert_false(hd_responds_to(object, HD_SEL(who)));
    assert_ptr_equal(hd_get(object, hd_custom), custom);
    hd_detach(object, custom);
    assert_exactly(hd_send(object, hitPoints), 100);
}

TEST(a_callback_that_declines_passes_the_changed_message_on) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    hd_attach_custom(object, HD_SEL(takeDamage), soften, NULL);
    hd_send(object, takeDamage, 50, 0);
    assert_exactly(hd_send(object, hitPoints), 99);
}

TEST(a_callback_hears_broadcasts_and_cannot_swallow_an_event) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'p');
    hd_attach_custom(object, HD_SEL(ping), note_custom, NULL);
    hd_broadcast(world, ping);
    hd_send(object, ping);
    expect_notes("custom p custom p");
    assert_null(hd_attach_custom(object, HD_SEL(ping), NULL, NULL));
    expect_error(HD_ERROR_INVALID, "needs a selector and a callback");
}
