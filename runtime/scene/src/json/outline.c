/* The spine is the brackets of the scene, its objects and their lists of children. They alternate,
 * so an odd depth on the spine is inside an object, where keys are looked at. */
#include "json/outline.h"

static bool follows_key(const hd_outline *cut, const char *here, const char *key) {
    const size_t length = strlen(key);
    return (size_t)(here - cut->last_string) > length + 1 && cut->last_string[length + 1] == '"' &&
           hd_same_word_as(cut->last_string + 1, length, key);
}

void hd_outline_follow(hd_outline *cut, const char *here, char byte, char previous, int depth) {
    if (cut->is_cutting && depth == cut->spine && (byte == ']' || byte == '}')) {
        cut->is_cutting = false;
        cut->copied_to = here + 1;
    }
    if (depth < cut->spine) cut->spine = depth;
    if (cut->is_cutting || depth != cut->spine || byte == ']' || byte == '}') return;
    if (depth % 2 == 0) {
        cut->spine += byte == '{';
    } else if (previous != ':' || !cut->last_string) {
        if (byte == '"') cut->last_string = here;
        /* A key with an escape in it could be any key. */
        if (byte == ':' && cut->last_string)
            cut->is_spoilt |=
                memchr(cut->last_string, '\\', (size_t)(here - cut->last_string)) != NULL;
    } else if (follows_key(cut, here, depth == 1 ? "objects" : "children")) {
        cut->spine += byte == '[';
    } else if (depth > 1 && follows_key(cut, here, "components")) {
        cut->is_spoilt |= byte != '[';
        cut->is_cutting = true;
        hd_textbuf_write(&cut->text, cut->copied_to, (size_t)(here - cut->copied_to));
        char digits[24], *first = digits + sizeof digits;
        *--first = ' ';
        for (size_t offset = (size_t)(here - cut->source); offset; offset /= 10)
            *--first = (char)('0' + offset % 10);
        hd_textbuf_write(&cut->text, first, (size_t)(digits + sizeof digits - first));
        cut->copied_to = here;
    }
}
