/* Descriptors that cross between releases. A caller passes the size of its own, so either side may
 * know fields at the end that the other does not; those are zero, which means the default. */
#ifndef HERALD_SRC_BASE_DESCRIPTOR_H
#define HERALD_SRC_BASE_DESCRIPTOR_H

#include "world.h"

/* Returns false if theirs sets fields that we do not know; hd_newer_desc says so. */
bool hd_copy_desc(void *ours, size_t our_size, const void *theirs, size_t their_size);
extern const char hd_newer_desc[];

/* Copies our descriptor into a caller's of any release. */
void hd_write_desc(void *theirs, size_t their_size, const void *ours, size_t our_size);

#endif
