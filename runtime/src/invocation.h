/* The layout of an invocation (its message, its result, then any strings that it owns), and the
 * copying of strings that the queue shares with it. */
#ifndef HERALD_SRC_INVOCATION_H
#define HERALD_SRC_INVOCATION_H

#include "selector.h"

/* Copies `message` (zeroes for NULL) and leaves `extra` bytes after the result. Returns false,
 * unreported and with no selector set, if there is no memory. */
bool hd_invocation_start(hd_invocation *invocation, const hd_hooks *hooks,
                         const hd_selector *selector, const void *message, size_t extra);

void *hd_invocation_result_data(const hd_invocation *invocation);

/* How many bytes a message borrows: its strings, and what its boxed values borrow. */
size_t hd_borrowed_size(const hd_signature *signature, const void *message);

/* Copies those bytes to `storage`, and points the message at the copies. */
void hd_keep_borrowed(const hd_signature *signature, void *message, unsigned char *storage);

#endif
