/* Finding the type of an expression at compile time, for HD_TYPE, HD_VALUE and hd_perform. */
#ifndef HERALD_DETAIL_BOXING_H
#define HERALD_DETAIL_BOXING_H

#include <herald/value.h>

/* X(type, a one-word name for it, tag) */
#define HD_KNOWN_TYPES_(X)                                     \
    X(bool, boolean, HD_TYPE_BOOL)                             \
    X(char, char, ((char)-1 < 0 ? HD_TYPE_INT : HD_TYPE_UINT)) \
    X(signed char, signed_char, HD_TYPE_INT)                   \
    X(short, short, HD_TYPE_INT)                               \
    X(int, int, HD_TYPE_INT)                                   \
    X(long, long, HD_TYPE_INT)                                 \
    X(long long, long_long, HD_TYPE_INT)                       \
    X(unsigned char, unsigned_char, HD_TYPE_UINT)              \
    X(unsigned short, unsigned_short, HD_TYPE_UINT)            \
    X(unsigned, unsigned, HD_TYPE_UINT)                        \
    X(unsigned long, unsigned_long, HD_TYPE_UINT)              \
    X(unsigned long long, unsigned_long_long, HD_TYPE_UINT)    \
    X(float, float, HD_TYPE_FLOAT)                             \
    X(double, double, HD_TYPE_FLOAT)                           \
    X(long double, long_double, HD_TYPE_FLOAT)                 \
    X(char *, chars, HD_TYPE_STRING)                           \
    X(const char *, string, HD_TYPE_STRING)                    \
    X(void *, pointer, HD_TYPE_POINTER)                        \
    X(hd_object, object, HD_TYPE_OBJECT)                       \
    X(hd_vec2, vec2, HD_TYPE_VEC2)                             \
    X(hd_vec3, vec3, HD_TYPE_VEC3)                             \
    X(hd_vec4, vec4, HD_TYPE_VEC4)                             \
    X(hd_quat, quat, HD_TYPE_QUAT)                             \
    X(hd_color, color, HD_TYPE_COLOR)                          \
    X(hd_mat3, mat3, HD_TYPE_MAT3)                             \
    X(hd_mat4, mat4, HD_TYPE_MAT4)

#define HD_TYPE_FIELDS_(type) #type, sizeof(type), HD_ALIGNOF_(type), HD_TAG_OF_(*(type *)0)

/* The type of an lvalue. An expression does not know its type's name, so the name is NULL. */
#define HD_TYPE_OF_(lvalue) HD_LITERAL_(hd_type, NULL, sizeof(lvalue), 0, HD_TAG_OF_(lvalue))

#define HD_BOX_FUNCTION_(c_type, word, type_tag)        \
    HD_INLINE_ hd_value hd_box_##word##_(c_type held) { \
        hd_value value;                                 \
        value.type.name = #c_type;                      \
        value.type.size = sizeof held;                  \
        value.type.align = HD_ALIGNOF_(c_type);         \
        value.type.tag = type_tag;                      \
        memcpy(value.data_.bytes, &held, sizeof held);  \
        return value;                                   \
    }
HD_KNOWN_TYPES_(HD_BOX_FUNCTION_)

/* A struct of the game's ends up here and does not compile; the name tells the reader why. */
HD_INLINE_ hd_value hd_pointer_or_else_use_HD_BOX_(const void *pointer) {
    return hd_box_pointer_((void *)pointer);
}

HD_INLINE_ hd_value hd_box_value_(hd_value value) { return value; }

#ifdef __cplusplus

template <class T> constexpr uint16_t hd_tag_of_() noexcept {
#define HD_TAG_CASE_(type, word, tag) \
    if (std::is_same<T, type>::value) return tag;
    HD_KNOWN_TYPES_(HD_TAG_CASE_)
    if constexpr (std::is_enum<T>::value) return hd_tag_of_<std::underlying_type_t<T>>();
    if (std::is_same<T, hd_value>::value) return HD_TYPE_VALUE;
    return std::is_pointer<T>::value ? HD_TYPE_POINTER : HD_TYPE_STRUCT;
}
#define HD_TAG_OF_(expression) hd_tag_of_<std::remove_cvref_t<decltype(expression)>>()

#define HD_BOX_OVERLOAD_(type, word, tag) \
    HD_INLINE_ hd_value hd_value_of_(type held) { return hd_box_##word##_(held); }
HD_KNOWN_TYPES_(HD_BOX_OVERLOAD_)
HD_INLINE_ hd_value hd_value_of_(const void *held) { return hd_pointer_or_else_use_HD_BOX_(held); }
HD_INLINE_ hd_value hd_value_of_(decltype(nullptr)) { return hd_box_pointer_(nullptr); }
HD_INLINE_ hd_value hd_value_of_(hd_value held) { return held; }
#define HD_VALUE_OF_(...) hd_value_of_(__VA_ARGS__)

#else

/* Standard C cannot tell a pointer from a struct; a pointer then matches by its name alone. */
#if HD_EXTENSIONS_
#define HD_OTHER_TAG_(expression)                                                                \
    (__builtin_classify_type(expression) == __builtin_classify_type((void *)0) ? HD_TYPE_POINTER \
                                                                               : HD_TYPE_STRUCT)
#else
#define HD_OTHER_TAG_(expression) HD_TYPE_STRUCT
#endif

/* clang-format off */
#define HD_TAG_CASE_(type, word, tag) type: tag,
#define HD_TAG_OF_(expression) \
    _Generic((expression), HD_KNOWN_TYPES_(HD_TAG_CASE_) hd_value: HD_TYPE_VALUE, \
             default: HD_OTHER_TAG_(expression))

#define HD_BOX_CASE_(type, word, tag) type: hd_box_##word##_,
#define HD_VALUE_OF_(...) \
    _Generic((__VA_ARGS__), HD_KNOWN_TYPES_(HD_BOX_CASE_) hd_value: hd_box_value_, \
             default: hd_pointer_or_else_use_HD_BOX_)(__VA_ARGS__)
/* clang-format on */

#endif

#endif
