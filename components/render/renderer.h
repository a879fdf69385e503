/* Draws a canvas with OpenGL. Its context must be current. The GL objects go with that context. */
#ifndef HERALD_COMPONENTS_RENDERER_H
#define HERALD_COMPONENTS_RENDERER_H

#include "render/drawing.h"

typedef struct hd_renderer {
    hd_world *world;
    hd_object canvas_owner; /* whose meshes and images have been uploaded */
    unsigned mesh_program, flat_program;
    unsigned instance_buffer, extra_buffer, flat_buffer, flat_layout, white_texture,
        missing_texture;
    hd_array meshes, textures; /* what has been uploaded */
    hd_array sorted_vertices;
    hd_array panes, sorted_instances, sorted_extras; /* the translucent instances, furthest first */
} hd_renderer;

hd_status hd_renderer_start(hd_renderer *renderer, hd_world *world);
void hd_renderer_release(hd_renderer *renderer);

/* Returns the number of draw calls. */
size_t hd_renderer_draw(hd_renderer *renderer, const hd_canvas *canvas, hd_color background);

#endif
