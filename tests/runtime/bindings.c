#include "cast.h"

#include <math.h>
#include <stdlib.h>

#define VALUE(object) HD_PROPERTY(object, Dial, value)

static hd_object dial(const char *name, float value) {
    const hd_object object = spawn_named(name);
    hd_attach(object, Dial, .value = value);
    return object;
}

static float value_of(hd_object object) { return hd_get(object, Dial)->value; }

HD_FUNCTION(float, twice, (float, number)) { return number * 2; }
HD_FUNCTION(float, plusOne, (float, number)) { return number + 1; }
HD_FUNCTION(int, rounded, (float, number)) { return (int)lroundf(number); }
HD_FUNCTION(float, widened, (int, number)) { return (float)number; }
HD_FUNCTION(float, sum, (float, a), (float, b)) {
    note("%g+%g", a, b);
    return a + b;
}
HD_FUNCTION(void, watch, (float, before), (float, after)) {
    note("%s%g>%g", user ? (const char *)user : "", before, after);
}

TEST(a_binding_applies_when_made_and_until_removed) {
    const hd_object source = dial("source", 3), target = dial("target", 0);
    const hd_binding binding = hd_bind(VALUE(target), VALUE(source));
    assert_exactly(value_of(target), 3);
    hd_write(source, Dial, value, 4);
    assert_exactly(value_of(target), 4);
    hd_write(target, Dial, value, 9);
    assert_exactly(value_of(source), 4);
    assert_true(hd_unbind(binding));
    hd_bind(VALUE(source), VALUE(target), .waits = true);
    assert_false(hd_unbind(binding));
    hd_write(source, Dial, value, 5);
    assert_exactly(value_of(target), 9);
}

TEST(a_direct_write_is_free_until_it_is_announced) {
    const hd_object source = dial("source", 1), target = dial("target", 0);
    hd_compute(VALUE(target), twice, VALUE(source));
    Dial *written = hd_get(source, Dial);
    written->value = 5;
    hd_changed(source, written->steps);
    assert_exactly(value_of(target), 2);
    hd_changed(source, written->value);
    assert_exactly(value_of(target), 10);
    written->value = 6;
    hd_changed(source, *written);
    assert_exactly(value_of(target), 12);
}

TEST(a_binding_goes_with_either_end) {
    const hd_object a = dial("a", 1), b = dial("b", 0), c = dial("c", 0);
    const hd_binding first = hd_bind(VALUE(b), VALUE(a), .two_way = true);
    const hd_binding second = hd_bind(VALUE(c), VALUE(a));
    const hd_binding third = hd_observe(VALUE(a), watch, .owner = c);
    hd_detach(b, hd_get(b, Dial));
    hd_attach(b, Dial);
    hd_destroy(c);
    hd_write(a, Dial, value, 7);
    assert_exactly(value_of(b), 0);
    expect_notes("");
    assert_false(hd_unbind(first) || hd_unbind(second) || hd_unbind(third));
}

TEST(types_that_do_not_fit_are_refused_by_name) {
    const hd_object a = dial("a", 1), b = dial("b", 0);
    assert_null(hd_bind(HD_PROPERTY(b, Dial, label), VALUE(a)).world);
    expect_error(HD_ERROR_TYPE,
                 "cannot bind \"b\".Dial.label (const char *) to \"a\".Dial.value (float)");
    assert_null(hd_bind(HD_PROPERTY(b, Dial, steps), VALUE(a)).world);
    expect_error(HD_ERROR_TYPE, "without a converter");
    assert_null(hd_compute(VALUE(b), sum, VALUE(a)).world);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "float sum(float a, float b)");
    assert_null(hd_compute(VALUE(b), widened, VALUE(a)).world);
    expect_error(HD_ERROR_TYPE, "a source does not fit");
    assert_null(hd_compute(HD_PROPERTY(b, Dial, steps), twice, VALUE(a)).world);
    expect_error(HD_ERROR_TYPE, "the result does not fit");
    assert_null(hd_observe(VALUE(a), twice).world);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "the old value and the new one");
    assert_null(
        hd_bind(VALUE(b), VALUE(a), .two_way = true, .converter = HD_FUNCTION_OF(twice)).world);
    expect_error(HD_ERROR_INVALID, "each direction");
    assert_null(hd_bind(VALUE(b), hd_property_named(a, "valeu")).world);
    expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean 'value'");

    assert_non_null(hd_bind(VALUE(b), HD_PROPERTY(a, Dial, steps)).world);
    hd_write(a, Dial, steps, 16777217);
    expect_error(HD_ERROR_TYPE, "\"b\".Dial.value: 16777217 (int) does not fit float");
}

TEST(an_equal_value_propagates_nothing_not_even_nan) {
    const hd_object a = dial("a", 1);
    hd_observe(VALUE(a), watch);
    hd_write(a, Dial, value, 1);
    hd_write(a, Dial, value, NAN);
    hd_write(a, Dial, value, NAN);
    hd_write(a, Dial, value, 2);
    expect_notes("1>nan nan>2");
}

