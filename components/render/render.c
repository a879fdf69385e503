#include <herald/components/loop.h>
#include <herald/components/render.h>

#include "render/drawing.h"
#include "transform/blend.h"

/* Kept apart, because few meshes have them and the rest should stay small. */
typedef struct hd_given_matrices {
    hd_mat4 model, matrix;
    hd_mat3 normals;
    int32_t given;
    bool has_model;
} hd_given_matrices;

static hd_given_matrices *given_matrices(hd_render *self, hd_object owner) {
    if (!self->given_) self->given_ = hd_allocate_zeroed(hd_world_of(owner), sizeof *self->given_);
    return self->given_;
}

static void drop_matrices(hd_render *self, hd_object owner) {
    hd_release(hd_world_of(owner), self->given_, sizeof *self->given_);
    self->given_ = NULL;
}

HD_METHOD(hd_render, setModelViewProjectionMatrix) {
    if (!hd_is_placeable(&msg->matrix)) {
        hd_complain(owner, "Render", HD_ERROR_INVALID, "a matrix must be finite");
    } else if (given_matrices(self, owner)) {
        self->given_->matrix = msg->matrix;
        self->given_->given |= HD_GIVEN_PROJECTION;
    }
}

HD_METHOD(hd_render, setNormalMatrix) {
    if (!given_matrices(self, owner)) return;
    self->given_->normals = msg->matrix;
    self->given_->given |= HD_GIVEN_NORMALS;
}

HD_METHOD(hd_render, resetMatrices) {
    drop_matrices(self, owner);
    hd_changed(owner, *self);
}

HD_METHOD(hd_render, setColor) { hd_write(owner, (hd_render, self), color, msg->color); }

HD_GETTER(hd_render, hd_mat4, matrix) {
    return self->given_ && self->given_->has_model ? self->given_->model : hd_world_matrix(owner);
}

HD_SETTER(hd_render, hd_mat4, matrix) {
    if (!hd_is_placeable(&value))
        return hd_complain(owner, "Render", HD_ERROR_INVALID, "a matrix must be finite");
    if (!given_matrices(self, owner)) return HD_ERROR_OUT_OF_MEMORY;
    self->given_->model = value;
    self->given_->has_model = true;
    return HD_OK;
}

static void use_given(hd_instance *instance, hd_instance_extra *extra,
                      const hd_given_matrices *given, const hd_canvas *canvas) {
    if (given->has_model) instance->matrix = given->model;
    extra->given = given->given | HD_GIVEN_NORMALS;
    extra->normals = given->given & HD_GIVEN_NORMALS
                         ? given->normals
                         : hd_mat4_normal_matrix(hd_mat4_multiply(canvas->view, instance->matrix));
    if (given->given & HD_GIVEN_PROJECTION) instance->matrix = given->matrix;
}

HD_SELDOM static void submit_any(hd_render *self, hd_object owner, const hd_canvas *canvas) {
    hd_drawing *drawing = canvas->drawing_;
    if ((unsigned)self->mesh > HD_MESH_SPHERE) {
        self->mesh = HD_MESH_CUBE;
        hd_complain(owner, "Render", HD_ERROR_INVALID, "mesh is not an hd_mesh; drawing a cube");
    }
    hd_mesh_batch *mesh = self->own_mesh ? hd_mesh_named(drawing, self->own_mesh)
                                         : (hd_mesh_batch *)drawing->meshes.items + self->mesh;
    hd_instance *instance =
        mesh ? hd_outside_add(drawing->world, &mesh->instances, 1, sizeof *instance) : NULL;
    if (!instance) return;
    *instance = (hd_instance){.matrix = hd_drawn_matrix(canvas, owner), .color = self->color};
    hd_instance_extra *extra = self->given_ ? hd_fill_extras(drawing->world, mesh) : NULL;
    if (extra) use_given(instance, extra, self->given_, canvas);
    hd_heed_anchor(canvas, mesh);
}

/* A built-in mesh on an object with no parent is what a game has thousands of. */
HD_METHOD_WITH(hd_render, render, (hd_transform, transform)) {
    const hd_canvas *canvas = hd_active_canvas(owner);
    if (!canvas) return;
    const bool is_plain = transform && (unsigned)self->mesh <= HD_MESH_SPHERE && !self->own_mesh &&
                          !self->given_ && !hd_alive(hd_parent(owner)) &&
                          !canvas->drawing_->has_anchored_render;
    hd_array *instances =
        is_plain ? &((hd_mesh_batch *)canvas->drawing_->meshes.items)[self->mesh].instances : NULL;
    if (HD_UNLIKELY_(!instances || instances->count == instances->capacity)) {
        submit_any(self, owner, canvas);
        return;
    }
    hd_instance *instance = (hd_instance *)instances->items + instances->count++;
#if HD_EXTENSIONS_
    __builtin_prefetch((char *)instance + 1024, 1);
#endif
    instance->color = self->color;
    hd_local_matrix_into(&instance->matrix, transform, canvas->blend);
}

/* Initial values may be a copy of another component, whose matrices are its own. */
HD_HOOK(hd_render, set_up) {
    self->given_ = NULL;
    return HD_OK;
}

HD_HOOK(hd_render, clean_up) { drop_matrices(self, owner); }

HD_CLASS(hd_render, .name = "Render", .rewinds = true, .phase = HD_PHASE_RENDER,
         .keeps_attach_order = true, HD_DEFAULTS(.color = {1, 1, 1, 1}),
         HD_METHODS(hd_render, render, setColor, setModelViewProjectionMatrix, setNormalMatrix,
                    resetMatrices),
         HD_GETTERS(hd_render, matrix), HD_SETTERS(hd_render, matrix),
         HD_HOOKS(hd_render, set_up, clean_up));
