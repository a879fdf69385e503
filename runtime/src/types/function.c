/* Each record is one block, which ends with its signature laid out as a selector is. */
#include "types/function.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "types/closure.h"
#include "types/selector.h"

#include <utlist.h>

hd_status hd_function_keep(hd_world *world, const hd_function **function) {
    const hd_function *theirs = *function;
    if (!theirs) return HD_OK;
    hd_signature signature;
    const hd_status status = hd_read_desc(world, &signature, sizeof signature, theirs->signature,
                                          theirs->signature_size);
    if (status) return status;
    const char *fault = theirs->call ? hd_signature_fault(&signature) : "it has nothing to call";
    if (fault)
        return hd_fail(world, HD_ERROR_INVALID, "cannot use function '%s': %s",
                       signature.name ? signature.name : "", fault);

    hd_function_record *record = world->classes.functions;
    while (record && (record->function.call != theirs->call ||
                      strcmp(record->function.signature->name, signature.name) != 0 ||
                      !hd_signatures_match(record->function.signature, &signature)))
        record = record->next;
    if (!record) {
        const size_t size = sizeof *record + hd_selector_size(&signature);
        record = hd_outside_take_zeroed(world, size);
        if (!record)
            return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for function '%s'",
                           signature.name);
        hd_selector *copy = (hd_selector *)(void *)(record + 1);
        hd_selector_fill(copy, &signature);
        record->function = (hd_function){&copy->signature, sizeof signature, theirs->call};
        record->block_size = size;
        LL_APPEND(world->classes.functions, record);
    }
    *function = &record->function;
    return HD_OK;
}

hd_status hd_function_register(hd_world *world, const hd_function *function) {
    if (hd_refuses(world, "register a function")) return HD_ERROR_PARALLEL;
    if (!world || !function)
        return hd_fail(world, HD_ERROR_INVALID,
                       "hd_function_register needs a world and a function");
    const hd_status status = hd_function_keep(world, &function);
    if (status) return status;
    const hd_function *known = hd_function_named(world, function->signature->name);
    if (known && known != function)
        return hd_fail(world, HD_ERROR_AMBIGUOUS, "another function is registered as '%s'",
                       function->signature->name);
    ((hd_function_record *)function)->is_registered = true;
    return HD_OK;
}

const hd_function *hd_function_define_sized(hd_world *world, const hd_signature *signature,
                                            size_t signature_size, const hd_closure *closure) {
    if (hd_refuses(world, "register a function")) return NULL;
    if (!world || !closure || !closure->call) {
        hd_fail(world, HD_ERROR_INVALID, "hd_function_define needs a world and a closure");
        return NULL;
    }
    const hd_function *function = &(hd_function){signature, signature_size, hd_closure_mark};
    if (hd_function_keep(world, &function)) return NULL;
    const char *name = function->signature->name;
    hd_function_record *record = (hd_function_record *)function,
                       *known = (hd_function_record *)hd_function_named(world, name);
    hd_userdata *replaced = record->closure,
                *kept = known && !known->closure ? NULL : hd_userdata_make(world, closure);
    if (!kept) {
        if (known && !known->closure)
            hd_fail(world, HD_ERROR_AMBIGUOUS, "another function is registered as '%s'", name);
        else
            hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for function '%s'", name);
        return NULL;
    }
    if (known) known->is_registered = false;
    record->is_registered = true;
    hd_userdata_accept(record->closure = kept);
    hd_userdata_drop(world, replaced);
    return function;
}

const hd_function *hd_next_function(const hd_world *world, const hd_function *previous) {
    const hd_function_record *record = previous ? ((const hd_function_record *)previous)->next
                                       : world  ? world->classes.functions
                                                : NULL;
    while (record && !record->is_registered) record = record->next;
    return record ? &record->function : NULL;
}

const hd_function *hd_function_named(const hd_world *world, const char *name) {
    const hd_function *function = name ? hd_next_function(world, NULL) : NULL;
    while (function && strcmp(function->signature->name, name) != 0)
        function = hd_next_function(world, function);
    return function;
}

void hd_functions_free(hd_world *world) {
    while (world->classes.functions) {
        hd_function_record *record = world->classes.functions;
        world->classes.functions = record->next;
        hd_userdata_drop(world, record->closure);
        hd_memory_give(world, record, record->block_size);
    }
}

bool hd_function_call(hd_world *world, const hd_function *function, void *user, hd_object owner,
                      const void *message, void *result) {
    if (!hd_nest(world))
        return hd_failed(hd_fail(world, HD_ERROR_TOO_DEEP,
                                 "'%s' was not called: sends nest more than %d deep",
                                 function->signature->name, world->nesting.max_depth));
    const hd_userdata *closure = ((const hd_function_record *)function)->closure;
    const hd_listener outer = hd_listen(world);
    if (closure)
        hd_closure_call(closure,
                        &(hd_request){HD_DUTY_FUNCTION, NULL, user, owner, NULL,
                                      function->signature, NULL, message, result},
                        function->signature->result.size);
    else
        function->call(user, owner, message, result);
    const hd_status raised = hd_stop_listening(world, outer);
    hd_unnest(world);
    return !raised;
}
