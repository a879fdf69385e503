/* Reading UTF-8. */
#ifndef HERALD_COMPONENTS_UTF8_H
#define HERALD_COMPONENTS_UTF8_H

#include <utf8proc.h>

#include <string.h>

enum { HD_REPLACEMENT_CHARACTER = 0xFFFD };

/* The character at `*at`, which is before the terminator, and moves past it. A byte that belongs to
 * none is the replacement character. */
static inline int32_t hd_next_character(const char *text, size_t *at) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const utf8proc_uint8_t *)text + *at, (utf8proc_ssize_t)strnlen(text + *at, 4), &character);
    *at += size > 0 ? (size_t)size : 1;
    return size > 0 ? character : HD_REPLACEMENT_CHARACTER;
}

#endif
