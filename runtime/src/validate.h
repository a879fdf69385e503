/* Cross-checks all the parts of a world against each other. Tests and fuzzers link it; it is not in
 * the library, and so uses only the runtime's inline functions. */
#ifndef HERALD_SRC_VALIDATE_H
#define HERALD_SRC_VALIDATE_H

#include <herald/herald.h>

/* The first invariant that does not hold, or NULL. It may be called wherever game code can run,
 * except during a reload, and changes nothing that a game could notice. */
const char *hd_validate(hd_world *world);

#endif
