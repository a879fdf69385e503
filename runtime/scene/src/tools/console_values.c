/* The console's commands for properties, their parts, and lists. */
#include "tools/console.h"
#include "values/designator.h"

/* Gives what describes it, or NULL. */
static const hd_property_desc *find_property(hd_console *line, hd_property *property) {
    hd_job *job = &line->job;
    const char *name = hd_text_at(line, 2), *dot = hd_end_of_designator(job, line->object, name);
    const char *designator = dot ? hd_job_format(job, "%.*s", (int)(dot - name), name) : NULL;
    hd_component component;
    hd_member member;
    const bool is_qualified = dot && hd_find_designated(job, line->object, designator, &component);
    bool is_found =
        is_qualified && hd_find_member(job, hd_fields_of(component.of_class), dot + 1, &member);
    bool starts_well = is_qualified || !dot;
    for (size_t at = 0; !is_found && hd_component_at(line->object, at, &component); at++) {
        is_found = hd_find_member(job, hd_fields_of(component.of_class), name, &member);
        starts_well = starts_well || member.property ||
                      (!hd_nearest_designator(line->object, designator) &&
                       hd_nearest_field(hd_fields_of(component.of_class), designator, NULL));
    }
    if (!starts_well && !hd_component_called(line, designator, &component)) return NULL;
    /* For a name that is not known, the runtime has the best advice. */
    *property = hd_find_property(line->object, NULL, name);
    if (is_found && (is_qualified || !property->component))
        *property = hd_member_of(job, line->object, component.data, &member);
    else if (!property->component)
        *property = hd_property_named(line->object, name);
    if (!property->component) hd_succeed_if(line, HD_ERROR_UNKNOWN_NAME);
    return hd_property_desc_of(*property);
}

/* The int that counts an array which is a whole property, if there is one. */
static hd_property counter_of(hd_property array, const hd_property_desc *desc) {
    return desc->counted_by ? hd_find_property(array.object, array.component, desc->counted_by)
                            : (hd_property){0};
}

void hd_console_get(hd_console *line) {
    hd_property property;
    const hd_property_desc *field = find_property(line, &property);
    void *value = field ? hd_job_allocate(&line->job, hd_size_of(field)) : NULL;
    if (!value) return;
    int count = (int)field->length;
    hd_succeed_if(line, hd_read_as(property, hd_type_of(field), value));
    if (field->counted_by) hd_read_into(&count, counter_of(property, field));
    hd_print_and_free(line,
                      hd_write_json(&line->job, NULL, field, value, count < 0 ? 0 : (size_t)count));
}

/* Reads the fourth word over a value, and returns its JSON, or NULL. Text needs no quotes. */
static const json_t *read_value(hd_console *line, const hd_property_desc *desc, void *value) {
    const json_t *json = hd_value_at(line, 3);
    const bool is_text = desc->length ? (desc->flags & HD_PROPERTY_TEXT) && !json_is_array(json)
                                      : desc->type.tag == HD_TYPE_STRING && !hd_grows(desc);
    if (json && is_text && !json_is_null(json))
        json =
            hd_job_append(&line->job, line->made, hd_write_text(&line->job, hd_text_at(line, 3)));
    json_t *unknown = NULL;
    if (json) hd_read_json(&line->job, HD_AT(NULL, desc->name), desc, json, value, &unknown);
    json_decref(unknown);
    return line->job.status ? NULL : json;
}

void hd_console_set(hd_console *line) {
    hd_property property;
    const hd_property_desc *field = find_property(line, &property);
    void *value = field ? hd_job_allocate(&line->job, hd_size_of(field)) : NULL;
    if (!value) return;
    hd_succeed_if(line, hd_read_as(property, hd_type_of(field), value));
    const json_t *json = read_value(line, field, value);
    if (!json) return;
    hd_batch_begin(line->job.world);
    hd_succeed_if(line, hd_write_value(property, hd_box(hd_type_of(field), value)));
    if (field->counted_by && !line->job.status)
        hd_write_value(counter_of(property, field), HD_VALUE(json_array_size(json)));
    hd_batch_end(line->job.world);
}

static bool read_position(hd_console *line, size_t index, size_t *position) {
    const json_t *json = index < line->count ? hd_value_at(line, index) : NULL;
    return !json ||
           hd_read_json(&line->job, HD_AT(NULL, "position"),
                        &(hd_property_desc){.type = HD_TYPE(size_t)}, json, position, NULL);
}

void hd_console_insert(hd_console *line) {
    hd_property list;
    const hd_property_desc *field = find_property(line, &list);
    size_t position = HD_AT_END;
    if (!field || !read_position(line, 4, &position)) return;
    const hd_property_desc item = {
        .name = field->name, .type = field->type, .layout = field->layout};
    void *value = hd_job_allocate(&line->job, item.type.size);
    if (value && (!hd_grows(field) || read_value(line, &item, value)))
        hd_succeed_if(line, hd_insert_value(list, position, hd_box(item.type, value)));
}

void hd_console_remove(hd_console *line) {
    hd_property list;
    size_t position = 0;
    if (find_property(line, &list) && read_position(line, 3, &position))
        hd_succeed_if(line, hd_remove_items(list, position, 1));
}
