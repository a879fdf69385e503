/* The part of dispatch that is compiled into the caller. Compiled programs depend on these layouts,
 * so fields may be added at the end of hd_gate and hd_run_, and nothing may move. */
#ifndef HERALD_DETAIL_HIT_PATH_H
#define HERALD_DETAIL_HIT_PATH_H

#include <herald/selector.h>

HD_BEGIN_C_

enum { HD_INLINE_COMPONENTS_ = 3, HD_SLOT_PAGE_BITS_ = 9 };
enum { HD_MOST_SIBLINGS_ = 4 };

/* The first member of a world. */
struct hd_gate {
    int depth_left; /* how many more sends may nest */
    int settle_at;  /* the outermost `depth_left` while freeing is deferred, else a value it never
                       has */
    struct hd_slot **slot_pages;
    hd_class **classes_by_key; /* each begins with what hd_the last found, while that holds */
    size_t class_key_capacity;
};

/* An object. Slots never move and are freed only with the world, so any handle can be checked. */
struct hd_slot {
    struct hd_table *table;
    uint64_t id;        /* generation above, index below; odd generations are dead */
    void **components;  /* in attach order */
    uint32_t send_mask; /* the table's, kept here to save a dependent load in each send */
    bool has_links;     /* a link or a tether has an end here, or it is watched */
    uint8_t birth[3];   /* the low bits of the count of spawns when it was made */
    struct hd_details *details;
    void *inline_components[HD_INLINE_COMPONENTS_];
};

enum hd_answer { HD_ANSWER_NO_, HD_ANSWER_YES_, HD_ANSWER_ASK_ };

/* A selector's key is its number times the size of this struct, so a masked key is an offset. */
struct hd_send_entry {
    HD_ALIGNAS_(16) uint32_t direct_key; /* equals `key` if calling `method` is the whole send */
    uint32_t index;
    void (*method)(void *self, hd_object owner, const void *message, void *result);
    void *call_list; /* an event's recipients, passed in place of the result that it lacks */
    uint32_t key;
    uint32_t answer; /* an hd_answer */
};

struct hd_get_entry {
    uint32_t key; /* the class's; its complement if there is no such component */
    uint32_t index;
};

/* Two direct-mapped caches, shared by all objects of one composition. The entries for sends follow
 * the table in memory. */
struct hd_table {
    HD_ALIGNAS_(16) struct hd_gate *gate;
    struct hd_get_entry *gets;
    uint32_t get_mask, send_mask;
    struct hd_composition *composition;
    struct hd_table *older;
    uint64_t roster; /* the library's own */
};

/* What HD_SELECTOR leaves in each file. The key is 0, which no entry has, until first use. */
struct hd_selector_site {
    uint32_t key;
    const hd_selector *selector;
    size_t signature_size;
    hd_signature signature;
};

/* What HD_CLASS defines. Each world maps the key to its own class, by name. */
struct hd_class_source {
    uint32_t key;
    hd_class *(*define)(hd_world *world);
};

/* Neighbouring components of one class that a broadcast reaches: the first `count`, or if that is
 * zero, those among the first 64 whose bit is set. */
struct hd_run_ {
    void *components;
    const uint32_t *owners;
    struct hd_slot *const *slot_pages;
    size_t count;
    uint64_t bits;
    bool interrupted; /* a handler has changed who is to be reached */
    /* For each declared sibling, a pointer for each component. */
    void *const *siblings[HD_MOST_SIBLINGS_];
    /* There is a `count`, and each declared sibling is an array from its first pointer on. */
    bool is_in_step;
    size_t stride; /* set only for HD_EACH, which also meets subclasses */
};

/* What a method declares beyond its hd_method_desc. It cannot grow. */
struct hd_method_traits_ {
    bool is_parallel;
    size_t sibling_count;
    struct hd_class_source *siblings[HD_MOST_SIBLINGS_];
};

HD_API const hd_selector *hd_intern_site_(struct hd_selector_site *site);
HD_API void hd_send_slowly_(hd_object object, struct hd_selector_site *site, const void *message,
                            void *result);
HD_API bool hd_responds_slowly_(hd_object object, const hd_selector *selector);
HD_API void *hd_get_slowly_(hd_object object, struct hd_class_source *source);
HD_API void *hd_the_slowly_(hd_world *world, struct hd_class_source *source);
HD_API hd_object hd_parent_slowly_(hd_object object);
HD_API void hd_settle_(struct hd_gate *gate);

