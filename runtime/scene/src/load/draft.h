/* Working out a component's initial values: from its entries in a file, and from overrides. */
#ifndef HERALD_SCENE_DRAFT_H
#define HERALD_SCENE_DRAFT_H

#include "load/loader.h"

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
    hd_object object;
    void *component;
    hd_member member;
    _Alignas(16) unsigned char value[];
} hd_setting;

/* A component that is being read. */
typedef struct hd_component_draft {
    hd_place place;
    hd_attach_desc options;
    bool is_disabled;
    json_t *unknown;
    hd_setting *settings, **last_setting;
    const void *defaults;
    bool owns_lists;      /* none of its lists is the class's or the caller's */
    bool restores_fields; /* a setter must not undo the fields that are given from here on */
} hd_component_draft;

/* Fields are initial values, as in hd_attach, so their setters do not run. */
void hd_read_draft(hd_loader *loader, hd_component_draft *into, const hd_listed_component *entry,
                   hd_fields fields, unsigned char *values);

/* Applies those of hd_spawn_prefab_values that are for this component, and are still unused. */
void hd_apply_overrides(hd_loader *loader, hd_component_draft *into,
                        const hd_listed_component *entry, hd_object object, unsigned char *values);

#endif
