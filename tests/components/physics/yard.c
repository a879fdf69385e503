#include "yard.h"

HD_METHOD(Feeler, contactBegan) {
    note("%s+%s", hd_name(owner), hd_name(msg->other));
    self->point = msg->point;
    self->normal = msg->normal;
    if (self->then) self->then(owner, msg->other);
}
HD_METHOD(Feeler, contactEnded) {
    note("%s-%s", hd_name(owner), hd_alive(msg->other) ? hd_name(msg->other) : "dead");
}
HD_CLASS(Feeler, HD_METHODS(Feeler, contactBegan, contactEnded));

void run(int steps) {
    while (steps--) hd_loop_frame(world, HD_STEP);
}

hd_object placed(float x, float y) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, hd_transform, .position = HD_VEC3(x, y, 0));
    return object;
}

hd_object thing(const char *name, float x, float y) {
    const hd_object object = spawn_named(name);
    hd_attach(object, hd_transform, .position = HD_VEC3(x, y, 0));
    hd_attach(object, Feeler);
    return object;
}

hd_object make_floor(void) {
    const hd_object floor = thing("floor", 0, -0.1f);
    hd_attach(floor, hd_physics, .type = HD_BODY_STATIC, .size = HD_VEC2(100, 0.2));
    return floor;
}

float random_between(float low, float high) {
    return low + (high - low) * (float)random_below(1 << 20) / (1 << 20);
}

hd_physics *attach_any_shape(hd_object object, float size) {
    const hd_shape shape = (hd_shape)random_below(3);
    const float width = size * random_between(0.6f, 1), height = size * random_between(0.6f, 1);
    return hd_attach(
        object, hd_physics, .shape = shape, .size = HD_VEC2(width, height), .radius = width / 2,
        .corner_count = 3, .corners[0] = HD_VEC2(-width / 2, -height / 3),
        .corners[1] = HD_VEC2(width / 2, -height / 3), .corners[2] = HD_VEC2(0, height / 2));
}
