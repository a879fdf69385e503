/* Attaching the components that a scene describes. */
#include "load/loader.h"
#include "values/designator.h"

enum { LARGEST_ALIGN = 4096 };

/* One entry of a "components" list. */
typedef struct hd_listed_component {
    json_t *json;
    const char *class_name, *name;
    hd_class *of_class;
    struct hd_listed_component *overridden_by;
    const hd_layer *last_layer; /* that has described it */
    bool is_override;
} hd_listed_component;

/* A computed property's value, which is set once every component is attached; or a field's, which
 * is then put back. */
typedef struct hd_setting {
    struct hd_setting *next;
    const hd_blueprint *blueprint;
    const char *class_name;
    hd_property property;
    const hd_property_desc *desc;
    _Alignas(16) unsigned char value[];
} hd_setting;

/* A component that is being read. */
typedef struct draft {
    hd_place place;
    hd_attach_desc options;
    bool is_disabled;
    json_t *unknown;
    hd_setting *settings, **last_setting;
    const void *defaults;
    bool restores_fields; /* a setter must not undo the fields that are given from here on */
} draft;

static bool is_overridden_by(const hd_listed_component *earlier, const hd_listed_component *entry) {
    if (earlier->is_override || earlier->last_layer == entry->last_layer) return false;
    if (entry->name && (!earlier->name || strcmp(earlier->name, entry->name) != 0)) return false;
    return earlier->of_class == entry->of_class &&
           (entry->of_class || hd_same_word(earlier->class_name, entry->class_name));
}

static bool read_entry(hd_job *job, const hd_place *place, json_t *json,
                       hd_listed_component *entry) {
    if (!json_is_object(json))
        return hd_job_expected(job, place, json, "an object with a \"class\"");
    json_t *class_name = NULL, *value = NULL;
    const char *key = NULL;
    json_object_foreach(json, key, value) {
        if (hd_same_word(key, "class")) {
            if (class_name)
                return hd_job_fail(job, HD_ERROR_AMBIGUOUS, place, json, "'class' is given twice");
            class_name = value;
        } else if (*key == '@' && hd_same_word(key, "@name")) {
            hd_read_text(job, HD_AT(place, key), value, &entry->name);
        }
    }
    entry->class_name = json_string_value(class_name);
    if (!entry->class_name)
        return hd_job_expected(job, HD_AT(place, "class"), class_name, "the name of a class");
    entry->json = json;
    entry->of_class = hd_find_class(job->world, entry->class_name);
    return true;
}

static size_t gather_entries(hd_loader *loader, const hd_place *place, const hd_layer *layers) {
    hd_job *job = &loader->job;
    if (!loader->entries)
        loader->entries = hd_job_allocate(job, HD_MOST_COMPONENTS * sizeof(hd_listed_component));
    size_t count = 0;
    for (const hd_layer *layer = layers; layer && loader->entries; layer = layer->next) {
        const json_t *list = layer->values[HD_KEY_COMPONENTS];
        const size_t earlier_count = count;
        hd_expect_list(job, HD_AT(place, "components"), list);
        if (json_array_size(list) > HD_MOST_COMPONENTS - count)
            return hd_job_fail(job, HD_ERROR_LIMIT, place, list, "it has more than %d components",
                               HD_MOST_COMPONENTS);
        for (size_t at = 0; at < json_array_size(list); at++) {
            hd_listed_component *entry = &loader->entries[count];
            *entry = (hd_listed_component){.last_layer = layer};
            if (!read_entry(job, HD_AT_INDEX(place, "components", at), json_array_get(list, at),
                            entry))
                continue;
            count++;
            for (size_t before = 0; before < earlier_count && !entry->is_override; before++) {
                hd_listed_component *earlier = &loader->entries[before];
                if (!is_overridden_by(earlier, entry)) continue;
                earlier->last_layer = layer;
                while (earlier->overridden_by) earlier = earlier->overridden_by;
                earlier->overridden_by = entry;
                entry->is_override = true;
            }
        }
    }
    return count;
}

static const hd_enumerator phases[] = {
    {"host", HD_PHASE_HOST},           {"input", HD_PHASE_INPUT},
    {"logic", HD_PHASE_LOGIC},         {"collider", HD_PHASE_COLLIDER},
    {"transform", HD_PHASE_TRANSFORM}, {"render", HD_PHASE_RENDER}};

/* Returns false if the key is not one of those that every component may have. */
static bool read_option(hd_job *job, draft *into, const char *key, const json_t *value) {
    const hd_place *place = HD_AT(&into->place, key);
    const hd_layout phase_names = {HD_TYPE(int), phases, NULL, sizeof phases / sizeof phases[0]};
    hd_attach_desc *options = &into->options;
    if (hd_same_word(key, "@priority"))
        options->has_priority = hd_read_json(job, place, &(hd_property_desc){.type = HD_TYPE(int)},
                                             value, &options->priority, NULL);
    else if (hd_same_word(key, "@phase"))
        options->has_phase = hd_read_json(
            job, place, &(hd_property_desc){.type = HD_TYPE(int), .layout = &phase_names}, value,
            &options->phase, NULL);
    else if (hd_same_word(key, "@enabled"))
        into->is_disabled = !hd_read_flag(job, place, value);
    else if (hd_same_word(key, "@alone"))
        options->ignores_requirements = hd_read_flag(job, place, value);
    else
        return hd_same_word(key, "@name");
    return true;
}

