/* What a scene can say, and that it comes back from a save. VERSION_1 is the path of that file. */
#include "props.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>

static void check_version_1(void) {
    const hd_object east = hd_find(world, "east");
    const Thing *thing = hd_get(hd_find(world, "everything"), Thing);
    assert_true(thing->flag && thing->small == -128 && thing->large == UINT64_MAX &&
                isnan(thing->single) && thing->precise == -INFINITY);
    assert_true(thing->longest == 0.5L && thing->mood == ANGRY && thing->place.z == 3 &&
                thing->matrix.m[1][0] == 4 && thing->class == 3 && thing->level_ == 7);
    assert_near(thing->color.g, 128 / 255.0, 1e-6);
    assert_string_equal(thing->name, "formerly a title");
    assert_contains(thing->picture, "/tests/pictures/\xE7\x8C\xAB.png");
    assert_string_equal(thing->home.name, "\xFF"
                                          "A");
    assert_true(thing->stop_count == 2 && hd_same(thing->home.guard, hd_find(world, "east/top")));
    assert_true(hd_get(hd_find_child(thing->friend, "adopted"), Clapper) != NULL);
    assert_exactly(hd_get(thing->friend, Bell)->value, 12);
    assert_exactly(hd_get(hd_find_child(thing->friend, "limb"), Bell)->value, 18);
    assert_contains(hd_get(hd_spawn_prefab(world, "tower", NULL), Thing)->picture,
                    "/tests/scene/art/tower.png");

    take_notes();
    hd_send(thing->friend, ring);
    hd_send(thing->friend, ring);
    expect_notes("first second shout9*2 third fourth first second third fourth");
    hd_send(east, ring);
    hd_write(east, Bell, value, 4);
    assert_exactly(hd_read(hd_find(world, "east/top"), Bell, value), 8);
    assert_exactly(hd_read(hd_find(world, "everything"), Thing, single), 4);
    hd_flush(world, 1.4);
    expect_notes("tower high hark/east 3>4");
    hd_flush(world, 0.1);
    expect_notes("later/nil");
}

static void load_version_1(void) {
    fresh_world();
    assert_int_equal(hd_scene_load(world, getenv("VERSION_1")), HD_OK);
    expect_error(HD_WARNING, "editor");
    expect_error(HD_WARNING, "glitter");
    expect_error(HD_WARNING, "Lantern");
    expect_error(HD_WARNING, "lamp");
}

TEST(the_file_of_version_1_loads_whole) {
    load_version_1();
    check_version_1();
}

TEST(the_file_of_version_1_survives_a_save) {
    load_version_1();
    const char *saved = round_trip();
    forget_errors();
    assert_contains(saved, json("'glitter': {'from': 'a later version'}"));
    assert_contains(saved, json("{'class': 'Lantern', '@name': 'lamp', 'oil': 0.1}"));
    assert_contains(saved, json("'editor': {'folded': true}"));
    assert_contains(saved, json("'target': 'everything:lamp.oil'"));
    check_version_1();
}

TEST(everything_is_built_and_linked_before_start) {
    fresh_world();
    hd_attach(hd_spawn(world), Bell, .tag = "old");

    load_objects("{'components': [{'class': 'Bell', 'tag': 'player', 'next': 'camera'}]}, {'name': "
                 "'camera', 'components': [{'class': 'Bell', 'tag': 'camera'}]}");
    expect_notes("start:player>camera start:camera");
}

TEST(code_spawns_prefabs_with_overrides) {
    fresh_world();
    load("{'herald': 1, 'prefabs': {'pair': {'components': [{'class': 'Bell', 'tag': 'a'}, "
         "{'class': 'Bell', '@name': 'b', 'tag': 'b', 'value': 2}]}}}");
    const hd_object pair =
        hd_spawn_prefab(world, "pair",
                        json("{'name': 'mine', 'components': [{'class': 'Bell', '@name': 'b', "
                             "'tag': 'c'}, {'class': 'Bell', '@name': 'd', 'tag': 'd'}]}"));
    hd_spawn_prefab(world, "pair", NULL);
    expect_notes("start:a start:c start:d start:a start:b");
    assert_true(hd_same(pair, hd_find(world, "mine")) && hd_get_named(pair, Bell, "b")->value == 2);
    assert_false(hd_alive(hd_spawn_prefab(world, "piar", NULL)));
    expect_error(HD_ERROR_UNKNOWN_NAME, "no prefab is called 'piar'; did you mean 'pair'?");
    assert_false(hd_alive(hd_spawn_prefab(world, "pair", "[")));
    expect_error(HD_ERROR_SYNTAX, "prefab \"pair\":1:1");
    assert_int_equal(object_count(), 2);
}

