/* Handles, attaching, hooks, and the order in which things end. */
#include "cast.h"

typedef struct Aligned {
    _Alignas(256) char byte;
} Aligned;
HD_CLASS(Aligned);

typedef struct Placed {
    hd_vec3 position, scale;
    hd_object target;
} Placed;
HD_CLASS(Placed, HD_DEFAULTS(.position = {1, 2, 3}, .scale = {1, 1, 1}));

typedef struct Sprite {
    int frame;
} Sprite;
HD_CLASS(Sprite, HD_REQUIRES(Placed));

typedef struct Ghost {
    bool fails;
} Ghost;
HD_HOOK(Ghost, set_up) { return self->fails ? HD_ERROR_SET_UP : HD_OK; }
HD_CLASS(Ghost, HD_REQUIRES(Placed, Sprite), .adds_required = true, HD_HOOKS(Ghost, set_up));

static hd_object other;

TEST(a_stale_handle_never_means_another_object) {
    const hd_object first = hd_spawn(world);
    hd_destroy(first);
    for (int count = 0; count < 100; count++) {
        const hd_object next = hd_spawn(world);
        assert_false(hd_alive(first) || hd_same(first, next) || hd_id(first) == hd_id(next));
        hd_destroy(first);
        assert_true(hd_alive(next));
        hd_destroy(next);
    }
}

TEST(components_keep_their_address_and_alignment) {
    const hd_object object = hd_spawn(world);
    const Health *health = hd_attach(object, Health, .points = 7);
    for (int count = 0; count < 2000; count++) {
        hd_attach(hd_spawn(world), Health);
        assert_int_equal((uintptr_t)hd_attach(count < 50 ? object : hd_spawn(world), Aligned) % 256,
                         0);
    }
    assert_ptr_equal(hd_get(object, Health), health);
    assert_exactly(health->points, 7);
}

static hd_object spawn_placed(void) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Placed, .position.x = 9);
    return object;
}

TEST(initial_values_go_over_the_defaults_zeroes_too) {
    const Placed *placed = hd_attach(hd_spawn(world), Placed, .position.y = 0,
                                     .target = spawn_placed(), .scale = HD_VEC3(0, 5, 0));
    const hd_vec3 expected[] = {{1, 0, 3}, {0, 5, 0}};
    assert_memory_equal(placed, expected, sizeof expected);
    assert_exactly(hd_get(placed->target, Placed)->position.x, 9);
    assert_exactly(hd_attach(hd_spawn(world), Physics)->mass, 0);
}

TEST(components_are_found_by_class_and_name_and_listed) {
    const hd_object object = hd_spawn(world);
    char name[] = "left";
    const Probe *left = hd_attach(object, Probe, HD_NAMED(name));
    name[0] = 'x';
    const Probe *right = hd_attach(object, Probe, HD_NAMED("right"), HD_PRIORITY(2));
    assert_ptr_equal(hd_get(object, Probe), right);
    assert_ptr_equal(hd_get_named(object, Probe, "left"), left);
    assert_ptr_equal(hd_get_next(object, Probe, right), left);
    assert_null(hd_get_next(object, Probe, left));
    assert_null(hd_get_named(object, Health, "left"));
    hd_component component;
    for (size_t at = 0; hd_component_at(object, at, &component); at++)
        note("%s:%s:%d", hd_class_name(component.of_class), component.name, component.priority);
    expect_notes("Probe:right:2 Probe:left:0");
    assert_null(hd_attach(object, Health, HD_NAMED("left")));
    expect_error(HD_ERROR_INVALID, "already has a component named \"left\"");
}

TEST(an_object_can_be_renamed_with_its_own_name) {
    const hd_object object = spawn_named("the ninja");
    hd_set_name(object, hd_name(object) + 4);
    assert_string_equal(hd_name(object), "ninja");
    hd_set_name(object, NULL);
    assert_null(hd_name(object));
}