static unsigned char *add_setting(hd_loader *loader, draft *into, hd_fields fields,
                                  const hd_property_desc *field) {
    hd_setting *setting = hd_job_allocate(&loader->job, sizeof *setting + hd_size_of(field));
    if (!setting) return NULL;
    *setting = (hd_setting){.blueprint = loader->current,
                            .class_name = into->place.key,
                            .property.index = (size_t)(field - fields.items),
                            .desc = field};
    *into->last_setting = setting;
    into->last_setting = &setting->next;
    return setting->value;
}

static void read_computed(hd_loader *loader, draft *into, hd_fields fields,
                          const hd_property_desc *field, const hd_place *place,
                          const json_t *json) {
    if (field->flags & HD_PROPERTY_READ_ONLY)
        hd_job_fail(&loader->job, HD_ERROR_READ_ONLY, place, json,
                    "it is computed, and cannot be given");
    unsigned char *value =
        field->flags & HD_PROPERTY_READ_ONLY ? NULL : add_setting(loader, into, fields, field);
    json_t *unknown = NULL;
    if (value) hd_read_json(&loader->job, place, field, json, value, &unknown);
    if (unknown) hd_keep_unknown(&loader->job, &into->unknown, field->name, unknown);
    into->restores_fields |= !(field->flags & HD_PROPERTY_UNSAVED);
}

static void restore_fields(hd_loader *loader, draft *into, json_t *json, hd_fields fields,
                           const unsigned char *values) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json, key, value) {
        const hd_property_desc *field = hd_find_field(fields, key);
        if (!field || field->get || field->type.tag == HD_TYPE_STRING ||
            field->type.tag == HD_TYPE_STRUCT)
            continue;
        unsigned char *kept = add_setting(loader, into, fields, field);
        if (kept) memcpy(kept, values + field->offset, hd_size_of(field));
    }
}

/* Fields are initial values, as in hd_attach, so their setters do not run. */
static void read_draft(hd_loader *loader, draft *into, const hd_listed_component *entry,
                       hd_fields fields, unsigned char *values) {
    for (; entry; entry = entry->overridden_by) {
        const char *key = NULL;
        json_t *value = NULL;
        into->restores_fields = into->settings != NULL;
        json_object_foreach(entry->json, key, value) {
            if (*key == '@' ? read_option(&loader->job, into, key, value)
                            : hd_same_word(key, "class"))
                continue;
            const hd_property_desc *field = *key == '.' ? hd_find_field(fields, key + 1) : NULL;
            if (!field)
                field = hd_field_for_key(&loader->job, &into->place, fields, entry->json, key,
                                         &into->unknown);
            if (field && field->get)
                read_computed(loader, into, fields, field, HD_AT(&into->place, key), value);
            if (!field || field->get) continue;
            if (field->length && into->defaults)
                memcpy(values + field->offset,
                       (const unsigned char *)into->defaults + field->offset, hd_size_of(field));
            hd_read_field(&loader->job, HD_AT(&into->place, key), fields, field, value, values,
                          &into->unknown);
        }
        if (into->restores_fields) restore_fields(loader, into, entry->json, fields, values);
    }
}

static unsigned char *room_for(hd_loader *loader, const hd_class_desc *desc) {
    if (loader->values_size < desc->size + LARGEST_ALIGN) {
        loader->values = hd_job_allocate(&loader->job, desc->size + LARGEST_ALIGN);
        loader->values_size = loader->values ? desc->size + LARGEST_ALIGN : 0;
    }
    return loader->values
               ? memcpy(loader->values + (-(uintptr_t)loader->values & (desc->align - 1)),
                        desc->defaults, desc->size)
               : NULL;
}

static bool is_listed(const hd_listed_component *from, const hd_listed_component *end,
                      const hd_class *wanted) {
    for (; from < end; from++)
        for (const hd_class *each = from->of_class; each; each = hd_class_desc_of(each)->base)
            if (each == wanted) return true;
    return false;
}

/* A file may list a required class after the one that requires it. */
static void meet_requirements(hd_job *job, const draft *wanted, hd_object object,
                              const hd_listed_component *entry, const hd_listed_component *end) {
    for (const hd_class_desc *desc = hd_class_desc_of(entry->of_class); desc;
         desc = hd_class_desc_of(desc->base))
        for (size_t at = 0; at < desc->required_count; at++) {
            hd_class *required = desc->required[at];
            if (hd_find_component(object, required, NULL, NULL) || is_listed(entry, end, required))
                continue;
            if (!desc->adds_required || !hd_attach_class(object, required, NULL))
                hd_job_fail(job, HD_ERROR_REQUIREMENT, &wanted->place, entry->json,
                            "it needs a %s beside it", hd_class_name(required));
        }
}

