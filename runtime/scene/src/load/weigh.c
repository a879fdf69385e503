/* Measuring what prefabs expand to, without expanding them. */
#include "load/loader.h"

/* What an object expands to, at most. The bytes are those that prefabs add. */
typedef struct weight {
    double objects, bytes;
    int height;
    bool is_open; /* it is being weighed, so meeting it again is a ring */
} weight;

static void add_weight(weight *total, weight part) {
    total->objects += part.objects;
    total->bytes += part.bytes;
    if (part.height >= total->height) total->height = part.height + 1;
}

static weight weigh_object(hd_loader *loader, const json_t *object, int depth);

static weight weigh_prefab(hd_loader *loader, const char *name, int depth) {
    hd_job *job = &loader->job;
    const json_t *prefab = name ? hd_find_key(loader->prefabs, name) : NULL;
    const hd_map_key key = {.address = prefab};
    weight *known = hd_map_get(loader->weights, key);
    if (known && known->is_open)
        hd_job_fail(job, HD_ERROR_CYCLE, &(hd_place){NULL, "prefabs", HD_NO_INDEX, name}, prefab,
                    "it contains itself");
    if (known || !prefab || !(known = hd_job_allocate(job, sizeof *known)))
        return known ? *known : (weight){0};
    known->is_open = true;
    hd_map_add(job, &loader->weights, key, known);
    *known = weigh_object(loader, prefab, depth);
    known->objects--;
    known->bytes += (double)json_dumpb(prefab, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY);
    return *known;
}

static weight weigh_object(hd_loader *loader, const json_t *object, int depth) {
    weight total = {.objects = 1};
    if (depth > loader->desc.max_depth || hd_job_is_starved(&loader->job))
        return (weight){.height = depth};
    add_weight(&total,
               weigh_prefab(loader, json_string_value(hd_find_key(object, "prefab")), depth + 1));
    const json_t *children = hd_find_key(object, "children");
    for (size_t at = 0; at < json_array_size(children); at++)
        add_weight(&total, weigh_object(loader, json_array_get(children, at), depth + 1));
    return total;
}

static bool is_within_limits(hd_loader *loader, const hd_place *place, weight total) {
    const hd_load_desc *desc = &loader->desc;
    if (total.height > desc->max_depth)
        return hd_job_fail(&loader->job, HD_ERROR_LIMIT, place, NULL,
                           "prefabs nest deeper than the limit of %d", desc->max_depth);
    if (total.objects > (double)desc->max_objects)
        return hd_job_fail(&loader->job, HD_ERROR_LIMIT, place, NULL,
                           "it expands to %.0f objects, more than the limit of %zu", total.objects,
                           desc->max_objects);
    return total.bytes <= (double)desc->max_bytes ||
           hd_job_fail(&loader->job, HD_ERROR_LIMIT, place, NULL,
                       "it expands to %.0f bytes, more than the limit of %zu", total.bytes,
                       desc->max_bytes);
}

bool hd_weigh(hd_loader *loader, const json_t *objects, const json_t *new_prefabs) {
    const char *name = NULL;
    json_t *prefab = NULL;
    json_object_foreach((json_t *)new_prefabs, name, prefab) {
        if (!is_within_limits(loader, &(hd_place){NULL, "prefabs", HD_NO_INDEX, name},
                              weigh_prefab(loader, name, 0)))
            return false;
    }
    weight total = {0};
    for (size_t at = 0; json_object_size(loader->prefabs) && at < json_array_size(objects); at++)
        add_weight(&total, weigh_object(loader, json_array_get(objects, at), 0));
    return !loader->job.status && is_within_limits(loader, NULL, total);
}
