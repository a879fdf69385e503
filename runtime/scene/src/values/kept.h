/* What a world keeps of the files that it has loaded: their prefabs, and all that it did not
 * understand, so that a save writes it back. */
#ifndef HERALD_SCENE_KEPT_H
#define HERALD_SCENE_KEPT_H

#include "job/job.h"

typedef enum hd_kept_part { HD_KEPT_COMPONENT, HD_KEPT_FIELDS, HD_KEPT_KEYS } hd_kept_part;

/* A whole component of an unknown class; unknown fields of `component`; or the object's own unknown
 * keys, its id, and the links that could not be made. */
typedef struct hd_kept {
    hd_kept_part part;
    json_t *json;
    hd_lease *lease; /* on that */
    const void *component;
    /* These find it when a reload has moved it. */
    const hd_class *of_class;
    size_t attach_order;
} hd_kept;
HD_DECLARE_CLASS(hd_kept);

/* A service. The assets of its prefabs have absolute paths. */
typedef struct hd_scenery {
    json_t *prefabs, *keys;
    json_t *link_keys; /* the unknown keys of links that were made, by hd_link_key */
    hd_lease *lease;   /* on those three */
    size_t pruned_count;
    size_t max_bytes, max_objects;
    int max_depth;
} hd_scenery;
HD_DECLARE_CLASS(hd_scenery);

static inline const char *hd_link_key(hd_job *job, const char *list_name, uint64_t number) {
    return hd_job_format(job, "%s %llu", list_name, (unsigned long long)number);
}

/* Takes the reference to `json`. NULL if the job has failed, or does now. */
hd_lease *hd_lease_json(hd_job *job, json_t *json);

/* Takes the reference to `json`, and does nothing if that is NULL. */
void hd_keep(hd_job *job, hd_object object, hd_kept_part part, json_t *json, const void *component);
bool hd_is_kept_for(const hd_kept *kept, hd_object object, const hd_component *component);
/* Adds what `from` has to `into`. Lists of links are joined, and other lists go item by item. */
void hd_merge_kept(hd_job *job, json_t *into, const json_t *from, bool joins_lists);

/* These two keep a level that is loaded again and again from leaving more each time. The first
 * takes out of the lists in `fresh` what those in `known` have. */
void hd_drop_known_items(hd_job *job, json_t *fresh, const json_t *known);
void hd_keep_keys_of_living_links(hd_job *job, json_t *into, const json_t *from);

/* Rewrites the path of each asset in an object as a file gives it. */
void hd_move_assets(hd_job *job, json_t *object,
                    const char *(*move)(hd_job *job, const char *path));

#endif
