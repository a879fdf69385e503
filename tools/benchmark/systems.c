#include "systems.h"

const actor new_actor = {
    .motion = {1, 2, 3}, .steering.period = 7, .life = {10, 10, 0}, .poison = {1}};

actor actor_after(int frames) {
    actor one = new_actor;
    const arrays game = {1,         1,           &one.place, &one.motion, &one.clock, &one.steering,
                         &one.life, &one.poison, &one.look};
    while (frames-- > 0) run_seven_loops(&game, 1);
    return one;
}

HD_METHOD_WITH(Motion, move, (Place, place)) {
    if (place) move_place(self, place, msg->dt);
}
HD_METHOD(Motion, moveByGet) {
    Place *place = hd_get(owner, Place);
    if (place) move_place(self, place, msg->dt);
}
HD_METHOD(Clock, countTime) { count_time(self, msg->dt); }
HD_METHOD_WITH(Steering, steer, (Motion, motion), (Clock, clock)) {
    if (motion && clock) steer_motion(self, motion, clock);
}
HD_METHOD_WITH(Venom, poison, (Life, life)) {
    if (life) poison_life(self, life);
}
HD_METHOD(Life, revive) { revive_life(self); }
HD_METHOD_WITH(Look, pose, (Life, life), (Clock, clock)) {
    if (life && clock) pose_look(self, life, clock);
}
HD_METHOD_WITH(Look, file, (Place, place)) {
    if (place) file_look(self, place);
}

HD_CLASS(Place);
HD_CLASS(Motion, .defaults = &new_actor.motion, HD_METHODS(Motion, move, moveByGet));
HD_CLASS(Clock, HD_METHODS(Clock, countTime));
HD_CLASS(Steering, .defaults = &new_actor.steering, HD_METHODS(Steering, steer));
HD_CLASS(Life, .defaults = &new_actor.life, HD_METHODS(Life, revive));
HD_CLASS(Venom, .defaults = &new_actor.poison, HD_METHODS(Venom, poison));
HD_CLASS(Look, HD_METHODS(Look, pose, file));

void move_arrays(const Motion *motions, Place *places, size_t count, float dt) {
    for (size_t at = 0; at < count; at++) move_place(&motions[at], &places[at], dt);
}

void move_each(hd_world *world, float dt) {
    HD_EACH_WITH(world, Motion, motion, owner, (Place, place)) move_place(motion, place, dt);
}

void run_seven_loops(const arrays *game, float dt) {
    const size_t actors = game->actors;
    move_arrays(game->motions, game->places, actors, dt);
    for (size_t at = 0; at < actors; at++) count_time(&game->clocks[at], dt);
    for (size_t at = 0; at < actors; at++)
        steer_motion(&game->steerings[at], &game->motions[at], &game->clocks[at]);
    for (size_t at = 0; at < actors; at++) poison_life(&game->poisons[at], &game->lives[at]);
    for (size_t at = 0; at < actors; at++) revive_life(&game->lives[at]);
    for (size_t at = 0; at < actors; at++)
        pose_look(&game->looks[at], &game->lives[at], &game->clocks[at]);
    for (size_t at = 0; at < game->all; at++) file_look(&game->looks[at], &game->places[at]);
}
