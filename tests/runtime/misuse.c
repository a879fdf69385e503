/* Every function takes NULL, nil, the dead and what belongs to another world without harm. With no
 * world to tell, errors go to stderr. */
#include "cast.h"

#include <math.h>

HD_KIND(Actor, Health);
typedef struct Census {
    int count;
} Census;
HD_VISIT(Census, Health) { visitor->count++; }
HD_VISITOR(Census, Health);
HD_FUNCTION(void, nothing) {}

#define REFUSES(call, code, text) (assert_int_equal(call, code), expect_error(code, text))

static hd_object dead_object(void) {
    const hd_object object = hd_spawn(world);
    hd_destroy(object);
    return object;
}

TEST(a_null_world_fails_or_finds_nothing) {
    assert_false(hd_alive(hd_spawn(NULL)) || hd_alive(hd_spawn_kind(NULL, Actor).object) ||
                 hd_alive(hd_next_object(NULL, HD_NIL)) || hd_alive(hd_find(NULL, "a")));
    assert_false(hd_the(NULL, Health) || HD_CLASS_OF(NULL, Health) || hd_next_class(NULL, NULL) ||
                 hd_world_user(NULL) || hd_allocate(NULL, 1, 1) || hd_next_function(NULL, NULL) ||
                 hd_class_register(NULL, &(hd_class_desc){.name = "A"}) ||
                 hd_module_load(NULL, "a.so"));
    assert_false(hd_next_binding(NULL, (hd_binding){0}, NULL).world ||
                 hd_next_post(NULL, (hd_ticket){0}, NULL).world);
    const hd_status statuses[] = {hd_broadcast(NULL, ping),
                                  hd_perform_all(NULL, "ping"),
                                  HD_REGISTER(NULL, Health),
                                  hd_flush(NULL, 0),
                                  hd_function_register(NULL, HD_FUNCTION_OF(nothing)),
                                  hd_module_reload(NULL),
                                  hd_post_from_thread(NULL, HD_NIL, ping),
                                  hd_send_message(NULL, HD_SEL(ping), NULL, NULL),
                                  hd_class_set_method(NULL, HD_SEL(ping), NULL)};
    for (size_t at = 0; at < sizeof statuses / sizeof statuses[0]; at++)
        assert_int_equal(statuses[at], HD_ERROR_INVALID);
    hd_set_trace(NULL, NULL, NULL);
    hd_release(NULL, NULL, 0);
    hd_hold(NULL);
    hd_batch_begin(NULL);
    assert_false(hd_batch_end(NULL) || hd_unhold(NULL) || hd_cancel((hd_ticket){0}) ||
                 hd_unbind((hd_binding){0}));
    assert_int_equal(hd_fail(NULL, HD_WARNING, "a warning with no world"), HD_WARNING);
    assert_string_equal(hd_status_text((hd_status)999), "unknown status");
}

