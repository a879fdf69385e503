/* Random changes to a few hundred objects, also from inside handlers and loops and with memory
 * running out. Each declared sibling must be what a search finds, and each pass must reach just
 * those that it should. With MODULES set, libsiblings-VERSION.so is reloaded meanwhile. */
#include "modules/siblings.h"

#include "wander.h"

#ifdef HAS_MODULES
#include "process.h"
#endif

enum { OBJECTS = 400, MOST_PARTS = 7, MOST_NESTING = 2 };

typedef struct BigReader {
    Reader reader;
    char unused[40];
} BigReader;
typedef struct BigAnchor {
    Anchor anchor;
    char unused[24];
} BigAnchor;
typedef struct Other {
    int unused;
} Other;

static hd_object objects[OBJECTS];
static int nesting, changes;
static long calls, meddlings;

static void random_operation(void);

static void *search(hd_object object, const char *name) {
    const hd_class *of_class = hd_class_named(world, name);
    return of_class ? hd_find_component(object, of_class, NULL, NULL) : NULL;
}

static void visit(Reader *self, hd_object owner, const Anchor *anchor, const Other *other) {
    assert_true(hd_alive(owner) && anchor == search(owner, "Anchor") &&
                other == search(owner, "Other"));
    self->visits++, calls++;
    if (nesting >= MOST_NESTING || random_below(150)) return;
    nesting++, meddlings++;
    for (uint32_t count = random_below(4); count-- > 0;) random_operation();
    nesting--;
}

HD_METHOD_WITH(Reader, look, (Anchor, anchor), (Other, other)) {
    visit(self, owner, anchor, other);
}
HD_METHOD_WITH(Reader, lookFirst, (Other, other), (Anchor, anchor)) {
    visit(self, owner, anchor, other);
}
HD_METHOD_WITH(Reader, lookAtAnchor, (Anchor, anchor)) {
    visit(self, owner, anchor, hd_get(owner, Other));
}
HD_METHOD_PARALLEL(Reader, lookTogether, (Anchor, anchor)) {
    self->visits++;
    self->saw = anchor;
    if (anchor) anchor->looks++;
}
HD_METHOD_NAMED(outrank, Other, lookFirst) {}

HD_CLASS(Reader, HD_METHODS(Reader, look, lookFirst, lookAtAnchor, lookTogether));
HD_CLASS(BigReader, HD_EXTENDS(Reader, reader));
HD_CLASS(Anchor);
HD_CLASS(BigAnchor, HD_EXTENDS(Anchor, anchor));
HD_CLASS(Other);
HD_KIND(Pair, Anchor, Reader);

typedef enum pass { EVENT, ONE_SIBLING, SELECTOR, PARALLEL, LOOP, PASSES } pass;

static bool is_due(pass how, hd_object owner, const Reader *reader) {
    if (how == LOOP) return search(owner, "Anchor") != NULL;
    if (how == SELECTOR) return hd_next_responder(owner, HD_SEL(lookFirst), NULL) == reader;
    return hd_is_enabled(owner, reader);
}

static void run_pass(pass how) {
    if (how == EVENT) hd_broadcast(world, look);
    if (how == ONE_SIBLING) hd_broadcast(world, lookAtAnchor);
    if (how == SELECTOR) hd_broadcast(world, lookFirst);
    if (how == PARALLEL) hd_broadcast(world, lookTogether);
    if (how != LOOP) return;
    HD_EACH_WITH(world, Reader, reader, owner, (Anchor, anchor))
    visit(reader, owner, anchor, search(owner, "Other"));
}

#define EACH_READER(owner, reader)                                                   \
    for (const hd_object *(owner) = objects; (owner) < objects + OBJECTS; (owner)++) \
        for (Reader * (reader) = NULL;                                               \
             ((reader) = hd_find_component(*(owner), readers, NULL, reader));)

/* Visits can be counted only if no handler has changed the world, or made a pass of its own. */
static void check_pass(pass how) {
    const hd_class *readers = hd_class_named(world, "Reader");
    EACH_READER(owner, reader) reader->visits = 0;
    const int changes_before = ++changes;
    const bool may_fail = memory.until_failure >= 0 && (how == SELECTOR || how == LOOP);
    run_pass(how);
    if (changes != changes_before || may_fail || saw_error(HD_ERROR_OUT_OF_MEMORY)) return;
    EACH_READER(owner, reader) {
        assert_int_equal(reader->visits, is_due(how, *owner, reader));
        if (how == PARALLEL && reader->visits)
            assert_ptr_equal(reader->saw, search(*owner, "Anchor"));
    }
}

