/* What a canvas has collected, in the form that the renderer hands to OpenGL. */
#ifndef HERALD_COMPONENTS_DRAWING_H
#define HERALD_COMPONENTS_DRAWING_H

#include <herald/components/canvas.h>

#include "assets/catalog.h"
#include "transform/ancestry.h"
#include "transform/view.h"

/* How the shader reads an instance's matrices. */
enum { HD_GIVEN_PROJECTION = 1, HD_GIVEN_NORMALS = 2 };

typedef struct hd_instance {
    hd_mat4 matrix; /* model, or model-view-projection if that is given */
    hd_color color;
} hd_instance;

/* What only an instance with given matrices needs. All zeroes means none. */
typedef struct hd_instance_extra {
    hd_mat3 normals;
    int32_t given;
} hd_instance_extra;

typedef struct hd_mesh_batch {
    hd_array vertices;  /* hd_vertex; none if the name was asked for but never added */
    hd_array instances; /* hd_instance */
    hd_array extras;    /* hd_instance_extra, for the first so many instances */
    unsigned version;   /* changes with the vertices */
    size_t count_before_pick;
} hd_mesh_batch;

typedef struct hd_image {
    hd_entry entry;
    const char *path;  /* the end of its name; NULL if it is from memory, and then it is filtered */
    int32_t color_key; /* 0xRRGGBB, which is made transparent; or HD_NO_COLOR_KEY */
    hd_stamp stamp;
    bool wants_look;       /* at its file, before it is next drawn */
    unsigned char *pixels; /* RGBA, top row first; NULL if it could not be read */
    int width, height, index;
    unsigned version; /* changes with the pixels */
} hd_image;

typedef struct hd_flat_vertex {
    hd_vec4 position; /* in clip space */
    hd_vec2 texel;
    hd_vec4 bounds; /* the least and the most texel of its quad */
    hd_color color;
} hd_flat_vertex;

enum { HD_NO_IMAGE = -1, HD_NO_COLOR_KEY = -1 };

/* Triangles that were submitted together. */
typedef struct hd_flat_run {
    bool on_screen, is_overlay;
    int order, image;
    size_t first, count;
} hd_flat_run;

typedef struct hd_drawing {
    hd_world *world;
    hd_object owner;
    hd_lease *lease; /* the Canvas's, on this */
    hd_array meshes; /* hd_mesh_batch; the built-in ones first, in hd_mesh's order */
    hd_array images; /* pointers to hd_image */
    hd_entry *mesh_names, *image_names;
    hd_lineage parents;       /* where they are in this frame */
    hd_array flat_vertices;   /* hd_flat_vertex */
    hd_array flat_runs;       /* hd_flat_run */
    struct hd_fonts *fonts;   /* NULL until there is text */
    bool has_anchored_render; /* in this frame, some object has both an Anchor and a Render */
    bool is_picking;
    hd_vec2 inset_corner;
    float inset_scale; /* 0 while this frame has no inset */
} hd_drawing;

static inline bool hd_is_drawing(const hd_canvas *canvas) {
    return canvas && canvas->width > 0 && canvas->height > 0;
}

/* The canvas if something drawn on it now would be seen, else NULL. */
static inline hd_canvas *hd_active_canvas(hd_object object) {
    hd_canvas *canvas = hd_the(hd_world_of(object), hd_canvas);
    return hd_is_drawing(canvas) ? canvas : NULL;
}

/* hd_blended_matrix, at a cost that does not grow with the object's depth in its tree. */
static inline hd_mat4 hd_drawn_matrix(const hd_canvas *canvas, hd_object object) {
    return hd_matrix_among(&canvas->drawing_->parents, object, canvas->blend);
}

static inline hd_image *hd_image_at(const hd_drawing *drawing, int index) {
    return ((hd_image *const *)drawing->images.items)[index];
}

/* Both read the image at first use, and report then if they cannot. Once it is expected anew, it is
 * read again if its file has changed. `guess` is its likely index. */
int hd_expect_image(hd_drawing *drawing, hd_object owner, const char *class_name, const char *path,
                    int32_t color_key);
int hd_keyed_image_index(hd_drawing *drawing, hd_object owner, const char *class_name,
                         const char *path, int32_t color_key, int guess);
static inline int hd_image_index(hd_drawing *drawing, hd_object owner, const char *path,
                                 int guess) {
    return hd_keyed_image_index(drawing, owner, "Sprite", path, HD_NO_COLOR_KEY, guess);
}
/* An image that has no file, and whose pixels are from malloc. NULL with no memory. */
hd_image *hd_page_numbered(hd_drawing *drawing, size_t number);
void hd_images_release(hd_drawing *drawing);

void hd_fonts_begin_frame(hd_drawing *drawing);
void hd_fonts_release(hd_drawing *drawing);

hd_status hd_add_built_in_meshes(hd_canvas *canvas);

/* An unknown name is reported once, and gives a batch with no vertices. NULL with no memory. */
hd_mesh_batch *hd_mesh_named(hd_drawing *drawing, const char *name);
/* Gives each of its instances an extra. Returns the last, or NULL if there is no memory. */
hd_instance_extra *hd_fill_extras(hd_world *world, hd_mesh_batch *mesh);
/* Puts its last instance on the screen, if that is anchored. */
void hd_heed_anchor(const hd_canvas *canvas, hd_mesh_batch *mesh);
void hd_meshes_release(hd_drawing *drawing);

static inline bool hd_is_on_screen(const hd_canvas *canvas, const hd_pen *pen) {
    return pen->on_screen || hd_is_anchored(canvas->drawing_->world, &pen->matrix);
}

/* From a pen's plane to clip space. */
hd_mat4 hd_pen_to_clip(const hd_canvas *canvas, const hd_pen *pen);
hd_vec4 hd_to_clip(const hd_mat4 *matrix, float x, float y);

/* False if a rectangle, with its left, bottom, right and top, is certainly out of sight. */
bool hd_is_in_view(const hd_mat4 *to_clip, hd_vec4 box);

/* Adds two triangles. `texels` holds the left, top, right and bottom of a part of the image. */
void hd_add_quad(hd_canvas *canvas, const hd_pen *pen, int image, const hd_vec4 corners[4],
                 hd_vec4 texels);

/* The same for a rectangle with its left, bottom, right and top in the pen's plane. */
void hd_add_box(hd_canvas *canvas, const hd_pen *pen, const hd_mat4 *to_clip, int image,
                hd_vec4 box, hd_vec4 texels);

#endif
