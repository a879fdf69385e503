/* EnTT, doing the work of Herald's rows through storages that it has looked up once. */
#include "bodies.h"
#include "rows.h"

#include <entt/entity/registry.hpp>
#include <entt/signal/sigh.hpp>

#include <array>
#include <malloc.h>

namespace {

constexpr int EACH = HOT_OPERATIONS / HOT_OBJECTS, BATCH = 1000, LIFETIMES = 50 * BATCH;

template <int Number> struct component { Tally tally{0, 1, {}}; };
using answerer = component<0>;
using second = component<1>;
using third = component<2>;
using fourth = component<3>;

struct stage {
    entt::registry registry;
    entt::storage_for_t<answerer> &answerers = registry.storage<answerer>();
    entt::storage_for_t<second> &seconds = registry.storage<second>();
    entt::storage_for_t<third> &thirds = registry.storage<third>();
    entt::storage_for_t<fourth> &fourths = registry.storage<fourth>();
    std::array<entt::entity, BATCH> entities{};
    std::array<entt::sigh<void(int)>, HOT_OBJECTS> signals;
    std::array<Tally *, 3 * size_t{HOT_OBJECTS}> ends{};
};

entt::entity create_with_three(stage &state) {
    const entt::entity entity = state.registry.create();
    state.answerers.emplace(entity);
    state.seconds.emplace(entity);
    state.thirds.emplace(entity);
    return entity;
}

void *start(const row *self) {
    auto *state = new stage;
    for (size_t at = 0; at < self->size; at++) {
        const entt::entity entity = state->entities.at(at) = create_with_three(*state);
        auto [a, b, c] = state->registry.get<answerer, second, third>(entity);
        size_t end = at;
        for (Tally *each : {&a.tally, &b.tally, &c.tally}) {
            entt::sink{state->signals.at(at)}.connect<&add_to_tally>(each);
            state->ends.at(std::exchange(end, end + HOT_OBJECTS)) = each;
        }
    }
    return state;
}

void stop(void *data) { delete static_cast<stage *>(data); }

AT_EACH_OFFSET(get_and_call, {
    auto &state = *static_cast<stage *>(data);
    auto &answerers = state.answerers;
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++)
            add_to_tally(&answerers.get(state.entities[at]).tally, 1);
    return took_each(state.ends.data(), HOT_OBJECTS);
})

AT_EACH_OFFSET(publish, {
    auto &state = *static_cast<stage *>(data);
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++) state.signals[at].publish(1);
    return took_each(state.ends.data(), state.ends.size());
})

bool create_and_destroy(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    int made = 0;
    for (int round = 0; round < LIFETIMES / BATCH; round++) {
        for (entt::entity &each : state.entities)
            made += state.registry.valid(each = create_with_three(state));
        for (const entt::entity each : state.entities) state.registry.destroy(each);
    }
    return made == LIFETIMES && !state.registry.valid(state.entities[0]);
}

bool emplace_and_erase(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    int made = 0;
    for (int at = 0; at < LIFETIMES; at++) {
        const entt::entity entity = state.entities[at % HOT_OBJECTS];
        made += state.fourths.emplace(entity).tally.step;
        state.fourths.erase(entity);
    }
    return made == LIFETIMES && !state.fourths.contains(state.entities[0]);
}

size_t bytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void report_bytes(const char *name, size_t count) {
    if (!is_wanted(name)) return;
    const size_t before = bytes_in_use();
    stage state;
    for (size_t at = 0; at < count; at++)
        require(name, state.registry.valid(create_with_three(state)));
    report(name, static_cast<double>(bytes_in_use() - before) / static_cast<double>(count),
           "bytes");
}

} // namespace

void measure_entt(void) {
    const auto against_call = [](const char *name, size_t operations,
                                 bool (*run)(void *, const row *), size_t size) {
        return row{name, nullptr, operations, start, run, stop, size, nullptr, nullptr};
    };
    const row rows[] = {
        against_call("EnTT: get and call", HOT_OPERATIONS, get_and_call, HOT_OBJECTS),
        against_call("EnTT: signal, 3 listeners", HOT_OPERATIONS, publish, HOT_OBJECTS),
        against_call("EnTT: create, emplace 3, destroy", LIFETIMES, create_and_destroy, 0),
        against_call("EnTT: emplace and erase one", LIFETIMES, emplace_and_erase, HOT_OBJECTS),
        {}};
    measure(rows);
    report_bytes("EnTT: entity with 3 components of 16 bytes, at 1M", 1000000);
}
