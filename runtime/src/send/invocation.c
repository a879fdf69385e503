/* Invocations. Each has a copy of its world's hooks rather than a pointer to the world, so that it
 * can outlive it. */
#include "send/invocation.h"

#include "base/error.h"
#include "base/sharing.h"
#include "send/dispatch.h"
#include "store/describe.h"
#include "types/message.h"

static void start_or_fail(hd_invocation *invocation, const hd_hooks *hooks,
                          const hd_selector *selector, const void *message, size_t extra) {
    if (!hd_invocation_start(invocation, hooks, selector, message, extra))
        hd_fail_through(hooks, HD_ERROR_OUT_OF_MEMORY, "out of memory for an invocation of '%s'",
                        selector->signature.name);
}

hd_invocation hd_invocation_make(hd_world *world, const hd_selector *selector,
                                 const void *message) {
    if (hd_refuses(world, "make an invocation"))
        return (hd_invocation){.hooks_ = *hd_hooks_of(world)};
    hd_invocation invocation = {.hooks_ = *hd_hooks_of(world)};
    if (hd_check_selector(world, selector) == HD_OK)
        start_or_fail(&invocation, hd_hooks_of(world), selector, message, 0);
    return invocation;
}

static bool is_usable(const hd_invocation *invocation) {
    if (invocation && invocation->selector) return true;
    hd_fail_through(invocation ? &invocation->hooks_ : hd_hooks_of(NULL), HD_ERROR_INVALID,
                    "the invocation is empty: it could not be made, or was released");
    return false;
}

/* It has no world to ask, but its hooks are not for a worker's thread. */
static bool is_refused(const char *attempt) {
    return hd_worker_here() && hd_refuses(hd_worker_here()->world, attempt);
}

hd_invocation hd_invocation_copy(const hd_invocation *invocation) {
    hd_invocation copy = {.hooks_ = invocation ? invocation->hooks_ : *hd_hooks_of(NULL)};
    if (!is_usable(invocation) || is_refused("copy an invocation")) return copy;
    const hd_signature *signature = &invocation->selector->signature;
    const void *result = hd_invocation_result_data(invocation);
    start_or_fail(&copy, &invocation->hooks_, invocation->selector, hd_invocation_data(invocation),
                  hd_borrowed_size(signature, hd_invocation_data(invocation)) +
                      hd_borrowed_size_of(&signature->result, result));
    if (!copy.selector) return copy;
    unsigned char *own_result = hd_invocation_result_data(&copy);
    memcpy(own_result, result, signature->result.size);
    hd_keep_borrowed(signature, hd_invocation_data(&copy),
                     hd_keep_borrowed_value(&signature->result, own_result,
                                            own_result + signature->result.size));
    return copy;
}

void hd_invocation_release(hd_invocation *invocation) {
    if (!invocation || (invocation->block_ && is_refused("release an invocation"))) return;
    const hd_hooks *hooks = &invocation->hooks_;
    if (invocation->block_ && hooks->release)
        hooks->release(invocation->block_, invocation->block_size_, hooks->user);
    invocation->block_ = NULL;
    invocation->selector = NULL;
}

void *hd_invocation_message(hd_invocation *invocation) {
    return invocation && invocation->selector ? hd_invocation_data(invocation) : NULL;
}

static hd_status check_index(const hd_invocation *invocation, size_t index) {
    if (!is_usable(invocation)) return HD_ERROR_INVALID;
    const hd_signature *signature = &invocation->selector->signature;
    if (index < signature->argument_count) return HD_OK;
    return hd_fail_through(&invocation->hooks_, HD_ERROR_ARGUMENT_COUNT,
                           "'%s' has no argument at index %zu: it takes %zu", signature->name,
                           index, signature->argument_count);
}

static hd_status find_argument(const hd_invocation *invocation, const char *name, size_t *index) {
    if (!is_usable(invocation)) return HD_ERROR_INVALID;
    const hd_signature *signature = &invocation->selector->signature;
    hd_nearest nearest = {.wanted = name ? name : ""};
    for (*index = 0; *index < signature->argument_count; ++*index)
        if (!strcmp(signature->arguments[*index].name, nearest.wanted)) return HD_OK;
    for (size_t at = 0; at < signature->argument_count; at++)
        hd_nearest_offer(&nearest, signature->arguments[at].name);
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_signature(&sentence, signature);
    hd_strbuf_add(&sentence, " has no argument '%s'", nearest.wanted);
    hd_strbuf_add_nearest(&sentence, &nearest);
    return hd_fail_through(&invocation->hooks_, HD_ERROR_UNKNOWN_NAME, "%s", sentence.buffer);
}

static hd_value void_value(void) { return hd_box((hd_type){0}, NULL); }

hd_value hd_invocation_get(const hd_invocation *invocation, size_t index) {
    if (check_index(invocation, index)) return void_value();
    const hd_argument *argument = &invocation->selector->arguments[index];
    return hd_box(argument->type, hd_invocation_data(invocation) + argument->offset);
}

hd_value hd_invocation_get_named(const hd_invocation *invocation, const char *name) {
    size_t index = 0;
    return find_argument(invocation, name, &index) ? void_value()
                                                   : hd_invocation_get(invocation, index);
}

hd_status hd_invocation_set(hd_invocation *invocation, size_t index, hd_value value) {
    const hd_status status = check_index(invocation, index);
    if (status) return status;
    const hd_argument *argument = &invocation->selector->arguments[index];
    if (hd_store_value(&value, &argument->type, hd_invocation_data(invocation) + argument->offset))
        return HD_OK;
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_bad_argument(&sentence, &invocation->selector->signature, index, &value);
    return hd_fail_through(&invocation->hooks_, HD_ERROR_TYPE, "%s", sentence.buffer);
}

hd_status hd_invocation_set_named(hd_invocation *invocation, const char *name, hd_value value) {
    size_t index = 0;
    const hd_status status = find_argument(invocation, name, &index);
    return status ? status : hd_invocation_set(invocation, index, value);
}

hd_value hd_invocation_result(const hd_invocation *invocation) {
    if (!is_usable(invocation)) return void_value();
    return hd_box(invocation->selector->signature.result, hd_invocation_result_data(invocation));
}

hd_status hd_invocation_set_result(hd_invocation *invocation, hd_value value) {
    if (!is_usable(invocation)) return HD_ERROR_INVALID;
    const hd_signature *signature = &invocation->selector->signature;
    if (hd_store_value(&value, &signature->result, hd_invocation_result_data(invocation)))
        return HD_OK;
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_misfit(&sentence, &value.type, hd_value_data(&value), &signature->result);
    return hd_fail_through(&invocation->hooks_, HD_ERROR_TYPE, "the result of '%s': %s",
                           signature->name, sentence.buffer);
}

hd_status hd_forward(hd_object object, hd_invocation *invocation) {
    if (!invocation || !invocation->selector) {
        if (!hd_alive(object)) return HD_OK;
        return hd_fail_at(
            object, HD_ERROR_INVALID,
            "was forwarded an empty invocation: it could not be made, or was released");
    }
    const hd_selector *selector = invocation->selector;
    void *message = hd_invocation_data(invocation), *result = hd_invocation_result_data(invocation);
    hd_status raised = HD_OK;
    if (hd_send_checking(object, selector, message, result, &raised)) return raised;
    return hd_send_message(&(hd_address){.object = object}, selector, message, result);
}
