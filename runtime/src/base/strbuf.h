/* Building a string in a fixed buffer. It needs no memory, so it can say that there is none. */
#ifndef HERALD_SRC_BASE_STRBUF_H
#define HERALD_SRC_BASE_STRBUF_H

#include "world.h"

#include <stdarg.h>

/* `length` goes on counting when the buffer is full, as snprintf's result does. */
typedef struct hd_strbuf {
    char *buffer;
    size_t size, length;
    hd_object subject; /* the first that it has named */
} hd_strbuf;

enum { HD_SENTENCE_SIZE = 1024 };

hd_strbuf hd_strbuf_in(char *buffer, size_t size);

/* A sentence in a buffer that lasts to the end of the block. */
#define HD_SENTENCE() hd_strbuf_in((char[HD_SENTENCE_SIZE]){0}, HD_SENTENCE_SIZE)

void hd_strbuf_add(hd_strbuf *text, const char *format, ...) HD_PRINTF_(2, 3);
void hd_strbuf_add_list(hd_strbuf *text, const char *format, va_list arguments) HD_PRINTF_(2, 0);

/* Adds the `...` of the function that it stands in. */
#define HD_ADD_FORMATTED(sentence, format)                  \
    do {                                                    \
        va_list arguments;                                  \
        va_start(arguments, format);                        \
        hd_strbuf_add_list(&(sentence), format, arguments); \
        va_end(arguments);                                  \
    } while (0)

#endif
