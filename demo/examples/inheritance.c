/* Three ways to change what a message does: override it, intercept it, or replace its method. */
#include <herald/herald.h>

#include <stdio.h>

HD_SELECTOR(void, takeDamage, (float, amount));

typedef struct Health {
    float points;
} Health;

HD_METHOD(Health, takeDamage) { self->points -= msg->amount; }
HD_CLASS(Health, HD_DEFAULTS(.points = 100), HD_METHODS(Health, takeDamage));

typedef struct OgreHealth {
    Health health;
    float hide;
} OgreHealth;

HD_METHOD(OgreHealth, takeDamage) { hd_super(OgreHealth, takeDamage, msg->amount - self->hide); }
HD_CLASS(OgreHealth, HD_EXTENDS(Health, health), HD_DEFAULTS(.hide = 2),
         HD_METHODS(OgreHealth, takeDamage));

typedef struct Shield {
    float share;
} Shield;

HD_METHOD(Shield, takeDamage) { hd_pass(takeDamage, msg->amount * self->share); }
HD_CLASS(Shield, .priority = 1, HD_DEFAULTS(.share = 0.5f), HD_METHODS(Shield, takeDamage));

HD_METHOD_NAMED(ignore_damage, Health, takeDamage) {}

static void hit(hd_object ogre, const char *how) {
    const Health *health = hd_get(ogre, Health); /* the base finds the derived */
    const float before = health->points;
    hd_send(ogre, takeDamage, 20);
    printf("%s, a blow of 20 costs %g\n", how, before - health->points);
}

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ogre = hd_spawn(world);
    hd_attach(ogre, OgreHealth);
    hit(ogre, "through its hide");

    const Shield *shield = hd_attach(ogre, Shield);
    hit(ogre, "behind a shield");
    hd_set_enabled(ogre, shield, false);
    hit(ogre, "with the shield down");

    hd_class_set_method(HD_CLASS_OF(world, Health), HD_SEL(takeDamage), ignore_damage);
    hit(ogre, "with the cheat on");
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * through its hide, a blow of 20 costs 18
 * behind a shield, a blow of 20 costs 8
 * with the shield down, a blow of 20 costs 18
 * with the cheat on, a blow of 20 costs 0
 */
