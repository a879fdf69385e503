/* Working out which objects a scene has, with its prefabs expanded. */
#include "load/loader.h"

static const char *const object_keys[HD_OBJECT_KEYS] = {
    "components", "name", "children", "prefab", "id", "parent", "bindings", "connections"};

bool hd_read_keys(hd_job *job, const hd_place *place, const json_t *object,
                  const char *const *names, size_t count, json_t **values, json_t **unknown) {
    bool has_others = false;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)object, key, value) {
        size_t at = 0;
        while (at < count && !hd_same_word(key, names[at])) at++;
        if (at < count) {
            if (values[at])
                hd_job_fail(job, HD_ERROR_AMBIGUOUS, HD_AT(place, key), value,
                            "'%s' is given twice", names[at]);
            values[at] = value;
            continue;
        }
        has_others = true;
        if (unknown) hd_keep_unknown(job, unknown, key, json_incref(value));
        if (!strcmp(key, "$schema")) continue;
        const char *nearest = NULL;
        for (at = 0; at < count; at++) nearest = hd_nearer_name(key, nearest, names[at]);
        hd_job_unknown(job, HD_AT(place, key), value, "such key", nearest, NULL);
    }
    return has_others;
}

bool hd_expect_list(hd_job *job, const hd_place *place, const json_t *value) {
    return !value || json_is_array(value) || hd_job_expected(job, place, value, "a list");
}

bool hd_read_flag(hd_job *job, const hd_place *place, const json_t *value) {
    if (value && !json_is_boolean(value)) hd_job_expected(job, place, value, "true or false");
    return json_is_true(value);
}

const char *hd_read_word(hd_job *job, const hd_place *place, const json_t *value) {
    if (value && !json_is_string(value)) hd_job_expected(job, place, value, "a string");
    return json_string_value(value);
}

static hd_layer *read_layer(hd_job *job, const hd_place *place, const json_t *json) {
    if (!json_is_object(json)) hd_job_expected(job, place, json, "an object");
    hd_layer *layer = json_is_object(json) ? hd_job_allocate(job, sizeof *layer) : NULL;
    if (!layer) return NULL;
    layer->json = (json_t *)json;
    layer->has_unknown_keys =
        hd_read_keys(job, place, json, object_keys, HD_OBJECT_KEYS, layer->values, NULL);
    static const hd_object_key lists[] = {HD_KEY_CHILDREN, HD_KEY_BINDINGS, HD_KEY_CONNECTIONS};
    for (size_t at = 0; at < sizeof lists / sizeof lists[0]; at++)
        hd_expect_list(job, HD_AT(place, object_keys[lists[at]]), layer->values[lists[at]]);
    return layer;
}

static const json_t *prefab_of(hd_loader *loader, const hd_place *place, const hd_layer *layer) {
    hd_job *job = &loader->job;
    const char *name = hd_read_word(job, HD_AT(place, "prefab"), layer->values[HD_KEY_PREFAB]);
    const json_t *prefab = name ? hd_find_key(loader->prefabs, name) : NULL;
    if (prefab || !name) return prefab;
    const char *nearest = NULL, *each = NULL;
    json_t *value = NULL;
    json_object_foreach(loader->prefabs, each, value) nearest = hd_nearer_name(name, nearest, each);
    hd_job_fail(job, HD_ERROR_UNKNOWN_NAME, place, layer->values[HD_KEY_PREFAB],
                "no prefab is called '%s'%s", name, hd_job_suggest(job, nearest));
    return NULL;
}

/* Adds a description, after those of its prefabs, to the end of a list. */
static void add_layers(hd_loader *loader, const hd_place *place, const json_t *json, bool is_shared,
                       hd_layer **list) {
    while (*list) list = &(*list)->next;
    for (hd_layer *layer; json && (layer = read_layer(&loader->job, place, json));
         json = prefab_of(loader, place, layer)) {
        layer->is_shared = is_shared;
        is_shared = true;
        layer->next = *list;
        *list = layer;
    }
}

static hd_place place_of(const hd_place *outer, const char *key, size_t index, const json_t *json) {
    return (hd_place){outer, key, index, json_string_value(hd_find_key(json, "name"))};
}

void hd_rehearse(hd_loader *loader, const hd_place *place, const json_t *object) {
    const hd_layer *layer = read_layer(&loader->job, place, object);
    if (!layer) return;
    for (hd_object_key key = HD_KEY_ID; key <= HD_KEY_PARENT; key++)
        if (layer->values[key])
            hd_job_fail(&loader->job, HD_ERROR_INVALID, HD_AT(place, object_keys[key]),
                        layer->values[key],
                        "a prefab cannot have this; refer to its parts by name, as in \"./arm\"");
    prefab_of(loader, place, layer);
    hd_build_components(loader, place, layer, HD_NIL);
    hd_make_links(loader, place, HD_BINDINGS, layer->values[HD_KEY_BINDINGS], NULL);
    hd_make_links(loader, place, HD_CONNECTIONS, layer->values[HD_KEY_CONNECTIONS], NULL);
    for (size_t at = 0; at < json_array_size(layer->values[HD_KEY_CHILDREN]); at++) {
        const json_t *child = json_array_get(layer->values[HD_KEY_CHILDREN], at);
        const hd_place here = place_of(place, "children", at, child);
        hd_rehearse(loader, &here, child);
    }
}

