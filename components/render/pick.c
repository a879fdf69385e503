/* Picking. Each object draws by itself, and its triangles are tested in clip space. */
#include <herald/components/loop.h>
#include <herald/components/overlay.h>

#include "render/drawing.h"

#define FAINTEST 0.05f /* alpha */
#define MARGIN 0.01f   /* round a drawing, in clip space */

typedef struct candidate {
    hd_object object;
    bool on_screen;
    int order;
    float depth, area;
} candidate;

typedef struct search {
    const hd_canvas *canvas;
    hd_vec2 point;
    candidate flat, mesh, surrounding; /* the best so far */
    hd_vec2 low, high;                 /* of what the present object has drawn */
} search;

static void widen(search *self, hd_vec4 at) {
    if (at.w <= 0) return;
    self->low = HD_VEC2(fminf(self->low.x, at.x / at.w), fminf(self->low.y, at.y / at.w));
    self->high = HD_VEC2(fmaxf(self->high.x, at.x / at.w), fmaxf(self->high.y, at.y / at.w));
}

/* Gives the corners' weights at the point, and its depth. It divides by no corner's w, so a
 * triangle may reach behind the camera. */
static bool covers(search *self, const hd_vec4 corners[3], float weights[3], float *depth) {
    float x[3], y[3], sum = 0, z = 0, w = 0;
    for (int at = 0; at < 3; at++) {
        widen(self, corners[at]);
        x[at] = corners[at].x - self->point.x * corners[at].w;
        y[at] = corners[at].y - self->point.y * corners[at].w;
    }
    for (int at = 0; at < 3; at++)
        sum += weights[at] = x[(at + 1) % 3] * y[(at + 2) % 3] - x[(at + 2) % 3] * y[(at + 1) % 3];
    for (int at = 0; at < 3; at++) {
        if (!((weights[at] /= sum) >= 0)) return false;
        z += weights[at] * corners[at].z;
        w += weights[at] * corners[at].w;
    }
    *depth = z / w;
    return fabsf(z) <= w;
}

/* A letter counts as its whole box. */
static bool is_opaque(const hd_drawing *drawing, int index, const hd_flat_vertex *corners,
                      const float weights[3]) {
    const hd_image *image = index == HD_NO_IMAGE ? NULL : hd_image_at(drawing, index);
    if (corners->color.a < FAINTEST) return false;
    if (!image || !image->path || !image->pixels) return true;
    hd_vec2 texel = {0, 0};
    for (int at = 0; at < 3; at++) {
        texel.x += weights[at] * corners[at].texel.x * (float)image->width;
        texel.y += weights[at] * corners[at].texel.y * (float)image->height;
    }
    const size_t x = (size_t)fminf(fmaxf(texel.x, 0), (float)image->width - 1),
                 y = (size_t)fminf(fmaxf(texel.y, 0), (float)image->height - 1);
    return (float)image->pixels[4 * (y * (size_t)image->width + x) + 3] >= 255 * FAINTEST;
}

static bool is_in_front(const candidate *a, const candidate *b) {
    return hd_is_nil(b->object)           ? true
           : a->on_screen != b->on_screen ? a->on_screen
           : a->order != b->order         ? a->order > b->order
                                          : a->area <= b->area;
}

static candidate test_flats(search *self, hd_object object) {
    hd_drawing *drawing = self->canvas->drawing_;
    candidate best = {.object = HD_NIL};
    for (size_t index = 0; index < drawing->flat_runs.count; index++) {
        const hd_flat_run *run = (const hd_flat_run *)drawing->flat_runs.items + index;
        const hd_flat_vertex *at = (hd_flat_vertex *)drawing->flat_vertices.items + run->first;
        for (const hd_flat_vertex *end = at + run->count; at < end; at += 3) {
            const hd_vec4 corners[] = {at[0].position, at[1].position, at[2].position};
            candidate own = {object, run->on_screen, run->order, 0, 0};
            float weights[3];
            if (covers(self, corners, weights, &own.depth) &&
                is_opaque(drawing, run->image, at, weights) && is_in_front(&own, &best))
                best = own;
        }
    }
    drawing->flat_runs.count = drawing->flat_vertices.count = 0;
    return best;
}

