/* A facing angle and an orientation, kept in step both ways through converters. */
#include <herald/herald.h>

#include <math.h>
#include <stdio.h>

#define RADIANS_PER_DEGREE 0.017453293f

typedef struct Compass {
    float degrees;
} Compass;
HD_PROPERTIES(Compass, degrees);
HD_CLASS(Compass);

typedef struct Model {
    hd_quat orientation;
} Model;
HD_PROPERTIES(Model, orientation);
HD_CLASS(Model);

HD_FUNCTION(hd_quat, turnAboutY, (float, degrees)) {
    const float half = degrees * RADIANS_PER_DEGREE / 2;
    return (hd_quat){0, sinf(half), 0, cosf(half)};
}
HD_FUNCTION(float, degreesAboutY, (hd_quat, turn)) {
    return 2 * atan2f(turn.y, turn.w) / RADIANS_PER_DEGREE;
}

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object guard = hd_spawn(world);
    const Compass *compass = hd_attach(guard, Compass, .degrees = 60);
    const Model *model = hd_attach(guard, Model);
    hd_bind(HD_PROPERTY(guard, Model, orientation), HD_PROPERTY(guard, Compass, degrees),
            .two_way = true, .converter = HD_FUNCTION_OF(turnAboutY),
            .back = HD_FUNCTION_OF(degreesAboutY));

    printf("y = %.3f, w = %.3f\n", model->orientation.y, model->orientation.w);
    hd_write(guard, Model, orientation, (hd_quat){0, 1, 0, 0});
    printf("facing %.0f degrees\n", compass->degrees);
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * y = 0.500, w = 0.866
 * facing 180 degrees
 */
