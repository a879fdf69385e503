/* Random bindings and connections, changed also from inside observers and receivers, against a
 * model that recomputes everything from scratch. Bindings lead only to later cells, so there is no
 * ring. */
#include "cast.h"
#include "wander.h"

enum { CELLS = 24, WIRES = 16, MOST_NESTING = 2, MODULUS = 1009 };

static struct cell {
    hd_object object;
    const Dial *dial; /* NULL while it has none */
    int value, sources[2], source_count, seen;
    hd_binding binding;
    long computed_in;
} cells[CELLS];

static struct wire {
    hd_connection connection;
    int from, to;
    long serial; /* 0 for none */
    bool once;
} wires[WIRES];

/* The emit in flight has reached `last`, and must reach all up to `newest`. */
static struct emission {
    int from;
    long last, newest;
} * emission;

static long serials, change, nesting, observing, checks;

static int mixed(int a, int b) { return (a * 3 + b) % MODULUS; }

static bool is_observed(const struct cell *cell) { return (cell - cells) % 2; }

static void recompute(void) {
    for (struct cell *cell = cells; cell < cells + CELLS; cell++) {
        const int first = cells[cell->sources[0]].value;
        if (cell->source_count == 1) cell->value = first;
        if (cell->source_count == 2) cell->value = mixed(first, cells[cell->sources[1]].value);
    }
}

static void check_values(void) {
    recompute();
    for (const struct cell *cell = cells; cell < cells + CELLS; cell++)
        if (cell->dial) assert_int_equal(cell->dial->steps, cell->value);
    checks++;
}

static void random_operation(void);

static void meddle(void) {
    nesting++;
    if (nesting <= MOST_NESTING && random_below(4) == 0) random_operation();
    nesting--;
}

/* It runs once in a change, and only with inputs that are final. */
HD_FUNCTION(int, mix, (int, a), (int, b)) {
    struct cell *cell = user;
    recompute();
    assert_true(a == cells[cell->sources[0]].value && b == cells[cell->sources[1]].value);
    assert_true(cell->computed_in < change);
    cell->computed_in = change;
    return mixed(a, b);
}

HD_FUNCTION(void, observe, (int, before), (int, after)) {
    struct cell *cell = user;
    check_values();
    assert_true(before == cell->seen && after == cell->value && before != after);
    cell->seen = after;
    observing++;
    meddle();
    observing--;
}

static void expect_none_before(long serial) {
    for (const struct wire *each = wires; each < wires + WIRES; each++)
        assert_false(each->from == emission->from && each->serial > emission->last &&
                     each->serial < serial);
}

HD_FUNCTION(void, receive) {
    struct wire *wire = user;
    assert_true(wire->from == emission->from && hd_same(owner, cells[wire->to].object));
    assert_true(wire->serial > emission->last && wire->serial <= emission->newest);
    expect_none_before(wire->serial);
    emission->last = wire->serial;
    if (wire->once) wire->serial = 0;
    meddle();
}

static void emit(int from) {
    struct emission own = {from, 0, serials}, *outer = emission;
    emission = &own;
    hd_emit(cells[from].object, cells[from].dial, ping);
    expect_none_before(own.newest + 1);
    emission = outer;
}

static hd_property steps_of(int at) { return HD_PROPERTY(cells[at].object, Dial, steps); }

static void rebind(int at) {
    struct cell *cell = &cells[at];
    const int a = (int)random_below((uint32_t)at), b = (int)random_below((uint32_t)at);
    assert_int_equal(hd_unbind(cell->binding), cell->source_count > 0);
    cell->source_count = at && cells[a].dial && cells[b].dial ? (int)random_below(3) : 0;
    cell->sources[0] = a;
    cell->sources[1] = b;
    /* The handle is stored before any observer can ask for it. */
    hd_batch_begin(world);
    if (cell->source_count == 1) cell->binding = hd_bind(steps_of(at), steps_of(a));
    if (cell->source_count == 2)
        cell->binding = hd_bind(steps_of(at), steps_of(a), .sources[1] = steps_of(b),
                                .converter = HD_FUNCTION_OF(mix), .user = cell);
    hd_batch_end(world);
}

static void take_away(int at, bool destroys) {
    for (struct cell *cell = cells; cell < cells + CELLS; cell++)
        if (cell == &cells[at] || cell->sources[0] == at ||
            (cell->source_count == 2 && cell->sources[1] == at))
            cell->source_count = 0;
    for (struct wire *wire = wires; wire < wires + WIRES; wire++)
        if (wire->from == at || (destroys && wire->to == at)) wire->serial = 0;
    destroys ? hd_destroy(cells[at].object) : hd_detach(cells[at].object, cells[at].dial);
    cells[at].dial = NULL;
}

static void bring_back(int at) {
    struct cell *cell = &cells[at];
    if (!hd_alive(cell->object)) cell->object = hd_spawn(world);
    cell->dial = hd_attach(cell->object, Dial);
    cell->value = cell->seen = 0;
    if (is_observed(cell)) hd_observe(steps_of(at), observe, .user = cell);
}

static void rewire(int from) {
    struct wire *wire = &wires[random_below(WIRES)];
    assert_int_equal(hd_disconnect(wire->connection), wire->serial > 0);
    *wire =
        (struct wire){.from = from, .to = (int)random_below(CELLS), .once = random_below(4) == 0};
    if (!hd_alive(cells[wire->to].object)) return;
    wire->serial = ++serials;
    wire->connection =
        hd_connect_function(HD_COMMAND(cells[from].object, Dial, ping), receive,
                            .to = cells[wire->to].object, .once = wire->once, .user = wire);
}

static void write_some(uint32_t total) {
    if (total > 1) hd_batch_begin(world);
    for (uint32_t count = 0; count < total; count++) {
        struct cell *cell = &cells[random_below(CELLS)];
        if (!cell->dial || cell->source_count) continue;
        cell->value = (int)random_below(5);
        hd_write(cell->object, Dial, steps, cell->value);
    }
    if (total > 1) hd_batch_end(world);
}

/* Inside an observer a change waits until that returns, so it gets one operation that is no emit.
 */
static void random_operation(void) {
    static long operations;
    if (operations++ % 11 == 0) assert_valid();
    const int at = (int)random_below(CELLS);
    const uint32_t choice = random_below(100);
    change++;
    recompute();
    if (!cells[at].dial)
        bring_back(at);
    else if (choice < 4)
        take_away(at, choice < 2);
    else if (choice < 25)
        rebind(at);
    else if (choice < 40)
        rewire(at % 4 && cells[0].dial ? 0 : at);
    else if (choice < 60 && !observing)
        emit(at % 2 && cells[0].dial ? 0 : at);
    else
        write_some(1 + random_below(3));
}

static void play(long steps) {
    memset(cells, 0, sizeof cells);
    memset(wires, 0, sizeof wires);
    checks = 0;
    seed_random(11);
    for (long step = 0; step < steps; step++) {
        random_operation();
        WANDER(cells, wires);
        check_values();
        for (const struct cell *cell = cells; cell < cells + CELLS; cell++)
            if (cell->dial && is_observed(cell)) assert_int_equal(cell->seen, cell->value);
    }
    assert_true(checks > steps * 5 / 4);
}

TEST(bindings_and_connections_agree_with_recomputing_from_scratch) { play(random_steps(75000)); }

TEST(they_agree_through_snapshots_and_restores) {
    start_wandering();
    play(random_steps(25000));
    expect_wandered();
}
