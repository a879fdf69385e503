/* Describing classes, as text and as JSON. */
#include "tools/catalog.h"

#include "json/syntax.h"

static const struct {
    unsigned flag;
    const char *word;
} flags[] = {{HD_PROPERTY_READ_ONLY, "read_only"},
             {HD_PROPERTY_HIDDEN, "hidden"},
             {HD_PROPERTY_UNSAVED, "unsaved"},
             {HD_PROPERTY_ASSET, "asset"},
             {HD_PROPERTY_COMPUTED, "computed"},
             {HD_PROPERTY_GROWABLE, "growable"},
             {HD_PROPERTY_TEXT, "text"}};
enum { FLAG_COUNT = sizeof flags / sizeof flags[0] };

void hd_textbuf_add_signature(hd_textbuf *out, const hd_signature *signature) {
    const size_t size = hd_describe_signature(signature, NULL, 0) + 1;
    char *text = hd_job_allocate(out->job, size);
    if (text) hd_textbuf_write(out, text, hd_describe_signature(signature, text, size));
}

static size_t count_answered(hd_object object, const hd_class *of_class,
                             const hd_protocol *protocol) {
    size_t count = 0;
    for (size_t at = 0; at < protocol->count; at++)
        count += of_class ? hd_class_method(of_class, protocol->selectors[at]) != NULL
                          : hd_responds_to(object, protocol->selectors[at]);
    return count;
}

void hd_textbuf_add_protocols(hd_textbuf *out, hd_object object, const hd_class *of_class) {
    for (const hd_protocol *each = NULL; (each = hd_next_protocol(each));) {
        if (!count_answered(object, of_class, each)) continue;
        const char *missing = hd_list_missing(out->job, object, of_class, each);
        hd_textbuf_add(out, "  %s  %s%s%s\n", *missing ? "in part " : "conforms", each->name,
                       *missing ? ", but lacks" : "", missing);
    }
}

/* The selectors that the class has no method for, which for NULL is all of them. */
static json_t *list_missing(hd_job *job, const hd_class *of_class, const hd_protocol *protocol) {
    json_t *names = json_array();
    for (size_t at = 0; at < protocol->count; at++)
        if (!hd_class_method(of_class, protocol->selectors[at]))
            hd_job_append(job, names, json_string(hd_signature_of(protocol->selectors[at])->name));
    return names;
}

/* Those that a class answers any of, or for NULL all. */
static json_t *describe_protocols(hd_job *job, const hd_class *of_class) {
    json_t *list = json_array();
    for (const hd_protocol *each = NULL; (each = hd_next_protocol(each));)
        if (!of_class || count_answered(HD_NIL, of_class, each))
            hd_job_append(job, list,
                          json_pack("{ss so}", "name", each->name,
                                    of_class ? "missing" : "selectors",
                                    list_missing(job, of_class, each)));
    return list;
}

static json_t *describe_fields(hd_job *job, hd_fields fields, const void *defaults);

static void put_layout(hd_job *job, json_t *json, const hd_layout *layout) {
    if (layout && layout->fields)
        hd_job_put(job, json, "fields",
                   describe_fields(job, (hd_fields){layout->fields, layout->count}, NULL));
    json_t *names =
        layout && layout->enumerators ? hd_job_put(job, json, "values", json_array()) : NULL;
    for (size_t at = 0; names && at < layout->count; at++)
        hd_job_append(job, names, json_string(layout->enumerators[at].name));
}

static json_t *describe_signature(hd_job *job, const hd_signature *signature) {
    json_t *arguments = json_array();
    for (size_t at = 0; at < signature->argument_count; at++)
        put_layout(job,
                   hd_job_append(job, arguments,
                                 json_pack("{ss ss}", "name", signature->arguments[at].name, "type",
                                           signature->arguments[at].type.name)),
                   hd_layout_of(job->world, signature->arguments[at].type));
    return json_pack("{ss sb ss so}", "name", signature->name, "event", signature->is_event,
                     "result", signature->result.name, "arguments", arguments);
}

static json_t *describe_fields(hd_job *job, hd_fields fields, const void *defaults) {
    json_t *list = json_array();
    for (const hd_property_desc *field = fields.items;
         fields.count && field < fields.items + fields.count; field++) {
        json_t *json = hd_job_append(
            job, list, json_pack("{ss ss}", "name", field->name, "type", field->type.name));
        if (field->length) hd_job_put(job, json, "length", json_integer((json_int_t)field->length));
        if (defaults && !field->get)
            hd_job_put(job, json, "default", hd_write_field(job, NULL, fields, field, defaults));
        put_layout(job, json, field->layout);
        for (size_t at = 0; at < FLAG_COUNT; at++)
            if (field->flags & flags[at].flag) hd_job_put(job, json, flags[at].word, json_true());
    }
    return list;
}

static json_t *describe_class(hd_job *job, const hd_class *of_class) {
    const hd_class_desc *desc = hd_class_desc_of(of_class);
    json_t *required = json_array(), *needs = json_array(), *methods = json_array(),
           *events = json_array();
    for (size_t at = 0; at < desc->required_count; at++)
        hd_job_append(job, required, json_string(hd_class_name(desc->required[at])));
    for (size_t at = 0; at < desc->required_protocol_count; at++)
        hd_job_append(job, needs, json_string(desc->required_protocols[at]->name));
    for (const hd_selector *each = NULL; (each = hd_next_method(of_class, each));)
        hd_job_append(job, methods, describe_signature(job, hd_signature_of(each)));
    for (size_t at = 0; at < desc->event_count; at++)
        hd_job_append(job, events, describe_signature(job, hd_signature_of(desc->events[at])));
    return json_pack("{ss ss? si si so so so so so so}", "name", desc->name, "base",
                     hd_class_name(desc->base), "phase", desc->phase, "priority", desc->priority,
                     "requires", required, "requires_protocols", needs, "protocols",
                     describe_protocols(job, of_class), "properties",
                     describe_fields(job, hd_fields_of(of_class), desc->defaults), "methods",
                     methods, "events", events);
}

