/* What was not understood is held as JSON, in components that are themselves never saved. */
#include "values/kept.h"

#include "values/designator.h"
#include "values/values.h"
#include "json/syntax.h"

static void release_json(void *json) { json_decref(json); }

hd_lease *hd_lease_json(hd_job *job, json_t *json) {
    hd_lease *lease = json && !job->status ? hd_lease_begin(job->world, json, release_json) : NULL;
    if (lease) return lease;
    json_decref(json);
    if (!job->status) job->status = HD_ERROR_OUT_OF_MEMORY;
    return NULL;
}

HD_HOOK(hd_kept, clean_up) { hd_lease_end(self->lease); }
HD_CLASS(hd_kept, .name = "herald:Kept", .is_unsaved = true, .rewinds = true,
         HD_HOOKS(hd_kept, clean_up));

HD_HOOK(hd_scenery, clean_up) { hd_lease_end(self->lease); }
HD_CLASS(hd_scenery, .name = "herald:Scenery", .is_service = true, .rewinds = true,
         HD_HOOKS(hd_scenery, clean_up));

void hd_keep(hd_job *job, hd_object object, hd_kept_part part, json_t *json,
             const void *component) {
    hd_lease *lease = json ? hd_lease_json(job, json) : NULL;
    hd_component found = {0};
    if (lease) hd_describe_component(object, component, &found);
    if (!lease || hd_attach(object, hd_kept, .part = part, .json = json, .lease = lease,
                            .component = component, .of_class = found.of_class,
                            .attach_order = found.attach_order))
        return;
    hd_lease_end(lease);
    if (!job->status) job->status = HD_ERROR_OUT_OF_MEMORY;
}

bool hd_is_kept_for(const hd_kept *kept, hd_object object, const hd_component *component) {
    hd_component found;
    if (kept->part != HD_KEPT_FIELDS || kept->of_class != component->of_class) return false;
    return hd_describe_component(object, kept->component, &found)
               ? found.data == component->data
               : kept->attach_order == component->attach_order;
}

void hd_merge_kept(hd_job *job, json_t *into, const json_t *from, bool joins_lists) {
    for (size_t at = 0; at < json_array_size(from) && json_is_array(into); at++) {
        if (joins_lists)
            hd_job_append(job, into, json_incref(json_array_get(from, at)));
        else
            hd_merge_kept(job, json_array_get(into, at), json_array_get(from, at), false);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json_is_object(into) ? (json_t *)from : NULL, key, value) {
        json_t *there = json_object_get(into, key);
        if (there)
            hd_merge_kept(job, there, value, joins_lists);
        else
            hd_job_put(job, into, key, json_deep_copy(value));
    }
}

static hd_map_key text_of(hd_job *job, const json_t *value) {
    hd_textbuf text = {.job = job};
    hd_print_value(&text, value);
    return (hd_map_key){NULL, text.text, text.length};
}

void hd_drop_known_items(hd_job *job, json_t *fresh, const json_t *known) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(fresh, key, value) {
        const json_t *old = json_object_get(known, key);
        if (json_is_object(value)) hd_drop_known_items(job, value, old);
        hd_map seen = NULL;
        for (size_t at = 0; json_is_array(value) && at < json_array_size(old); at++)
            hd_map_add(job, &seen, text_of(job, json_array_get(old, at)), old);
        for (size_t at = seen ? json_array_size(value) : 0; at-- > 0;)
            if (hd_map_get(seen, text_of(job, json_array_get(value, at))))
                json_array_remove(value, at);
    }
}

static void keep_keys_of(hd_job *job, json_t *into, const json_t *from, const char *list_name,
                         uint64_t number) {
    const char *key = hd_link_key(job, list_name, number);
    json_t *keys = json_object_get(from, key);
    if (keys) hd_job_put(job, into, key, json_incref(keys));
}

void hd_keep_keys_of_living_links(hd_job *job, json_t *into, const json_t *from) {
    hd_world *world = job->world;
    if (!json_object_size(from)) return;
    for (hd_binding each = {0}; (each = hd_next_binding(world, each, NULL)).world;)
        keep_keys_of(job, into, from, "bindings", each.number);
    for (hd_connection each = {0}; (each = hd_next_connection(world, each, NULL)).world;)
        keep_keys_of(job, into, from, "connections", each.number);
    for (hd_ticket each = {0}; (each = hd_next_post(world, each, NULL)).world;)
        keep_keys_of(job, into, from, "posts", each.number);
}

typedef const char *(*mover)(hd_job *job, const char *path);

static void move_in_fields(hd_job *job, hd_fields fields, json_t *object, mover move);

static void move_in_item(hd_job *job, const hd_property_desc *field, json_t *value, mover move) {
    if (field->type.tag == HD_TYPE_STRUCT)
        move_in_fields(job, (hd_fields){field->layout->fields, field->layout->count}, value, move);
    else if (json_is_string(value) && hd_is_asset(field) &&
             (field->type.tag == HD_TYPE_STRING ||
              ((field->flags & HD_PROPERTY_TEXT) && json_string_length(value))) &&
             json_string_set_nocheck(value, move(job, json_string_value(value))))
        hd_job_made(job, NULL);
}

static void move_in_fields(hd_job *job, hd_fields fields, json_t *object, mover move) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        hd_member member;
        if (!hd_find_member(job, fields, key, &member)) continue;
        move_in_item(job, &member.part, value, move);
        for (size_t at = 0; at < json_array_size(value); at++)
            move_in_item(job, &member.part, json_array_get(value, at), move);
    }
}

void hd_move_assets(hd_job *job, json_t *object, mover move) {
    const json_t *components = hd_find_key(object, "components"),
                 *children = hd_find_key(object, "children");
    for (size_t at = 0; at < json_array_size(components); at++) {
        json_t *component = json_array_get(components, at);
        const char *name = json_string_value(hd_find_key(component, "class"));
        const hd_class *of_class = name ? hd_find_class(job->world, name) : NULL;
        if (of_class) move_in_fields(job, hd_fields_of(of_class), component, move);
    }
    for (size_t at = 0; at < json_array_size(children); at++)
        hd_move_assets(job, json_array_get(children, at), move);
}
