/* Text that grows, and comparing words. A buffer that grows leaves its old bytes to the job. */
#include "job/job.h"

#include <stdio.h>

static char *make_room(hd_textbuf *buffer, size_t size) {
    if (buffer->capacity - buffer->length <= size) {
        const size_t capacity = 2 * buffer->length + size + 1;
        char *text = hd_job_allocate(buffer->job, capacity);
        if (!text) return NULL;
        if (buffer->length) memcpy(text, buffer->text, buffer->length);
        buffer->text = text;
        buffer->capacity = capacity;
    }
    buffer->length += size;
    buffer->text[buffer->length] = '\0';
    return buffer->text + buffer->length - size;
}

void hd_textbuf_write(hd_textbuf *buffer, const char *text, size_t size) {
    char *room = make_room(buffer, size);
    if (room && size) memcpy(room, text, size);
}

void hd_textbuf_add_list(hd_textbuf *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *room = size < 0 ? NULL : make_room(buffer, (size_t)size);
    if (room) (void)vsnprintf(room, (size_t)size + 1, format, arguments);
}

void hd_textbuf_add(hd_textbuf *buffer, const char *format, ...) {
    HD_ADD_FORMATTED(buffer, format);
}

const char *hd_job_format(hd_job *job, const char *format, ...) {
    hd_textbuf buffer = {.job = job};
    HD_ADD_FORMATTED(&buffer, format);
    return buffer.text ? buffer.text : "";
}

bool hd_is_utf8(const char *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        uint32_t code = *at++;
        if (code < 0x80) continue;
        if (code < 0xC0 || code > 0xF4) return false;
        const int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        code &= 0x3FU >> more;
        for (int left = more; left > 0; left--) {
            if ((*at & 0xC0) != 0x80) return false;
            code = code << 6 | (*at++ & 0x3FU);
        }
        if (code < least[more] || code > 0x10FFFF || code >> 11 == 0xD800 >> 11) return false;
    }
    return true;
}

static int lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }

bool hd_same_word_as(const char *a, size_t length, const char *b) {
    for (; length && *a && lower(*a) == lower(*b); length--) a++, b++;
    return (!length || !*a) && !*b;
}

bool hd_same_word(const char *a, const char *b) { return hd_same_word_as(a, SIZE_MAX, b); }
