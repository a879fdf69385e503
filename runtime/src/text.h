/* Building sentences in a fixed buffer, and finding the name that a misspelling was meant to be. */
#ifndef HERALD_SRC_TEXT_H
#define HERALD_SRC_TEXT_H

#include <herald/herald.h>

#include <stdarg.h>

/* `length` goes on counting when the buffer is full, as snprintf's result does. */
typedef struct hd_text {
    char *buffer;
    size_t size, length;
} hd_text;

enum { HD_SENTENCE_SIZE = 1024 };

hd_text hd_text_in(char *buffer, size_t size);

/* A sentence in a buffer that lasts to the end of the block. */
#define HD_SENTENCE() hd_text_in((char[HD_SENTENCE_SIZE]){0}, HD_SENTENCE_SIZE)

void hd_text_add(hd_text *text, const char *format, ...) HD_PRINTF_(2, 3);
void hd_text_add_list(hd_text *text, const char *format, va_list arguments) HD_PRINTF_(2, 0);

/* Adds `"bonus"` or `#7`. */
void hd_text_add_name(hd_text *text, hd_object object);

/* Adds `object "bonus" (Physics)`. */
void hd_text_add_object(hd_text *text, hd_object object);

/* Adds `void takeDamage(float amount, int kind)`. */
void hd_text_add_signature(hd_text *text, const hd_signature *signature);

/* Start with only `wanted` set, and offer each candidate; `best` stays NULL if none is close. */
typedef struct hd_nearest {
    const char *wanted, *best;
    size_t distance;
} hd_nearest;

void hd_nearest_offer(hd_nearest *nearest, const char *candidate);

/* Adds `; did you mean 'best'?` if there is a best. */
void hd_text_add_nearest(hd_text *text, const hd_nearest *nearest);

#endif
