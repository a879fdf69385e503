/* herald-benchmark [--json] [WORD]: measures the rows whose names contain WORD, or all. */
#include "rows.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 40, MOST_ROWS = 32 };

static bool as_json, has_printed;
static const char *wanted = "";
static int round_now;

int current_round(void) { return round_now; }

bool is_wanted(const char *name) { return strstr(name, wanted) != NULL; }

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void print_row(const char *name, double figure, const char *unit, double time) {
    if (as_json) {
        printf("%s\n  {\"name\": \"%s\", \"figure\": %.3f, \"unit\": \"%s\"",
               has_printed ? "," : "[", name, figure, unit);
        if (time > 0) printf(", \"nanoseconds\": %.3f", time);
        printf("}");
    } else {
        printf("%-66s %12.2f %-42s", name, figure, unit);
        if (time > 0) printf(" %12.2f ns", time);
        printf("\n");
    }
    has_printed = true;
    (void)fflush(stdout);
}

void report(const char *name, double figure, const char *unit) { print_row(name, figure, unit, 0); }

void require(const char *name, bool is_right) {
    if (is_right) return;
    (void)fprintf(stderr, "herald-benchmark: '%s' gave a wrong result\n", name);
    exit(EXIT_FAILURE);
}

static bool is_needed(const row *rows, const row *candidate) {
    for (const row *each = rows; each->name; each++)
        if (is_wanted(each->name) &&
            (each == candidate || (each->floor && !strcmp(each->floor, candidate->name))))
            return true;
    return false;
}

/* A floor is measured beside each row that names it, but shown once. */
static bool is_new(const char *name) {
    static const char *shown[256];
    size_t at = 0;
    while (shown[at] && strcmp(shown[at], name) != 0) at++;
    if (shown[at]) return false;
    if (at + 1 < sizeof shown / sizeof shown[0]) shown[at] = name;
    return true;
}

void measure(const row *rows) { measure_in_rounds(ROUNDS, rows); }

void measure_in_rounds(int rounds, const row *rows) {
    struct {
        const row *row;
        void *state;
        double best;
    } runs[MOST_ROWS] = {{&vtable_call, NULL, INFINITY}};
    size_t count = 1;
    for (const row *each = rows; each->name && count < MOST_ROWS; each++)
        if (is_needed(rows, each)) runs[count].best = INFINITY, runs[count++].row = each;
    if (count == 1) return;

    for (size_t at = 0; at < count; at++)
        if (runs[at].row->start) runs[at].state = runs[at].row->start(runs[at].row);
    for (round_now = 0; round_now < rounds; round_now++) {
        for (size_t at = 0; at < count; at++) {
            const row *each = runs[at].row;
            if (each->prepare) each->prepare(runs[at].state, each);
            const double start = nanoseconds();
            const bool is_right = each->run(runs[at].state, each);
            runs[at].best = fmin(runs[at].best, (nanoseconds() - start) / (double)each->operations);
            require(each->name, is_right);
        }
    }
    for (size_t at = 0; at < count; at++) {
        const row *each = runs[at].row;
        size_t floor = 0;
        for (size_t other = 0; each->floor && other < count; other++)
            if (!strcmp(runs[other].row->name, each->floor)) floor = other;
        char unit[80];
        (void)snprintf(unit, sizeof unit, "x %s", runs[floor].row->name);
        require(each->name, !each->check || each->check(runs[at].state, each, rounds));
        if (is_new(each->name))
            print_row(each->name, runs[at].best / runs[floor].best, unit, runs[at].best);
        if (each->stop) each->stop(runs[at].state);
    }
}

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        if (!strcmp(argv[at], "--json")) {
            as_json = true;
        } else if (argv[at][0] == '-') {
            (void)fprintf(stderr, "usage: herald-benchmark [--json] [WORD]\n");
            return 2;
        } else {
            wanted = argv[at];
        }
    }
    void (*const groups[])(void) = {GROUPS};
    for (size_t at = 0; at < sizeof groups / sizeof groups[0]; at++) groups[at]();
    if (!has_printed)
        (void)fprintf(stderr, "herald-benchmark: no row's name contains '%s'\n", wanted);
    if (has_printed && as_json) printf("\n]\n");
    return has_printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