HD_INLINE_ bool hd_is_alive_(hd_object object) {
    return object.slot_ && object.slot_->id == object.id_;
}

HD_INLINE_ const hd_selector *hd_selector_at_(struct hd_selector_site *site) {
    const hd_selector *selector = HD_ACQUIRE_(const hd_selector *, site->selector);
    return HD_LIKELY_(selector) ? selector : hd_intern_site_(site);
}

/* A selector begins with its key. */
HD_INLINE_ uint32_t hd_key_of_(const hd_selector *selector) {
    return *(const uint32_t *)(const void *)selector;
}

HD_INLINE_ struct hd_send_entry *hd_send_entry_(const struct hd_slot *slot, uint32_t key) {
    return (struct hd_send_entry *)(void *)((char *)(slot->table + 1) + (key & slot->send_mask));
}

/* Makes the send if it is one call. Returns false, having done nothing, otherwise. */
HD_INLINE_ bool hd_send_directly_(hd_object object, uint32_t key, bool is_event,
                                  const void *message, void *result) {
    if (HD_UNLIKELY_(!hd_is_alive_(object))) return false;
    const struct hd_send_entry *entry = hd_send_entry_(object.slot_, key);
    struct hd_gate *gate = object.slot_->table->gate;
    const int depth_left = gate->depth_left;
    if (HD_UNLIKELY_(entry->direct_key != key || depth_left <= 0)) return false;
    gate->depth_left = depth_left - 1;
    entry->method(object.slot_->components[entry->index], object, message,
                  is_event ? entry->call_list : result);
    gate->depth_left = depth_left;
    if (HD_UNLIKELY_(depth_left == gate->settle_at)) hd_settle_(gate);
    return true;
}

HD_INLINE_ void hd_send_at_(hd_object object, struct hd_selector_site *site, bool is_event,
                            const void *message, void *result) {
    if (!hd_send_directly_(object, HD_LOAD_(uint32_t, site->key), is_event, message, result))
        hd_send_slowly_(object, site, message, result);
}

HD_INLINE_ bool hd_responds_quickly_(hd_object object, const hd_selector *selector) {
    if (HD_UNLIKELY_(!hd_is_alive_(object) || !selector)) return false;
    const uint32_t key = hd_key_of_(selector);
    const struct hd_send_entry *entry = hd_send_entry_(object.slot_, key);
    if (HD_LIKELY_(entry->key == key && entry->answer != HD_ANSWER_ASK_))
        return entry->answer == HD_ANSWER_YES_;
    return hd_responds_slowly_(object, selector);
}

HD_INLINE_ void *hd_get_quickly_(hd_object object, struct hd_class_source *source) {
    if (HD_LIKELY_(hd_is_alive_(object))) {
        const uint32_t key = HD_LOAD_(uint32_t, source->key);
        const struct hd_table *table = object.slot_->table;
        const struct hd_get_entry *entry = &table->gets[key & table->get_mask];
        if (HD_LIKELY_(entry->key == key)) return object.slot_->components[entry->index];
        if (entry->key == ~key) return NULL;
    }
    return hd_get_slowly_(object, source);
}

HD_INLINE_ hd_class *hd_class_known_(const hd_world *world, struct hd_class_source *source) {
    const struct hd_gate *gate = (const struct hd_gate *)(const void *)world;
    const uint32_t key = HD_LOAD_(uint32_t, source->key);
    return HD_LIKELY_(key < gate->class_key_capacity) ? gate->classes_by_key[key] : NULL;
}

HD_INLINE_ void *hd_the_quickly_(hd_world *world, struct hd_class_source *source) {
    const hd_class *known = HD_LIKELY_(world) ? hd_class_known_(world, source) : NULL;
    void *found = HD_LIKELY_(known) ? *(void *const *)(const void *)known : NULL;
    return HD_LIKELY_(found) ? found : hd_the_slowly_(world, source);
}

HD_INLINE_ struct hd_slot *hd_slot_in_(struct hd_slot *const *pages, uint32_t index) {
    return &pages[index >> HD_SLOT_PAGE_BITS_][index & ((1U << HD_SLOT_PAGE_BITS_) - 1)];
}

/* When a method does not use its owner, the compiler drops these loads. */
HD_INLINE_ hd_object hd_object_in_(struct hd_slot *const *pages, uint32_t index) {
    hd_object owner;
    owner.slot_ = hd_slot_in_(pages, index);
    owner.id_ = owner.slot_->id;
    return owner;
}

HD_END_C_

#endif
