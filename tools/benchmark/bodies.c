#include "bodies.h"

HD_METHOD(Answerer, add) { self->total += msg->amount; }
HD_METHOD(Answerer, tick) { self->total += msg->amount; }
HD_METHOD(Answerer, advance) { self->total += self->step * msg->amount; }
HD_METHOD(Answerer, tryThird) {
    const Third *third = hd_attach(owner, Third);
    hd_detach(owner, third);
    return third != NULL;
}
HD_CLASS(Answerer, HD_DEFAULTS(.step = 1), HD_METHODS(Answerer, add, tick, advance, tryThird));

HD_METHOD(Second, tick) { self->total += msg->amount; }
HD_CLASS(Second, HD_DEFAULTS(.step = 1), HD_METHODS(Second, tick));

HD_METHOD(Third, tick) { self->total += msg->amount; }
HD_CLASS(Third, HD_METHODS(Third, tick));

HD_CLASS(Fourth);
HD_CLASS(Gauge, HD_EMITS(tick));

HD_METHOD(Reader, readSibling) { self->total += hd_get(owner, Second)->step; }
HD_CLASS(Reader, HD_METHODS(Reader, readSibling));

HD_HOOK(Forwarder, forward_to) { return self->target; }
HD_CLASS(Forwarder, HD_HOOKS(Forwarder, forward_to));

HD_HOOK(Catcher, catch_all) {
    self->total += ((const HD_MESSAGE(add) *)hd_invocation_message(invocation))->amount;
}
HD_CLASS(Catcher, HD_HOOKS(Catcher, catch_all));

static void plain_add(plain_object *self, int amount) { self->tally.total += amount; }
const plain_vtable plain_methods = {plain_add};

void add_to_tally(Tally *tally, int amount) { tally->total += amount; }

void advance_array(Tally *tallies, size_t count, int amount) {
    for (size_t at = 0; at < count; at++) tallies[at].total += tallies[at].step * amount;
}
