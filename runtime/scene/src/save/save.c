/* Saving. Nothing is written until the whole text is ready. */
#include "job/files.h"
#include "save/saver.h"
#include "json/syntax.h"

#include <stdlib.h>

/* A deeper object starts again at the top, with a "parent", so that any tree can be read back. */
enum { DEEPEST_NESTING = 24 };

HD_CLASS(hd_unsaved, .name = "Unsaved");

static bool is_marked_unsaved(const hd_saver *saver, hd_object object) {
    const hd_class *marker = HD_CLASS_IF_USED(saver->job.world, hd_unsaved);
    return marker && !hd_same(object, saver->root) && hd_find_component(object, marker, NULL, NULL);
}

bool hd_is_left_out(const hd_saver *saver, hd_object object) {
    while (hd_alive(object) && !is_marked_unsaved(saver, object)) object = hd_parent(object);
    return hd_alive(object);
}

static int compare_saved(const void *a, const void *b) {
    const unsigned long long first = hd_id((*(hd_saved *const *)a)->object),
                             second = hd_id((*(hd_saved *const *)b)->object);
    return (first > second) - (first < second);
}

hd_saved *hd_find_saved(const hd_saver *saver, hd_object object) {
    const hd_saved *wanted = &(hd_saved){.object = object};
    hd_saved **found = saver->by_id ? bsearch(&wanted, saver->by_id, saver->count,
                                              sizeof(hd_saved *), compare_saved)
                                    : NULL;
    return found && hd_same((*found)->object, object) ? *found : NULL;
}

static bool take(hd_saver *saver, const char *reference) {
    const hd_map_key key = hd_key_of_text(NULL, reference);
    if (hd_map_get(saver->taken, key)) return false;
    hd_map_add(&saver->job, &saver->taken, key, saver);
    return !hd_job_is_starved(&saver->job);
}

static const char *id_of(hd_saver *saver, hd_saved *saved) {
    hd_job *job = &saver->job;
    const char *id = json_string_value(json_object_get(saved->json, "id"));
    if (id) return hd_job_format(job, "#%s", id);
    do id = hd_job_format(job, "#%lu", ++saver->last_id);
    while (!job->status && !take(saver, id));
    if (!job->status) hd_job_put(job, saved->json, "id", json_string(id + 1));
    return id;
}

const char *hd_reference_to(hd_saver *saver, hd_saved *saved) {
    return saved->path ? saved->path : id_of(saver, saved);
}

static json_t *refer_to(hd_job *job, const hd_place *place, hd_object object) {
    hd_saver *saver = (hd_saver *)job;
    hd_saved *saved = hd_find_saved(saver, object);
    if (saved) return json_string(hd_reference_to(saver, saved));
    if (!hd_is_left_out(saver, object))
        hd_job_fail(job, HD_WARNING, place, NULL,
                    "it refers to an object that is not being saved, and is saved as null");
    return json_null();
}

static const json_t *kept_keys_of(hd_object object) {
    for (const hd_kept *each = NULL; (each = hd_get_next(object, hd_kept, each));)
        if (each->part == HD_KEPT_KEYS) return each->json;
    return NULL;
}

/* Keys come in a fixed order, so those that may be needed are there from the start, as null. */
static void name_object(hd_saver *saver, hd_saved *saved) {
    hd_job *job = &saver->job;
    const char *name = saved->place.name = hd_name(saved->object);
    const json_t *written = hd_job_put(job, saved->json, "name", hd_write_text(job, name));
    const char *id = json_string_value(json_object_get(kept_keys_of(saved->object), "id"));
    hd_job_put(job, saved->json, "id",
               id && take(saver, hd_job_format(job, "#%s", id)) ? json_string(id) : json_null());
    hd_job_put(job, saved->json, "parent", json_null());
    hd_job_put(job, saved->json, "components", json_array());
    if (!name || !json_is_string(written) || !*name || *name == '#' || *name == '.' ||
        strpbrk(name, ":/") || saved->depth >= DEEPEST_NESTING ||
        (saved->parent && !saved->parent->path))
        return;
    const char *path = saved->parent ? hd_job_format(job, "%s/%s", saved->parent->path, name)
                                     : hd_job_format(job, "%s", name);
    if (take(saver, path)) saved->path = path;
}

