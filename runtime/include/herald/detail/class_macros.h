/* What HD_METHOD, HD_HOOK and HD_CLASS generate. */
#ifndef HERALD_DETAIL_CLASS_MACROS_H
#define HERALD_DETAIL_CLASS_MACROS_H

#include <herald/class.h>

HD_BEGIN_C_
HD_API hd_class *hd_class_from_source_(hd_world *world, struct hd_class_source *source);
typedef struct hd_class_source *hd_source_pointer_;
/* The list ends with NULL. */
HD_API hd_status hd_register_sources_(hd_world *world, const hd_source_pointer_ *sources);
#define HD_SOURCE_ITEM_(unused, type) &hd_class_for_##type,

/* Does nothing for NULL. */
HD_API void hd_copy_defaults_(const hd_class *of_class, void *destination);
/* Starts a descriptor from its base's defaults, phase and priority. False if `base` is NULL. */
HD_API bool hd_inherit_(hd_class_desc *desc, hd_class *base, void *defaults);
/* Each adds to a descriptor's list, which has room, or returns false. */
struct hd_protocol_site;
HD_API bool hd_require_(hd_world *world, hd_class_desc *desc, struct hd_class_source *source);
HD_API bool hd_require_protocol_(hd_world *world, hd_class_desc *desc,
                                 struct hd_protocol_site *site);

struct hd_property_list {
    const struct hd_property_desc *items;
    size_t count;
};

HD_END_C_

/* clang-format off */

/* HD_DECLARE_CLASS, for a class that one of Herald's libraries exports. */
#define HD_DECLARE_BUILT_IN_(type) HD_EXTERN_ HD_API struct hd_class_source hd_class_for_##type