HD_FUNCTION(void, watchWords, (const char *, before), (const char *, after)) {
    note("%s>%s", before, after);
}

TEST(strings_travel_as_copies_and_compare_by_content) {
    const hd_object a = dial("a", 0), b = dial("b", 0);
    hd_write(a, Dial, label, "old");
    hd_bind(HD_PROPERTY(b, Dial, label), HD_PROPERTY(a, Dial, label));
    hd_observe(HD_PROPERTY(b, Dial, label), watchWords);
    hd_write(a, Dial, label, (char[]){"old"});
    hd_write(a, Dial, label, "new");
    hd_destroy(a);
    expect_notes("old>new");
    assert_string_equal(hd_read(b, Dial, label), "new");
}

TEST(a_batch_propagates_once) {
    const hd_object a = dial("a", 1), b = dial("b", 2), total = dial("total", 0);
    hd_compute(VALUE(total), sum, VALUE(a), VALUE(b));
    hd_observe(VALUE(total), watch);
    hd_observe(VALUE(b), watch, .user = "b");
    hd_batch_begin(world);
    hd_write(a, Dial, value, 10);
    hd_write(b, Dial, value, 20);
    hd_batch_begin(world);
    hd_write(b, Dial, value, 2);
    hd_batch_end(world);
    expect_notes("1+2");
    assert_true(hd_batch_end(world));
    expect_notes("10+2 3>12");
    hd_batch_end(world);
    expect_error(HD_ERROR_INVALID, "without a matching");
}

TEST(a_lopsided_diamond_is_computed_once_from_consistent_inputs) {
    const hd_object top = dial("top", 1), near = dial("near", 0), far = dial("far", 0),
                    bottom = dial("bottom", 0);
    hd_compute(VALUE(bottom), sum, VALUE(top), VALUE(far));
    hd_observe(VALUE(top), watch);
    hd_compute(VALUE(far), twice, VALUE(near));
    hd_compute(VALUE(near), plusOne, VALUE(top));
    take_notes();
    hd_write(top, Dial, value, 5);
    expect_notes("5+12 1>5");
}

TEST(both_ends_agree_when_a_setter_clamps) {
    const hd_object slider = dial("slider", 500), engine = dial("engine", 0);
    hd_bind(HD_PROPERTY(engine, Dial, limited), VALUE(slider), .two_way = true);
    assert_exactly(value_of(slider), 100);
    hd_write(slider, Dial, value, 700);
    assert_exactly(value_of(slider), 100);
    hd_write(engine, Dial, limited, 40);
    assert_exactly(value_of(slider), 40);
}

TEST(a_converter_that_loses_precision_does_not_disturb_its_source) {
    const hd_object a = dial("a", 2.4f);
    hd_bind(HD_PROPERTY(a, Dial, steps), VALUE(a), .two_way = true,
            .converter = HD_FUNCTION_OF(rounded), .back = HD_FUNCTION_OF(widened));
    assert_int_equal(hd_read(a, Dial, steps), 2);
    assert_exactly(value_of(a), 2.4f);
    hd_write(a, Dial, steps, 7);
    assert_exactly(value_of(a), 7);
}

TEST(a_ring_stops_at_equal_values_or_is_cut_off_with_its_path) {
    const hd_object a = dial("a", 1), b = dial("b", 0), c = dial("c", 0), off = dial("off", 0);
    hd_bind(VALUE(b), VALUE(a));
    hd_bind(VALUE(off), VALUE(a));
    hd_bind(VALUE(c), VALUE(b));
    const hd_binding closing = hd_bind(VALUE(a), VALUE(c));
    hd_write(b, Dial, value, 5);
    assert_exactly(value_of(a), 5);
    hd_unbind(closing);
    hd_compute(VALUE(a), plusOne, VALUE(c));
    assert_contains(last_error(), "\"c\".Dial.value <- \"b\".Dial.value");
    assert_contains(last_error(), "\"a\".Dial.value <- \"c\".Dial.value");
    expect_error(HD_ERROR_CYCLE, "does not settle");
    assert_true(value_of(a) > HD_MAX_LAPS);
    assert_exactly(value_of(off), value_of(a));
}

HD_FUNCTION(void, bump, (float, before), (float, after)) {
    hd_write(owner, Dial, value, value_of(owner) + 1);
}

TEST(an_observer_that_feeds_itself_is_cut_off_but_many_may_feed_one) {
    const hd_object source = dial("source", 0), score = dial("score", 0), shown = dial("shown", 0);
    hd_bind(VALUE(shown), VALUE(score));
    for (int count = 0; count < 1000; count++) hd_observe(VALUE(source), bump, .owner = score);
    hd_write(source, Dial, value, 1);
    assert_exactly(value_of(shown), 1000);
    hd_observe(VALUE(shown), bump);
    hd_write(shown, Dial, value, 0);
    expect_error(HD_ERROR_CYCLE, "an observer of \"shown\".Dial.value");
}

