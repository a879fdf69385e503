/* Sends by name. */
#ifndef HERALD_SRC_PERFORM_H
#define HERALD_SRC_PERFORM_H

#include "selector.h"

void hd_spellings_free(hd_world *world);

/* Adds `argument 2 ('kind') of 'takeDamage': 2.5 (double) does not fit int`. */
void hd_text_add_bad_argument(hd_text *text, const hd_signature *signature, size_t index,
                              const hd_value *value);

#endif
