/* What a world that rewinds holds outside, and classes that do not say. */
#include "cast.h"

#include <herald/rewind.h>

#include <stdlib.h>

static void close_door(void *name) { note("closed %s", (const char *)name); }

typedef struct Door {
    const char *name;
    hd_lease *lease;
} Door;
HD_HOOK(Door, set_up) {
    self->lease = hd_lease_begin(hd_world_of(owner), (void *)self->name, close_door);
    return self->lease ? HD_OK : HD_ERROR_OUT_OF_MEMORY;
}
HD_HOOK(Door, clean_up) { hd_lease_end(self->lease); }
HD_CLASS(Door, HD_HOOKS(Door, set_up, clean_up));

static hd_object door(const char *name) {
    const hd_object object = hd_spawn(world);
    hd_attach(object, Door, .name = name);
    return object;
}

TEST(a_resource_is_released_once_when_no_time_has_it) {
    hd_destroy(door("plain"));
    expect_notes("closed plain");
    remake_world_to_rewind();
    const hd_object front = door("front");
    hd_snapshot *first = hd_snapshot_take(world, NULL);
    hd_destroy(front);
    door("back");
    hd_snapshot *second = hd_snapshot_take(world, NULL);
    door("side");
    expect_notes("");
    hd_snapshot_restore(first);
    expect_notes("closed side");
    hd_destroy(front);
    hd_snapshot_restore(second);
    expect_notes("");
    hd_snapshot_take(world, first);
    expect_notes("closed front");
    hd_lease_begin(world, "forgotten", close_door);
    end_world();
    assert_int_equal(strlen(take_notes()), strlen("closed back closed forgotten"));
}

HD_FUNCTION(void, listen) { note("heard %s", (const char *)user); }

TEST(the_data_of_a_link_lasts_as_long) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    const Dial *dial = hd_attach(object, Dial);
    const hd_command command = HD_COMMAND(object, Dial, ping);
    const hd_connection old =
        hd_connect_function(command, listen, .user = "old", .release = close_door);
    hd_snapshot *then = hd_snapshot_take(world, NULL);
    hd_disconnect(old);
    hd_connect_function(command, listen, .user = "new", .release = close_door);
    hd_snapshot_restore(then);
    hd_emit(object, dial, ping);
    hd_disconnect(old);
    expect_notes("closed new heard old");
    hd_snapshot_free(then);
    hd_flush(world, 0);
    expect_notes("closed old");
}

TEST(what_would_rewind_cannot_be_leased_or_kept) {
    remake_world_to_rewind();
    void *inside = hd_allocate(world, 8, 8);
    assert_false(hd_lease_begin(world, inside, close_door) || hd_lease_begin(world, "", NULL));
    assert_null(hd_lease_begin(NULL, "", close_door));
    hd_lease_end(NULL);
    expect_error(HD_ERROR_INVALID, "see hd_allocate_outside");
    expect_error(HD_ERROR_INVALID, "a function that releases");
    assert_int_equal(hd_world_keep(world, "mine", inside, NULL), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "'mine' cannot be kept, for it would rewind");
    int *outside = hd_allocate_outside(world, sizeof *outside, _Alignof(int));
    hd_snapshot *then = hd_snapshot_take(world, NULL);
    *outside = 4;
    hd_snapshot_restore(then);
    assert_int_equal(*outside, 4);
    hd_release(world, outside, sizeof *outside);
    hd_release(world, inside, 8);
}

/* Each has memory of the world's, or of malloc's, or both, and says nothing of it. */
typedef struct Owner {
    int *ours, *theirs;
} Owner, Lazy, Sworn;
HD_HOOK(Owner, set_up) { return HD_OK; }
HD_HOOK(Owner, clean_up) {
    if (self->ours) hd_release(hd_world_of(owner), self->ours, sizeof(int));
    free(self->theirs);
}
HD_CLASS(Owner, HD_HOOKS(Owner, set_up, clean_up));
HD_HOOK(Lazy, clean_up) { free(self->theirs); }
HD_CLASS(Lazy, HD_HOOKS(Lazy, clean_up));
HD_HOOK(Sworn, set_up) { return HD_OK; }
HD_HOOK(Sworn, clean_up) {}
HD_CLASS(Sworn, .rewinds = true, HD_HOOKS(Sworn, set_up, clean_up));

/* Through a pointer, so that the analyser does not take what a hook frees for a leak. */
static void *(*volatile allocate)(size_t size) = malloc;
static int *theirs(void) { return allocate(sizeof(int)); }

static int *ours(int value) {
    int *number = hd_allocate(world, sizeof *number, _Alignof(int));
    *number = value;
    return number;
}

TEST(memory_from_hd_allocate_rewinds_with_no_code) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    const Owner *owner = hd_attach(object, Owner, .ours = ours(1));
    hd_attach(object, Sworn);
    hd_snapshot *then = hd_snapshot_take(world, NULL);
    *owner->ours = 2;
    hd_destroy(object);
    hd_attach(hd_spawn(world), Owner, .ours = ours(3));
    assert_int_equal(hd_snapshot_restore(then), HD_OK);
    assert_int_equal(*owner->ours, 1);
}

