/* A small game's components, and its seven systems as functions that Herald's methods, the plain
 * array loops and the peers all inline. */
#ifndef HERALD_SYSTEMS_H
#define HERALD_SYSTEMS_H

#include <herald/herald.h>

HD_BEGIN_C_

typedef struct Place {
    float x, y, z;
} Place;
typedef struct Motion {
    float x, y, z;
} Motion;
typedef struct Clock {
    int ticks;
    float seconds;
} Clock;
typedef struct Steering {
    int period, turns;
} Steering;
typedef struct Life {
    int points, most, deaths;
} Life;
typedef struct Venom {
    int strength;
} Venom;
typedef struct Look {
    int frame, cell;
} Look;

HD_DECLARE_CLASS(Place);
HD_DECLARE_CLASS(Motion);
HD_DECLARE_CLASS(Clock);
HD_DECLARE_CLASS(Steering);
HD_DECLARE_CLASS(Life);
HD_DECLARE_CLASS(Venom);
HD_DECLARE_CLASS(Look);

static inline void move_place(const Motion *motion, Place *place, float dt) {
    place->x += motion->x * dt;
    place->y += motion->y * dt;
    place->z += motion->z * dt;
}

static inline void count_time(Clock *clock, float dt) {
    clock->ticks++;
    clock->seconds += dt;
}

static inline void steer_motion(Steering *steering, Motion *motion, const Clock *clock) {
    if (clock->ticks & steering->period) return;
    motion->y = -motion->y;
    steering->turns++;
}

static inline void poison_life(const Venom *poison, Life *life) {
    life->points -= poison->strength;
}

static inline void revive_life(Life *life) {
    if (life->points > 0) return;
    life->points = life->most;
    life->deaths++;
}

static inline void pose_look(Look *look, const Life *life, const Clock *clock) {
    look->frame = (life->points > life->most / 2 ? 0 : 4) + (clock->ticks & 3);
}

static inline void file_look(Look *look, const Place *place) {
    look->cell = (int)place->x + 64 * (int)place->y;
}

/* All that an actor has. Scenery has only a Place and a Look. */
typedef struct actor {
    Place place;
    Motion motion;
    Clock clock;
    Steering steering;
    Life life;
    Venom poison;
    Look look;
} actor;

/* A new one, which is also the classes' defaults. */
extern const actor new_actor;
actor actor_after(int frames);

HD_EVENT(move, (float, dt));
HD_EVENT(moveByGet, (float, dt)); /* the same, with hd_get */
HD_EVENT(countTime, (float, dt));
HD_EVENT(steer);
HD_EVENT(poison);
HD_EVENT(revive);
HD_EVENT(pose);
HD_EVENT(file);

void move_arrays(const Motion *motions, Place *places, size_t count, float dt);
void move_each(hd_world *world, float dt);

/* One array for each class. The actors come first, and then the scenery. */
typedef struct arrays {
    size_t actors, all;
    Place *places;
    Motion *motions;
    Clock *clocks;
    Steering *steerings;
    Life *lives;
    Venom *poisons;
    Look *looks;
} arrays;

void run_seven_loops(const arrays *game, float dt);

HD_END_C_

#endif
