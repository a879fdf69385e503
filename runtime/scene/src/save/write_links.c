/* Writing bindings, connections and queued messages, and reporting those that cannot be. */
#include "save/saver.h"
#include "values/designator.h"
#include "json/syntax.h"

/* One that is being written. */
typedef struct link {
    hd_saver *saver;
    hd_job *job;
    json_t *json;
    bool is_trial;    /* gives no object an id, which would be left behind if it cannot be saved */
    bool is_involved; /* one of its ends is being saved */
    bool is_left_out; /* one of them is, on purpose, not */
    const char *reason; /* why it cannot be */
} link;

static const char *object_text(link *entry, hd_object object) {
    hd_saved *saved = hd_find_saved(entry->saver, object);
    entry->is_involved |= saved != NULL;
    entry->is_left_out |= !saved && hd_is_left_out(entry->saver, object);
    if (!saved) entry->reason = "one of its ends is not being saved";
    if (saved && (saved->path || !entry->is_trial)) return hd_reference_to(entry->saver, saved);
    return hd_name(object) ? hd_name(object)
                           : hd_job_format(entry->job, "object %llu", hd_id(object));
}

/* Writes `object:component.member`; `index` is that of a property, unless there is an event. */
static json_t *write_end(link *entry, hd_object object, const void *data, const hd_selector *event,
                         size_t index) {
    hd_textbuf text = {.job = entry->job};
    hd_component component;
    hd_textbuf_add(&text, "%s", object_text(entry, object));
    if (hd_describe_component(object, data, &component)) {
        const hd_class_desc *desc = hd_class_desc_of(component.of_class);
        if (desc->is_unsaved) entry->reason = "one of its components cannot be saved";
        hd_textbuf_add(&text, ":%s", hd_designate(entry->job, object, &component));
        if (event || index != HD_NO_INDEX)
            hd_textbuf_add(
                &text, ".%s",
                event ? hd_signature_of(event)->name
                      : hd_property_desc_of((hd_property){object, component.data, index})->name);
    }
    return text.text ? hd_write_text(entry->job, text.text) : NULL;
}

static json_t *write_property(link *entry, hd_property property) {
    return write_end(entry, property.object, property.component, NULL, property.index);
}

static void put_function(link *entry, const char *key, const hd_function *function) {
    if (!function) return;
    const char *name = function->signature->name;
    if (hd_function_named(entry->job->world, name) != function)
        entry->reason = hd_job_format(entry->job, "its function '%s' is not registered", name);
    hd_job_put(entry->job, entry->json, key, json_string_nocheck(name));
}

static void put_flag(const link *entry, const char *key, bool is_set) {
    if (is_set) hd_job_put(entry->job, entry->json, key, json_true());
}

static void put_arguments(link *entry, const hd_values *arguments) {
    json_t *list =
        arguments->count ? hd_job_put(entry->job, entry->json, "arguments", json_array()) : NULL;
    for (const hd_value *each = arguments->values; each < arguments->values + arguments->count;
         each++) {
        const hd_property_desc desc = hd_desc_for(entry->job, &each->type);
        if (!hd_is_writable(&desc, true))
            entry->reason = hd_job_format(entry->job, "a file cannot hold a %s", each->type.name);
        void *bytes = entry->is_trial ? NULL : hd_job_allocate(entry->job, each->type.size);
        if (!bytes || hd_unbox_as(entry->job->world, *each, each->type, bytes)) continue;
        hd_job_append(entry->job, list, hd_write_json(entry->job, NULL, &desc, bytes, 0));
    }
}

static void write_link(hd_saver *saver, json_t *scene, const char *list_name, uint64_t number,
                       void (*write)(link *entry, const void *desc), const void *desc) {
    hd_job *job = &saver->job;
    link trial = {saver, job, json_object(), .is_trial = true}, entry = {saver, job, .json = NULL};
    write(&trial, desc);
    hd_textbuf shown = {.job = job};
    if (trial.reason && trial.is_involved && !trial.is_left_out && !job->status)
        hd_print_value(&shown, trial.json);
    if (shown.text)
        hd_job_fail(job, HD_WARNING, HD_AT(NULL, list_name), NULL,
                    "%s is not saved, because %s; make it again on 'start'", shown.text,
                    trial.reason);
    json_decref(trial.json);
    if (trial.reason) return;
    json_t *list = json_object_get(scene, list_name);
    entry.json = hd_job_append(job, list ? list : hd_job_put(job, scene, list_name, json_array()),
                               json_object());
    write(&entry, desc);
    const hd_scenery *scenery = hd_the(job->world, hd_scenery);
    if (scenery)
        hd_merge_kept(job, entry.json,
                      json_object_get(scenery->link_keys, hd_link_key(job, list_name, number)),
                      false);
}

