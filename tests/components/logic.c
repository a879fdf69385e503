/* Timer, Lifetime, Health and Mover. */
#include "testing.h"

#include <herald/components/health.h>
#include <herald/components/loop.h>
#include <herald/components/mover.h>
#include <herald/components/timer.h>

#include <math.h>

HD_FUNCTION(void, noteStep) { note("%llu", (unsigned long long)hd_loop_of(world)->steps + 1); }
HD_FUNCTION(void, noteDamage, (float, amount), (int, kind)) { note("%g/%d", amount, kind); }

static void run(int steps) {
    while (steps--) hd_loop_frame(world, HD_STEP);
}

TEST(a_timer_fires_once_or_repeats_without_drifting) {
    const hd_object once = hd_spawn(world), often = hd_spawn(world);
    hd_attach(once, hd_timer, .interval = 0.1f);
    hd_attach(often, hd_timer, .interval = 0.125f, .repeats = true);
    hd_connect_function(HD_COMMAND(once, hd_timer, fired), noteStep);
    hd_connect_function(HD_COMMAND(often, hd_timer, fired), noteStep);
    run(30);
    expect_notes("6 8 15 23 30");
    hd_send(often, stopTimer);
    hd_send(once, startTimer);
    run(30);
    expect_notes("36");
}

TEST(a_lifetime_says_so_and_destroys_its_object) {
    const hd_object spark = hd_spawn(world);
    hd_attach(spark, hd_lifetime, .seconds = 0.5);
    hd_connect_function(HD_COMMAND(spark, hd_lifetime, expired), noteStep);
    run(40);
    expect_notes("30");
    assert_false(hd_alive(spark));
}

TEST(health_takes_damage_by_kind_and_dies_once) {
    const hd_object ogre = hd_spawn(world);
    hd_attach(ogre, hd_health, .resistance[1] = 0.5f, .resistance[2] = 1, .resistance[3] = -1);
    hd_connect_function(HD_COMMAND(ogre, hd_health, damaged), noteDamage);
    hd_connect_function(HD_COMMAND(ogre, hd_health, died), noteStep);
    for (int kind = 0; kind < 4; kind++) hd_send(ogre, takeDamage, 10, kind);
    hd_send(ogre, heal, 500);
    assert_exactly(hd_send(ogre, hitPoints), 100);
    hd_send(ogre, takeDamage, 150, 0);
    hd_send(ogre, takeDamage, 1, 0);
    expect_notes("10/0 5/1 20/3 150/0 1");
    assert_exactly(hd_send(ogre, hitPoints), 0);
}

TEST(health_can_give_a_grace_and_destroy_its_object) {
    const hd_object crate = hd_spawn(world);
    hd_attach(crate, hd_health, .points = 2, .grace = 0.5f, .destroys_object = true);
    hd_send(crate, takeDamage, 1, 0);
    run(29);
    hd_send(crate, takeDamage, 1, 0);
    assert_true(hd_alive(crate));
    run(2);
    hd_send(crate, takeDamage, 1, 0);
    assert_false(hd_alive(crate));
}

TEST(a_mover_moves_and_turns_slowly_or_fast_and_tells_bindings) {
    const float speeds[] = {0.5f, 6, 50};
    for (size_t at = 0; at < 3; at++) {
        const hd_object top = hd_spawn(world), shadow = hd_spawn(world);
        hd_attach(top, hd_mover, .velocity.x = 2, .angular_velocity.z = speeds[at]);
        hd_attach(shadow, hd_transform);
        hd_bind(HD_PROPERTY(shadow, hd_transform, angle), HD_PROPERTY(top, hd_transform, angle));
        run(600);
        const hd_quat turn = hd_read(top, hd_transform, rotation);
        assert_near(hd_world_position(top).x, 20, 1e-3);
        assert_near(remainder(hd_read(shadow, hd_transform, angle) - speeds[at] * 10.0, 2 * HD_PI),
                    0, 1e-3);
        assert_near(turn.z * turn.z + turn.w * turn.w, 1, 1e-5);
    }
}

TEST(numbers_that_make_no_sense_are_reported_once) {
    const hd_object thing = spawn_named("thing");
    hd_attach(thing, hd_health);
    hd_attach(thing, hd_timer, .interval = 0, .repeats = true);
    hd_attach(thing, hd_mover, .velocity.y = NAN);
    run(5);
    expect_error(HD_ERROR_INVALID,
                 "Timer of object \"thing\": interval must be finite and more than 0, not 0");
    expect_error(HD_ERROR_INVALID, "Mover");
    hd_send(thing, takeDamage, NAN, 0);
    expect_error(HD_ERROR_INVALID, "not nan");
    hd_send(thing, takeDamage, 1, HD_DAMAGE_KINDS);
    expect_error(HD_ERROR_INVALID, "from 0 to 7");
    assert_true(hd_send(thing, hitPoints) == 100 && hd_world_position(thing).y == 0);
}
