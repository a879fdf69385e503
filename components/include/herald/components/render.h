/* Lit, coloured meshes. */
#ifndef HERALD_COMPONENTS_RENDER_H
#define HERALD_COMPONENTS_RENDER_H

#include <herald/herald.h>

HD_BEGIN_C_

typedef enum hd_mesh { HD_MESH_CUBE, HD_MESH_QUAD, HD_MESH_SPHERE } hd_mesh;

/* "Render": draws a mesh where the object's Transform is, as the Camera sees it. */
typedef struct hd_render {
    hd_mesh mesh;
    hd_color color;       /* default white */
    const char *own_mesh; /* the name of one from hd_add_mesh, which is drawn instead */

    struct hd_given_matrices *given_;
} hd_render;
HD_DECLARE_BUILT_IN_(hd_render);
HD_ENUM(hd_mesh, (HD_MESH_CUBE, "cube"), (HD_MESH_QUAD, "quad"), (HD_MESH_SPHERE, "sphere"));
/* `matrix` takes the mesh to the world. It is the Transform's until it is written. */
HD_PROPERTIES(hd_render, (mesh, HD_OF(hd_mesh)), color, own_mesh,
              (matrix, HD_COMPUTED(hd_mat4), HD_UNSAVED));

/* Writes `color`. It is a message, so that a sender or a connection need not know the class. */
HD_SELECTOR(void, setColor, (hd_color, color));

/* Each replaces the matrix that Transform and Camera give, until resetMatrices. The normal matrix
 * takes normals to the camera's space. */
HD_SELECTOR(void, setModelViewProjectionMatrix, (hd_mat4, matrix));
HD_SELECTOR(void, setNormalMatrix, (hd_mat3, matrix));
HD_SELECTOR(void, resetMatrices);

HD_END_C_

#endif
