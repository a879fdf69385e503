/* Protocols, and the claims of classes. A protocol has a key from the same run as selectors, so a
 * dispatch table can remember whether its objects conform. */
#ifndef HERALD_SRC_TYPES_PROTOCOL_H
#define HERALD_SRC_TYPES_PROTOCOL_H

#include "base/strbuf.h"

/* Writes what is wrong with a descriptor's protocols, or returns false. */
bool hd_find_protocol_fault(const hd_class_desc *desc, hd_strbuf *fault);

/* A protocol that the class claims and that has the selector, or NULL. */
const hd_protocol *hd_claim_with(const hd_class *of_class, const hd_selector *selector);

#endif
