/* Each stated limit allows its number, and no more. The depth of sends is tested with them. */
#include "cast.h"

TEST(the_library_has_the_headers_version) { assert_int_equal(hd_version(), HD_VERSION); }

TEST(a_message_has_at_most_8_arguments) {
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    hd_argument arguments[HD_MAX_ARGUMENTS + 1];
    for (int at = 0; at <= HD_MAX_ARGUMENTS; at++)
        arguments[at] = (hd_argument){.name = names[at], .type = HD_TYPE(int)};
    hd_signature signature = {"many", true, .arguments = arguments, .argument_count = 9};
    assert_null(hd_selector_register(world, &signature));
    expect_error(HD_ERROR_INVALID, "8 arguments");
    signature.argument_count = 8;
    assert_non_null(hd_selector_register(world, &signature));
    assert_int_equal(hd_perform(hd_spawn(world), "many", 1, 2, 3, 4, 5, 6, 7, 8), HD_OK);
}

static void recurse(Probe *self, hd_object owner) {
    (void)self;
    hd_get(owner, Physics)->mass++;
    hd_send(owner, ping);
}

TEST(sends_nest_256_deep_by_default) {
    const hd_object object = hd_spawn(world);
    const Physics *counter = hd_attach(object, Physics);
    hd_attach(object, Probe, .tag = 'a', .then = recurse);
    hd_send(object, ping);
    expect_error(HD_ERROR_TOO_DEEP, "more than 256 deep");
    assert_exactly(counter->mass, 256);
}

TEST(a_component_is_at_most_256_mb_and_aligned_to_4096) {
    enum { LARGEST = 256 << 20 };
    assert_null(hd_class_register(world, &(hd_class_desc){.name = "A", .size = LARGEST + 1}));
    expect_error(HD_ERROR_INVALID, "larger than 256 MB");
    assert_null(
        hd_class_register(world, &(hd_class_desc){.name = "A", .size = 8192, .align = 8192}));
    expect_error(HD_ERROR_INVALID, "at most 4096");
    const hd_object object = hd_spawn(world);
    const unsigned char *bytes = hd_attach_class(
        object,
        hd_class_register(world, &(hd_class_desc){.name = "A", .size = LARGEST, .align = 4096}),
        NULL);
    assert_int_equal((uintptr_t)bytes % 4096, 0);
    assert_int_equal(bytes[LARGEST - 1], 0);
    hd_detach(object, bytes);
}

static hd_class *class_with_nested_structs(int depth, uint16_t align) {
    hd_property_desc fields[18] = {{.name = "number", .type = HD_TYPE(int)}};
    hd_layout layouts[18];
    for (int at = 1; at <= depth; at++) {
        layouts[at] = (hd_layout){{"Box", align, align, HD_TYPE_STRUCT}, NULL, &fields[at - 1], 1};
        fields[at] =
            (hd_property_desc){.name = "inner", .type = layouts[at].type, .layout = &layouts[at]};
    }
    return hd_class_register(world, &(hd_class_desc){.name = "Nest",
                                                     .size = align,
                                                     .align = align,
                                                     .properties = &fields[depth],
                                                     .property_count = 1});
}

TEST(a_property_lies_in_at_most_16_structs_and_is_aligned_to_16) {
    assert_null(class_with_nested_structs(17, 16));
    expect_error(HD_ERROR_INVALID, "more than 16 structs");
    assert_null(class_with_nested_structs(1, 32));
    expect_error(HD_ERROR_INVALID, "more than 16 bytes");
    assert_non_null(class_with_nested_structs(16, 16));
}

HD_FUNCTION(int, climb, (int, steps)) { return steps < *(const int *)user ? steps + 1 : steps; }

TEST(a_ring_of_bindings_may_run_100_laps) {
    const hd_object a = hd_spawn(world), b = hd_spawn(world);
    const Dial *dial = hd_attach(a, Dial);
    hd_attach(b, Dial);
    int top = 0;
    hd_bind(HD_PROPERTY(b, Dial, steps), HD_PROPERTY(a, Dial, steps));
    hd_bind(HD_PROPERTY(a, Dial, steps), HD_PROPERTY(b, Dial, steps),
            .converter = HD_FUNCTION_OF(climb), .user = &top);
    hd_write(a, Dial, steps, -(HD_MAX_LAPS - 1));
    assert_int_equal(dial->steps, 0);
    assert_int_equal(error_count(), 0);
    hd_write(a, Dial, steps, -(HD_MAX_LAPS + 2));
    expect_error(HD_ERROR_CYCLE, "does not settle");
}

/* The id is set by hand, because 2^31 uses of a slot would take minutes. */
TEST(a_slot_serves_to_its_last_generation_and_is_then_retired) {
    const hd_object first = hd_spawn(world);
    hd_object old = first;
    old.id_ = old.slot_->id |= (uint64_t)(UINT32_MAX - 3) << 32;
    hd_destroy(old);
    const hd_object last = hd_spawn(world);
    assert_ptr_equal(last.slot_, first.slot_);
    hd_attach(last, Health, .points = 5);
    assert_exactly(hd_send(last, hitPoints), 5);
    hd_destroy(last);
    assert_ptr_not_equal(hd_spawn(world).slot_, first.slot_);
    assert_false(hd_alive(first) || hd_alive(old) || hd_alive(last));
    assert_null(hd_get(first, Health));
}
