/* How a Text is set. */
#ifndef HERALD_COMPONENTS_FONT_H
#define HERALD_COMPONENTS_FONT_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Font": a TrueType or OpenType file for each Text on its object or below it; the nearest counts.
 * One that cannot be read is reported once, and the packaged font stands in. */
typedef struct hd_font {
    const char *file; /* NULL for the packaged font */
} hd_font;
HD_DECLARE_BUILT_IN_(hd_font);
HD_PROPERTIES(hd_font, (file, HD_ASSET));

/* "Wrap": breaks the lines of each Text on its object, as hd_text_style says. */
typedef struct hd_wrap {
    float width; /* 0 for no limit */
} hd_wrap;
HD_DECLARE_BUILT_IN_(hd_wrap);
HD_PROPERTIES(hd_wrap, width);

HD_END_C_

#endif
