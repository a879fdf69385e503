/* Snapshots: what comes back, what stays dead, and what is refused. */
#include "bag.h"
#include "cast.h"

#include <herald/embedding.h>
#include <herald/rewind.h>

static hd_snapshot *take(void) {
    hd_snapshot *snapshot = hd_snapshot_take(world, NULL);
    if (!snapshot) fail_msg("%s", last_error());
    return snapshot;
}

static void restore(hd_snapshot *snapshot) {
    if (hd_snapshot_restore(snapshot)) fail_msg("%s", last_error());
    assert_valid();
}

TEST(components_strings_lists_the_tree_links_and_the_queue_come_back) {
    remake_world_to_rewind();
    const hd_object hero = spawn_named("hero"), pet = spawn_named("pet");
    hd_set_parent(pet, hero);
    Bag *bag = hd_attach(hero, Bag, .note = "old");
    hd_append(hero, bag->items, ITEM("axe", 1));
    const Dial *dial = hd_attach(pet, Dial);
    const Probe *probe = hd_attach(pet, Probe, .tag = 'p');
    const hd_binding binding =
        hd_bind(HD_PROPERTY(pet, Dial, steps), HD_PROPERTY(hero, Bag, total));
    hd_connect(HD_COMMAND(pet, Dial, ping), pet, say, .fixed = HD_VALUES("linked"));
    hd_post_after(pet, 2, say, "late");
    hd_flush(world, 1);
    hd_snapshot *then = take();

    for (int round = 0; round < 3; round++) {
        hd_write(hero, Bag, total, 7);
        assert_int_equal(dial->steps, 7);
        hd_emit(pet, dial, ping);
        hd_flush(world, 0.75);
        expect_notes("linked");
        hd_flush(world, 0.25);
        expect_notes("late");
        hd_write(hero, Bag, note, "new");
        for (int at = 0; at < 2000; at++) hd_append(hero, bag->items, ITEM("saw", at));
        hd_set_enabled(pet, probe, false);
        assert_true(hd_unbind(binding));
        hd_set_name(pet, "stray");
        hd_destroy(hero);

        restore(then);
        assert_true(hd_get(hero, Bag) == bag && hd_get(pet, Dial) == dial && !dial->steps);
        assert_true(hd_same(hd_parent(pet), hero) && bag->items.count == 1);
        assert_string_equal(bag->note, "old");
        assert_string_equal(bag->items.at[0].name, "axe");
        assert_string_equal(hd_name(pet), "pet");
    }
}

static void spawn_probes(const char *tags) {
    for (; *tags; tags++) hd_attach(hd_spawn(world), Probe, .tag = *tags);
}

TEST(broadcasts_and_later_spawns_have_the_order_that_they_had) {
    remake_world_to_rewind();
    spawn_probes("abcdef");
    HD_EACH(world, Probe, probe, owner) {
        if (probe->tag == 'b' || probe->tag == 'e') hd_destroy(owner);
    }
    hd_snapshot *then = take();
    for (int round = 0; round < 2; round++) {
        spawn_probes("xyz");
        hd_broadcast(world, ping);
        expect_notes("a x c d y f z");
        HD_EACH(world, Probe, probe, owner) hd_destroy(owner);
        restore(then);
    }
}

TEST(what_an_abandoned_future_made_is_dead_until_that_future_is_restored) {
    enum { ROUNDS = 20 };
    remake_world_to_rewind();
    const hd_object old = hd_spawn(world);
    hd_attach(old, Dial);
    hd_attach(old, Probe);
    hd_snapshot *then = take();
    struct future {
        hd_object object;
        hd_ticket ticket;
        hd_binding binding;
        hd_connection connection;
        hd_snapshot *snapshot;
    } futures[ROUNDS];
    for (struct future *now = futures; now < futures + ROUNDS; now++) {
        restore(then);
        *now =
            (struct future){hd_spawn(world), hd_post(old, say, "posted"),
                            hd_bind(HD_PROPERTY(old, Dial, value), HD_PROPERTY(old, Dial, steps)),
                            hd_connect(HD_COMMAND(old, Dial, ping), old, who), NULL};
        now->snapshot = take();
        for (const struct future *gone = futures; gone < now; gone++)
            assert_false(hd_alive(gone->object) || hd_cancel(gone->ticket) ||
                         hd_unbind(gone->binding) || hd_disconnect(gone->connection));
    }
    const struct future *again = &futures[3];
    restore(again->snapshot);
    assert_true(hd_alive(again->object) && !hd_alive(futures[ROUNDS - 1].object));
    assert_true(hd_cancel(again->ticket) && hd_unbind(again->binding) &&
                hd_disconnect(again->connection));
    hd_destroy(again->object);
    const hd_object next = hd_spawn(world);
    for (int at = 0; at < ROUNDS; at++) assert_false(hd_same(next, futures[at].object));
}