static hd_saved *add_object(hd_saver *saver, json_t *objects, hd_saved *parent, hd_object object) {
    hd_job *job = &saver->job;
    hd_saved *saved = hd_job_allocate(job, sizeof *saved);
    if (!saved) return NULL;
    *saved =
        (hd_saved){.parent = parent, .object = object, .depth = parent ? parent->depth + 1 : 0};
    const bool is_nested = parent && saved->depth % DEEPEST_NESTING;
    json_t *list = is_nested ? json_object_get(parent->json, "children") : objects;
    if (!list) list = hd_job_put(job, parent ? parent->json : NULL, "children", json_array());
    saved->place = (hd_place){is_nested ? &parent->place : NULL, is_nested ? "children" : "objects",
                              json_array_size(list), NULL};
    saved->json = hd_job_append(job, list, json_object());
    name_object(saver, saved);
    *(saver->last ? &saver->last->next : &saver->first) = saved;
    saver->last = saved;
    saver->count++;
    return job->status ? NULL : saved;
}

static bool is_skipped(hd_job *job, hd_object object) {
    if (!hd_is_service(object)) return false;
    hd_component each;
    bool has_more = hd_alive(hd_first_child(object));
    for (size_t at = 0; hd_component_at(object, at, &each); at++)
        has_more |= !hd_class_desc_of(each.of_class)->is_service;
    if (has_more)
        hd_job_fail(
            job, HD_WARNING, NULL, NULL,
            "object #%llu is a service, so its other components and its children are not saved",
            hd_id(object));
    return true;
}

static void add_tree(hd_saver *saver, json_t *objects, hd_object root) {
    hd_saved *parent = NULL;
    for (hd_object object = root; hd_alive(object) && !saver->job.status;) {
        hd_saved *saved = is_marked_unsaved(saver, object) || is_skipped(&saver->job, object)
                              ? NULL
                              : add_object(saver, objects, parent, object);
        if (saved && hd_alive(hd_first_child(object))) {
            parent = saved;
            object = hd_first_child(object);
            continue;
        }
        for (; parent && !hd_alive(hd_next_sibling(object)); parent = parent->parent)
            object = parent->object;
        object = parent ? hd_next_sibling(object) : HD_NIL;
    }
}

/* What is met by forwarding counts as lacking, for it may not be met yet during a load. */
static bool lacks_requirement(hd_object object, const hd_class_desc *desc) {
    for (; desc; desc = hd_class_desc_of(desc->base)) {
        for (size_t at = 0; at < desc->required_count; at++)
            if (!hd_find_component(object, desc->required[at], NULL, NULL)) return true;
        for (size_t at = 0; at < desc->required_protocol_count; at++)
            for (size_t index = 0; index < desc->required_protocols[at]->count; index++)
                if (!hd_next_responder(object, desc->required_protocols[at]->selectors[index],
                                       NULL))
                    return true;
    }
    return false;
}

