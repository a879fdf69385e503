/* Tethers. Each is in a list in its object's details for just as long as it has a component. */
#include "store/tether.h"

#include "base/sharing.h"
#include "store/describe.h"
#include "store/slot.h"
#include "store/watch.h"

#include <utlist.h>

hd_status hd_tie(hd_tether *tether) {
    hd_world *world = tether ? hd_world_of(tether->object) : NULL;
    if (hd_refuses(world, "tie a tether")) return HD_ERROR_PARALLEL;
    if (!world || !tether->component)
        return hd_fail(world, HD_ERROR_INVALID, "hd_tie needs an object and a component");
    const hd_object object = tether->object;
    hd_details *details = hd_alive(object) ? hd_details_of(object) : NULL;
    if (!details) {
        tether->component = NULL;
        return hd_alive(object) ? hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY,
                                             "cannot take a tether: out of memory")
                                : hd_fail_dead(object, "tie a tether to it");
    }
    LL_PREPEND2(details->tethers, tether, next_);
    world->slots.tether_count++;
    object.slot_->has_links = true;
    return HD_OK;
}

/* It has been taken out of its list. */
static void loosen(hd_tether *tether) {
    hd_world *world = hd_world_of(tether->object);
    tether->component = NULL;
    world->slots.tether_count--;
    hd_recount_links(world, tether->object);
}

void hd_untie(hd_tether *tether) {
    if (!tether || !tether->component || hd_refuses(hd_world_of(tether->object), "untie a tether"))
        return;
    LL_DELETE2(tether->object.slot_->details->tethers, tether, next_);
    loosen(tether);
}

void hd_tethers_cut(const hd_slot *slot, const void *component) {
    if (!slot->details) return;
    hd_tether **place = &slot->details->tethers;
    for (hd_tether *each; (each = *place);) {
        if (component && each->component != component) {
            place = &each->next_;
            continue;
        }
        *place = each->next_;
        loosen(each);
        if (each->notice) each->notice(each);
    }
}

void hd_tethers_move(const hd_slot *slot, const void *from, void *to) {
    for (hd_tether *each = hd_tethers_of(slot); each; each = each->next_) {
        if (each->component != from) continue;
        each->component = to;
        if (each->notice) each->notice(each);
    }
}

void hd_tethers_cut_all(const hd_world *world) {
    for (uint32_t index = 1; world->slots.tether_count && index < world->slots.count; index++)
        if (hd_slot_at(world, index)->has_links) hd_tethers_cut(hd_slot_at(world, index), NULL);
}

void hd_tethers_forget_all(const hd_world *world) {
    for (uint32_t index = 1; index < world->slots.count; index++) {
        const hd_slot *slot = hd_slot_at(world, index);
        if (!slot->has_links || !hd_tethers_of(slot)) continue;
        slot->details->tethers = NULL;
        hd_recount_links(world, hd_object_at(world, index));
    }
}
