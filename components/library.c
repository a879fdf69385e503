#include <herald/components/library.h>

#include <herald/components/camera.h>
#include <herald/components/health.h>
#include <herald/components/input.h>
#include <herald/components/mover.h>
#include <herald/components/particles.h>
#include <herald/components/physics.h>
#include <herald/components/polyline.h>
#include <herald/components/render.h>
#include <herald/components/sound.h>
#include <herald/components/sprite.h>
#include <herald/components/text.h>
#include <herald/components/timer.h>

hd_status hd_register_components(hd_world *world) {
    if (!world) return hd_fail(NULL, HD_ERROR_INVALID, "hd_register_components needs a world");
    hd_hold(world);
    const hd_class *const classes[] = {
        HD_CLASS_OF(world, hd_input),
        HD_CLASS_OF(world, hd_timer),
        HD_CLASS_OF(world, hd_lifetime),
        HD_CLASS_OF(world, hd_health),
        HD_CLASS_OF(world, hd_transform),
        HD_CLASS_OF(world, hd_mover),
        HD_CLASS_OF(world, hd_camera),
#if HD_WITH_PHYSICS
        HD_CLASS_OF(world, hd_physics),
        HD_CLASS_OF(world, hd_space),
#endif
#if HD_WITH_AUDIO
        HD_CLASS_OF(world, hd_sound),
        HD_CLASS_OF(world, hd_audio_listener),
#endif
#if HD_WITH_RENDER
        HD_CLASS_OF(world, hd_render),
        HD_CLASS_OF(world, hd_sprite),
        HD_CLASS_OF(world, hd_polyline),
        HD_CLASS_OF(world, hd_text),
        HD_CLASS_OF(world, hd_particles),
#endif
    };
    hd_unhold(world);
    for (size_t at = 0; at < sizeof classes / sizeof classes[0]; at++)
        if (!classes[at]) return HD_ERROR_SET_UP;
    return HD_OK;
}
