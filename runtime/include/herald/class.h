/* Classes: a component's struct, with its methods and hooks. */
#ifndef HERALD_CLASS_H
#define HERALD_CLASS_H

#include <herald/selector.h>

HD_BEGIN_C_

/* The walk visits components by phase, then by priority (higher first), then in attach order. Any
 * int is a phase, so HD_PHASE_LOGIC + 10 comes between LOGIC and COLLIDER. */
enum {
    HD_PHASE_HOST = -200,
    HD_PHASE_INPUT = -100,
    HD_PHASE_LOGIC = 0,
    HD_PHASE_COLLIDER = 100,
    HD_PHASE_TRANSFORM = 200,
    HD_PHASE_RENDER = 300
};

/* Begins a method: HD_METHOD(Health, hitPoints) { return self->points; }
 * The body sees `self`, `owner` (its object) and `msg` (the arguments, const). */
#define HD_METHOD(type, selector) HD_DEFINE_METHOD_(type, false, selector)

/* Begins a method that also sees up to four siblings:
 *
 *     HD_METHOD_WITH(Mover, update, (Transform, transform)) { if (transform) transform->x += 1; }
 *
 * Each is what hd_get(owner, Transform) gives as the method starts, NULL included. A broadcast has
 * them ready, at the cost of a pointer each, and is several times as fast as with hd_get. */
#define HD_METHOD_WITH(type, ...) HD_DEFINE_METHOD_(type, false, __VA_ARGS__)

/* The same, with or without siblings, for a heavy method that touches only `self` and those. A
 * broadcast spreads it over threads (see hd_world_desc), with the same result for any number. There
 * it may read what no one writes, and call hd_changed and hd_fail, which take effect when all have
 * run. Whatever would change the world or run game code is refused, as HD_ERROR_PARALLEL. */
#define HD_METHOD_PARALLEL(type, ...) HD_DEFINE_METHOD_(type, true, __VA_ARGS__)

