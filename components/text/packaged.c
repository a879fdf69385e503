/* The font of a game that names none. The build takes it from the system; see meson_options.txt. */
#include "text/packaged.h"

const unsigned char hd_packaged_font[] = {
#include "packaged_font.inc"
};
const size_t hd_packaged_font_size = sizeof hd_packaged_font;
