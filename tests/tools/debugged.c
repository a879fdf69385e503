/* The program that debugger.py steps through. */
#include <herald/herald.h>

HD_SELECTOR(void, takeDamage, (float, amount));
HD_SELECTOR(void, fly);

typedef struct Health {
    float points;
} Health;

HD_METHOD(Health, takeDamage) { self->points -= msg->amount; }
HD_CLASS(Health, HD_METHODS(Health, takeDamage));

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ninja = hd_spawn(world), ghost = hd_spawn(world);
    hd_set_name(ninja, "ninja");
    hd_attach(ninja, Health);
    hd_destroy(ghost);
    hd_send(ninja, takeDamage, 5); /* cold */
    hd_send(ninja, takeDamage, 7); /* warm */
    hd_send(ninja, fly);
    hd_world_destroy(world);
    return 0;
}
