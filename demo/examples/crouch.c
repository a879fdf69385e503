/* Height is 1 while crouch is held, else 2. Neither class knows of the other. */
#include <herald/herald.h>

#include <stdio.h>

typedef struct Key {
    bool held;
} Key;
HD_PROPERTIES(Key, held);
HD_CLASS(Key);

typedef struct Body {
    float height;
} Body;
HD_PROPERTIES(Body, height);
HD_CLASS(Body);

HD_FUNCTION(float, heightFor, (bool, crouching)) { return crouching ? 1 : 2; }

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object ninja = hd_spawn(world);
    hd_attach(ninja, Key);
    const Body *body = hd_attach(ninja, Body);
    hd_compute(HD_PROPERTY(ninja, Body, height), heightFor, HD_PROPERTY(ninja, Key, held));

    printf("standing: %g\n", body->height);
    hd_write(ninja, Key, held, true);
    printf("crouching: %g\n", body->height);
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * standing: 2
 * crouching: 1
 */
