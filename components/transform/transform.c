#include <herald/components/loop.h>

#include "support.h"
#include "transform/blend.h"
#include "transform/view.h"

/* Puts back what is not a number, before it can spread to children, bodies and the camera. */
HD_SELDOM static void repair(hd_transform *self, hd_object owner) {
    const hd_quat turn = self->rotation;
    const char *field = NULL;
    if (!hd_is_finite3(self->position))
        field = "position", self->position = self->previous_position_;
    if (!isfinite(turn.x + turn.y + turn.z + turn.w))
        field = "rotation", self->rotation = self->previous_rotation_;
    if (!hd_is_finite3(self->scale)) field = "scale", self->scale = HD_VEC3(1, 1, 1);
    if (!field) return;
    hd_complain(owner, "Transform", HD_ERROR_INVALID, "its %s was not finite, and is put back",
                field);
    hd_changed(owner, *self);
}

HD_METHOD(hd_transform, beginStep) {
    const hd_vec3 at = self->position, scale = self->scale;
    const hd_quat turn = self->rotation;
    if (!isfinite(((at.x + at.y) + (at.z + scale.x)) + ((turn.x + turn.y) + (turn.z + turn.w)) +
                  (scale.y + scale.z))) {
        /* Given a copy, gcc fetches the owner only here, and the loop reads half the memory. */
        const hd_object copy = owner;
        repair(self, copy);
    }
    self->previous_position_ = self->position;
    self->previous_rotation_ = self->rotation;
    self->blends = true;
}

/* Where it was is in the old parent's space, so there is nothing to blend from. */
HD_HOOK(hd_transform, reparented) { self->blends = false; }

HD_GETTER(hd_transform, float, angle) { return hd_quat_angle(self->rotation); }
HD_SETTER(hd_transform, float, angle) {
    self->rotation = hd_quat_from_angle(value);
    return HD_OK;
}
HD_GETTER(hd_transform, hd_mat4, matrix) {
    return hd_mat4_compose(self->position, self->rotation, self->scale);
}
HD_GETTER(hd_transform, hd_mat4, world_matrix) { return hd_world_matrix(owner); }

HD_CLASS(hd_transform, .name = "Transform", .phase = HD_PHASE_TRANSFORM,
         HD_DEFAULTS(.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1},
                     .previous_rotation_ = {0, 0, 0, 1}),
         HD_METHODS(hd_transform, beginStep), HD_GETTERS(hd_transform, angle, matrix, world_matrix),
         HD_SETTERS(hd_transform, angle), HD_HOOKS(hd_transform, reparented));

static hd_mat4 matrix_of(hd_object object, float blend, float (*aspect_of)(hd_world *world)) {
    hd_mat4 matrix = hd_mat4_identity();
    for (; hd_world_of(object); object = hd_parent(object)) {
        const hd_transform *transform = hd_get(object, hd_transform);
        hd_mat4 local;
        if (transform) {
            hd_local_matrix_into(&local, transform, blend);
            matrix = hd_mat4_multiply(local, matrix);
        }
        if (hd_find_anchor(object, aspect_of, &local)) return hd_mat4_multiply(local, matrix);
    }
    return matrix;
}

hd_mat4 hd_blended_matrix(hd_object object, float blend) {
    return matrix_of(object, blend, hd_drawn_aspect_of);
}

hd_mat4 hd_world_matrix(hd_object object) { return matrix_of(object, 1, hd_aspect_of); }

hd_vec3 hd_world_position(hd_object object) {
    const hd_mat4 matrix = hd_world_matrix(object);
    return HD_VEC3(matrix.m[3][0], matrix.m[3][1], matrix.m[3][2]);
}
