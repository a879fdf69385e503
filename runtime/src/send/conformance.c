/* A protocol has an entry in the dispatch table as a selector does, with an answer and no call. */
#include "send/conformance.h"

#include "base/nesting.h"
#include "store/cache.h"
#include "store/walk.h"

/* The answer as far as methods settle it, or false if a selector has been reported. */
static bool judge(hd_world *world, const hd_slot *slot, const hd_protocol *protocol,
                  enum hd_answer *answer) {
    *answer = HD_ANSWER_YES_;
    for (size_t at = 0; at < protocol->count; at++) {
        if (hd_check_selector(world, protocol->selectors[at])) return false;
        if (*answer == HD_ANSWER_YES_ && hd_first_responder(slot, protocol->selectors[at], 0) < 0)
            *answer = hd_composition_of(slot)->has_only_methods ? HD_ANSWER_NO_ : HD_ANSWER_ASK_;
    }
    return true;
}

static void remember(hd_world *world, hd_slot *slot, const hd_protocol *protocol,
                     enum hd_answer answer) {
    hd_composition *composition = hd_composition_of(slot);
    if (hd_is_loose(slot)) return;
    hd_set_table(slot, composition->newest);
    if (hd_send_entry_(slot, protocol->key_)->key == protocol->key_ ||
        !hd_earns_entry(world, composition))
        return;
    struct hd_send_entry *entry = hd_cache_add_send(world, composition, protocol->key_);
    hd_set_table(slot, composition->newest);
    if (entry) entry->key = protocol->key_, entry->answer = answer;
}

static bool responds_to_all(hd_object object, const hd_protocol *protocol) {
    size_t at = 0;
    while (at < protocol->count && hd_responds_to(object, protocol->selectors[at])) at++;
    return at == protocol->count;
}

bool hd_conforms_slowly_(hd_object object, const hd_protocol *protocol) {
    hd_world *world = hd_world_of(object);
    if (world->nesting.is_shared) return responds_to_all(object, protocol);
    enum hd_answer answer = HD_ANSWER_ASK_;
    if (hd_send_entry_(object.slot_, protocol->key_)->key != protocol->key_) {
        if (!judge(world, object.slot_, protocol, &answer)) return false;
        remember(world, object.slot_, protocol, answer);
    }
    if (answer != HD_ANSWER_ASK_) return answer == HD_ANSWER_YES_;
    hd_enter(world);
    const bool conforms = responds_to_all(object, protocol);
    hd_leave(world);
    return conforms;
}

void hd_strbuf_add_missing(hd_strbuf *text, hd_object object, const hd_protocol *protocol) {
    for (size_t at = 0; at < protocol->count; at++)
        if (!hd_responds_to(object, protocol->selectors[at]))
            hd_strbuf_add(text, " '%s'", protocol->selectors[at]->signature.name);
}
