/* What HD_FUNCTION generates, and the descriptors that hd_bind and hd_connect fill in. */
#ifndef HERALD_DETAIL_FUNCTION_MACROS_H
#define HERALD_DETAIL_FUNCTION_MACROS_H

#include <herald/function.h>

/* clang-format off */
#define HD_OWN_PARAMETER_(unused, pair) HD_OWN_PARAMETER_OF_ pair
#define HD_OWN_PARAMETER_OF_(type, name) , type name HD_UNUSED_
#define HD_UNPACKED_(unused, pair) HD_UNPACKED_OF_ pair
#define HD_UNPACKED_OF_(type, name) , ((const hd_arguments *)hd_message)->name

#define HD_FUNCTION_BODY_(result, name, ...) \
    static result hd_body_of_##name(hd_object owner HD_UNUSED_, void *user HD_UNUSED_ \
                                    HD_FOR_(HD_OWN_PARAMETER_, ~, __VA_ARGS__))

#define HD_DEFINE_FUNCTION_(result, name, ...) \
    HD_DEFINE_NAMED_FUNCTION_(result, HD_IS_VOID_(result), name, __VA_ARGS__)
#define HD_DEFINE_NAMED_FUNCTION_(result, is_void, name, ...) \
    HD_FUNCTION_BODY_(result, name, __VA_ARGS__); \
    static void hd_call_of_##name(void *hd_user, hd_object hd_owner, \
                                  const void *hd_message HD_UNUSED_, void *hd_result HD_UNUSED_) { \
        HD_IF_(HD_HAS_MORE_(__VA_ARGS__), \
               (typedef struct { HD_FOR_(HD_FIELD_, ~, __VA_ARGS__) } hd_arguments;), ()) \
        HD_MUST_BE_BYTES_(result, "a result") \
        HD_GUARDED_("function '" #name "'", hd_owner, \
            HD_IF_(is_void, (), (memset(hd_result, 0, sizeof(result));)), \
            HD_IF_(is_void, (), (*(result *)hd_result =)) \
                hd_body_of_##name(hd_owner, hd_user HD_FOR_(HD_UNPACKED_, ~, __VA_ARGS__));) \
    } \
    static const hd_argument hd_arguments_of_##name[] = { \
        HD_FOR_(HD_DESCRIPTION_, ~, __VA_ARGS__) {NULL, {NULL, 0, 0, 0}, 0}}; \
    static const hd_signature hd_signature_of_##name = { \
        #name, false, {HD_IF_(is_void, ("void", 0, 0, 0), (HD_TYPE_FIELDS_(result)))}, \
        hd_arguments_of_##name, HD_COUNT_(__VA_ARGS__) - 1, 0, 0}; \
    HD_DECLARE_FUNCTION(name); \
    HD_LISTED_IN_(hd_functions, const hd_function, hd_function_for_##name) \
    const hd_function hd_function_for_##name = { \
        &hd_signature_of_##name, sizeof(hd_signature), hd_call_of_##name}; \
    HD_FUNCTION_BODY_(result, name, __VA_ARGS__)

/* `field = first, rest...`, where the first names a function or a selector. */
#define HD_FUNCTION_AND_REST_(field, ...) HD_FIRST_AND_REST_(HD_FUNCTION_OF, field, __VA_ARGS__)
#define HD_SELECTOR_AND_REST_(field, ...) HD_FIRST_AND_REST_(HD_SEL, field, __VA_ARGS__)
#define HD_FIRST_AND_REST_(m, field, ...) \
    HD_CAT_(HD_REST_, HD_HAS_MORE_(__VA_ARGS__))(m, field, __VA_ARGS__)
#define HD_REST_0(m, field, first) field = m(first)
#define HD_REST_1(m, field, first, ...) field = m(first), __VA_ARGS__

/* `field[0] = m(a), field[1] = m(b), ...`, for up to 8. */
#define HD_NUMBERED_(field, ...) HD_NUMBERED_WITH_(HD_UNWRAP_, field, __VA_ARGS__)
#define HD_NUMBERED_WITH_(m, f, ...) HD_CAT_(HD_NUMBERED_, HD_COUNT_(__VA_ARGS__))(m, f, 0, __VA_ARGS__)
#define HD_NUMBERED_1(m, f, n, a) f[n] = m(a)
#define HD_NUMBERED_2(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_1(m, f, n + 1, __VA_ARGS__)
#define HD_NUMBERED_3(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_2(m, f, n + 1, __VA_ARGS__)
#define HD_NUMBERED_4(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_3(m, f, n + 1, __VA_ARGS__)
#define HD_NUMBERED_5(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_4(m, f, n + 1, __VA_ARGS__)
#define HD_NUMBERED_6(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_5(m, f, n + 1, __VA_ARGS__)
#define HD_NUMBERED_7(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_6(m, f, n + 1, __VA_ARGS__)
#define HD_NUMBERED_8(m, f, n, a, ...) f[n] = m(a), HD_NUMBERED_7(m, f, n + 1, __VA_ARGS__)
/* clang-format on */

#endif
