/* What hd_attach and HD_EACH expand to. */
#ifndef HERALD_DETAIL_OBJECT_MACROS_H
#define HERALD_DETAIL_OBJECT_MACROS_H

#include <herald/object.h>

HD_BEGIN_C_

HD_API void *hd_attach_source_(hd_object object, struct hd_class_source *source);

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

static inline HD_UNUSED_ void hd_draft_begin_(struct hd_draft *draft, void *values,
                                              hd_object object, struct hd_class_source *source) {
    draft->object = object;
    draft->of_class = object.slot_ ? hd_class_from_source_(hd_world_of(object), source) : NULL;
    hd_copy_defaults_(draft->of_class, values);
    hd_draft_push_(draft, values);
}

static inline HD_UNUSED_ void *hd_draft_attach_(void) {
    struct hd_draft *draft = hd_draft_pop_();
    draft->options.values = draft->values;
    return draft->of_class ? hd_attach_class(draft->object, draft->of_class, &draft->options)
                           : NULL;
}

struct hd_each_state {
    hd_iterator *iterator;
    bool started;
};

HD_INLINE_ void hd_each_finish_(struct hd_each_state *state) {
    hd_each_end(state->iterator);
    state->iterator = NULL;
}

HD_END_C_

/* clang-format off */
#define HD_ATTACH_0(object, type) ((type *)hd_attach_source_(object, &hd_class_for_##type))
#define HD_ATTACH_1(object, type, ...) \
    (hd_draft_begin_(HD_TEMPORARY_(struct hd_draft), HD_TEMPORARY_(type), object, \
                     &hd_class_for_##type), \
     HD_FOR_(HD_INITIAL_VALUE_, (*(type *)hd_draft_values_()), ~, __VA_ARGS__) \
     (type *)hd_draft_attach_())

/* An option comes in parentheses, and a value does not. */
#define HD_INITIAL_VALUE_(target, item) \
    (void)HD_IF_(HD_IS_WRAPPED_(item), (item), (HD_INITIAL_((target item)))),

/* Three loops: the outer two run once, to declare a variable each and to finish after a `break`. */
#define HD_EACH_OF_CLASS_(world, type, component, owner) \
    for (struct hd_each_state hd_each_##component HD_ON_SCOPE_EXIT_(hd_each_finish_) = \
             {hd_each_begin(HD_CLASS_OF(world, type)), false}; \
         !hd_each_##component.started; hd_each_finish_(&hd_each_##component)) \
        for (hd_object owner = HD_NIL; !hd_each_##component.started; \
             hd_each_##component.started = true) \
            for (type *component; \
                 (component = (type *)hd_each_next(hd_each_##component.iterator, &owner)) != NULL;)
/* clang-format on */

#endif
