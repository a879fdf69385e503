#include "cast.h"

static hd_object source, receiver;
static const Dial *dial;
#define TURNED HD_COMMAND(source, (Dial, dial), turned)

static void make_ends(void) {
    dial = hd_attach(source = spawn_named("source"), Dial);
    receiver = spawn_named("receiver");
    hd_attach(receiver, Health);
    hd_attach(receiver, Probe, .tag = 'p');
}

HD_FUNCTION(void, announce, (float, by)) {
    note("%s%g", user ? (const char *)user : hd_name(owner), by);
}
HD_FUNCTION(bool, isForward, (double, by)) { return by > 0; }

TEST(a_message_gets_matching_fewer_or_fixed_arguments) {
    make_ends();
    char words[8] = "fixed";
    hd_connect(TURNED, receiver, takeDamage);
    hd_connect(TURNED, receiver, who);
    hd_connect(TURNED, receiver, say, .fixed = HD_VALUES(words));
    hd_connect(TURNED, receiver, takeDamage, .fixed = HD_VALUES(9));
    hd_connect(TURNED, receiver, ping);
    words[0] = '\0';
    hd_emit(source, dial, turned, 10, 3);
    expect_notes("p fixed p");
    assert_exactly(hd_send(receiver, hitPoints), 80);
    assert_int_equal(hd_get(receiver, Health)->last_kind, 9);
}

TEST(two_components_of_one_object_are_separate_sources_and_receivers) {
    make_ends();
    const Dial *other = hd_attach(source, Dial);
    const Probe *second = hd_attach(receiver, Probe, .tag = 'q');
    hd_connect(HD_COMMAND(source, (Dial, other), ping), receiver, ping, .component = second);
    hd_connect_function(TURNED, announce);
    hd_emit(source, dial, ping);
    hd_emit(source, other, turned, 1, 0);
    expect_notes("");
    hd_emit(source, other, ping);
    hd_emit(source, dial, turned, 1, 0);
    expect_notes("q source1");
}

TEST(a_guard_decides_and_once_counts_only_when_it_goes_ahead) {
    make_ends();
    const hd_connection once = hd_connect_function(
        TURNED, announce, .guard = HD_FUNCTION_OF(isForward), .once = true, .to = receiver);
    for (int by = -1; by < 3; by++) hd_emit(source, dial, turned, (float)by, 0);
    expect_notes("receiver1");
    assert_false(hd_disconnect(once));
}

TEST(a_connection_goes_with_either_end) {
    make_ends();
    const Probe *probe = hd_get(receiver, Probe);
    const hd_connection to_component = hd_connect(TURNED, receiver, who, .component = probe);
    const hd_connection to_object = hd_connect_function(TURNED, announce, .to = receiver);
    const hd_connection to_no_one = hd_connect_function(TURNED, announce, .user = "last");
    hd_detach(receiver, probe);
    assert_false(hd_disconnect(to_component));
    hd_destroy(receiver);
    hd_emit(source, dial, turned, 1, 0);
    expect_notes("last1");
    hd_detach(source, dial);
    assert_false(hd_disconnect(to_object) || hd_disconnect(to_no_one));
}

HD_FUNCTION(void, meddle) {
    note("meddle");
    for (int at = 0; at < 3; at++) hd_disconnect(((hd_connection *)user)[at]);
    hd_connect_function(TURNED, announce, .user = "added");
}

TEST(connections_run_oldest_first_and_may_change_while_firing) {
    make_ends();
    hd_connection removed[3] = {hd_connect_function(TURNED, announce, .user = "first")};
    removed[1] = hd_connect_function(TURNED, meddle, .user = removed);
    removed[2] = hd_connect_function(TURNED, announce, .user = "removed");
    hd_connect_function(TURNED, announce, .user = "last");
    hd_emit(source, dial, turned, 1, 0);
    hd_emit(source, dial, turned, 2, 0);
    expect_notes("first1 meddle last1 last2 added2");
}

