/* What the physics tests build with. */
#ifndef HERALD_TESTS_YARD_H
#define HERALD_TESTS_YARD_H

#include "testing.h"

#include <herald/components/loop.h>
#include <herald/components/mover.h>
#include <herald/components/query.h>
#include <herald/components/transform.h>

#include <math.h>

/* Notes `name+other` and `name-other` as contacts begin and end. */
typedef struct Feeler {
    hd_vec2 point, normal;
    void (*then)(hd_object owner, hd_object other);
} Feeler;
HD_DECLARE_CLASS(Feeler);

void run(int steps);

/* An object with a Transform. A thing has a name and a Feeler too. */
hd_object placed(float x, float y);
hd_object thing(const char *name, float x, float y);

/* Its top is at 0. */
hd_object make_floor(void);

float random_between(float low, float high);

/* Gives the object a box, a circle or a polygon, about `size` across. */
hd_physics *attach_any_shape(hd_object object, float size);

#endif
