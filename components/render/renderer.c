#include "render/renderer.h"

#include <glad_gl.h>
#include <stdlib.h>

typedef struct uploaded_mesh {
    GLuint layout, buffer;
    unsigned version;
} uploaded_mesh;

static const char mesh_vertex_shader[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in mat4 matrix;\n"
    "layout(location = 6) in mat3 normals;\n"
    "layout(location = 9) in vec4 color;\n"
    "layout(location = 10) in int given;\n"
    "uniform mat4 view, view_projection;\n"
    "out vec4 shade;\n"
    "void main() {\n"
    "    vec4 placed = matrix * vec4(position, 1);\n"
    "    gl_Position = (given & 1) != 0 ? placed : view_projection * placed;\n"
    "    mat3 model = mat3(matrix);\n"
    "    mat3 cofactors = mat3(cross(model[1], model[2]), cross(model[2], model[0]),\n"
    "                          cross(model[0], model[1]));\n"
    "    vec3 facing = (given & 2) != 0 ? normals * normal : mat3(view) * (cofactors * normal);\n"
    "    float light = max(dot(normalize(facing), normalize(vec3(0.25, 0.45, 1))), 0);\n"
    "    shade = vec4(color.rgb * min(0.35 + 0.73 * light, 1), color.a);\n"
    "}\n";

static const char mesh_fragment_shader[] = "#version 330 core\n"
                                           "in vec4 shade;\n"
                                           "out vec4 pixel;\n"
                                           "void main() { pixel = shade; }\n";

static const char flat_vertex_shader[] = "#version 330 core\n"
                                         "layout(location = 0) in vec4 position;\n"
                                         "layout(location = 1) in vec2 texel;\n"
                                         "layout(location = 2) in vec4 color;\n"
                                         "out vec2 place;\n"
                                         "out vec4 tint;\n"
                                         "void main() {\n"
                                         "    gl_Position = position;\n"
                                         "    place = texel;\n"
                                         "    tint = color;\n"
                                         "}\n";

static const char flat_fragment_shader[] =
    "#version 330 core\n"
    "in vec2 place;\n"
    "in vec4 tint;\n"
    "uniform sampler2D picture;\n"
    "out vec4 pixel;\n"
    "void main() { pixel = tint * texture(picture, place); }\n";

static void add_shader(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static hd_status link_program(hd_world *world, GLuint *program, const char *vertex_source,
                              const char *fragment_source) {
    *program = glCreateProgram();
    add_shader(*program, GL_VERTEX_SHADER, vertex_source);
    add_shader(*program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(*program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(*program, GL_LINK_STATUS, &is_linked);
    if (is_linked) return HD_OK;
    char log[256] = "";
    glGetProgramInfoLog(*program, sizeof log, NULL, log);
    return hd_fail(world, HD_ERROR_DEVICE, "the graphics driver refused a shader: %s", log);
}

/* OpenGL takes an offset into a buffer in the guise of a pointer. */
static const void *as_pointer(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}

static void add_attribute(GLuint location, GLint floats, size_t stride, size_t offset,
                          bool per_instance) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                          as_pointer(offset));
    glVertexAttribDivisor(location, per_instance);
}

static GLuint make_texture(const void *pixels, int width, int height) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

hd_status hd_renderer_start(hd_renderer *renderer, hd_world *world) {
    static const unsigned char white[] = {255, 255, 255, 255};
    static const unsigned char checks[] = {255, 0, 255, 255, 0,   0, 0,   255,
                                           0,   0, 0,   255, 255, 0, 255, 255};
    *renderer = (hd_renderer){.world = world};
    hd_status status =
        link_program(world, &renderer->mesh_program, mesh_vertex_shader, mesh_fragment_shader);
    if (!status)
        status =
            link_program(world, &renderer->flat_program, flat_vertex_shader, flat_fragment_shader);
    if (status) return status;
    renderer->white_texture = make_texture(white, 1, 1);
    renderer->missing_texture = make_texture(checks, 2, 2);
    glGenBuffers(1, &renderer->instance_buffer);
    glGenBuffers(1, &renderer->extra_buffer);
    glGenBuffers(1, &renderer->flat_buffer);
    glGenVertexArrays(1, &renderer->flat_layout);
    glBindVertexArray(renderer->flat_layout);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->flat_buffer);
    add_attribute(0, 4, sizeof(hd_flat_vertex), offsetof(hd_flat_vertex, position), false);
    add_attribute(1, 2, sizeof(hd_flat_vertex), offsetof(hd_flat_vertex, texel), false);
    add_attribute(2, 4, sizeof(hd_flat_vertex), offsetof(hd_flat_vertex, color), false);
    return HD_OK;
}

void hd_renderer_release(hd_renderer *renderer) {
    hd_array_release(renderer->world, &renderer->meshes, sizeof(uploaded_mesh));
    hd_array_release(renderer->world, &renderer->textures, sizeof(GLuint));
    hd_array_release(renderer->world, &renderer->sorted_vertices, sizeof(hd_flat_vertex));
}

static uploaded_mesh make_mesh(const hd_renderer *renderer) {
    uploaded_mesh mesh = {0};
    glGenVertexArrays(1, &mesh.layout);
    glGenBuffers(1, &mesh.buffer);
    glBindVertexArray(mesh.layout);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.buffer);
    add_attribute(0, 3, sizeof(hd_vertex), offsetof(hd_vertex, position), false);
    add_attribute(1, 3, sizeof(hd_vertex), offsetof(hd_vertex, normal), false);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    const size_t stride = sizeof(hd_instance);
    for (GLuint column = 0; column < 4; column++)
        add_attribute(2 + column, 4, stride,
                      offsetof(hd_instance, matrix) + column * sizeof(hd_vec4), true);
    add_attribute(9, 4, stride, offsetof(hd_instance, color), true);

    glBindBuffer(GL_ARRAY_BUFFER, renderer->extra_buffer);
    for (GLuint column = 0; column < 3; column++)
        add_attribute(6 + column, 3, sizeof(hd_instance_extra), column * sizeof(hd_vec3), true);
    glVertexAttribIPointer(10, 1, GL_INT, sizeof(hd_instance_extra),
                           as_pointer(offsetof(hd_instance_extra, given)));
    glVertexAttribDivisor(10, 1);
    return mesh;
}

