/* A scene either fails with an error and leaves nothing, or saves as a file that loads and saves
 * the same. */
#include "../scene/props.h"
#include "bag.h"
#include "fuzz.h"

void try_input(char *text, size_t size) {
    register_more = register_bags;
    fresh_world();
    if (hd_scene_load(world, NULL, .text = text, .text_size = size, .max_objects = 300,
                      .max_bytes = 1 << 18)) {
        assert_true(error_count() > 0);
        assert_int_equal(object_count(), 0);
        return;
    }
    /* A ring that never settles moves on with each load. */
    if (!saw_error(HD_ERROR_CYCLE)) round_trip();
    hd_flush(world, 10);
    hd_broadcast(world, ring);
}
