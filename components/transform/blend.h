/* A Transform's own matrix, inline for what draws thousands of things. */
#ifndef HERALD_COMPONENTS_BLEND_H
#define HERALD_COMPONENTS_BLEND_H

#include <herald/components/transform.h>

#include "maths/cglm_bridge.h"

static inline void hd_local_matrix_into(hd_mat4 *out, const hd_transform *transform, float blend) {
    hd_vec3 at = transform->position;
    vec4 turn, old;
    memcpy(turn, &transform->rotation, sizeof turn);
    if (transform->blends && blend < 1) {
        const hd_vec3 was = transform->previous_position_;
        const float rest = 1 - blend;
        at = HD_VEC3(at.x * blend + was.x * rest, at.y * blend + was.y * rest,
                     at.z * blend + was.z * rest);
        memcpy(old, &transform->previous_rotation_, sizeof old);
        /* q and -q are one rotation; blending towards the nearer takes the short way round. */
        if (HD_UNLIKELY_(glm_vec4_dot(old, turn) < 0)) glm_vec4_negate(old);
        glm_vec4_scale(turn, blend, turn);
        glm_vec4_muladds(old, rest, turn);
    }
    hd_compose_into(out, at, (hd_quat){turn[0], turn[1], turn[2], turn[3]}, transform->scale);
}

/* NaN and infinity survive a sum, so one test covers a matrix. */
static inline bool hd_is_placeable(const hd_mat4 *matrix) {
    return isfinite(matrix->m[0][0] + matrix->m[1][1] + matrix->m[2][2] + matrix->m[3][0] +
                    matrix->m[3][1] + matrix->m[3][2]);
}

#endif
