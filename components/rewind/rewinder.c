#include "rewind/rewinder.h"

#define KEPT_AS "herald:rewinder"

hd_rewinder *hd_rewinder_in(const hd_world *world) {
    return hd_world_rewinds(world) ? hd_world_kept(world, KEPT_AS) : NULL;
}

/* The world has freed the snapshots by now. */
static void release_rewinder(void *kept) {
    hd_rewinder *self = kept;
    if (self->has_ended) *self->has_ended = true;
    self->reel.stills.count = self->reel.future_count = 0;
    self->stretch.start = NULL;
    hd_reel_release(self);
    hd_stretch_release(self);
    hd_release(self->world, self, sizeof *self);
}

hd_status hd_need_rewinder(hd_object owner, const char *class_name, bool has_one) {
    hd_world *world = hd_world_of(owner);
    if (has_one || !hd_world_rewinds(world))
        return hd_complain(owner, class_name, HD_ERROR_INVALID,
                           has_one ? "the world has one already"
                                   : "the world was not made with `.rewinds = true`");
    return hd_keep_zeroed(world, KEPT_AS, sizeof(hd_rewinder), release_rewinder)
               ? HD_OK
               : HD_ERROR_OUT_OF_MEMORY;
}

hd_status hd_rewinder_restore(hd_rewinder *rewinder, const bool *has_ended, hd_snapshot *snapshot) {
    rewinder->is_restoring = true;
    const hd_status status = hd_snapshot_restore(snapshot);
    if (!*has_ended) rewinder->is_restoring = false;
    return status;
}

/* Steps that a handler takes meanwhile are none of its business. */
bool hd_with_rewinder(hd_world *world, hd_rewinder_work work, bool flag) {
    hd_rewinder *self = hd_rewinder_in(world);
    if (!self || self->has_ended) return true;
    bool has_ended = false;
    self->has_ended = &has_ended;
    work(self, &has_ended, flag);
    if (!has_ended) self->has_ended = NULL;
    return !has_ended;
}

bool hd_before_step(hd_world *world, bool is_forced) {
    return hd_with_rewinder(world, hd_reel_before_step, is_forced) &&
           hd_with_rewinder(world, hd_check_before_step, is_forced);
}

/* If the Timeline has gone back, there is nothing left to check. */
bool hd_after_step(hd_world *world, bool has_moved) {
    return hd_with_rewinder(world, hd_reel_after_step, has_moved) &&
           hd_with_rewinder(world, hd_check_after_step, has_moved);
}
