/* A module for the benchmark. WIDE changes its struct. */
#include <herald/herald.h>

typedef struct Body {
#if WIDE
    float drag;
    double mass;
#else
    float mass;
#endif
    hd_vec3 position, velocity;
} Body;

#if WIDE
HD_PROPERTIES(Body, drag, mass, position, velocity);
#else
HD_PROPERTIES(Body, mass, position, velocity);
#endif
HD_CLASS(Body, HD_DEFAULTS(.mass = 1));

HD_MODULE { return HD_OK; }
