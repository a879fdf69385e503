/* Selectors and classes: identity, conflicts, inheritance, and making them at run time. */
#include "cast.h"

#include <stdio.h>

typedef struct Ogre {
    Health base;
    float armour;
} Ogre;
HD_DECLARE_CLASS(Ogre);
HD_METHOD(Ogre, takeDamage) { hd_super(Ogre, takeDamage, msg->amount - self->armour, msg->kind); }
HD_CLASS(Ogre, HD_DEFAULTS(.base.points = 500, .armour = 3), HD_EXTENDS(Health, base),
         HD_METHODS(Ogre, takeDamage));

typedef struct King {
    Ogre ogre;
} King;
HD_DECLARE_CLASS(King);
HD_METHOD(King, takeDamage) { hd_super(King, takeDamage, msg->amount / 2, msg->kind); }
HD_METHOD(King, who) { return hd_super(King, who); }
HD_CLASS(King, HD_EXTENDS(Ogre, ogre), HD_METHODS(King, takeDamage, who));

typedef struct Heir {
    Hooked base;
    bool fails;
} Heir;
HD_HOOK(Heir, set_up) {
    note("+heir");
    return self->fails ? HD_ERROR_SET_UP : HD_OK;
}
HD_HOOK(Heir, clean_up) { note("-heir"); }
HD_CLASS(Heir, HD_EXTENDS(Hooked, base), HD_DEFAULTS(.base.tag = 'h'),
         HD_HOOKS(Heir, set_up, clean_up));

typedef struct Heavy {
    Physics base;
} Heavy;
HD_CLASS(Heavy, HD_EXTENDS(Physics, base));

typedef struct Impostor {
    float points, regeneration;
    int last_kind;
} Impostor;
HD_CLASS(Impostor, .name = "Health");

typedef struct Hen {
    char unused;
} Hen, Egg;
HD_DECLARE_CLASS(Egg);
HD_CLASS(Hen, HD_REQUIRES(Egg));
HD_CLASS(Egg, HD_REQUIRES(Hen));

HD_EVENT(jump, (int, height));
HD_SELECTOR(bool, isNeverUsed, (char *, text));

HD_METHOD_NAMED(seven_points, Health, hitPoints) { return 7; }
HD_METHOD_NAMED(replace_self, Health, hitPoints) {
    hd_class_set_method(HD_CLASS_OF(world, Health), HD_SEL(hitPoints), seven_points);
    return 1;
}
HD_METHOD_NAMED(new_ping, Probe, ping) { note("new"); }

TEST(a_name_is_known_only_once_it_is_used_and_is_one_selector_everywhere) {
    assert_null(hd_selector_named("isNeverUsed"));
    const hd_argument text = {.name = "text", .type = HD_TYPE(char *)};
    hd_signature by_hand = {"isNeverUsed", .result = HD_TYPE(bool), .arguments = &text,
                            .argument_count = 1};
    by_hand.result.name = "bool";
    const hd_selector *made = hd_selector_register(world, &by_hand);
    assert_ptr_equal(HD_SEL(isNeverUsed), made);
    assert_ptr_equal(hd_selector_named("isNeverUsed"), made);
}

TEST(a_second_signature_is_an_error_that_names_both) {
    const hd_argument height = {.name = "height", .type = HD_TYPE(float)};
    const hd_signature first = {"jump", true, .arguments = &height, .argument_count = 1};
    assert_non_null(hd_selector_register(world, &first));
    const hd_object object = hd_spawn(world);
    for (int route = 0; route < 4; route++) {
        if (route == 0) hd_send(object, jump, 1);
        if (route == 1) hd_broadcast(world, jump, 1);
        if (route == 2) hd_post(object, jump, 1);
        if (route == 3) hd_responds_to(object, HD_SEL(jump));
        assert_contains(last_error(), "first as event jump(float height)");
        expect_error(HD_ERROR_SELECTOR_CONFLICT, "then as event jump(int height)");
    }
}

TEST(a_second_layout_is_an_error_in_that_world_only) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    assert_null(hd_attach(object, Impostor));
    expect_error(HD_ERROR_CLASS_CONFLICT,
                 "first as Health of 12 bytes aligned to 4, then as Impostor");
    assert_null(hd_get(object, Impostor));
    expect_error(HD_ERROR_CLASS_CONFLICT, "'Health'");
    assert_null(hd_class_register(world, &(hd_class_desc){.name = "Health", .size = 5}));
    expect_error(HD_ERROR_CLASS_CONFLICT, "5 bytes");

    const hd_world_desc desc = test_world_desc();
    hd_world *second = hd_world_create(&desc);
    assert_non_null(hd_attach(hd_spawn(second), Impostor));
    hd_world_destroy(second);
}

