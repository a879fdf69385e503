/* A JSON Schema (draft 7) of scene files as a save writes them, for editors to complete. */
#include "tools/catalog.h"

/* All that does not depend on the classes. Single quotes stand for double ones. */
static const char frame[] =
    "{'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Herald scene', 'type': "
    "'object', 'required': ['herald'],"
    " 'properties': {'herald': {'const': 1}, 'objects': {'$ref': '#/definitions/objects'},"
    "  'prefabs': {'type': 'object', 'additionalProperties': {'$ref': '#/definitions/object'}},"
    "  'bindings': {'$ref': '#/definitions/bindings'}, 'connections': {'$ref': "
    "'#/definitions/connections'},"
    "  'posts': {'type': 'array', 'items': {'type': 'object', 'required': ['to', 'message'], "
    "'properties': {"
    "   'to': {'type': 'string'}, 'message': {'type': 'string'}, 'arguments': {'type': 'array'},"
    "   'after': {'type': 'number', 'minimum': 0}, 'optional': {'type': 'boolean'}}}}},"
    " 'definitions': {"
    "  'real': {'anyOf': [{'type': 'number'}, {'enum': ['NaN', 'Infinity', '-Infinity']}]},"
    "  'text': {'type': ['string', 'null', 'array']},"
    "  'objects': {'type': 'array', 'items': {'$ref': '#/definitions/object'}},"
    "  'object': {'type': 'object', 'properties': {'name': {'$ref': '#/definitions/text'}, 'id': "
    "{'type': 'string'},"
    "   'parent': {'type': 'string'}, 'prefab': {'type': 'string'},"
    "   'components': {'type': 'array', 'items': {'$ref': '#/definitions/component'}}, 'children': "
    "{'$ref': '#/definitions/objects'},"
    "   'bindings': {'$ref': '#/definitions/bindings'}, 'connections': {'$ref': "
    "'#/definitions/connections'}}},"
    "  'bindings': {'type': 'array', 'items': {'type': 'object', 'required': ['source'], "
    "'properties': {"
    "   'target': {'type': 'string'}, 'source': {'type': ['string', 'array']}, 'converter': "
    "{'type': 'string'},"
    "   'observer': {'type': 'string'}, 'children': {'type': 'string'}, 'back': {'type': "
    "'string'}, 'owner': {'type': 'string'}, "
    "'two_way': {'type': 'boolean'},"
    "   'on_read': {'type': 'boolean'}, 'waits': {'type': 'boolean'}, 'optional': {'type': "
    "'boolean'}}}},"
    "  'connections': {'type': 'array', 'items': {'type': 'object', 'required': ['from'], "
    "'properties': {"
    "   'from': {'type': 'string'}, 'to': {'type': 'string'}, 'message': {'type': 'string'}, "
    "'function': {'type': 'string'},"
    "   'guard': {'type': 'string'}, 'arguments': {'type': 'array'}, 'once': {'type': 'boolean'}, "
    "'optional': {'type': 'boolean'}}}},"
    "  'component': {'type': 'object', 'required': ['class'], 'properties': {'class': {'enum': "
    "['StandIn', 'herald:ItemChild']},"
    "   '@name': {'$ref': '#/definitions/text'}, '@priority': {'type': 'integer'}, '@enabled': "
    "{'type': 'boolean'}, '@alone': {'type': 'boolean'},"
    "   '@phase': {'anyOf': [{'type': 'integer'}, {'enum': ['host', 'input', 'logic', 'collider', "
    "'transform', 'render']}]}},"
    "   'allOf': [{'if': {'properties': {'class': {'const': 'StandIn'}}}, 'then': {'properties': "
    "{'child': {'type': 'string'}}}}]}}}";

static json_t *defined(const char *name) {
    return json_pack("{ss+}", "$ref", "#/definitions/", name);
}

static json_t *list_of(json_t *item, size_t least, size_t most) {
    return json_pack("{ss so sI sI}", "type", "array", "items", item, "minItems", (json_int_t)least,
                     "maxItems", (json_int_t)most);
}

static json_t *schema_of_fields(hd_job *job, hd_fields fields, const void *defaults);

