/* Counting, testing and looping over macro arguments, in standard C11. */
#ifndef HERALD_DETAIL_PREPROCESSOR_H
#define HERALD_DETAIL_PREPROCESSOR_H

/* clang-format off */
#define HD_CAT_(a, b) HD_CAT_EXPANDED_(a, b)
#define HD_CAT_EXPANDED_(a, b) a##b
#define HD_UNWRAP_(...) __VA_ARGS__
#define HD_FIRST_(...) HD_FIRST_OF_(__VA_ARGS__, ~)
#define HD_FIRST_OF_(first, ...) first
#define HD_SECOND_(...) HD_SECOND_OF_(__VA_ARGS__, 0, ~)
#define HD_SECOND_OF_(first, second, ...) second

/* Each of these gives 1 or 0. HD_IS_VOID_ gives 0 for `void *`. */
#define HD_IS_WRAPPED_(tokens) HD_SECOND_(HD_WRAPPED_PROBE_ tokens)
#define HD_WRAPPED_PROBE_(...) ~, 1,
#define HD_IS_VOID_(type) HD_IS_WRAPPED_(HD_CAT_(HD_VOID_PROBE_, type) ())
#define HD_VOID_PROBE_void
#define HD_HAS_MORE_(...) HD_SECOND_(HD_CAT_(HD_ONLY_PROBE_, HD_COUNT_(__VA_ARGS__)), 1)
#define HD_ONLY_PROBE_1 ~, 0

/* HD_IF_(condition, (tokens if 1), (tokens if 0)) */
#define HD_IF_(condition, then, otherwise) HD_CAT_(HD_IF_IS_, condition)(then, otherwise)
#define HD_IF_IS_1(then, otherwise) HD_UNWRAP_ then
#define HD_IF_IS_0(then, otherwise) HD_UNWRAP_ otherwise

#define HD_COUNT_(...) HD_COUNT_AT_(__VA_ARGS__, 65, 64, 63, 62, 61, 60, 59, 58, 57, 56, 55, \
    54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, \
    31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, \
    8, 7, 6, 5, 4, 3, 2, 1, ~)
#define HD_COUNT_AT_(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, \
    _17, _18, _19, _20, _21, _22, _23, _24, _25, _26, _27, _28, _29, _30, _31, _32, _33, _34, \
    _35, _36, _37, _38, _39, _40, _41, _42, _43, _44, _45, _46, _47, _48, _49, _50, _51, _52, \
    _53, _54, _55, _56, _57, _58, _59, _60, _61, _62, _63, _64, _65, count, ...) count

/* Gives 1 or 0. The 65th item is either the list's own, or one of the probes that follow it. */
#define HD_AT_MOST_64_(...) HD_PROBE_RESULT_(HD_65TH_(~, __VA_ARGS__, HD_64_PROBES_, ~))
#define HD_65TH_(...) HD_COUNT_AT_(__VA_ARGS__)
#define HD_PROBE_RESULT_(item) HD_SECOND_(item ())
#define HD_4_PROBES_ HD_WRAPPED_PROBE_, HD_WRAPPED_PROBE_, HD_WRAPPED_PROBE_, HD_WRAPPED_PROBE_
#define HD_16_PROBES_ HD_4_PROBES_, HD_4_PROBES_, HD_4_PROBES_, HD_4_PROBES_
#define HD_64_PROBES_ HD_16_PROBES_, HD_16_PROBES_, HD_16_PROBES_, HD_16_PROBES_

/* HD_FOR_(m, c, first, a, b) gives m(c, a) m(c, b), for 0 to 64 items. It skips `first`, because
 * C11 has no empty variable argument list. */
