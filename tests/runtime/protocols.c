/* Protocols, and asking everyone. */
#include "cast.h"

#include <stdio.h>

HD_SELECTOR(float, armour, (int, against));
HD_SELECTOR(const char *, title);
HD_PROTOCOL(Damageable, takeDamage, hitPoints);
HD_PROTOCOL(Talker, who, say, hitPoints);

typedef struct {
    float points;
} Heart, Plate, Poison, Liar;
HD_METHOD(Heart, takeDamage) { self->points -= msg->amount; }
HD_METHOD(Heart, hitPoints) { return self->points; }
HD_CLASS(Heart, HD_CONFORMS(Damageable), HD_METHODS(Heart, takeDamage, hitPoints));

static void (*when_asked)(hd_object owner);
HD_METHOD(Plate, armour) {
    if (when_asked) when_asked(owner);
    if (self->points < 0) hd_raise(world, HD_ERROR_INVALID, "it is rusted through");
    return self->points * (float)msg->against;
}
HD_METHOD(Plate, title) {
    static char buffer[32];
    (void)snprintf(buffer, sizeof buffer, "plate%g", self->points);
    return buffer;
}
HD_METHOD(Plate, takeDamage) {}
HD_CLASS(Plate, HD_METHODS(Plate, armour, title, takeDamage));
HD_CLASS(Poison, HD_REQUIRES(Damageable, Physics));

typedef struct {
    Plate plate;
} Breastplate, Cracked;
HD_METHOD(Breastplate, hitPoints) { return 1; }
HD_CLASS(Breastplate, HD_EXTENDS(Plate, plate), HD_CONFORMS(Damageable),
         HD_METHODS(Breastplate, hitPoints));
HD_CLASS(Cracked, HD_EXTENDS(Plate, plate), HD_CONFORMS(Talker));

typedef struct Proxy {
    hd_object target;
} Proxy;
HD_HOOK(Proxy, forward_to) { return self->target; }
HD_CLASS(Proxy, HD_HOOKS(Proxy, forward_to));

static bool is_damageable(hd_object object) {
    const bool at_first = hd_conforms(object, HD_PROTOCOL_OF(Damageable));
    assert_int_equal(hd_conforms(object, HD_PROTOCOL_OF(Damageable)), at_first);
    return at_first;
}

TEST(an_object_conforms_through_any_mix_of_components) {
    const hd_object object = hd_spawn(world);
    assert_false(is_damageable(object) || is_damageable(HD_NIL) || hd_conforms(object, NULL));
    const Probe *probe = hd_attach(object, Probe);
    assert_false(hd_conforms(object, HD_PROTOCOL_OF(Talker)));
    hd_attach(object, Health);
    assert_true(hd_conforms(object, HD_PROTOCOL_OF(Talker)) && is_damageable(object));
    hd_set_enabled(object, probe, false);
    assert_false(hd_conforms(object, HD_PROTOCOL_OF(Talker)));
    hd_class_remove_method(HD_CLASS_OF(world, Health), HD_SEL(hitPoints));
    assert_false(is_damageable(object));
    assert_valid();
}

TEST(an_object_conforms_by_forwarding_and_through_attached_objects) {
    const hd_object front = hd_spawn(world), back = hd_spawn(world), host = hd_spawn(world);
    Proxy *proxy = hd_attach(front, Proxy);
    hd_attach(back, Heart);
    assert_false(is_damageable(front));
    proxy->target = back;
    assert_true(is_damageable(front));
    hd_attach_object(host, back, 0, 0);
    assert_true(is_damageable(host));
    hd_destroy(back);
    assert_false(is_damageable(front) || is_damageable(host));
}

TEST(a_subclass_is_checked_when_it_is_registered) {
    const hd_class_desc *desc = hd_class_desc_of(HD_CLASS_OF(world, Breastplate));
    assert_true(desc->protocol_count == 1 && desc->protocols[0] == HD_PROTOCOL_OF(Damageable));
    assert_null(HD_CLASS_OF(world, Cracked));
    expect_error(HD_ERROR_INVALID,
                 "it claims Talker, but has no method for 'who' 'say' 'hitPoints'");
    assert_int_equal(hd_class_remove_method(HD_CLASS_OF(world, Plate), HD_SEL(takeDamage)),
                     HD_ERROR_REQUIREMENT);
    expect_error(HD_ERROR_REQUIREMENT, "Breastplate claims Damageable");
    assert_null(hd_class_register(world, &(hd_class_desc){"Vague", .protocol_count = 1}));
    expect_error(HD_ERROR_INVALID, "a protocol is NULL");
}

TEST(a_class_can_require_a_protocol) {
    const hd_object object = spawn_named("ghost");
    hd_attach(object, Physics);
    hd_attach(object, Plate);
    assert_null(hd_attach(object, Poison));
    expect_error(
        HD_ERROR_REQUIREMENT,
        "cannot take Poison: it must be Damageable first, but does not respond to 'hitPoints'");
    hd_attach(object, Heart);
    assert_non_null(hd_attach(object, Poison));
}

