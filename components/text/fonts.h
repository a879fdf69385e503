/* A canvas's fonts, and the glyphs that have been drawn from them.
 *
 * Text is laid out from the font's own unhinted measures, so it has the same shape at every size
 * and with no window. A glyph is rasterised at the size at which it is seen, into a page, which is
 * an image of the canvas. When the pages have grown too large they are all emptied, between frames.
 */
#ifndef HERALD_COMPONENTS_FONTS_H
#define HERALD_COMPONENTS_FONTS_H

#include "render/drawing.h"

#include <ft2build.h>
#include FT_FREETYPE_H

/* A character as one font shows it, perhaps with a glyph of the packaged font's. */
typedef struct hd_letter {
    UT_hash_handle hh;
    int32_t character;
    const struct hd_typeface *source; /* NULL if it takes no room, as a control does */
    unsigned glyph;
    float advance; /* in ems */
} hd_letter;

typedef struct hd_typeface {
    hd_entry entry;
    hd_stamp stamp;
    char *bytes;      /* of its file, from malloc; NULL for the packaged font */
    FT_Face face;     /* NULL if it could not be read */
    uint32_t serial;  /* no other font, or version of this one, has it */
    float em, ascent; /* as shares of a line's height */
    hd_letter *letters;
} hd_typeface;

/* How a glyph is rasterised: hinted and so many quarters of a pixel to the right, or else freely.
 */
enum { HD_PHASES = 4, HD_UNHINTED = HD_PHASES };

typedef struct hd_glyph_key {
    uint32_t serial, glyph;
    uint32_t size; /* of an em, in 64ths of a pixel */
    uint32_t phase;
} hd_glyph_key;

typedef struct hd_glyph {
    UT_hash_handle hh;
    hd_glyph_key key;
    int image;      /* HD_NO_IMAGE if it is blank */
    hd_vec4 box;    /* its left, bottom, right and top, in pixels from the pen */
    hd_vec4 texels; /* as for hd_add_quad */
} hd_glyph;

typedef struct hd_fonts {
    hd_drawing *drawing;
    FT_Library library;
    hd_entry *typefaces; /* the first is the packaged one */
    uint32_t last_serial;
    hd_lineage nearest; /* text.c: the Font at or above an object, in this frame */

    hd_glyph *glyphs;
    hd_array pages;      /* see glyphs.c */
    size_t pixels_used;  /* since the pages were emptied */
    size_t frame_pixels; /* in the first frame after that, or 0 */
} hd_fonts;

/* fonts.c. The font of a file; the packaged one for NULL, and for a file that cannot be read, which
 * is reported once. With `looks_again`, a file that has changed is read again. NULL with no memory.
 */
hd_typeface *hd_typeface_of(hd_drawing *drawing, hd_object owner, const char *path,
                            bool looks_again);
/* NULL with no memory. */
const hd_letter *hd_letter_of(hd_fonts *fonts, hd_typeface *typeface, int32_t character);
/* What to add between two letters, in ems. The first may be NULL. */
float hd_kerning(const hd_letter *before, const hd_letter *letter);

/* glyphs.c. NULL with no memory. */
const hd_glyph *hd_glyph_of(hd_fonts *fonts, const hd_letter *letter, float pixels, int phase);
void hd_glyphs_release(hd_fonts *fonts);

/* lines.c. */
typedef struct hd_line {
    size_t end, next; /* where it ends and where the next begins, which is SIZE_MAX for none */
    float width;      /* in ems */
} hd_line;

/* The line that begins at `start`, within a width in ems. */
hd_line hd_line_at(hd_fonts *fonts, hd_typeface *typeface, const char *text, size_t start,
                   float most);

#endif
