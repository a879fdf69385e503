/* A component is written in the shortest way that finds it again. */
#include "values/designator.h"

#include "values/values.h"

#include <stdlib.h>

bool hd_describe_component(hd_object object, const void *data, hd_component *found) {
    for (size_t at = 0; data && hd_component_at(object, at, found); at++)
        if (found->data == data) return true;
    return false;
}

bool hd_find_designated(hd_job *job, hd_object object, const char *designator,
                        hd_component *found) {
    const char *bracket = strrchr(designator, '[');
    char *end = NULL;
    unsigned long skips = bracket ? strtoul(bracket + 1, &end, 10) : 0;
    const bool is_numbered = bracket && end != bracket + 1 && !strcmp(end, "]");
    if (!is_numbered &&
        hd_describe_component(object, hd_find_component(object, NULL, designator, NULL), found))
        return true;
    const hd_class *of_class = hd_find_class(
        job->world, is_numbered
                        ? hd_job_format(job, "%.*s", (int)(bracket - designator), designator)
                        : designator);
    const void *data = of_class ? hd_find_component(object, of_class, NULL, NULL) : NULL;
    for (; is_numbered && data && skips; skips--)
        data = hd_find_component(object, of_class, NULL, data);
    return hd_describe_component(object, data, found);
}

const char *hd_end_of_designator(hd_job *job, hd_object object, const char *text) {
    enum { MOST_DOTS = 64 };
    const char *first = strchr(text, '.'), *end = first;
    hd_component found;
    int dots = 0;
    for (const char *dot = first; dot && (dot = strchr(dot + 1, '.')) && dots++ < MOST_DOTS;)
        if (hd_find_designated(job, object, hd_job_format(job, "%.*s", (int)(dot - text), text),
                               &found))
            end = dot;
    return end;
}

const char *hd_designate(hd_job *job, hd_object object, const hd_component *component) {
    const char *class_name = hd_class_name(component->of_class);
    const char *const plain[] = {component->name, class_name};
    for (size_t at = 0; at < 2; at++) {
        hd_component found;
        if (plain[at] && *plain[at] && hd_is_utf8(plain[at]) &&
            hd_find_designated(job, object, plain[at], &found) && found.data == component->data)
            return plain[at];
    }
    size_t index = 0;
    for (const void *each = NULL;
         (each = hd_find_component(object, component->of_class, NULL, each)) &&
         each != component->data;)
        index++;
    return hd_job_format(job, "%s[%zu]", class_name, index);
}

const char *hd_nearest_designator(hd_object object, const char *designator) {
    const char *best = NULL;
    hd_component each;
    for (size_t at = 0; hd_component_at(object, at, &each); at++)
        best = hd_nearer_name(designator, hd_nearer_name(designator, best, each.name),
                              hd_class_name(each.of_class));
    return best;
}
