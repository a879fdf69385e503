/* EnTT, doing the work of Herald's rows. */
#include "bodies.h"
#include "rows.h"

#include <entt/entity/registry.hpp>
#include <entt/signal/sigh.hpp>

#include <array>
#include <malloc.h>

namespace {

constexpr int EACH = HOT_OPERATIONS / HOT_OBJECTS, BATCH = 1000, LIFETIMES = 50 * BATCH,
              CROWD = 100000;

template <int Number> struct component { Tally tally{0, 1, {}}; };
using answerer = component<0>;
using second = component<1>;
using third = component<2>;

struct stage {
    entt::registry registry;
    std::array<entt::entity, BATCH> entities{};
    std::array<entt::sigh<void(int)>, HOT_OBJECTS> signals;
    Tally *watched = nullptr;
};

entt::entity create_with_three(entt::registry &registry) {
    const entt::entity entity = registry.create();
    registry.emplace<answerer>(entity);
    registry.emplace<second>(entity);
    registry.emplace<third>(entity);
    return entity;
}

void *start(const row *self) {
    auto *state = new stage;
    for (size_t at = 0; at < self->size; at++) {
        const entt::entity entity = create_with_three(state->registry);
        auto [a, b, c] = state->registry.get<answerer, second, third>(entity);
        state->watched = &a.tally;
        if (at >= HOT_OBJECTS) continue;
        state->entities.at(at) = entity;
        for (Tally *each : {&a.tally, &b.tally, &c.tally})
            entt::sink{state->signals.at(at)}.connect<&add_to_tally>(each);
    }
    return state;
}

void stop(void *data) { delete static_cast<stage *>(data); }

bool took(stage &state, int expected) { return std::exchange(state.watched->total, 0) == expected; }

bool get_and_call(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++)
            add_to_tally(&state.registry.get<answerer>(state.entities[at]).tally, 1);
    return took(state, EACH);
}

bool publish(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    for (int round = 0; round < EACH; round++)
        for (int at = 0; at < HOT_OBJECTS; at++) state.signals[at].publish(1);
    return took(state, EACH);
}

bool view_one(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    state.registry.view<answerer>().each([](answerer &a) { a.tally.total += a.tally.step; });
    return took(state, 1);
}

bool view_two(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    state.registry.view<answerer, second>().each(
        [](answerer &a, const second &b) { a.tally.total += b.tally.step; });
    return took(state, 1);
}

bool create_and_destroy(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    int made = 0;
    for (int round = 0; round < LIFETIMES / BATCH; round++) {
        for (entt::entity &each : state.entities)
            made += state.registry.valid(each = create_with_three(state.registry));
        for (const entt::entity each : state.entities) state.registry.destroy(each);
    }
    return made == LIFETIMES && !state.registry.valid(state.entities[0]);
}

bool emplace_and_erase(void *data, const row *) {
    auto &state = *static_cast<stage *>(data);
    int made = 0;
    for (int at = 0; at < LIFETIMES; at++) {
        const entt::entity entity = state.entities[at % HOT_OBJECTS];
        made += state.registry.emplace<component<3>>(entity).tally.step;
        state.registry.erase<component<3>>(entity);
    }
    return made == LIFETIMES && !state.registry.all_of<component<3>>(state.entities[0]);
}

size_t bytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void report_bytes(const char *name, size_t count) {
    if (!is_wanted(name)) return;
    const size_t before = bytes_in_use();
    entt::registry registry;
    for (size_t at = 0; at < count; at++)
        require(name, registry.valid(create_with_three(registry)));
    report(name, static_cast<double>(bytes_in_use() - before) / static_cast<double>(count),
           "bytes");
}

} // namespace

void measure_entt(void) {
    const row rows[] = {
        {"EnTT: get and call", nullptr, HOT_OPERATIONS, start, get_and_call, stop, HOT_OBJECTS,
         nullptr},
        {"EnTT: signal, 3 listeners", nullptr, HOT_OPERATIONS, start, publish, stop, HOT_OBJECTS,
         nullptr},
        {"EnTT: view of one type, 100k", nullptr, CROWD, start, view_one, stop, CROWD, nullptr},
        {"EnTT: view of two types, 100k", nullptr, CROWD, start, view_two, stop, CROWD, nullptr},
        {"EnTT: create, emplace 3, destroy", nullptr, LIFETIMES, start, create_and_destroy, stop, 0,
         nullptr},
        {"EnTT: emplace and erase one", nullptr, LIFETIMES, start, emplace_and_erase, stop,
         HOT_OBJECTS, nullptr},
        {}};
    measure(rows);
    report_bytes("EnTT: entity with 3 components of 16 bytes, at 1M", 1000000);
}
