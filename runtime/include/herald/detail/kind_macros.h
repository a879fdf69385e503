/* What HD_KIND, hd_spawn_kind and HD_EACH_IN expand to. */
#ifndef HERALD_DETAIL_KIND_MACROS_H
#define HERALD_DETAIL_KIND_MACROS_H

#include <herald/kind.h>

HD_BEGIN_C_

/* One class of a kind, and where its initial values lie in the kind's draft. */
struct hd_kind_part {
    struct hd_class_source *source;
    size_t offset;
};

/* Returns `world`, or NULL if a class could not be registered. */
HD_API hd_world *hd_kind_defaults_(hd_world *world, const struct hd_kind_part *parts, size_t count,
                                   void *values);
HD_API hd_object hd_kind_spawn_(hd_world *world, const struct hd_kind_part *parts, size_t count,
                                const void *values);

struct hd_list_loop {
    hd_list *list;
    size_t next, end;
    bool started;
};

HD_API hd_status hd_list_add_(hd_list *list, struct hd_class_source *source, hd_object object);
HD_API void hd_list_remove_(hd_list *list, hd_object object);
HD_API size_t hd_list_count_(const hd_list *list);
HD_API void hd_list_clear_(hd_list *list);
HD_API struct hd_list_loop hd_list_begin_(hd_list *list);
HD_API void *hd_list_next_(struct hd_list_loop *loop, hd_object *owner);
HD_API void hd_list_end_(struct hd_list_loop *loop);

HD_END_C_

/* clang-format off */
#define HD_DEFINE_KIND_(kind, ...) \
    typedef struct kind { hd_object object; HD_FOR_(HD_KIND_MARK_, ~, ~, __VA_ARGS__) } kind; \
    typedef struct { \
        hd_world *hd_home; \
        HD_FOR_(HD_KIND_VALUES_, ~, ~, __VA_ARGS__) \
    } hd_values_of_##kind; \
    static const struct hd_kind_part hd_parts_of_##kind[] = { \
        HD_FOR_(HD_KIND_PART_, kind, ~, __VA_ARGS__)}; \
    static inline HD_UNUSED_ kind hd_as_kind_##kind(hd_object hd_candidate) { \
        kind hd_typed; \
        memset(&hd_typed, 0, sizeof hd_typed); \
        if (hd_alive(hd_candidate) HD_FOR_(HD_KIND_HAS_, ~, ~, __VA_ARGS__)) \
            hd_typed.object = hd_candidate; \
        return hd_typed; \
    } \
    static inline HD_UNUSED_ void hd_begin_kind_##kind(struct hd_draft *hd_draft, \
                                                       hd_values_of_##kind *hd_drafted, \
                                                       hd_world *hd_home) { \
        hd_drafted->hd_home = \
            hd_kind_defaults_(hd_home, hd_parts_of_##kind, HD_COUNT_(__VA_ARGS__), hd_drafted); \
        hd_draft_push_(hd_draft, hd_drafted); \
    } \
    static inline HD_UNUSED_ kind hd_finish_kind_##kind(void) { \
        const hd_values_of_##kind *hd_drafted = (hd_values_of_##kind *)hd_draft_pop_()->values; \
        return hd_as_kind_##kind(hd_kind_spawn_(hd_drafted->hd_home, hd_parts_of_##kind, \
                                                HD_COUNT_(__VA_ARGS__), hd_drafted)); \
    } \
    struct hd_semicolon_

#define HD_KIND_MARK_(unused, type) char hd_has_##type;
#define HD_KIND_VALUES_(unused, type) type hd_has_##type;
#define HD_KIND_PART_(kind, type) {&hd_class_for_##type, offsetof(hd_values_of_##kind, hd_has_##type)},
#define HD_KIND_HAS_(unused, type) && hd_get(hd_candidate, type)

#define HD_SPAWN_KIND_(world, kind, ...) HD_SPAWN_NAMED_KIND_(world, kind, __VA_ARGS__)
#define HD_SPAWN_NAMED_KIND_(world, kind, ...) \
    ((hd_begin_kind_##kind)(HD_TEMPORARY_(struct hd_draft), HD_TEMPORARY_(hd_values_of_##kind), \
                            world), \
     HD_OUTER_(HD_KIND_GROUP_, kind, __VA_ARGS__) hd_finish_kind_##kind())
#define HD_KIND_GROUP_(kind, group) \
    HD_FOR_(HD_KIND_VALUE_, \
            ((hd_values_of_##kind *)hd_draft_values_())->HD_CAT_(hd_has_, HD_FIRST_ group), \
            HD_UNWRAP_ group)
#define HD_KIND_VALUE_(target, field) (void)HD_INITIAL_((target field)),

#define HD_EACH_IN_LIST_(typed_list, type, component, owner) \
    for (struct hd_list_loop hd_each_##component HD_ON_SCOPE_EXIT_(hd_list_end_) = \
             ((void)sizeof((typed_list)->hd_of_##type), hd_list_begin_(&(typed_list)->list)); \
         !hd_each_##component.started; hd_list_end_(&hd_each_##component)) \
        for (hd_object owner = HD_NIL; !hd_each_##component.started; \
             hd_each_##component.started = true) \
            for (type *component; \
                 (component = (type *)hd_list_next_(&hd_each_##component, &owner)) != NULL;)
/* clang-format on */

#endif
