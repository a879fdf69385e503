/* Where an object is. */
#ifndef HERALD_COMPONENTS_TRANSFORM_H
#define HERALD_COMPONENTS_TRANSFORM_H

#include <herald/components/maths.h>

HD_BEGIN_C_

/* "Transform": relative to the nearest ancestor that has one, else to the world. */
typedef struct hd_transform {
    hd_vec3 position;
    hd_quat rotation; /* default: none */
    hd_vec3 scale;    /* default: 1 */
    /* Drawing blends from the step before. Clear this after a teleport, to jump instead. */
    bool blends;

    hd_vec3 previous_position_;
    hd_quat previous_rotation_;
} hd_transform;
HD_DECLARE_BUILT_IN_(hd_transform);
/* `angle` is the rotation in the xy plane. An ancestor's move announces nothing here, so bind to
 * `world_matrix` with on_read. */
HD_PROPERTIES(hd_transform, position, rotation, scale, (angle, HD_COMPUTED(float), HD_UNSAVED),
              (matrix, HD_COMPUTED(hd_mat4), HD_READ_ONLY),
              (world_matrix, HD_COMPUTED(hd_mat4), HD_READ_ONLY));

/* From an object's own space to the world's: its Transform, if it has one, and its ancestors'. */
HD_API hd_mat4 hd_world_matrix(hd_object object);

/* The same between the step before (0) and this one (1), for drawing. */
HD_API hd_mat4 hd_blended_matrix(hd_object object, float blend);

/* Where hd_world_matrix puts the object's origin. */
HD_API hd_vec3 hd_world_position(hd_object object);

HD_END_C_

#endif
