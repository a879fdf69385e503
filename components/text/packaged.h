#ifndef HERALD_COMPONENTS_PACKAGED_H
#define HERALD_COMPONENTS_PACKAGED_H

#include <stddef.h>

extern const unsigned char hd_packaged_font[];
extern const size_t hd_packaged_font_size;

#endif
