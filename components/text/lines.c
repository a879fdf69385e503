/* Breaking text into lines. */
#include "text/fonts.h"
#include "text/utf8.h"

enum { ZERO_WIDTH_SPACE = 0x200B, IDEOGRAPHIC_SPACE = 0x3000 };

static bool is_space(int32_t character) {
    return character == ' ' || character == '\t' || character == '\r' ||
           character == ZERO_WIDTH_SPACE || character == IDEOGRAPHIC_SPACE;
}

/* Chinese and Japanese have no spaces, and break before any letter. */
static bool may_break(int32_t before, int32_t character) {
    return is_space(before) || utf8proc_category(before) == UTF8PROC_CATEGORY_PD ||
           (utf8proc_charwidth(character) == 2 &&
            utf8proc_category(character) == UTF8PROC_CATEGORY_LO);
}

/* Spaces at a break belong to neither line. A word that is too long alone breaks where it must. */
hd_line hd_line_at(hd_fonts *fonts, hd_typeface *typeface, const char *text, size_t start,
                   float most) {
    hd_line inked = {start, 0, 0}, broken = inked; /* up to the last letter, and the last break */
    const hd_letter *before = NULL;
    float width = 0;
    size_t at = start;
    while (text[at] && text[at] != '\n') {
        const size_t here = at;
        const hd_letter *letter = hd_letter_of(fonts, typeface, hd_next_character(text, &at));
        if (!letter) return (hd_line){here, SIZE_MAX, width};
        width += hd_kerning(before, letter) + letter->advance;
        if (!is_space(letter->character)) {
            inked.next = here;
            if (before && most < INFINITY && may_break(before->character, letter->character))
                broken = inked;
            if (width > most && letter->advance > 0 && inked.end > start)
                return broken.end > start ? broken : inked;
            inked = (hd_line){at, 0, width};
        }
        before = letter;
    }
    const size_t next = text[at] ? at + 1 : SIZE_MAX;
    return (hd_line){at, next, width > most ? inked.width : width};
}
