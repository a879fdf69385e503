#include "cast.h"

typedef struct Page {
    _Alignas(32) char text[1000];
} Page;
HD_SELECTOR(Page, shout, (Page, page));

typedef struct Crier {
    char unused;
} Crier;
HD_METHOD(Crier, shout) {
    Page page = msg->page;
    page.text[999] = '!';
    return page;
}
HD_CLASS(Crier, HD_METHODS(Crier, shout));

static float as_float(hd_value value) {
    float number = -1;
    hd_unbox(world, value, float, &number);
    return number;
}

TEST(an_invocation_is_built_changed_and_forwarded_to_any_object) {
    const hd_object first = hd_spawn(world), second = hd_spawn(world);
    const Health *one = hd_attach(first, Health), *two = hd_attach(second, Health);
    hd_invocation hit = hd_invocation_make(world, hd_selector_named("takeDamage"), NULL);
    assert_exactly(as_float(hd_invocation_get(&hit, 0)), 0);
    assert_int_equal(hd_invocation_set(&hit, 0, HD_VALUE(10)), HD_OK);
    assert_int_equal(hd_invocation_set_named(&hit, "kind", HD_VALUE(3)), HD_OK);
    assert_int_equal(hd_forward(first, &hit), HD_OK);
    hd_invocation harder = hit;
    ((HD_MESSAGE(takeDamage) *)hd_invocation_message(&harder))->amount = 30;
    hd_forward(second, &harder);
    assert_exactly(one->points, 90);
    assert_exactly(two->points, 70);
    assert_int_equal(two->last_kind, 3);
    assert_exactly(as_float(hd_invocation_get_named(&hit, "amount")), 10);
}

TEST(the_result_is_that_of_the_last_forward) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    hd_invocation ask = HD_INVOCATION(world, hitPoints);
    hd_forward(object, &ask);
    assert_exactly(as_float(hd_invocation_result(&ask)), 100);
    assert_int_equal(hd_forward(HD_NIL, &ask), HD_OK);
    assert_exactly(as_float(hd_invocation_result(&ask)), 0);
    assert_int_equal(hd_forward(hd_spawn(world), &ask), HD_ERROR_NO_RESPONDER);
    expect_error(HD_ERROR_NO_RESPONDER, "'hitPoints'");
}

TEST(a_copy_keeps_its_strings_and_outlives_its_world) {
    char words[] = "hello";
    hd_invocation original = HD_INVOCATION(world, say, words);
    hd_invocation kept = hd_invocation_copy(&original);
    words[0] = 'j';
    end_world();
    const hd_world_desc desc = test_world_desc();
    world = hd_world_create(&desc);
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe);
    hd_forward(object, &original);
    hd_forward(object, &kept);
    expect_notes("jello hello");
    hd_invocation_release(&kept);
    hd_invocation_release(&kept);
    assert_int_equal(hd_forward(object, &kept), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "empty invocation");
}

TEST(large_aligned_arguments_and_results_are_forwarded) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Crier);
    hd_invocation call = HD_INVOCATION(world, shout, (Page){"news"});
    hd_forward(object, &call);
    hd_invocation copy = hd_invocation_copy(&call);
    hd_invocation_release(&call);
    Page page;
    assert_int_equal(hd_unbox(world, hd_invocation_result(&copy), Page, &page), HD_OK);
    assert_string_equal(page.text, "news");
    assert_int_equal(page.text[999], '!');
    hd_invocation_release(&copy);
}

TEST(wrong_uses_of_an_invocation_are_named_and_change_nothing) {
    hd_invocation hit = HD_INVOCATION(world, takeDamage, 5, 1);
    assert_int_equal(hd_invocation_set(&hit, 2, HD_VALUE(1)), HD_ERROR_ARGUMENT_COUNT);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "no argument at index 2");
    assert_int_equal(hd_invocation_set(&hit, 1, HD_VALUE(0.5)), HD_ERROR_TYPE);
    expect_error(HD_ERROR_TYPE, "argument 'kind'");
    assert_int_equal(hd_invocation_get_named(&hit, "amout").type.tag, HD_TYPE_VOID);
    expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean 'amount'?");
    assert_int_equal(hd_invocation_set_result(&hit, HD_VALUE(1)), HD_ERROR_TYPE);
    expect_error(HD_ERROR_TYPE, "does not fit void");
    assert_exactly(as_float(hd_invocation_get(&hit, 1)), 1);
    assert_null(hd_invocation_make(world, NULL, NULL).selector);
    expect_error(HD_ERROR_INVALID, "the selector is NULL");
}
