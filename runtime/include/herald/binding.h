/* Bindings keep properties in step. A binding applies when it is made, and goes when any of its
 * components does. A change is complete, through every binding and then every observer, when the
 * call that made it returns; one made by a setter, a converter or an observer follows when that
 * returns. Writing an equal value, NaN included, propagates nothing. */
#ifndef HERALD_BINDING_H
#define HERALD_BINDING_H

#include <herald/function.h>
#include <herald/property.h>

HD_BEGIN_C_

/* A ring of bindings that is still changing after this many laps is reported and cut off. */
enum { HD_MAX_LAPS = 100 };

/* It is all zeroes if no binding was made. It may be held as long as its world lives. */
typedef struct hd_binding {
    hd_world *world;
    uint64_t number;
} hd_binding;

/* Makes `target` follow a source. Fields of hd_binding_desc may come after them:
 *
 *     hd_bind(HD_PROPERTY(slider, Slider, value), HD_PROPERTY(radio, Sound, volume),
 *             .two_way = true);
 */
#define hd_bind(target_property, ...) \
    hd_bind_with(HD_DESC_(hd_binding_desc, .target = target_property, .sources[0] = __VA_ARGS__))

/* Makes `target` a function of one source or several: hd_compute(bar, shareOf, points, most). */
#define hd_compute(target_property, function, ...)                    \
    hd_bind_with(HD_DESC_(hd_binding_desc, .target = target_property, \
                          .converter = HD_FUNCTION_OF(function),      \
                          HD_NUMBERED_(.sources, __VA_ARGS__)))

/* Calls a function that takes the old value and the new one, after each change. Fields of
 * hd_binding_desc may follow: hd_observe(points, onHurt, .user = hud). For a list, see items.h. */
#define hd_observe(source_property, ...)                                  \
    hd_bind_with(HD_DESC_(hd_binding_desc, .sources[0] = source_property, \
                          HD_FUNCTION_AND_REST_(.converter, __VA_ARGS__)))

/* A zero field means its default. */
typedef struct hd_binding_desc {
    hd_property target;                    /* none for an observer */
    hd_property sources[HD_MAX_ARGUMENTS]; /* up to the first that is all zeroes */
    /* Takes the sources and gives the target; or the observer. Without one the types must fit: a
     * real does not fit a whole number, nor any number a bool. */
    const hd_function *converter;
    const hd_function *back; /* the converter from the target to the source, if two-way */
    bool two_way;
    /* For sources that cannot announce changes: it applies whenever hd_read or hd_read_into reads
     * the target, and at no other time. A target has at most one such binding. */
    bool on_read;
    bool waits; /* does not apply until a source changes */
    /* The functions' `owner`, with which the binding also goes. Default: the target's object, or
     * for an observer the source's. */
    hd_object owner;
    void *user;
    /* Is called with `user` when the binding and its clones have gone and are not running; not if
     * it could not be made. As for a closure, it must not call Herald. Listing leaves it out. */
    void (*release)(void *user);
    /* Of `owner`; see hd_bind_children. With `waits`, those that it finds are right. */
    bool keeps_children;
    bool is_transient; /* saves and clones leave it out, with no warning */
} hd_binding_desc;

/* hd_bind_with and hd_next_binding for other languages: `desc_size` is the caller's. */
HD_API hd_binding hd_bind_sized(const hd_binding_desc *desc, size_t desc_size);
HD_API hd_binding hd_next_binding_sized(hd_world *world, hd_binding previous, hd_binding_desc *desc,
                                        size_t desc_size);

/* The function behind the macros. */
HD_INLINE_ hd_binding hd_bind_with(const hd_binding_desc *desc) {
    return hd_bind_sized(desc, sizeof *desc);
}

/* Removes a binding, and leaves the values as they are. Returns false if it had already gone. */
HD_API bool hd_unbind(hd_binding binding);

/* Lists the world's bindings, oldest first, from all zeroes to all zeroes. `desc` gets what would
 * make the same one again; `waits` says that the target has been changed since it applied. */
HD_INLINE_ hd_binding hd_next_binding(hd_world *world, hd_binding previous, hd_binding_desc *desc) {
    return hd_next_binding_sized(world, previous, desc, sizeof *desc);
}

/* Changes between these two propagate together, at the outermost end. The world is held meanwhile,
 * and hd_batch_end returns what hd_unhold does. */
HD_API void hd_batch_begin(hd_world *world);
HD_API bool hd_batch_end(hd_world *world);

HD_END_C_

#endif
