/* Solid tiles, as bodies and queries meet them. */
#include "atlas.h"

#include <herald/components/query.h>

#include <math.h>

static hd_physics *drop_box(float x, float y) {
    const hd_object box = hd_spawn(world);
    hd_attach(box, hd_transform, .position = HD_VEC3(x, y, 0));
    return hd_attach(box, hd_physics, .size = HD_VEC2(0.8, 0.8), .fixed_rotation = true);
}

static float ground_at(float x) {
    return hd_query_first(world, .at = HD_VEC2(x, 5), .travel = HD_VEC2(0, -10)).point.y;
}

TEST(solid_tiles_and_their_shapes_stop_rays_as_they_are_turned) {
    enter_map_folder();
    const hd_object level = open_map(MAP(6, 1, LAYER(1, "a", "1,2,3,2147483651,4,1073741828")));
    static const float heights[] = {-5, 1, 0.25f, 0.75f, 0.5f, 1};
    for (int x = 0; x < 6; x++) assert_near(ground_at((float)x + 0.25f), heights[x], 0.02);
    assert_true(hd_same(hd_cast_ray(world, HD_VEC2(1.5, 5), HD_VEC2(1.5, 0), 1).object, level));
    assert_true(hd_send(level, isSolidAt, HD_VEC2(2.75, 0.5)));
    assert_false(hd_send(level, isSolidAt, HD_VEC2(2.25, 0.5)));
}

TEST(a_solid_layer_makes_all_of_its_tiles_solid) {
    enter_map_folder();
    open_map(MAP(2, 1,
                 "<layer visible='0'><properties><property name='Solid' "
                 "value='true'/></properties><data encoding='csv'>1,0</data></layer>"));
    assert_near(ground_at(0.5f), 1, 0.02);
    assert_near(ground_at(1.5f), -5, 0);
}

#define TEN(tile)                                                                         \
#tile "," #tile "," #tile "," #tile "," #tile "," #tile "," #tile "," #tile "," #tile \
          "," #tile ","
#define FIFTY(tile) TEN(tile) TEN(tile) TEN(tile) TEN(tile) TEN(tile)

static void slide_along(const char *map, float top) {
    enter_map_folder();
    open_map(map);
    hd_physics *box = drop_box(1, top + 0.6f);
    box->friction = 0;
    take_steps(30);
    box->velocity.x = 8;
    for (int step = 0; step < 340; step++) {
        take_steps(1);
        assert_near(box->velocity.x, 8, 1e-3);
        assert_near(box->position.y, top + 0.4f, 0.03);
    }
}

TEST(a_floor_of_whole_tiles_has_no_seams) { slide_along(MAP(50, 1, LAYER(1, "a", FIFTY(2))), 1); }
TEST(a_floor_of_shaped_tiles_has_no_seams) {
    slide_along(MAP(50, 1, LAYER(1, "a", FIFTY(4))), 0.5f);
}

TEST(a_body_that_is_pressed_to_a_wall_slides_down_all_of_it) {
    enter_map_folder();
    open_map(MAP(1, 50, LAYER(1, "a", FIFTY(2))));
    hd_space_of(world)->gravity = HD_VEC2(-30, 0);
    hd_physics *box = drop_box(1.5f, 48);
    box->friction = 0;
    box->velocity.y = -8;
    take_steps(340);
    assert_near(box->velocity.y, -8, 1e-3);
    assert_near(box->position.x, 1.4, 0.03);
}

/* It digs out the tile that it lands on, or takes the whole map away. */
typedef struct Digger {
    bool takes_all;
} Digger;
HD_METHOD(Digger, contactBegan) {
    note("+%s", hd_name(msg->other));
    const hd_vec2 cell = hd_send(msg->other, cellAt, HD_VEC2(0.5, msg->point.y - 0.2f));
    if (self->takes_all)
        hd_destroy(msg->other);
    else
        hd_send(msg->other, setTile, "a", 0, (int)cell.y, 0);
}
HD_METHOD(Digger, contactEnded) { note("-"); }
HD_CLASS(Digger, HD_METHODS(Digger, contactBegan, contactEnded));

static hd_physics *drop_digger(bool takes_all) {
    const hd_object digger = hd_spawn(world);
    hd_attach(digger, hd_transform, .position = HD_VEC3(0.5, 4, 0));
    hd_attach(digger, Digger, .takes_all = takes_all);
    return hd_attach(digger, hd_physics, .size = HD_VEC2(0.8, 0.8));
}

TEST(a_handler_may_dig_out_the_tile_that_it_has_met) {
    enter_map_folder();
    const hd_object level = open_map(MAP(1, 3, LAYER(1, "a", "2,2,2")));
    const hd_physics *digger = drop_digger(false);
    take_steps(180);
    assert_string_equal(tiles_of(level), "0/0/0");
    assert_true(digger->position.y < -1);
    expect_notes("+level - +level - +level -");
}

TEST(a_handler_may_destroy_the_map_that_it_has_met) {
    enter_map_folder();
    open_map(MAP(1, 3, LAYER(1, "a", "2,2,2")));
    const hd_physics *digger = drop_digger(true);
    take_steps(120);
    assert_true(digger->position.y < 0);
    expect_notes("+level -");
}

TEST(a_body_at_rest_falls_when_its_map_is_disabled_moved_or_masked) {
    enter_map_folder();
    for (int way = 0; way < 4; way++) {
        const hd_object level = open_map(MAP(1, 1, LAYER(1, "a", "2")));
        const hd_physics *box = drop_box(0.5f, 1.5f);
        take_steps(200);
        assert_near(box->position.y, 1.4, 0.03);
        if (way == 0) hd_set_enabled(level, hd_get(level, hd_tilemap), false);
        if (way == 1) hd_get(level, hd_transform)->position.x = 5;
        if (way == 2) hd_get(level, hd_tilemap)->mask = 2;
        if (way == 3) hd_send(level, setTile, "a", 0, 0, 1);
        take_steps(60);
        assert_true(box->position.y < 0);
        hd_destroy(level);
    }
}

TEST(rays_agree_with_the_tiles_while_those_come_and_go) {
    enum { SIDE = 50 };
    enter_map_folder();
    FILE *file = fopen("large.tmx", "w");
    assert_non_null(file);
    (void)fputs("<map width='50' height='50' tilewidth='16' tileheight='16'>" TILESET
                "<layer name='a'><data encoding='csv'>",
                file);
    for (int row = 0; row < SIDE; row++) (void)fputs(FIFTY(0), file);
    (void)fputs("</data></layer></map>", file);
    assert_int_equal(fclose(file), 0);
    const hd_object level = attach_map("large.tmx");
    seed_random(5);
    for (int round = 0; round < 4000; round++) {
        hd_send(level, setTile, "a", (int)random_below(SIDE), (int)random_below(SIDE),
                random_below(5) ? 1 : 2);
        if (round % 50 == 0) take_steps(1);
        const int row = (int)random_below(SIDE);
        int first = 0;
        while (first < SIDE && hd_send(level, tileAt, "a", first, row) != 2) first++;
        const hd_query_hit hit =
            hd_query_first(world, .at = HD_VEC2(-1, row + 0.5), .travel = HD_VEC2(SIDE + 1, 0));
        assert_near(hit.point.x, first, 0.02);
    }
}
