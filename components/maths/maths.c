#include "maths/cglm_bridge.h"

hd_mat4 hd_mat4_identity(void) { return hd_from_cglm(glms_mat4_identity()); }

hd_mat4 hd_mat4_multiply(hd_mat4 a, hd_mat4 b) {
    return hd_from_cglm(glms_mat4_mul(hd_to_cglm(&a), hd_to_cglm(&b)));
}

hd_mat4 hd_mat4_inverse(hd_mat4 matrix) { return hd_from_cglm(glms_mat4_inv(hd_to_cglm(&matrix))); }

hd_vec3 hd_mat4_apply(hd_mat4 matrix, hd_vec3 point) {
    const vec4s moved =
        glms_mat4_mulv(hd_to_cglm(&matrix), (vec4s){{point.x, point.y, point.z, 1}});
    return HD_VEC3(moved.x / moved.w, moved.y / moved.w, moved.z / moved.w);
}

hd_mat4 hd_mat4_compose(hd_vec3 position, hd_quat rotation, hd_vec3 scale) {
    hd_mat4 matrix;
    hd_compose_into(&matrix, position, rotation, scale);
    return matrix;
}

/* Cofactors rather than the inverse, so that a flattened mesh still has normals. */
hd_mat3 hd_mat4_normal_matrix(hd_mat4 matrix) {
    hd_mat3 normals;
    for (int column = 0; column < 3; column++)
        glm_vec3_cross(matrix.m[(column + 1) % 3], matrix.m[(column + 2) % 3], normals.m[column]);
    return normals;
}

hd_quat hd_quat_from_axis_angle(hd_vec3 axis, float angle) {
    const versors turn = glms_quat(angle, axis.x, axis.y, axis.z);
    return (hd_quat){turn.x, turn.y, turn.z, turn.w};
}

hd_quat hd_quat_multiply(hd_quat a, hd_quat b) { return hd_quat_product(a, b); }

hd_quat hd_quat_from_angle(float angle) {
    return (hd_quat){0, 0, sinf(angle / 2), cosf(angle / 2)};
}

float hd_quat_angle(hd_quat q) {
    return atan2f(2 * (q.x * q.y + q.w * q.z), q.w * q.w + q.x * q.x - q.y * q.y - q.z * q.z);
}

/* SplitMix64, whose top 24 bits fill a float. */
float hd_random(uint64_t *state, float low, float high) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return low + (high - low) * ((float)(bits >> 40) / 16777216.0f);
}
