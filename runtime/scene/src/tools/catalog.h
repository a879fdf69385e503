/* Describing classes to people and to editors. */
#ifndef HERALD_SCENE_CATALOG_H
#define HERALD_SCENE_CATALOG_H

#include "values/values.h"

static inline bool hd_is_in_catalog(const hd_class *of_class, const hd_class *only) {
    const hd_class_desc *desc = hd_class_desc_of(of_class);
    return only ? of_class == only
                : !desc->is_service && !desc->is_unsaved && strcmp(desc->name, "StandIn") != 0 &&
                      strncmp(desc->name, "herald:", 7) != 0;
}

/* A JSON Schema of scene files with one class, or all. Returns a new reference. */
json_t *hd_make_schema(hd_job *job, const hd_class *only);

/* Adds a line for each protocol that a class, or if that is NULL an object, answers any of. */
void hd_textbuf_add_protocols(hd_textbuf *out, hd_object object, const hd_class *of_class);

/* Adds `void takeDamage(float amount, int kind)`. */
void hd_textbuf_add_signature(hd_textbuf *out, const hd_signature *signature);

#endif
