/* One arm, written once, serves a ragdoll and a snake. */
#include <herald/herald.h>

#include <stdio.h>

HD_SELECTOR(float, reach);
HD_EVENT(wave);
HD_SELECTOR(const char *, species);

typedef struct Limb {
    float length;
} Limb;

HD_METHOD(Limb, reach) { return self->length; }
HD_METHOD(Limb, wave) { printf("the %s's %s waves\n", hd_send_up(owner, species), hd_name(owner)); }
HD_CLASS(Limb, HD_METHODS(Limb, reach, wave));

typedef struct Creature {
    const char *species;
} Creature;

HD_METHOD(Creature, species) { return self->species; }
HD_CLASS(Creature, HD_METHODS(Creature, species));

static hd_object spawn_limb(hd_world *world, const char *name, float length) {
    const hd_object limb = hd_spawn(world);
    hd_set_name(limb, name);
    hd_attach(limb, Limb, .length = length);
    return limb;
}

static hd_object spawn_with_arm(hd_world *world, const char *name, float length) {
    const hd_object creature = hd_spawn(world), arm = spawn_limb(world, "arm", length);
    hd_set_name(creature, name);
    hd_attach(creature, Creature, .species = name);
    hd_set_parent(spawn_limb(world, "hand", 0.1f), arm);
    hd_attach_object(creature, arm, HD_PHASE_LOGIC, 0); /* the arm answers for its creature */
    return creature;
}

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ragdoll = spawn_with_arm(world, "ragdoll", 0.7f);
    const hd_object snake = spawn_with_arm(world, "snake", 3);
    printf("reach: %g and %g\n", hd_send(ragdoll, reach), hd_send(snake, reach));
    hd_send_down(snake, wave);

    const hd_object hand = hd_find(world, "ragdoll/arm/hand");
    hd_send(hand, wave);
    hd_destroy(ragdoll);
    printf("the hand is alive: %d\n", hd_alive(hand));
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * reach: 0.7 and 3
 * the snake's arm waves
 * the snake's hand waves
 * the ragdoll's hand waves
 * the hand is alive: 0
 */