static void forget_uploads(hd_renderer *renderer) {
    const uploaded_mesh *meshes = renderer->meshes.items;
    for (size_t at = 0; at < renderer->meshes.count; at++) {
        glDeleteVertexArrays(1, &meshes[at].layout);
        glDeleteBuffers(1, &meshes[at].buffer);
    }
    const GLuint *textures = renderer->textures.items;
    for (size_t at = 0; at < renderer->textures.count; at++)
        if (textures[at] != renderer->missing_texture) glDeleteTextures(1, &textures[at]);
    renderer->meshes.count = renderer->textures.count = 0;
}

/* Uploads the meshes and images that are new since the last frame. */
static bool catch_up(hd_renderer *renderer, const hd_drawing *drawing) {
    if (!hd_same(renderer->canvas_owner, drawing->owner)) forget_uploads(renderer);
    renderer->canvas_owner = drawing->owner;
    while (renderer->meshes.count < drawing->meshes.count) {
        uploaded_mesh *mesh = hd_array_add(renderer->world, &renderer->meshes, 1, sizeof *mesh);
        if (!mesh) return false;
        *mesh = make_mesh(renderer);
    }
    while (renderer->textures.count < drawing->images.count) {
        const hd_image *image = (const hd_image *)drawing->images.items + renderer->textures.count;
        GLuint *texture = hd_array_add(renderer->world, &renderer->textures, 1, sizeof *texture);
        if (!texture) return false;
        *texture = image->pixels ? make_texture(image->pixels, image->width, image->height)
                                 : renderer->missing_texture;
    }
    return true;
}

static void fill_buffer(GLuint buffer, const hd_array *array, size_t item_size, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(array->count * item_size), array->items, usage);
}

