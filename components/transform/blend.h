/* hd_blended_matrix, inline for what draws thousands of things. */
#ifndef HERALD_COMPONENTS_BLEND_H
#define HERALD_COMPONENTS_BLEND_H

#include <herald/components/transform.h>

#include "maths/cglm_bridge.h"

static inline void hd_local_matrix_into(hd_mat4 *out, const hd_transform *transform, float blend) {
    hd_vec3 at = transform->position;
    hd_quat turn = transform->rotation;
    if (transform->blends && blend < 1) {
        const hd_vec3 was = transform->previous_position_;
        const hd_quat old = transform->previous_rotation_;
        const float rest = 1 - blend;
        /* q and -q are one rotation; blending towards the nearer takes the short way round. */
        const float sign =
            old.x * turn.x + old.y * turn.y + old.z * turn.z + old.w * turn.w < 0 ? -rest : rest;
        at = HD_VEC3(at.x * blend + was.x * rest, at.y * blend + was.y * rest,
                     at.z * blend + was.z * rest);
        turn = (hd_quat){turn.x * blend + old.x * sign, turn.y * blend + old.y * sign,
                         turn.z * blend + old.z * sign, turn.w * blend + old.w * sign};
    }
    hd_compose_into(out, at, turn, transform->scale);
}

static inline void hd_blended_matrix_into(hd_mat4 *out, hd_object object, float blend) {
    const hd_transform *transform = hd_get(object, hd_transform);
    if (transform && !hd_alive(hd_parent(object)))
        hd_local_matrix_into(out, transform, blend);
    else
        *out = hd_blended_matrix(object, blend);
}

/* NaN and infinity survive a sum, so one test covers a matrix. */
static inline bool hd_is_placeable(const hd_mat4 *matrix) {
    return isfinite(matrix->m[0][0] + matrix->m[1][1] + matrix->m[2][2] + matrix->m[3][0] +
                    matrix->m[3][1] + matrix->m[3][2]);
}

#endif
