/* Each record is one block, which ends with its signature laid out as a selector is. */
#include "types/function.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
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
        record = hd_memory_take_zeroed(world, size);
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
        hd_memory_give(world, record, record->block_size);
    }
}

bool hd_function_call(hd_world *world, const hd_function *function, void *user, hd_object owner,
                      const void *message, void *result) {
    if (!hd_nest(world))
        return hd_failed(hd_fail(world, HD_ERROR_TOO_DEEP,
                                 "'%s' was not called: sends nest more than %d deep",
                                 function->signature->name, world->nesting.max_depth));
    function->call(user, owner, message, result);
    hd_unnest(world);
    return true;
}
