/* The layouts of arguments and results, which a world finds by their types' names. */
#ifndef HERALD_SRC_TYPES_REGISTRY_H
#define HERALD_SRC_TYPES_REGISTRY_H

#include "base/strbuf.h"

/* hd_store_value, where a string may also name a value of an enum. */
bool hd_store_argument(const hd_world *world, const hd_value *value, const hd_type *to,
                       void *destination);

/* Adds what a string could have been, if it was given for a whole number. */
void hd_strbuf_add_choices(hd_strbuf *text, const hd_world *world, const hd_value *value,
                           const hd_type *to);

/* Adds `it must be one of 'fire' 'ice'`. */
void hd_strbuf_add_enumerators(hd_strbuf *text, const hd_layout *layout);

void hd_layouts_free(hd_world *world);

#endif
