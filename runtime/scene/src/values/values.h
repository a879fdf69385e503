/* The values of properties and arguments, from JSON and to it. */
#ifndef HERALD_SCENE_VALUES_H
#define HERALD_SCENE_VALUES_H

#include "job/job.h"

/* Of one object in a file, overrides included. */
enum { HD_MOST_COMPONENTS = 1000 };

/* A class's properties, or a struct's fields. */
typedef struct hd_fields {
    const hd_property_desc *items;
    size_t count;
} hd_fields;

static inline hd_fields hd_fields_of(const hd_class *of_class) {
    const hd_class_desc *desc = hd_class_desc_of(of_class);
    return (hd_fields){desc->properties, desc->property_count};
}

static inline bool hd_grows(const hd_property_desc *property) {
    return property->flags & HD_PROPERTY_GROWABLE;
}

/* A struct's fields, or none for any other type. */
static inline hd_fields hd_fields_in(const hd_property_desc *property) {
    const hd_layout *layout = property->layout;
    return layout && layout->fields ? (hd_fields){layout->fields, layout->count}
                                    : (hd_fields){NULL, 0};
}

/* Whether a file gives it as a path that is relative to the file. */
static inline bool hd_is_asset(const hd_property_desc *property) {
    return (property->flags & (HD_PROPERTY_ASSET | HD_PROPERTY_BYTES)) == HD_PROPERTY_ASSET;
}

static inline size_t hd_size_of(const hd_property_desc *property) {
    if (hd_grows(property)) return sizeof(hd_items);
    return (property->length ? property->length : 1) * property->type.size;
}

/* The type of the whole value, for hd_write_value and hd_read_as. */
static inline hd_type hd_type_of(const hd_property_desc *property) {
    if (!property->length && !hd_grows(property)) return property->type;
    return (hd_type){NULL, (uint32_t)hd_size_of(property), property->type.align, HD_TYPE_STRUCT};
}

/* How many floats a vector, a colour or a matrix has; 0 for other types. */
static inline size_t hd_floats_in(const hd_type *type) {
    return type->tag >= HD_TYPE_VEC2 && type->tag <= HD_TYPE_MAT4 ? type->size / sizeof(float) : 0;
}

/* Each finds a name as it is, or else in another letter case where only one thing can be meant. A
 * property is also found by a former name. NULL if there is none. */
const hd_property_desc *hd_find_field(hd_fields fields, const char *name);
hd_class *hd_find_class(const hd_world *world, const char *name);
json_t *hd_find_key(const json_t *object, const char *key);

/* A property, and a path into it such as "[2].name" as the runtime spells it. */
typedef struct hd_member {
    const hd_property_desc *property;
    const char *path; /* "" for the whole */
    hd_property_desc part;
} hd_member;

/* Reads a name that may go on as a path. If only the path is wrong, `property` is still set. */
bool hd_find_member(hd_job *job, hd_fields fields, const char *name, hd_member *found);
hd_property hd_member_of(hd_job *job, hd_object object, const void *component,
                         const hd_member *member);

const char *hd_nearest_field(hd_fields fields, const char *name, const char *best);
const char *hd_nearest_class(const hd_world *world, const char *name);

/* Gives ` 'takeDamage' 'hitPoints'`: the selectors of a protocol that a class has no method for, or
 * if that is NULL, that an object does not respond to. */
const char *hd_list_missing(hd_job *job, hd_object object, const hd_class *of_class,
                            const hd_protocol *protocol);

/* The int that says how much of an array is in use, or NULL. */
const hd_property_desc *hd_count_of(hd_fields fields, const hd_property_desc *array);
/* Whether it is such an int, which files leave out. */
bool hd_is_count(hd_fields fields, const hd_property_desc *property);

/* Reads a value over what `value` holds. Strings point into the JSON or the job's memory. Fields of
 * a struct that it does not know are warned of, and left in `*unknown` in the same shape. */
bool hd_read_json(hd_job *job, const hd_place *place, const hd_property_desc *property,
                  const json_t *json, void *value, json_t **unknown);
/* The same for a field of a struct or a component, whose count it sets too. */
void hd_read_field(hd_job *job, const hd_place *place, hd_fields fields,
                   const hd_property_desc *field, const json_t *json, unsigned char *whole,
                   json_t **unknown);
/* The field that a key of `object` names. An unknown one is warned of and put into `*unknown`. */
const hd_property_desc *hd_field_for_key(hd_job *job, const hd_place *place, hd_fields fields,
                                         const json_t *object, const char *key, json_t **unknown);
void hd_keep_unknown(hd_job *job, json_t **unknown, const char *key, json_t *value);

/* A string, or a list of its bytes if it is not UTF-8. */
bool hd_read_text(hd_job *job, const hd_place *place, const json_t *json, const char **text);
json_t *hd_write_text(hd_job *job, const char *text);

/* Each returns a new reference, or NULL if there is no memory. `count` limits an array. */
json_t *hd_write_json(hd_job *job, const hd_place *place, const hd_property_desc *property,
                      const void *value, size_t count);
json_t *hd_write_field(hd_job *job, const hd_place *place, hd_fields fields,
                       const hd_property_desc *field, const unsigned char *whole);
/* Through its getter, if it has one. */
json_t *hd_write_property(hd_job *job, const hd_place *place, hd_object object,
                          const hd_component *component, size_t index);

/* Describes an argument or a result as a property. */
static inline hd_property_desc hd_desc_for(const hd_job *job, const hd_type *type) {
    return (hd_property_desc){.type = *type, .layout = hd_layout_of(job->world, *type)};
}

/* Whether text can give an argument. One that `waits` in a link or the queue is copied as bytes, so
 * it cannot be a struct with strings or lists. */
bool hd_is_writable(const hd_property_desc *argument, bool waits);

/* Reads a list into the last arguments of a signature, as values. */
bool hd_read_arguments(hd_job *job, const hd_place *place, const hd_signature *signature,
                       const json_t *list, bool waits, hd_values *values);

#endif
