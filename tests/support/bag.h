/* A class with lists, text and nested values, for a test program of one file. */
#ifndef HERALD_TESTS_BAG_H
#define HERALD_TESTS_BAG_H

#include "testing.h"

typedef enum Element { FIRE = 1, ICE = 4 } Element;
HD_ENUM(Element, (FIRE, "fire"), (ICE, "ice"));

typedef struct Item {
    const char *name;
    int count;
    Element element;
    hd_object maker;
    HD_ITEMS(const char *) tags;
} Item;
HD_STRUCT(Item, name, count, (element, HD_OF(Element)), maker, (tags, HD_GROWABLE));

typedef HD_ITEMS(int) Numbers;

/* The setter of `bounded` keeps its x at most 10, and that of `few` refuses more than three.
 * `mirrored` is `at`, negated. */
typedef struct Bag {
    HD_ITEMS(Item) items;
    Numbers numbers, few;
    Item held;
    const char *labels[3];
    char title[8], cells[4];
    hd_vec3 at, bounded;
    hd_color tint;
    hd_mat4 matrix;
    const char *note;
    int total;
} Bag;
HD_PROPERTIES(Bag, (items, HD_GROWABLE, HD_OF(Item)), (numbers, HD_GROWABLE), (few, HD_GROWABLE),
              (held, HD_OF(Item)), (labels, HD_ARRAY), title, (cells, HD_ARRAY), at, bounded, tint,
              matrix, note, total, (mirrored, HD_COMPUTED(hd_vec3), HD_UNSAVED));

HD_SETTER(Bag, hd_vec3, bounded) {
    self->bounded = HD_VEC3(value.x < 10 ? value.x : 10, value.y, value.z);
    return HD_OK;
}
HD_SETTER(Bag, Numbers, few) {
    if (value.count > 3) return HD_ERROR_LIMIT;
    self->few = value;
    return HD_OK;
}
HD_GETTER(Bag, hd_vec3, mirrored) { return HD_VEC3(-self->at.x, -self->at.y, -self->at.z); }
HD_SETTER(Bag, hd_vec3, mirrored) {
    self->at = HD_VEC3(-value.x, -value.y, -value.z);
    return HD_OK;
}
HD_CLASS(Bag, HD_GETTERS(Bag, mirrored), HD_SETTERS(Bag, bounded, few, mirrored));

#define ITEM(item_name, item_count) \
    ((Item){.name = (item_name), .count = (item_count), .element = FIRE})

/* Shows an item. */
typedef struct Icon {
    const char *name;
    int updates;
} Icon;
HD_PROPERTIES(Icon, name, updates);
HD_CLASS(Icon);

/* An item with a negative count gets no icon. */
HD_FUNCTION(hd_object, iconFor, (Item, item), (hd_object, icon)) {
    if (item.count < 0) return HD_NIL;
    if (hd_is_nil(icon) && !hd_attach(icon = hd_spawn(hd_world_of(owner)), Icon)) {
        hd_destroy(icon);
        return HD_NIL;
    }
    hd_write(icon, Icon, name, item.name);
    hd_get(icon, Icon)->updates++;
    return icon;
}

static inline void register_bags(void) {
    HD_REGISTER(world, Bag, Icon);
    hd_function_register(world, HD_FUNCTION_OF(iconFor));
}

/* Each icon's name and how often it was updated, as notes. */
static inline const char *icons_of(hd_object parent) {
    for (hd_object each = hd_first_child(parent); hd_alive(each); each = hd_next_sibling(each))
        if (hd_get(each, Icon)) note("%s%d", hd_get(each, Icon)->name, hd_get(each, Icon)->updates);
    return take_notes();
}

#endif
