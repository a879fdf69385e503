/* Objects, and the components attached to them. */
#ifndef HERALD_OBJECT_H
#define HERALD_OBJECT_H

#include <herald/class.h>

HD_BEGIN_C_

/* Returns a new object with no components, or HD_NIL on failure. */
HD_API hd_object hd_spawn(hd_world *world);

/* Destroys an object and its descendants at once. Their components stay readable until the
 * outermost send returns. It never fails, and ignores nil and dead objects. */
HD_API void hd_destroy(hd_object object);

/* Destroys an object as a change of level does: what its detached and clean_up hooks spawn is
 * discarded too. That spares services, objects that have been given a parent, and those for which
 * `spares`, which may be NULL, returns true. */
HD_API void hd_discard(hd_object object, bool (*spares)(hd_object debris));

/* From here on components are put in order as in a new world, whatever came and went before: after
 * all that are attached now, or else only in the classes that have none. Levels and scenes do it.
 */
HD_API void hd_restart_order(hd_world *world, bool after_all);

/* How many times hd_discard has been called. When it changes, a cache can drop what the level used.
 */
HD_API uint64_t hd_discard_count(const hd_world *world);

/* True for HD_NIL alone: a handle to an object that has died is not nil. */
HD_INLINE_ bool hd_is_nil(hd_object object) { return !object.slot_; }

/* False for HD_NIL, and from the moment that the object is destroyed. */
HD_INLINE_ bool hd_alive(hd_object object) { return hd_is_alive_(object); }

/* Whether two handles name the same object, living or dead, or are both nil. */
HD_INLINE_ bool hd_same(hd_object a, hd_object b) { return a.slot_ == b.slot_ && a.id_ == b.id_; }

/* The world of a living or dead object; NULL for HD_NIL. */
HD_INLINE_ hd_world *hd_world_of(hd_object object) {
    return object.slot_ ? (hd_world *)(void *)object.slot_->table->gate : NULL;
}

/* A number to print (with %llu) that no other object of the world has or will have; 0 for nil.
 * Errors show it as #id when the object has no name. */
HD_INLINE_ unsigned long long hd_id(hd_object object) { return object.id_; }

/* Names an object; the name is copied, need not be unique, and NULL removes it. */
HD_API hd_status hd_set_name(hd_object object, const char *name);

/* The name, or NULL. It lasts until the object is renamed or destroyed, deferred as ever. */
HD_API const char *hd_name(hd_object object);

/* Attaches a new component and returns it, or NULL on failure. It keeps its address until it is
 * detached. After the type come, in any order, options and initial values:
 *
 *     hd_attach(ninja, Timer, HD_NAMED("steps"), HD_PRIORITY(5), .interval = 0.3f);
 *
 * Each value is an assignment over the defaults, made before set-up. Braces cannot be assigned:
 * write .position = HD_VEC3(0, 1, 0), or put a compound literal in parentheses. */
#define hd_attach(object, ...) HD_CAT_(HD_ATTACH_, HD_HAS_MORE_(__VA_ARGS__))(object, __VA_ARGS__)

#define HD_NAMED(text) (hd_draft_options_()->name = (text))
#define HD_PRIORITY(number) \
    (hd_draft_options_()->has_priority = true, hd_draft_options_()->priority = (number))
#define HD_PHASE(number) \
    (hd_draft_options_()->has_phase = true, hd_draft_options_()->phase = (number))

/* A zero field means its default. */
typedef struct hd_attach_desc {
    const void *values; /* a whole component, used in place of the defaults */
    const char *name;   /* copied; no two components of an object share one */
    bool has_phase, has_priority;
    int phase, priority;
    bool ignores_requirements; /* neither checks nor adds what the class requires */
} hd_attach_desc;

/* hd_attach_class for other languages: `desc_size` is the size of the caller's descriptor. */
HD_API void *hd_attach_class_sized(hd_object object, hd_class *of_class, const hd_attach_desc *desc,
                                   size_t desc_size);

