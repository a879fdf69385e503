/* Discarding: destroying an object together with what its hooks spawn.
 *
 * While a hook of a discarded object runs, `discards.generation` is not 0, and hd_spawn notes its
 * objects as debris. A clean_up hook may run much later, so a cleanup record keeps the generation
 * in which it was queued. */
#ifndef HERALD_SRC_OBJECTS_DISCARD_H
#define HERALD_SRC_OBJECTS_DISCARD_H

#include "world.h"

/* Makes room to note one more object. If it cannot, it reports why and returns false. */
bool hd_expect_debris(hd_world *world);
void hd_note_debris(hd_world *world, hd_object object);

/* Discards the debris that has been noted, and its own in turn. The world is held. */
void hd_sweep_debris(hd_world *world);

void hd_debris_free(hd_world *world);

#endif