/* Stores a method's result, if its type has one. */
#ifdef __cplusplus
template <class Call> inline void hd_store_(void *destination, Call call) {
    if constexpr (std::is_void<decltype(call())>::value) call();
    else { const auto value = call(); memcpy(destination, &value, sizeof value); }
}
#define HD_STORE_RESULT_(selector, destination, call) hd_store_(destination, [&] { return call; });
#else
#define HD_STORE_RESULT_(selector, destination, call) \
    hd_stored_for_##selector hd_stored = \
        _Generic((hd_result_for_##selector *)0, void *: ((void)(call), '\0'), default: call); \
    if (!HD_HAS_TYPE_((hd_result_for_##selector *)0, void *)) \
        memcpy(destination, &hd_stored, sizeof hd_stored);
#endif

/* HD_CLASS finds what HD_PROPERTIES has left, if anything: in C through a tentative definition, and
 * in C++ by whether a struct is complete. */
#ifdef __cplusplus
template <class T> constexpr auto hd_properties_in_(int) -> decltype(T::list()) { return T::list(); }
template <class T> constexpr hd_property_list hd_properties_in_(long) { return {nullptr, 0}; }
#define HD_OFFER_PROPERTIES_(type, items, count) \
    struct hd_properties_of_##type { static hd_property_list list() { return {items, count}; } }
#define HD_EXPECT_PROPERTIES_(type) struct hd_properties_of_##type
#define HD_PROPERTIES_OF_(type) hd_properties_in_<hd_properties_of_##type>(0)
#else
#define HD_EXPECT_PROPERTIES_(type) static const struct hd_property_list hd_properties_of_##type HD_UNUSED_
#define HD_OFFER_PROPERTIES_(type, items, count) HD_EXPECT_PROPERTIES_(type) = {items, count}
#define HD_PROPERTIES_OF_(type) hd_properties_of_##type
#endif

#define HD_SELF_AND_OWNER_(type) type *self HD_UNUSED_, hd_object owner HD_UNUSED_

/* Each of these is for HD_FOR_, over pairs of a sibling's type and name. */
#define HD_SIBLING_(macro, pair) macro pair
#define HD_SIBLING_CLASS_(type, name) HD_DECLARE_CLASS(type);
#define HD_SIBLING_SOURCE_(type, name) &hd_class_for_##type,
#define HD_SIBLING_PLACE_(type, name) hd_place_of_##name,
#define HD_SIBLING_PARAMETER_(type, name) , type *name HD_UNUSED_
#define HD_SIBLING_FOUND_(type, name) , (type *)hd_get_quickly_(hd_owner, &hd_class_for_##type)
#define HD_SIBLING_COLUMN_(type, name) \
    void *const *const hd_column_of_##name = hd_where->siblings[hd_place_of_##name];
#define HD_SIBLING_IN_COLUMN_(type, name) , (type *)hd_column_of_##name[hd_at]
#define HD_SIBLING_ARRAY_(type, name) type *const hd_array_of_##name = (type *)hd_column_of_##name[0];
#define HD_SIBLING_IN_ARRAY_(type, name) , &hd_array_of_##name[hd_at]
#define HD_SIBLINGS_(macro, ...) HD_FOR_(HD_SIBLING_, macro, __VA_ARGS__)
#define HD_TOO_MANY_SIBLINGS_ "at most four siblings can be declared: use hd_get for the rest"

/* In these, the last arguments are one that is skipped, and then the siblings. */
#define HD_BODY_(body, type, selector, ...) \
    static inline hd_result_for_##selector body(HD_SELF_AND_OWNER_(type), \
        const hd_message_for_##selector *msg HD_UNUSED_ HD_SIBLINGS_(HD_SIBLING_PARAMETER_, __VA_ARGS__))

#define HD_DEFINE_NAMED_METHOD_(function, body, type, selector, ...) \
    HD_BODY_(body, type, selector, __VA_ARGS__); \
    static void function(void *hd_self, hd_object hd_owner, const void *hd_message, \
                         void *hd_result) { \
        HD_GUARDED_("'" #selector "' of " #type, hd_owner, \
            if (hd_selector_for_##selector.signature.result.size) \
                memset(hd_result, 0, sizeof(hd_stored_for_##selector));, \
            HD_STORE_RESULT_(selector, hd_result, \
                body((type *)hd_self, hd_owner, (const hd_message_for_##selector *)hd_message \
                     HD_SIBLINGS_(HD_SIBLING_FOUND_, __VA_ARGS__)))) \
    } \
    HD_BODY_(body, type, selector, __VA_ARGS__)

#define HD_CALL_IN_LOOP_(type, selector, sibling, ...) \
    const hd_object hd_owner = hd_object_in_(hd_pages, hd_owners[hd_at]); \
    HD_GUARDED_("'" #selector "' of " #type, hd_owner, , \
        (void)hd_body_of_##type##_##selector(&hd_cells[hd_at], hd_owner, &hd_copy \
                                             HD_SIBLINGS_(sibling, __VA_ARGS__));) \
    if (HD_UNLIKELY_(hd_where->interrupted)) return hd_at + 1;

/* What only a method with siblings has, at the start of its loop. */
#define HD_USE_SIBLINGS_0(type, selector, ...)
#define HD_USE_SIBLINGS_1(type, selector, ...) \
    enum { HD_SIBLINGS_(HD_SIBLING_PLACE_, __VA_ARGS__) hd_places }; \
    HD_SIBLINGS_(HD_SIBLING_COLUMN_, __VA_ARGS__) \
    if (hd_where->is_in_step) { \
        HD_SIBLINGS_(HD_SIBLING_ARRAY_, __VA_ARGS__) \
        for (size_t hd_at = 0; hd_at < hd_count; hd_at++) { \
            HD_CALL_IN_LOOP_(type, selector, HD_SIBLING_IN_ARRAY_, __VA_ARGS__) \
        } \
        return hd_count; \
    }

/* A body comes before its HD_CLASS and may name its own class, so that is declared here.
 * The loop returns how many places it has passed. It tests `interrupted` first and copies the
 * message so that, for a body which calls nothing, the compiler lifts both out of the loop. */
#define HD_DEFINE_METHOD_(type, is_parallel, ...) \
    HD_DEFINE_METHOD_FOR_(type, is_parallel, HD_FIRST_(__VA_ARGS__), __VA_ARGS__)
#define HD_DEFINE_METHOD_FOR_(...) HD_DEFINE_METHOD_PARTS_(__VA_ARGS__)
#define HD_DEFINE_METHOD_PARTS_(type, is_parallel, selector, ...) \
    HD_DECLARE_CLASS(type); \
    HD_SIBLINGS_(HD_SIBLING_CLASS_, __VA_ARGS__) \
    HD_STATIC_ASSERT_(HD_COUNT_(__VA_ARGS__) - 1 <= HD_MOST_SIBLINGS_, HD_TOO_MANY_SIBLINGS_); \
    static const struct hd_method_traits_ hd_traits_of_##type##_##selector HD_UNUSED_ = { \
        is_parallel, HD_COUNT_(__VA_ARGS__) - 1, \
        {HD_IF_(HD_HAS_MORE_(__VA_ARGS__), (HD_SIBLINGS_(HD_SIBLING_SOURCE_, __VA_ARGS__)), (NULL))}}; \
    HD_BODY_(hd_body_of_##type##_##selector, type, selector, __VA_ARGS__); \
    static HD_UNUSED_ size_t hd_loop_of_##type##_##selector(const struct hd_run_ *hd_where, \
                                                            const void *hd_message) { \
        const hd_message_for_##selector hd_copy = *(const hd_message_for_##selector *)hd_message; \
        type *const hd_cells = (type *)hd_where->components; \
        const uint32_t *const hd_owners = hd_where->owners; \
        struct hd_slot *const *const hd_pages = hd_where->slot_pages; \
        const size_t hd_count = hd_where->count; \
        if (hd_where->interrupted) return 0; \
        HD_CAT_(HD_USE_SIBLINGS_, HD_HAS_MORE_(__VA_ARGS__))(type, selector, __VA_ARGS__) \
        for (size_t hd_at = 0; hd_at < hd_count; hd_at++) { \
            HD_CALL_IN_LOOP_(type, selector, HD_SIBLING_IN_COLUMN_, __VA_ARGS__) \
        } \
        if (hd_count) return hd_count; \
        for (uint64_t hd_bits = hd_where->bits; hd_bits; hd_bits &= hd_bits - 1) { \
            const size_t hd_at = hd_lowest_bit_(hd_bits); \
            HD_CALL_IN_LOOP_(type, selector, HD_SIBLING_IN_COLUMN_, __VA_ARGS__) \
        } \
        return 64; \
    } \
    HD_DEFINE_NAMED_METHOD_(hd_method_##type##_##selector, hd_body_of_##type##_##selector, type, \
                            selector, __VA_ARGS__)

#define HD_DEFINE_HOOK_(type, hook, result, give, failure, parameter, argument) \
    HD_DECLARE_CLASS(type); \
    static result hd_hook_body_##type##_##hook(HD_SELF_AND_OWNER_(type) HD_UNWRAP_ parameter); \
    static result hd_hook_##type##_##hook(void *hd_self, hd_object hd_owner HD_UNWRAP_ parameter) { \
        HD_GUARDED_("the " #hook " hook of " #type, hd_owner, return failure;, \
            give hd_hook_body_##type##_##hook((type *)hd_self, hd_owner HD_UNWRAP_ argument);) \
    } \
    static result hd_hook_body_##type##_##hook(HD_SELF_AND_OWNER_(type) HD_UNWRAP_ parameter)

#define HD_DEFINE_HOOK_set_up(type) HD_MAKES_ITS_MEMBERS_(type) \
    HD_DEFINE_HOOK_(type, set_up, hd_status, return, HD_ERROR_EXCEPTION, (), ())
#define HD_DEFINE_HOOK_rebuild(type) HD_DEFINE_HOOK_(type, rebuild, hd_status, return, HD_ERROR_EXCEPTION, (), ())
#define HD_DEFINE_HOOK_detached(type) HD_DEFINE_HOOK_(type, detached, void, , , (), ())
#define HD_DEFINE_HOOK_clean_up(type) HD_MINDS_ITS_MEMBERS_(type) \
    HD_DEFINE_HOOK_(type, clean_up, void, , , (), ())
#define HD_DEFINE_HOOK_reparented(type) HD_DEFINE_HOOK_(type, reparented, void, , , (), ())
#define HD_DEFINE_HOOK_forward_to(type) HD_DEFINE_HOOK_(type, forward_to, hd_object, return, HD_NIL, \
    (, const hd_selector *selector HD_UNUSED_), (, selector))
#define HD_DEFINE_HOOK_catch_all(type) HD_DEFINE_HOOK_(type, catch_all, void, , , \
    (, struct hd_invocation *invocation HD_UNUSED_), (, invocation))
#define HD_DEFINE_HOOK_catches(type) HD_DEFINE_HOOK_(type, catches, bool, return, false, \
    (, const hd_selector *selector HD_UNUSED_), (, selector))

/* The parts of a class become statements, not an initialiser, so that C++ takes them in any order.
 * A first pass finds the base, because the other parts go over what it supplies. */
#define HD_DEFINE_CLASS_(type, ...) \
    HD_DEFINE_CLASS_AS_(type, HD_IS_WRAPPED_(HD_OUTER_(HD_PART_, hd_FIND, __VA_ARGS__)), __VA_ARGS__)
#define HD_DEFINE_CLASS_AS_(type, has_base, ...) \
    HD_DECLARE_CLASS(type); \
    HD_LISTED_IN_(hd_classes, struct hd_class_source, hd_class_for_##type) \
    HD_EXPECT_PROPERTIES_(type); \
    static hd_class *hd_define_##type(hd_world *hd_home) { \
        typedef type hd_self; \
        hd_class_desc hd_desc; \
        memset(&hd_desc, 0, sizeof hd_desc); \
        hd_desc.name = hd_desc.type_name = #type; \
        hd_desc.size = sizeof(hd_self); \
        hd_desc.align = HD_ALIGNOF_(hd_self); \
        hd_desc.properties = HD_PROPERTIES_OF_(type).items; \
        hd_desc.property_count = HD_PROPERTIES_OF_(type).count; \
        HD_TAKE_MEMBER_DEFAULTS_(type, has_base) \
        HD_OUTER_(HD_PART_, hd_BASE, __VA_ARGS__) \
        HD_OUTER_(HD_PART_, HD_IF_(has_base, (hd_DERIVED), (hd_PLAIN)), __VA_ARGS__) \
        HD_IF_(has_base, (hd_desc.own_order = true;), (HD_CHECK_CLAIMS_(__VA_ARGS__))) \
        return hd_class_register(hd_home, &hd_desc); \
    } \
    struct hd_class_source hd_class_for_##type = {0, hd_define_##type}

#define HD_PART_(pass, part) HD_CAT_(HD_PART_WRAPPED_, HD_IS_WRAPPED_(part))(pass, part)
#define HD_PART_WRAPPED_0(pass, field) HD_PASS_##pass##_(hd_FIELD, field)
#define HD_PART_WRAPPED_1(pass, part) HD_PASS_##pass##_ part

#define HD_PASS_hd_FIND_(what, ...) HD_IF_(HD_IS_BASE_(what), (()), ())
#define HD_PASS_hd_BASE_(what, ...) HD_CAT_(HD_BASE_PART_, HD_IS_BASE_(what))(__VA_ARGS__)
#define HD_PASS_hd_PLAIN_(what, ...) HD_PART_##what##_(hd_PLAIN, __VA_ARGS__)
#define HD_PASS_hd_DERIVED_(what, ...) HD_PART_##what##_(hd_DERIVED, __VA_ARGS__)
#define HD_IS_BASE_(what) HD_SECOND_(HD_BASE_PROBE_##what)
#define HD_BASE_PROBE_hd_EXTENDS ~, 1

/* These two passes give the lists of methods and of protocols, each name after a comma. */
#define HD_PASS_hd_ANSWERS_(what, ...) HD_IF_(HD_SECOND_(HD_METHODS_PROBE_##what), (HD_ALL_BUT_FIRST_), (HD_NOTHING_))(__VA_ARGS__)
#define HD_PASS_hd_CLAIMS_(what, ...) HD_IF_(HD_SECOND_(HD_CLAIM_PROBE_##what), (, __VA_ARGS__), ())
#define HD_METHODS_PROBE_hd_METHODS ~, 1
#define HD_CLAIM_PROBE_hd_CONFORMS ~, 1
#define HD_ALL_BUT_FIRST_(first, ...) , __VA_ARGS__
#define HD_NOTHING_(...)
#define HD_CHECK_CLAIMS_(...) \
    HD_CHECK_EACH_CLAIM_((~ HD_OUTER_(HD_PART_, hd_ANSWERS, __VA_ARGS__)), ~ HD_OUTER_(HD_PART_, hd_CLAIMS, __VA_ARGS__))
#define HD_CHECK_EACH_CLAIM_(methods, ...) HD_OUTER_(HD_CHECK_CLAIM_, methods, __VA_ARGS__)

#define HD_BASE_PART_0(...)
#define HD_BASE_PART_1(base_type, member) \
    HD_STATIC_ASSERT_(offsetof(hd_self, member) == 0 && \
                      HD_HAS_TYPE_(&((hd_self *)0)->member, base_type *), \
                      "'" #member "' must be the first member, and be a " #base_type); \
    hd_self hd_defaults; \
    memset((void *)&hd_defaults, 0, sizeof hd_defaults); \
    if (hd_desc.defaults) memcpy((void *)&hd_defaults, hd_desc.defaults, sizeof hd_defaults); \
    if (!hd_inherit_(&hd_desc, HD_CLASS_OF(hd_home, base_type), &hd_defaults)) return NULL;

#define HD_PART_hd_FIELD_(pass, field) hd_desc field;
#define HD_PART_hd_EXTENDS_(pass, ...)

#define HD_PART_hd_DEFAULTS_(pass, ...) HD_DEFAULTS_##pass##_(__VA_ARGS__)
#define HD_DEFAULTS_hd_PLAIN_(...) \
    HD_PARTLY_INITIALISED_(const hd_self hd_defaults = {__VA_ARGS__};) \
    hd_desc.defaults = &hd_defaults;
#define HD_DEFAULTS_hd_DERIVED_(...) HD_FOR_(HD_ASSIGN_, hd_defaults, ~, __VA_ARGS__)
#define HD_ASSIGN_(target, field) target field;

#define HD_SAME_CLASS_(type, list) \
    HD_STATIC_ASSERT_(HD_HAS_TYPE_((type *)0, hd_self *), \
                      list " names " #type ", which is not the class being defined");

#define HD_PART_hd_METHODS_(pass, type, ...) \
    HD_CAT_(HD_METHODS_FIT_, HD_AT_MOST_64_(__VA_ARGS__))(type, __VA_ARGS__)
#define HD_METHODS_FIT_0(type, ...) \
    HD_STATIC_ASSERT_(0, #type " lists more than 64 methods: move some to a base class or a sibling");
#define HD_METHODS_FIT_1(type, ...) \
    HD_SAME_CLASS_(type, "HD_METHODS") \
    const hd_method_desc hd_methods[] = {HD_FOR_(HD_METHOD_ITEM_, type, ~, __VA_ARGS__)}; \
    const struct hd_method_traits_ *const hd_traits[] = {HD_FOR_(HD_TRAITS_ITEM_, type, ~, __VA_ARGS__)}; \
    hd_desc.methods = hd_methods; \
    hd_desc.method_traits_ = hd_traits; \
    hd_desc.method_count = sizeof hd_methods / sizeof hd_methods[0];
#define HD_TRAITS_ITEM_(type, selector) &hd_traits_of_##type##_##selector,
#define HD_METHOD_ITEM_(type, selector) \
    {HD_SEL(selector), hd_method_##type##_##selector, hd_loop_of_##type##_##selector},

#define HD_PART_hd_HOOKS_(pass, type, ...) \
    HD_SAME_CLASS_(type, "HD_HOOKS") \
    HD_FOR_(HD_HOOK_ITEM_, type, ~, __VA_ARGS__)
#define HD_HOOK_ITEM_(type, hook) hd_desc.hook = hd_hook_##type##_##hook;

#define HD_ACCESSORS_(list, copy, item, type, ...) \
    HD_SAME_CLASS_(type, list) \
    hd_property_desc copy[hd_field_count_of_##type]; \
    memcpy(copy, hd_desc.properties, sizeof copy); \
    hd_desc.properties = copy; \
    HD_FOR_(item, type, ~, __VA_ARGS__)
#define HD_PART_hd_GETTERS_(pass, ...) HD_ACCESSORS_("HD_GETTERS", hd_getters, HD_GETTER_ITEM_, __VA_ARGS__)
#define HD_PART_hd_SETTERS_(pass, ...) HD_ACCESSORS_("HD_SETTERS", hd_setters, HD_SETTER_ITEM_, __VA_ARGS__)
#define HD_GETTER_ITEM_(type, name) hd_getters[hd_index_of_##type##_##name].get = hd_getter_##type##_##name;
#define HD_SETTER_ITEM_(type, name) hd_setters[hd_index_of_##type##_##name].set = hd_setter_##type##_##name;

#define HD_PART_hd_EMITS_(pass, ...) \
    const hd_selector *const hd_events[] = {HD_FOR_(HD_EVENT_ITEM_, ~, ~, __VA_ARGS__)}; \
    hd_desc.events = hd_events; \
    hd_desc.event_count = HD_COUNT_(__VA_ARGS__);
#define HD_EVENT_ITEM_(unused, event) HD_SEL(event),

#define HD_PART_hd_CONFORMS_(pass, ...) \
    const hd_protocol *const hd_claims[] = {HD_FOR_(HD_CLAIM_ITEM_, ~, ~, __VA_ARGS__)}; \
    hd_desc.protocols = hd_claims; \
    hd_desc.protocol_count = HD_COUNT_(__VA_ARGS__);
#define HD_CLAIM_ITEM_(unused, protocol) HD_PROTOCOL_OF(protocol),

#define HD_PART_hd_REQUIRES_(pass, ...) \
    hd_class *hd_required[HD_COUNT_(__VA_ARGS__)]; \
    const struct hd_protocol *hd_required_protocols[HD_COUNT_(__VA_ARGS__)]; \
    hd_desc.required = hd_required; \
    hd_desc.required_protocols = hd_required_protocols; \
    HD_FOR_(HD_REQUIRED_ITEM_, ~, ~, __VA_ARGS__)
#define HD_REQUIRED_ITEM_(unused, name) \
    if (!HD_REQUIRER_(&hd_class_for_##name)(hd_home, &hd_desc, &hd_class_for_##name)) return NULL;
#ifdef __cplusplus
inline auto hd_requirer_(hd_class_source *) { return hd_require_; }
inline auto hd_requirer_(hd_protocol_site *) { return hd_require_protocol_; }
#define HD_REQUIRER_(source) hd_requirer_(source)
#else
#define HD_REQUIRER_(source) _Generic(source, struct hd_protocol_site *: hd_require_protocol_, default: hd_require_)
#endif

/* clang-format on */

#endif
