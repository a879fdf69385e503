/* Types and boxed values. Every number converts through one form that holds any of them exactly, so
 * there is one rule for each destination rather than one for each pair. */
#include "types/value.h"

#include "base/error.h"

#include <float.h>
#include <math.h>

static const char *skip_spaces(const char *name) {
    while (*name == ' ') name++;
    return name;
}

bool hd_type_names_match(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_spaces(a), b = skip_spaces(b);
        if (*a == *b) {
            if (!*a) return true;
        } else if (!strncmp(a, "_Bool", 5) && !strncmp(b, "bool", 4)) {
            a += 4, b += 3;
        } else if (!strncmp(a, "bool", 4) && !strncmp(b, "_Bool", 5)) {
            a += 3, b += 4;
        } else {
            return false;
        }
    }
}

const hd_type *hd_known_type_like(const hd_type *type) {
#define KNOWN_TYPE(c_type, word, tag) {#c_type, sizeof(c_type), _Alignof(c_type), tag},
    static const hd_type known[] = {HD_KNOWN_TYPES_(KNOWN_TYPE)};
    for (size_t at = 0; at < sizeof known / sizeof known[0]; at++)
        if (type->tag == known[at].tag && type->size == known[at].size) return &known[at];
    return NULL;
}

bool hd_type_is_sound(const hd_type *type) {
    if (type->tag == HD_TYPE_VOID) return type->size == 0;
    if (!type->name || !type->size || !hd_is_power_of_two(type->align) || type->size % type->align)
        return false;
    const hd_type *known = hd_known_type_like(type);
    if (known) return type->align >= known->align;
    if (type->tag == HD_TYPE_VALUE) return type->size == sizeof(hd_value);
    return type->tag == HD_TYPE_STRUCT;
}

void hd_strbuf_add_type(hd_strbuf *text, const hd_type *type) {
    const char *name = type->tag == HD_TYPE_VOID ? "void" : type->name;
    if (!name && hd_known_type_like(type)) name = hd_known_type_like(type)->name;
    if (name)
        hd_strbuf_add(text, "%s", hd_type_names_match(name, "bool") ? "bool" : name);
    else
        hd_strbuf_add(text, "a struct of %u bytes", (unsigned)type->size);
}

static bool is_number(const hd_type *type) {
    return type->tag >= HD_TYPE_BOOL && type->tag <= HD_TYPE_FLOAT;
}

/* Any number, exactly: a real, or a whole number as sign and magnitude. */
typedef struct number {
    bool is_real, negative;
    uint64_t magnitude;
    long double real;
} number;

typedef union number_bytes {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float single;
    double twice;
    long double longest;
} number_bytes;

static number read_number(const hd_type *type, const void *source) {
    number_bytes bytes = {.u64 = 0};
    memcpy(&bytes, source, type->size < sizeof bytes ? type->size : sizeof bytes);
    if (type->tag == HD_TYPE_FLOAT)
        return (number){.is_real = true,
                        .real = type->size == sizeof(float)    ? bytes.single
                                : type->size == sizeof(double) ? bytes.twice
                                                               : bytes.longest};
    const uint64_t bits = type->size == 1   ? bytes.u8
                          : type->size == 2 ? bytes.u16
                          : type->size == 4 ? bytes.u32
                                            : bytes.u64;
    const uint64_t sign = type->size < 8 ? (uint64_t)0x80 << (type->size * 8 - 8) : 1ULL << 63;
    if (type->tag == HD_TYPE_INT && (bits & sign))
        return (number){.negative = true, .magnitude = sign - (bits & (sign - 1))};
    return (number){.magnitude = bits};
}

static bool make_whole(number *value) {
    if (!value->is_real) return true;
    const long double size = value->real < 0 ? -value->real : value->real;
    if (!(size < 18446744073709551616.0L) || (long double)(uint64_t)size != size) return false;
    *value = (number){.negative = value->real < 0, .magnitude = (uint64_t)size};
    return true;
}

