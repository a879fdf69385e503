/* The selectors and classes that take most time of their own, measured while they are shown. */
#include "state.h"

#include <stdio.h>
#include <stdlib.h>

#define PERIOD 0.5 /* seconds */

/* A table that is full leaves the rest out, until the next period. */
static void add(hd_cost_table *table, const void *key, const char *name, double seconds) {
    size_t at = (size_t)((uintptr_t)key / 16 * 2654435761U) % HD_COST_PLACES;
    for (int left = HD_COST_PLACES; table->places[at].key && table->places[at].key != key;
         at = (at + 1) % HD_COST_PLACES)
        if (!--left) return;
    hd_cost *cost = &table->places[at];
    if (!cost->key) (void)snprintf(cost->name, sizeof cost->name, "%s", name);
    cost->key = key;
    cost->seconds += seconds;
}

void hd_add_cost(hd_desk *desk, const hd_trace *trace, double seconds) {
    if (!trace->of_class) return;
    add(&desk->costs.selectors, trace->selector, hd_signature_of(trace->selector)->name, seconds);
    add(&desk->costs.classes, trace->of_class, hd_class_name(trace->of_class), seconds);
}

static int compare_costs(const void *first, const void *second) {
    const hd_cost *a = first, *b = second;
    return (a->seconds < b->seconds) - (a->seconds > b->seconds);
}

static void end_period(hd_cost_table *table, int frames) {
    qsort(table->places, HD_COST_PLACES, sizeof(hd_cost), compare_costs);
    for (size_t at = 0; at < HD_COSTS_SHOWN; at++) {
        table->shown[at] = table->places[at];
        table->shown[at].seconds /= frames;
    }
    memset(table->places, 0, sizeof table->places);
}

static void show_cost(const hd_cost *cost, float left) {
    char time[32];
    (void)snprintf(time, sizeof time, "%.3f", 1000 * cost->seconds);
    hd_gui_text(HD_DIM, cost->key ? time : "");
    hd_gui_same_line_at(left + 64);
    hd_gui_text(HD_PLAIN, cost->name);
}

void hd_show_costs(hd_desk *desk) {
    hd_costs *costs = &desk->costs;
    const double now = hd_seconds();
    if (!costs->is_measuring) {
        memset(costs, 0, sizeof *costs);
        costs->is_measuring = true;
        costs->since = now;
    } else if (costs->frames++, now - costs->since >= PERIOD) {
        end_period(&costs->selectors, costs->frames);
        end_period(&costs->classes, costs->frames);
        costs->since = now;
        costs->frames = 0;
    }
    const float middle = hd_gui_room() / 2;
    hd_gui_begin_region("costs", 0);
    hd_gui_text(HD_ACCENT, "Milliseconds a frame, by selector");
    hd_gui_same_line_at(middle);
    hd_gui_text(HD_ACCENT, "By class");
    for (size_t at = 0; at < HD_COSTS_SHOWN; at++) {
        show_cost(&costs->selectors.shown[at], 0);
        hd_gui_same_line_at(middle);
        show_cost(&costs->classes.shown[at], middle);
    }
    hd_gui_end_region(false);
}
