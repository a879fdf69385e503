/* Copying descriptors in and out. */
#include "base/descriptor.h"

bool hd_copy_desc(void *ours, size_t our_size, const void *theirs, size_t their_size) {
    if (!theirs) their_size = 0;
    if (our_size > their_size) memset((char *)ours + their_size, 0, our_size - their_size);
    if (!theirs) return true;
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    for (size_t at = our_size; at < their_size; at++)
        if (((const unsigned char *)theirs)[at]) return false;
    return true;
}

const char hd_newer_desc[] = "a descriptor sets fields that need a newer Herald library";

hd_status hd_read_desc(hd_world *world, void *ours, size_t our_size, const void *theirs,
                       size_t their_size) {
    if (hd_copy_desc(ours, our_size, theirs, their_size)) return HD_OK;
    return hd_fail(world, HD_ERROR_INVALID, "%s", hd_newer_desc);
}

void hd_write_desc(void *theirs, size_t their_size, const void *ours, size_t our_size) {
    if (!theirs) return;
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
}