TEST(floats_return_exactly_in_any_locale) {
    enum { COUNT = 3000 };
    static Thing made[COUNT] = {{.single = FLT_MAX, .precise = DBL_MAX},
                                {.single = FLT_TRUE_MIN, .precise = DBL_TRUE_MIN},
                                {.single = -0.0f, .precise = -0.0},
                                {.single = 0.1f, .precise = 0.1}};
    /* The test's environment provides it. */
    assert_non_null(setlocale(LC_ALL, getenv("COMMA_LOCALE")));
    assert_string_equal(localeconv()->decimal_point, getenv("COMMA_LOCALE")[0] == 'C' ? "." : ",");
    fresh_world();
    seed_random(3);
    for (int at = 0; at < COUNT; at++) {
        const uint32_t bits[] = {random_below(UINT32_MAX), random_below(UINT32_MAX)};
        if (at > 3)
            memcpy(&made[at].single, bits, sizeof(float)),
                memcpy(&made[at].precise, bits, sizeof(double));
        hd_attach(hd_spawn(world), Thing, .single = made[at].single, .precise = made[at].precise,
                  .longest = made[at].single / 3.0L);
    }
    assert_contains(round_trip(), json("'single': 0.1, 'precise': 0.1,"));
    assert_non_null(setlocale(LC_ALL, "C"));
    const Thing *was = made;
    HD_EACH(world, Thing, thing, owner) {
        assert_true(isnan(was->single) ? isnan(thing->single)
                                       : thing->single == was->single &&
                                             !signbit(thing->single) == !signbit(was->single) &&
                                             thing->longest == was->single / 3.0L);
        assert_true(isnan(was->precise) ? isnan(thing->precise) : thing->precise == was->precise);
        was++;
    }
    assert_int_equal(was - made, COUNT);
}

TEST(one_components_change_is_one_line) {
    fresh_world();
    for (int count = 0; count < 5; count++) hd_attach(hd_spawn(world), Thing);
    Bell *bell = hd_attach(hd_next_object(world, HD_NIL), Bell);
    const char *before = save();
    bell->value = 12.5f;
    int lines = 0;
    for (const char *after = save(); *before && *after;
         before = strchr(before, '\n') + 1, after = strchr(after, '\n') + 1)
        lines += strncmp(before, after, strcspn(before, "\n") + 1) != 0;
    assert_int_equal(lines, 1);
}

TEST(references_survive_odd_names_twins_and_recycled_places) {
    static const char *const names[] = {"twin", "twin", NULL, "a/b",  "#1",
                                        "..",   "c:d",  "",   "\xFF", "\xE5\xBF\x8D\xE8\x80\x85"};
    enum { COUNT = sizeof names / sizeof names[0] };
    fresh_world();
    hd_object previous = HD_NIL;
    for (int at = 0; at < COUNT; at++) {
        const hd_object object = spawn_named(names[at]);
        hd_attach(object, Bell, HD_NAMED(names[at]), .value = (float)at, .next = previous);
        if (at)
            hd_connect(HD_COMMAND(object, Bell, rung), previous, ring,
                       .component = hd_get(previous, Bell));
        previous = object;
    }
    const char *first = round_trip();
    char *kept = strdup(first);
    for (int again = 0; again < 3; again++) {
        assert_int_equal(hd_scene_load(world, NULL, .text = kept, .replaces = true), HD_OK);
        assert_string_equal(save(), kept);
    }
    free(kept);
    assert_int_equal(object_count(), COUNT);
    HD_EACH(world, Bell, bell, owner)
        assert_exactly(bell->value ? hd_get(bell->next, Bell)->value + 1 : 0, bell->value);
}

TEST(a_chain_100000_deep_is_saved_and_loaded) {
    fresh_world();
    hd_object last = spawn_named("link");
    for (int count = 1; count < 100000; count++) {
        const hd_object next = spawn_named("link");
        hd_set_parent(next, last);
        last = next;
    }
    hd_attach(hd_find(world, "link"), Bell, .next = last);
    round_trip();
    int depth = 0;
    for (last = hd_get(hd_find(world, "link"), Bell)->next; hd_alive(last); last = hd_parent(last))
        depth++;
    assert_int_equal(depth, 100000);
}

