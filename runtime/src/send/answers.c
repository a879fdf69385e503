/* Asking all of an object's responders. It is a dispatch that goes on as an event's does, and hands
 * over each result. HD_EACH_ANSWER keeps them in a list of scratch blocks. */
#include "base/memory.h"
#include "base/sharing.h"
#include "send/dispatch.h"
#include "store/describe.h"
#include "types/message.h"
#include "types/selector.h"

hd_status hd_ask_all_message(hd_object object, const hd_selector *selector, const void *message,
                             hd_answer_taker take, void *user) {
    if (!hd_alive(object)) return HD_OK;
    hd_world *world = hd_world_of(object);
    hd_status status = hd_check_message(world, selector, &message);
    if (status) return status;
    if (!take) return hd_fail(world, HD_ERROR_INVALID, "hd_ask_all_message needs a function");
    if (hd_refuses_named(world, "send", selector->signature.name)) return HD_ERROR_PARALLEL;
    const hd_type *type = &selector->signature.result;
    hd_buffer result;
    hd_enter(world);
    hd_dispatch dispatch = {world,        selector,
                            message,      hd_buffer_open(world, &result, type->size, type->align),
                            .take = take, .taker = user};
    const hd_outcome outcome = dispatch.result ? hd_dispatch_to(&dispatch, object, 0)
                                               : hd_dispatch_out_of_memory(&dispatch, object);
    if (outcome == HD_UNANSWERED) hd_trace_now(&dispatch, HD_TRACE_UNANSWERED, object, NULL);
    hd_buffer_close(world, &result);
    hd_leave(world);
    return outcome == HD_FAILED ? dispatch.failure : dispatch.raised;
}

typedef struct collection {
    hd_world *world;
    const hd_type *type;
    struct hd_answer_ **last;
    bool is_starved;
} collection;

/* The result follows the answer in its block, and then what it borrows. */
static void collect(const void *result, hd_object owner, void *component, void *user) {
    (void)owner, (void)component;
    collection *into = user;
    const hd_type *type = into->type;
    const size_t start = hd_round_up(sizeof(struct hd_answer_), type->align);
    struct hd_answer_ *answer = hd_scratch_take(
        into->world, start + type->size + hd_borrowed_size_of(type, result), type->align);
    into->is_starved |= !answer;
    if (!answer) return;
    unsigned char *copy = memcpy((unsigned char *)answer + start, result, type->size);
    hd_keep_borrowed_value(type, copy, copy + type->size);
    *answer = (struct hd_answer_){NULL, copy};
    *into->last = answer;
    into->last = &answer->next;
}

struct hd_answers_ hd_answers_begin_(hd_object object, const hd_selector *selector,
                                     const void *message) {
    struct hd_answers_ answers = {0};
    hd_world *world = hd_world_of(object);
    if (!world || !hd_alive(object) || hd_check_selector(world, selector) ||
        hd_refuses_named(world, "send", selector->signature.name))
        return answers;
    collection into = {world, &selector->signature.result, &answers.first, false};
    hd_enter(answers.world = world);
    hd_ask_all_message(object, selector, message, collect, &into);
    /* A sum of some of the answers would be wrong without a sign of it. */
    if (into.is_starved)
        hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot keep the answers to '%s': out of memory",
                   selector->signature.name);
    else
        answers.next = answers.first;
    return answers;
}

void hd_answers_end_(struct hd_answers_ *answers) {
    hd_world *world = answers->world;
    if (!world) return;
    for (struct hd_answer_ *each = answers->first, *next; each; each = next) {
        next = each->next;
        hd_scratch_give(world, each);
    }
    *answers = (struct hd_answers_){.started = true};
    hd_leave(world);
}
