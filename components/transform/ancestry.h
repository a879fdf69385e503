/* Where the objects of deep trees are, at a cost that does not grow with their depth. */
#ifndef HERALD_COMPONENTS_ANCESTRY_H
#define HERALD_COMPONENTS_ANCESTRY_H

#include "transform/lineage.h"

/* Remembers the world matrices of parents, at one blend, until its lineage is forgotten. */
hd_lineage hd_new_parents(void);

/* hd_blended_matrix, with the object's parent looked up in `parents`. */
hd_mat4 hd_matrix_among(hd_lineage *parents, hd_object object, float blend);

/* hd_blended_matrix for an update of the render phase, when the step has moved all that it will.
 * For an object with many ancestors, it blends the two ends of its path rather than each of theirs.
 */
hd_mat4 hd_matrix_along_step(hd_object object, float blend);

#endif
