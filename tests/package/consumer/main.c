/* A user's program. It needs only the runtime, unless WITH_ALL is defined. */
#include <herald/herald.h>
#ifdef WITH_ALL
#include <herald/components/library.h>
#include <herald/components/loop.h>
#include <herald/components/transform.h>
#include <herald/scene.h>
#endif

#include <stdio.h>

HD_SELECTOR(int, twice, (int, number));

typedef struct {
    int calls;
} Doubler;
HD_METHOD(Doubler, twice) { return 2 * msg->number; }
HD_CLASS(Doubler, HD_METHODS(Doubler, twice));

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object object = hd_spawn(world);
    hd_attach(object, Doubler);
    printf("%d\n", hd_send(object, twice, 21));
#ifdef WITH_ALL
    hd_register_components(world);
    hd_scene_load(world, NULL,
                  .text = "{\"herald\": 1, \"objects\": [{\"name\": \"crate\", \"components\": "
                          "[{\"class\": \"Mover\", \"velocity\": [60, 0, 0]}]}]}");
    hd_loop_frame(world, HD_STEP);
    printf("%.0f\n", hd_world_position(hd_find(world, "crate")).x);
#endif
    hd_world_destroy(world);
    return hd_version() != HD_VERSION;
}
