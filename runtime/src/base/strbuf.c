/* A string that is cut short stays terminated, and still counts its whole length. */
#include "base/strbuf.h"

#include <stdio.h>

hd_strbuf hd_strbuf_in(char *buffer, size_t size) {
    if (!buffer) size = 0;
    if (size) buffer[0] = '\0';
    return (hd_strbuf){buffer, size, .length = 0};
}

void hd_strbuf_add_list(hd_strbuf *text, const char *format, va_list arguments) {
    const size_t room = text->length < text->size ? text->size - text->length : 0;
    const int added = vsnprintf(room ? text->buffer + text->length : NULL, room, format, arguments);
    if (added > 0) text->length += (size_t)added;
}

void hd_strbuf_add(hd_strbuf *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hd_strbuf_add_list(text, format, arguments);
    va_end(arguments);
}
