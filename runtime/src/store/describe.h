/* Naming objects in errors. */
#ifndef HERALD_SRC_STORE_DESCRIBE_H
#define HERALD_SRC_STORE_DESCRIBE_H

#include "base/strbuf.h"

/* Adds `"bonus"` or `#7`. */
void hd_strbuf_add_name(hd_strbuf *text, hd_object object);

/* Adds `object "bonus" (Physics)`. */
void hd_strbuf_add_object(hd_strbuf *text, hd_object object);

/* Reports a sentence that begins with the object: `object "bonus" (Physics) ...`. */
hd_status hd_fail_at(hd_object object, hd_status code, const char *format, ...) HD_PRINTF_(3, 4);

/* Reports a dead object, unless it is nil, and returns HD_ERROR_DEAD. */
hd_status hd_fail_dead(hd_object object, const char *attempt);
hd_status hd_fail_not_attached(hd_object object, const char *attempt);

#endif
