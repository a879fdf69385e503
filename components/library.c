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

#include "assets/catalog.h"

hd_status hd_register_components(hd_world *world) {
    hd_status status = HD_REGISTER(world, hd_input, hd_timer, hd_lifetime, hd_health, hd_transform,
                                   hd_mover, hd_camera);
#if HD_WITH_PHYSICS
    if (!status) status = HD_REGISTER(world, hd_physics, hd_space);
#endif
#if HD_WITH_AUDIO
    if (!status) status = HD_REGISTER(world, hd_sound, hd_audio_listener);
#endif
#if HD_WITH_RENDER
    if (!status)
        status = HD_REGISTER(world, hd_render, hd_sprite, hd_polyline, hd_text, hd_particles);
#endif
    return status;
}

void hd_reload_assets(hd_world *world, double settled_for,
                      void (*on_reloaded)(const char *path, void *user), void *user) {
    const hd_reloading asked = {settled_for, on_reloaded, user};
    (void)asked;
    if (!world) return;
    hd_hold(world);
#if HD_WITH_RENDER
    hd_reload_images(world, &asked);
#endif
#if HD_WITH_AUDIO
    hd_reload_clips(world, &asked);
#endif
    hd_unhold(world);
}