HD_FUNCTION(void, relay) { hd_emit(owner, hd_get(owner, Dial), ping); }
HD_FUNCTION(void, destroySource) { hd_destroy(source); }

TEST(connections_chain_and_a_ring_of_them_is_stopped) {
    make_ends();
    hd_connect_function(TURNED, relay);
    hd_connect(HD_COMMAND(source, Dial, ping), receiver, say, .fixed = HD_VALUES("relayed"));
    hd_emit(source, dial, turned, 1, 0);
    expect_notes("relayed");

    const hd_object ring = hd_spawn(world);
    const Dial *echo = hd_attach(ring, Dial);
    hd_connect_function(HD_COMMAND(ring, Dial, ping), relay);
    hd_emit(ring, echo, ping);
    expect_error(HD_ERROR_TOO_DEEP, "'relay' was not called");
}

TEST(a_receiver_may_destroy_the_source) {
    make_ends();
    hd_connect_function(TURNED, destroySource);
    hd_connect(TURNED, receiver, ping);
    hd_emit(source, dial, turned, 1, 0);
    expect_notes("");
}

TEST(a_connection_that_could_not_work_is_refused) {
    make_ends();
    assert_null(hd_connect(HD_COMMAND(source, Dial, update), receiver, ping).world);
    expect_error(HD_ERROR_UNKNOWN_NAME, "Dial emits only 'ping' 'turned'");
    assert_null(hd_connect(TURNED, receiver, say).world);
    expect_error(HD_ERROR_TYPE, "event turned(float by, int clicks) of object \"source\" (Dial) to "
                                "void say(const char * words)");
    assert_null(hd_connect(HD_COMMAND(source, Dial, ping), receiver, takeDamage).world);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "give the rest as .fixed");
    assert_null(hd_connect(TURNED, receiver, ping, .fixed = HD_VALUES(1)).world);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "too many fixed");
    assert_null(hd_connect(TURNED, receiver, takeDamage, .fixed = HD_VALUES(2.5)).world);
    expect_error(HD_ERROR_TYPE, "argument 'kind' of 'takeDamage': 2.5");
    assert_null(hd_connect(TURNED, receiver, ping, .guard = HD_FUNCTION_OF(announce)).world);
    expect_error(HD_ERROR_TYPE, "a guard must return bool");
    assert_null(hd_connect(TURNED, receiver, ping, .component = dial).world);
    expect_error(HD_ERROR_NOT_ATTACHED, "the receiver does not have the component");

    hd_connect(TURNED, receiver, setColor, .fixed = HD_VALUES(HD_RGB(1, 0, 0)));
    hd_emit(source, dial, turned, 1, 0);
    expect_error(HD_ERROR_NO_RESPONDER, "does not respond to 'setColor'");
}

TEST(connections_are_listed_as_they_were_made) {
    make_ends();
    const hd_connection first =
        hd_connect(TURNED, receiver, say, .fixed = HD_VALUES("again"), .once = true);
    hd_connection_desc desc;
    assert_int_equal(hd_next_connection(world, (hd_connection){0}, &desc).number, first.number);
    assert_null(hd_next_connection(world, first, NULL).world);
    hd_connect_with(&desc);
    hd_emit(source, dial, turned, 1, 0);
    hd_emit(source, dial, turned, 1, 0);
    expect_notes("again again");
}

HD_FUNCTION(void, takeByte, (int8_t, number)) { note("%d", number); }
HD_EVENT(counted, (int, number));
typedef struct Tally {
    int unused;
} Tally;
HD_CLASS(Tally, HD_EMITS(counted));

TEST(an_argument_that_does_not_fit_its_receiver_is_reported) {
    const hd_object object = hd_spawn(world);
    const Tally *tally = hd_attach(object, Tally);
    hd_connect_function(HD_COMMAND(object, Tally, counted), takeByte);
    hd_emit(object, tally, counted, 300);
    expect_error(HD_ERROR_TYPE, "emitted 'counted' in vain");
    hd_emit(object, tally, counted, 3);
    expect_notes("3");
}
