/* Sparks, smoke and trails. */
#ifndef HERALD_COMPONENTS_PARTICLES_H
#define HERALD_COMPONENTS_PARTICLES_H

#include <herald/herald.h>

HD_BEGIN_C_

enum { HD_MAX_PARTICLES = 100000 };

/* "Particles": small squares that leave its Transform and then move in the world's xy plane. They
 * go with the component, and are not saved. The same seed gives the same particles. */
typedef struct hd_particles {
    float rate;           /* a second; default 0 */
    int burst;            /* so many more leave in the next step */
    float life;           /* in seconds; default 1 */
    float speed;          /* each has from half of this to all of it; default 1 */
    float angle, spread;  /* from the Transform's x axis, and the whole fan; default all round */
    hd_vec2 offset, area; /* they start in this box */
    hd_vec2 gravity;
    float size, end_size;      /* default 0.1 */
    hd_color color, end_color; /* default white, fading out */
    int order;                 /* higher is in front */
    uint64_t seed;
    struct hd_cloud *cloud_;
} hd_particles;
HD_DECLARE_BUILT_IN_(hd_particles);
HD_PROPERTIES(hd_particles, rate, burst, life, speed, angle, spread, offset, area, gravity, size,
              end_size, color, end_color, order, (seed, HD_HIDDEN),
              (count, HD_COMPUTED(int), HD_READ_ONLY));

/* Adds to `burst`. */
HD_SELECTOR(void, emitParticles, (int, count));

HD_END_C_

#endif
