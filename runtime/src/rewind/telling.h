/* Telling components of snapshots and restores, and sparing the bytes that they ask for. */
#ifndef HERALD_SRC_REWIND_TELLING_H
#define HERALD_SRC_REWIND_TELLING_H

#include "world.h"

/* The memory of one take or restore, all of which is scratch. All zeroes is none. */
typedef struct hd_telling {
    struct hd_hearer *hearers; /* with room for `capacity` */
    size_t count, capacity;
    const struct hd_hearer *hearing;
    struct hd_spared *spared;
    hd_status status; /* the first refusal, which has been reported */
} hd_telling;

/* How many components have a method for one of the three events. */
size_t hd_count_hearers(const hd_world *world, const hd_selector *event);

/* Makes room for so many, or returns false if there is no memory. */
bool hd_telling_reserve(hd_world *world, hd_telling *telling, size_t count);

/* Tells them in the order of a broadcast; there is room for all. The world is held. */
void hd_tell_hearers(hd_world *world, hd_telling *telling, const hd_selector *event,
                     uint64_t number);

/* These go just before the world is put back, and just after. The third may run game code. */
void hd_lift_spared(const hd_telling *telling);
void hd_lay_spared(hd_telling *telling);
void hd_announce_spared(const hd_telling *telling);

void hd_telling_free(hd_world *world, const hd_telling *telling);

#endif