static void print_property(hd_textbuf *out, const json_t *property) {
    const json_t *length = json_object_get(property, "length"),
                 *usual = json_object_get(property, "default"),
                 *values = json_object_get(property, "values");
    hd_textbuf_add(out, "  property  %s %s", json_string_value(json_object_get(property, "type")),
                   json_string_value(json_object_get(property, "name")));
    if (length) hd_textbuf_add(out, "[%lld]", (long long)json_integer_value(length));
    if (usual) hd_textbuf_add(out, " = "), hd_print_value(out, usual);
    if (values) hd_textbuf_add(out, " of "), hd_print_value(out, values);
    for (size_t at = 0; at < FLAG_COUNT; at++)
        if (json_object_get(property, flags[at].word)) hd_textbuf_add(out, " (%s)", flags[at].word);
    hd_textbuf_add(out, "\n");
}

static void print_class(hd_textbuf *out, const hd_class *of_class) {
    const hd_class_desc *desc = hd_class_desc_of(of_class);
    hd_textbuf_add(out, "%s%s%s%s (phase %d, priority %d)\n", out->length ? "\n" : "", desc->name,
                   desc->base ? " extends " : "", desc->base ? hd_class_name(desc->base) : "",
                   desc->phase, desc->priority);
    for (size_t at = 0; at < desc->required_count; at++)
        hd_textbuf_add(out, "  requires  %s\n", hd_class_name(desc->required[at]));
    for (size_t at = 0; at < desc->required_protocol_count; at++)
        hd_textbuf_add(out, "  requires  %s:%s\n", desc->required_protocols[at]->name,
                       hd_list_missing(out->job, HD_NIL, NULL, desc->required_protocols[at]));
    hd_textbuf_add_protocols(out, HD_NIL, of_class);
    json_t *properties = describe_fields(out->job, hd_fields_of(of_class), desc->defaults);
    for (size_t at = 0; at < json_array_size(properties); at++)
        print_property(out, json_array_get(properties, at));
    json_decref(properties);
    for (const hd_selector *each = NULL; (each = hd_next_method(of_class, each));) {
        hd_textbuf_add(out, "  method    ");
        hd_textbuf_add_signature(out, hd_signature_of(each));
        hd_textbuf_add(out, "\n");
    }
    for (size_t at = 0; at < desc->event_count; at++) {
        hd_textbuf_add(out, "  emits     ");
        hd_textbuf_add_signature(out, hd_signature_of(desc->events[at]));
        hd_textbuf_add(out, "\n");
    }
}

static void print_text(hd_textbuf *out, const hd_class *only) {
    const hd_world *world = out->job->world;
    for (const hd_class *each = NULL; (each = hd_next_class(world, each));)
        if (hd_is_in_catalog(each, only)) print_class(out, each);
    for (const hd_protocol *each = NULL; !only && (each = hd_next_protocol(each));)
        hd_textbuf_add(out, "\nprotocol %s:%s\n", each->name,
                       hd_list_missing(out->job, HD_NIL, NULL, each));
    for (const hd_function *each = NULL; !only && (each = hd_next_function(world, each));) {
        hd_textbuf_add(out, "\nfunction ");
        hd_textbuf_add_signature(out, each->signature);
        hd_textbuf_add(out, "\n");
    }
}

static json_t *describe_all(hd_job *job, const hd_class *only) {
    json_t *classes = json_array(), *functions = json_array();
    for (const hd_class *each = NULL; (each = hd_next_class(job->world, each));)
        if (hd_is_in_catalog(each, only)) hd_job_append(job, classes, describe_class(job, each));
    for (const hd_function *each = NULL; !only && (each = hd_next_function(job->world, each));)
        hd_job_append(job, functions, describe_signature(job, each->signature));
    return json_pack("{so so so}", "classes", classes, "functions", functions, "protocols",
                     only ? json_array() : describe_protocols(job, NULL));
}

static json_t *no_reference(hd_job *job, const hd_place *place, hd_object object) {
    (void)job, (void)place, (void)object;
    return json_null();
}

hd_status hd_describe_classes(hd_world *world, const char *class_name, hd_catalog_format format,
                              hd_writer write, void *user) {
    hd_job job;
    hd_job_begin(&job, world, NULL);
    job.refer_to = no_reference;
    const hd_class *only = class_name ? hd_find_class(world, class_name) : NULL;
    if (!job.status && (!write || (unsigned)format > HD_CATALOG_SCHEMA))
        hd_job_fail(&job, HD_ERROR_INVALID, NULL, NULL, "a catalog needs a format and a writer");
    if (!job.status && class_name && !only)
        hd_job_fail(&job, HD_ERROR_UNKNOWN_NAME, NULL, NULL, "there is no class '%.200s'%s",
                    class_name, hd_job_suggest(&job, hd_nearest_class(world, class_name)));
    if (job.status || !write) return hd_job_end(&job);
    hd_textbuf out = {.job = &job};
    json_t *json = format == HD_CATALOG_TEXT
                       ? NULL
                       : hd_job_made(&job, format == HD_CATALOG_JSON ? describe_all(&job, only)
                                                                     : hd_make_schema(&job, only));
    if (json)
        hd_print_indented(&out, json);
    else
        print_text(&out, only);
    json_decref(json);
    if (!job.status && out.length) write(out.text, out.length, user);
    return hd_job_end(&job);
}