TEST(a_world_that_has_grown_and_shrunk_goes_to_any_time_and_keeps_no_more_than_it_needs) {
    enum { MANY = 20000 };
    remake_world_to_rewind();
    hd_snapshot *empty = take();
    static hd_object objects[MANY];
    for (int at = 0; at < MANY; at++) hd_attach(objects[at] = hd_spawn(world), Health, .points = 3);
    void *aligned = hd_allocate(world, 40, 4096), *large = hd_allocate(world, 1 << 16, 8);
    assert_int_equal((uintptr_t)aligned % 4096, 0);
    hd_snapshot *full = take();
    hd_release(world, aligned, 40);
    hd_release(world, large, 1 << 16);
    for (int at = 1; at < MANY; at++) hd_destroy(objects[at]);
    hd_snapshot *thin = take();
    restore(empty);
    assert_false(hd_alive(objects[0]) || hd_alive(objects[MANY - 1]));
    restore(full);
    assert_exactly(hd_send(objects[MANY - 1], hitPoints), 3);
    restore(thin);
    assert_true(hd_alive(objects[0]) && !hd_alive(objects[1]));

    const size_t before = memory.live_bytes, size = hd_snapshot_size(full);
    hd_snapshot_free(full);
    assert_true(memory.live_bytes < before - size - (1 << 16));
    restore(empty);
    assert_true(hd_snapshot_size(hd_snapshot_take(world, thin)) < size / 10);
}

TEST(taking_and_restoring_allocate_nothing_when_warm) {
    remake_world_to_rewind();
    for (int at = 0; at < 1000; at++) hd_attach(hd_spawn(world), Dial, .label = "text");
    hd_snapshot *snapshot = take();
    restore(snapshot);
    const size_t before = memory.allocations;
    for (int round = 0; round < 10; round++) {
        assert_ptr_equal(hd_snapshot_take(world, snapshot), snapshot);
        assert_int_equal(hd_snapshot_restore(snapshot), HD_OK);
    }
    assert_int_equal(memory.allocations, before);
}

static hd_snapshot *kept;
static void try_both(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    assert_null(hd_snapshot_take(world, kept));
    expect_error(HD_ERROR_INVALID, "cannot take a snapshot inside a handler");
    assert_int_equal(hd_snapshot_restore(kept), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "cannot restore a snapshot inside a handler");
}

TEST(the_wrong_moment_or_world_is_refused_and_changes_nothing) {
    assert_false(hd_snapshot_take(world, NULL) || hd_world_rewinds(world));
    expect_error(HD_ERROR_INVALID, "`.rewinds = true`");
    remake_world_to_rewind();
    kept = take();
    const hd_object object = hd_spawn(world);
    hd_attach(object, Probe, .tag = 'p', .then = try_both);
    hd_send(object, ping);
    HD_EACH(world, Probe, probe, owner) try_both(probe, owner);
    assert_true(hd_alive(object));

    hd_world_desc desc = test_world_desc();
    desc.rewinds = true;
    hd_world *other = hd_world_create(&desc);
    assert_null(hd_snapshot_take(other, kept));
    expect_error(HD_ERROR_INVALID, "another world's");
    hd_world_destroy(other);
    assert_false(hd_snapshot_take(NULL, NULL) || !hd_snapshot_restore(NULL) ||
                 hd_snapshot_size(NULL));
    hd_snapshot_free(NULL);
    restore(kept);
    assert_false(hd_alive(object));
}

/* Notes what it hears, and then does what `deed` says. */
typedef struct Witness {
    int past, present;
    const char *words;
} Witness;
static void (*deed)(Witness *self, hd_object owner);
HD_METHOD(Witness, hd_snapshotting) {
    note("taking%d", self->past);
    if (deed) deed(self, owner);
}
HD_METHOD(Witness, hd_rewinding) {
    note("leaving%d", self->past);
    if (deed) deed(self, owner);
}
HD_METHOD(Witness, hd_rewound) { note("at%d", self->past); }
HD_PROPERTIES(Witness, past, present, words);
HD_CLASS(Witness, HD_METHODS(Witness, hd_snapshotting, hd_rewinding, hd_rewound));

static void spare_present(Witness *self, hd_object owner) {
    hd_spare(owner, self->present);
    hd_spare(owner, self->words);
}
static void object_to_it(Witness *self, hd_object owner) {
    (void)self;
    hd_raise(hd_world_of(owner), HD_ERROR_FILE, "not now");
}
static void free_kept(Witness *self, hd_object owner) {
    (void)self, (void)owner;
    hd_snapshot_free(kept);
}
static void end_it_all(Witness *self, hd_object owner) {
    (void)self, (void)owner;
    end_world();
}

