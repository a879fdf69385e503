#include "host/names.h"

#include <ctype.h>

static size_t squeeze(const char *name, char letters[HD_LUA_LONGEST_NAME]) {
    size_t length = 0;
    for (; *name && length < HD_LUA_LONGEST_NAME; name++)
        if (*name != '_') letters[length++] = (char)tolower((unsigned char)*name);
    return length;
}

/* Letter case and underscores aside, they are the same or one edit apart. Short words often differ
 * so little, and so do a verb and its past, as `damage` and `damaged`. */
bool hd_lua_is_slip(const char *a, const char *b) {
    char first[HD_LUA_LONGEST_NAME], second[HD_LUA_LONGEST_NAME];
    size_t start = 0, first_end = squeeze(a, first), second_end = squeeze(b, second);
    const size_t shorter = first_end < second_end ? first_end : second_end;
    while (start < shorter && first[start] == second[start]) start++;
    if (start == shorter) return first_end + second_end - 2 * shorter <= (shorter >= 8);
    while (first_end > start && second_end > start &&
           first[first_end - 1] == second[second_end - 1])
        first_end--, second_end--;
    const bool is_swap = first_end == start + 2 && second_end == start + 2 &&
                         first[start] == second[start + 1] && first[start + 1] == second[start];
    return shorter >= 5 && (is_swap || (first_end <= start + 1 && second_end <= start + 1));
}

const char *hd_lua_nearest_selector(const char *name, const char *nearest) {
    for (const hd_signature *each = NULL; (each = hd_next_signature(each));)
        nearest = hd_nearer_name(name, nearest, each->name);
    return nearest;
}

const char *hd_lua_nearest_class(const hd_world *world, const char *name, const char *nearest) {
    for (const hd_class *each = NULL; (each = hd_next_class(world, each));)
        nearest = hd_nearer_name(name, nearest, hd_class_name(each));
    for (const char *each = NULL; (each = hd_next_offer(world, each));)
        nearest = hd_nearer_name(name, nearest, each);
    return nearest;
}