static bool write_whole(number value, const hd_type *type, number_bytes *bytes) {
    if (!make_whole(&value)) return false;
    uint64_t largest = type->size < 8 ? (1ULL << (type->size * 8)) - 1 : UINT64_MAX;
    if (type->tag == HD_TYPE_BOOL) largest = 1;
    if (type->tag == HD_TYPE_INT) largest = largest / 2 + value.negative;
    if (value.magnitude > largest || (value.negative && type->tag != HD_TYPE_INT)) return false;
    const uint64_t bits = value.negative ? 0 - value.magnitude : value.magnitude;
    switch (type->size) {
    case 1: bytes->u8 = (uint8_t)bits; break;
    case 2: bytes->u16 = (uint16_t)bits; break;
    case 4: bytes->u32 = (uint32_t)bits; break;
    default: bytes->u64 = bits;
    }
    return true;
}

/* A real may round, but not overflow or vanish. A whole number must stay exact. */
static bool write_real(number value, const hd_type *type, number_bytes *bytes) {
    long double real = value.real;
    if (!value.is_real) real = (value.negative ? -1 : 1) * (long double)value.magnitude;
    const long double largest = type->size == sizeof(float)    ? FLT_MAX
                                : type->size == sizeof(double) ? DBL_MAX
                                                               : LDBL_MAX;
    if (isfinite(real) && (real > largest || real < -largest)) return false;
    number stored = {.is_real = true};
    if (type->size == sizeof(float))
        stored.real = bytes->single = (float)real;
    else if (type->size == sizeof(double))
        stored.real = bytes->twice = (double)real;
    else
        stored.real = bytes->longest = real;
    if (value.is_real) return stored.real != 0 || real == 0;
    return make_whole(&stored) && stored.magnitude == value.magnitude;
}

static const char *skip_word(const char *name, const char *word) {
    const size_t length = strlen(word);
    return strncmp(name, word, length) ? name : name + length;
}

static const char *bare_name(const char *name) {
    return skip_word(skip_word(skip_word(name, "const "), "struct "), "enum ");
}

bool hd_same_named_type(const char *a, const char *b) {
    return hd_type_names_match(bare_name(a), bare_name(b));
}

static bool is_any_list_for(const hd_type *any, const hd_type *list) {
    const size_t length = strlen(list->name);
    return hd_same_named_type(any->name, "hd_items") && length > 2 &&
           !strcmp(list->name + length - 2, "[]");
}

static bool is_string_or_text(const hd_type *type) {
    return type->tag == HD_TYPE_STRING || hd_is_text(type);
}

/* Between text and a string, or text of another size. */
static bool is_respelling(const hd_type *from, const hd_type *to) {
    return is_string_or_text(from) && is_string_or_text(to) &&
           (from->tag != to->tag || from->size != to->size);
}

/* NULL for text that has no terminator. */
static const char *string_in(const hd_type *type, const void *source) {
    if (type->tag != HD_TYPE_STRING) return memchr(source, '\0', type->size) ? source : NULL;
    const char *string = NULL;
    memcpy(&string, source, sizeof string);
    return string ? string : "";
}

static bool respell(const char *string, const hd_type *to, void *destination) {
    if (!string) return false;
    if (to->tag == HD_TYPE_STRING) return memcpy(destination, &string, sizeof string) != NULL;
    const size_t length = strlen(string);
    if (length >= to->size) return false;
    memmove(destination, string, length);
    memset((char *)destination + length, 0, to->size - length);
    return true;
}

static bool is_untyped_pointer(const hd_type *type) {
    return type->tag == HD_TYPE_POINTER &&
           (!type->name || hd_same_named_type(type->name, "void *"));
}

static bool is_pointer(const hd_type *type) {
    return type->tag == HD_TYPE_POINTER || type->tag == HD_TYPE_STRING;
}

