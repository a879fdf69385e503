/* Calling a class's code, which may be closures.
 *
 * Where a class has a closure, its descriptor has a *mark*: a function that only reports an error.
 * So whatever asks whether a class has a hook or an accessor need not know of closures. */
#ifndef HERALD_SRC_TYPES_CLOSURE_H
#define HERALD_SRC_TYPES_CLOSURE_H

#include "types/class.h"

/* What is wrong with a descriptor's closures, or NULL. */
const char *hd_closure_fault(const hd_class_desc *desc);
/* Puts marks in the descriptor. Its properties may become a copy in `*scratch`. Returns false if
 * there is no memory. */
bool hd_mark_closures(hd_world *world, hd_class_desc *desc, void **scratch);

/* Gives a new class the descriptor's closures, or returns false if there is no memory. Their data
 * is released only if they have been accepted. */
bool hd_class_take_closures(hd_class *of_class, const hd_class_desc *desc);
void hd_class_accept_closures(const hd_class *of_class);
/* Gives a class the hooks and accessors of the one that it was copied from. */
void hd_class_share_closures(hd_class *of_class, const hd_class *model);
/* All but its methods. */
void hd_class_drop_closures(hd_class *of_class);

/* The marks of methods and functions, and of forwarders. */
void hd_closure_mark(void *self, hd_object owner, const void *message, void *result);
hd_object hd_forwarder_mark(void *self, hd_object owner, const hd_selector *selector);

/* Calls a closure, and if it fails reports and raises that, and zeroes `result_size` bytes. */
hd_status hd_closure_call(const hd_userdata *closure, hd_request *request, size_t result_size);

/* Runs a method, unless it has been removed. */
static inline void hd_invoke(const hd_handler *handler, void *self, hd_object owner,
                             const hd_selector *selector, const void *message, void *result) {
    if (HD_UNLIKELY_(handler->closure))
        hd_closure_call(handler->closure,
                        &(hd_request){HD_DUTY_METHOD, NULL, self, owner, selector,
                                      &selector->signature, NULL, message, result},
                        selector->signature.result.size);
    else if (HD_LIKELY_(handler->method))
        handler->method(self, owner, message, result);
}

/* Runs one class's own set_up, detached, clean_up, rebuild or reparented hook, if it has that. */
hd_status hd_call_hook(const hd_class *of_class, hd_duty duty, void *self, hd_object owner);

/* The forwarding hooks, which the class has or inherits; but it need not have `catches`. */
hd_object hd_ask_forwarding_closure(const hd_class *of_class, void *self, hd_object owner,
                                    const hd_selector *selector);
static inline hd_object hd_ask_forwarder(const hd_class *of_class, void *self, hd_object owner,
                                         const hd_selector *selector) {
    return HD_UNLIKELY_(of_class->desc.forward_to == hd_forwarder_mark)
               ? hd_ask_forwarding_closure(of_class, self, owner, selector)
               : of_class->desc.forward_to(self, owner, selector);
}
bool hd_ask_catches(const hd_class *of_class, void *self, hd_object owner,
                    const hd_selector *selector);

/* The closure behind its catch_all hook, its own or inherited, or NULL if that is a C function. */
static inline const hd_userdata *hd_catching_closure(const hd_class *of_class) {
    while (!of_class->hooks[HD_DUTY_CATCH_ALL] && of_class->desc.base &&
           of_class->desc.base->desc.catch_all == of_class->desc.catch_all)
        of_class = of_class->desc.base;
    return of_class->hooks[HD_DUTY_CATCH_ALL];
}

#endif
