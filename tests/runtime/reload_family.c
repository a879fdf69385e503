/* Reloading classes that are tied to each other and to the game's. MODULES is the folder of
 * libfamily-VERSION.so. */
#include "cast.h"
#include "process.h"

HD_SELECTOR(int, version);
HD_EVENT(barked);
HD_FUNCTION(void, taken) {}
HD_FUNCTION(void, weigh, (double, before), (double, now)) { note("%g>%g", before, now); }
HD_METHOD_NAMED(answer_who, Physics, who) { return 'g'; }

static hd_module *module;
static hd_object dog;
static int clean_ups;

static hd_status reload(int version) {
    install_module("family", version);
    return hd_module_reload(module);
}

static void start(void) {
    hd_world_desc desc = test_world_desc();
    desc.user = &clean_ups;
    clean_ups = 0;
    end_world();
    world = hd_world_create(&desc);
    enter_scratch_folder();
    install_module("family", 1);
    assert_non_null(module = hd_module_load(world, "./family.so"));
    assert_non_null(hd_attach_class(dog = hd_spawn(world), hd_class_named(world, "Dog"), NULL));
}

static hd_property property(const char *name) { return hd_property_named(dog, name); }

static void refused(int version, hd_status code, const char *reason) {
    assert_int_equal(reload(version), code);
    expect_error(code, reason);
    assert_int_equal(hd_send(dog, version), 1);
}

TEST(a_subclass_keeps_its_state_its_base_and_what_the_game_gave_it) {
    start();
    const hd_object friend = hd_spawn(world);
    hd_attach(friend, Health);
    hd_write_value(property("tricks"), HD_VALUE(3));
    hd_write_value(property("friend"), HD_VALUE(friend));
    hd_class_set_method(hd_class_named(world, "Animal"), HD_SEL(who), answer_who);
    int heard = 0;
    const hd_command bark = {dog, property("tricks").component, HD_SEL(barked)};
    hd_connect_with(&(hd_connection_desc){
        .command = bark, .function = hd_function_named(world, "hear"), .user = &heard});
    for (int version = 2; version <= 3; version++) {
        assert_int_equal(reload(version), HD_OK);
        forget_errors();
        hd_emit(dog, property("tricks").component, barked);
        assert_true(hd_send(dog, version) == version && heard == version);
        assert_true(number_of(dog, "tricks") == 3 && hd_send(dog, who) == 'g' &&
                    hd_send(dog, hitPoints) == 100);
        assert_int_equal(clean_ups, version - 2);
    }
}

TEST(numbers_round_into_a_new_type_and_what_cannot_is_told) {
    start();
    hd_write_value(property("weight"), HD_VALUE(-7.6));
    hd_write_value(property("fleas"), HD_VALUE(1000));
    hd_observe(property("weight"), weigh);
    assert_int_equal(reload(3), HD_OK);
    expect_error(HD_WARNING, "has its default where a int did not fit");
    expect_error(HD_WARNING, "has its default where a int did not fit");
    assert_true(number_of(dog, "weight") == -8 && number_of(dog, "fleas") == 0);
    take_notes();
    hd_write_value(property("weight"), HD_VALUE(2));
    expect_notes("-8>2");
}

TEST(a_bound_property_must_stay_writable_and_of_its_type) {
    start();
    hd_bind(property("weight"), property("age"));
    refused(4, HD_ERROR_TYPE, "become read-only");
    refused(3, HD_ERROR_TYPE, "changed its type");
}

TEST(a_class_or_function_that_is_needed_cannot_vanish_or_change) {
    start();
    hd_class *collar = hd_class_named(world, "Collar");
    hd_detach(dog, hd_find_component(dog, collar, NULL, NULL));
    hd_class_register(world, &(hd_class_desc){"Leash", .required = &collar, .required_count = 1});
    refused(5, HD_ERROR_CLASS_CONFLICT, "Collar has vanished, but Leash needs it");
    hd_class_register(world, &(hd_class_desc){"Studded", .base = collar});
    refused(5, HD_ERROR_CLASS_CONFLICT, "Collar has vanished, but Studded needs it");
    hd_connect_with(
        &(hd_connection_desc){.command = {dog, property("tricks").component, HD_SEL(barked)},
                              .function = hd_function_named(world, "hear")});
    refused(6, HD_ERROR_SELECTOR_CONFLICT, "'hear' has changed its signature");
}

TEST(an_unused_class_or_function_may_vanish_or_change) {
    start();
    hd_class *collar = hd_class_named(world, "Collar");
    hd_detach(dog, hd_find_component(dog, collar, NULL, NULL));
    assert_int_equal(reload(5), HD_OK);
    assert_false(hd_class_named(world, "Collar") || hd_attach_class(dog, collar, NULL));
    expect_error(HD_ERROR_INVALID, "has removed it");
    assert_int_equal(reload(6), HD_OK);
    assert_int_equal(hd_function_named(world, "hear")->signature->argument_count, 1);
    assert_int_equal(reload(10), HD_OK);
    expect_error(HD_WARNING, "refuses nothing");
}

TEST(a_module_cannot_take_the_games_names) {
    start();
    HD_REGISTER(world, Health);
    refused(7, HD_ERROR_CLASS_CONFLICT, "another class called Health");
    hd_function_register(world, HD_FUNCTION_OF(taken));
    refused(8, HD_ERROR_AMBIGUOUS, "another function is registered as 'taken'");
}

TEST(a_method_that_it_lends_to_the_games_class_must_be_lent_again) {
    enter_scratch_folder();
    const hd_object kennel = hd_spawn(world);
    hd_attach_class(kennel, hd_class_register(world, &(hd_class_desc){.name = "Kennel"}), NULL);
    install_module("family", 1);
    assert_non_null(module = hd_module_load(world, "family.so"));
    assert_int_equal(hd_send(kennel, version), 101);
    assert_int_equal(reload(4), HD_OK);
    assert_int_equal(hd_send(kennel, version), 104);
    assert_int_equal(reload(9), HD_OK);
    assert_false(hd_responds_to(kennel, HD_SEL(version)));
    assert_null(hd_module_load(world, "."));
    expect_error(HD_ERROR_FILE, "not a file");
}
