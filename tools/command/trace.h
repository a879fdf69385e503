/* Recording every send, for Perfetto or chrome://tracing. */
#ifndef HERALD_TRACE_H
#define HERALD_TRACE_H

#include <herald/herald.h>

typedef struct tracer tracer;

/* The file stops growing at `most_bytes`; the totals go on. Returns NULL, reported, on failure. */
tracer *start_trace(hd_world *world, const char *path, size_t most_bytes);
/* Until this, the trace is kept in memory and the file is untouched. Returns false, reported, on
 * failure. NULL is ignored. */
bool open_trace(tracer *trace);
/* Completes the file, and prints the selectors and classes that cost most. NULL is ignored. */
void finish_trace(tracer *trace);

#endif
