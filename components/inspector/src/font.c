/* The same font as the components have built in. */
#include <stddef.h>

const unsigned char hd_inspector_font[] = {
#include "packaged_font.inc"
};
const size_t hd_inspector_font_size = sizeof hd_inspector_font;
