/* Steady motion, with no physics. */
#ifndef HERALD_COMPONENTS_MOVER_H
#define HERALD_COMPONENTS_MOVER_H

#include <herald/components/transform.h>

HD_BEGIN_C_

/* "Mover": moves and turns its object's Transform each step, and attaches one if need be. */
typedef struct hd_mover {
    hd_vec3 velocity;         /* in units a second, in the parent's space */
    hd_vec3 angular_velocity; /* an axis, as long as the radians a second */
} hd_mover;
HD_DECLARE_BUILT_IN_(hd_mover);
HD_PROPERTIES(hd_mover, velocity, angular_velocity);

HD_END_C_

#endif
