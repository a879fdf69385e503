/* Classes that may hold something which a snapshot cannot.
 *
 * A clean_up hook frees something. If that is memory from hd_allocate or a lease, all is well, and
 * the class need not say so: it is *trusted* once one of its components has been seen to point to
 * such a thing, or its clean_up has called hd_release. Until then it is in doubt, and may be in a
 * snapshot only if it cannot have acquired anything: it has no set_up hook, and the fields that are
 * no properties still have their defaults. Each class in a line of bases is judged by its own hooks
 * and fields. */
#ifndef HERALD_SRC_REWIND_DOUBTS_H
#define HERALD_SRC_REWIND_DOUBTS_H

#include "base/strbuf.h"

/* Writes why the world's components cannot be rewound, or returns false. It runs no game code. */
bool hd_find_doubt(hd_world *world, hd_strbuf *reason);

/* Warns once of each class that seems to own other memory, and is trusted or has a detached hook.
 * The world is held. */
void hd_warn_of_strays(hd_world *world);

#endif