static void write_component(hd_job *job, const hd_saved *saved, const hd_component *component,
                            json_t *json) {
    const hd_class_desc *desc = hd_class_desc_of(component->of_class);
    const hd_place place = {&saved->place, desc->name, HD_NO_INDEX, component->name};
    hd_job_put(job, json, "class", json_string_nocheck(desc->name));
    if (component->name) hd_job_put(job, json, "@name", hd_write_text(job, component->name));
    if (component->phase != desc->phase)
        hd_job_put(job, json, "@phase", json_integer(component->phase));
    if (component->priority != desc->priority)
        hd_job_put(job, json, "@priority", json_integer(component->priority));
    if (!component->enabled) hd_job_put(job, json, "@enabled", json_false());
    if (lacks_requirement(saved->object, desc)) hd_job_put(job, json, "@alone", json_true());
    if (!desc->property_count && strcmp(desc->name, "StandIn") != 0 &&
        memcmp(component->data, desc->defaults, desc->size) != 0 && hd_job_is_new(job, desc->name))
        hd_job_fail(job, HD_WARNING, &place, NULL,
                    "its fields are not saved, because its class has no HD_PROPERTIES");
    for (size_t at = 0; at < desc->property_count; at++) {
        const hd_property_desc *property = &desc->properties[at];
        if ((property->flags & HD_PROPERTY_UNSAVED) ||
            (property->get && (property->flags & HD_PROPERTY_READ_ONLY)) ||
            hd_is_count(hd_fields_of(component->of_class), property))
            continue;
        const bool is_reserved = property->name[0] == '@' || hd_same_word(property->name, "class");
        hd_job_put(
            job, json, is_reserved ? hd_job_format(job, ".%s", property->name) : property->name,
            hd_write_property(job, HD_AT(&place, property->name), saved->object, component, at));
    }
    for (const hd_kept *each = NULL; (each = hd_get_next(saved->object, hd_kept, each));)
        if (hd_is_kept_for(each, saved->object, component))
            hd_merge_kept(job, json, each->json, false);
}

static int compare_attached(const void *a, const void *b) {
    const size_t first = ((const hd_component *)a)->attach_order,
                 second = ((const hd_component *)b)->attach_order;
    return (first > second) - (first < second);
}

static bool stands_for_unsaved(const hd_saver *saver, hd_object host,
                               const hd_component *component) {
    hd_object child = HD_NIL;
    if (!strcmp(hd_class_name(component->of_class), "StandIn"))
        hd_read_into(&child, hd_find_property(host, component->data, "child"));
    return is_marked_unsaved(saver, child);
}

/* They are written in attach order, which with phases and priorities gives the walk. */
static void write_components(hd_job *job, const hd_saved *saved) {
    enum { FEW = 16 };
    hd_component few[FEW];
    size_t count = 0;
    while (hd_component_at(saved->object, count, few)) count++;
    hd_component *components =
        count <= FEW ? few : hd_job_allocate(job, count * sizeof *components);
    if (!components) return;
    for (size_t at = 0; at < count; at++) hd_component_at(saved->object, at, &components[at]);
    qsort(components, count, sizeof *components, compare_attached);
    json_t *list = json_object_get(saved->json, "components");
    for (const hd_component *each = components;
         each < components + count && json_array_size(list) <= HD_MOST_COMPONENTS; each++) {
        const bool is_kept = each->of_class == HD_CLASS_OF(job->world, hd_kept);
        const hd_kept *kept = each->data;
        if (stands_for_unsaved((const hd_saver *)job, saved->object, each)) continue;
        if (is_kept && kept->part == HD_KEPT_COMPONENT)
            hd_job_append(job, list, json_incref(kept->json));
        else if (!hd_class_desc_of(each->of_class)->is_unsaved)
            write_component(job, saved, each, hd_job_append(job, list, json_object()));
        else if (!is_kept)
            hd_job_fail(job, HD_WARNING, HD_AT(&saved->place, hd_class_name(each->of_class)), NULL,
                        "it cannot be saved; attach it again on 'start'");
    }
    if (json_array_size(list) > HD_MOST_COMPONENTS)
        hd_job_fail(job, HD_ERROR_LIMIT, &saved->place, NULL, "it has more than %d components",
                    HD_MOST_COMPONENTS);
}

