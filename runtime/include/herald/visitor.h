/* Visitors: messages that carry their own behaviour, so that no class has to know them.
 *
 *     typedef struct { float heat; } Fire;
 *     HD_VISIT(Fire, Health) { self->points -= visitor->heat; }
 *     HD_VISIT(Fire, Ice) { hd_detach(owner, self); }
 *     HD_VISITOR(Fire, Health, Ice);
 *
 *     hd_visit(ninja, Fire, &fire);
 */
#ifndef HERALD_VISITOR_H
#define HERALD_VISITOR_H

#include <herald/object.h>
#include <herald/world.h>

HD_BEGIN_C_

/* Begins the function for one class. The body sees `visitor`, `self` and `owner`. */
#define HD_VISIT(visitor_type, type) HD_DEFINE_VISIT_(visitor_type, type)

/* Defines a visitor, once in the program, from the classes that it has functions for. */
#define HD_VISITOR(visitor_type, ...) HD_DEFINE_VISITOR_(visitor_type, __VA_ARGS__)

/* Makes a visitor that is defined elsewhere usable in this file. */
#define HD_DECLARE_VISITOR(visitor_type) \
    HD_EXTERN_ size_t hd_visit_for_##visitor_type(hd_object object, visitor_type *visitor)

/* Visits the object's enabled components in walk order, attached objects' too, as an event would
 * reach them. Each gets the function of its most specific class, or is ignored. Takes a pointer to
 * the visitor, and returns how many it visited. */
#define hd_visit(object, visitor_type, ...) (hd_visit_for_##visitor_type)(object, __VA_ARGS__)

/* What a visitor does for one class. */
typedef struct hd_visitor_entry {
    const hd_class *of_class;
    void (*visit)(void *visitor, void *self, hd_object owner);
} hd_visitor_entry;

/* The function behind hd_visit. */
HD_API size_t hd_visit_with(hd_object object, const hd_visitor_entry *entries, size_t count,
                            void *visitor);

HD_END_C_

#include <herald/detail/visitor_macros.h>

#endif