static void finish(hd_loader *loader, draft *made, hd_object object, void *component,
                   const json_t *json) {
    if (component && made->is_disabled) hd_set_enabled(object, component, false);
    if (!component && !hd_is_nil(object))
        hd_job_fail(&loader->job, HD_ERROR_SET_UP, &made->place, json, "it could not be attached");
    loader->has_kept |= made->unknown != NULL;
    if (component)
        hd_keep(&loader->job, object, HD_KEPT_FIELDS, made->unknown, component);
    else
        json_decref(made->unknown);
    for (hd_setting *each = component ? made->settings : NULL; each; each = each->next) {
        each->property.object = object;
        each->property.component = component;
        *(loader->last_setting ? &loader->last_setting->next : &loader->first_setting) = each;
        loader->last_setting = each;
    }
}

static void attach_child(hd_loader *loader, draft *made, const hd_listed_component *entry,
                         hd_object object) {
    const hd_property_desc field = {.name = "child", .type = HD_TYPE(hd_object)};
    hd_object child = HD_NIL;
    read_draft(loader, made, entry, (hd_fields){&field, 1}, (unsigned char *)&child);
    if (entry->name)
        hd_job_fail(&loader->job, HD_ERROR_INVALID, &made->place, entry->json,
                    "it cannot have a name; its child can");
    const bool is_own = hd_alive(child) && hd_same(hd_parent(child), object);
    if (!is_own && !hd_is_nil(object))
        hd_job_fail(&loader->job, HD_ERROR_INVALID, &made->place, entry->json,
                    "expected \"child\" to be one of the object's own children");
    finish(loader, made, object,
           is_own ? hd_attach_object(object, child, made->options.phase, made->options.priority)
                  : NULL,
           entry->json);
}

static void keep_component(hd_loader *loader, const draft *made, const hd_listed_component *entry,
                           hd_object object) {
    hd_job *job = &loader->job;
    /* A misspelling is told wherever it is; a class that the program lacks, once. */
    const char *nearest = hd_nearest_class(job->world, entry->class_name);
    if (nearest || hd_job_is_new(job, entry->class_name))
        hd_job_unknown(job, &made->place, entry->json, "such class", nearest,
                       "register it, or load its module, before the scene");
    loader->has_kept = true;
    json_t *merged = !hd_is_nil(object) ? hd_job_made(job, json_object()) : NULL;
    for (; merged && entry; entry = entry->overridden_by) {
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(entry->json, key, value)
            hd_job_put(job, merged, hd_same_word(key, "class") ? "class" : key, json_incref(value));
    }
    hd_keep(job, object, HD_KEPT_COMPONENT, merged, NULL);
}

static void build(hd_loader *loader, const hd_place *place, const hd_listed_component *entry,
                  const hd_listed_component *end, hd_object object) {
    const hd_class_desc *desc = hd_class_desc_of(entry->of_class);
    draft made = {.place = {place, entry->class_name, HD_NO_INDEX, entry->name},
                  .options.name = entry->name};
    made.last_setting = &made.settings;
    if (hd_same_word(entry->class_name, "StandIn")) {
        attach_child(loader, &made, entry, object);
    } else if (!desc) {
        keep_component(loader, &made, entry, object);
    } else if (desc->is_service || desc->is_unsaved) {
        hd_job_fail(&loader->job, HD_ERROR_INVALID, &made.place, entry->json,
                    "only a program can attach this class");
    } else if ((made.options.values = room_for(loader, desc))) {
        made.defaults = desc->defaults;
        read_draft(loader, &made, entry, hd_fields_of(entry->of_class),
                   (unsigned char *)made.options.values);
        if (!hd_is_nil(object) && !made.options.ignores_requirements)
            meet_requirements(&loader->job, &made, object, entry, end);
        made.options.ignores_requirements = true;
        finish(loader, &made, object, hd_attach_class(object, entry->of_class, &made.options),
               entry->json);
    }
}

void hd_build_components(hd_loader *loader, const hd_place *place, const hd_layer *layers,
                         hd_object object) {
    const size_t count = gather_entries(loader, place, layers);
    for (size_t at = 0; at < count && !hd_job_is_starved(&loader->job); at++)
        if (!loader->entries[at].is_override)
            build(loader, place, &loader->entries[at], loader->entries + count, object);
}

void hd_call_setters(hd_loader *loader) {
    for (const hd_setting *each = loader->first_setting; each && !hd_job_is_starved(&loader->job);
         each = each->next) {
        hd_component component;
        if (!each->desc->get) {
            if (hd_describe_component(each->property.object, each->property.component, &component))
                memcpy((unsigned char *)component.data + each->desc->offset, each->value,
                       hd_size_of(each->desc));
            continue;
        }
        const hd_status status =
            hd_write_value(each->property, hd_box(hd_type_of(each->desc), each->value));
        if (status)
            hd_job_fail(&loader->job, status,
                        HD_AT(HD_AT(&each->blueprint->place, each->class_name), each->desc->name),
                        NULL, "the value was refused");
    }
}
