/* Children, paths, sends along the tree, and objects attached as components. */
#include "cast.h"

static hd_object child_of(hd_object parent, const char *name) {
    const hd_object child = spawn_named(name);
    assert_int_equal(hd_set_parent(child, parent), HD_OK);
    hd_attach(child, Probe, .tag = name[0]);
    return child;
}

static hd_object ragdoll, arm, hand, leg;

static void build(void) {
    ragdoll = child_of(HD_NIL, "ragdoll");
    arm = child_of(ragdoll, "arm");
    leg = child_of(ragdoll, "leg");
    hand = child_of(arm, "hand");
}

static void greet_parent(Hooked *self, hd_object owner) {
    (void)self;
    note("of:%c", hd_get(hd_parent(owner), Probe)->tag);
}

TEST(children_die_with_their_parent_and_before_it) {
    build();
    hd_attach(ragdoll, Hooked, .tag = 'r');
    hd_attach(hand, Hooked, .tag = 'h', .on_detached = greet_parent);
    hd_attach(leg, Hooked, .tag = 'l');
    take_notes();
    hd_destroy(ragdoll);
    expect_notes("~h of:a ~l ~r -h -l -r");
    assert_false(hd_alive(arm) || hd_alive(hand) || hd_alive(leg));
}

TEST(a_child_can_leave_or_be_destroyed_alone) {
    build();
    hd_set_parent(hand, HD_NIL);
    hd_destroy(arm);
    assert_true(hd_same(hd_first_child(ragdoll), leg));
    assert_true(hd_same(hd_next_sibling(leg), HD_NIL));
    hd_destroy(ragdoll);
    assert_true(hd_same(hd_find(world, "hand"), hand));
}

TEST(cycles_are_refused) {
    build();
    assert_int_equal(hd_set_parent(ragdoll, hand), HD_ERROR_CYCLE);
    expect_error(HD_ERROR_CYCLE, "\"ragdoll\"");
    assert_null(hd_attach_object(leg, leg, 0, 0));
    expect_error(HD_ERROR_CYCLE, "\"leg\"");
    assert_true(hd_same(hd_parent(ragdoll), HD_NIL));
}

TEST(objects_are_found_by_path) {
    build();
    assert_true(hd_same(hd_find(world, "ragdoll/arm/hand"), hand));
    assert_true(hd_same(hd_find_child(ragdoll, "arm/hand"), hand));
    assert_false(hd_alive(hd_find(world, "arm")) || hd_alive(hd_find(world, "ragdoll/ar")) ||
                 hd_alive(hd_find(world, "ragdoll/armx")) || hd_alive(hd_find(world, "")));
}

static void move_leg_and_add(Probe *self, hd_object owner) {
    self->then = NULL;
    hd_set_parent(leg, owner);
    child_of(hand, "new");
    hd_destroy(hand);
}

TEST(a_send_down_reaches_parents_first_with_fixed_recipients) {
    build();
    hd_send_down(ragdoll, ping);
    hd_send_down(arm, who);
    expect_notes("r a h l a h");
    hd_get(arm, Probe)->then = move_leg_and_add;
    hd_send_down(arm, ping);
    expect_notes("a");
}

TEST(a_send_up_finds_the_nearest_responder_and_an_event_reaches_all) {
    build();
    hd_send_up(hand, ping);
    expect_notes("h a r");
    assert_exactly(hd_send_up(hand, hitPoints), 0);
    expect_error(HD_ERROR_NO_RESPONDER, "nor does any ancestor");
    hd_attach(ragdoll, Health);
    hd_attach(arm, Health, .points = 5);
    assert_exactly(hd_send_up(hand, hitPoints), 5);
}

TEST(a_chain_100000_deep_is_messaged_and_destroyed_without_recursion) {
    const hd_object root = hd_spawn(world);
    hd_object last = root;
    for (int depth = 0; depth < 100000; depth++) {
        const hd_object next = hd_spawn(world);
        hd_attach(next, Health);
        hd_set_parent(next, last);
        last = next;
    }
    hd_send_down(root, update, 1);
    hd_send_up(last, update, 1);
    assert_exactly(hd_send(last, hitPoints), 104);
    hd_destroy(root);
    assert_false(hd_alive(last));
}

TEST(an_attached_object_takes_its_turn_in_the_walk) {
    build();
    hd_attach(ragdoll, Probe, .tag = 'z', HD_PHASE(HD_PHASE_RENDER));
    hd_attach_object(ragdoll, leg, HD_PHASE_COLLIDER, 0);
    const hd_stand_in *stand_in = hd_attach_object(ragdoll, arm, HD_PHASE_LOGIC, 1);
    hd_attach_object(arm, hand, HD_PHASE_RENDER, 0);
    hd_send(ragdoll, ping);
    expect_notes("a h r l z");
    assert_int_equal(hd_send(ragdoll, who), 'a');
    hd_set_enabled(ragdoll, stand_in, false);
    assert_int_equal(hd_send(ragdoll, who), 'r');
    hd_set_enabled(ragdoll, stand_in, true);
    take_notes();
    hd_broadcast(world, ping);
    expect_notes("r a l h z");
    hd_send_down(ragdoll, ping);
    expect_notes("r z a h l");
}

TEST(an_attached_object_is_asked_at_send_time) {
    build();
    hd_attach_object(ragdoll, arm, 0, 0);
    assert_false(hd_responds_to(ragdoll, HD_SEL(hitPoints)));
    hd_send(ragdoll, hitPoints);
    expect_error(HD_ERROR_NO_RESPONDER, "object \"ragdoll\"");
    hd_attach(arm, Health);
    assert_true(hd_responds_to(ragdoll, HD_SEL(hitPoints)));
    assert_exactly(hd_send(ragdoll, hitPoints), 100);
    assert_null(hd_attach_object(ragdoll, arm, 0, 0));
    expect_error(HD_ERROR_INVALID, "already attached");
}

TEST(a_stand_in_goes_when_its_object_dies_or_moves) {
    build();
    hd_attach_object(ragdoll, arm, 0, 0);
    hd_attach_object(ragdoll, leg, 0, 0);
    hd_detach(ragdoll, hd_attach_object(ragdoll, hand, 0, 0));
    assert_true(hd_same(hd_parent(hand), ragdoll));
    hd_destroy(leg);
    hd_attach_object(hand, arm, 0, 0);
    hd_component component;
    assert_false(hd_component_at(ragdoll, 1, &component));
    hd_send(hand, ping);
    expect_notes("h a");
}
