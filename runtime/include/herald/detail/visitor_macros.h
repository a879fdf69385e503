/* What HD_VISIT and HD_VISITOR generate. */
#ifndef HERALD_DETAIL_VISITOR_MACROS_H
#define HERALD_DETAIL_VISITOR_MACROS_H

#include <herald/visitor.h>

/* clang-format off */
#define HD_VISIT_BODY_(visitor_type, type) \
    static void hd_visit_body_##visitor_type##_##type(visitor_type *visitor HD_UNUSED_, \
                                                      HD_SELF_AND_OWNER_(type))

#define HD_DEFINE_VISIT_(visitor_type, type) \
    HD_VISIT_BODY_(visitor_type, type); \
    static void hd_visit_of_##visitor_type##_##type(void *hd_visitor, void *hd_self, \
                                                    hd_object hd_owner) { \
        HD_GUARDED_("the visit of " #visitor_type " to " #type, hd_owner, , \
            hd_visit_body_##visitor_type##_##type((visitor_type *)hd_visitor, (type *)hd_self, \
                                                  hd_owner);) \
    } \
    HD_VISIT_BODY_(visitor_type, type)

#define HD_DEFINE_VISITOR_(visitor_type, ...) \
    HD_DECLARE_VISITOR(visitor_type); \
    size_t hd_visit_for_##visitor_type(hd_object object, visitor_type *visitor) { \
        if (!hd_alive(object)) return 0; \
        hd_world *const hd_home = hd_world_of(object); \
        hd_hold(hd_home); \
        const hd_visitor_entry hd_entries[] = { \
            HD_FOR_(HD_VISITOR_ITEM_, visitor_type, ~, __VA_ARGS__)}; \
        const size_t hd_visited = \
            hd_visit_with(object, hd_entries, HD_COUNT_(__VA_ARGS__), visitor); \
        hd_unhold(hd_home); \
        return hd_visited; \
    } \
    struct hd_semicolon_

#define HD_VISITOR_ITEM_(visitor_type, type) \
    {HD_CLASS_OF(hd_home, type), hd_visit_of_##visitor_type##_##type},
/* clang-format on */

#endif
