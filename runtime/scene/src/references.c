/* Finding the object that a path or an id means. */
#include "loader.h"

static const char *name_key(hd_job *job, const hd_planned *parent, const char *name,
                            size_t length) {
    return hd_job_format(job, "%p/%.*s", (const void *)parent, (int)length, name);
}

static const hd_planned *child_named(hd_loader *loader, const hd_planned *parent, const char *name,
                                     size_t length) {
    hd_job *job = &loader->job;
    for (const hd_planned *each = loader->names ? NULL : loader->first; each; each = each->next) {
        const char *key = each->place.name ? name_key(job, each->parent, each->place.name,
                                                      strlen(each->place.name))
                                           : NULL;
        if (key && !hd_look_up(loader->names, key)) hd_remember(job, &loader->names, key, each);
    }
    if (!loader->names) loader->names = hd_job_made(job, json_object());
    return hd_look_up(loader->names, name_key(job, parent, name, length));
}

/* `nearest` is offered the names that would have been right where the path went wrong. */
static const hd_planned *follow(hd_loader *loader, const char *path, const char **nearest) {
    const hd_planned *at = NULL;
    for (const char *part = path;; part += strcspn(part, "/") + 1) {
        const size_t length = strcspn(part, "/");
        const hd_planned *from = part == path && *part == '.' ? loader->current : at;
        if (part == path && *part == '#') {
            at = hd_look_up(loader->ids,
                            hd_job_format(&loader->job, "%.*s", (int)length - 1, part + 1));
        } else if (hd_same_word_as(part, length, ".") || hd_same_word_as(part, length, "..")) {
            if (!from) return NULL;
            at = length == 1 ? from : from->parent;
            if (!at && part[length]) continue;
        } else {
            from = at;
            at = child_named(loader, from, part, length);
            const char *wanted =
                at || !nearest ? NULL : hd_job_format(&loader->job, "%.*s", (int)length, part);
            for (const hd_planned *each = wanted ? loader->first : NULL; each; each = each->next)
                if (each->parent == from && each->place.name)
                    *nearest = hd_nearer_name(wanted, *nearest, each->place.name);
        }
        if (!at || !part[length]) return at;
    }
}

static bool is_to_be_replaced(const hd_load_desc *desc, hd_object object) {
    for (; desc->replaces && hd_alive(object); object = hd_parent(object))
        if (hd_same(hd_parent(object), desc->parent)) return !hd_is_service(object);
    return false;
}

bool hd_follow_reference(hd_loader *loader, const hd_place *place, const json_t *value,
                         const char *path, hd_object *found) {
    enum { MOST_SUGGESTIONS = 100 };
    hd_job *job = &loader->job;
    const hd_planned *planned = loader->is_rehearsal ? NULL : follow(loader, path, NULL);
    *found = planned ? planned->object : loader->is_rehearsal ? HD_NIL : hd_find(job->world, path);
    if (planned || loader->is_rehearsal) return true;
    if (hd_alive(*found) && !is_to_be_replaced(&loader->desc, *found)) return true;
    *found = HD_NIL;
    if (loader->is_optional) return false;
    /* A suggestion looks at every object, which a file of many mistakes could not afford. */
    const char *nearest = NULL;
    if (json_object_size(job->reported) < MOST_SUGGESTIONS) follow(loader, path, &nearest);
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
