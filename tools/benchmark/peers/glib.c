/* GObject's signals and bindings, doing the work of Herald's rows. */
#include "bodies.h"
#include "rows.h"

#include <glib-object.h>

enum { OPERATIONS = HOT_OPERATIONS / 10, EACH = OPERATIONS / HOT_OBJECTS };

typedef struct meter {
    GObject base;
    Tally tallies[3];
} meter;

static guint tick_signal;

static void set_total(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
    (void)id, (void)spec;
    ((meter *)object)->tallies[0].total = g_value_get_int(value);
}

static void get_total(GObject *object, guint id, GValue *value, GParamSpec *spec) {
    (void)id, (void)spec;
    g_value_set_int(value, ((meter *)object)->tallies[0].total);
}

static void describe_meter(gpointer type_class, gpointer unused) {
    (void)unused;
    GObjectClass *of_class = type_class;
    of_class->set_property = set_total;
    of_class->get_property = get_total;
    g_object_class_install_property(
        of_class, 1, g_param_spec_int("total", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_READWRITE));
    tick_signal = g_signal_new("tick", G_TYPE_FROM_CLASS(of_class), G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static meter *new_meter(void) {
    static GType type;
    if (!type)
        type = g_type_register_static_simple(G_TYPE_OBJECT, "Meter", sizeof(GObjectClass),
                                             describe_meter, sizeof(meter), NULL, 0);
    return g_object_new(type, NULL);
}

static void on_tick(meter *source, int amount, gpointer tally) {
    (void)source;
    add_to_tally(tally, amount);
}

typedef struct stage {
    meter *sources[HOT_OBJECTS], *targets[HOT_OBJECTS];
} stage;

/* A row's size is the number of handlers. */
static void *start(const row *self) {
    stage *state = g_new0(stage, 1);
    for (int at = 0; at < HOT_OBJECTS; at++) {
        state->sources[at] = new_meter();
        state->targets[at] = new_meter();
        for (size_t each = 0; each < self->size; each++)
            g_signal_connect(state->sources[at], "tick", G_CALLBACK(on_tick),
                             &state->targets[at]->tallies[each]);
        if (!self->size)
            g_object_bind_property(state->sources[at], "total", state->targets[at], "total",
                                   G_BINDING_DEFAULT);
    }
    return state;
}

static void stop(void *data) {
    stage *state = data;
    for (int at = 0; at < HOT_OBJECTS; at++) {
        g_object_unref(state->sources[at]);
        g_object_unref(state->targets[at]);
    }
    g_free(state);
}

#define ROW_FUNCTION(name, ...)                                   \
    static bool name(void *data, const row *self) {               \
        (void)self;                                               \
        stage *state = data;                                      \
        state->targets[0]->tallies[0].total = 0;                  \
        for (int round = 1; round <= EACH; round++)               \
            for (int at = 0; at < HOT_OBJECTS; at++) __VA_ARGS__; \
        return state->targets[0]->tallies[0].total == EACH;       \
    }

ROW_FUNCTION(emit, g_signal_emit(state->sources[at], tick_signal, 0, 1))
ROW_FUNCTION(emit_by_name, g_signal_emit_by_name(state->sources[at], "tick", 1))
ROW_FUNCTION(set_bound, g_object_set(state->sources[at], "total", round, NULL))

void measure_glib(void) {
    measure((const row[]){
        {"GLib: signal, 3 handlers", NULL, OPERATIONS, start, emit, stop, .size = 3},
        {"GLib: signal by name", NULL, OPERATIONS, start, emit_by_name, stop, .size = 1},
        {"GLib: set a bound property", NULL, OPERATIONS, start, set_bound, stop, .size = 0},
        {0}});
}
