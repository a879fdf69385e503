/* Closures: methods, hooks, accessors and functions that carry user data and are told what they are
 * called as. With them one C function can stand for all the code of another language. */
#ifndef HERALD_CLOSURE_H
#define HERALD_CLOSURE_H

#include <herald/function.h>
#include <herald/property.h>

HD_BEGIN_C_

/* What a closure stands for, and what its request has beside `user`, `self` and `owner`. */
typedef enum hd_duty {
    HD_DUTY_METHOD, /* selector, signature, message, result */
    HD_DUTY_GET,    /* property; the value goes in `result` */
    HD_DUTY_SET,    /* property; the value is in `message` */
    HD_DUTY_SET_UP,
    HD_DUTY_DETACHED,
    HD_DUTY_CLEAN_UP,
    HD_DUTY_REBUILD,
    HD_DUTY_REPARENTED,
    HD_DUTY_FORWARD_TO, /* selector, signature; `result` is an hd_object, nil at first */
    HD_DUTY_CATCH_ALL,  /* as for a method */
    HD_DUTY_CATCHES,    /* selector, signature; `result` is a bool, false at first */
    HD_DUTY_FUNCTION    /* signature, message, result; `self` is the link's own `user` */
} hd_duty;

/* One call of a closure. It lasts until that returns. */
typedef struct hd_request {
    hd_duty duty;
    void *user; /* the closure's */
    void *self;
    hd_object owner;
    const hd_selector *selector;
    const hd_signature *signature;
    const hd_property_desc *property;
    const void *message;
    void *result; /* must be filled, if the call has one */
} hd_request;

/* Whatever takes one copies it. If that succeeds, `release` is called once for it: when it has been
 * replaced or removed and is not running, or when the world ends. If that fails, it is not. */
typedef struct hd_closure {
    hd_duty duty;
    const hd_selector *selector; /* of a method */
    const char *property;        /* of a getter or a setter: one of the class's own */
    /* Any status but HD_OK fails the call as hd_raise does, and its result is zero. That is
     * reported, unless the closure has reported an error itself. */
    hd_status (*call)(const hd_request *request);
    void *user;
    void (*release)(void *user); /* optional; it may call hd_release, and nothing else of Herald */
} hd_closure;

/* hd_class_set_method for a closure. The other duties are given in hd_class_desc. */
HD_API hd_status hd_class_set_closure(hd_class *of_class, const hd_closure *method);

/* hd_function_define for other languages: `signature_size` is the size of the caller's struct. */
HD_API const hd_function *hd_function_define_sized(hd_world *world, const hd_signature *signature,
                                                   size_t signature_size,
                                                   const hd_closure *closure);

/* Makes a function of a closure, whatever its `duty`, and registers it. It replaces an earlier
 * closure of that name, in links too if their signatures agree. Returns NULL on failure. */
HD_INLINE_ const hd_function *hd_function_define(hd_world *world, const hd_signature *signature,
                                                 const hd_closure *closure) {
    return hd_function_define_sized(world, signature, sizeof *signature, closure);
}

HD_END_C_

#endif