TEST(a_class_that_holds_something_else_is_named) {
    remake_world_to_rewind();
    hd_snapshot *empty = hd_snapshot_take(world, NULL);
    const hd_object object = spawn_named("leaky");
    hd_attach(object, Owner, .theirs = theirs());
    assert_null(hd_snapshot_take(world, NULL));
    expect_error(HD_ERROR_INVALID, "the Owner of object \"leaky\" has a clean_up hook");
    assert_int_equal(hd_snapshot_restore(empty), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "hd_lease_begin");
    hd_destroy(object);
    assert_int_equal(hd_snapshot_restore(empty), HD_OK);
}

TEST(one_that_acquires_it_later_is_named_then) {
    remake_world_to_rewind();
    Lazy *lazy = hd_attach(hd_spawn(world), Lazy);
    hd_snapshot *then = hd_snapshot_take(world, NULL);
    assert_int_equal(hd_snapshot_restore(then), HD_OK);
    lazy->theirs = malloc(sizeof(int));
    assert_int_equal(hd_snapshot_restore(then), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "the Lazy of object");
}

TEST(one_that_is_cleaned_up_with_what_it_acquired_spoils_the_snapshot) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    Lazy *lazy = hd_attach(object, Lazy);
    hd_snapshot *then = hd_snapshot_take(world, NULL);
    lazy->theirs = theirs();
    hd_destroy(object);
    assert_int_equal(hd_snapshot_restore(then), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "the clean_up hook of Lazy has run");
}

typedef struct Diary {
    Door door;
    int *page;
    hd_lease *lease;
    hd_world *world;
    hd_class *of_class;
    hd_object owner;
} Diary;
HD_HOOK(Diary, set_up) {
    *self = (Diary){self->door, theirs(), NULL, world, hd_class_named(world, "Door"), owner};
    self->lease = hd_lease_begin(world, self->page, free);
    return HD_OK;
}
HD_HOOK(Diary, clean_up) { hd_lease_end(self->lease); }
HD_CLASS(Diary, HD_EXTENDS(Door, door), HD_HOOKS(Diary, set_up, clean_up));

TEST(one_with_a_lease_gets_no_warning) {
    remake_world_to_rewind();
    hd_attach(hd_spawn(world), Diary, .door.name = "diary");
    assert_int_equal(hd_snapshot_restore(hd_snapshot_take(world, NULL)), HD_OK);
}

TEST(one_that_seems_to_hold_both_gets_one_warning) {
    remake_world_to_rewind();
    hd_attach(hd_spawn(world), Owner, .ours = ours(1), .theirs = theirs());
    assert_true(hd_snapshot_take(world, NULL) && hd_snapshot_take(world, NULL));
    if (sizeof(void *) == 8) expect_error(HD_WARNING, "Owner has a clean_up hook, and seems to");
}

TEST(a_pointer_to_a_component_earns_no_trust) {
    remake_world_to_rewind();
    const hd_object object = hd_spawn(world);
    Owner *owner = hd_attach(object, Owner, .ours = (int *)hd_attach(object, Physics));
    assert_null(hd_snapshot_take(world, NULL));
    expect_error(HD_ERROR_INVALID, "the Owner of object");
    owner->ours = NULL;
}

typedef Owner Early;
HD_HOOK(Early, detached) { free(self->theirs); }
HD_CLASS(Early, HD_HOOKS(Early, detached));

TEST(one_that_frees_when_it_is_detached_gets_a_warning) {
    remake_world_to_rewind();
    hd_attach(hd_spawn(world), Early);
    hd_attach(hd_spawn(world), Early, .theirs = theirs());
    assert_non_null(hd_snapshot_take(world, NULL));
    if (sizeof(void *) == 8) expect_error(HD_WARNING, "Early has a detached hook");
}

HD_KIND(Mortal, Health);
typedef HD_LIST(Health) Mortals;
typedef struct Squad {
    Mortals all;
} Squad;
HD_HOOK(Squad, clean_up) { hd_list_clear(&self->all); }
HD_CLASS(Squad, .rewinds = true, HD_HOOKS(Squad, clean_up));

TEST(a_list_rewinds_if_it_was_filled_in_its_component_and_is_named_if_not) {
    remake_world_to_rewind();
    const Mortal member = hd_spawn_kind(world, Mortal);
    const hd_object object = hd_spawn(world);
    Squad *squad = hd_attach(object, Squad);
    hd_list_add(&squad->all, Health, member);
    hd_snapshot *then = hd_snapshot_take(world, NULL);
    hd_list_clear(&squad->all);
    assert_true(!hd_snapshot_restore(then) && hd_list_count(&squad->all) == 1);

    Mortals local = {0};
    hd_list_add(&local, Health, member);
    hd_attach(object, Squad, .all = local);
    hd_snapshot_take(world, then);
    hd_destroy(object);
    assert_int_equal(hd_snapshot_restore(then), HD_ERROR_INVALID);
    expect_error(HD_ERROR_INVALID, "an HD_LIST of Health has changed that was filled elsewhere");
}
