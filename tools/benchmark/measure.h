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
enum { K100 = 100000, M1 = 1000000 };

/* Where in a cache line a short loop happens to start moves its time by half. So this defines a
 * row's `run` as eight copies, each shifted further, that take turns; the best time is then that of
 * the best place. Its file must be compiled with no aligning of loops. */
/* clang-format off */
#define AT_EACH_OFFSET(name, ...) \
    SHIFTED(name, 0, __VA_ARGS__) SHIFTED(name, 1, __VA_ARGS__) SHIFTED(name, 2, __VA_ARGS__) \
    SHIFTED(name, 3, __VA_ARGS__) SHIFTED(name, 4, __VA_ARGS__) SHIFTED(name, 5, __VA_ARGS__) \
    SHIFTED(name, 6, __VA_ARGS__) SHIFTED(name, 7, __VA_ARGS__) \
    static bool name(void *data, const row *self) { \
        static bool (*const copies[])(void *) = { \
            name##0, name##1, name##2, name##3, name##4, name##5, name##6, name##7}; \
        return (void)self, copies[current_round() % 8](data); \
    }
/* clang-format on */
#define SHIFTED(name, step, ...)                             \
    static bool name##step(void *data) {                     \
        __asm__ volatile(".rept 8 * " #step "\nnop\n.endr"); \
        __VA_ARGS__                                          \
    }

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
    /* Optional. It looks at the whole result after the last round, when it can spoil no cache. */
    bool (*check)(void *state, const struct row *row, int runs);
} row;

/* Measures rows that may name each other as floors. The list ends with a row that has no name. */
void measure(const row *rows);
/* The same, for rows so slow that they get fewer rounds. */
void measure_in_rounds(int rounds, const row *rows);

/* Prints a figure that is not a time. */
void report(const char *name, double figure, const char *unit);

/* Ends the program unless a row's work has had its effect. */
void require(const char *name, bool is_right);

int current_round(void);

bool is_wanted(const char *name);

#ifdef __cplusplus
}
#endif

#endif