#define HD_FOR_(m, c, ...) HD_CAT_(HD_FOR_, HD_COUNT_(__VA_ARGS__))(m, c, __VA_ARGS__)
#define HD_FOR_1(m, c, first)
#define HD_FOR_2(m, c, first, a) m(c, a)
#define HD_FOR_3(m, c, first, a, ...) m(c, a) HD_FOR_2(m, c, ~, __VA_ARGS__)
#define HD_FOR_4(m, c, first, a, ...) m(c, a) HD_FOR_3(m, c, ~, __VA_ARGS__)
#define HD_FOR_5(m, c, first, a, ...) m(c, a) HD_FOR_4(m, c, ~, __VA_ARGS__)
#define HD_FOR_6(m, c, first, a, ...) m(c, a) HD_FOR_5(m, c, ~, __VA_ARGS__)
#define HD_FOR_7(m, c, first, a, ...) m(c, a) HD_FOR_6(m, c, ~, __VA_ARGS__)
#define HD_FOR_8(m, c, first, a, ...) m(c, a) HD_FOR_7(m, c, ~, __VA_ARGS__)
#define HD_FOR_9(m, c, first, a, ...) m(c, a) HD_FOR_8(m, c, ~, __VA_ARGS__)
#define HD_FOR_10(m, c, first, a, ...) m(c, a) HD_FOR_9(m, c, ~, __VA_ARGS__)
#define HD_FOR_11(m, c, first, a, ...) m(c, a) HD_FOR_10(m, c, ~, __VA_ARGS__)
#define HD_FOR_12(m, c, first, a, ...) m(c, a) HD_FOR_11(m, c, ~, __VA_ARGS__)
#define HD_FOR_13(m, c, first, a, ...) m(c, a) HD_FOR_12(m, c, ~, __VA_ARGS__)
#define HD_FOR_14(m, c, first, a, ...) m(c, a) HD_FOR_13(m, c, ~, __VA_ARGS__)
#define HD_FOR_15(m, c, first, a, ...) m(c, a) HD_FOR_14(m, c, ~, __VA_ARGS__)
#define HD_FOR_16(m, c, first, a, ...) m(c, a) HD_FOR_15(m, c, ~, __VA_ARGS__)
#define HD_FOR_17(m, c, first, a, ...) m(c, a) HD_FOR_16(m, c, ~, __VA_ARGS__)
#define HD_FOR_18(m, c, first, a, ...) m(c, a) HD_FOR_17(m, c, ~, __VA_ARGS__)
#define HD_FOR_19(m, c, first, a, ...) m(c, a) HD_FOR_18(m, c, ~, __VA_ARGS__)
#define HD_FOR_20(m, c, first, a, ...) m(c, a) HD_FOR_19(m, c, ~, __VA_ARGS__)
#define HD_FOR_21(m, c, first, a, ...) m(c, a) HD_FOR_20(m, c, ~, __VA_ARGS__)
#define HD_FOR_22(m, c, first, a, ...) m(c, a) HD_FOR_21(m, c, ~, __VA_ARGS__)
#define HD_FOR_23(m, c, first, a, ...) m(c, a) HD_FOR_22(m, c, ~, __VA_ARGS__)
#define HD_FOR_24(m, c, first, a, ...) m(c, a) HD_FOR_23(m, c, ~, __VA_ARGS__)
#define HD_FOR_25(m, c, first, a, ...) m(c, a) HD_FOR_24(m, c, ~, __VA_ARGS__)
#define HD_FOR_26(m, c, first, a, ...) m(c, a) HD_FOR_25(m, c, ~, __VA_ARGS__)
#define HD_FOR_27(m, c, first, a, ...) m(c, a) HD_FOR_26(m, c, ~, __VA_ARGS__)
#define HD_FOR_28(m, c, first, a, ...) m(c, a) HD_FOR_27(m, c, ~, __VA_ARGS__)
#define HD_FOR_29(m, c, first, a, ...) m(c, a) HD_FOR_28(m, c, ~, __VA_ARGS__)
#define HD_FOR_30(m, c, first, a, ...) m(c, a) HD_FOR_29(m, c, ~, __VA_ARGS__)
#define HD_FOR_31(m, c, first, a, ...) m(c, a) HD_FOR_30(m, c, ~, __VA_ARGS__)
#define HD_FOR_32(m, c, first, a, ...) m(c, a) HD_FOR_31(m, c, ~, __VA_ARGS__)
#define HD_FOR_33(m, c, first, a, ...) m(c, a) HD_FOR_32(m, c, ~, __VA_ARGS__)
#define HD_FOR_34(m, c, first, a, ...) m(c, a) HD_FOR_33(m, c, ~, __VA_ARGS__)
#define HD_FOR_35(m, c, first, a, ...) m(c, a) HD_FOR_34(m, c, ~, __VA_ARGS__)
#define HD_FOR_36(m, c, first, a, ...) m(c, a) HD_FOR_35(m, c, ~, __VA_ARGS__)
#define HD_FOR_37(m, c, first, a, ...) m(c, a) HD_FOR_36(m, c, ~, __VA_ARGS__)
#define HD_FOR_38(m, c, first, a, ...) m(c, a) HD_FOR_37(m, c, ~, __VA_ARGS__)
#define HD_FOR_39(m, c, first, a, ...) m(c, a) HD_FOR_38(m, c, ~, __VA_ARGS__)
#define HD_FOR_40(m, c, first, a, ...) m(c, a) HD_FOR_39(m, c, ~, __VA_ARGS__)
#define HD_FOR_41(m, c, first, a, ...) m(c, a) HD_FOR_40(m, c, ~, __VA_ARGS__)
#define HD_FOR_42(m, c, first, a, ...) m(c, a) HD_FOR_41(m, c, ~, __VA_ARGS__)
#define HD_FOR_43(m, c, first, a, ...) m(c, a) HD_FOR_42(m, c, ~, __VA_ARGS__)
#define HD_FOR_44(m, c, first, a, ...) m(c, a) HD_FOR_43(m, c, ~, __VA_ARGS__)
#define HD_FOR_45(m, c, first, a, ...) m(c, a) HD_FOR_44(m, c, ~, __VA_ARGS__)
#define HD_FOR_46(m, c, first, a, ...) m(c, a) HD_FOR_45(m, c, ~, __VA_ARGS__)
#define HD_FOR_47(m, c, first, a, ...) m(c, a) HD_FOR_46(m, c, ~, __VA_ARGS__)
#define HD_FOR_48(m, c, first, a, ...) m(c, a) HD_FOR_47(m, c, ~, __VA_ARGS__)
#define HD_FOR_49(m, c, first, a, ...) m(c, a) HD_FOR_48(m, c, ~, __VA_ARGS__)
#define HD_FOR_50(m, c, first, a, ...) m(c, a) HD_FOR_49(m, c, ~, __VA_ARGS__)
#define HD_FOR_51(m, c, first, a, ...) m(c, a) HD_FOR_50(m, c, ~, __VA_ARGS__)
#define HD_FOR_52(m, c, first, a, ...) m(c, a) HD_FOR_51(m, c, ~, __VA_ARGS__)
#define HD_FOR_53(m, c, first, a, ...) m(c, a) HD_FOR_52(m, c, ~, __VA_ARGS__)
#define HD_FOR_54(m, c, first, a, ...) m(c, a) HD_FOR_53(m, c, ~, __VA_ARGS__)
#define HD_FOR_55(m, c, first, a, ...) m(c, a) HD_FOR_54(m, c, ~, __VA_ARGS__)
#define HD_FOR_56(m, c, first, a, ...) m(c, a) HD_FOR_55(m, c, ~, __VA_ARGS__)
#define HD_FOR_57(m, c, first, a, ...) m(c, a) HD_FOR_56(m, c, ~, __VA_ARGS__)
#define HD_FOR_58(m, c, first, a, ...) m(c, a) HD_FOR_57(m, c, ~, __VA_ARGS__)
#define HD_FOR_59(m, c, first, a, ...) m(c, a) HD_FOR_58(m, c, ~, __VA_ARGS__)
#define HD_FOR_60(m, c, first, a, ...) m(c, a) HD_FOR_59(m, c, ~, __VA_ARGS__)
#define HD_FOR_61(m, c, first, a, ...) m(c, a) HD_FOR_60(m, c, ~, __VA_ARGS__)
#define HD_FOR_62(m, c, first, a, ...) m(c, a) HD_FOR_61(m, c, ~, __VA_ARGS__)
#define HD_FOR_63(m, c, first, a, ...) m(c, a) HD_FOR_62(m, c, ~, __VA_ARGS__)
#define HD_FOR_64(m, c, first, a, ...) m(c, a) HD_FOR_63(m, c, ~, __VA_ARGS__)
#define HD_FOR_65(m, c, first, a, ...) m(c, a) HD_FOR_64(m, c, ~, __VA_ARGS__)

