/* Kinds and their lists. A list is an array of handles that is never told of deaths: it skips the
 * departed, and drops them when no loop is running. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sharing.h"
#include "objects/attach.h"
#include "store/group.h"
#include "store/order.h"
#include "types/class.h"

hd_world *hd_kind_defaults_(hd_world *world, const struct hd_kind_part *parts, size_t count,
                            void *values) {
    if (hd_refuses(world, "spawn")) return NULL;
    if (!world) hd_fail(NULL, HD_ERROR_INVALID, "cannot spawn: the world is NULL");
    for (size_t at = 0; at < count; at++) {
        const hd_class *of_class = hd_class_from_source_(world, parts[at].source);
        if (!of_class) return NULL;
        hd_copy_defaults_(of_class, (unsigned char *)values + parts[at].offset);
    }
    return world;
}

hd_object hd_kind_spawn_(hd_world *world, const struct hd_kind_part *parts, size_t count,
                         const void *values) {
    if (!world) return HD_NIL;
    hd_hold(world);
    const hd_order *places = hd_storages_of_kind(world, parts, count);
    if (!places) hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot spawn: out of memory");
    const hd_object object = places ? hd_spawn(world) : HD_NIL;
    bool is_whole = hd_alive(object);
    for (size_t at = 0; is_whole && at < count; at++)
        is_whole = hd_attach_into(object, places->storages[at],
                                  (const unsigned char *)values + parts[at].offset);
    if (!is_whole) hd_destroy(object);
    return hd_unhold(world) && is_whole ? object : HD_NIL;
}

static void *component_of(const hd_list *list, size_t at) {
    const hd_object member = list->members_[at];
    return hd_alive(member) ? hd_find_component(member, list->class_, NULL, NULL) : NULL;
}

/* Members are only moved while no loop is counting on their places. */
static void drop_departed(hd_list *list) {
    if (list->loops_) return;
    size_t kept = 0;
    for (size_t at = 0; at < list->count_; at++)
        if (component_of(list, at)) list->members_[kept++] = list->members_[at];
    list->count_ = kept;
}

/* The members rewind if the list did when it got them. Before any others are changed, the snapshots
 * that point to them must go. */
static void check_home(const hd_list *list) {
    hd_world *world = list->world_;
    if (world && list->members_ && hd_arena_holds(world, (uintptr_t)list) &&
        !hd_arena_holds(world, (uintptr_t)list->members_))
        hd_spoil_snapshots(world, HD_ERROR_INVALID, "an HD_LIST of ", list->class_->desc.name,
                           " has changed that was filled elsewhere and then copied into the world; "
                           "fill it where it lies");
}

static bool make_room(hd_list *list, hd_world *world) {
    if (list->count_ < list->capacity_) return true;
    drop_departed(list);
    /* Growing unless half is free keeps the cost of dropping constant per addition. */
    if (list->count_ < list->capacity_ / 2) return true;
    hd_object *members =
        (hd_arena_holds(world, (uintptr_t)list) ? hd_memory_grow : hd_outside_grow)(
            world, list->members_, &list->capacity_, list->capacity_ + 1, sizeof *members);
    if (!members)
        return hd_failed(hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for a list"));
    list->members_ = members;
    return true;
}

hd_status hd_list_add_(hd_list *list, struct hd_class_source *source, hd_object object) {
    if (hd_refuses(hd_world_of(object), "add to a list")) return HD_ERROR_PARALLEL;
    if (!hd_alive(object)) return HD_OK;
    hd_world *world = hd_world_of(object);
    if (list->world_ && list->world_ != world)
        return hd_fail(world, HD_ERROR_INVALID, "a list cannot hold objects of two worlds");
    hd_class *of_class = hd_class_from_source_(world, source);
    if (!of_class) return HD_ERROR_INVALID;
    check_home(list);
    if (!make_room(list, world)) return HD_ERROR_OUT_OF_MEMORY;
    list->world_ = world;
    list->class_ = of_class;
    list->members_[list->count_++] = object;
    return HD_OK;
}

void hd_list_remove_(hd_list *list, hd_object object) {
    check_home(list);
    for (size_t at = 0; at < list->count_; at++)
        if (hd_same(list->members_[at], object)) list->members_[at] = HD_NIL;
}

size_t hd_list_count_(const hd_list *list) {
    size_t count = 0;
    for (size_t at = 0; at < list->count_; at++) count += component_of(list, at) != NULL;
    return count;
}

void hd_list_clear_(hd_list *list) {
    if (hd_refuses(list->world_, "clear a list")) return;
    check_home(list);
    if (list->loops_) {
        for (size_t at = 0; at < list->count_; at++) list->members_[at] = HD_NIL;
        return;
    }
    hd_release(list->world_, list->members_, list->capacity_ * sizeof(hd_object));
    *list = (hd_list){0};
}

struct hd_list_loop hd_list_begin_(hd_list *list) {
    if (!list->world_ || hd_refuses(list->world_, "loop over a list"))
        return (struct hd_list_loop){0};
    drop_departed(list);
    list->loops_++;
    hd_hold(list->world_);
    return (struct hd_list_loop){.list = list, .end = list->count_};
}

void *hd_list_next_(struct hd_list_loop *loop, hd_object *owner) {
    while (loop->next < loop->end) {
        *owner = loop->list->members_[loop->next];
        void *component = component_of(loop->list, loop->next++);
        if (component) return component;
    }
    return NULL;
}

void hd_list_end_(struct hd_list_loop *loop) {
    hd_list *list = loop->list;
    if (!list) return;
    loop->list = NULL;
    hd_world *world = list->world_;
    list->loops_--;
    drop_departed(list);
    /* This completes a clear from inside the loop. */
    if (!list->count_) hd_list_clear_(list);
    hd_unhold(world);
}
