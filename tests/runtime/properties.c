#include "cast.h"

#include <math.h>
#include <stdio.h>

typedef enum Mood { CALM = 1, ANGRY = 5 } Mood;
HD_ENUM(Mood, (CALM, "calm"), (ANGRY, "angry"));

typedef struct Stop {
    hd_vec2 at;
    const char *name;
} Stop;
HD_STRUCT(Stop, at, name);

typedef struct Everything {
    bool flag;
    int8_t small;
    uint64_t large;
    double precise;
    Mood mood;
    const char *title, *shout;
    hd_vec3 place;
    hd_quat turn;
    hd_mat4 matrix;
    hd_color color;
    hd_object friend;
    Stop home, route[3];
    int serial;
} Everything;
HD_PROPERTIES(Everything, flag, small, large, precise, (mood, HD_OF(Mood)),
              (title, HD_FORMERLY(caption), HD_FORMERLY(heading)), shout, place, turn, matrix,
              color, friend, (home, HD_OF(Stop)), (route, HD_OF(Stop), HD_ARRAY),
              (serial, HD_READ_ONLY), (volume, HD_COMPUTED(float), HD_HIDDEN, HD_UNSAVED));

static float mixer_volume;
HD_GETTER(Everything, float, volume) { return mixer_volume; }
HD_SETTER(Everything, float, volume) {
    if (value < 0) return HD_ERROR_INVALID;
    mixer_volume = value;
    return HD_OK;
}
HD_SETTER(Everything, const char *, shout) {
    if (!*value) return hd_fail(world, HD_ERROR_INVALID, "say something");
    self->shout = value + strspn(value, " ");
    return HD_OK;
}
HD_CLASS(Everything, HD_DEFAULTS(.title = "untitled", .mood = CALM), HD_GETTERS(Everything, volume),
         HD_SETTERS(Everything, volume, shout));

typedef struct Fancy {
    Dial dial;
    float gilt;
} Fancy;
HD_PROPERTIES(Fancy, gilt);
HD_CLASS(Fancy, HD_EXTENDS(Dial, dial));

TEST(typed_reads_and_writes_reach_the_field) {
    const hd_object object = hd_spawn(world);
    const Everything *all = hd_attach(object, Everything);
    assert_int_equal(hd_write(object, Everything, place, HD_VEC3(1, 2, 3)), HD_OK);
    hd_write(object, Everything, friend, object);
    hd_write(object, Everything, precise, 3);
    hd_write(object, Everything, home, (Stop){{4, 5}, "inn"});
    assert_exactly(all->place.z, 3);
    assert_exactly(hd_read(object, Everything, precise), 3);
    assert_true(hd_same(hd_read(object, Everything, friend), object));
    assert_string_equal(hd_read(object, Everything, home).name, "inn");
}

TEST(nil_and_the_dead_are_ignored_and_a_missing_component_is_reported) {
    const hd_object object = spawn_named("crate"), other = hd_spawn(world);
    const Dial *theirs = hd_attach(other, Dial);
    assert_int_equal(hd_write(HD_NIL, Dial, value, 1), HD_OK);
    assert_exactly(hd_read(HD_NIL, Dial, value), 0);
    assert_int_equal(hd_write(object, Dial, value, 1), HD_ERROR_NOT_ATTACHED);
    expect_error(HD_ERROR_NOT_ATTACHED, "\"crate\" (no components) does not have a Dial");
    hd_attach(object, Dial);
    assert_int_equal(hd_write(object, (Dial, theirs), value, 1), HD_ERROR_NOT_ATTACHED);
    expect_error(HD_ERROR_NOT_ATTACHED, "does not have that Dial");

    const hd_property stale = HD_PROPERTY(other, Dial, value);
    hd_detach(other, theirs);
    assert_int_equal(hd_write_value(stale, HD_VALUE(1)), HD_ERROR_NOT_ATTACHED);
    expect_error(HD_ERROR_NOT_ATTACHED, "use a property of");
    hd_destroy(other);
    assert_int_equal(hd_write_value(stale, HD_VALUE(1)), HD_OK);
}

TEST(by_name_converts_where_no_meaning_is_lost) {
    const hd_object object = spawn_named("crate");
    const Everything *all = hd_attach(object, Everything);
    double number = 0;
    assert_int_equal(hd_write_value(hd_property_named(object, "small"), HD_VALUE(7.0)), HD_OK);
    assert_int_equal(hd_read_into(&number, hd_property_named(object, "Everything.small")), HD_OK);
    assert_exactly(number, 7);
    hd_write_value(hd_property_named(object, "small"), HD_VALUE(300));
    expect_error(HD_ERROR_TYPE, "\"crate\".Everything.small: 300 (int) does not fit");
    hd_write_value(hd_property_named(object, "place"), HD_VALUE("north"));
    expect_error(HD_ERROR_TYPE, "a string does not fit hd_vec3");
    assert_int_equal(hd_read_into(&number, hd_property_named(object, "place")), HD_ERROR_TYPE);
    expect_error(HD_ERROR_TYPE, "hd_vec3 does not fit double");
    assert_int_equal(hd_write_value(hd_property_named(object, "colour"), HD_VALUE(1)),
                     HD_ERROR_UNKNOWN_NAME);
    expect_error(HD_ERROR_UNKNOWN_NAME, "has no property 'colour'; did you mean 'color'?");
    hd_write_value(hd_property_named(object, "serial"), HD_VALUE(1));
    expect_error(HD_ERROR_READ_ONLY, "serial: it is read-only");
    assert_true(all->small == 7 && all->serial == 0);
}

