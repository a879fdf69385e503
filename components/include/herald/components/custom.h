/* An object's own logic, without writing a class. */
#ifndef HERALD_COMPONENTS_CUSTOM_H
#define HERALD_COMPONENTS_CUSTOM_H

#include <herald/herald.h>

HD_BEGIN_C_

/* Returns true if it has answered, with hd_invocation_set_result if there is a result. Otherwise a
 * selector is passed on to the next responder, with any changes made to its arguments. An event
 * reaches the other components either way. */
typedef bool (*hd_custom_callback)(hd_object owner, hd_invocation *invocation, void *user);

/* "Custom": a callback for one selector. It is in the host phase, so it is asked first. */
typedef struct hd_custom {
    const hd_selector *selector; /* read-only */
    hd_custom_callback callback;
    void *user;
} hd_custom;
HD_DECLARE_BUILT_IN_(hd_custom);

/* Attaches one, or returns NULL: hd_attach_custom(ninja, HD_SEL(update), think, &brain). */
HD_API hd_custom *hd_attach_custom(hd_object object, const hd_selector *selector,
                                   hd_custom_callback callback, void *user);

HD_END_C_

#endif
