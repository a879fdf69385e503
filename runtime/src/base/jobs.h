/* Running jobs on several threads: the game's, or else a few that the world starts at first need.
 */
#ifndef HERALD_SRC_BASE_JOBS_H
#define HERALD_SRC_BASE_JOBS_H

#include "world.h"

enum { HD_MOST_THREADS = 64 };

/* Has `job` called for each index below `count`. With no threads to be had, this one does them all.
 */
void hd_run_jobs(hd_world *world, hd_job_function job, void *batch, size_t count);

void hd_jobs_free(hd_world *world);

#endif