TEST(an_enum_takes_its_names_and_no_other_number) {
    const hd_object object = hd_spawn(world);
    const Everything *all = hd_attach(object, Everything);
    const hd_property mood = hd_property_named(object, "mood");
    assert_int_equal(hd_write_value(mood, HD_VALUE("angry")), HD_OK);
    assert_int_equal(all->mood, ANGRY);
    hd_write_value(mood, HD_VALUE(2));
    expect_error(HD_ERROR_TYPE, "one of 'calm' 'angry'");
    assert_int_equal(hd_write_value(mood, HD_VALUE(1)), HD_OK);
    assert_int_equal(all->mood, CALM);
}

TEST(strings_are_owned_even_inside_arrays_of_structs) {
    char words[16] = "first";
    const hd_object object = hd_spawn(world), copy = hd_spawn(world);
    Everything *all = hd_attach(object, Everything, .title = words, .route[2].name = words);
    strcpy(words, "second");
    hd_write_value(hd_property_named(object, "heading"), HD_VALUE(words));
    words[0] = '\0';
    assert_string_equal(all->title, "second");
    hd_write(object, Everything, title, all->title + 3);
    assert_string_equal(all->title, "ond");

    hd_value route;
    const Everything *other = hd_attach(copy, Everything);
    hd_read_into(&route, hd_property_named(object, "route"));
    assert_int_equal(hd_write_value(hd_property_named(copy, "route"), route), HD_OK);
    all->title = "assigned directly, so never freed";
    hd_destroy(object);
    assert_string_equal(other->route[2].name, "first");
    assert_string_equal(other->title, "untitled");
}

TEST(a_setter_may_change_or_refuse_a_value) {
    char words[16] = "  hey";
    const hd_object object = hd_spawn(world);
    const Everything *all = hd_attach(object, Everything);
    hd_write(object, Everything, shout, words);
    words[2] = 'x';
    const size_t bytes = memory.live_bytes;
    assert_int_equal(hd_write(object, Everything, shout, ""), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "say something");
    assert_string_equal(all->shout, "hey");
    hd_write(object, Everything, shout, " what");
    assert_int_equal(memory.live_bytes, bytes);

    hd_write(object, Everything, volume, 0.5f);
    hd_write(object, Everything, volume, -1);
    expect_error(HD_ERROR_INVALID, "volume: its setter refused");
    assert_exactly(mixer_volume, 0.5);
    mixer_volume = 0.25f;
    assert_exactly(hd_read(object, Everything, volume), 0.25);
}

TEST(a_subclass_inherits_properties_and_a_name_picks_the_component) {
    const hd_object object = hd_spawn(world);
    const Dial *plain = hd_attach(object, Dial);
    const Fancy *fancy = hd_attach(object, Fancy, HD_NAMED("gold"));
    hd_write(object, (Dial, &fancy->dial), limited, 500);
    hd_write(object, Fancy, gilt, 2);
    hd_write_value(hd_property_named(object, "gold.steps"), HD_VALUE(3));
    hd_write_value(hd_property_named(object, "Fancy.value"), HD_VALUE(4));
    assert_true(fancy->dial.limited == 100 && fancy->gilt == 2 && fancy->dial.steps == 3);
    assert_true(fancy->dial.value == 4 && plain->steps == 0);

    const hd_class_desc *desc = hd_class_desc_of(HD_CLASS_OF(world, Fancy));
    assert_int_equal(desc->property_count, 5);
    assert_string_equal(desc->properties[4].name, "gilt");
    assert_string_equal(desc->properties[0].type.name, "float");
}

static void expect_refusal(hd_property_desc property, const char *reason) {
    const hd_property_desc both[] = {{.name = "first", .type = HD_TYPE(int)}, property};
    assert_null(hd_class_register(
        world,
        &(hd_class_desc){.name = "Bad", .size = 16, .properties = both, .property_count = 2}));
    expect_error(HD_ERROR_INVALID, reason);
}

typedef struct Careless {
    float name[8];
} Careless;
HD_PROPERTIES(Careless, name);
HD_CLASS(Careless);

TEST(a_description_that_makes_no_sense_is_refused) {
    const hd_type number = HD_TYPE(int);
    expect_refusal((hd_property_desc){"first", .type = number}, "listed twice");
    expect_refusal((hd_property_desc){"a.b", .type = number}, "no dot or space");
    expect_refusal((hd_property_desc){"b", number, .offset = 16}, "does not lie inside");
    expect_refusal((hd_property_desc){"b", number, .offset = 1}, "not aligned");
    expect_refusal((hd_property_desc){"b", .type = HD_TYPE(void *)}, "pointer cannot be");
    expect_refusal((hd_property_desc){"b", number, .flags = HD_PROPERTY_COMPUTED}, "HD_GETTERS");
    expect_refusal((hd_property_desc){"b", number, .layout = &hd_layout_for_Stop}, "HD_OF names");
    expect_refusal((hd_property_desc){"b", number, .length = 2, .counted_by = "c"}, "counted by");
    assert_null(HD_CLASS_OF(world, Careless));
    expect_error(HD_ERROR_INVALID, "an array needs HD_ARRAY");
}
