/* Events with a few responders, run straight from their plan. They are not linked into the world as
 * a delivery is. Instead, once the world's count of strikes has moved, each remaining recipient is
 * checked before its turn. */
#include "delivery.h"

bool hd_events_note_revival(hd_world *world, const void *component) {
    if (world->gate.room == world->max_depth) return true;
    hd_revival *revivals = hd_memory_grow(world, world->revivals, &world->revival_capacity,
                                          world->revival_count + 1, sizeof *revivals);
    if (!revivals) return false;
    world->revivals = revivals;
    revivals[world->revival_count++] = (hd_revival){component, world->strikes};
    hd_settle_later(world);
    return true;
}

HD_COLD static void call_unless_struck(void *component, hd_object owner, const void *message,
                                       const hd_step *step, uint64_t strikes_at_start) {
    const hd_world *world = hd_world_of(owner);
    const int32_t index = hd_alive(owner) ? hd_index_of(owner.slot_, component) : -1;
    if (index < 0 || !hd_is_enabled_at(owner.slot_, (size_t)index)) return;
    for (size_t at = world->revival_count;
         at-- > 0 && world->revivals[at].strikes > strikes_at_start;)
        if (world->revivals[at].component == component) return;
    step->handler->method(component, owner, message, NULL);
}

HD_INLINE_ void call(void *component, hd_object owner, const void *message, hd_plan *plan,
                     size_t at, uint64_t strikes_at_start) {
    if (HD_LIKELY_(plan->world->strikes == strikes_at_start))
        plan->steps[at].method(component, owner, message, plan);
    else
        call_unless_struck(component, owner, message, &plan->steps[at], strikes_at_start);
}

HD_INLINE_ void run(void *first, hd_object owner, const void *message, hd_plan *plan,
                    size_t count) {
    void *components[HD_FEW_RECIPIENTS];
    for (size_t at = 1; at < count; at++)
        components[at] = owner.slot_->components[plan->steps[at].index];
    const uint64_t strikes = plan->world->strikes;
    plan->steps[0].method(first, owner, message, plan);
    for (size_t at = 1; at + 1 < count; at++)
        call(components[at], owner, message, plan, at, strikes);
    if (count > 1) call(components[count - 1], owner, message, plan, count - 1, strikes);
}

static void to_none(void *first, hd_object owner, const void *message, void *plan) {
    (void)first, (void)owner, (void)message, (void)plan;
}

/* Short events are unrolled, so that the processor predicts each call apart. */
static void to_two(void *first, hd_object owner, const void *message, void *plan) {
    run(first, owner, message, plan, 2);
}

static void to_three(void *first, hd_object owner, const void *message, void *plan) {
    run(first, owner, message, plan, 3);
}

static void to_many(void *first, hd_object owner, const void *message, void *plan) {
    run(first, owner, message, plan, ((const hd_plan *)plan)->count);
}

hd_method hd_event_method(size_t responders) {
    return responders == 0   ? to_none
           : responders == 2 ? to_two
           : responders == 3 ? to_three
                             : to_many;
}