static void read_identity(hd_loader *loader, hd_blueprint *blueprint, const hd_layer *layer) {
    hd_job *job = &loader->job;
    const hd_place *place = &blueprint->place;
    json_t *const *values = layer->values;
    if (values[HD_KEY_NAME])
        hd_read_text(job, HD_AT(place, "name"), values[HD_KEY_NAME], &blueprint->place.name);
    const char *parent = hd_read_word(job, HD_AT(place, "parent"), values[HD_KEY_PARENT]);
    if (parent &&
        (place->outer || *parent != '#' ||
         !(blueprint->parent = hd_map_get(loader->ids, hd_key_of_text(NULL, parent + 1)))))
        hd_job_expected(job, HD_AT(place, "parent"), values[HD_KEY_PARENT],
                        "the \"#id\" of an earlier object, in an entry of \"objects\"");
    const char *id = hd_read_word(job, HD_AT(place, "id"), values[HD_KEY_ID]);
    if (!id) return;
    if (hd_map_get(loader->ids, hd_key_of_text(NULL, id)) || !*id || strpbrk(id, ":/"))
        hd_job_expected(job, HD_AT(place, "id"), values[HD_KEY_ID],
                        "an id that no other object has, with no colon or slash");
    blueprint->id = id;
}

static hd_blueprint *new_blueprint(hd_loader *loader, hd_blueprint *parent, size_t index,
                                   const json_t *json, bool is_shared) {
    hd_blueprint *blueprint = hd_job_allocate(&loader->job, sizeof *blueprint);
    if (!blueprint) return NULL;
    blueprint->parent = parent;
    blueprint->place =
        place_of(parent ? &parent->place : NULL, parent ? "children" : "objects", index, json);
    add_layers(loader, &blueprint->place, json, is_shared, &blueprint->layers);
    return blueprint;
}

/* A child overrides the first of its name that an earlier layer has. */
static hd_blueprint *gather_children(hd_loader *loader, hd_blueprint *parent) {
    hd_blueprint *first = NULL, **last = &first;
    bool has_earlier = false;
    for (const hd_layer *layer = parent->layers; layer; layer = layer->next) {
        hd_blueprint **added = last;
        for (size_t at = 0; at < json_array_size(layer->values[HD_KEY_CHILDREN]); at++) {
            const json_t *json = json_array_get(layer->values[HD_KEY_CHILDREN], at);
            const char *name = has_earlier ? json_string_value(hd_find_key(json, "name")) : NULL;
            hd_blueprint *overridden =
                name ? hd_map_get(loader->overridable, hd_key_of_text(parent, name)) : NULL;
            if (overridden)
                add_layers(loader, &overridden->place, json, layer->is_shared, &overridden->layers);
            else if ((*last = new_blueprint(loader, parent, at, json, layer->is_shared)))
                last = &(*last)->next;
        }
        for (const hd_blueprint *each = *added; each && layer->next; each = each->next) {
            has_earlier = true;
            if (each->place.name &&
                (json_array_size(layer->next->values[HD_KEY_CHILDREN]) || layer->next->next))
                hd_map_add(&loader->job, &loader->overridable,
                           hd_key_of_text(parent, each->place.name), each);
        }
    }
    return first;
}

static bool add_blueprint(hd_loader *loader, hd_blueprint *blueprint) {
    if (!blueprint) return false;
    if (++loader->count > loader->desc.max_objects)
        return hd_job_fail(&loader->job, HD_ERROR_LIMIT, NULL, NULL,
                           "it has more objects than the limit of %zu", loader->desc.max_objects);
    blueprint->next = NULL;
    *(loader->last ? &loader->last->next : &loader->first) = blueprint;
    loader->last = blueprint;
    for (const hd_layer *layer = blueprint->layers; layer; layer = layer->next)
        read_identity(loader, blueprint, layer);
    if (blueprint->id)
        hd_map_add(&loader->job, &loader->ids, hd_key_of_text(NULL, blueprint->id), blueprint);
    for (hd_blueprint *child = gather_children(loader, blueprint), *next; child; child = next) {
        next = child->next;
        if (!add_blueprint(loader, child)) return false;
    }
    return true;
}

void hd_draw_up_objects(hd_loader *loader, const json_t *objects) {
    for (size_t at = 0;
         at < json_array_size(objects) &&
         add_blueprint(loader, new_blueprint(loader, NULL, at, json_array_get(objects, at), false));
         at++)
        continue;
}

void hd_keep_object_keys(hd_loader *loader, hd_blueprint *blueprint) {
    hd_job *job = &loader->job;
    const bool hid_warnings = job->hides_warnings;
    job->hides_warnings = true;
    for (const hd_layer *layer = blueprint->layers; layer; layer = layer->next)
        if (layer->has_unknown_keys)
            hd_read_keys(job, &blueprint->place, layer->json, object_keys, HD_OBJECT_KEYS,
                         (json_t *[HD_OBJECT_KEYS]){0}, &blueprint->kept_keys);
    job->hides_warnings = hid_warnings;
    /* What was not understood may refer to the object by its id. */
    if (blueprint->id && loader->has_kept)
        hd_keep_unknown(job, &blueprint->kept_keys, "id", json_string(blueprint->id));
    hd_keep(job, blueprint->object, HD_KEPT_KEYS, blueprint->kept_keys, NULL);
    blueprint->kept_keys = NULL;
}