static void add_numbers(void *self, hd_object owner, const void *message, void *result) {
    (void)owner;
    const struct {
        char small;
        double large;
    } *numbers = message;
    *(double *)result = *(const int *)self + numbers->small + numbers->large;
}

TEST(selectors_and_classes_are_made_with_no_macro_and_copied) {
    char class_name[] = "Adder", selector_name[] = "add";
    const hd_argument arguments[] = {{"small", {"char", 1, 1, HD_TYPE_INT}, 0},
                                     {"large", {"double", 8, _Alignof(double), HD_TYPE_FLOAT}, 0}};
    const hd_signature signature = {selector_name, false, arguments[1].type, arguments, 2, 0, 0};
    int start = 100;
    hd_method_desc method = {hd_selector_register(world, &signature), add_numbers, NULL};
    hd_class *adder = hd_class_register(world, &(hd_class_desc){.name = class_name,
                                                                .size = sizeof start,
                                                                .defaults = &start,
                                                                .methods = &method,
                                                                .method_count = 1});
    class_name[0] = selector_name[0] = '#', start = 0, method.method = NULL;

    const hd_object object = hd_spawn(world);
    assert_ptr_equal(hd_class_named(world, "Adder"), adder);
    assert_non_null(hd_attach_class(object, adder, NULL));
    double sum = 0;
    assert_int_equal(hd_perform_into(&sum, object, "add:large:", 20, 3.5), HD_OK);
    assert_exactly(sum, 123.5);
}

static void return_number(void *self, hd_object owner, const void *message, void *result) {
    (void)self, (void)owner;
    *(int *)result = *(const int *)message;
}

TEST(thousands_of_selectors_share_a_table_without_confusion) {
    hd_class *tag = hd_class_register(world, &(hd_class_desc){.name = "Tag"});
    const hd_object object = hd_spawn(world);
    hd_attach_class(object, tag, NULL);
    const hd_argument number = {.name = "number", .type = HD_TYPE(int)};
    const hd_selector *selectors[2000];
    for (int at = 0; at < 2000; at++) {
        char name[32];
        (void)snprintf(name, sizeof name, "many%d", at);
        selectors[at] = hd_selector_register(
            world, &(hd_signature){name, false, number.type, &number, 1, 0, 0});
        if (at % 3 == 0) hd_class_set_method(tag, selectors[at], return_number);
    }
    seed_random(2);
    for (int step = 0; step < 20000; step++) {
        const uint32_t at = random_below(2000);
        assert_int_equal(hd_responds_to(object, selectors[at]), at % 3 == 0);
    }
}

TEST(bad_descriptors_are_refused_with_the_reason) {
    assert_null(hd_class_register(world, &(hd_class_desc){.size = 4}));
    expect_error(HD_ERROR_INVALID, "it has no name");
    assert_null(hd_class_register(world, &(hd_class_desc){.name = "A", .size = 6, .align = 4}));
    expect_error(HD_ERROR_INVALID, "alignment");
    assert_null(hd_class_register(
        world, &(hd_class_desc){.name = "A", .size = 4, .base = HD_CLASS_OF(world, Health)}));
    expect_error(HD_ERROR_INVALID, "smaller");
    assert_null(hd_selector_register(world, &(hd_signature){.name = "a:b"}));
    expect_error(HD_ERROR_INVALID, "colon");
    assert_null(hd_selector_register(world, &(hd_signature){.name = "a", .argument_count = 9}));
    expect_error(HD_ERROR_INVALID, "more than 8");
    assert_null(hd_attach(hd_spawn(world), Hen));
    expect_error(HD_ERROR_CYCLE, "require each other");
}

TEST(descriptors_of_older_and_newer_headers_are_understood) {
    struct {
        hd_world_desc desc;
        int added_later;
    } newer = {test_world_desc(), 0};
    hd_world *made = hd_world_create_sized(&newer.desc, sizeof newer.desc + sizeof(int));
    assert_non_null(made);
    hd_world_destroy(made);
    newer.added_later = 1;
    assert_null(hd_world_create_sized(&newer.desc, sizeof newer.desc + sizeof(int)));
    expect_error(HD_ERROR_INVALID, "newer Herald");
    newer.desc.max_depth = -1;
    made = hd_world_create_sized(&newer.desc, offsetof(hd_world_desc, max_depth));
    assert_non_null(made);
    hd_world_destroy(made);
}

