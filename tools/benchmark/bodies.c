#include "bodies.h"

#include "measure.h"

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

HD_METHOD(Spawner, spawnBatch) {
    for (int at = 0; at < msg->count; at++) {
        const hd_object object = msg->batch[at] = hd_spawn(hd_world_of(owner));
        hd_attach(object, Answerer, .step = at);
        hd_attach(object, Second, .step = at);
        hd_attach(object, Third, .step = at);
    }
}
HD_CLASS(Spawner, HD_METHODS(Spawner, spawnBatch));

HD_HOOK(Forwarder, forward_to) { return self->target; }
HD_CLASS(Forwarder, HD_HOOKS(Forwarder, forward_to));

HD_HOOK(Catcher, catch_all) {
    self->total += ((const HD_MESSAGE(add) *)hd_invocation_message(invocation))->amount;
}
HD_CLASS(Catcher, HD_HOOKS(Catcher, catch_all));

static void plain_add(plain_object *self, int amount) { self->tally.total += amount; }
const plain_vtable plain_methods = {plain_add};

void add_to_tally(Tally *tally, int amount) { tally->total += amount; }

bool took_each(Tally *const *tallies, size_t count) {
    size_t right = 0;
    for (size_t at = 0; at < count; at++) {
        right += tallies[at]->total == HOT_OPERATIONS / HOT_OBJECTS;
        tallies[at]->total = 0;
    }
    return right == count;
}

void advance_array(Tally *tallies, size_t count, int amount) {
    for (size_t at = 0; at < count; at++) tallies[at].total += tallies[at].step * amount;
}
