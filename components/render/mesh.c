/* A canvas's meshes. */
#include "render/drawing.h"

enum { SPHERE_RINGS = 12, SPHERE_SEGMENTS = 24, QUAD_VERTICES = 6 };

static const hd_vec2 quad_corners[QUAD_VERTICES] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

typedef struct mesh_name {
    hd_entry entry;
    size_t index;
} mesh_name;

static hd_mesh_batch *find_mesh(const hd_drawing *drawing, const char *name) {
    const mesh_name *known = hd_catalog_find(drawing->mesh_names, name);
    return known ? (hd_mesh_batch *)drawing->meshes.items + known->index : NULL;
}

static hd_mesh_batch *add_empty_mesh(hd_drawing *drawing, const char *name) {
    hd_array *meshes = &drawing->meshes;
    if (!hd_outside_reserve(drawing->world, meshes, meshes->count + 1, sizeof(hd_mesh_batch)))
        return NULL;
    mesh_name *known = hd_catalog_add(drawing->world, &drawing->mesh_names, name, sizeof *known);
    if (!known) return NULL;
    known->index = meshes->count++;
    return memset((hd_mesh_batch *)meshes->items + known->index, 0, sizeof(hd_mesh_batch));
}

hd_mesh_batch *hd_mesh_named(hd_drawing *drawing, const char *name) {
    hd_mesh_batch *mesh = find_mesh(drawing, name);
    if (mesh || !add_empty_mesh(drawing, name)) return mesh;
    hd_fail(drawing->world, HD_ERROR_UNKNOWN_NAME, "no mesh is named '%s'; add it with hd_add_mesh",
            name);
    return find_mesh(drawing, name);
}

hd_status hd_add_mesh(hd_canvas *canvas, const char *name, const hd_vertex *vertices,
                      size_t count) {
    if (!canvas) return HD_ERROR_INVALID;
    hd_drawing *drawing = canvas->drawing_;
    if (!name || !vertices || !count || count % 3)
        return hd_fail(drawing->world, HD_ERROR_INVALID,
                       "a mesh needs a name, and three vertices for each triangle");
    for (size_t at = 0; at < count; at++)
        if (!hd_is_finite3(vertices[at].position) || !hd_is_finite3(vertices[at].normal))
            return hd_fail(drawing->world, HD_ERROR_INVALID,
                           "vertex %zu of mesh '%s' is not finite", at, name);
    hd_mesh_batch *mesh = find_mesh(drawing, name);
    if (!mesh) mesh = add_empty_mesh(drawing, name);
    if (!mesh || !hd_outside_reserve(drawing->world, &mesh->vertices, count, sizeof *vertices))
        return HD_ERROR_OUT_OF_MEMORY;
    memcpy(mesh->vertices.items, vertices, count * sizeof *vertices);
    mesh->vertices.count = count;
    mesh->version++;
    return HD_OK;
}

/* It gets the nearest hundredth of the depths, which stands for 2,048 units either way. */
void hd_heed_anchor(const hd_canvas *canvas, hd_mesh_batch *mesh) {
    hd_instance *instance = (hd_instance *)mesh->instances.items + mesh->instances.count - 1;
    hd_world *world = canvas->drawing_->world;
    hd_instance_extra *extra =
        hd_is_anchored(world, &instance->matrix) ? hd_fill_extras(world, mesh) : NULL;
    if (!extra) return;
    hd_mat4 to_clip = hd_screen_to_clip(hd_drawn_aspect_of(world));
    to_clip.m[2][2] = -0.01f / 2048;
    to_clip.m[3][2] = -0.99f;
    instance->matrix.m[3][2] -= HD_SCREEN_Z;
    *extra = (hd_instance_extra){hd_mat4_normal_matrix(instance->matrix),
                                 HD_GIVEN_PROJECTION | HD_GIVEN_NORMALS};
    instance->matrix = hd_mat4_multiply(to_clip, instance->matrix);
}

