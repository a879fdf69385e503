/* Kinds, which name a composition so that the compiler can check it, and typed lists of them. */
#ifndef HERALD_KIND_H
#define HERALD_KIND_H

#include <herald/object.h>

HD_BEGIN_C_

/* Declares a kind, at file scope: HD_KIND(Sprite, Transform, Render);
 * `Sprite` is then a small struct whose `object` field is the handle. */
#define HD_KIND(kind, ...) HD_DEFINE_KIND_(kind, __VA_ARGS__)

/* Spawns an object with all of the kind's components, attached in order, or on failure nothing at
 * all (`object` is then nil). Initial values are written as for hd_attach, class by class:
 *
 *     Sprite cloud = hd_spawn_kind(world, Sprite, (Transform, .position.y = 4));
 */
#define hd_spawn_kind(world, ...) HD_SPAWN_KIND_(world, HD_FIRST_(__VA_ARGS__), __VA_ARGS__)

/* The object as a kind if it has all of the kind's components now; else `object` is nil. */
#define hd_as_kind(object, kind) (hd_as_kind_##kind)(object)

/* hd_get for a kind. It does not compile unless the kind has the class, and gives NULL only if the
 * component has since been detached or the object destroyed. */
#define hd_kind_get(value, type) ((void)sizeof((value).hd_has_##type), hd_get((value).object, type))

/* A list of objects that all have a component of one class: HD_LIST(Render) visible = {0};
 * A member that dies or loses the component drops out. Its members belong to one world; clear the
 * list before that world ends, or in a clean-up hook. */
#define HD_LIST(type)       \
    struct {                \
        hd_list list;       \
        type *hd_of_##type; \
    }

/* Appends a value of any kind that has the class, or does not compile. Returns an hd_status. */
#define hd_list_add(typed_list, type, value)                                        \
    ((void)sizeof((typed_list)->hd_of_##type), (void)sizeof((value).hd_has_##type), \
     hd_list_add_(&(typed_list)->list, &hd_class_for_##type, (value).object))

/* Removes every entry of an object. */
#define hd_list_remove(typed_list, object) hd_list_remove_(&(typed_list)->list, object)

/* How many members there are now. It checks each one. */
#define hd_list_count(typed_list) hd_list_count_(&(typed_list)->list)

/* Empties the list and frees its memory. */
#define hd_list_clear(typed_list) hd_list_clear_(&(typed_list)->list)

/* Loops over the members in the order added, by the rules of HD_EACH. */
#define HD_EACH_IN(typed_list, type, component, owner) \
    HD_EACH_IN_LIST_(typed_list, type, component, owner)

/* The fields are private. */
typedef struct hd_list {
    hd_world *world_;
    hd_class *class_;
    hd_object *members_;
    size_t count_, capacity_, loops_;
} hd_list;

HD_END_C_

#include <herald/detail/kind_macros.h>

#endif