TEST(a_target_that_was_overwritten_stays_so) {
    fresh_world();
    const hd_object a = spawn_named("a"), b = spawn_named("b");
    hd_attach(a, Bell, .value = 1);
    hd_attach(b, Bell);
    hd_compute(HD_PROPERTY(b, Bell, value), twice, HD_PROPERTY(a, Bell, value));
    assert_null(strstr(round_trip(), "waits"));
    hd_write(hd_find(world, "b"), Bell, value, 50);
    round_trip();
    assert_exactly(hd_read(hd_find(world, "b"), Bell, value), 50);
}

HD_FUNCTION(float, secret, (float, number)) { return number; }

TEST(what_cannot_be_saved_is_reported) {
    fresh_world();
    const hd_object a = spawn_named("a"), b = spawn_named("b");
    hd_attach(a, Bell, .next = b);
    hd_attach(b, Bell);
    hd_attach_class(
        b, hd_class_register(world, &(hd_class_desc){.name = "Callback", .is_unsaved = true}),
        NULL);
    hd_compute(HD_PROPERTY(b, Bell, value), secret, HD_PROPERTY(a, Bell, value));
    hd_connect(HD_COMMAND(a, Bell, rung), b, ring, .user = world);
    assert_null(strstr(save(), "secret"));
    expect_error(HD_WARNING, "objects[1] \"b\" > Callback: it cannot be saved");
    expect_error(HD_WARNING,
                 "because its function 'secret' is not registered; make it again on 'start'");
    expect_error(HD_WARNING, "\"from\": \"a:Bell.rung\"");

    enter_scratch_folder();
    assert_int_equal(hd_scene_save(world, "part.json", .root = a), HD_OK);
    expect_error(HD_WARNING,
                 "objects[0] \"a\" > Bell > next: it refers to an object that is not being saved");
    expect_error(HD_WARNING, "one of its ends is not being saved");
    expect_error(HD_WARNING, "one of its ends is not being saved");
    assert_int_equal(hd_scene_load(world, "part.json", .parent = b), HD_OK);
    assert_true(object_count() == 3 && hd_get(hd_find(world, "b/a"), Bell));
}

TEST(unknown_things_are_kept_with_the_nearest_name) {
    fresh_world();
    assert_int_equal(load("{'herald': 1, 'objcts': 4, 'objects': [{'name': 'a', 'components': "
                          "[{'class': 'Bel', 'x': 1},"
                          " {'class': 'Thing', 'colour': 2, 'route': [{}, {'nam': 3}]}, {'class': "
                          "'Bell', 'name': 'n'}],"
                          " 'connections': [{'from': 'Bell.rung', 'function': 'shuot'}]}]}"),
                     HD_OK);
    expect_error(
        HD_WARNING,
        "level.json: objcts: there is no such key, but it is kept; did you mean 'objects'?");
    expect_error(
        HD_WARNING,
        "objects[0] \"a\" > Bel: there is no such class, but it is kept; did you mean 'Bell'?");
    expect_error(
        HD_WARNING,
        "> Thing > colour: there is no such property, but it is kept; did you mean 'color'?");
    expect_error(HD_WARNING, "> Thing > route[1] > nam");
    expect_error(HD_WARNING, "did you mean '@name'?");
    expect_error(HD_WARNING, "connections[0] > function: there is no registered function 'shuot', "
                             "but it is kept; did you mean 'shout'?");
    const char *saved = round_trip();
    assert_int_equal(error_count(), 6);
    forget_errors();
    const char *const parts[] = {"'objcts': 4", "{'class': 'Bel', 'x': 1}",
                                 "'colour': 2", "'guard': null, 'nam': 3}]",
                                 "'name': 'n'", "'function': 'shuot'"};
    for (size_t at = 0; at < sizeof parts / sizeof parts[0]; at++)
        assert_contains(saved, json(parts[at]));
}

TEST(a_link_with_an_unknown_key_is_made_and_keeps_the_key) {
    fresh_world();
    hd_class_register(world, &(hd_class_desc){.name = "Scenery"});
    load_objects(
        "{'name': 'a', 'components': [{'class': 'Bell', 'tag': 'a'}], 'connections': [{'from': "
        "'Bell.rung', 'function': 'shout', 'arguments': [1], 'comment': 'why'}]}");
    assert_contains(round_trip(), json("'arguments': [1], 'comment': 'why'}"));
    forget_errors();
    take_notes();
    hd_send(hd_find(world, "a"), ring);
    expect_notes("a shout0*1");
}