void hd_draw_mesh(hd_canvas *canvas, const char *name, hd_mat4 model, hd_color color) {
    if (!hd_is_drawing(canvas) || !name) return;
    hd_mesh_batch *mesh = hd_mesh_named(canvas->drawing_, name);
    hd_instance *instance =
        mesh ? hd_outside_add(canvas->drawing_->world, &mesh->instances, 1, sizeof *instance)
             : NULL;
    if (!instance) return;
    *instance = (hd_instance){.matrix = model, .color = color};
    hd_heed_anchor(canvas, mesh);
}

hd_instance_extra *hd_fill_extras(hd_world *world, hd_mesh_batch *mesh) {
    const size_t missing = mesh->instances.count - mesh->extras.count;
    hd_instance_extra *added = hd_outside_add(world, &mesh->extras, missing, sizeof *added);
    return added ? (hd_instance_extra *)memset(added, 0, missing * sizeof *added) + missing - 1
                 : NULL;
}

void hd_meshes_release(hd_drawing *drawing) {
    hd_mesh_batch *meshes = drawing->meshes.items;
    for (size_t at = 0; at < drawing->meshes.count; at++) {
        hd_array_release(drawing->world, &meshes[at].vertices, sizeof(hd_vertex));
        hd_array_release(drawing->world, &meshes[at].instances, sizeof(hd_instance));
        hd_array_release(drawing->world, &meshes[at].extras, sizeof(hd_instance_extra));
    }
    hd_array_release(drawing->world, &drawing->meshes, sizeof *meshes);
    while (drawing->mesh_names)
        hd_catalog_remove(drawing->world, &drawing->mesh_names, drawing->mesh_names);
}

/* A unit square that faces along an axis, `distance` from the origin. */
static void make_face(hd_vertex *vertices, int axis, float sign, float distance) {
    for (int at = 0; at < QUAD_VERTICES; at++) {
        float position[3], normal[3] = {0};
        position[axis] = sign * distance;
        position[(axis + 1) % 3] = sign * (quad_corners[at].x - 0.5f);
        position[(axis + 2) % 3] = quad_corners[at].y - 0.5f;
        normal[axis] = sign;
        vertices[at] =
            (hd_vertex){{position[0], position[1], position[2]}, {normal[0], normal[1], normal[2]}};
    }
}

static void make_sphere(hd_vertex *vertices) {
    for (int ring = 0; ring < SPHERE_RINGS; ring++)
        for (int segment = 0; segment < SPHERE_SEGMENTS; segment++)
            for (int at = 0; at < QUAD_VERTICES; at++) {
                const float around =
                    2 * HD_PI * ((float)segment + quad_corners[at].x) / SPHERE_SEGMENTS;
                const float up = HD_PI * (((float)ring + quad_corners[at].y) / SPHERE_RINGS - 0.5f);
                const hd_vec3 normal = {cosf(up) * sinf(around), sinf(up), cosf(up) * cosf(around)};
                *vertices++ = (hd_vertex){{normal.x / 2, normal.y / 2, normal.z / 2}, normal};
            }
}

hd_status hd_add_built_in_meshes(hd_canvas *canvas) {
    hd_vertex cube[6][QUAD_VERTICES], quad[QUAD_VERTICES];
    hd_vertex sphere[SPHERE_RINGS * SPHERE_SEGMENTS * QUAD_VERTICES];
    for (int face = 0; face < 6; face++) make_face(cube[face], face / 2, face % 2 ? 1 : -1, 0.5f);
    make_face(quad, 2, 1, 0);
    make_sphere(sphere);
    hd_status status =
        hd_add_mesh(canvas, "cube", (hd_vertex *)cube, sizeof cube / sizeof(hd_vertex));
    if (!status) status = hd_add_mesh(canvas, "quad", quad, QUAD_VERTICES);
    return status ? status
                  : hd_add_mesh(canvas, "sphere", sphere, sizeof sphere / sizeof sphere[0]);
}
