/* A load goes in passes: draw up a blueprint of each object, spawn them, attach their components,
 * call setters, make links, and start. So any reference may point forwards. */
#ifndef HERALD_SCENE_LOADER_H
#define HERALD_SCENE_LOADER_H

#include "values/kept.h"
#include "values/values.h"

typedef enum hd_object_key {
    HD_KEY_COMPONENTS,
    HD_KEY_NAME,
    HD_KEY_CHILDREN,
    HD_KEY_PREFAB,
    HD_KEY_ID,
    HD_KEY_PARENT,
    HD_KEY_BINDINGS,
    HD_KEY_CONNECTIONS,
    HD_OBJECT_KEYS
} hd_object_key;

/* One description of an object. Its prefabs' come before its own, which overrides them. */
typedef struct hd_layer {
    struct hd_layer *next;
    json_t *json, *values[HD_OBJECT_KEYS];
    bool has_unknown_keys;
    bool is_shared; /* it is a prefab, or a part of one */
} hd_layer;

typedef struct hd_blueprint {
    struct hd_blueprint *next, *parent;
    hd_place place; /* has its name */
    hd_layer *layers;
    const char *id;
    hd_object object;
    json_t *kept_keys;
} hd_blueprint;

/* One of hd_spawn_prefab_values, which waits for its component. */
typedef struct hd_pending_override {
    const char *child, *name; /* the first is a path, or NULL for the prefab's own object */
    const hd_class *of_class; /* or NULL, if the name says */
    hd_value value;
    hd_object object;
    bool is_used;
} hd_pending_override;

typedef struct hd_loader {
    hd_job job; /* first, for its callbacks */
    hd_load_desc desc;
    json_t *prefabs, *link_keys;
    hd_map weights; /* of prefabs, by their JSON */
    hd_blueprint *first, *last;
    size_t count;
    /* Blueprints by id, and by parent and name. `names` is made at first use, and `overridable` has
     * the children that a later layer may describe again. */
    hd_map ids, names, overridable;
    bool has_names;
    const hd_blueprint *current; /* in which a reference is written; NULL at the top */
    bool is_rehearsal;           /* a prefab is being checked, so references mean nothing yet */
    bool is_optional;            /* a reference that finds nothing is no error */
    bool has_kept;
    hd_textbuf text;
    bool is_lazy; /* as hd_parse_lazily says */
    struct hd_listed_component *entries;
    struct hd_setting *first_setting, *last_setting;
    struct hd_demand *first_demand, *last_demand;
    hd_pending_override *overrides;
    size_t override_count;
    struct hd_made_link *made_links;
    unsigned char *values;
    size_t values_size;
} hd_loader;

/* Finds the values of known keys, in any letter case. Returns whether there are others; these are
 * warned of, and put into `*unknown` unless that is NULL. */
bool hd_read_keys(hd_job *job, const hd_place *place, const json_t *object,
                  const char *const *names, size_t count, json_t **values, json_t **unknown);
/* Each accepts NULL, for a key that is absent. */
bool hd_expect_list(hd_job *job, const hd_place *place, const json_t *value);
bool hd_read_flag(hd_job *job, const hd_place *place, const json_t *value);
const char *hd_read_word(hd_job *job, const hd_place *place, const json_t *value);

/* Refuses prefabs that contain themselves or expand beyond the limits. */
bool hd_weigh(hd_loader *loader, const json_t *objects, const json_t *new_prefabs);
void hd_draw_up_objects(hd_loader *loader, const json_t *objects);
/* Checks a prefab's structure and values, whether or not anything uses it. */
void hd_rehearse(hd_loader *loader, const hd_place *place, const json_t *object);
void hd_keep_object_keys(hd_loader *loader, hd_blueprint *blueprint);

bool hd_find_reference(hd_job *job, const hd_place *place, const json_t *reference,
                       hd_object *found);
/* `value` is the JSON that `path` is a part of. */
bool hd_follow_reference(hd_loader *loader, const hd_place *place, const json_t *value,
                         const char *path, hd_object *found);

/* With `object` nil it only checks. */
void hd_build_components(hd_loader *loader, const hd_place *place, const hd_layer *layers,
                         hd_object object);
void hd_call_setters(hd_loader *loader);
void hd_check_protocols(hd_loader *loader);

typedef enum hd_link_list { HD_BINDINGS, HD_CONNECTIONS, HD_POSTS } hd_link_list;
/* Those that cannot be made yet are added to their list in `*kept`. */
void hd_make_links(hd_loader *loader, const hd_place *place, hd_link_list sort, const json_t *list,
                   json_t **kept);

/* Removes all that were made, also between objects that were there before. */
void hd_undo_links(const hd_loader *loader);

/* Whether a load that replaces leaves this top object. */
bool hd_is_spared(const hd_load_desc *desc, hd_object top);

#endif
