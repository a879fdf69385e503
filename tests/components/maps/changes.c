/* Changing a map's tiles, and saving the changes. */
#include "atlas.h"

#include <stdlib.h>

#define TWO_LAYERS                                                              \
    MAP(3, 2,                                                                   \
        LAYER(1, "floor", "1,1,1,1,1,1") "<group name='top'>" LAYER(2, "walls", \
                                                                    "2,0,0,0,0,2") "</group>")

TEST(tiles_are_read_and_changed_by_layer_and_maps_of_one_file_stay_apart) {
    enter_map_folder();
    const hd_object level = open_map(TWO_LAYERS), other = attach_map("map.tmx");
    assert_int_equal(hd_send(level, tileAt, "floor", 0, 1), 1);
    assert_int_equal(hd_send(level, tileAt, "top/walls", 0, 1), 2);
    assert_int_equal(hd_send(level, tileAt, NULL, -1, 0) + hd_send(level, tileAt, "floor", 0, 2),
                     0);
    hd_send(level, setTile, "walls", 0, 1, 0);
    hd_send(level, setTile, "walls", 1, 0, 3 | HD_TILE_FLIPPED_Y);
    assert_string_equal(tiles_of(level), "111/132");
    assert_string_equal(tiles_of(other), "211/112");
    hd_write(level, hd_tilemap, changes, "");
    assert_string_equal(tiles_of(level), "211/112");
}

TEST(a_wrong_layer_cell_tile_or_list_of_changes_is_named_and_changes_nothing) {
    enter_map_folder();
    const hd_object level = open_map(TWO_LAYERS);
    hd_send(level, setTile, "floor", 1, 1, 5);
    hd_send(level, setTile, "wals", 0, 0, 1);
    expect_error(HD_ERROR_UNKNOWN_NAME, "did you mean \"walls\"?");
    hd_send(level, setTile, "walls", 3, 0, 1);
    expect_error(HD_ERROR_RANGE, "has no cell (3, 0): it is 3 by 2");
    hd_send(level, setTile, "walls", 0, 0, 9);
    expect_error(HD_ERROR_RANGE, "has tile 9");
    assert_int_not_equal(hd_write(level, hd_tilemap, changes, "2:0,0=4 nonsense"), HD_OK);
    assert_contains(take_error(), "changes");
    assert_string_equal(tiles_of(level), "251/112");
}

TEST(a_place_gives_its_cell_wherever_the_map_lies) {
    enter_map_folder();
    const hd_object level = open_map(TWO_LAYERS);
    hd_write(level, hd_transform, position, HD_VEC3(10, -4, 0));
    hd_write(level, hd_transform, scale, HD_VEC3(2, 2, 1));
    const hd_vec2 cell = hd_send(level, cellAt, HD_VEC2(14.5, -4.5));
    assert_exactly(cell.x, 2);
    assert_exactly(cell.y, -1);
    assert_true(hd_send(level, isSolidAt, HD_VEC2(14.5, -3.5)));
    assert_false(hd_send(level, isSolidAt, HD_VEC2(13.5, -3.5)));
}

enum { SIDE = 100 };

static void write_large_map(void) {
    FILE *file = fopen("large.tmx", "w");
    assert_non_null(file);
    (void)fputs("<map width='100' height='100' tilewidth='16' tileheight='16'>" TILESET
                "<layer id='4' name='a'><data encoding='csv'>",
                file);
    for (int at = 0; at < SIDE * SIDE; at++) (void)fputs("1,", file);
    (void)fputs("</data></layer></map>", file);
    assert_int_equal(fclose(file), 0);
}

TEST(a_save_holds_only_the_changes) {
    enter_map_folder();
    hd_register_components(world);
    write_large_map();
    const hd_object level = attach_map("large.tmx");
    hd_send(level, setTile, "a", 10, 4, 2);
    hd_send(level, setTile, "a", 11, 4, 0);
    hd_send(level, setTile, "a", 50, 50, 3);
    hd_send(level, setTile, "a", 50, 50, 1);
    assert_int_equal(hd_scene_save(world, "save.json"), HD_OK);
    assert_contains(read_file("save.json"), "\"changes\": \"4:10,4=2,0\"");
    assert_true(strlen(read_file("save.json")) < 700);
}

TEST(random_changes_come_back_from_a_save_and_a_clone) {
    static uint32_t model[SIDE][SIDE];
    enter_map_folder();
    hd_register_components(world);
    write_large_map();
    hd_object level = attach_map("large.tmx");
    seed_random(3);
    for (int at = 0; at < SIDE * SIDE; at++) model[at / SIDE][at % SIDE] = 1;
    for (int round = 0; round < 6; round++) {
        for (int change = 0; change < 3000; change++) {
            const int x = (int)random_below(SIDE), y = (int)random_below(SIDE);
            model[y][x] = random_below(4);
            if (model[y][x]) model[y][x] |= random_below(2) * HD_TILE_FLIPPED_X;
            hd_send(level, setTile, "a", x, y, model[y][x]);
        }
        if (round % 2) {
            const hd_object copy = hd_clone(level);
            hd_destroy(level);
            level = copy;
        } else {
            hd_set_name(level, "level");
            assert_int_equal(hd_scene_save(world, "save.json"), HD_OK);
            assert_int_equal(hd_scene_load(world, "save.json", .replaces = true), HD_OK);
            level = hd_find(world, "level");
        }
        for (int at = 0; at < SIDE * SIDE; at++)
            assert_int_equal(hd_send(level, tileAt, "a", at % SIDE, at / SIDE),
                             model[at / SIDE][at % SIDE]);
    }
}

TEST(running_out_of_memory_anywhere_leaks_nothing) {
    enter_map_folder();
    write_file("map.tmx", TWO_LAYERS);
    for (long allowed = 0;; allowed++) {
        memory.until_failure = allowed;
        const hd_object level = hd_spawn(world);
        if (hd_attach(level, hd_tilemap, .file = "map.tmx")) {
            hd_send(level, setTile, "walls", 1, 1, 2);
            hd_write(level, hd_tilemap, changes, "1:0,0=5");
            (void)hd_read(level, hd_tilemap, changes);
        }
        const bool has_failed = memory.failed;
        assert_int_equal(has_failed, saw_error(HD_ERROR_OUT_OF_MEMORY));
        forget_errors();
        end_world();
        assert_int_equal(memory.live_bytes, 0);
        begin_test();
        if (!has_failed) break;
    }
}

TEST(changed_tiles_rewind) {
    remake_world_to_rewind();
    enter_map_folder();
    hd_snapshot *empty = hd_snapshot_take(world, NULL);
    const hd_object level = open_map(TWO_LAYERS);
    hd_send(level, setTile, "walls", 1, 0, 3);
    take_steps(1);
    hd_snapshot *changed = hd_snapshot_take(world, NULL);
    hd_send(level, setTile, "walls", 0, 1, 0);
    hd_destroy(level);
    assert_int_equal(hd_snapshot_restore(empty), HD_OK);
    assert_string_equal(tiles_of(attach_map("map.tmx")), "211/112");
    assert_int_equal(hd_snapshot_restore(changed), HD_OK);
    take_steps(1);
    assert_string_equal(tiles_of(level), "211/132");
}
