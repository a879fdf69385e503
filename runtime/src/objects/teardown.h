/* Taking components and objects away. */
#ifndef HERALD_SRC_OBJECTS_TEARDOWN_H
#define HERALD_SRC_OBJECTS_TEARDOWN_H

#include "store/slot.h"
#include "store/storage.h"

/* Takes the details out of the list that they are in, and removes the object's stand-in. */
void hd_details_unlink(hd_world *world, hd_details *details);

/* hd_detach, for a component known to be attached. The world is held. */
void hd_detach_at(hd_world *world, hd_slot *slot, int32_t index);

/* Runs a class's clean_up hook and those of its bases. */
void hd_run_clean_up(const hd_class *of_class, void *component, hd_object owner);

/* Tells a component that is not, or no longer, attached, and queues its clean-up. */
void hd_begin_cleanup(hd_world *world, hd_cleanup *cleanup);

void hd_cancel_cleanup(hd_world *world, hd_cleanup *cleanup);

/* The part of settling that runs hooks, and gives cells back. The world is held, but by no game
 * code. */
void hd_run_deferred(hd_world *world);

#endif