static void write_binding(link *entry, const void *described) {
    const hd_binding_desc *desc = described;
    if (desc->user) entry->reason = "it has a user pointer";
    hd_job *job = entry->job;
    put_function(entry,
                 desc->keeps_children     ? "children"
                 : desc->target.component ? "converter"
                                          : "observer",
                 desc->converter);
    put_function(entry, "back", desc->back);
    if (desc->target.component)
        hd_job_put(job, entry->json, "target", write_property(entry, desc->target));
    json_t *sources =
        desc->sources[1].component ? hd_job_put(job, entry->json, "source", json_array()) : NULL;
    if (!sources) hd_job_put(job, entry->json, "source", write_property(entry, desc->sources[0]));
    for (size_t at = 0; sources && at < HD_MAX_ARGUMENTS && desc->sources[at].component; at++)
        hd_job_append(job, sources, write_property(entry, desc->sources[at]));
    if (!hd_is_nil(desc->owner))
        hd_job_put(job, entry->json, "owner",
                   write_end(entry, desc->owner, NULL, NULL, HD_NO_INDEX));
    put_flag(entry, "two_way", desc->two_way);
    put_flag(entry, "on_read", desc->on_read);
    /* Its target is saved as it was last read, and a load must not bring it up to date. */
    put_flag(entry, "waits", desc->waits || desc->on_read);
}

static void write_connection(link *entry, const void *described) {
    const hd_connection_desc *desc = described;
    if (desc->user) entry->reason = "it has a user pointer";
    const hd_command *from = &desc->command;
    put_function(entry, "function", desc->function);
    put_function(entry, "guard", desc->guard);
    hd_job_put(entry->job, entry->json, "from",
               write_end(entry, from->object, from->component, from->event, HD_NO_INDEX));
    if (!hd_is_nil(desc->to))
        hd_job_put(entry->job, entry->json, "to",
                   write_end(entry, desc->to, desc->component, NULL, HD_NO_INDEX));
    if (desc->selector)
        hd_job_put(entry->job, entry->json, "message",
                   json_string_nocheck(hd_signature_of(desc->selector)->name));
    put_arguments(entry, &desc->fixed);
    put_flag(entry, "once", desc->once);
}

static void write_post(link *entry, const void *described) {
    const hd_posted *post = described;
    const hd_signature *signature = hd_signature_of(post->selector);
    hd_values arguments = {.count = signature->argument_count};
    for (size_t at = 0; at < arguments.count; at++)
        arguments.values[at] =
            hd_box(signature->arguments[at].type,
                   (const unsigned char *)post->message + signature->arguments[at].offset);
    hd_job_put(entry->job, entry->json, "to",
               write_end(entry, post->object, NULL, NULL, HD_NO_INDEX));
    hd_job_put(entry->job, entry->json, "message", json_string_nocheck(signature->name));
    put_arguments(entry, &arguments);
    hd_job_put(entry->job, entry->json, "after", json_real(post->seconds));
}

void hd_write_links(hd_saver *saver, json_t *scene) {
    hd_world *world = saver->job.world;
    hd_binding_desc binding;
    for (hd_binding each = {0}; (each = hd_next_binding(world, each, &binding)).world;)
        if (!binding.is_transient)
            write_link(saver, scene, "bindings", each.number, write_binding, &binding);
    hd_connection_desc connection;
    for (hd_connection each = {0}; (each = hd_next_connection(world, each, &connection)).world;)
        if (!connection.is_transient)
            write_link(saver, scene, "connections", each.number, write_connection, &connection);
    hd_posted post;
    for (hd_ticket each = {0}; (each = hd_next_post(world, each, &post)).world;)
        write_link(saver, scene, "posts", each.number, write_post, &post);
}
