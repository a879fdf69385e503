/* Two cubes that orbit each other. The game never asks what an object is made of: it sends
 * messages, and whichever components are attached at that moment answer. */
#include "game.h"

#include <herald/components/buttons.h>
#include <herald/components/camera.h>
#include <herald/components/canvas.h>
#include <herald/components/custom.h>
#include <herald/components/physics.h>
#include <herald/components/render.h>

#include <math.h>
#include <stdio.h>

#define CYAN HD_RGB(0, 1, 1)
#define YELLOW HD_RGB(1, 1, 0)
#define TURN_RATE 0.5f
#define ORBIT_RADIUS 1.5f
#define JUMP_SPEED 4.5f
#define FLASH_SECONDS 1.0f

HD_SELECTOR(void, flash);

typedef struct Cubes {
    hd_object camera, ninja, background, bonus;
    float angle, flash_left;
    float height, previous_height;
} Cubes;

static void give_render(const Cubes *cubes) { hd_attach(cubes->ninja, hd_render, .color = CYAN); }

static void give_physics(const Cubes *cubes) {
    hd_attach(cubes->ninja, hd_physics, .position.y = cubes->height, .fixed_rotation = true);
}

HD_METHOD(Cubes, buttonChanged) {
    if (msg->value == 0) return;
    const hd_render *render = hd_get(self->ninja, hd_render);
    const hd_physics *body = hd_get(self->ninja, hd_physics);
    if (msg->button == HD_KEY_SPACE && body && body->position.y < 0.01f && body->velocity.y < 0.01f)
        hd_send(self->ninja, applyImpulse, HD_VEC2(0, JUMP_SPEED));
    if (msg->button == 'R') render ? hd_detach(self->ninja, render) : give_render(self);
    if (msg->button == 'P') body ? hd_detach(self->ninja, body) : give_physics(self);
}

HD_METHOD(Cubes, update) {
    const hd_physics *body = hd_get(self->ninja, hd_physics);
    self->previous_height = self->height;
    if (body) self->height = body->position.y;
    self->angle = fmodf(self->angle + TURN_RATE * msg->dt, 2 * HD_PI);
    self->flash_left = fmaxf(self->flash_left - msg->dt, 0);
    if (hd_responds_to(self->ninja, HD_SEL(setColor)))
        hd_send(self->ninja, setColor,
                fmodf(self->flash_left, 0.25f) > 0.1f ? HD_RGB(1, 0.2f, 1) : CYAN);
}

static void send_matrices(const Cubes *cubes, const hd_canvas *canvas, hd_object cube, float side,
                          float height) {
    if (!hd_responds_to(cube, HD_SEL(setModelViewProjectionMatrix))) return;
    const float angle = cubes->angle - (1 - canvas->blend) * TURN_RATE * HD_STEP;
    const hd_vec3 unscaled = {1, 1, 1};
    const hd_mat4 orbit = hd_mat4_compose(
        HD_VEC3(0, height, -4), hd_quat_from_axis_angle(HD_VEC3(0, 1, 0), angle), unscaled);
    const hd_mat4 tumble =
        hd_mat4_compose(HD_VEC3(0, 0, side * ORBIT_RADIUS),
                        hd_quat_from_axis_angle(HD_VEC3(1, 1, 1), angle), unscaled);
    const hd_mat4 model_view =
        hd_mat4_multiply(hd_send(cubes->camera, viewMatrix), hd_mat4_multiply(orbit, tumble));
    const hd_mat4 projection =
        hd_send(cubes->camera, projectionMatrix, (float)canvas->width / (float)canvas->height);
    hd_send(cube, setModelViewProjectionMatrix, hd_mat4_multiply(projection, model_view));
    hd_send(cube, setNormalMatrix, hd_mat4_normal_matrix(model_view));
}

