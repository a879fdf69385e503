/* Fire burns whatever has Health and melts whatever has Ice. Neither class knows about fire. */
#include <herald/herald.h>

#include <stdio.h>

typedef struct Health {
    float points;
} Health;
typedef struct Ice {
    float thickness;
} Ice;

HD_CLASS(Health, HD_DEFAULTS(.points = 100));
HD_CLASS(Ice, HD_DEFAULTS(.thickness = 5));

typedef struct Fire {
    float heat;
} Fire;

HD_VISIT(Fire, Health) {
    self->points -= visitor->heat;
    printf("%s burns: %g points are left\n", hd_name(owner), self->points);
}
HD_VISIT(Fire, Ice) {
    if (self->thickness > visitor->heat) return;
    hd_detach(owner, self);
    printf("%s thaws\n", hd_name(owner));
}
HD_VISITOR(Fire, Health, Ice);

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object yeti = hd_spawn(world), rock = hd_spawn(world);
    hd_set_name(yeti, "the yeti");
    hd_attach(yeti, Ice);
    hd_attach(yeti, Health);

    Fire fire = {.heat = 10};
    hd_visit(yeti, Fire, &fire);
    printf("%zu parts of the rock care\n", hd_visit(rock, Fire, &fire));
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * the yeti thaws
 * the yeti burns: 90 points are left
 * 0 parts of the rock care
 */
