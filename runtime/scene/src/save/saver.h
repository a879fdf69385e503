/* A save lists the objects, builds the scene as JSON, and prints it. */
#ifndef HERALD_SCENE_SAVER_H
#define HERALD_SCENE_SAVER_H

#include "values/kept.h"
#include "values/values.h"

typedef struct hd_saved {
    struct hd_saved *next, *parent;
    hd_object object;
    hd_place place;
    json_t *json; /* borrowed from the scene */
    size_t depth;
    const char *path; /* NULL if no path of names leads to it */
} hd_saved;

typedef struct hd_saver {
    hd_job job; /* first, for its callbacks */
    hd_object root;
    hd_saved *first, *last;
    hd_saved **by_id;
    size_t count;
    hd_map taken; /* the paths, and as "#id" the ids, that lead to an object */
    unsigned long last_id;
} hd_saver;

/* NULL if the object is not among those being saved. */
hd_saved *hd_find_saved(const hd_saver *saver, hd_object object);
/* Whether it, or an ancestor, has an Unsaved. */
bool hd_is_left_out(const hd_saver *saver, hd_object object);
/* Its path, or "#id", which it is given if need be. */
const char *hd_reference_to(hd_saver *saver, hd_saved *saved);

void hd_write_links(hd_saver *saver, json_t *scene);

#endif
