/* Herald's plain structs to and from cglm's aligned ones, and the maths that must be inline. */
#ifndef HERALD_COMPONENTS_CGLM_BRIDGE_H
#define HERALD_COMPONENTS_CGLM_BRIDGE_H

#include <herald/components/maths.h>

#include <cglm/struct.h>

static inline mat4s hd_to_cglm(const hd_mat4 *matrix) {
    mat4s converted;
    memcpy(&converted, matrix, sizeof *matrix);
    return converted;
}

static inline hd_mat4 hd_from_cglm(mat4s matrix) {
    hd_mat4 converted;
    memcpy(&converted, &matrix, sizeof converted);
    return converted;
}

/* Written out because it runs for every mesh in every frame. Dividing by the squared length lets a
 * blended quaternion through with no square root, and nothing waits for that until the end. */
static inline void hd_compose_into(hd_mat4 *out, hd_vec3 at, hd_quat q, hd_vec3 scale) {
    const float xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z,
                length = (xx + yy) + (zz + q.w * q.w);
    const float xy = q.x * q.y, xz = q.x * q.z, yz = q.y * q.z, wx = q.w * q.x, wy = q.w * q.y,
                wz = q.w * q.z;
    const float two = HD_LIKELY_(length > 0) ? 2 / length : 0;
    const float x = two * scale.x, y = two * scale.y, z = two * scale.z;
    *out = (hd_mat4){{{scale.x - (yy + zz) * x, (xy + wz) * x, (xz - wy) * x, 0},
                      {(xy - wz) * y, scale.y - (xx + zz) * y, (yz + wx) * y, 0},
                      {(xz + wy) * z, (yz - wx) * z, scale.z - (xx + yy) * z, 0},
                      {at.x, at.y, at.z, 1}}};
}

/* Written out too: cglm's loads whole vectors, which stalls on parts that were just stored. */
static inline hd_quat hd_quat_product(hd_quat a, hd_quat b) {
    return (hd_quat){(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
                     (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
                     (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
                     (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)};
}

/* Turns a rotation at an angular velocity. For the small turns of one step, series stand in for the
 * sine and the cosine, and for the square root that pulls its length back to 1. */
HD_INLINE_ hd_quat hd_quat_spun(hd_quat rotation, hd_vec3 spin, float seconds) {
    const float half = seconds / 2;
    const float squared = (spin.x * spin.x + spin.y * spin.y + spin.z * spin.z) * (half * half);
    const float length = (rotation.x * rotation.x + rotation.y * rotation.y) +
                         (rotation.z * rotation.z + rotation.w * rotation.w);
    float along = half - half / 6 * squared, cosine = 1 - squared / 2, fix = 1.5f - length / 2;
    if (HD_UNLIKELY_(squared > 0.003f || length > 2)) {
        along = half * sinf(sqrtf(squared)) / sqrtf(squared);
        cosine = cosf(sqrtf(squared));
        fix = length > 0 ? 1 / sqrtf(length) : 1;
    }
    along *= fix;
    return hd_quat_product((hd_quat){spin.x * along, spin.y * along, spin.z * along, cosine * fix},
                           rotation);
}

#endif
