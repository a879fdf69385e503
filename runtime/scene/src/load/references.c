/* Finding the object that a path or an id means. */
#include "load/loader.h"

static const hd_blueprint *child_named(hd_loader *loader, const hd_blueprint *parent,
                                       const char *name, size_t length) {
    for (const hd_blueprint *each = loader->has_names ? NULL : loader->first; each;
         each = each->next)
        if (each->place.name)
            hd_map_add(&loader->job, &loader->names, hd_key_of_text(each->parent, each->place.name),
                       each);
    loader->has_names = true;
    return hd_map_get(loader->names, (hd_map_key){parent, name, length});
}

/* `nearest` is offered the names that would have been right where the path went wrong. */
static const hd_blueprint *follow(hd_loader *loader, const char *path, const char **nearest) {
    const hd_blueprint *at = NULL;
    for (const char *part = path;; part += strcspn(part, "/") + 1) {
        const size_t length = strcspn(part, "/");
        const hd_blueprint *from = part == path && *part == '.' ? loader->current : at;
        if (part == path && *part == '#') {
            at = hd_map_get(loader->ids, (hd_map_key){NULL, part + 1, length - 1});
        } else if (hd_same_word_as(part, length, ".") || hd_same_word_as(part, length, "..")) {
            if (!from) return NULL;
            at = length == 1 ? from : from->parent;
            if (!at && part[length]) continue;
        } else {
            from = at;
            at = child_named(loader, from, part, length);
            const char *wanted =
                at || !nearest ? NULL : hd_job_format(&loader->job, "%.*s", (int)length, part);
            for (const hd_blueprint *each = wanted ? loader->first : NULL; each; each = each->next)
                if (each->parent == from && each->place.name)
                    *nearest = hd_nearer_name(wanted, *nearest, each->place.name);
        }
        if (!at || !part[length]) return at;
    }
}

bool hd_is_spared(const hd_load_desc *desc, hd_object top) {
    return hd_is_service(top) || (desc->spares && desc->spares(top));
}

static bool is_to_be_replaced(const hd_load_desc *desc, hd_object object) {
    for (; desc->replaces && hd_alive(object); object = hd_parent(object))
        if (hd_same(hd_parent(object), desc->parent)) return !hd_is_spared(desc, object);
    return false;
}

bool hd_follow_reference(hd_loader *loader, const hd_place *place, const json_t *value,
                         const char *path, hd_object *found) {
    enum { MOST_SUGGESTIONS = 100 };
    hd_job *job = &loader->job;
    const hd_blueprint *blueprint = loader->is_rehearsal ? NULL : follow(loader, path, NULL);
    *found = blueprint              ? blueprint->object
             : loader->is_rehearsal ? HD_NIL
                                    : hd_find(job->world, path);
    if (blueprint || loader->is_rehearsal) return true;
    if (hd_alive(*found) && !is_to_be_replaced(&loader->desc, *found)) return true;
    *found = HD_NIL;
    if (loader->is_optional) return false;
    /* A suggestion looks at every object, which a file of many mistakes could not afford. */
    const char *nearest = NULL;
    if (hd_map_count(job->reported) < MOST_SUGGESTIONS) follow(loader, path, &nearest);
    return hd_job_fail(job, HD_ERROR_UNKNOWN_NAME, place, value, "there is no object '%.200s'%s",
                       path, hd_job_suggest(job, nearest));
}

bool hd_find_reference(hd_job *job, const hd_place *place, const json_t *reference,
                       hd_object *found) {
    if (!json_is_string(reference))
        return hd_job_expected(job, place, reference, "an object's path or \"#id\", or null");
    return hd_follow_reference((hd_loader *)job, place, reference, json_string_value(reference),
                               found);
}
