/* What hd_attach and HD_EACH expand to. */
#ifndef HERALD_DETAIL_OBJECT_MACROS_H
#define HERALD_DETAIL_OBJECT_MACROS_H

#include <herald/object.h>

HD_BEGIN_C_

HD_API void *hd_attach_source_(hd_object object, struct hd_class_source *source);

/* An attach that needs nothing but a cell, which the caller then fills. Else NULL, with nothing
 * done. */
HD_API void *hd_attach_unfilled_(hd_object object, const hd_class *of_class);

HD_API void *hd_get_matching_(hd_object object, struct hd_class_source *source, const char *name,
                              const void *previous);

/* Initial values that are being written. A C11 expression cannot name a temporary, so the
 * assignments find it through a stack; a stack, because a value may itself attach something. */
struct hd_draft {
    struct hd_draft *outer;
    void *values;
    hd_object object;
    hd_class *of_class;
    hd_attach_desc options;
};

static HD_THREAD_LOCAL_ struct hd_draft *hd_top_draft_ HD_UNUSED_;

static inline HD_UNUSED_ void hd_draft_push_(struct hd_draft *draft, void *values) {
    draft->outer = hd_top_draft_;
    draft->values = values;
    hd_top_draft_ = draft;
}

static inline HD_UNUSED_ struct hd_draft *hd_draft_pop_(void) {
    struct hd_draft *draft = hd_top_draft_;
    hd_top_draft_ = draft->outer;
    return draft;
}

static inline HD_UNUSED_ void *hd_draft_values_(void) { return hd_top_draft_->values; }

static inline HD_UNUSED_ hd_attach_desc *hd_draft_options_(void) { return &hd_top_draft_->options; }

/* A class has its descriptor after two pointers. */
HD_INLINE_ const hd_class_desc *hd_desc_in_(const hd_class *of_class) {
    return (const hd_class_desc *)(const void *)((void *const *)(const void *)of_class + 2);
}

HD_INLINE_ void hd_draft_begin_(struct hd_draft *draft, void *values, size_t size, hd_object object,
                                struct hd_class_source *source) {
    hd_world *world = hd_world_of(object);
    hd_class *of_class = world ? hd_class_known_(world, source) : NULL;
    if (HD_UNLIKELY_(!of_class)) of_class = hd_class_from_source_(world, source);
    if (of_class) memcpy(values, hd_desc_in_(of_class)->defaults, size);
    draft->object.slot_ = object.slot_;
    draft->object.id_ = object.id_;
    draft->of_class = of_class;
    hd_draft_push_(draft, values);
}

/* It reads the draft field by field, and shows the library only copies, so that the compiler need
 * not put a small one in memory at all. */
HD_INLINE_ void *hd_draft_attach_(size_t size) {
    const struct hd_draft *draft = hd_draft_pop_();
    const hd_object object = {draft->object.slot_, draft->object.id_};
    hd_class *of_class = draft->of_class;
    const hd_attach_desc *given = &draft->options;
    if (!of_class) return NULL;
    if (!given->name && !given->has_phase && !given->has_priority) {
        void *component = hd_attach_unfilled_(object, of_class);
        if (HD_LIKELY_(component)) return memcpy(component, draft->values, size);
    }
    unsigned char copy[64];
    hd_attach_desc options = HD_ZEROES_;
    const size_t copied = size <= sizeof copy ? size : 0;
    options.values = copied ? memcpy(copy, draft->values, copied) : draft->values;
    options.name = given->name;
    options.has_phase = given->has_phase;
    options.has_priority = given->has_priority;
    options.phase = given->phase;
    options.priority = given->priority;
    return hd_attach_class(object, of_class, &options);
}

struct hd_each_state {
    hd_iterator *iterator;
    bool started;
};

HD_INLINE_ void hd_each_finish_(struct hd_each_state *state) {
    hd_each_end(state->iterator);
    state->iterator = NULL;
}

/* The list of siblings ends with NULL. */
HD_API hd_iterator *hd_each_begin_with_(hd_class *of_class, const hd_source_pointer_ *sources);
/* The next cells, as either a count or bits, or NULL at the end. `passed` is how many places of the
 * last run the loop has passed. */
HD_API const struct hd_run_ *hd_each_next_run_(hd_iterator *iterator, size_t passed);