static void list_responses(hd_canvas *canvas, hd_object object, float y) {
    const hd_selector *asked[] = {HD_SEL(render),       HD_SEL(setColor),     HD_SEL(update),
                                  HD_SEL(applyImpulse), HD_SEL(contactBegan), HD_SEL(flash)};
    char line[160];
    int length = snprintf(line, sizeof line, "%s responds to:", hd_name(object));
    for (size_t at = 0; at < sizeof asked / sizeof asked[0]; at++)
        if (hd_responds_to(object, asked[at]))
            length += snprintf(line + length, sizeof line - (size_t)length, "  %s",
                               hd_signature_of(asked[at])->name);
    const hd_pen pen = {hd_screen_matrix(canvas, HD_VEC2(0, 0), HD_VEC2(16, y)),
                        HD_RGB(0.1f, 0.1f, 0.15f), 0, true};
    hd_draw_text(canvas, &pen, line, 24, HD_VEC2(0, 0));
}

HD_METHOD(Cubes, render) {
    hd_canvas *canvas = hd_the(hd_world_of(owner), hd_canvas);
    if (!canvas || !canvas->height) return;
    const float rise = self->height - self->previous_height;
    send_matrices(self, canvas, self->ninja, 1, self->previous_height + rise * canvas->blend);
    send_matrices(self, canvas, self->background, -1, 0);

    char keys[160];
    (void)snprintf(keys, sizeof keys,
                   "Space: jump    R: %s Render    P: %s Physics    F1: inspector    Esc: quit",
                   hd_get(self->ninja, hd_render) ? "detach" : "attach",
                   hd_get(self->ninja, hd_physics) ? "detach" : "attach");
    const hd_pen pen = {hd_screen_matrix(canvas, HD_VEC2(0, 1), HD_VEC2(16, -12)),
                        HD_RGB(0.1f, 0.1f, 0.15f), 0, true};
    hd_draw_text(canvas, &pen, keys, 24, HD_VEC2(0, 1));
    list_responses(canvas, self->ninja, 68);
    list_responses(canvas, self->background, 40);
    list_responses(canvas, self->bonus, 12);
}

HD_METHOD(Cubes, hashState) {
    mix_into_hash(msg->hash, &self->angle, sizeof self->angle);
    mix_into_hash(msg->hash, &self->flash_left, sizeof self->flash_left);
}

/* Between the collider and render phases: the body has moved, and nothing is drawn yet. */
HD_CLASS(Cubes, .phase = HD_PHASE_RENDER - 1,
         HD_METHODS(Cubes, buttonChanged, update, render, hashState));

static bool start_flashing(hd_object ninja, hd_invocation *invocation, void *cubes) {
    (void)ninja, (void)invocation;
    ((Cubes *)cubes)->flash_left = FLASH_SECONDS;
    return true;
}

static bool reward_toucher(hd_object bonus, hd_invocation *invocation, void *user) {
    (void)bonus, (void)user;
    const HD_MESSAGE(contactBegan) *contact = hd_invocation_message(invocation);
    if (hd_responds_to(contact->other, HD_SEL(flash))) hd_send(contact->other, flash);
    return true;
}

static hd_object spawn_named(hd_world *world, const char *name) {
    const hd_object object = hd_spawn(world);
    hd_set_name(object, name);
    return object;
}

static void build(hd_world *world, void *user) {
    (void)user;
    const hd_object camera = spawn_named(world, "camera");
    hd_attach(camera, hd_camera, .field_of_view = 65 * HD_PI / 180);
    Cubes *cubes = hd_attach(camera, Cubes, .camera = camera, .ninja = spawn_named(world, "ninja"),
                             .background = spawn_named(world, "background"),
                             .bonus = spawn_named(world, "bonus"));
    if (!cubes) return;
    hd_attach(spawn_named(world, "floor"), hd_physics, .type = HD_BODY_STATIC,
              .size = HD_VEC2(20, 1), .position.y = -1);

    give_render(cubes);
    give_physics(cubes);
    hd_attach_custom(cubes->ninja, HD_SEL(flash), start_flashing, cubes);

    hd_attach(cubes->background, hd_render, .color = YELLOW);

    hd_attach(cubes->bonus, hd_physics, .type = HD_BODY_STATIC, .sensor = true, .position.y = 1.7f);
    hd_attach_custom(cubes->bonus, HD_SEL(contactBegan), reward_toucher, NULL);
}

const game cubes_game = {"cubes",
                         "two orbiting cubes and a hidden bonus (the default)",
                         {0.65f, 0.65f, 0.65f, 1},
                         build,
                         PAST_IN_INSPECTOR};