HD_FUNCTION(void, removeOther, (float, before), (float, after)) {
    note("remover");
    hd_unbind(((hd_binding *)user)[0]);
    hd_unbind(((hd_binding *)user)[1]);
    hd_observe(VALUE(owner), watch, .user = "late");
}

TEST(listeners_run_at_most_once_oldest_first_whatever_is_removed) {
    const hd_object a = dial("a", 0);
    hd_binding others[2] = {hd_observe(VALUE(a), watch, .user = "older")};
    hd_observe(VALUE(a), removeOther, .user = others);
    others[1] = hd_observe(VALUE(a), watch, .user = "removed");
    hd_observe(VALUE(a), watch, .user = "newer");
    hd_write(a, Dial, value, 1);
    expect_notes("older0>1 remover newer0>1");
}

HD_FUNCTION(float, destroyAll, (float, number)) {
    if (number > 0) end_world();
    return number;
}

TEST(a_converter_may_destroy_the_world) {
    const hd_object a = dial("a", 0), b = dial("b", 0);
    hd_compute(VALUE(b), destroyAll, VALUE(a));
    hd_observe(VALUE(a), watch);
    hd_write(a, Dial, value, 1);
    expect_notes("");
    assert_int_equal(memory.live_bytes, 0);
}

TEST(a_binding_on_read_sees_what_was_never_announced) {
    const hd_object clock = dial("clock", 1), middle = dial("middle", 0), face = dial("face", 0);
    hd_bind(VALUE(middle), VALUE(clock), .on_read = true, .converter = HD_FUNCTION_OF(twice));
    hd_bind(VALUE(face), VALUE(middle), .sources[1] = VALUE(middle), .on_read = true,
            .converter = HD_FUNCTION_OF(sum));
    take_notes();
    hd_get(clock, Dial)->value = 4;
    assert_exactly(hd_read(face, Dial, value), 16);
    expect_notes("8+8");
    hd_bind(VALUE(face), VALUE(clock), .on_read = true);
    expect_error(HD_ERROR_INVALID, "another binding applies when it is read");
    hd_bind(VALUE(clock), VALUE(face), .on_read = true);
    (void)hd_read(face, Dial, value);
    expect_error(HD_ERROR_CYCLE, "\"clock\".Dial.value <- \"face\".Dial.value <- \"middle\"");
}

typedef struct Tank {
    float fuel, size;
} Tank;
HD_PROPERTIES(Tank, fuel, size, (share, HD_COMPUTED(float), HD_READ_ONLY));
HD_GETTER(Tank, float, share) { return self->fuel / self->size; }
HD_CLASS(Tank, HD_DEFAULTS(.size = 10), HD_GETTERS(Tank, share));

TEST(a_computed_property_follows_its_component) {
    const hd_object car = dial("car", 0);
    hd_attach(car, Tank);
    hd_bind(VALUE(car), HD_PROPERTY(car, Tank, share));
    hd_write(car, Tank, fuel, 5);
    assert_exactly(value_of(car), 0.5);
    hd_bind(HD_PROPERTY(car, Tank, share), VALUE(car));
    expect_error(HD_ERROR_READ_ONLY, "read-only");
}

TEST(chains_of_100000_do_not_overflow_the_stack) {
    for (int sort = 0; sort < 3; sort++) {
        const hd_object first = dial("first", 0), beside = dial("beside", 0);
        hd_object last = first;
        for (int count = 0; count < 100000; count++) {
            const hd_object next = dial("link", 0);
            hd_bind(VALUE(next), VALUE(last), .two_way = sort == 1, .on_read = sort == 2);
            last = next;
        }
        hd_write(first, Dial, value, 1);
        assert_exactly(hd_read(last, Dial, value), 1);
        hd_bind(VALUE(beside), VALUE(first)); /* two at once are sorted, by a search as deep */
        hd_write(first, Dial, value, 2);
        assert_exactly(hd_read(last, Dial, value), 2);
    }
}

TEST(bindings_are_listed_as_they_were_made) {
    const hd_object a = dial("a", 1), b = dial("b", 0);
    hd_bind(HD_PROPERTY(b, Dial, limited), VALUE(a), .two_way = true);
    hd_compute(VALUE(b), twice, VALUE(a));
    hd_write(b, Dial, value, 50);
    assert_null(hd_function_named(world, "twice"));
    assert_int_equal(hd_function_register(world, HD_FUNCTION_OF(twice)), HD_OK);

    hd_binding_desc desc;
    hd_binding each = hd_next_binding(world, (hd_binding){0}, &desc);
    assert_true(desc.two_way && !desc.waits && hd_same(desc.target.object, b) &&
                desc.target.index == 1);
    each = hd_next_binding(world, each, &desc);
    assert_true(desc.waits && desc.converter == hd_function_named(world, "twice"));
    assert_null(hd_next_binding(world, each, &desc).world);

    hd_function impostor = *HD_FUNCTION_OF(twice);
    impostor.call = HD_FUNCTION_OF(plusOne)->call;
    hd_function_register(world, &impostor);
    expect_error(HD_ERROR_AMBIGUOUS, "another function is registered as 'twice'");
}
