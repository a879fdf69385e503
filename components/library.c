#include <herald/components/library.h>

#include <herald/components/anchor.h>
#include <herald/components/camera.h>
#include <herald/components/display.h>
#include <herald/components/font.h>
#include <herald/components/health.h>
#include <herald/components/input.h>
#include <herald/components/menu.h>
#include <herald/components/mover.h>
#include <herald/components/particles.h>
#include <herald/components/physics.h>
#include <herald/components/picture.h>
#include <herald/components/pointer.h>
#include <herald/components/polyline.h>
#include <herald/components/render.h>
#include <herald/components/sound.h>
#include <herald/components/sprite.h>
#include <herald/components/text.h>
#include <herald/components/tilemap.h>
#include <herald/components/timer.h>
#include <herald/components/tween.h>
#include <herald/components/typing.h>

#include "assets/catalog.h"
#include "loop/levels.h"

#if HD_WITH_SCENE
#include <herald/scene.h>
#endif

static hd_status offer_classes(hd_world *world) {
    hd_status status = HD_OFFER(world, hd_anchor, "Anchor", "");
    if (!status) status = HD_OFFER(world, hd_pointer, "Pointer", "screenToWorld worldToScreen");
    if (!status) status = HD_OFFER(world, hd_ui_button, "Button", "clicked");
    if (!status) status = HD_OFFER(world, hd_menu, "Menu", "");
    if (!status) status = HD_OFFER(world, hd_display, "Display", "toggleFullscreen");
    if (!status) status = HD_OFFER(world, hd_tween, "Tween", "startTween stopTween tweenEnded");
    if (!status) status = HD_OFFER(world, hd_exit, "Exit", "takeExit");
    if (!status) status = HD_OFFER(world, hd_level_mark, "herald:Level", "");
#if HD_WITH_SCENE
    if (!status) status = HD_OFFER(world, hd_unsaved, "Unsaved", "");
#endif
#if HD_WITH_MAPS
    if (!status)
        status = HD_OFFER(world, hd_tilemap, "Tilemap",
                          "tileAt setTile tileProperty cellAt isSolidAt spawnObjects");
#endif
#if HD_WITH_RENDER
    if (!status) status = HD_OFFER(world, hd_picture, "Picture", "");
    if (!status) status = HD_OFFER(world, hd_font, "Font", "");
    if (!status) status = HD_OFFER(world, hd_wrap, "Wrap", "");
    if (!status) status = HD_OFFER(world, hd_typing, "Typing", "textTyped textEntered");
#endif
    return status;
}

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
    return status ? status : offer_classes(world);
}

void hd_reload_assets(hd_world *world, double settled_for,
                      void (*on_reloaded)(const char *path, void *user), void *user) {
    const hd_reloading asked = {settled_for, on_reloaded, user};
    (void)asked;
    if (!world) return;
    hd_hold(world);
#if HD_WITH_RENDER
    hd_reload_images(world, &asked);
    hd_reload_fonts(world, &asked);
#endif
#if HD_WITH_MAPS
    hd_reload_maps(world, &asked);
#endif
#if HD_WITH_AUDIO
    hd_reload_clips(world, &asked);
#endif
    hd_unhold(world);
}