/* HD_METHOD as a static hd_method called `function`, for hd_class_set_method. */
#define HD_METHOD_NAMED(function, type, selector) \
    HD_DEFINE_NAMED_METHOD_(function, hd_body_of_##function, type, selector, ~)

/* Begins a hook: HD_HOOK(Sound, clean_up) { ... }
 * The body sees `self` and `owner`; hd_class_desc gives the hooks and their other parameters. */
#define HD_HOOK(type, hook) HD_DEFINE_HOOK_##hook(type)

/* Defines a class, once in the program, after its methods and hooks:
 *
 *     HD_CLASS(Health, .phase = HD_PHASE_LOGIC, HD_DEFAULTS(.points = 100),
 *              HD_METHODS(Health, update, takeDamage));
 *
 * After the type come, in any order, fields of hd_class_desc and the parts below. A world
 * registers the class at first use. */
#define HD_CLASS(...) HD_DEFINE_CLASS_(HD_FIRST_(__VA_ARGS__), __VA_ARGS__)

/* Makes a class that is defined elsewhere usable in this file. */
#define HD_DECLARE_CLASS(type) HD_EXTERN_ struct hd_class_source hd_class_for_##type

/* A new component's values, as an initialiser; the rest are zero. In a class that extends another
 * they go over the base's defaults instead, and are written as for hd_attach. */
#define HD_DEFAULTS(...) (hd_DEFAULTS, __VA_ARGS__)

/* The class's methods (up to 64) and hooks. With -Wall, one that is not listed warns as unused. */
#define HD_METHODS(...) (hd_METHODS, __VA_ARGS__)
#define HD_HOOKS(...) (hd_HOOKS, __VA_ARGS__)

/* The properties whose HD_GETTER and HD_SETTER have been written. */
#define HD_GETTERS(...) (hd_GETTERS, __VA_ARGS__)
#define HD_SETTERS(...) (hd_SETTERS, __VA_ARGS__)

/* The events that its components emit, which can be connected. */
#define HD_EMITS(...) (hd_EMITS, __VA_ARGS__)

/* Inherits from `base`, which is the struct's first member and is called `member`. */
#define HD_EXTENDS(base, member) (hd_EXTENDS, base, member)

/* Claims protocols. It does not compile unless HD_METHODS lists all their selectors. A class that
 * extends another, whose methods the compiler cannot see, is checked when it is registered. */
#define HD_CONFORMS(...) (hd_CONFORMS, __VA_ARGS__)

/* Classes that the object must already have, and protocols to which it must already conform, when
 * this one is attached. */
#define HD_REQUIRES(...) (hd_REQUIRES, __VA_ARGS__)

/* The world's hd_class for a type, registered if need be. NULL on failure. */
#define HD_CLASS_OF(world, type) hd_class_from_source_(world, &hd_class_for_##type)

/* Registers classes now, so that their names are known before their first use, and returns an
 * hd_status: HD_REGISTER(world, Health, Shield). */
#define HD_REGISTER(world, ...) \
    hd_register_sources_(       \
        world, HD_ARRAY_(hd_source_pointer_, HD_FOR_(HD_SOURCE_ITEM_, ~, ~, __VA_ARGS__) NULL))

/* The one calling convention. `message` points to the arguments, and `result` to room for the
 * result, which a method that has one must fill. */
typedef void (*hd_method)(void *self, hd_object owner, const void *message, void *result);

/* One entry of a class's method list. */
typedef struct hd_method_desc {
    const hd_selector *selector;
    hd_method method;
    /* Leave it NULL. HD_METHOD generates it, so that a broadcast runs as an array loop. */
    size_t (*loop_)(const struct hd_run_ *run, const void *message);
} hd_method_desc;

struct hd_closure;
struct hd_invocation;
struct hd_property_desc;
struct hd_protocol;

/* A zero field means its default. */
typedef struct hd_class_desc {
    const char *name;      /* HD_CLASS uses the type's name unless you give one */
    const char *type_name; /* optional; part of the layout that tells two classes apart */
    size_t size, align;    /* default alignment: any that a type of this size can need, up to 16 */
    const void *defaults;  /* `size` bytes; default: the base's defaults, then zeroes */
    int phase, priority;   /* with a base and both zero, the base's are inherited... */
    bool own_order;        /* ...unless this is set */
    const hd_method_desc *methods;
    size_t method_count;

    hd_class *base; /* its methods, hooks, requirements, properties and events are inherited */
    hd_class *const *required;
    size_t required_count;
    bool adds_required; /* attach what is missing, with its defaults, rather than fail */

    /* Its object is part of the program rather than of the game, as a window is: it outlives
     * levels, and scene files neither save nor replace it. */
    bool is_service;
    bool is_unsaved; /* a file cannot hold its components, so a save warns of them */

    const struct hd_property_desc *properties;
    size_t property_count;
    const hd_selector *const *events; /* that it emits */
    size_t event_count;

    /* Runs before the component joins its object; the base's runs first. Any status but HD_OK
     * fails the attach, and the class's other two hooks do not run. Explain with hd_fail. */
    hd_status (*set_up)(void *self, hd_object owner);
    /* Tells the component, at once, that it was detached or its object destroyed. hd_get still
     * finds its siblings. The base's runs last, as for clean_up. */
    void (*detached)(void *self, hd_object owner);
    /* Frees what set_up made, when the outermost send has returned. `owner` may be dead. */
    void (*clean_up)(void *self, hd_object owner);

    /* Runs in place of set_up when a reload has moved the component: its properties are as they
     * were, and it makes the rest. */
    hd_status (*rebuild)(void *self, hd_object owner);

    /* Names the object that takes a message which no method answers, or HD_NIL to decline. */
    hd_object (*forward_to)(void *self, hd_object owner, const hd_selector *selector);
    /* Takes a message that is still unanswered. The invocation lasts until the hook returns. */
    void (*catch_all)(void *self, hd_object owner, struct hd_invocation *invocation);
    /* Says which selectors catch_all takes. Default: all. */
    bool (*catches)(void *self, hd_object owner, const hd_selector *selector);

    /* Tells the component that its object has another parent now, or none. The base's runs last. */
    void (*reparented)(void *self, hd_object owner);

    /* Leave it NULL. HD_METHODS generates it, with an item for each method. */
    const struct hd_method_traits_ *const *method_traits_;
    /* hd_spawn_kind never joins it with a sibling, which would change the order of both. */
    bool keeps_attach_order;
    /* Its own clean_up hook frees nothing but leases and memory from hd_allocate. Herald mostly
     * sees that for itself, and refuses a snapshot where it cannot; see rewind.h. */
    bool rewinds;

    const struct hd_protocol *const *protocols; /* that it claims; subclasses do too */
    size_t protocol_count;
    const struct hd_protocol *const *required_protocols;
    size_t required_protocol_count;

    const struct hd_closure *closures; /* further methods, hooks and accessors; see closure.h */
    size_t closure_count;
} hd_class_desc;

/* hd_class_register for other languages: `desc_size` is the size of the caller's descriptor. */
HD_API hd_class *hd_class_register_sized(hd_world *world, const hd_class_desc *desc,
                                         size_t desc_size);

/* Registers a class with no macro; the descriptor and all it points to are copied. If the world has
 * a class of that name and layout, that one is returned unchanged. Returns NULL on failure. */
HD_INLINE_ hd_class *hd_class_register(hd_world *world, const hd_class_desc *desc) {
    return hd_class_register_sized(world, desc, sizeof *desc);
}

/* hd_class_redefine for other languages: `desc_size` is the size of each descriptor. */
HD_API hd_status hd_class_redefine_sized(hd_world *world, const hd_class_desc *descs, size_t count,
                                         size_t desc_size);

/* Gives the world's classes of these names new contents, all or none, as a reload does (see
 * module.h): components whose layout changes move, and keep their properties. A base comes before
 * its subclasses, and if its layout changes they must all be there. A macro's class cannot change
 * its layout, nor a module's anything. It cannot be done inside a handler or a hold. */
HD_INLINE_ hd_status hd_class_redefine(hd_world *world, const hd_class_desc *descs, size_t count) {
    return hd_class_redefine_sized(world, descs, count, sizeof *descs);
}

/* The world's class of that name, or NULL. */
HD_API hd_class *hd_class_named(const hd_world *world, const char *name);

/* Adds or replaces a method, in this world only. Subclasses that do not override it change too.
 * A call that is running finishes; the next one sees the new method. */
HD_API hd_status hd_class_set_method(hd_class *of_class, const hd_selector *selector,
                                     hd_method method);

/* Takes away a method of the class's own, in this world only, so that its base's shows again if
 * there is one. A call that is running finishes. One that a claimed protocol needs is refused. */
HD_API hd_status hd_class_remove_method(hd_class *of_class, const hd_selector *selector);

/* The class's method for a selector, its own or inherited, or NULL. For a closure it is a function
 * that only reports an error; reach the closure with hd_send_to or hd_super. */
HD_API hd_method hd_class_method(const hd_class *of_class, const hd_selector *selector);

/* The class's name, or NULL for NULL. */
HD_API const char *hd_class_name(const hd_class *of_class);

/* The world's copy of the descriptor, or NULL for NULL. Its defaults are complete, and its
 * properties, events and protocols begin with the inherited ones. It lists no methods or closures:
 * see hd_next_method. */
HD_API const hd_class_desc *hd_class_desc_of(const hd_class *of_class);

HD_END_C_

#include <herald/detail/class_macros.h>

#endif
