#include <herald/components/camera.h>
#include <herald/components/loop.h>

#include "maths/cglm_bridge.h"
#include "support.h"

#if HD_WITH_RENDER
#include <herald/components/canvas.h>
#endif

static const char *fault_in(const hd_camera *camera) {
    if (!hd_is_positive(camera->field_of_view) || camera->field_of_view >= HD_PI)
        return "field_of_view must be between 0 and pi radians";
    if (!hd_is_positive(camera->height)) return "height must be more than 0";
    if (!hd_is_positive(camera->near_plane) ||
        !hd_is_positive(camera->far_plane - camera->near_plane))
        return "near_plane must be more than 0, and less than far_plane";
    return hd_is_finite3(camera->offset) ? NULL : "offset must be finite";
}

HD_HOOK(hd_camera, set_up) {
    const char *fault = fault_in(self);
    return fault ? hd_complain(owner, "Camera", HD_ERROR_INVALID, "%s", fault) : HD_OK;
}

/* Complains once each time the camera goes wrong. */
static bool is_sound(hd_camera *camera, hd_object owner) {
    const char *fault = fault_in(camera);
    if (fault && !camera->complained_) hd_complain(owner, "Camera", HD_ERROR_INVALID, "%s", fault);
    camera->complained_ = fault != NULL;
    return !fault;
}

static hd_mat4 projection_of(const hd_camera *camera, float aspect) {
    const float top = camera->height / 2, right = top * aspect, depth = camera->far_plane;
    return hd_from_cglm(camera->orthographic ? glms_ortho(-right, right, -top, top, -depth, depth)
                                             : glms_perspective(camera->field_of_view, aspect,
                                                                camera->near_plane, depth));
}

HD_METHOD(hd_camera, projectionMatrix) { return projection_of(self, msg->aspect); }
HD_METHOD(hd_camera, viewMatrix) { return hd_mat4_inverse(hd_world_matrix(owner)); }

HD_METHOD(hd_camera, update) {
    hd_transform *transform = hd_get(owner, hd_transform);
    if (!is_sound(self, owner) || !transform || !hd_alive(self->follows)) return;
    const hd_vec3 target = hd_world_position(self->follows);
    const hd_vec3 goal = hd_mat4_apply(
        hd_mat4_inverse(hd_world_matrix(hd_parent(owner))),
        HD_VEC3(target.x + self->offset.x, target.y + self->offset.y, target.z + self->offset.z));
    if (!hd_is_finite3(goal)) return;
    const float share = self->follow_lag > 0 ? 1 - expf(-msg->dt / self->follow_lag) : 1;
    hd_vec3 *at = &transform->position;
    *at = HD_VEC3(glm_lerp(at->x, goal.x, share), glm_lerp(at->y, goal.y, share),
                  glm_lerp(at->z, goal.z, share));
    hd_changed(owner, *at);
}

HD_METHOD(hd_camera, render) {
#if HD_WITH_RENDER
    hd_canvas *canvas = hd_the(hd_world_of(owner), hd_canvas);
    if (!canvas || canvas->height <= 0 || !is_sound(self, owner)) return;
    canvas->view = hd_mat4_inverse(hd_blended_matrix(owner, canvas->blend));
    canvas->projection = projection_of(self, (float)canvas->width / (float)canvas->height);
#endif
}

/* The low priority lets what it follows move first. */
HD_CLASS(hd_camera, .name = "Camera", .phase = HD_PHASE_TRANSFORM, .priority = -100,
         HD_DEFAULTS(.field_of_view = 65 * HD_PI / 180, .height = 10, .near_plane = 0.1f,
                     .far_plane = 1000),
         HD_METHODS(hd_camera, update, render, projectionMatrix, viewMatrix),
         HD_HOOKS(hd_camera, set_up));
