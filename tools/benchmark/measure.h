/* The benchmark's harness. Rows run in interleaved rounds, and each keeps its best time, so that a
 * busy moment spoils no one row. A row's figure is its time over its floor's, in the same run. */
#ifndef HERALD_MEASURE_H
#define HERALD_MEASURE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Hot rows cycle over this many objects: on one, the body's own latency would hide the dispatch. */
enum { HOT_OBJECTS = 16, HOT_OPERATIONS = 200000 };

typedef struct row {
    const char *name;
    const char *floor; /* the name of the row that it is measured against; NULL for a vtable call */
    size_t operations; /* in one run */
    void *(*start)(const struct row *row); /* optional, as is `stop` */
    /* Returns false if the work did not have the effect that it should. */
    bool (*run)(void *state, const struct row *row);
    void (*stop)(void *state);
    size_t size; /* a parameter of the row's own */
    /* Optional. It runs before each round, and is not timed. */
    void (*prepare)(void *state, const struct row *row);
} row;

/* Measures rows that may name each other as floors. The list ends with a row that has no name. */
void measure(const row *rows);
/* The same, for rows so slow that they get fewer rounds. */
void measure_in_rounds(int rounds, const row *rows);

/* Prints a figure that is not a time. */
void report(const char *name, double figure, const char *unit);

/* Ends the program unless a row's work has had its effect. */
void require(const char *name, bool is_right);

bool is_wanted(const char *name);

#ifdef __cplusplus
}
#endif

#endif