static json_t *schema_of_item(hd_job *job, const hd_property_desc *property) {
    const hd_layout *layout = property->layout;
    const size_t floats = hd_floats_in(&property->type);
    if (layout && layout->fields)
        return json_pack("{ss so}", "type", "object", "properties",
                         schema_of_fields(job, (hd_fields){layout->fields, layout->count}, NULL));
    if (layout) {
        json_t *names = json_array();
        for (size_t at = 0; at < layout->count; at++)
            hd_job_append(job, names, json_string(layout->enumerators[at].name));
        return json_pack("{s[{so}{ss}]}", "anyOf", "enum", names, "type", "integer");
    }
    switch (property->type.tag) {
    case HD_TYPE_BOOL: return json_pack("{ss}", "type", "boolean");
    case HD_TYPE_INT: return json_pack("{ss}", "type", "integer");
    case HD_TYPE_UINT:
        return json_pack("{s[ss] si ss}", "type", "integer", "string", "minimum", 0, "pattern",
                         "^[0-9]{19,20}$");
    case HD_TYPE_FLOAT:
        return property->type.size > sizeof(double)
                   ? json_pack("{s[ss]}", "type", "number", "string")
                   : json_pack("{s[o]}", "allOf", defined("real"));
    case HD_TYPE_STRING: return json_pack("{s[o]}", "allOf", defined("text"));
    case HD_TYPE_OBJECT: return json_pack("{s[ss]}", "type", "string", "null");
    case HD_TYPE_COLOR:
        return json_pack("{s[o{ssss}]}", "anyOf", list_of(defined("real"), 3, 4), "type", "string",
                         "pattern", "^#([0-9a-fA-F]{2}){3,4}$");
    default: return list_of(defined("real"), floats, floats);
    }
}

static json_t *schema_of_value(hd_job *job, const hd_property_desc *property) {
    if (property->flags & HD_PROPERTY_TEXT)
        return json_pack("{s[sss] sI sI}", "type", "string", "null", "array", "maxLength",
                         (json_int_t)property->length - 1, "maxItems",
                         (json_int_t)property->length);
    json_t *item = schema_of_item(job, property);
    if (hd_grows(property)) return json_pack("{ss so}", "type", "array", "items", item);
    if (property->counted_by && property->type.tag == HD_TYPE_FLOAT)
        return json_pack("{s[oo]}", "anyOf", item,
                         list_of(schema_of_item(job, property), 0, property->length));
    return property->length ? list_of(item, 0, property->length) : item;
}

static json_t *schema_of_fields(hd_job *job, hd_fields fields, const void *defaults) {
    json_t *all = json_object();
    for (size_t at = 0; at < fields.count; at++) {
        const hd_property_desc *field = &fields.items[at];
        if ((field->flags & HD_PROPERTY_HIDDEN) ||
            (field->get && (field->flags & HD_PROPERTY_READ_ONLY)))
            continue;
        json_t *schema = hd_job_put(job, all, field->name, schema_of_value(job, field));
        if (defaults && !field->get)
            hd_job_put(job, schema, "default", hd_write_field(job, NULL, fields, field, defaults));
    }
    return all;
}

/* A library's own class, which nobody writes but a save may hold. */
static bool is_private_but_saved(const hd_class *of_class) {
    const hd_class_desc *desc = hd_class_desc_of(of_class);
    return !strncmp(desc->name, "herald:", 7) && !desc->is_service && !desc->is_unsaved &&
           strcmp(desc->name, "herald:ItemChild") != 0;
}

json_t *hd_make_schema(hd_job *job, const hd_class *only) {
    char text[sizeof frame];
    for (size_t at = 0; at < sizeof frame; at++)
        text[at] = (char)(frame[at] == '\'' ? '"' : frame[at]);
    json_t *schema = json_loads(text, 0, NULL), *names = NULL, *cases = NULL;
    if (json_unpack(schema, "{s{s{s{s{so}} so}}}", "definitions", "component", "properties",
                    "class", "enum", &names, "allOf", &cases))
        return schema;
    for (const hd_class *each = NULL; (each = hd_next_class(job->world, each));) {
        if (!only && is_private_but_saved(each))
            hd_job_append(job, names, json_string(hd_class_name(each)));
        if (!hd_is_in_catalog(each, only)) continue;
        hd_job_append(job, names, json_string(hd_class_name(each)));
        hd_job_append(
            job, cases,
            json_pack("{s{s{s{ss}}} s{so}}", "if", "properties", "class", "const",
                      hd_class_name(each), "then", "properties",
                      schema_of_fields(job, hd_fields_of(each), hd_class_desc_of(each)->defaults)));
    }
    return schema;
}
