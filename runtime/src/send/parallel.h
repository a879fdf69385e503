/* A broadcast's part in one storage, for a method that touches only itself and its siblings.
 *
 * The cells are cut into jobs by their number alone, and what the jobs have to tell is told in
 * their order afterwards, so nothing depends on the threads. */
#ifndef HERALD_SRC_SEND_PARALLEL_H
#define HERALD_SRC_SEND_PARALLEL_H

#include "send/dispatch.h"
#include "send/sweep.h"

void hd_sweep_in_parallel(const hd_dispatch *dispatch, const hd_sweep *sweep,
                          const hd_storage *storage);

#endif
