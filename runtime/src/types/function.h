/* A world's copies of the functions that it has been given. Links point to the copies, so a reload
 * has one place to switch. */
#ifndef HERALD_SRC_TYPES_FUNCTION_H
#define HERALD_SRC_TYPES_FUNCTION_H

#include "world.h"

typedef struct hd_function_record {
    hd_function function; /* first, so that the public pointer is the record's */
    size_t block_size;
    bool is_registered;
    struct hd_userdata *closure; /* is called in place of `call` */
    struct hd_function_record *next;
} hd_function_record;

/* Replaces `*function`, unless it is NULL, with the world's copy. Failures are reported. */
hd_status hd_function_keep(hd_world *world, const hd_function **function);
void hd_functions_free(hd_world *world);

/* Calls it as one level of nesting. Returns false, reported, if there is no room for that or it
 * has raised an error. */
bool hd_function_call(hd_world *world, const hd_function *function, void *user, hd_object owner,
                      const void *message, void *result);

#endif
