/* Kinds, their lists, and visitors. */
#include "cast.h"

HD_KIND(Actor, Probe, Health, Hooked);
HD_KIND(Prop, Probe, Physics);

typedef struct Troll {
    Health base;
} Troll;
HD_CLASS(Troll, HD_EXTENDS(Health, base));

typedef struct Goblin {
    Health base;
} Goblin;
HD_CLASS(Goblin, HD_EXTENDS(Health, base));

typedef struct Fire {
    float heat;
} Fire;
HD_VISIT(Fire, Health) { self->points -= visitor->heat; }
HD_VISIT(Fire, Troll) { self->base.points -= 2 * visitor->heat; }
HD_VISIT(Fire, Probe) {
    note("%c", self->tag);
    hd_detach(owner, hd_get_next(owner, Probe, self));
}
HD_VISITOR(Fire, Health, Troll, Probe);

static hd_status refuse(Hooked *self, hd_object owner) {
    (void)self, (void)owner;
    return HD_ERROR_SET_UP;
}

TEST(a_kind_spawns_all_its_components_with_initial_values) {
    const Actor actor =
        hd_spawn_kind(world, Actor, (Hooked, .tag = 'h'), (Health, .points = 0, .last_kind = 2));
    expect_notes("+h");
    assert_exactly(hd_kind_get(actor, Health)->points, 0);
    assert_exactly(hd_kind_get(actor, Health)->regeneration, 2);
    assert_int_equal(hd_kind_get(actor, Probe)->tag, '?');
    assert_true(hd_same(hd_as_kind(actor.object, Actor).object, actor.object));
    assert_false(hd_alive(hd_as_kind(actor.object, Prop).object));
}

TEST(a_kind_that_cannot_be_whole_leaves_nothing) {
    assert_false(hd_alive(hd_spawn_kind(world, Actor, (Hooked, .on_set_up = refuse)).object));
    expect_error(HD_ERROR_SET_UP, "Hooked");
    assert_false(hd_alive(hd_next_object(world, HD_NIL)));
}

TEST(a_list_takes_any_kind_with_the_class_and_drops_the_dead) {
    HD_LIST(Probe) probes = {0};
    const Actor actor = hd_spawn_kind(world, Actor, (Probe, .tag = 'a'));
    Prop props[3];
    hd_list_add(&probes, Probe, actor);
    for (int at = 0; at < 3; at++) {
        props[at] = hd_spawn_kind(world, Prop, (Probe, .tag = (char)('x' + at)));
        hd_list_add(&probes, Probe, props[at]);
    }
    take_notes();
    HD_EACH_IN(&probes, Probe, probe, owner) {
        note("%c", probe->tag);
        hd_destroy(props[0].object);
        for (int count = 0; count < 20; count++) hd_list_add(&probes, Probe, props[1]);
    }
    expect_notes("a y z");
    hd_list_remove(&probes, props[1].object);
    hd_detach(actor.object, hd_kind_get(actor, Probe));
    assert_int_equal(hd_list_count(&probes), 1);
    HD_EACH_IN(&probes, Probe, probe, owner) hd_list_clear(&probes);
    assert_int_equal(hd_list_count(&probes), 0);
}

TEST(a_list_of_short_lived_members_stays_small) {
    HD_LIST(Probe) probes = {0};
    for (int count = 0; count < 10000; count++) {
        const Prop prop = hd_spawn_kind(world, Prop);
        hd_list_add(&probes, Probe, prop);
        hd_destroy(prop.object);
    }
    assert_true(probes.list.capacity_ <= 8);
    hd_list_clear(&probes);
}

TEST(a_visitor_takes_the_most_specific_entry_and_ignores_the_rest) {
    const hd_object object = hd_spawn(world), arm = hd_spawn(world);
    const Troll *troll = hd_attach(object, Troll);
    const Goblin *goblin = hd_attach(arm, Goblin);
    const Health *disabled = hd_attach(object, Health);
    hd_set_enabled(object, disabled, false);
    hd_attach(object, Physics);
    hd_attach_object(object, arm, 0, 0);
    assert_int_equal(hd_visit(object, Fire, &(Fire){10}), 2);
    assert_exactly(troll->base.points, 80);
    assert_exactly(goblin->base.points, 90);
    assert_exactly(disabled->points, 100);
    assert_int_equal(hd_visit(HD_NIL, Fire, &(Fire){10}), 0);
}

TEST(a_visitor_skips_what_it_detaches) {
    const hd_object object = hd_spawn(world);
    for (int at = 0; at < 3; at++) hd_attach(object, Probe, .tag = (char)('a' + at));
    hd_visit(object, Fire, &(Fire){0});
    expect_notes("a c");
}