TEST(a_link_that_cannot_be_saved_leaves_nothing_behind) {
    fresh_world();
    const hd_object nameless = hd_spawn(world), service = hd_spawn(world);
    hd_attach_class(
        service, hd_class_register(world, &(hd_class_desc){.name = "Service", .is_service = true}),
        NULL);
    hd_attach(nameless, Bell);
    hd_connect(HD_COMMAND(nameless, Bell, rung), service, ring);
    assert_null(strstr(round_trip(), "id"));
    expect_error(HD_WARNING, "one of its ends is not being saved");
}

TEST(replacing_an_objects_children_may_refer_to_the_rest) {
    fresh_world();
    load_objects("{'name': 'player'}, {'name': 'level', 'children': [{'name': 'old'}]}");
    assert_int_equal(hd_scene_load(world, NULL, .parent = hd_find(world, "level"), .replaces = true,
                                   .text = json("{'herald': 1, 'objects': [{'components': "
                                                "[{'class': 'Bell', 'next': 'player'}]}]}")),
                     HD_OK);
    assert_true(hd_same(hd_the(world, Bell)->next, hd_find(world, "player")) &&
                !hd_alive(hd_find(world, "level/old")));
}

TEST(an_instance_wins_over_its_prefabs_setter_and_list) {
    fresh_world();
    load("{'herald': 1, 'prefabs': {'p': {'components': [{'class': 'Thing', 'level': 1, 'route': "
         "[{'name': 'inn'}]}]}}, 'objects': [{'prefab': 'p', 'components': [{'class': 'Thing', "
         "'small': 4, 'route': [{}]}]}]}");
    assert_true(hd_the(world, Thing)->small == 4 && !hd_the(world, Thing)->route[0].name);
}

TEST(a_strict_load_refuses_whatever_is_unknown) {
    static const char *const slips[] = {
        "{'herald': 1, 'objects': [{'components': [{'class': 'Bel'}]}]}",
        "{'herald': 1, 'objects': [{'components': [{'class': 'Bell', 'valu': 1}]}]}",
        "{'herald': 1, 'objects': [{'nme': 'a'}]}",
        ("{'herald': 1, 'objects': [{'components': [{'class': 'Bell'}], 'connections': [{'from': "
         "'Bell.rung', 'function': 'shuot'}]}]}")};
    fresh_world();
    const hd_object old = spawn_named("old");
    for (size_t at = 0; at < sizeof slips / sizeof slips[0]; at++) {
        assert_int_equal(hd_scene_load(world, NULL, .text = json(slips[at]), .replaces = true,
                                       .is_strict = true),
                         HD_ERROR_UNKNOWN_NAME);
        assert_null(strstr(last_error(), "kept"));
        expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean");
        assert_true(hd_alive(old) && object_count() == 1);
    }
}

TEST(a_class_that_the_program_lacks_is_told_once_with_advice) {
    fresh_world();
    load_objects(
        "{'components': [{'class': 'Transform'}]}, {'components': [{'class': 'Transform'}]}");
    expect_error(HD_WARNING, "no such class, but it is kept; register it, or load its module");
    assert_int_equal(error_count(), 0);
}

typedef struct Unlisted {
    int number;
} Unlisted;
HD_CLASS(Unlisted);

TEST(a_save_warns_once_of_a_class_with_state_but_no_properties) {
    fresh_world();
    hd_attach(hd_spawn(world), Unlisted);
    save();
    assert_int_equal(error_count(), 0);
    hd_attach(hd_spawn(world), Unlisted, .number = 1);
    hd_attach(hd_spawn(world), Unlisted, .number = 2);
    save();
    expect_error(HD_WARNING, "objects[1] > Unlisted: its fields are not saved");
}

TEST(a_string_is_written_as_bytes_just_when_it_is_not_utf_8) {
    static const char *const texts[] = {
        "\xC2\x80", "\xE0\xA0\x80", "\xED\x9F\xBF", "\xF4\x8F\xBF\xBF", /* valid */
        "\x80",     "\xC1\xBF",     "\xE0\x9F\xBF", "\xED\xA0\x80",     "\xF4\x90\x80\x80",
        "\xE2\x82", "\xF8"};
    for (size_t at = 0; at < sizeof texts / sizeof texts[0]; at++) {
        fresh_world();
        hd_attach(hd_spawn(world), Bell, .tag = texts[at]);
        assert_contains(round_trip(), at < 4 ? "\"tag\": \"" : "\"tag\": [");
        assert_string_equal(hd_the(world, Bell)->tag, texts[at]);
    }
}
