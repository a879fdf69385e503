/* Random operations, also from inside handlers and with memory running out, checked against a
 * plain walk that has no caches and shares no code with the runtime. */
#include "testing.h"

#include <stdlib.h>

enum { OBJECTS = 12, PARTS = 8, CLASSES = 6, SELECTORS = 6, MOST_NESTING = 3 };

typedef struct part {
    long serial;     /* 0 for an empty place; grows with attach order */
    long enabled_at; /* the clock when it was last enabled, or 0 while disabled */
    int class_index, phase, priority;
    void *component;
} part;

static struct {
    hd_object handle;
    int parent; /* -1 for none */
    part parts[PARTS];
} objects[OBJECTS];

typedef struct expected {
    const part *place;
    part then;
    int object;
    bool done;
} expected;

/* The recipients that a send in flight must reach. */
typedef struct flight {
    struct flight *outer;
    int selector;
    bool is_broadcast;
    size_t count;
    expected recipients[OBJECTS * PARTS];
} flight;

static hd_class *classes[CLASSES];
static const hd_selector *selectors[SELECTORS];
static bool has_method[CLASSES][SELECTORS];
static flight *current;
static long ticks, nesting, deliveries, cleaned_up, detached;

static bool is_event(int selector) { return selector % 2 == 0; }

static bool still_due(const expected *recipient) {
    return !recipient->done && recipient->place->serial == recipient->then.serial &&
           recipient->place->enabled_at == recipient->then.enabled_at;
}

/* A broadcast leaves the order open among components of one class, phase and priority. */
static long order(const part *a, const part *b, bool is_broadcast) {
    if (a->phase != b->phase) return a->phase - b->phase;
    if (a->priority != b->priority) return b->priority - a->priority;
    return is_broadcast ? a->class_index - b->class_index : a->serial - b->serial;
}

static void random_operation(void);

static void method(void *self, hd_object owner, const void *message, void *result) {
    (void)result;
    const long serial = *(long *)self;
    assert_int_equal(*(const int *)message, current->selector);
    expected *mine = NULL;
    for (size_t at = 0; at < current->count; at++)
        if (current->recipients[at].then.serial == serial) mine = &current->recipients[at];
    if (!mine || !still_due(mine)) {
        fail_msg("component %ld got a message that it should not have", serial);
        return;
    }
    assert_true(hd_same(owner, objects[mine->object].handle));
    for (size_t at = 0; at < current->count; at++)
        if (still_due(&current->recipients[at]))
            assert_true(order(&mine->then, &current->recipients[at].then, current->is_broadcast) <=
                        0);
    mine->done = true;
    deliveries++;
    while (nesting < MOST_NESTING && random_below(4) == 0) random_operation();
    assert_int_equal(*(long *)self, serial);
}

static void count_clean_up(void *self, hd_object owner) {
    (void)self, (void)owner;
    cleaned_up++;
}

static void walk(flight *into, int object) {
    const size_t first = into->count;
    for (int at = 0; at < PARTS; at++) {
        const part *each = &objects[object].parts[at];
        if (!each->serial || !each->enabled_at || !has_method[each->class_index][into->selector])
            continue;
        if (!is_event(into->selector) && into->count > first) {
            if (order(each, into->recipients[first].place, false) > 0) continue;
            into->count--;
        }
        into->recipients[into->count++] = (expected){each, *each, object, false};
    }
}

static void send(int object, int selector, bool is_broadcast) {
    flight *planned = calloc(1, sizeof *planned);
    *planned = (flight){.outer = current, .selector = selector, .is_broadcast = is_broadcast};
    for (int each = 0; each < OBJECTS; each++)
        if (is_broadcast || each == object) walk(planned, each);
    const hd_object handle = objects[object].handle;
    const char *name = hd_signature_of(selectors[selector])->name;
    if (!is_broadcast)
        assert_int_equal(hd_responds_to(handle, selectors[selector]), planned->count > 0);
    const bool fails = !is_broadcast && hd_alive(handle) && !planned->count && !is_event(selector);

    current = planned;
    nesting++;
    const hd_status status =
        is_broadcast ? hd_perform_all(world, name, selector) : hd_perform(handle, name, selector);
    nesting--;
    current = planned->outer;
    if (status != HD_ERROR_OUT_OF_MEMORY || !is_broadcast) {
        assert_int_equal(status, fails ? HD_ERROR_NO_RESPONDER : HD_OK);
        for (size_t at = 0; at < planned->count; at++)
            assert_false(still_due(&planned->recipients[at]));
    }
    free(planned);
}

