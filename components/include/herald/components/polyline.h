/* Line drawings. */
#ifndef HERALD_COMPONENTS_POLYLINE_H
#define HERALD_COMPONENTS_POLYLINE_H

#include <herald/herald.h>

HD_BEGIN_C_

enum { HD_MAX_POINTS = 32 };

/* "Polyline": straight lines from point to point, in its Transform's xy plane. */
typedef struct hd_polyline {
    hd_vec2 points[HD_MAX_POINTS];
    int point_count;
    bool closed;
    float width;    /* default 0.05 */
    hd_color color; /* default white */
    int order;      /* higher is in front */
} hd_polyline;
HD_DECLARE_BUILT_IN_(hd_polyline);
HD_PROPERTIES(hd_polyline, (points, HD_COUNTED_BY(point_count)), (point_count, HD_HIDDEN), closed,
              width, color, order);

HD_END_C_

#endif