TEST(other_null_arguments_are_refused_or_find_nothing) {
    const hd_object object = hd_spawn(world);
    const Dial *dial = hd_attach(object, Dial);
    hd_class *dials = HD_CLASS_OF(world, Dial);
    REFUSES(hd_perform_all(world, NULL), HD_ERROR_INVALID, "NULL for a name");
    REFUSES(hd_function_register(world, NULL), HD_ERROR_INVALID, "function");
    REFUSES(hd_class_set_method(dials, HD_SEL(ping), NULL), HD_ERROR_INVALID, "method");
    REFUSES(hd_class_set_method(dials, NULL, HD_FUNCTION_OF(nothing)->call), HD_ERROR_INVALID,
            "NULL");
    REFUSES(hd_unbox_as(world, HD_VALUE(1), HD_TYPE(int), NULL), HD_ERROR_INVALID, "unbox");
    REFUSES(hd_flush(world, NAN), HD_ERROR_INVALID, "flush");
    int answer = 1;
    REFUSES(hd_send_message(&(hd_address){.object = object}, NULL, NULL, &answer), HD_ERROR_INVALID,
            "NULL");
    REFUSES(
        hd_send_message(&(hd_address){(hd_route)99, object, NULL, NULL}, HD_SEL(ping), NULL, NULL),
        HD_ERROR_INVALID, "99 is not a route");
    REFUSES(
        hd_send_message(&(hd_address){HD_ROUTE_SUPER, object, dial, NULL}, HD_SEL(who), NULL, NULL),
        HD_ERROR_INVALID, "another class");
    REFUSES(hd_send_message(&(hd_address){HD_ROUTE_SUPER, object, dial, HD_CLASS_OF(world, Health)},
                            HD_SEL(who), NULL, NULL),
            HD_ERROR_INVALID, "another class");
    REFUSES(hd_send_message(&(hd_address){HD_ROUTE_SUPER, object, dial, dials}, HD_SEL(who), NULL,
                            NULL),
            HD_ERROR_NO_RESPONDER, "any base of Dial");
    for (hd_route route = HD_ROUTE_NEXT; route <= HD_ROUTE_SUPER; route++) {
        REFUSES(hd_send_message(&(hd_address){route, object, NULL, dials}, HD_SEL(who), NULL, NULL),
                HD_ERROR_NOT_ATTACHED, "the component");
        REFUSES(
            hd_send_message(&(hd_address){route, object, &answer, dials}, HD_SEL(who), NULL, NULL),
            HD_ERROR_NOT_ATTACHED, "the component");
    }
    assert_int_equal(hd_send_to(object, NULL, who), 0);
    assert_false(hd_attach_class(object, NULL, NULL) || hd_module_load(world, NULL) ||
                 hd_allocate(world, 0, 1) || hd_allocate(world, 1, 3) ||
                 hd_explain(object, NULL, NULL, 0) || hd_property_named(object, NULL).component);
    assert_int_equal(error_count(), 6);
    forget_errors();
    assert_false(
        hd_next_method(NULL, NULL) || hd_next_method(dials, HD_SEL(who)) ||
        hd_class_method(NULL, HD_SEL(who)) || hd_class_method(dials, NULL) ||
        hd_next_responder(object, NULL, NULL) || hd_next_responder(object, HD_SEL(who), &answer) ||
        hd_responds_to(object, NULL) || hd_selector_named(NULL) || hd_the_component(NULL) ||
        hd_component_at(object, 0, NULL) || hd_find_component(object, NULL, NULL, &answer) ||
        hd_nearer_name(NULL, "a", "b") || hd_nearer_name("a", NULL, NULL) ||
        hd_alive(hd_find(world, NULL)) || hd_visit_with(object, NULL, 1, NULL));
    assert_int_equal(hd_read_as(HD_PROPERTY(object, Dial, value), HD_TYPE(float), NULL),
                     HD_ERROR_INVALID);
    assert_int_equal(hd_post_message_from_thread(world, object, NULL, NULL), HD_ERROR_INVALID);
    assert_int_equal(hd_post_message_from_thread(world, object, HD_SEL(say), NULL),
                     HD_ERROR_ARGUMENT_COUNT);
    assert_int_equal(hd_post_message_from_thread(world, HD_NIL, HD_SEL(ping), NULL), HD_OK);
    assert_int_equal(hd_flush(world, 0), HD_OK);
    assert_true(hd_unhold(world));
    expect_error(HD_ERROR_INVALID, "without a matching hd_hold");
}

TEST(nothing_can_be_added_to_nil_or_the_dead_and_only_the_dead_are_reported) {
    const hd_object living = hd_spawn(world), objects[] = {HD_NIL, dead_object()};
    hd_attach(living, Dial);
    for (size_t is_dead = 0; is_dead < 2; is_dead++) {
        const hd_object gone = objects[is_dead];
        assert_false(
            hd_attach(gone, Health) || hd_attach(gone, Health, .points = 1) ||
            hd_attach_class(gone, HD_CLASS_OF(world, Dial), NULL) ||
            hd_attach_object(gone, living, 0, 0) || hd_attach_object(living, gone, 0, 0) ||
            hd_connect(HD_COMMAND(living, Dial, ping), gone, ping).world ||
            hd_connect(HD_COMMAND(gone, Dial, ping), living, ping).world ||
            hd_bind(HD_PROPERTY(living, Dial, steps), HD_PROPERTY(gone, Dial, steps)).world ||
            hd_bind(HD_PROPERTY(gone, Dial, steps), HD_PROPERTY(living, Dial, steps)).world);
        assert_int_equal(hd_set_name(gone, "a"), HD_ERROR_DEAD);
        assert_int_equal(hd_set_parent(gone, living), HD_ERROR_DEAD);
        assert_int_equal(hd_set_enabled(gone, &gone, true), HD_ERROR_DEAD);
        assert_int_equal(error_count(), is_dead ? 12 : 0);
        for (size_t left = error_count(); left > 0; left--) expect_error(HD_ERROR_DEAD, "dead");
    }
}