static void forget(part *gone) {
    detached += gone->serial && gone->class_index % 2;
    *gone = (part){0};
}

static void destroy_in_model(int object) {
    objects[object].parent = -1;
    for (int at = 0; at < PARTS; at++) forget(&objects[object].parts[at]);
    for (int child = 0; child < OBJECTS; child++)
        if (objects[child].parent == object) destroy_in_model(child);
    assert_false(hd_alive(objects[object].handle));
}

static void attach(hd_object handle, part *place) {
    part added = {.class_index = (int)random_below(CLASSES),
                  .phase = (int)random_below(2) * 100,
                  .priority = (int)random_below(3) - 1};
    added.serial = added.enabled_at = ++ticks;
    const hd_attach_desc desc = {&added.serial, NULL,        true,
                                 true,          added.phase, .priority = added.priority};
    added.component = hd_attach_class(handle, classes[added.class_index], &desc);
    assert_true(added.component || memory.until_failure == 0);
    if (added.component) *place = added;
}

static void check_get(int object, int class_index) {
    const part *first = NULL;
    for (int at = 0; at < PARTS; at++) {
        const part *each = &objects[object].parts[at];
        if (each->serial && each->class_index == class_index &&
            (!first || order(each, first, false) < 0))
            first = each;
    }
    assert_ptr_equal(hd_find_component(objects[object].handle, classes[class_index], NULL, NULL),
                     first ? first->component : NULL);
}

static void reparent(int child, int parent) {
    bool is_cycle = false;
    for (int each = parent; each >= 0; each = objects[each].parent) is_cycle |= each == child;
    if (!hd_alive(objects[parent].handle)) return;
    const hd_status status = hd_set_parent(objects[child].handle, objects[parent].handle);
    assert_int_equal(status == HD_ERROR_CYCLE, is_cycle);
    if (status == HD_OK) objects[child].parent = parent;
}

static void random_operation(void) {
    const int object = (int)random_below(OBJECTS), selector = (int)random_below(SELECTORS);
    const hd_object handle = objects[object].handle;
    part *place = &objects[object].parts[random_below(PARTS)];
    const uint32_t choice = random_below(100);
    if (choice < 30) {
        send(object, selector, choice < 3);
    } else if (!hd_alive(handle)) {
        objects[object].handle = hd_spawn(world);
    } else if (choice < 31) {
        hd_destroy(handle);
        destroy_in_model(object);
    } else if (choice < 33) {
        reparent(object, (int)random_below(OBJECTS));
    } else if (choice < 35) {
        memory.until_failure = random_below(4) ? -1 : (long)random_below(3);
    } else if (choice < 45) {
        check_get(object, (int)random_below(CLASSES));
    } else if (!place->serial) {
        attach(handle, place);
    } else if (choice < 70) {
        hd_detach(handle, place->component);
        forget(place);
    } else if (choice < 78) {
        assert_int_equal(hd_set_enabled(handle, place->component, false), HD_OK);
        place->enabled_at = 0;
    } else if (hd_set_enabled(handle, place->component, true) == HD_OK && !place->enabled_at) {
        place->enabled_at = ++ticks;
    }
    forget_errors();
}

static void make_classes(void) {
    const hd_argument argument = {.name = "selector", .type = HD_TYPE(int)};
    for (int at = 0; at < SELECTORS; at++) {
        const char name[] = {'s', (char)('0' + at), '\0'};
        selectors[at] =
            hd_selector_register(world, &(hd_signature){name, is_event(at), .arguments = &argument,
                                                        .argument_count = 1});
    }
    for (int at = CLASSES - 1; at >= 0; at--) {
        const char name[] = {'C', (char)('0' + at), '\0'};
        classes[at] =
            hd_class_register(world, &(hd_class_desc){.name = name,
                                                      .size = sizeof(long),
                                                      .clean_up = at % 2 ? count_clean_up : NULL});
        for (int selector = 0; selector < SELECTORS; selector++)
            if ((has_method[at][selector] = random_below(2)))
                hd_class_set_method(classes[at], selectors[selector], method);
    }
}

TEST(the_runtime_agrees_with_a_plain_walk) {
    const long steps = random_steps(200000);
    seed_random(5);
    make_classes();
    for (int at = 0; at < OBJECTS; at++) objects[at].parent = -1;
    for (long step = 0; step < steps; step++) {
        random_operation();
        assert_int_equal(cleaned_up, detached);
    }
    assert_true(deliveries > steps / 10);
}
