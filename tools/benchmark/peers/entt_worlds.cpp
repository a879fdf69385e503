/* EnTT in the worlds of siblings.c, with the owning groups that make its loops fastest. */
#include "ageing.h"
#include "rows.h"
#include "siblings.h"
#include "systems.h"

#include <entt/entity/registry.hpp>

#include <vector>

namespace {

template <int Number> struct extra { int unused[4]; };

struct game {
    entt::registry registry;
    std::vector<entt::entity> entities;
    bool has_actors = false;
};

auto movers(game &state) { return state.registry.group<Motion, Place>(); }
auto actors(game &state) {
    return state.registry.group<Motion, Place, Clock, Steering, Life, Venom, Look>();
}

void spawn(void *data, size_t index, unsigned sort) {
    auto &state = *static_cast<game *>(data);
    entt::registry &registry = state.registry;
    const entt::entity entity = state.entities[index] = registry.create();
    registry.emplace<Place>(entity);
    if (sort & 1) registry.emplace<extra<0>>(entity);
    if (sort & 2) registry.emplace<extra<1>>(entity);
    if (sort & 4) registry.emplace<extra<2>>(entity);
    if (state.has_actors) registry.emplace<Look>(entity);
    if (is_scenery(sort)) return;
    registry.emplace<Motion>(entity, new_actor.motion);
    if (!state.has_actors) return;
    registry.emplace<Clock>(entity);
    registry.emplace<Steering>(entity, new_actor.steering);
    registry.emplace<Life>(entity, new_actor.life);
    registry.emplace<Venom>(entity, new_actor.poison);
}

void destroy(void *data, size_t index) {
    auto &state = *static_cast<game *>(data);
    state.registry.destroy(state.entities[index]);
}

template <bool HasActors> void *start(const row *self) {
    auto *state = new game{{}, std::vector<entt::entity>(self->size), HasActors};
    if (HasActors)
        (void)actors(*state);
    else
        (void)movers(*state);
    live_through(AGED, self->size, {state, spawn, destroy});
    return state;
}

void stop(void *data) { delete static_cast<game *>(data); }

bool move_group(void *data, const row *) {
    movers(*static_cast<game *>(data)).each([](const Motion &motion, Place &place) {
        move_place(&motion, &place, 1);
    });
    return true;
}

bool run_seven(void *data, const row *) {
    auto &state = *static_cast<game *>(data);
    const auto all = actors(state);
    all.each([](Motion &motion, Place &place, auto &...) { move_place(&motion, &place, 1); });
    for (Clock &clock : state.registry.storage<Clock>()) count_time(&clock, 1);
    all.each([](Motion &motion, Place &, Clock &clock, Steering &steering, auto &...) {
        steer_motion(&steering, &motion, &clock);
    });
    all.each([](Motion &, Place &, Clock &, Steering &, Life &life, Venom &poison, Look &) {
        poison_life(&poison, &life);
    });
    for (Life &life : state.registry.storage<Life>()) revive_life(&life);
    all.each([](Motion &, Place &, Clock &clock, Steering &, Life &life, Venom &, Look &look) {
        pose_look(&look, &life, &clock);
    });
    state.registry.view<Look, Place>().each(
        [](Look &look, const Place &place) { file_look(&look, &place); });
    return true;
}

bool have_all_moved(void *data, const row *self, int runs) {
    size_t right = 0;
    for (const Place &place : static_cast<game *>(data)->registry.storage<Place>())
        right += place.z == new_actor.motion.z * static_cast<float>(runs);
    return right == self->operations;
}

void measure_beside(const row &floor, const char *name, void *(*begin)(const row *),
                    bool (*run)(void *, const row *)) {
    const row rows[] = {
        floor,
        {name, floor.name, floor.operations, begin, run, stop, floor.size, nullptr, have_all_moved},
        {}};
    measure(rows);
}

} // namespace

void measure_entt_worlds(void) {
    measure_beside(two_array_floor(K100), "EnTT: sibling, owning group: 100k, aged", start<false>,
                   move_group);
    measure_beside(two_array_floor(M1), "EnTT: sibling, owning group: 1M, aged", start<false>,
                   move_group);
    measure_beside(seven_loop_floor(), "EnTT: seven systems, owning group, aged", start<true>,
                   run_seven);
}
