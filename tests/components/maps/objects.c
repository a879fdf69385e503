/* A map's objects, as prefabs. */
#include "atlas.h"

#include <herald/components/health.h>
#include <herald/components/maths.h>

typedef struct Guard {
    int rank;
    bool sleeps;
    const char *motto;
    hd_color cloak;
    hd_object post;
    int rank_at_start;
    bool had_post_at_start;
} Guard;
HD_PROPERTIES(Guard, rank, sleeps, motto, cloak, post);
HD_METHOD(Guard, start) {
    self->rank_at_start = self->rank;
    self->had_post_at_start = hd_alive(self->post);
}
HD_CLASS(Guard, HD_METHODS(Guard, start));

#define OBJECTS(list) MAP(10, 10, "<objectgroup name='things'>" list "</objectgroup>")
#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"

static void load_level(const char *map) {
    enter_map_folder();
    hd_register_components(world);
    HD_REGISTER(world, Guard);
    write_file("map.tmx", map);
    write_file("guard.tx",
               "<template><object type='guard' width='16' height='16'><properties>" PROPERTY(
                   "rank", "int", "4")
                   PROPERTY("motto", "string", "Halt") "</properties></object></template>");
    write_file(
        "level.json",
        "{\"herald\": 1, \"prefabs\": {\"guard\": {\"components\": [{\"class\": \"Transform\"}, "
        "{\"class\": \"Guard\", \"rank\": 1}, {\"class\": \"Health\"}]}}, \"objects\": [{\"name\": "
        "\"level\", \"components\": "
        "[{\"class\": \"Transform\", \"position\": [100, 0, 0]}, {\"class\": \"Tilemap\", "
        "\"file\": \"map.tmx\"}]}]}");
    assert_int_equal(hd_scene_load(world, "level.json"), HD_OK);
}

static int count_guards(void) {
    int count = 0;
    HD_EACH(world, Guard, guard, owner) count++;
    return count;
}

TEST(an_object_spawns_its_class_where_it_lies_with_its_properties) {
    load_level(OBJECTS("<object id='1' name='chief' class='guard' x='32' y='16' width='32' "
                       "height='16'><properties>" PROPERTY("rank", "int", "7") PROPERTY(
                           "sleeps", "bool", "true") PROPERTY("motto", "string", "12")
                           PROPERTY("cloak", "color", "#80ff0000") PROPERTY("post", "object", "2")
                               PROPERTY("Health.points", "string",
                                        "42") "</properties></object><object id='2' name='tower' "
                                              "x='8' y='152'><point/></object>"));
    const hd_object chief = hd_find(world, "chief"), tower = hd_find(world, "tower");
    const Guard *guard = hd_get(chief, Guard);
    assert_near(hd_world_position(chief).x, 103, 1e-5);
    assert_near(hd_world_position(chief).y, 8.5, 1e-5);
    assert_near(hd_world_position(tower).y, 0.5, 1e-5);
    assert_int_equal(guard->rank_at_start, 7);
    assert_true(guard->had_post_at_start && guard->sleeps && hd_same(guard->post, tower));
    assert_string_equal(guard->motto, "12");
    assert_exactly(guard->cloak.r, 1);
    assert_near(guard->cloak.a, 0.5, 0.01);
    assert_exactly(hd_get(chief, hd_health)->points, 42);
}

TEST(a_template_gives_defaults_and_a_turned_object_turns_about_its_corner) {
    load_level(OBJECTS(
        "<object id='1' name='a' template='guard.tx' x='32' y='32' "
        "rotation='90'><properties>" PROPERTY("rank", "int", "5") "</properties></object>"));
    const hd_object guard = hd_find(world, "a");
    assert_int_equal(hd_get(guard, Guard)->rank, 5);
    assert_string_equal(hd_get(guard, Guard)->motto, "Halt");
    assert_near(hd_world_position(guard).x, 101.5, 1e-4);
    assert_near(hd_world_position(guard).y, 7.5, 1e-4);
    assert_near(hd_read(guard, hd_transform, angle), -HD_PI / 2, 1e-4);
}

TEST(what_is_unknown_is_told_once_and_the_rest_is_spawned) {
    load_level(OBJECTS("<object id='1' type='gaurd'/><object id='2' type='gaurd'/>"
                       "<object id='3' type='guard'><properties>" PROPERTY(
                           "note", "string",
                           "x") "</properties></object>"
                                "<object id='4' type='guard'><properties>" PROPERTY(
                                    "note", "string",
                                    "y") "</properties></object>"
                                         "<object id='5' type='guard'><properties>" PROPERTY(
                                             "rank", "string", "high") "</properties></object>"));
    expect_error(HD_WARNING, "map.tmx: object 1: there is no prefab \"gaurd\"");
    expect_error(HD_WARNING, "object 3: the prefab \"guard\" has no property 'note'");
    assert_contains(take_error(), "rank");
    expect_error(HD_ERROR_INVALID, "object 5, a \"guard\", is left out");
    assert_int_equal(count_guards(), 2);
}

TEST(an_object_that_is_marked_solid_gets_a_warning_of_what_to_do) {
    load_level(OBJECTS("<properties>" PROPERTY(
        "solid", "bool",
        "true") "</properties><object id='1' width='8' height='8'/><object id='2'/>"));
    expect_error(HD_WARNING, "object 1: only layers of tiles can be solid");
}

TEST(a_loaded_game_does_not_spawn_them_again) {
    load_level(OBJECTS("<object id='1' name='a' type='guard'/><object id='2' type='guard'/>"));
    hd_destroy(hd_find(world, "a"));
    assert_int_equal(hd_scene_save(world, "save.json"), HD_OK);
    assert_int_equal(hd_scene_load(world, "save.json", .replaces = true), HD_OK);
    take_steps(2);
    assert_int_equal(count_guards(), 1);
    attach_map("map.tmx");
    take_steps(2);
    assert_int_equal(count_guards(), 3);
}
