/* A real window: what Render draws, and the keys that arrive. */
#include "stage.h"

#include <herald/components/canvas.h>
#include <herald/components/input.h>
#include <herald/components/render.h>

static hd_object shape(hd_mesh mesh, hd_color color, hd_vec3 position) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_transform, .position = position);
    hd_attach(object, hd_render, .mesh = mesh, .color = color);
    return object;
}

TEST(meshes_are_drawn_where_transform_and_camera_say) {
    hd_window *window = open_window();
    const hd_object eye = hd_spawn(world);
    hd_attach(eye, hd_transform, .position.x = 1);
    hd_attach(eye, hd_camera, .orthographic = true, .height = 2);
    shape(HD_MESH_CUBE, HD_RGB(1, 0, 0), HD_VEC3(0, 0.5, 0));
    shape(HD_MESH_SPHERE, HD_RGB(0, 1, 0), HD_VEC3(2, -0.5, 0));
    shape(HD_MESH_QUAD, HD_RGB(0, 0, 1), HD_VEC3(0.5, 0.5, -1));
    look(window);
    assert_near(find_color(is_red).center.x, 0.25, 0.005);
    assert_near(find_color(is_red).center.y, 0.25, 0.005);
    assert_near(find_color(is_red).share, 1 / 8.0, 0.005);
    assert_near(find_color(is_green).share, HD_PI / 4 / 8, 0.005);
    assert_near(find_color(is_blue).share, 0.5 / 8, 0.005); /* half is behind the cube */
    assert_true(color_at(0.78f, 0.65f).g > color_at(0.68f, 0.9f).g + 0.2f); /* lit from above */
}

TEST(a_given_matrix_replaces_transform_and_camera) {
    hd_window *window = open_window();
    const hd_object cube = shape(HD_MESH_CUBE, HD_RGB(1, 0, 0), HD_VEC3(0, 0, 0));
    hd_mat4 matrix = hd_mat4_identity();
    matrix.m[3][0] = 0.5f;
    hd_send(cube, setModelViewProjectionMatrix, matrix);
    hd_send(cube, setColor, HD_RGB(0, 1, 0));
    look(window);
    assert_near(find_color(is_green).center.x, 0.75, 0.005);
    const float facing_the_light = color_at(0.75f, 0.5f).g;
    hd_send(cube, setNormalMatrix, ((hd_mat3){{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}}));
    look(window);
    assert_true(color_at(0.75f, 0.5f).g != facing_the_light);
    hd_send(cube, resetMatrices);
    look(window);
    assert_near(find_color(is_green).center.x, 0.5, 0.005);
}

TEST(a_meshs_matrix_can_be_bound_to_another_objects_transform) {
    hd_window *window = open_window();
    const hd_object model = shape(HD_MESH_CUBE, HD_RGB(1, 0, 0), HD_VEC3(0, 0, 0)),
                    puppeteer = hd_spawn(world);
    shape(HD_MESH_CUBE, HD_RGB(0, 1, 0), HD_VEC3(-5, 0, 0));
    hd_attach(puppeteer, hd_transform);
    hd_bind(HD_PROPERTY(model, hd_render, matrix), HD_PROPERTY(puppeteer, hd_transform, matrix));
    hd_write(puppeteer, hd_transform, position, HD_VEC3(5, 0, 0));
    look(window);
    assert_near(find_color(is_red).center.x, 0.75, 0.005);
    assert_near(find_color(is_green).center.x, 0.25, 0.005);
    assert_int_equal(window->draw_calls, 1);
}

TEST(there_is_one_draw_call_for_each_mesh) {
    hd_window *window = open_window();
    for (int at = 0; at < 1000; at++)
        shape(at % 2 ? HD_MESH_CUBE : HD_MESH_QUAD, HD_RGB(1, 0, 0), HD_VEC3(at, 0, 0));
    look(window);
    assert_int_equal(window->draw_calls, 2);
}

TEST(a_game_adds_its_own_mesh_and_a_missing_one_is_reported_once) {
    hd_window *window = open_window();
    hd_attach(hd_spawn(world), hd_render, .own_mesh = "sail", .color = HD_RGB(1, 0, 0));
    look(window);
    look(window);
    expect_error(HD_ERROR_UNKNOWN_NAME, "no mesh is named 'sail'");
    const hd_vertex sail[] = {
        {{0, 0, 0}, {0, 0, 1}}, {{10, 0, 0}, {0, 0, 1}}, {{0, 5, 0}, {0, 0, 1}}};
    assert_int_equal(hd_add_mesh(hd_canvas_of(world), "sail", sail, 3), HD_OK);
    look(window);
    assert_near(find_color(is_red).share, 1 / 8.0, 0.005);
}

typedef struct Ears {
    int changes;
} Ears;
HD_METHOD(Ears, buttonChanged) {
    note("%d=%g", msg->button, msg->value);
    self->changes++;
}
HD_CLASS(Ears, HD_METHODS(Ears, buttonChanged));

TEST(taps_shorter_than_a_frame_arrive_and_resizing_keeps_proportions) {
    hd_window *window = open_window();
    const Ears *ears = hd_attach(hd_spawn(world), Ears);
    shape(HD_MESH_CUBE, HD_RGB(1, 0, 0), HD_VEC3(0, 0, 0));
    focus_window("window-test");
    xdotool("key --delay 0 a Left");
    REPEAT_UNTIL(ears->changes >= 4) hd_loop_frame(world, 0);
    expect_notes("65=1 65=0 132=1 132=0");

    resize_window(200, 400);
    REPEAT_UNTIL(hd_canvas_of(world)->height == 400) hd_loop_frame(world, 0);
    look(window);
    assert_int_equal(find_color(is_red).pixels, 40 * 40);

    xdotool("key Escape");
    REPEAT_UNTIL(hd_loop_of(world)->quit) hd_loop_frame(world, 0);
}

TEST(editing_keys_arrive_and_the_pointer_counts_from_the_bottom_left) {
    open_window();
    const hd_object object = hd_spawn(world);
    const hd_input *erase = hd_attach(object, hd_input, .buttons = "Delete"),
                   *page = hd_attach(object, hd_input, .buttons = "PageDown");
    focus_window("window-test");
    xdotool("keydown Delete keydown Next");
    REPEAT_UNTIL(erase->held && page->held) hd_loop_frame(world, 0);
    xdotool("keyup Delete keyup Next search --name window-test mousemove --window %1 100 50");
    REPEAT_UNTIL(erase->pointer.x == 0.25f) hd_loop_frame(world, 0);
    assert_exactly(erase->pointer.y, 0.75);
}
