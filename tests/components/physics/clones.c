/* Clones of objects that are made of the built-in components. */
#include "yard.h"

#include <herald/components/health.h>
#include <herald/components/input.h>
#include <herald/components/timer.h>

/* A spinning body with an eye on an arm. It loses a point at each tick and each press of Space. */
static hd_object make_probe(void) {
    const hd_object probe = placed(0, 0), arm = placed(2, 0);
    hd_set_name(probe, "probe");
    hd_set_parent(arm, probe);
    hd_attach(probe, hd_physics, .velocity = HD_VEC2(3, 4), .angular_velocity = 2, .mask = 0);
    hd_attach(arm, hd_physics, .type = HD_BODY_KINEMATIC, .sensor = true, .mask = 0);
    hd_attach(arm, hd_mover, .velocity.y = 1);
    hd_attach(probe, hd_health);
    hd_attach(arm, hd_timer, .interval = 0.25, .repeats = true);
    hd_attach(arm, hd_input, .buttons = "Space");
    hd_connect(HD_COMMAND(arm, hd_timer, fired), probe, takeDamage, .fixed = HD_VALUES(1, 0));
    hd_connect(HD_COMMAND(arm, hd_input, pressed), probe, takeDamage, .fixed = HD_VALUES(1, 0));
    return probe;
}

static void assert_alike(hd_object original, hd_object copy) {
    assert_exactly(hd_send(copy, hitPoints), hd_send(original, hitPoints));
    for (; hd_alive(original); original = hd_first_child(original), copy = hd_first_child(copy)) {
        const hd_physics *first = hd_get(original, hd_physics), *second = hd_get(copy, hd_physics);
        assert_true(fabsf(first->position.x - second->position.x) < 1e-3f &&
                    fabsf(first->position.y - second->position.y) < 1e-3f &&
                    fabsf(first->angle - second->angle) < 1e-3f);
    }
}

TEST(a_clone_made_in_flight_goes_on_as_its_original_does) {
    const hd_object probe = make_probe();
    run(20);
    const hd_object copy = hd_clone(probe);
    assert_alike(probe, copy);
    hd_broadcast(world, buttonChanged, HD_KEY_SPACE, 1);
    run(50);
    assert_alike(probe, copy);
    assert_exactly(hd_send(copy, hitPoints), 95);
    hd_destroy(probe);
    run(15);
    assert_exactly(hd_send(copy, hitPoints), 94);
}

static void split(hd_object owner, hd_object other) {
    (void)other;
    hd_get(owner, Feeler)->then = NULL;
    hd_get(hd_clone(owner), hd_transform)->position = HD_VEC3(3, 2, 0);
}

TEST(a_body_that_is_cloned_as_it_lands_has_contacts_of_its_own) {
    make_floor();
    const hd_object drop = thing("drop", 0, 2);
    hd_attach(drop, hd_physics);
    hd_get(drop, Feeler)->then = split;
    run(180);
    expect_notes("floor+drop drop+floor floor+drop drop+floor");
    int resting = 0;
    HD_EACH(world, hd_physics, body, owner) resting += fabsf(body->position.y - 0.5f) < 0.05f;
    assert_int_equal(resting, 2);
}
