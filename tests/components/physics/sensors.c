#include "yard.h"

TEST(sensors_slow_nothing_and_miss_nothing) {
    hd_space_of(world)->gravity.y = 0;
    const char *names[] = {"c", "a", "b"};
    const float places[] = {7, 3, 5};
    for (int at = 0; at < 3; at++) {
        const hd_object gate = spawn_named(names[at]);
        hd_attach(gate, hd_physics, .type = HD_BODY_STATIC, .sensor = true,
                  .position.x = places[at], .size = HD_VEC2(0.02, 4));
    }
    for (int shot = 0; shot < 24; shot++) {
        const hd_object bullet = thing("", 0, 0);
        const float speed = 25 * powf(1.3f, (float)shot);
        const hd_physics *body =
            hd_attach(bullet, hd_physics, .shape = shot % 2 ? HD_SHAPE_CIRCLE : HD_SHAPE_BOX,
                      .type = shot % 3 ? HD_BODY_DYNAMIC : HD_BODY_KINEMATIC, .radius = 0.05f,
                      .size = HD_VEC2(0.1, 0.1), .sensor = shot % 4 < 2, .velocity.x = speed);
        run(30);
        assert_near(body->position.x, speed / 2, speed * 1e-6);
        const char *notes = take_notes();
        assert_int_equal(strlen(notes), strlen("+a -a +b -b +c -c"));
        assert_true(strstr(notes, "+a") < strstr(notes, "+b") &&
                    strstr(notes, "+b") < strstr(notes, "+c"));
        hd_destroy(bullet);
    }
}

TEST(two_fast_sensors_meet_head_on) {
    hd_attach(thing("a", -7, 0), hd_physics, .type = HD_BODY_KINEMATIC, .sensor = true,
              .size = HD_VEC2(0.1, 0.1), .velocity.x = 300);
    hd_attach(thing("b", 6, 0), hd_physics, .type = HD_BODY_KINEMATIC, .sensor = true,
              .size = HD_VEC2(0.1, 0.1), .velocity.x = -200);
    run(6);
    expect_notes("a+b b+a a-b b-a");
}

TEST(a_moved_sensor_reports_what_it_meets_whatever_its_type) {
    hd_space_of(world)->gravity.y = 0;
    for (hd_body_type mine = 0; mine <= HD_BODY_STATIC; mine++) {
        for (hd_body_type theirs = 0; theirs <= HD_BODY_STATIC; theirs++) {
            const hd_object sensor = thing("eye", 0, 0), wall = spawn_named("wall");
            hd_attach(sensor, hd_physics, .type = mine, .sensor = true);
            hd_attach(wall, hd_physics, .type = theirs, .position.x = 5);
            run(2);
            hd_get(sensor, hd_transform)->position.x = 5;
            run(5);
            expect_notes("eye+wall");
            hd_get(sensor, hd_transform)->position.x = 40;
            run(2);
            expect_notes("eye-wall");
            hd_destroy(sensor);
            hd_destroy(wall);
        }
    }
}

TEST(a_sensor_that_a_mover_flies_misses_nothing_but_a_teleport_crosses_nothing) {
    hd_attach(spawn_named("wall"), hd_physics, .type = HD_BODY_STATIC, .size = HD_VEC2(0.1, 9));
    const hd_object dart = thing("dart", -13, 0);
    hd_attach(dart, hd_physics, .type = HD_BODY_KINEMATIC, .sensor = true,
              .size = HD_VEC2(0.1, 0.1));
    hd_mover *mover = hd_attach(dart, hd_mover, .velocity.x = 300);
    run(6);
    expect_notes("dart+wall dart-wall");
    mover->velocity.x = 0;
    run(2);
    hd_get(dart, hd_transform)->position.x = -30;
    run(3);
    expect_notes("");
}
