/* The layout of an invocation: its message, its result, then any strings that it owns. They lie in
 * the struct if they fit, and otherwise in a block. */
#ifndef HERALD_SRC_SEND_INVOCATION_H
#define HERALD_SRC_SEND_INVOCATION_H

#include "types/selector.h"
#include "types/value.h"

static inline size_t hd_result_offset(const hd_signature *signature) {
    return signature->result.size ? hd_round_up(signature->message_size, signature->result.align)
                                  : signature->message_size;
}

static inline unsigned char *hd_invocation_data(const hd_invocation *invocation) {
    return invocation->block_ ? invocation->block_ : (unsigned char *)invocation->bytes_;
}

static inline void *hd_invocation_result_data(const hd_invocation *invocation) {
    return hd_invocation_data(invocation) + hd_result_offset(&invocation->selector->signature);
}

/* Copies `message` (zeroes for NULL) and leaves `extra` bytes after the result. Returns false,
 * unreported and with no selector set, if there is no memory. */
static inline bool hd_invocation_start(hd_invocation *invocation, const hd_hooks *hooks,
                                       const hd_selector *selector, const void *message,
                                       size_t extra) {
    const hd_signature *signature = &selector->signature;
    const size_t size = hd_result_offset(signature) + signature->result.size + extra;
    const size_t align = signature->message_align > signature->result.align
                             ? signature->message_align
                             : signature->result.align;
    invocation->selector = NULL;
    invocation->hooks_ = *hooks;
    invocation->block_ = NULL;
    /* Owned strings are never inline, or moving the invocation would leave pointers behind. */
    if (extra || size > HD_INVOCATION_CAPACITY || align > 16) {
        invocation->block_size_ = hd_round_up(size, align);
        invocation->block_ = hooks->allocate(invocation->block_size_, align, hooks->user);
        if (!invocation->block_) return false;
    }
    invocation->selector = selector;
    if (message && signature->argument_count)
        hd_copy_small(hd_invocation_data(invocation), message, signature->message_size);
    else
        memset(hd_invocation_data(invocation), 0, signature->message_size);
    if (signature->result.size)
        memset(hd_invocation_result_data(invocation), 0, signature->result.size);
    return true;
}

#endif
