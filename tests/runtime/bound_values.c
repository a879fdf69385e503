/* Bindings and connections with values of every sort and size, and all that refuses them. */
#include "cast.h"

#include <math.h>

typedef enum Side { LEFT, RIGHT } Side;
typedef enum Tone { LOW, HIGH } Tone;
HD_ENUM(Side, LEFT, RIGHT);
HD_ENUM(Tone, LOW, HIGH);

/* Too large for the stack buffers of a send. */
typedef struct Chart {
    double points[40];
    const char *title;
} Chart;
HD_STRUCT(Chart, (points, HD_ARRAY), title);

typedef struct Board {
    double precise;
    long double longest;
    hd_object friend;
    hd_vec2 place;
    Chart chart, hidden_;
    Side side, other_side;
    Tone tone;
} Board;
HD_PROPERTIES(Board, precise, longest, friend, place, (chart, HD_OF(Chart)), (side, HD_OF(Side)),
              (other_side, HD_OF(Side)), (tone, HD_OF(Tone)),
              (shown, HD_COMPUTED(Chart), HD_OF(Chart)));
HD_EVENT(drawn, (Chart, chart));
HD_GETTER(Board, Chart, shown) { return self->hidden_; }
HD_SETTER(Board, Chart, shown) {
    self->hidden_ = value;
    self->hidden_.title = NULL;
    return HD_OK;
}
HD_CLASS(Board, HD_GETTERS(Board, shown), HD_SETTERS(Board, shown), HD_EMITS(drawn));

static hd_object board(void) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Board);
    return object;
}

HD_FUNCTION(void, sawReal, (long double, before), (long double, now)) { note("real"); }
HD_FUNCTION(void, sawObject, (hd_object, before), (hd_object, now)) { note("object"); }
HD_FUNCTION(void, sawPlace, (hd_vec2, before), (hd_vec2, now)) { note("place"); }
HD_FUNCTION(void, sawChart, (Chart, before), (Chart, now)) { note("chart"); }
HD_FUNCTION(Chart, doubled, (Chart, chart)) {
    chart.points[39] *= 2;
    return chart;
}
HD_FUNCTION(bool, isTitled, (Chart, chart)) { return chart.title != NULL; }
HD_FUNCTION(void, show, (Chart, chart), (int, times)) { note("%s*%d", chart.title, times); }
HD_FUNCTION(int, same, (int, number)) { return number; }
HD_FUNCTION(int, both, (int, a), (int, b)) { return a + b; }
HD_FUNCTION(void, tiny, (char, number)) { note("tiny"); }

TEST(equal_values_of_every_sort_propagate_nothing) {
    const hd_object object = board();
    hd_observe(HD_PROPERTY(object, Board, precise), sawReal);
    hd_observe(HD_PROPERTY(object, Board, longest), sawReal);
    hd_observe(HD_PROPERTY(object, Board, friend), sawObject);
    hd_observe(HD_PROPERTY(object, Board, place), sawPlace);
    hd_observe(HD_PROPERTY(object, Board, chart), sawChart);
    static const double reals[] = {1, NAN, 2};
    for (size_t at = 0; at < 3; at++) {
        const hd_object friend = hd_spawn(world);
        for (int round = 0; round < 2; round++) {
            char title[] = "sales";
            hd_write(object, Board, precise, reals[at]);
            hd_write(object, Board, longest, reals[at]);
            hd_write(object, Board, friend, friend);
            hd_write(object, Board, place, HD_VEC2(0, reals[at]));
            hd_write(object, Board, chart, ((Chart){{[39] = reals[at]}, title}));
            expect_notes(round ? "" : "real real object place chart");
        }
    }
}

static bool use_large_values(void) {
    const hd_object a = board(), b = board(), c = board();
    const Chart chart = {{[39] = 4}, "sales"};
    hd_compute(HD_PROPERTY(b, Board, shown), doubled, HD_PROPERTY(a, Board, chart));
    hd_bind(HD_PROPERTY(c, Board, chart), HD_PROPERTY(b, Board, shown));
    hd_observe(HD_PROPERTY(a, Board, chart), sawChart);
    hd_connect_function(HD_COMMAND(a, Board, drawn), show, .guard = HD_FUNCTION_OF(isTitled),
                        .fixed = HD_VALUES(2));
    hd_write(a, Board, chart, chart);
    hd_emit(a, hd_get(a, Board), drawn, chart);
    hd_perform_all(world, "drawn", HD_BOX(Chart, chart));
    hd_value boxed = {0};
    hd_read_into(&boxed, HD_PROPERTY(c, Board, chart));
    Chart read = {0};
    if (boxed.type.size) hd_unbox(world, boxed, Chart, &read);
    return !strcmp(take_notes(), "chart sales*2") && read.points[39] == 8 &&
           hd_read(b, Board, shown).points[39] == 8;
}

TEST(large_values_travel_whole_or_report_that_there_is_no_memory) {
    const hd_world_desc desc = test_world_desc();
    long successes = 0;
    do {
        end_world();
        assert_int_equal(memory.live_bytes, 0);
        world = hd_world_create(&desc);
        memory.failed = false;
        memory.until_failure = successes++;
        assert_true(use_large_values() || saw_error(HD_ERROR_OUT_OF_MEMORY));
        memory.until_failure = -1;
        if (memory.failed) forget_errors();
    } while (memory.failed);
}

#define REFUSED(link, code, reason) (assert_null((link).world), expect_error(code, reason))