static void test_instance(search *self, hd_object object, const hd_mesh_batch *mesh, size_t index) {
    hd_mat4 to_clip = ((const hd_instance *)mesh->instances.items)[index].matrix;
    if (index >= mesh->extras.count ||
        !(((const hd_instance_extra *)mesh->extras.items)[index].given & HD_GIVEN_PROJECTION))
        to_clip = hd_mat4_multiply(hd_mat4_multiply(self->canvas->projection, self->canvas->view),
                                   to_clip);
    const float *deep = to_clip.m[2];
    const hd_vertex *vertices = mesh->vertices.items;
    hd_vec4 corners[3];
    for (size_t at = 0; at < mesh->vertices.count; at++) {
        const hd_vec3 place = vertices[at].position;
        const hd_vec4 flat = hd_to_clip(&to_clip, place.x, place.y);
        corners[at % 3] = HD_VEC4(flat.x + deep[0] * place.z, flat.y + deep[1] * place.z,
                                  flat.z + deep[2] * place.z, flat.w + deep[3] * place.z);
        float weights[3], depth = 0;
        if (at % 3 == 2 && covers(self, corners, weights, &depth) && depth < self->mesh.depth)
            self->mesh = (candidate){object, .depth = depth};
    }
}

static void test_meshes(search *self, hd_object object) {
    const hd_array *meshes = &self->canvas->drawing_->meshes;
    for (size_t index = 0; index < meshes->count; index++) {
        hd_mesh_batch *mesh = (hd_mesh_batch *)meshes->items + index;
        for (size_t at = mesh->count_before_pick; at < mesh->instances.count; at++)
            test_instance(self, object, mesh, at);
        mesh->instances.count = mesh->count_before_pick;
        if (mesh->extras.count > mesh->instances.count) mesh->extras.count = mesh->instances.count;
    }
}

static void test_object(search *self, hd_object object) {
    for (void *each = NULL; (each = hd_next_responder(object, HD_SEL(render), each));)
        hd_send_to(object, each, render);
    self->low = HD_VEC2(INFINITY, INFINITY);
    self->high = HD_VEC2(-INFINITY, -INFINITY);
    test_meshes(self, object);
    candidate own = test_flats(self, object);
    own.area = (self->high.x - self->low.x) * (self->high.y - self->low.y);
    if (!hd_is_nil(own.object) && is_in_front(&own, &self->flat)) self->flat = own;
    if (self->point.x > self->low.x - MARGIN && self->point.x < self->high.x + MARGIN &&
        self->point.y > self->low.y - MARGIN && self->point.y < self->high.y + MARGIN &&
        own.area < self->surrounding.area)
        self->surrounding = (candidate){object, .area = own.area};
}

static void swap(hd_array *a, hd_array *b) {
    const hd_array first = *a;
    *a = *b;
    *b = first;
}

hd_object hd_pick(hd_canvas *canvas, hd_vec2 point) {
    if (!hd_is_drawing(canvas) || canvas->drawing_->is_picking) return HD_NIL;
    hd_drawing *drawing = canvas->drawing_;
    hd_world *world = drawing->world;
    search self = {canvas, HD_VEC2(2 * point.x - 1, 2 * point.y - 1), .mesh.depth = INFINITY,
                   .surrounding.area = INFINITY};
    hd_array vertices = {0}, runs = {0};
    hd_hold(world);
    drawing->is_picking = true;
    swap(&vertices, &drawing->flat_vertices);
    swap(&runs, &drawing->flat_runs);
    hd_mesh_batch *meshes = drawing->meshes.items;
    for (size_t at = 0; at < drawing->meshes.count; at++)
        meshes[at].count_before_pick = meshes[at].instances.count;
    for (hd_object each = HD_NIL; !hd_is_nil(each = hd_next_object(world, each));)
        if (!hd_is_service(each)) test_object(&self, each);
    swap(&vertices, &drawing->flat_vertices);
    swap(&runs, &drawing->flat_runs);
    drawing->is_picking = false;
    hd_array_release(world, &vertices, sizeof(hd_flat_vertex));
    hd_array_release(world, &runs, sizeof(hd_flat_run));
    if (!hd_unhold(world)) return HD_NIL;
    if (!hd_is_nil(self.flat.object) && (self.flat.on_screen || self.flat.depth <= self.mesh.depth))
        return self.flat.object;
    return hd_is_nil(self.mesh.object) ? self.surrounding.object : self.mesh.object;
}