TEST(protocols_are_made_and_found_at_run_time) {
    const hd_selector *const selectors[] = {HD_SEL(who), HD_SEL(ping), NULL};
    const hd_protocol *first = hd_protocol_register(world, "Nosy", selectors, 1);
    assert_ptr_equal(hd_protocol_register(world, "Nosy", selectors, 1), first);
    const hd_protocol *second = hd_protocol_register(world, "Nosy", selectors, 2);
    assert_true(second != first && hd_protocol_named("Nosy") == second && first->count == 1);
    assert_true(!hd_protocol_named("Nobody") && !hd_protocol_named(NULL));
    assert_null(hd_protocol_register(world, "Nosy", selectors, 3));
    expect_error(HD_ERROR_INVALID, "the selector is NULL");
    assert_null(hd_protocol_register(world, "", selectors, 1));
    expect_error(HD_ERROR_INVALID, "a protocol needs a name");
}

TEST(a_loop_meets_each_conforming_object_once_whatever_its_body_does) {
    const hd_object twice = spawn_named("twice"), partial = spawn_named("partial"),
                    front = spawn_named("front"), doomed = spawn_named("doomed"),
                    mixed = spawn_named("mixed");
    const Heart *first = hd_attach(twice, Heart);
    hd_attach(twice, Heart);
    hd_attach(partial, Plate);
    hd_attach(front, Proxy, .target = twice);
    hd_attach(doomed, Heart);
    hd_attach(mixed, Plate);
    hd_attach(mixed, Health);
    hd_attach(spawn_named("adrift"), Proxy);
    HD_EACH_CONFORMING(world, Damageable, each) {
        note("%s", hd_name(each));
        if (!hd_same(each, twice)) continue;
        hd_detach(twice, first);
        hd_destroy(doomed);
        hd_attach(spawn_named("late"), Heart);
    }
    expect_notes("twice mixed front");
    HD_EACH_CONFORMING(world, Damageable, each) break;
    assert_valid();
}

static float armour_of(hd_object object) {
    float sum = 0;
    HD_EACH_ANSWER(bonus, object, armour, 2) sum += bonus;
    return sum;
}

TEST(everyone_is_asked_in_walk_order) {
    const hd_object knight = hd_spawn(world), shield = hd_spawn(world), front = hd_spawn(world);
    assert_exactly(armour_of(knight) + armour_of(HD_NIL), 0);
    hd_attach(knight, Plate, .points = 1);
    hd_attach(knight, Plate, .points = 2, HD_PRIORITY(2));
    hd_set_enabled(knight, hd_attach(knight, Plate, .points = 100), false);
    hd_attach(shield, Plate, .points = 4);
    hd_attach(shield, Plate, .points = 8);
    hd_attach_object(knight, shield, HD_PHASE_LOGIC, 1);
    hd_attach(front, Proxy, .target = knight);
    assert_exactly(hd_send(knight, armour, 1), 2);
    assert_exactly(armour_of(knight), 30);
    assert_exactly(armour_of(front), 30);
    HD_EACH_ANSWER(name, knight, title) note("%s", name);
    expect_notes("plate2 plate4 plate8 plate1");
    HD_EACH_ANSWER(name, knight, title) {
        hd_destroy(knight);
        if (!strcmp(name, "plate4")) break;
        note("%s", name);
    }
    expect_notes("plate2");
    const size_t allocations = (armour_of(front), memory.allocations);
    armour_of(front);
    assert_int_equal(memory.allocations, allocations);
}

static void drop_second_plate(hd_object owner) {
    when_asked = NULL;
    hd_detach(owner, hd_get_next(owner, Plate, hd_get(owner, Plate)));
    hd_attach(owner, Plate, .points = 1000);
}

static void count_answer(const void *result, hd_object owner, void *component, void *sum) {
    assert_ptr_equal(hd_class_of_component(owner, component), HD_CLASS_OF(world, Plate));
    *(float *)sum += *(const float *)result;
}

TEST(one_that_leaves_joins_or_fails_gives_no_answer) {
    const hd_object knight = hd_spawn(world);
    for (int at = 0; at < 40; at++)
        hd_attach(knight, Plate, .points = at == 1 ? 500 : at == 2 ? -1 : 1);
    when_asked = drop_second_plate;
    float sum = 0;
    assert_int_equal(hd_ask_all_message(knight, HD_SEL(armour), &(int){1}, count_answer, &sum),
                     HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "rusted through");
    assert_exactly(sum, 38);
    assert_int_equal(hd_ask_all_message(knight, HD_SEL(armour), NULL, count_answer, &sum),
                     HD_ERROR_ARGUMENT_COUNT);
    expect_error(HD_ERROR_ARGUMENT_COUNT, "takes arguments");
    assert_int_equal(hd_ask_all_message(knight, HD_SEL(title), NULL, NULL, NULL), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "needs a function");
}
