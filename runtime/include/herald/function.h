/* Functions whose types Herald knows: converters, observers, guards and callbacks. */
#ifndef HERALD_FUNCTION_H
#define HERALD_FUNCTION_H

#include <herald/class.h>

HD_BEGIN_C_

/* Begins a function, once in the program:
 *
 *     HD_FUNCTION(float, heightFor, (bool, crouching)) { return crouching ? 1 : 2; }
 *
 * The body also sees `owner` and `user`, which the binding or connection supplies. A string
 * that it returns is copied straight away, so one static buffer will do. */
#define HD_FUNCTION(result, ...) HD_DEFINE_FUNCTION_(result, HD_FIRST_(__VA_ARGS__), __VA_ARGS__)

/* Makes a function that is defined elsewhere usable in this file. */
#define HD_DECLARE_FUNCTION(name) HD_EXTERN_ const struct hd_function hd_function_for_##name

/* A pointer to its hd_function. */
#define HD_FUNCTION_OF(name) (&hd_function_for_##name)

/* Whatever takes one copies it. `call` gets `user` in place of a component. */
typedef struct hd_function {
    const hd_signature *signature;
    size_t signature_size; /* sizeof(hd_signature) */
    hd_method call;
} hd_function;

/* Makes a function known by its name, so that scene files can use it, and be saved with it.
 * Another function of that name is refused. */
HD_API hd_status hd_function_register(hd_world *world, const hd_function *function);

/* The registered function of that name, or NULL. It lives as long as the world. */
HD_API const hd_function *hd_function_named(const hd_world *world, const char *name);

/* The registered functions, from NULL to NULL. */
HD_API const hd_function *hd_next_function(const hd_world *world, const hd_function *previous);

HD_END_C_

#include <herald/detail/function_macros.h>

#endif