bool hd_types_may_convert(const hd_type *from, const hd_type *to) {
    if ((is_number(from) && is_number(to)) || is_respelling(from, to)) return true;
    if (from->size != to->size || from->tag == HD_TYPE_VOID) return false;
    if (is_pointer(from) && is_pointer(to) && (is_untyped_pointer(from) || is_untyped_pointer(to)))
        return true;
    if (from->tag != to->tag) return false;
    if (hd_types_plainly_equal(from, to) || !from->name || !to->name) return true;
    return hd_same_named_type(from->name, to->name) || is_any_list_for(from, to) ||
           is_any_list_for(to, from);
}

bool hd_convert(const hd_type *from, const void *source, const hd_type *to, void *destination) {
    if (!hd_types_may_convert(from, to)) return false;
    if (is_number(from) && !hd_types_plainly_equal(from, to)) {
        number_bytes bytes = {.u64 = 0};
        const number value = read_number(from, source);
        if (to->size > sizeof bytes ||
            !(to->tag == HD_TYPE_FLOAT ? write_real : write_whole)(value, to, &bytes))
            return false;
        memcpy(destination, &bytes, to->size);
        return true;
    }
    if (HD_UNLIKELY_(is_respelling(from, to)))
        return respell(string_in(from, source), to, destination);
    if (to->tag == HD_TYPE_STRING && from->tag == HD_TYPE_POINTER) {
        /* HD_VALUE boxes every other pointer as void *, so only NULL is known to be a string. */
        const void *pointer = NULL;
        memcpy(&pointer, source, sizeof pointer);
        if (pointer) return false;
    }
    memmove(destination, source, to->size);
    return true;
}

bool hd_store_value(const hd_value *value, const hd_type *to, void *destination) {
    if (to->tag == HD_TYPE_VALUE) return memcpy(destination, value, sizeof *value) != NULL;
    return hd_convert(&value->type, hd_value_data(value), to, destination);
}

void hd_strbuf_add_misfit(hd_strbuf *text, const hd_type *from, const void *source,
                          const hd_type *to) {
    if (source && is_respelling(from, to)) {
        const char *string = string_in(from, source);
        if (string)
            hd_strbuf_add(text, "a string of %zu bytes and its terminator do not fit %s",
                          strlen(string), to->name);
        else
            hd_strbuf_add(text, "the %s has no terminator", from->name);
        return;
    }
    const bool shows_number = source && is_number(from);
    if (shows_number) {
        const number value = read_number(from, source);
        if (value.is_real)
            hd_strbuf_add(text, "%.9g (", (double)value.real);
        else
            hd_strbuf_add(text, "%s%llu (", value.negative ? "-" : "",
                          (unsigned long long)value.magnitude);
    }
    if (from->tag == HD_TYPE_STRING)
        hd_strbuf_add(text, "a string");
    else
        hd_strbuf_add_type(text, from);
    hd_strbuf_add(text, "%s does not fit ", shows_number ? ")" : "");
    hd_strbuf_add_type(text, to);
}

hd_value hd_box(hd_type type, const void *data) {
    hd_value value = {.type = {.name = "void"}};
    if (!data || !type.size) return value;
    if (type.tag == HD_TYPE_VALUE) return *(const hd_value *)data;
    value.type = type;
    if (type.size > HD_VALUE_CAPACITY)
        value.data_.borrowed = data;
    else
        memcpy(value.data_.bytes, data, type.size);
    return value;
}

hd_status hd_unbox_as(hd_world *world, hd_value value, hd_type type, void *destination) {
    if (!destination) return hd_fail(world, HD_ERROR_INVALID, "cannot unbox into NULL");
    if (hd_store_value(&value, &type, destination)) return HD_OK;
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, "cannot unbox: ");
    hd_strbuf_add_misfit(&sentence, &value.type, hd_value_data(&value), &type);
    return hd_fail_with(world, HD_ERROR_TYPE, &sentence);
}