TEST(nil_and_the_dead_are_otherwise_ignored) {
    const hd_object objects[] = {HD_NIL, dead_object()};
    for (size_t at = 0; at < 2; at++) {
        const hd_object gone = objects[at];
        HD_LIST(Health) list = {0};
        Census census = {0};
        int answer = 1;
        float number = 1;
        hd_invocation question = HD_INVOCATION(world, who), empty = {0};
        hd_detach(gone, &gone);
        hd_changed_bytes(gone, &gone, 1);
        hd_emit_message(gone, &gone, HD_SEL(ping), NULL);
        assert_false(hd_set_enabled(gone, &gone, false) ||
                     hd_list_add(&list, Health, (Actor){.object = gone}) ||
                     hd_forward(gone, &question) || hd_forward(gone, &empty) ||
                     hd_send_message(&(hd_address){.object = gone}, HD_SEL(who), NULL, &answer) ||
                     hd_read_into(&number, HD_PROPERTY(gone, Dial, value)));
        assert_true(answer == 0 && number == 0);
        assert_false(hd_get_named(gone, Health, "a") || hd_find_component(gone, NULL, NULL, NULL) ||
                     hd_next_responder(gone, HD_SEL(who), NULL) ||
                     hd_visit(gone, Census, &census) || hd_post(gone, ping).world ||
                     hd_signature_for(gone, HD_SEL(who)));
        assert_false(hd_alive(hd_parent(gone)) || hd_alive(hd_next_sibling(gone)) ||
                     hd_alive(hd_find_child(gone, "a")));
        HD_EACH_IN(&list, Health, health, owner) fail();
        char text[128];
        hd_explain(gone, HD_SEL(who), text, sizeof text);
        assert_contains(text, "nothing happens");
    }
}

TEST(what_belongs_to_another_world_is_refused) {
    const hd_world_desc desc = test_world_desc();
    hd_world *elsewhere = hd_world_create(&desc);
    const hd_object ours = hd_spawn(world), theirs = hd_spawn(elsewhere);
    hd_attach(ours, Dial);
    hd_attach(theirs, Dial);
    hd_class *their_class = HD_CLASS_OF(elsewhere, Dial);
    HD_LIST(Health) list = {0};
    hd_list_add(&list, Health, hd_spawn_kind(world, Actor));
    const hd_property steps = HD_PROPERTY(ours, Dial, steps);
    assert_false(hd_attach_class(ours, their_class, NULL) ||
                 hd_class_register(world, &(hd_class_desc){"A", .base = their_class}) ||
                 hd_class_register(
                     world, &(hd_class_desc){"A", .required = &their_class, .required_count = 1}) ||
                 hd_bind(steps, HD_PROPERTY(theirs, Dial, steps)).world ||
                 hd_connect(HD_COMMAND(ours, Dial, ping), theirs, ping).world ||
                 !hd_set_parent(ours, theirs) ||
                 !hd_list_add(&list, Health, hd_spawn_kind(elsewhere, Actor)) ||
                 hd_bind(HD_PROPERTY(ours, Dial, value), steps, .owner = theirs).world);
    hd_post_from_thread(world, theirs, ping);
    hd_flush(world, 0);
    for (int count = 0; count < 9; count++) expect_error(HD_ERROR_INVALID, "world");
    hd_list_clear(&list);
    hd_world_destroy(elsewhere);
}

TEST(a_world_that_is_ending_takes_nothing_new) {
    hd_hold(world);
    hd_world_destroy(world);
    hd_world_destroy(world);
    assert_false(hd_alive(hd_spawn(world)));
    expect_error(HD_ERROR_DEAD, "has been destroyed");
    hd_hold(world);
    assert_false(hd_unhold(world));
    hd_batch_begin(world);
    assert_false(hd_batch_end(world));
    assert_false(hd_unhold(world));
    world = NULL;
}

