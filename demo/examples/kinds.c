/* Kinds let the compiler check what an object is made of. */
#include <herald/herald.h>

#include <stdio.h>

typedef struct Transform {
    float x;
} Transform;
typedef struct Physics {
    float mass;
} Physics;
typedef struct Render {
    const char *picture;
} Render;

HD_CLASS(Transform);
HD_CLASS(Physics);
HD_CLASS(Render, HD_REQUIRES(Transform));

HD_KIND(Actor, Transform, Physics, Render);
HD_KIND(Sprite, Transform, Render);
HD_KIND(Trigger, Transform, Physics);

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const Actor ninja = hd_spawn_kind(world, Actor, (Render, .picture = "ninja"));
    const Sprite cloud =
        hd_spawn_kind(world, Sprite, (Transform, .x = 4), (Render, .picture = "cloud"));
    const Trigger bonus = hd_spawn_kind(world, Trigger, (Transform, .x = 9));
    const Transform *place = hd_kind_get(bonus, Transform);
    if (place) printf("the bonus is at %g\n", place->x);

    /* Neither hd_kind_get(bonus, Render) nor adding the bonus to this list would compile. */
    HD_LIST(Render) visible = {0};
    hd_list_add(&visible, Render, ninja);
    hd_list_add(&visible, Render, cloud);
    hd_destroy(ninja.object);
    HD_EACH_IN(&visible, Render, render, owner) printf("drawing the %s\n", render->picture);
    HD_EACH(world, Transform, transform, owner) printf("something is at %g\n", transform->x);

    hd_list_clear(&visible);
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * the bonus is at 9
 * drawing the cloud
 * something is at 4
 * something is at 9
 */