/* hd_attach for a class known at run time. `desc` may be NULL. */
HD_INLINE_ void *hd_attach_class(hd_object object, hd_class *of_class, const hd_attach_desc *desc) {
    return hd_attach_class_sized(object, of_class, desc, sizeof *desc);
}

/* Detaches a component at once; it stays readable until the outermost send returns. It needs no
 * memory, and ignores NULL and dead objects. Another object's component is reported. */
HD_API void hd_detach(hd_object object, const void *component);

/* A disabled component gets no messages and does not respond, but hd_get finds it. Disabling needs
 * no memory. */
HD_API hd_status hd_set_enabled(hd_object object, const void *component, bool enabled);

/* Whether the component is attached to the object, and not disabled. */
HD_API bool hd_is_enabled(hd_object object, const void *component);

/* The first component in the walk that is of this class or a subclass, or NULL. */
#define hd_get(object, type) ((type *)hd_get_quickly_(object, &hd_class_for_##type))

/* The component with this name, if it is of this class or a subclass; else NULL. */
#define hd_get_named(object, type, name) \
    ((type *)hd_get_matching_(object, &hd_class_for_##type, name, NULL))

/* The next one of the class after `previous`, or the first after NULL; NULL at the end. */
#define hd_get_next(object, type, previous) \
    ((type *)hd_get_matching_(object, &hd_class_for_##type, NULL, previous))

/* The general form of the three: each of the last three arguments may be NULL, for "any". */
HD_API void *hd_find_component(hd_object object, const hd_class *of_class, const char *name,
                               const void *previous);

/* What hd_component_at tells. */
typedef struct hd_component {
    void *data;
    hd_class *of_class;
    const char *name; /* or NULL */
    int phase, priority;
    bool enabled;
    size_t attach_order; /* higher for one that was attached later */
} hd_component;

/* Describes the component at a position in the walk. Returns false past the last one. */
HD_API bool hd_component_at(hd_object object, size_t position, hd_component *component);

/* The class of one of the object's components, or NULL if it has no such component. */
HD_API hd_class *hd_class_of_component(hd_object object, const void *component);

/* Whether the object has a component whose class is a service. */
HD_API bool hd_is_service(hd_object object);

/* The world's one component of a class, such as the score. NULL if there is none, and also, with
 * HD_ERROR_AMBIGUOUS, if there are several. */
#define hd_the(world, type) ((type *)hd_the_quickly_(world, &hd_class_for_##type))
HD_API void *hd_the_component(hd_class *of_class);

/* Loops over every component of a class and its subclasses, disabled ones too, in broadcast order:
 *
 *     HD_EACH(world, Health, health, owner) { if (health->points <= 0) hd_destroy(owner); }
 *
 * The body may do all that a handler may. Components attached meanwhile are not visited. `break`
 * is fine anywhere; `return` and `goto` out of the body need gcc or clang. */
#define HD_EACH(world, type, component, owner) HD_EACH_OF_CLASS_(world, type, component, owner, ~)

/* The same, for those whose objects also have up to four siblings when their turn comes. Each is
 * what hd_get would give then, and is never NULL. It is fastest with the rarest class first.
 *
 *     HD_EACH_WITH(world, Mover, mover, owner, (Transform, at)) { at->x += mover->speed; } */
#define HD_EACH_WITH(world, type, component, owner, ...) \
    HD_EACH_OF_CLASS_(world, type, component, owner, ~, __VA_ARGS__)

/* HD_EACH for a class known at run time. The world is held from begin to end. Begin returns NULL on
 * failure, which the other two accept; next returns NULL after the last component. */
typedef struct hd_iterator hd_iterator;
HD_API hd_iterator *hd_each_begin(hd_class *of_class);
HD_API void *hd_each_next(hd_iterator *iterator, hd_object *owner);
HD_API void hd_each_end(hd_iterator *iterator);

HD_END_C_

#include <herald/detail/object_macros.h>

#endif