TEST(a_world_with_senseless_settings_is_refused) {
    hd_world_desc desc = test_world_desc();
    desc.max_depth = -1;
    assert_null(hd_world_create(&desc));
    expect_error(HD_ERROR_INVALID, "max_depth is negative");
    desc.allocate = NULL;
    assert_null(hd_world_create(&desc));
    expect_error(HD_ERROR_INVALID, "no allocate hook");
}

TEST(an_invocation_that_is_null_or_released_does_nothing) {
    hd_invocation released = HD_INVOCATION(world, takeDamage, 1, 2);
    assert_int_equal(hd_invocation_get_named(&released, NULL).type.tag, HD_TYPE_VOID);
    REFUSES(hd_invocation_set_named(&released, "amont", HD_VALUE(1)), HD_ERROR_UNKNOWN_NAME, "");
    hd_invocation_release(&released);
    hd_invocation *const both[] = {NULL, &released};
    for (size_t at = 0; at < 2; at++) {
        hd_invocation *each = both[at];
        assert_false(hd_invocation_copy(each).selector || hd_invocation_message(each) ||
                     hd_invocation_get(each, 0).type.size ||
                     hd_invocation_get_named(each, "kind").type.size ||
                     hd_invocation_result(each).type.size);
        assert_int_equal(hd_invocation_set(each, 0, HD_VALUE(1)), HD_ERROR_INVALID);
        assert_int_equal(hd_invocation_set_result(each, HD_VALUE(1)), HD_ERROR_INVALID);
        assert_int_equal(hd_forward(hd_spawn(world), each), HD_ERROR_INVALID);
        hd_invocation_release(each);
    }
    forget_errors();
}

TEST(another_objects_component_cannot_be_enabled_or_disabled) {
    const hd_object object = hd_spawn(world);
    const Health *own = hd_attach(object, Health), *other = hd_attach(hd_spawn(world), Health);
    REFUSES(hd_set_enabled(object, other, true), HD_ERROR_NOT_ATTACHED, "to enable");
    REFUSES(hd_set_enabled(object, other, false), HD_ERROR_NOT_ATTACHED, "to disable");
    hd_hold(world);
    hd_detach(object, own);
    hd_detach(object, own);
    assert_int_equal(hd_set_enabled(object, own, false), HD_OK);
    assert_exactly(hd_send_to(object, own, hitPoints), 0);
    hd_unhold(world);
}

static void fail_again(const hd_error *error, void *own_world) {
    note("%d", error->code);
    hd_fail(*(hd_world **)own_world, HD_ERROR_TYPE, "the hook has failed too");
}

TEST(an_error_hook_that_fails_does_not_loop) {
    hd_world *own = NULL;
    own = hd_world_create(&(hd_world_desc){.on_error = fail_again, .user = &own});
    assert_ptr_equal(hd_world_user(own), &own);
    hd_fail(own, HD_ERROR_INVALID, "the first");
    expect_notes("2 7");
    hd_world_destroy(own);
}

static void at_the_limit(Probe *self, hd_object owner) {
    Census census = {0};
    assert_false(hd_attach(owner, Hooked) || hd_visit(owner, Census, &census) ||
                 hd_send_to(owner, self, who));
    assert_true(hd_broadcast(world, ping) && hd_write(owner, Dial, limited, 1));
    hd_send_down(owner, ping);
    assert_int_equal(hd_send_up(owner, who), 0);
    hd_detach(owner, hd_get(owner, Hooked));
    note("done");
}

TEST(every_route_stops_at_the_depth_limit) {
    hd_world_desc desc = test_world_desc();
    desc.max_depth = 1;
    end_world();
    const hd_object object = hd_spawn(world = hd_world_create(&desc));
    hd_attach(object, Hooked, .tag = 'h');
    hd_attach(object, Dial);
    hd_attach(object, Probe, .tag = 'p', .then = at_the_limit);
    hd_send(object, who);
    for (int count = 0; count < 7; count++) expect_error(HD_ERROR_TOO_DEEP, "deep");
    expect_notes("+h p done ~h -h");
}
