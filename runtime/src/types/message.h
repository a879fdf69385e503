/* Keeping a message beyond its send. Its strings are only lent, so they are copied too. */
#ifndef HERALD_SRC_TYPES_MESSAGE_H
#define HERALD_SRC_TYPES_MESSAGE_H

#include "base/strbuf.h"

/* How many bytes a message borrows: its strings, and what its boxed values borrow. */
size_t hd_borrowed_size(const hd_signature *signature, const void *message);

/* Copies those bytes to `storage`, and points the message at the copies. */
void hd_keep_borrowed(const hd_signature *signature, void *message, unsigned char *storage);

/* The same two for one value. The second returns where the storage goes on. */
size_t hd_borrowed_size_of(const hd_type *type, const void *data);
unsigned char *hd_keep_borrowed_value(const hd_type *type, void *data, unsigned char *storage);

/* Adds `argument 2 ('kind') of 'takeDamage': 2.5 (double) does not fit int`. */
void hd_strbuf_add_bad_argument(hd_strbuf *text, const hd_signature *signature, size_t index,
                                const hd_value *value);

#endif
