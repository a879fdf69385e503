#include "cast.h"

#include <math.h>

static hd_ticket victim;

static hd_object spawn_probe(void (*then)(Probe *, hd_object)) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'p', .then = then);
    return object;
}

TEST(posts_go_out_by_time_and_then_in_order) {
    const hd_object object = spawn_probe(NULL);
    hd_post_after(object, 2, say, "late");
    hd_post_after(object, 1, say, "soon");
    hd_post(object, say, "first");
    hd_post(object, say, "second");
    expect_notes("");
    hd_flush(world, 0.5);
    expect_notes("first second");
    hd_post_after(object, 0.5, say, "tied");
    hd_flush(world, 5);
    expect_notes("soon tied late");
}

TEST(a_second_is_sixty_steps) {
    const hd_object object = spawn_probe(NULL);
    hd_post_after(object, 1, ping);
    for (int step = 0; step < 59; step++) hd_flush(world, 1.0 / 60);
    expect_notes("");
    hd_flush(world, 1.0 / 60 - 1e-12);
    expect_notes("p");
}

TEST(string_arguments_are_copied) {
    const hd_object object = spawn_probe(NULL);
    char words[] = "hello";
    hd_post(object, say, words);
    hd_post(object, say, NULL);
    hd_post_from_thread(world, object, say, words);
    words[0] = 'j';
    hd_flush(world, 0);
    expect_notes("hello (null) hello");
}

static void post_again(Probe *self, hd_object owner) {
    (void)self;
    hd_post(owner, ping);
}

TEST(a_message_that_posts_itself_waits_for_the_next_flush) {
    hd_post(spawn_probe(post_again), ping);
    for (int flush = 0; flush < 3; flush++) {
        hd_flush(world, 0);
        expect_notes("p");
    }
}

static void cancel_victim(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    assert_true(hd_cancel(victim));
    assert_int_equal(hd_flush(world, 0), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "inside a flush");
}

TEST(a_post_can_be_cancelled_even_during_its_flush) {
    const hd_object object = spawn_probe(cancel_victim);
    const hd_ticket sent = hd_post(object, ping);
    victim = hd_post(object, say, "never");
    hd_flush(world, 0);
    expect_notes("p");
    assert_false(hd_cancel(sent) || hd_cancel(victim) || hd_cancel((hd_ticket){0}));
}

TEST(cancelling_at_random_keeps_the_rest_in_order) {
    const hd_object object = hd_spawn(world);
    const Health *health = hd_attach(object, Health);
    hd_ticket tickets[500];
    seed_random(3);
    for (int at = 0; at < 500; at++) {
        const int due = at * 37 % 500;
        tickets[due] = hd_post_after(object, due + 1, takeDamage, 0, due);
    }
    bool cancelled[500];
    for (int at = 0; at < 500; at++) cancelled[at] = random_below(2) && hd_cancel(tickets[at]);
    for (int at = 0, expected = 0; at < 500; at++) {
        hd_flush(world, 1);
        if (!cancelled[at]) expected = at;
        assert_int_equal(health->last_kind, expected);
    }
}

TEST(a_dead_receiver_drops_it_and_a_wrong_one_reports_it) {
    const hd_object object = spawn_probe(NULL);
    hd_post(object, ping);
    hd_destroy(object);
    hd_post(spawn_probe(NULL), hitPoints);
    hd_flush(world, 0);
    expect_notes("");
    expect_error(HD_ERROR_NO_RESPONDER, "'hitPoints'");
    assert_null(hd_post_after(hd_spawn(world), NAN, ping).world);
    expect_error(HD_ERROR_INVALID, "nan seconds");
    assert_null(hd_post_message(hd_spawn(world), 0, HD_SEL(say), NULL).world);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "the message is NULL");
}
