/* Parents, and objects that are attached to others. An attached object is a child with a stand-in
 * component on its parent; the stand-in goes when the child dies or moves. */
#include "base/nesting.h"
#include "base/sharing.h"
#include "objects/teardown.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/siblings.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/watch.h"
#include "types/class.h"
#include "types/closure.h"

static int32_t stand_in_index(const hd_slot *host, hd_object child) {
    const hd_composition *composition = hd_composition_of(host);
    for (size_t index = 0; composition->has_stand_in && index < composition->count; index++) {
        const hd_stand_in *stand_in = host->components[index];
        if (stand_in && hd_class_at(host, index)->is_stand_in && hd_same(stand_in->child, child))
            return (int32_t)index;
    }
    return -1;
}

void hd_details_unlink(hd_world *world, hd_details *details) {
    hd_slot *parent = details->parent.slot_;
    hd_leave_siblings(world, details);
    const int32_t index = parent ? stand_in_index(parent, details->object) : -1;
    if (index >= 0) hd_detach_at(world, parent, index);
}

static bool is_or_contains(hd_object ancestor, hd_object object) {
    /* Building a deep chain from the top would take quadratic time without this. */
    if (!hd_first_child(ancestor).slot_) return hd_same(ancestor, object);
    while (object.slot_ && !hd_same(ancestor, object)) object = hd_parent(object);
    return object.slot_ != NULL;
}

/* Checks everything and allocates everything, so that adopt cannot fail. */
static hd_status prepare_adoption(hd_object child, hd_object parent) {
    if (hd_refuses(hd_world_of(child), "change the tree")) return HD_ERROR_PARALLEL;
    if (!hd_alive(child)) return hd_fail_dead(child, "give it a parent");
    if (parent.slot_ && hd_world_of(parent) != hd_world_of(child))
        return hd_fail_at(child, HD_ERROR_INVALID, "cannot have a parent in another world");
    if (parent.slot_ && !hd_alive(parent)) return hd_fail_dead(parent, "give it a child");
    if (is_or_contains(child, parent))
        return hd_fail_at(child, HD_ERROR_CYCLE, "cannot be a child of itself or its descendant");
    if (parent.slot_ && (!hd_details_of(parent) || !hd_details_of(child)))
        return hd_fail_at(child, HD_ERROR_OUT_OF_MEMORY, "cannot take a parent: out of memory");
    return HD_OK;
}

static void tell_of_new_parent(hd_world *world, hd_object child) {
    if (!hd_nest(world)) return;
    for (size_t at = 0; hd_alive(child) && at < hd_composition_of(child.slot_)->count; at++) {
        void *component = child.slot_->components[at];
        for (const hd_class *each = component ? hd_class_set_up_in(hd_cell_at(child.slot_, at))
                                              : NULL;
             each; each = each->desc.base)
            if (each->desc.reparented) hd_call_hook(each, HD_DUTY_REPARENTED, component, child);
    }
    hd_unnest(world);
}

/* The world is held. No game code runs until the tree is whole, because a stand-in has no hooks. */
static void adopt(hd_world *world, hd_object child, hd_object parent) {
    hd_details *details = child.slot_->details;
    if (!details || hd_same(details->parent, parent)) return;
    hd_details_unlink(world, details);
    details->parent = parent;
    hd_join_siblings(world, details);
    hd_note_change(world, child.slot_);
    tell_of_new_parent(world, child);
}

hd_status hd_set_parent(hd_object child, hd_object parent) {
    const hd_status status = prepare_adoption(child, parent);
    if (status) return status;
    hd_world *world = hd_world_of(child);
    hd_enter(world);
    adopt(world, child, parent);
    hd_leave(world);
    return HD_OK;
}

static hd_class *define_stand_in(hd_world *world) {
    const hd_property_desc child = {
        .name = "child", .type = HD_TYPE(hd_object), .flags = HD_PROPERTY_READ_ONLY};
    hd_class *of_class = hd_class_register(world, &(hd_class_desc){.name = "StandIn",
                                                                   .properties = &child,
                                                                   .property_count = 1,
                                                                   .type_name = "hd_stand_in",
                                                                   .size = sizeof(hd_stand_in),
                                                                   .align = _Alignof(hd_stand_in)});
    if (of_class) of_class->is_stand_in = true;
    return of_class;
}

hd_stand_in *hd_attach_object(hd_object host, hd_object child, int phase, int priority) {
    static struct hd_class_source stand_in_source = {0, define_stand_in};
    if (!host.slot_ || prepare_adoption(child, host)) return NULL;
    if (hd_same(hd_parent(child), host) && stand_in_index(host.slot_, child) >= 0) {
        hd_fail_at(child, HD_ERROR_INVALID, "is already attached to that object");
        return NULL;
    }
    hd_world *world = hd_world_of(host);
    hd_enter(world);
    hd_class *of_class = hd_class_from_source_(world, &stand_in_source);
    const hd_attach_desc desc = {&(hd_stand_in){child}, NULL, true, true, phase,
                                 .priority = priority};
    hd_stand_in *stand_in = of_class ? hd_attach_class(host, of_class, &desc) : NULL;
    if (stand_in) adopt(world, child, host);
    /* A hook may have taken it away again, or ended the world. */
    return hd_leave(world) && hd_alive(host) && hd_index_of(host.slot_, stand_in) >= 0 ? stand_in
                                                                                       : NULL;
}