/* Its address never leaves the loop, so that the compiler can keep it in registers. */
struct hd_each_cursor {
    const struct hd_run_ *source;
    struct hd_run_ run;
    size_t at, place; /* of the component in the run, and of the sibling being read */
};

HD_INLINE_ bool hd_each_step_(struct hd_each_cursor *cursor, hd_iterator *iterator) {
    if (HD_LIKELY_(++cursor->at < cursor->run.count && !cursor->source->interrupted)) return true;
    if (!cursor->run.bits || cursor->source->interrupted) {
        cursor->source = hd_each_next_run_(iterator, cursor->at);
        if (!cursor->source) return false;
        cursor->run = *cursor->source;
        cursor->at = 0;
        if (cursor->run.count) return true;
    }
    cursor->at = hd_lowest_bit_(cursor->run.bits);
    cursor->run.bits &= cursor->run.bits - 1;
    return true;
}

HD_INLINE_ struct hd_each_cursor hd_each_cursor_(void) {
    struct hd_each_cursor cursor;
    memset(&cursor, 0, sizeof cursor);
    return cursor;
}

HD_END_C_

/* clang-format off */
#define HD_ATTACH_0(object, type) ((type *)hd_attach_source_(object, &hd_class_for_##type))
#define HD_ATTACH_1(object, type, ...) \
    (hd_draft_begin_(HD_TEMPORARY_(struct hd_draft), HD_TEMPORARY_(type), sizeof(type), object, \
                     &hd_class_for_##type), \
     HD_FOR_(HD_INITIAL_VALUE_, (*(type *)hd_draft_values_()), ~, __VA_ARGS__) \
     (type *)hd_draft_attach_(sizeof(type)))

/* An option comes in parentheses, and a value does not. */
#define HD_INITIAL_VALUE_(target, item) \
    (void)HD_IF_(HD_IS_WRAPPED_(item), (item), (HD_INITIAL_((target item)))),

/* All loops but the innermost run once, to declare a variable and to finish after a `break`. The last
 * arguments are one that is skipped, and then the siblings. */
#define HD_EACH_OF_CLASS_(world, type, component, owner, ...) \
    for (struct hd_each_state hd_each_##component HD_ON_SCOPE_EXIT_(hd_each_finish_) = \
             {hd_each_begin_with_(HD_CLASS_OF(world, type), HD_ARRAY_(hd_source_pointer_, \
                  HD_SIBLINGS_(HD_SIBLING_SOURCE_, __VA_ARGS__) NULL)), false}; \
         !hd_each_##component.started; hd_each_finish_(&hd_each_##component)) \
        HD_EACH_DECLARE_(component, struct hd_each_cursor hd_cursor_##component = hd_each_cursor_()) \
        HD_EACH_DECLARE_(component, hd_object owner HD_UNUSED_ = HD_NIL) \
        HD_FOR_(HD_EACH_SIBLING_, component, __VA_ARGS__) \
        for (type *component HD_UNUSED_; \
             (HD_CHECK_(HD_COUNT_(__VA_ARGS__) - 1 <= HD_MOST_SIBLINGS_, HD_TOO_MANY_SIBLINGS_), \
              hd_each_step_(&hd_cursor_##component, hd_each_##component.iterator)) && \
             HD_EACH_TAKE_(hd_cursor_##component, type, component, owner, __VA_ARGS__);)

#define HD_EACH_DECLARE_(component, ...) \
    for (__VA_ARGS__; !hd_each_##component.started; hd_each_##component.started = true)
#define HD_EACH_SIBLING_(component, pair) HD_EACH_DECLARE_(component, HD_EACH_POINTER_ pair)
#define HD_EACH_POINTER_(type, name) type *name HD_UNUSED_ = NULL

#define HD_EACH_TAKE_(cursor, type, component, owner, ...) \
    (component = (type *)(void *)((char *)cursor.run.components + cursor.at * cursor.run.stride), \
     owner = hd_object_in_(cursor.run.slot_pages, cursor.run.owners[cursor.at]), \
     cursor.place = 0, HD_FOR_(HD_EACH_TAKE_SIBLING_, cursor, __VA_ARGS__) true)
#define HD_EACH_TAKE_SIBLING_(cursor, pair) HD_EACH_ASSIGN_ pair cursor.run.siblings[cursor.place++][cursor.at],
#define HD_EACH_ASSIGN_(type, name) name = (type *)
/* clang-format on */

#endif
