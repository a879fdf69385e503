/* Reporting errors. Each function returns the code that it reported. The hook is game code, and may
 * have ended the world by then. */
#ifndef HERALD_SRC_BASE_ERROR_H
#define HERALD_SRC_BASE_ERROR_H

#include "base/strbuf.h"

/* The hooks of `world`, or the defaults for NULL. */
const hd_hooks *hd_hooks_of(const hd_world *world);

/* The default hook. */
void hd_print_error(const hd_error *error, void *user);

hd_status hd_fail_with(hd_world *world, hd_status code, const hd_strbuf *sentence);

/* hd_tell_error_counts, for a world that is held. */
void hd_tell_counts(hd_world *world);

/* For things that have hooks but no world. */
hd_status hd_fail_through(const hd_hooks *hooks, hd_status code, const char *format, ...)
    HD_PRINTF_(3, 4);

/* For a function that gives false when it has reported: return hd_failed(hd_fail(...)). */
static inline bool hd_failed(hd_status reported) {
    (void)reported;
    return false;
}

/* Every error passes here, for a debugger to break on. */
HD_API void hd_on_any_error(const hd_error *error);

#endif