static hd_status refuse(Hooked *self, hd_object owner) {
    (void)self;
    hd_send(owner, ping);
    hd_broadcast(world, ping);
    return HD_ERROR_FILE;
}

static hd_status refuse_with_reason(Hooked *self, hd_object owner) {
    (void)self;
    return hd_fail(hd_world_of(owner), HD_ERROR_FILE, "no such sound");
}

TEST(a_failed_set_up_leaves_no_trace_and_is_never_messaged) {
    const hd_object object = hd_spawn(world);
    assert_null(hd_attach(object, Hooked, .tag = 'a', .on_set_up = refuse));
    expect_error(HD_ERROR_SET_UP, "cannot take Hooked: its set-up failed");
    assert_null(hd_attach(object, Hooked, .tag = 'b', .on_set_up = refuse_with_reason));
    expect_error(HD_ERROR_FILE, "no such sound");
    hd_broadcast(world, ping);
    assert_null(hd_get(object, Hooked));
    end_world();
    expect_notes("+a +b");
}

static hd_status destroy_in_set_up(Hooked *self, hd_object owner) {
    (void)self;
    hd_destroy(owner);
    return HD_OK;
}

TEST(a_set_up_that_destroys_its_object_is_undone) {
    assert_null(hd_attach(hd_spawn(world), Hooked, .tag = 'a', .on_set_up = destroy_in_set_up));
    expect_error(HD_ERROR_DEAD, "cannot take Hooked");
    expect_notes("+a ~a -a");
}

static void look_around(Hooked *self, hd_object owner) {
    (void)self;
    assert_false(hd_alive(owner));
    assert_exactly(hd_send(owner, hitPoints), 0);
    assert_exactly(hd_get(owner, Health)->points, 100);
    assert_string_equal(hd_name(owner), "ninja");
}

TEST(destroying_tells_all_then_cleans_up_in_reverse) {
    const hd_object object = spawn_named("ninja");
    hd_attach(object, Hooked, .tag = 'a', .on_detached = look_around);
    hd_attach(object, Health);
    hd_attach(object, Hooked, .tag = 'b', HD_PRIORITY(5), .on_detached = look_around);
    hd_destroy(object);
    expect_notes("+a +b ~a ~b -b -a");
    assert_null(hd_get(object, Health));
}

static void use_service(Hooked *self, hd_object owner) {
    (void)self, (void)owner;
    assert_non_null(hd_the(world, Health));
    assert_non_null(hd_get(other, Health));
}

TEST(a_shared_service_outlasts_its_users_at_shutdown) {
    const hd_object user = hd_spawn(world);
    other = hd_spawn(world);
    hd_attach(other, Health);
    hd_attach(other, Hooked, .tag = 's');
    hd_attach(user, Hooked, .tag = 'u', .on_detached = use_service);
    hd_attach(other, Hooked, .tag = 'v', .on_detached = use_service);
    take_notes();
    end_world();
    expect_notes("~u ~s ~v -v -u -s");
}

static void destroy_other(Probe *self, hd_object owner) {
    (void)self, (void)owner;
    hd_destroy(other);
    note("returned");
}

TEST(clean_up_waits_for_the_outermost_send) {
    const hd_object object = hd_spawn(world);
    Probe *probe = hd_attach(object, Probe, .tag = 'p');
    hd_send(object, who);
    probe->then = destroy_other;
    hd_attach(other = hd_spawn(world), Hooked, .tag = 'h');
    hd_send(object, who);
    expect_notes("p +h p ~h returned -h");
}

static void destroy_world(Probe *self, hd_object owner) {
    hd_world_destroy(hd_world_of(owner));
    assert_false(hd_alive(owner));
    assert_false(hd_alive(hd_spawn(hd_world_of(owner))));
    expect_error(HD_ERROR_DEAD, "the world has been destroyed");
    note("%c", self->tag);
}

