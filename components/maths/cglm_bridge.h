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

/* Written out because it runs for every mesh in every frame: dividing by the squared length lets a
 * blended quaternion through with no square root. */
static inline void hd_compose_into(hd_mat4 *out, hd_vec3 at, hd_quat q, hd_vec3 scale) {
    const float length = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
    const float two = length > 0 ? 2 / length : 0;
    const float x = two * q.x, y = two * q.y, z = two * q.z;
    const float xx = x * q.x, yy = y * q.y, zz = z * q.z, xy = x * q.y, xz = x * q.z, yz = y * q.z;
    const float wx = x * q.w, wy = y * q.w, wz = z * q.w;
    *out = (hd_mat4){{{(1 - yy - zz) * scale.x, (xy + wz) * scale.x, (xz - wy) * scale.x, 0},
                      {(xy - wz) * scale.y, (1 - xx - zz) * scale.y, (yz + wx) * scale.y, 0},
                      {(xz + wy) * scale.z, (yz - wx) * scale.z, (1 - xx - yy) * scale.z, 0},
                      {at.x, at.y, at.z, 1}}};
}

static inline hd_quat hd_quat_product(hd_quat a, hd_quat b) {
    const versors product =
        glms_quat_mul((versors){{a.x, a.y, a.z, a.w}}, (versors){{b.x, b.y, b.z, b.w}});
    return (hd_quat){product.x, product.y, product.z, product.w};
}

/* Turns a rotation at an angular velocity. For the small turns of one step a series needs no sine
 * or square root, and is exact to a float; the last line pulls the length back to 1. */
static inline hd_quat hd_quat_spun(hd_quat rotation, hd_vec3 spin, float seconds) {
    const float half = seconds / 2;
    const float squared = (spin.x * spin.x + spin.y * spin.y + spin.z * spin.z) * half * half;
    float sine_share = 1 - squared * (1.0f / 6 - squared * (1.0f / 120));
    float cosine = 1 - squared * (0.5f - squared * (1.0f / 24));
    if (squared > 0.01f) {
        sine_share = sinf(sqrtf(squared)) / sqrtf(squared);
        cosine = cosf(sqrtf(squared));
    }
    const float scale = sine_share * half;
    const hd_quat q = hd_quat_product(
        (hd_quat){spin.x * scale, spin.y * scale, spin.z * scale, cosine}, rotation);
    const float fix = 2 / (1 + q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return (hd_quat){q.x * fix, q.y * fix, q.z * fix, q.w * fix};
}

#endif
