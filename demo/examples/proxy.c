/* Forwarding: a turret has no health of its own, so what it cannot answer goes to its tank. */
#include <herald/herald.h>

#include <stdio.h>

HD_SELECTOR(void, takeDamage, (float, amount));
HD_SELECTOR(float, hitPoints);

typedef struct Health {
    float points;
} Health;

HD_METHOD(Health, takeDamage) { self->points -= msg->amount; }
HD_METHOD(Health, hitPoints) { return self->points; }
HD_CLASS(Health, HD_DEFAULTS(.points = 100), HD_METHODS(Health, takeDamage, hitPoints));

typedef struct Proxy {
    hd_object target;
} Proxy;

HD_HOOK(Proxy, forward_to) { return self->target; }
HD_CLASS(Proxy, HD_HOOKS(Proxy, forward_to));

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object tank = hd_spawn(world), turret = hd_spawn(world);
    hd_attach(tank, Health);
    hd_attach(turret, Proxy, .target = tank);

    hd_send(turret, takeDamage, 30);
    printf("the tank has %g points\n", hd_send(tank, hitPoints));
    printf("the turret responds: %d\n", hd_responds_to(turret, HD_SEL(takeDamage)));

    hd_destroy(tank);
    printf("with the tank gone: %d\n", hd_responds_to(turret, HD_SEL(takeDamage)));
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * the tank has 70 points
 * the turret responds: 1
 * with the tank gone: 0
 */