TEST(a_handler_may_destroy_the_world_by_any_route) {
    const hd_world_desc desc = test_world_desc();
    for (int route = 0; route < 5; route++) {
        hd_world *doomed = hd_world_create(&desc);
        const hd_object object = hd_spawn(doomed);
        Probe *probe = hd_attach(object, Probe, .tag = 'p');
        hd_attach(object, Hooked, .tag = 'h');
        hd_send(object, ping);
        take_notes();
        probe->then = destroy_world;
        if (route == 0) hd_send(object, ping);
        if (route == 1) hd_broadcast(doomed, who);
        if (route == 2) hd_perform(object, "who");
        if (route == 3) hd_send_down(object, ping);
        if (route == 4) hd_post(object, ping), hd_post(object, ping), hd_flush(doomed, 0);
        expect_notes("p ~h p -h");
    }
}

static void end_on_error(const hd_error *error, void *user) {
    note("%d", error->code == HD_ERROR_NO_RESPONDER);
    hd_world_destroy(*(hd_world **)user);
}

TEST(the_error_hook_may_destroy_the_world) {
    hd_world *doomed = NULL;
    hd_world_desc desc = test_world_desc();
    desc.on_error = end_on_error;
    desc.user = &doomed;
    doomed = hd_world_create(&desc);
    assert_ptr_equal(hd_world_user(doomed), &doomed);
    assert_exactly(hd_send(hd_spawn(doomed), hitPoints), 0);
    expect_notes("1");
}

static void destroy_next(Hooked *self, hd_object owner) {
    (void)self;
    hd_destroy(hd_get(owner, Placed)->target);
}

TEST(a_long_chain_of_hooks_that_destroy_does_not_overflow_the_stack) {
    hd_object last = HD_NIL;
    for (int count = 0; count < 100000; count++) {
        const hd_object object = hd_spawn(world);
        hd_attach(object, Placed, .target = last);
        hd_attach(object, Hooked, .on_detached = destroy_next);
        last = object;
    }
    hd_destroy(last);
    assert_true(hd_same(hd_next_object(world, HD_NIL), HD_NIL));
}

TEST(mistakes_in_attaching_and_detaching_are_named) {
    const hd_object object = hd_spawn(world), dead = hd_spawn(world);
    const Health *health = hd_attach(object, Health);
    hd_detach(dead, health);
    expect_error(HD_ERROR_NOT_ATTACHED, "does not have the component to detach");
    hd_destroy(dead);
    assert_null(hd_attach(dead, Health));
    expect_error(HD_ERROR_DEAD, "object #2 (destroyed) cannot take Health");
    assert_null(hd_attach(HD_NIL, Health, .points = 1));
    assert_null(hd_attach_class(object, NULL, NULL));
    expect_error(HD_ERROR_INVALID, "is NULL");
    hd_detach(object, NULL);
    assert_true(hd_unhold(world));
    expect_error(HD_ERROR_INVALID, "without a matching hd_hold");
    assert_ptr_equal(hd_get(object, Health), health);
}

TEST(a_missing_requirement_is_named) {
    const hd_object object = hd_spawn(world);
    assert_null(hd_attach(object, Sprite));
    expect_error(HD_ERROR_REQUIREMENT, "cannot take Sprite: it needs Placed");
    hd_attach(object, Placed);
    assert_non_null(hd_attach(object, Sprite));
}

TEST(requirements_are_added_and_taken_back_on_failure) {
    const hd_object object = hd_spawn(world);
    assert_null(hd_attach(object, Ghost, .fails = true));
    expect_error(HD_ERROR_SET_UP, "(Placed, Sprite) cannot take Ghost");
    assert_null(hd_find_component(object, NULL, NULL, NULL));
    assert_non_null(hd_attach(object, Ghost));
    assert_true(hd_get(object, Sprite) && hd_get(object, Placed));
}