/* The same for up to 16 items. A macro cannot run inside itself, so nested loops need two. */
#define HD_OUTER_(m, c, ...) HD_CAT_(HD_OUTER_, HD_COUNT_(__VA_ARGS__))(m, c, __VA_ARGS__)
#define HD_OUTER_1(m, c, first)
#define HD_OUTER_2(m, c, first, a) m(c, a)
#define HD_OUTER_3(m, c, first, a, ...) m(c, a) HD_OUTER_2(m, c, ~, __VA_ARGS__)
#define HD_OUTER_4(m, c, first, a, ...) m(c, a) HD_OUTER_3(m, c, ~, __VA_ARGS__)
#define HD_OUTER_5(m, c, first, a, ...) m(c, a) HD_OUTER_4(m, c, ~, __VA_ARGS__)
#define HD_OUTER_6(m, c, first, a, ...) m(c, a) HD_OUTER_5(m, c, ~, __VA_ARGS__)
#define HD_OUTER_7(m, c, first, a, ...) m(c, a) HD_OUTER_6(m, c, ~, __VA_ARGS__)
#define HD_OUTER_8(m, c, first, a, ...) m(c, a) HD_OUTER_7(m, c, ~, __VA_ARGS__)
#define HD_OUTER_9(m, c, first, a, ...) m(c, a) HD_OUTER_8(m, c, ~, __VA_ARGS__)
#define HD_OUTER_10(m, c, first, a, ...) m(c, a) HD_OUTER_9(m, c, ~, __VA_ARGS__)
#define HD_OUTER_11(m, c, first, a, ...) m(c, a) HD_OUTER_10(m, c, ~, __VA_ARGS__)
#define HD_OUTER_12(m, c, first, a, ...) m(c, a) HD_OUTER_11(m, c, ~, __VA_ARGS__)
#define HD_OUTER_13(m, c, first, a, ...) m(c, a) HD_OUTER_12(m, c, ~, __VA_ARGS__)
#define HD_OUTER_14(m, c, first, a, ...) m(c, a) HD_OUTER_13(m, c, ~, __VA_ARGS__)
#define HD_OUTER_15(m, c, first, a, ...) m(c, a) HD_OUTER_14(m, c, ~, __VA_ARGS__)
#define HD_OUTER_16(m, c, first, a, ...) m(c, a) HD_OUTER_15(m, c, ~, __VA_ARGS__)
#define HD_OUTER_17(m, c, first, a, ...) m(c, a) HD_OUTER_16(m, c, ~, __VA_ARGS__)
/* clang-format on */

#endif
