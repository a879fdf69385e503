/* Levels by name or file, and objects that saves leave out. */
#include <herald/components/health.h>
#include <herald/components/level.h>
#include <herald/components/library.h>
#include <herald/scene.h>

#include "process.h"
#include "testing.h"

typedef struct Traveller {
    hd_object friend;
} Traveller;
HD_PROPERTIES(Traveller, friend);
HD_METHOD(Traveller, outlivesLevel) { return true; }
HD_CLASS(Traveller, HD_METHODS(Traveller, outlivesLevel));

HD_FUNCTION(void, meadow) { spawn_named("cow"); }
HD_FUNCTION(void, beach) { spawn_named("crab"); }

static void begin(void) {
    enter_scratch_folder();
    hd_register_components(world);
    HD_REGISTER(world, Traveller);
    hd_function_register(world, HD_FUNCTION_OF(meadow));
    hd_function_register(world, HD_FUNCTION_OF(beach));
    write_file("cave.json", "{\"herald\": 1, \"objects\": [{\"name\": \"bat\"}]}");
}

static void expect_named(const char *names) {
    for (hd_object each = HD_NIL; hd_alive(each = hd_next_object(world, each));)
        if (!hd_is_service(each) && hd_name(each) && *hd_name(each)) note("%s", hd_name(each));
    expect_notes(names);
}

TEST(a_restart_after_a_load_goes_to_the_level_that_was_saved) {
    begin();
    static const char *const levels[][2] = {{"meadow", "cow"}, {"cave.json", "bat"}};
    for (int at = 0; at < 4; at++) {
        assert_int_equal(hd_go_to_level(world, levels[at % 2][0]), HD_OK);
        hd_destroy(hd_find(world, levels[at % 2][1]));
        assert_int_equal(hd_scene_save(world, "save.json"), HD_OK);
        hd_go_to_level(world, "beach");
        expect_named("crab");
        assert_int_equal(at < 2 ? hd_scene_load(world, "save.json", .replaces = true)
                                : hd_go_to_level(world, "save.json"),
                         HD_OK);
        expect_named("");
        assert_contains(hd_level_name(world), levels[at % 2][0]);
        assert_int_equal(hd_loop_restart_level(world), HD_OK);
        expect_named(levels[at % 2][1]);
    }
}

TEST(a_player_is_carried_across_levels_and_a_saved_game_does_not_double_it) {
    begin();
    const hd_object player = spawn_named("player"), menu = spawn_named("menu");
    hd_attach(player, Traveller);
    hd_attach(menu, Traveller);
    hd_attach(menu, hd_unsaved);
    hd_go_to_level(world, "meadow");
    hd_go_to_level(world, "cave.json");
    assert_true(hd_alive(player));
    assert_int_equal(hd_scene_save(world, "save.json"), HD_OK);
    hd_go_to_level(world, "save.json");
    assert_true(!hd_alive(player) && hd_alive(hd_find(world, "player")) && hd_alive(menu));
    hd_loop_restart_level(world);
    assert_true(hd_alive(hd_find(world, "player")));
}

TEST(a_wrong_name_or_a_bad_file_leaves_the_game_as_it_was) {
    begin();
    hd_go_to_level(world, "meadow");
    assert_int_equal(hd_go_to_level(world, "baech"), HD_ERROR_UNKNOWN_NAME);
    expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean 'beach'?");
    write_file("bad.json", "{\"herald\": 1, \"objects\": [");
    assert_int_equal(hd_go_to_level(world, "bad.json"), HD_ERROR_SYNTAX);
    expect_error(HD_ERROR_SYNTAX, "bad.json");
    expect_named("cow");
    assert_int_equal(hd_loop_restart_level(world), HD_OK);
    assert_string_equal(hd_level_name(world), "meadow");
}

TEST(an_exit_is_taken_from_inside_a_step) {
    begin();
    write_file("hall.json", "{\"herald\": 1, \"objects\": [{\"components\": [{\"class\": "
                            "\"Timer\", \"interval\": 0.01}, "
                            "{\"class\": \"Exit\", \"file\": \"cave.json\"}], \"connections\": "
                            "[{\"from\": \"Timer.fired\", \"message\": \"takeExit\"}]}]}");
    assert_int_equal(hd_go_to_level(world, "hall.json"), HD_OK);
    hd_loop_frame(world, HD_STEP);
    expect_named("bat");
}

TEST(a_save_leaves_out_an_unsaved_object_with_its_children_links_and_messages) {
    begin();
    const hd_object kept = spawn_named("kept"), menu = spawn_named("menu"),
                    label = spawn_named("label");
    hd_set_parent(menu, kept);
    hd_set_parent(label, menu);
    hd_attach(menu, hd_unsaved);
    hd_attach(kept, Traveller, .friend = label);
    hd_attach(kept, hd_health);
    hd_attach(label, hd_health);
    hd_bind(HD_PROPERTY(label, hd_health, points), HD_PROPERTY(kept, hd_health, points));
    hd_connect(HD_COMMAND(kept, hd_health, damaged), label, takeDamage);
    hd_post(label, heal, 1);
    assert_int_equal(hd_scene_save(world, "save.json"), HD_OK);
    assert_int_equal(hd_scene_load(world, "save.json", .replaces = true, .is_strict = true), HD_OK);
    expect_named("kept");
    assert_true(hd_is_nil(hd_get(hd_find(world, "kept"), Traveller)->friend));
}
