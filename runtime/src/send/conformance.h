/* Whether objects conform to protocols. */
#ifndef HERALD_SRC_SEND_CONFORMANCE_H
#define HERALD_SRC_SEND_CONFORMANCE_H

#include "base/strbuf.h"

/* Adds ` 'takeDamage' 'hitPoints'`, for those that the object does not respond to. It asks
 * forwarders, so the world is held. */
void hd_strbuf_add_missing(hd_strbuf *text, hd_object object, const hd_protocol *protocol);

#endif
