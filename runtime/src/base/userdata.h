/* The game's data that Herald must release: a closure's, or a link's. Subclasses and clones share
 * it, so it is counted. It is released only while no game code is running. */
#ifndef HERALD_SRC_BASE_USERDATA_H
#define HERALD_SRC_BASE_USERDATA_H

#include "world.h"

typedef struct hd_userdata {
    struct hd_userdata *next; /* among those that wait for the world to settle */
    size_t shares;
    bool is_ours;  /* the call that brought it has succeeded; until then it is not released */
    bool is_state; /* it lies in the arena, as its `user` does, and no snapshot has a share */
    hd_status (*call)(const hd_request *request);
    void *user;
    void (*release)(void *user);
} hd_userdata;

/* With one share. NULL, unreported, if there is no memory. */
hd_userdata *hd_userdata_make(hd_world *world, const hd_closure *closure);
/* The same for a link, whose data may be part of the game's state. */
hd_userdata *hd_userdata_make_for_link(hd_world *world, void *user, void (*release)(void *user));

/* Each accepts NULL. */
static inline hd_userdata *hd_userdata_share(hd_userdata *data) {
    if (data) data->shares++;
    return data;
}
static inline void hd_userdata_accept(hd_userdata *data) {
    if (data) data->is_ours = true;
}
void hd_userdata_drop(hd_world *world, hd_userdata *data);

/* Releases all that wait. */
void hd_release_dropped(hd_world *world);

#endif
