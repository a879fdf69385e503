/* A health bar computed from two values of another object, and an observer that draws it. */
#include <herald/herald.h>

#include <stdio.h>

typedef struct Health {
    float points, most;
} Health;
HD_PROPERTIES(Health, points, most);
HD_CLASS(Health, HD_DEFAULTS(.points = 100, .most = 100));

typedef struct Bar {
    int filled;
} Bar;
HD_PROPERTIES(Bar, filled);
HD_CLASS(Bar);

HD_FUNCTION(int, tenthsOf, (float, part), (float, whole)) { return (int)(10 * part / whole); }
HD_FUNCTION(void, drawBar, (int, before), (int, now)) {
    printf("[%-10.*s] from %d\n", now, "##########", before);
}

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ninja = hd_spawn(world), hud = hd_spawn(world);
    Health *health = hd_attach(ninja, Health);
    hd_attach(hud, Bar);
    hd_compute(HD_PROPERTY(hud, Bar, filled), tenthsOf, HD_PROPERTY(ninja, Health, points),
               HD_PROPERTY(ninja, Health, most));
    hd_observe(HD_PROPERTY(hud, Bar, filled), drawBar);

    health->points -= 60;
    hd_changed(ninja, health->points);

    hd_batch_begin(world); /* levelling up draws the bar once */
    hd_write(ninja, Health, most, 200);
    hd_write(ninja, Health, points, 180);
    hd_batch_end(world);
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * [####      ] from 10
 * [######### ] from 4
 */
