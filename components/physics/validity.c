/* Which values of a Physics make sense. Chipmunk is shown no others. */
#include "physics/simulation.h"

static bool is_moderate2(hd_vec2 vector) {
    return hd_is_moderate(vector.x) && hd_is_moderate(vector.y);
}

static bool is_size(float number) { return number >= 1 / HD_LARGEST && number <= HD_LARGEST; }

static const char *fault_in_shape(const hd_physics *physics) {
    if (!is_moderate2(physics->offset)) return "offset must be finite";
    if (physics->shape == HD_SHAPE_CIRCLE)
        return is_size(physics->radius) ? NULL : "radius must be finite and more than 0";
    if (physics->shape == HD_SHAPE_BOX)
        return is_size(physics->size.x) && is_size(physics->size.y)
                   ? NULL
                   : "size must be finite and more than 0";
    if (physics->shape != HD_SHAPE_POLYGON) return "shape is not an hd_shape";
    if (physics->corner_count < 3 || physics->corner_count > HD_MAX_CORNERS)
        return "a polygon needs 3 to 12 corners";
    for (int at = 0; at < physics->corner_count; at++)
        if (!is_moderate2(physics->corners[at])) return "corners must be finite";
    cpVect hull[HD_MAX_CORNERS];
    return hd_hull_of(physics, hull) >= 3 ? NULL : "its corners lie on one line";
}

const char *hd_fault_in_motion(const hd_physics *physics) {
    if (!is_moderate2(physics->velocity) || !hd_is_moderate(physics->angular_velocity))
        return "velocity must be finite";
    if (!is_moderate2(physics->position) || !hd_is_moderate(physics->angle))
        return "position must be finite";
    return NULL;
}

const char *hd_fault_in(const hd_physics *physics) {
    if ((unsigned)physics->type > HD_BODY_STATIC) return "type is not an hd_body_type";
    if (physics->type == HD_BODY_DYNAMIC && !is_size(physics->mass))
        return "mass must be finite and more than 0";
    if (!(physics->friction >= 0 && physics->friction <= HD_LARGEST))
        return "friction must be 0 or more";
    if (!(physics->bounce >= 0 && physics->bounce <= 1)) return "bounce must be from 0 to 1";
    if (!hd_is_moderate(physics->gravity_scale)) return "gravity_scale must be finite";
    const char *fault = hd_fault_in_motion(physics);
    return fault ? fault : fault_in_shape(physics);
}

void hd_repair(hd_physics *physics, const hd_physics *sound) {
#define TRY(field)                                              \
    do {                                                        \
        hd_physics alone = *sound;                              \
        alone.field = physics->field;                           \
        if (hd_fault_in(&alone)) physics->field = sound->field; \
    } while (0)
    TRY(type);
    TRY(size);
    TRY(offset);
    TRY(mass);
    TRY(friction);
    TRY(bounce);
    TRY(gravity_scale);
    TRY(velocity);
    TRY(angular_velocity);
    TRY(position);
    TRY(angle);
    if (!is_size(physics->radius)) physics->radius = sound->radius;
    if (fault_in_shape(physics)) physics->shape = sound->shape;
    if (fault_in_shape(physics)) {
        memcpy(physics->corners, sound->corners, sizeof physics->corners);
        physics->corner_count = sound->corner_count;
    }
    if (hd_fault_in(physics)) memcpy(physics, sound, offsetof(hd_physics, body_));
}
