/* What the world is seen through. */
#ifndef HERALD_COMPONENTS_CAMERA_H
#define HERALD_COMPONENTS_CAMERA_H

#include <herald/components/transform.h>

HD_BEGIN_C_

/* "Camera": looks along -z from its object's Transform, or from the origin. Of several that are
 * enabled, the last in broadcast order is used. */
typedef struct hd_camera {
    bool orthographic;
    float field_of_view;         /* vertical, in radians; default 65 degrees */
    float height;                /* of an orthographic view, in world units; default 10 */
    float near_plane, far_plane; /* default 0.1 and 1000; an orthographic view sees -far to far */
    hd_object follows;           /* moves the Transform to keep this object at `offset` */
    hd_vec3 offset;
    float follow_lag; /* seconds to close about two thirds of the gap; 0 for at once */

} hd_camera;
HD_DECLARE_BUILT_IN_(hd_camera);
HD_PROPERTIES(hd_camera, orthographic, field_of_view, height, near_plane, far_plane, follows,
              offset, follow_lag);

/* `aspect` is the view's width over its height. */
HD_SELECTOR(hd_mat4, projectionMatrix, (float, aspect));
HD_SELECTOR(hd_mat4, viewMatrix);

HD_END_C_

#endif