/* With their arrays turned off, the attributes of the extras are constant. */
static void use_extras(const hd_renderer *renderer, hd_mesh_batch *batch) {
    static const GLuint locations[] = {6, 7, 8, 10};
    const bool has_extras = batch->extras.count && hd_fill_extras(renderer->world, batch);
    if (has_extras)
        fill_buffer(renderer->extra_buffer, &batch->extras, sizeof(hd_instance_extra),
                    GL_STREAM_DRAW);
    for (size_t at = 0; at < sizeof locations / sizeof locations[0]; at++)
        (has_extras ? glEnableVertexAttribArray : glDisableVertexAttribArray)(locations[at]);
    glVertexAttribI4i(10, 0, 0, 0, 0);
}

static size_t draw_meshes(hd_renderer *renderer, const hd_canvas *canvas) {
    const GLuint program = renderer->mesh_program;
    const hd_mat4 view_projection = hd_mat4_multiply(canvas->projection, canvas->view);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, canvas->view.m[0]);
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE,
                       view_projection.m[0]);
    size_t calls = 0;
    for (size_t at = 0; at < canvas->drawing_->meshes.count; at++) {
        hd_mesh_batch *batch = (hd_mesh_batch *)canvas->drawing_->meshes.items + at;
        uploaded_mesh *mesh = (uploaded_mesh *)renderer->meshes.items + at;
        if (!batch->instances.count || !batch->vertices.count) continue;
        if (mesh->version != batch->version)
            fill_buffer(mesh->buffer, &batch->vertices, sizeof(hd_vertex), GL_STATIC_DRAW);
        mesh->version = batch->version;
        fill_buffer(renderer->instance_buffer, &batch->instances, sizeof(hd_instance),
                    GL_STREAM_DRAW);
        glBindVertexArray(mesh->layout);
        use_extras(renderer, batch);
        glDrawArraysInstanced(GL_TRIANGLES, 0, (GLsizei)batch->vertices.count,
                              (GLsizei)batch->instances.count);
        calls++;
    }
    return calls;
}

static int compare_runs(const void *first, const void *second) {
    const hd_flat_run *a = first, *b = second;
    if (a->on_screen != b->on_screen) return a->on_screen - b->on_screen;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

/* After sorting, neighbouring runs that use one image go out in one call. */
static size_t draw_flat(hd_renderer *renderer, hd_drawing *drawing) {
    hd_flat_run *runs = drawing->flat_runs.items;
    const size_t run_count = drawing->flat_runs.count;
    renderer->sorted_vertices.count = 0;
    hd_flat_vertex *sorted = drawing->flat_vertices.count
                                 ? hd_array_add(renderer->world, &renderer->sorted_vertices,
                                                drawing->flat_vertices.count, sizeof *sorted)
                                 : NULL;
    if (!sorted) return 0;
    qsort(runs, run_count, sizeof *runs, compare_runs);
    for (size_t at = 0; at < run_count; sorted += runs[at++].count)
        memcpy(sorted, (hd_flat_vertex *)drawing->flat_vertices.items + runs[at].first,
               runs[at].count * sizeof *sorted);
    glUseProgram(renderer->flat_program);
    glBindVertexArray(renderer->flat_layout);
    fill_buffer(renderer->flat_buffer, &renderer->sorted_vertices, sizeof *sorted, GL_STREAM_DRAW);
    glDepthMask(GL_FALSE);

    size_t calls = 0;
    for (size_t at = 0, first = 0; at < run_count; calls++) {
        const hd_flat_run *run = &runs[at];
        size_t count = 0;
        while (at < run_count && runs[at].image == run->image &&
               runs[at].on_screen == run->on_screen)
            count += runs[at++].count;
        if (run->on_screen) glDisable(GL_DEPTH_TEST);
        glBindTexture(GL_TEXTURE_2D, run->image == HD_NO_IMAGE
                                         ? renderer->white_texture
                                         : ((const GLuint *)renderer->textures.items)[run->image]);
        glDrawArrays(GL_TRIANGLES, (GLint)first, (GLsizei)count);
        first += count;
    }
    return calls;
}

size_t hd_renderer_draw(hd_renderer *renderer, const hd_canvas *canvas, hd_color background) {
    glViewport(0, 0, canvas->width, canvas->height);
    glDepthMask(GL_TRUE);
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (!catch_up(renderer, canvas->drawing_)) return 0;
    const size_t calls = draw_meshes(renderer, canvas);
    return calls + draw_flat(renderer, canvas->drawing_);
}
