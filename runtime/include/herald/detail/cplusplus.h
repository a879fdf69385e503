/* What the macros need of C++: keeping exceptions out of Herald's frames, and refusing types that
 * do not survive being copied as bytes. In C each of these is nothing. */
#ifndef HERALD_DETAIL_CPLUSPLUS_H
#define HERALD_DETAIL_CPLUSPLUS_H

#include <herald/error.h>

HD_BEGIN_C_
HD_API void hd_exception_caught_(hd_object owner, const char *where, const char *what);
HD_END_C_

/* clang-format off */

/* Runs statements. If they throw, that is reported and `fallback` runs. */
#if defined(__cplusplus) && defined(__cpp_exceptions)
#include <exception>

static inline HD_UNUSED_ void hd_report_exception_(hd_object owner, const char *where) noexcept {
    try {
        throw;
    } catch (const std::exception &thrown) {
        hd_exception_caught_(owner, where, thrown.what());
    } catch (...) {
        hd_exception_caught_(owner, where, nullptr);
    }
}
#define HD_GUARDED_(where, owner, fallback, ...) \
    try { __VA_ARGS__ } catch (...) { hd_report_exception_(owner, where); fallback }
#else
#define HD_GUARDED_(where, owner, fallback, ...) __VA_ARGS__
#endif

#ifdef __cplusplus
template <class T> constexpr bool hd_is_copied_as_bytes_ =
    std::is_void<T>::value || (!std::is_reference<T>::value && std::is_trivially_destructible<T>::value);

#define HD_MUST_BE_BYTES_(type, role) \
    static_assert(hd_is_copied_as_bytes_<type>, \
                  role " is copied as bytes, so it cannot be a " #type ", or any reference or " \
                  "type with a destructor; pass a pointer to it, or a const char *");

/* HD_HOOK declares an overload of this for a class that makes or ends its own members. */
void hd_minds_its_members_(...);
#define HD_MINDS_ITS_MEMBERS_(type) int hd_minds_its_members_(type *);

void hd_makes_its_members_(...);
#define HD_MAKES_ITS_MEMBERS_(type) int hd_makes_its_members_(type *); HD_MINDS_ITS_MEMBERS_(type)

/* The defaults that a class's members give themselves, or zeroes. The bytes of a member with a
 * destructor are harmless only if set_up makes it anew. */
template <class T, bool has_set_up> inline const T *hd_member_defaults_() {
    if constexpr ((hd_is_copied_as_bytes_<T> || (has_set_up && std::is_aggregate<T>::value)) &&
                  std::is_default_constructible<T>::value &&
                  !std::is_trivially_default_constructible<T>::value) {
        static const T made = T();
        return &made;
    } else {
        return nullptr;
    }
}
#define HD_TAKE_MEMBER_DEFAULTS_(type, has_base) \
    static_assert(hd_is_copied_as_bytes_<type> || has_base || \
                      !std::is_void<decltype(hd_minds_its_members_((type *)0))>::value, \
                  "the defaults of " #type " are copied as bytes, so a member with a destructor " \
                  "cannot have one; make it in a set_up hook, and end it in clean_up"); \
    hd_desc.defaults = hd_member_defaults_<type, \
        !std::is_void<decltype(hd_makes_its_members_((type *)0))>::value>();

template <class T> inline void hd_initial_value_(const T &) {
    static_assert(hd_is_copied_as_bytes_<T>, "initial values are copied as bytes, so a member with "
                  "a destructor cannot have one; assign it after hd_attach");
}
#define HD_INITIAL_(assignment) hd_initial_value_ assignment
#else
#define HD_MUST_BE_BYTES_(type, role)
#define HD_MINDS_ITS_MEMBERS_(type)
#define HD_MAKES_ITS_MEMBERS_(type)
#define HD_TAKE_MEMBER_DEFAULTS_(type, has_base)
#define HD_INITIAL_(assignment) assignment
#endif

/* clang-format on */

#endif