TEST(a_binding_that_makes_no_sense_is_refused) {
    const hd_object object = board();
    hd_attach(object, Dial);
    const hd_property steps = HD_PROPERTY(object, Dial, steps),
                      value = HD_PROPERTY(object, Dial, value),
                      side = HD_PROPERTY(object, Board, side);
    const hd_function *convert = HD_FUNCTION_OF(same);
    REFUSED(hd_bind(side, HD_PROPERTY(object, Board, tone)), HD_ERROR_TYPE, "do not fit");
    REFUSED(hd_bind(value, steps, .sources[1] = steps), HD_ERROR_INVALID, "needs a function");
    REFUSED(hd_bind_with(&(hd_binding_desc){.sources[0] = steps}), HD_ERROR_INVALID,
            "needs a function");
    REFUSED(hd_bind_with(&(hd_binding_desc){.target = steps}), HD_ERROR_INVALID, "needs a source");
    REFUSED(hd_observe(steps, both, .sources[1] = steps), HD_ERROR_ARGUMENT_COUNT,
            "of one property");
    REFUSED(hd_compute(HD_PROPERTY(object, Board, place), same, steps), HD_ERROR_TYPE,
            "the result does not fit");
    REFUSED(hd_bind(value, steps, .back = convert), HD_ERROR_INVALID, "a way back");
    REFUSED(hd_observe(steps, both, .on_read = true), HD_ERROR_INVALID, "has no target");
    REFUSED(hd_bind(value, steps, .two_way = true, .on_read = true), HD_ERROR_INVALID,
            "has one source");
    REFUSED(hd_bind(value, steps, .two_way = true, .sources[1] = steps), HD_ERROR_INVALID,
            "has one source");
    REFUSED(hd_bind(steps, value, .two_way = true), HD_ERROR_TYPE, "do not fit");
    REFUSED(hd_bind(value, steps,
                    .converter = &(hd_function){convert->signature, sizeof(hd_signature), NULL}),
            HD_ERROR_INVALID, "same");
    REFUSED(hd_bind(value, ((hd_property){object, hd_get(object, Dial), 99})),
            HD_ERROR_NOT_ATTACHED, "");
    assert_non_null(hd_bind(side, HD_PROPERTY(object, Board, other_side)).world);
    assert_non_null(hd_bind(steps, side).world);
}

TEST(a_connection_that_makes_no_sense_is_refused) {
    const hd_object object = board();
    const Dial *dial = hd_attach(object, Dial);
    const hd_command turn = HD_COMMAND(object, Dial, turned);
    REFUSED(hd_connect(((hd_command){object, &turn, HD_SEL(ping)}), object, ping),
            HD_ERROR_NOT_ATTACHED, "does not have the component");
    REFUSED(hd_connect(((hd_command){object, dial, NULL}), object, ping), HD_ERROR_INVALID, "NULL");
    REFUSED(
        hd_connect(((hd_command){object, hd_attach(object, Physics), HD_SEL(ping)}), object, ping),
        HD_ERROR_UNKNOWN_NAME, "Physics emits nothing");
    REFUSED(hd_connect_with(&(hd_connection_desc){.command = turn}), HD_ERROR_INVALID,
            "either a selector or a function");
    REFUSED(hd_connect_function(turn, tiny, .component = dial), HD_ERROR_NOT_ATTACHED,
            "the receiver does not have");
    const hd_function *broken =
        &(hd_function){HD_FUNCTION_OF(same)->signature, sizeof(hd_signature), NULL};
    REFUSED(hd_connect(turn, object, ping, .guard = broken), HD_ERROR_INVALID, "same");
    REFUSED(hd_connect_with(&(hd_connection_desc){.command = turn, .function = broken}),
            HD_ERROR_INVALID, "same");

    hd_attach(object, Probe);
    hd_connect(turn, object, ping);
    hd_emit_message(object, dial, HD_SEL(turned), NULL);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "turned");
    hd_emit_message(object, dial, NULL, NULL);
    expect_notes("");
}

TEST(a_value_that_does_not_fit_on_the_way_is_reported_and_not_delivered) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Dial);
    const hd_function *narrow = &(hd_function){
        &(hd_signature){"narrow",
                        .arguments = (hd_argument[]){{"before", HD_TYPE(signed char), 0},
                                                     {"now", HD_TYPE(signed char), 0}},
                        .argument_count = 2},
        sizeof(hd_signature), HD_FUNCTION_OF(tiny)->call};
    hd_bind_with(
        &(hd_binding_desc){.sources[0] = HD_PROPERTY(object, Dial, steps), .converter = narrow});
    static const int values[] = {1000, 1, 2};
    for (size_t at = 0; at < 3; at++) hd_write(object, Dial, steps, values[at]);
    expect_error(HD_ERROR_TYPE, "1000");
    forget_errors();
}

TEST(a_long_ring_shows_only_part_of_its_path) {
    enum { LENGTH = 30 };
    hd_property steps[LENGTH];
    for (int at = 0; at < LENGTH; at++) {
        const hd_object object = hd_spawn(world);
        hd_attach(object, Dial, .steps = 1);
        steps[at] = HD_PROPERTY(object, Dial, steps);
        if (at) hd_bind(steps[at], steps[at - 1]);
    }
    const hd_object one = hd_spawn(world);
    hd_attach(one, Dial, .steps = 1);
    hd_compute(steps[0], both, steps[LENGTH - 1], HD_PROPERTY(one, Dial, steps));
    expect_error(HD_ERROR_CYCLE, " <- ...");
}