static void write_objects(hd_saver *saver, json_t *objects) {
    hd_job *job = &saver->job;
    size_t count = 1;
    const hd_object *roots =
        hd_is_nil(saver->root) ? hd_job_children(job, HD_NIL, &count) : &saver->root;
    for (size_t at = 0; at < count; at++) add_tree(saver, objects, roots[at]);
    if (job->status || !(saver->by_id = hd_job_allocate(job, saver->count * sizeof(hd_saved *))))
        return;
    hd_saved **place = saver->by_id;
    for (hd_saved *each = saver->first; each; each = each->next) *place++ = each;
    qsort(saver->by_id, saver->count, sizeof(hd_saved *), compare_saved);
    for (const hd_saved *each = saver->first; each && !job->status; each = each->next) {
        if (each->parent && !each->place.outer)
            hd_job_put(job, each->json, "parent", json_string(id_of(saver, each->parent)));
        write_components(job, each);
        hd_merge_kept(job, each->json, kept_keys_of(each->object), true);
    }
}

static void write_scene(hd_saver *saver, json_t *scene) {
    hd_job *job = &saver->job;
    const hd_scenery *scenery = !hd_is_nil(saver->root) ? NULL : hd_the(job->world, hd_scenery);
    hd_job_put(job, scene, "herald", json_integer(HD_SCENE_VERSION));
    json_t *prefabs = scenery && json_object_size(scenery->prefabs)
                          ? hd_job_put(job, scene, "prefabs", json_deep_copy(scenery->prefabs))
                          : NULL;
    const char *name = NULL;
    json_t *prefab = NULL;
    json_object_foreach(prefabs, name, prefab) hd_move_assets(job, prefab, hd_path_for_file);
    json_t *objects = hd_job_put(job, scene, "objects", json_array());
    if (!job->status) write_objects(saver, objects);
    if (!job->status) hd_write_links(saver, scene);
    if (job->status) return;
    if (scenery) hd_merge_kept(job, scene, scenery->keys, true);
    static const char *const optional[] = {"name", "id", "parent"};
    for (const hd_saved *each = saver->first; each; each = each->next)
        for (size_t at = 0; at < sizeof optional / sizeof optional[0]; at++)
            if (json_is_null(json_object_get(each->json, optional[at])))
                json_object_del(each->json, optional[at]);
}

/* Its objects are dead by then, so the save would be empty, or cut short if a getter has ended it.
 */
static void refuse_if_ending(hd_job *job) {
    hd_hold(job->world);
    if (!hd_unhold(job->world))
        hd_job_fail(job, HD_ERROR_DEAD, NULL, NULL,
                    "cannot save a world that is ending; save before hd_world_destroy");
}

static bool check_desc(hd_job *job, const hd_save_desc *desc) {
    job->path = desc->path;
    if (!desc->path && !desc->write)
        return hd_job_fail(job, HD_ERROR_INVALID, NULL, NULL, "a save needs a path or a writer");
    if (!hd_is_nil(desc->root) && (!hd_alive(desc->root) || hd_world_of(desc->root) != job->world))
        return hd_job_fail(job, HD_ERROR_INVALID, NULL, NULL,
                           "the root is dead, or in another world");
    if (!HD_CLASS_OF(job->world, hd_kept) || !HD_CLASS_OF(job->world, hd_scenery))
        job->status = HD_ERROR_OUT_OF_MEMORY;
    return hd_find_folder(job);
}

hd_status hd_scene_save_sized(hd_world *world, const hd_save_desc *theirs, size_t desc_size) {
    hd_saver saver = {0};
    hd_job *job = &saver.job;
    hd_job_begin(job, world, NULL);
    job->refer_to = refer_to;
    hd_save_desc desc;
    if (!hd_job_read_desc(job, &desc, sizeof desc, theirs, desc_size) || !check_desc(job, &desc))
        return hd_job_end(job);
    saver.root = desc.root;
    hd_broadcast(world, hd_saving, desc.root);

    json_t *scene = json_object();
    hd_textbuf text = {.job = job};
    write_scene(&saver, scene);
    refuse_if_ending(job);
    if (!job->status) hd_print_scene(&text, scene);
    json_decref(scene);

    if (!job->status && desc.write)
        desc.write(text.text, text.length, desc.user);
    else if (!job->status)
        hd_replace_file(job, text.text, text.length);
    return hd_job_end(job);
}