TEST(components_are_told_and_may_spare_fields) {
    remake_world_to_rewind();
    deed = NULL;
    const hd_object object = hd_spawn(world), gone = hd_spawn(world);
    Witness *witness = hd_attach(object, Witness, .past = 1, .words = "then");
    const Dial *dial = hd_attach(object, Dial);
    hd_bind(HD_PROPERTY(object, Dial, steps), HD_PROPERTY(object, Witness, present));
    hd_set_enabled(gone, hd_attach(gone, Witness, .past = 5, HD_PRIORITY(1)), false);
    hd_snapshot *then = take();
    expect_notes("taking5 taking1");
    witness->past = witness->present = 2;
    hd_write(object, Witness, words, "now");
    hd_destroy(gone);
    hd_attach(hd_spawn(world), Witness, .past = 9);
    deed = spare_present;
    restore(then);
    expect_notes("leaving2 leaving9 at5 at1");
    assert_true(witness->present == 2 && dial->steps == 2);
    assert_string_equal(witness->words, "then");
    assert_int_equal(hd_spare(object, witness->past), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "for a method of hd_rewinding");
}

TEST(a_component_may_object_free_the_snapshot_or_end_the_world) {
    remake_world_to_rewind();
    deed = NULL;
    Witness *witness = hd_attach(hd_spawn(world), Witness);
    kept = take();
    witness->past = 1;
    deed = object_to_it;
    assert_false(hd_snapshot_take(world, kept) || hd_snapshot_take(world, NULL));
    assert_int_equal(hd_snapshot_restore(kept), HD_ERROR_FILE);
    for (int at = 0; at < 3; at++) expect_error(HD_ERROR_FILE, "not now");
    assert_int_equal(witness->past, 1);
    deed = free_kept;
    restore(kept);
    assert_int_equal(witness->past, 0);
    deed = NULL;
    kept = take();
    deed = end_it_all;
    assert_int_equal(hd_snapshot_restore(kept), HD_ERROR_DEAD);
}

static void spare_too_much(Witness *self, hd_object owner) {
    assert_int_equal(hd_spare_bytes(owner, self, sizeof *self + 1), HD_ERROR_INVALID);
    assert_int_equal(hd_spare(owner, kept), HD_ERROR_INVALID);
    assert_int_equal(hd_spare(HD_NIL, kept), HD_ERROR_INVALID);
    forget_errors();
}
static void spare_and_destroy_all(Witness *self, hd_object owner) {
    hd_spare(owner, self->present);
    HD_EACH(world, Witness, witness, each) hd_destroy(each);
}
static void leave_held(Witness *self, hd_object owner) {
    (void)self;
    hd_hold(hd_world_of(owner));
}

TEST(a_component_that_misbehaves_spoils_nothing) {
    remake_world_to_rewind();
    deed = NULL;
    Witness *witness = hd_attach(hd_spawn(world), Witness);
    const hd_object second = hd_spawn(world);
    hd_attach(second, Witness);
    hd_snapshot *then = take();
    witness->present = 1;
    deed = spare_and_destroy_all;
    restore(then);
    assert_true(!witness->present && hd_alive(second));
    hd_destroy(second);
    deed = leave_held;
    assert_int_equal(hd_snapshot_restore(then), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "has left a hold or a batch open");
    hd_unhold(world);
    deed = spare_too_much;
    restore(then);

    kept = then;
    deed = free_kept;
    hd_destroy(second);
    assert_null(hd_snapshot_take(world, kept));
    deed = end_it_all;
    assert_null(hd_snapshot_take(world, NULL));
}

HD_METHOD_NAMED(note_rewound, Health, hd_rewound) { note("rewound"); }

TEST(a_class_that_has_learnt_to_listen_since_is_told) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    hd_snapshot *then = take();
    hd_destroy(object);
    hd_class_set_method(HD_CLASS_OF(world, Health), HD_SEL(hd_rewound), note_rewound);
    restore(then);
    expect_notes("rewound");
}

HD_METHOD_NAMED(note_ping, Health, ping) { note("health"); }

TEST(classes_and_methods_do_not_rewind) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    hd_attach(object, Health);
    hd_send(object, ping);
    hd_broadcast(world, ping);
    hd_snapshot *then = take();
    hd_class_set_method(HD_CLASS_OF(world, Health), HD_SEL(ping), note_ping);
    hd_attach(object, Dial, .label = "late");
    for (int round = 0; round < 2; round++) {
        restore(then);
        hd_send(object, ping);
        hd_broadcast(world, ping);
        expect_notes("health health");
        assert_non_null(hd_attach(object, Dial, .label = "again"));
    }
}

TEST(a_restore_cuts_tethers) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    hd_tether tether = {.object = object, .component = hd_attach(object, Health)};
    assert_int_equal(hd_tie(&tether), HD_OK);
    restore(take());
    assert_null(tether.component);
    hd_destroy(object);
}