static void attach_one(hd_object object) {
    static const char *const names[] = {"Anchor",    "Reader", "Other", "BigAnchor",
                                        "BigReader", "Twig",   "Leaf",  "ModuleAnchor"};
    hd_class *of_class = hd_class_named(world, names[random_below(sizeof names / sizeof names[0])]);
    if (!of_class || hd_component_at(object, MOST_PARTS, &(hd_component){0})) return;
    const hd_attach_desc ranked = {.has_priority = true, .priority = (int)random_below(3) - 1};
    hd_attach_class(object, of_class, random_below(4) ? NULL : &ranked);
}

static void replace(hd_object *place) {
    hd_destroy(*place);
    if (random_below(3)) {
        *place = hd_spawn_kind(world, Pair).object;
    } else if (hd_alive(*place = hd_spawn(world))) {
        hd_attach(*place, Reader, .visits = 0);
        hd_attach(*place, Anchor);
    }
}

static void random_operation(void) {
    /* Most objects are left plain, so that whole words of cells stay in step. */
    const uint32_t choice = random_below(100), index = random_below(OBJECTS);
    const hd_object object = objects[index % (OBJECTS / 8)];
    hd_component some = {0};
    hd_component_at(object, random_below(4), &some);
    changes++;
    if (choice < 6)
        check_pass((pass)random_below(PASSES));
    else if (choice < 8)
        memory.until_failure = random_below(6) ? -1 : (long)random_below(3);
    else if (choice < 20 || !hd_alive(object))
        replace(&objects[hd_alive(object) ? index : index % (OBJECTS / 8)]);
    else if (choice < 60)
        attach_one(object);
    else if (choice < 85 || !some.data)
        hd_detach(object, some.data);
    else
        hd_set_enabled(object, some.data, !some.enabled);
    assert_false(saw_error(HD_ERROR_INVALID));
    forget_errors();
}

static void start(void) {
    seed_random(3);
    calls = meddlings = 0;
    HD_REGISTER(world, BigReader, BigAnchor, Other);
    for (int at = 0; at < OBJECTS; at++) objects[at] = HD_NIL, replace(&objects[at]);
}

static void play(long steps) {
    start();
    for (long step = 0; step < steps; step++) {
        random_operation();
        WANDER(objects);
        if (step % 100 == 0) assert_valid();
        if (step % 5000 == 4999) hd_restart_order(world, true);
        if (step == steps / 2) {
            memory.until_failure = -1;
            hd_class_set_method(HD_CLASS_OF(world, Other), HD_SEL(lookFirst), outrank);
        }
    }
    assert_true(calls > steps * 10 && meddlings > steps / 20);
}

TEST(declared_siblings_and_first_responders_agree_with_a_search) { play(random_steps(24000)); }

TEST(they_agree_through_snapshots_and_restores) {
    start_wandering();
    play(random_steps(8000));
    expect_wandered();
}

#ifdef HAS_MODULES
TEST(they_agree_across_reloads_that_move_components) {
    start();
    enter_scratch_folder();
    install_module("siblings", 1);
    hd_module *module = hd_module_load(world, "./siblings.so");
    int checked = 0;
    for (int round = 0; round < 60; round++) {
        for (int step = 0; step < 100; step++) random_operation();
        memory.until_failure = -1;
        hd_broadcast(world, checkLeaves, &checked);
        install_module("siblings", 1 + round % 2);
        if (round % 3 == 0) memory.until_failure = (long)random_below(200);
        const hd_status status = hd_module_reload(module);
        assert_true(!status || status == HD_ERROR_OUT_OF_MEMORY);
        memory.until_failure = -1;
        forget_errors();
        hd_broadcast(world, checkLeaves, &checked);
        check_pass(EVENT);
        assert_false(saw_error(HD_ERROR_INVALID));
        forget_errors();
        assert_valid();
    }
    assert_true(checked > 200);
}
#endif
