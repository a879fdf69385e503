/* Text, as the rectangles of stb_easy_font, so that no font file is needed. */
#include "render/drawing.h"

#include <stb_easy_font.h>

/* In the font's own units. */
enum { LINE_HEIGHT = 12, BLANK_ABOVE = 2, MOST_RECTANGLES = 32 };

/* The font has only printable ASCII. Each other character shows as one question mark. */
static char printable(char byte) {
    if (((unsigned char)byte & 0xC0) == 0x80 || byte == '\r') return '\0';
    if (byte == '\t') return ' ';
    if (byte >= ' ' && byte <= '~') return byte;
    return '?';
}

static float advance_of(char byte) {
    return (float)stb_easy_font_width((char[]){printable(byte), '\0'});
}

static void draw_letter(hd_canvas *canvas, const hd_pen *pen, const hd_mat4 *to_clip, char byte,
                        hd_vec2 top_left, float unit) {
    struct {
        float x, y, z;
        unsigned char color[4];
    } corners[MOST_RECTANGLES][4];
    const int count = stb_easy_font_print(0, BLANK_ABOVE, (char[]){printable(byte), '\0'}, NULL,
                                          corners, sizeof corners);
    for (int at = 0; at < count; at++)
        hd_add_box(
            canvas, pen, to_clip, HD_NO_IMAGE,
            HD_VEC4((top_left.x + corners[at][0].x) * unit, (top_left.y - corners[at][2].y) * unit,
                    (top_left.x + corners[at][2].x) * unit, (top_left.y - corners[at][0].y) * unit),
            HD_VEC4(0, 0, 1, 1));
}

void hd_draw_text(hd_canvas *canvas, const hd_pen *pen, const char *text, float height,
                  hd_vec2 align) {
    if (!hd_is_drawing(canvas) || !pen || !text) return;
    const hd_mat4 to_clip = hd_pen_to_clip(canvas, pen);
    float lines = 1;
    for (const char *each = text; *each; each++) lines += (float)(*each == '\n');
    hd_vec2 at = {0, lines * LINE_HEIGHT * (1 - align.y)};
    while (*text) {
        const size_t length = strcspn(text, "\n");
        at.x = 0;
        for (size_t index = 0; index < length; index++) at.x -= advance_of(text[index]) * align.x;
        for (size_t index = 0; index < length; index++) {
            draw_letter(canvas, pen, &to_clip, text[index], at, height / LINE_HEIGHT);
            at.x += advance_of(text[index]);
        }
        text += length + (text[length] == '\n');
        at.y -= LINE_HEIGHT;
    }
}
