/* Attaching the components that a scene describes. */
#include "load/draft.h"

enum { LARGEST_ALIGN = 4096 };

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
static void meet_requirements(hd_job *job, const hd_component_draft *wanted, hd_object object,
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

/* A class that requires protocols, which are checked when all objects have been built. */
typedef struct hd_demand {
    struct hd_demand *next;
    const hd_blueprint *blueprint;
    hd_object object;
    const hd_class_desc *desc;
} hd_demand;

static void note_protocols(hd_loader *loader, const hd_listed_component *entry, hd_object object) {
    for (const hd_class_desc *desc = hd_class_desc_of(entry->of_class); desc;
         desc = hd_class_desc_of(desc->base)) {
        hd_demand *added =
            desc->required_protocol_count ? hd_job_allocate(&loader->job, sizeof *added) : NULL;
        if (!added) continue;
        *added = (hd_demand){NULL, loader->current, object, desc};
        *(loader->last_demand ? &loader->last_demand->next : &loader->first_demand) = added;
        loader->last_demand = added;
    }
}

void hd_check_protocols(hd_loader *loader) {
    for (const hd_demand *each = loader->first_demand; each; each = each->next)
        for (size_t at = 0; at < each->desc->required_protocol_count; at++) {
            const hd_protocol *protocol = each->desc->required_protocols[at];
            if (hd_alive(each->object) && !hd_conforms(each->object, protocol))
                hd_job_fail(&loader->job, HD_ERROR_REQUIREMENT,
                            HD_AT(&each->blueprint->place, each->desc->name), NULL,
                            "its object must be %s, but does not respond to%s", protocol->name,
                            hd_list_missing(&loader->job, each->object, NULL, protocol));
        }
}

static void finish(hd_loader *loader, hd_component_draft *made, hd_object object, void *component,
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
        each->object = object;
        each->component = component;
        *(loader->last_setting ? &loader->last_setting->next : &loader->first_setting) = each;
        loader->last_setting = each;
    }
}

static void attach_child(hd_loader *loader, hd_component_draft *made,
                         const hd_listed_component *entry, hd_object object) {
    const hd_property_desc field = {.name = "child", .type = HD_TYPE(hd_object)};
    hd_object child = HD_NIL;
    hd_read_draft(loader, made, entry, (hd_fields){&field, 1}, (unsigned char *)&child);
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

static void keep_component(hd_loader *loader, const hd_component_draft *made,
                           const hd_listed_component *entry, hd_object object) {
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
    hd_component_draft made = {.place = {place, entry->class_name, HD_NO_INDEX, entry->name},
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
        hd_read_draft(loader, &made, entry, hd_fields_of(entry->of_class),
                      (unsigned char *)made.options.values);
        hd_apply_overrides(loader, &made, entry, object, (unsigned char *)made.options.values);
        if (!hd_is_nil(object) && !made.options.ignores_requirements)
            note_protocols(loader, entry, object);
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