TEST(a_subclass_inherits_overrides_and_sends_to_super) {
    const hd_object object = hd_spawn(world);
    King *king = hd_attach(object, King);
    hd_attach(hd_spawn(world), King);
    assert_ptr_equal(hd_get(object, Health), king);
    hd_send(object, takeDamage, 26, 0);
    hd_broadcast(world, update, 1);
    HD_EACH(world, Health, health, owner) note("%g", health->points);
    expect_notes("492 502");
    assert_int_equal(hd_send(object, who), 0);
    expect_error(HD_ERROR_NO_RESPONDER, "'who' in any base of King");

    hd_component component;
    hd_attach(object, Heavy);
    assert_true(hd_component_at(object, 1, &component));
    assert_int_equal(component.phase, HD_PHASE_COLLIDER);
    assert_ptr_equal(hd_class_desc_of(component.of_class)->base, HD_CLASS_OF(world, Physics));
}

TEST(hooks_chain_like_constructors) {
    const hd_object object = hd_spawn(world);
    hd_detach(object, hd_attach(object, Heir));
    expect_notes("+h +heir ~h -heir -h");
    assert_null(hd_attach(object, Heir, .fails = true));
    expect_error(HD_ERROR_SET_UP, "Heir");
    expect_notes("+h +heir -h");
}

TEST(a_replaced_method_finishes_and_the_next_call_sees_the_new_one) {
    const hd_world_desc desc = test_world_desc();
    hd_world *second = hd_world_create(&desc);
    const hd_object king = hd_spawn(world), elsewhere = hd_spawn(second);
    hd_attach(king, King);
    hd_attach(elsewhere, Health);
    assert_exactly(hd_send(king, hitPoints), 500);
    hd_class_set_method(HD_CLASS_OF(world, Health), HD_SEL(hitPoints), replace_self);
    assert_exactly(hd_send(king, hitPoints), 1);
    assert_exactly(hd_send(king, hitPoints), 7);
    assert_exactly(hd_send(elsewhere, hitPoints), 100);
    hd_world_destroy(second);
}

TEST(replacing_a_base_method_leaves_an_override_alone) {
    const hd_method own = hd_class_method(HD_CLASS_OF(world, Ogre), HD_SEL(takeDamage));
    hd_class_set_method(HD_CLASS_OF(world, Health), HD_SEL(takeDamage), new_ping);
    assert_true(hd_class_method(HD_CLASS_OF(world, Ogre), HD_SEL(takeDamage)) == own);
}

static void swap_ping(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    hd_class_set_method(HD_CLASS_OF(world, Probe), HD_SEL(ping), new_ping);
    hd_class_set_method(HD_CLASS_OF(world, Physics), HD_SEL(ping), new_ping);
}

TEST(a_message_in_flight_sees_a_replaced_method_but_no_added_one) {
    for (int is_broadcast = 0; is_broadcast < 2; is_broadcast++) {
        const hd_world_desc desc = test_world_desc();
        end_world();
        world = hd_world_create(&desc);
        const hd_object object = hd_spawn(world);
        Probe *first = hd_attach(object, Probe, .tag = 'a');
        hd_attach(object, Probe, .tag = 'b');
        hd_attach(object, Physics);
        hd_send(object, ping);
        first->then = swap_ping;
        for (int round = 0; round < 2; round++)
            is_broadcast ? (void)hd_broadcast(world, ping) : hd_send(object, ping);
        expect_notes("a b a new new new new");
    }
}

TEST(worlds_are_independent_whatever_the_order_of_registration) {
    const hd_world_desc desc = test_world_desc();
    hd_world *second = hd_world_create(&desc);
    HD_REGISTER(world, Health, Probe, Dial);
    HD_REGISTER(second, Dial, Probe, Health);
    const hd_object objects[] = {hd_spawn(world), hd_spawn(second)};
    for (int at = 0; at < 2; at++) {
        const Health *health = hd_attach(objects[at], Health, .points = (float)at + 1);
        assert_ptr_equal(hd_get(objects[at], Health), health);
        assert_ptr_equal(hd_the(hd_world_of(objects[at]), Health), health);
        assert_null(hd_get(objects[at], Dial));
    }
    assert_true(hd_send(objects[0], hitPoints) == 1 && hd_send(objects[1], hitPoints) == 2);
    hd_world_destroy(second);
    assert_exactly(hd_send(objects[0], hitPoints), 1);
}

typedef struct Squire {
    hd_object knight;
} Squire;
HD_HOOK(Squire, forward_to) { return self->knight; }
HD_CLASS(Squire, HD_HOOKS(Squire, forward_to));

TEST(a_super_that_no_base_answers_is_forwarded) {
    const hd_object king = hd_spawn(world), knight = hd_spawn(world);
    hd_attach(king, King);
    hd_attach(knight, Probe, .tag = 'k');
    Squire *squire = hd_attach(king, Squire, .knight = knight);
    assert_int_equal(hd_send(king, who), 'k');
    expect_notes("k");
    squire->knight = HD_NIL;
    assert_int_equal(hd_send(king, who), 0);
    expect_error(HD_ERROR_NO_RESPONDER, "'who'");
}
