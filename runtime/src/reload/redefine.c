/* Redefining classes from descriptors, by the stages of a reload. */
#include "base/nesting.h"
#include "base/sharing.h"
#include "reload/reload.h"
#include "types/closure.h"

/* Its base must be the staged one while it is checked, and the real one when it is compared. */
static bool stage(hd_reload *reload, hd_class_desc *desc, hd_class *real, void **marked) {
    hd_world *world = reload->world;
    hd_class *base = desc->base;
    const hd_renewal *of_base = hd_renewal_of(reload, base);
    if (of_base) desc->base = of_base->staged;
    hd_class_desc checked;
    if ((reload->status = hd_class_read_desc(world, &checked, desc, sizeof *desc, true, marked)))
        return false;
    for (const hd_class *each = checked.base; each; each = each->desc.base)
        if (each == real)
            return hd_refuse_reload(reload, HD_ERROR_CYCLE, "%s would extend itself", desc->name);
    hd_class *staged = hd_class_make(world, &checked);
    return hd_add_renewal(reload, real, staged, staged, base);
}

static bool stage_from(hd_reload *reload, const void *theirs, size_t desc_size) {
    hd_class_desc desc;
    if ((reload->status = hd_read_desc(reload->world, &desc, sizeof desc, theirs, desc_size)))
        return false;
    hd_class *real = hd_class_named(reload->world, desc.name);
    if (!real)
        return hd_refuse_reload(reload, HD_ERROR_UNKNOWN_NAME,
                                "there is no class '%.200s'; register it instead",
                                desc.name ? desc.name : "");
    if (real->module || real->is_stand_in || hd_renewal_of(reload, real))
        return hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT, "%s %s", desc.name,
                                real->module        ? "belongs to a module"
                                : real->is_stand_in ? "is Herald's own"
                                                    : "is listed twice");
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        if (hd_class_is_a(each->staged, real))
            return hd_refuse_reload(reload, HD_ERROR_INVALID,
                                    "%s must come before %s, which extends it", desc.name,
                                    each->real->desc.name);
    void *marked = NULL;
    const bool is_staged = stage(reload, &desc, real, &marked);
    if (marked) hd_scratch_give(reload->world, marked);
    return is_staged;
}

/* A class between two that are redefined would be copied too late for the lower to inherit from. */
static bool check_generations(hd_reload *reload) {
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        for (const hd_class *above = each->staged->desc.base; above; above = above->desc.base)
            if (hd_renewal_of(reload, above))
                return hd_refuse_reload(
                    reload, HD_ERROR_INVALID,
                    "%s and %s are listed, so the classes between them must be too",
                    above->desc.name, each->real->desc.name);
    return true;
}

static void accept_closures(hd_reload *reload) {
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        hd_class_accept_closures(each->real);
}

hd_status hd_class_redefine_sized(hd_world *world, const hd_class_desc *descs, size_t count,
                                  size_t desc_size) {
    if (hd_refuses(world, "redefine a class")) return HD_ERROR_PARALLEL;
    if (!world || (count && !descs))
        return hd_fail(world, HD_ERROR_INVALID, "hd_class_redefine needs a world and descriptors");
    if (hd_is_busy(world) || world->ended)
        return hd_fail(world, HD_ERROR_INVALID,
                       "cannot redefine a class inside a handler or a hold; do it between frames");
    hd_reload reload = {.world = world, .reason = HD_SENTENCE()};
    hd_enter(world);
    bool is_accepted = true;
    for (size_t at = 0; at < count && is_accepted; at++)
        is_accepted = stage_from(&reload, (const unsigned char *)descs + at * desc_size, desc_size);
    is_accepted = is_accepted && check_generations(&reload) && hd_stage_descendants(&reload) &&
                  hd_prepare_switch(&reload);
    if (is_accepted) hd_switch_over(&reload, accept_closures);
    hd_finish_reload(&reload, is_accepted);
    /* A faulty descriptor has been reported already. */
    if (reload.reason.length)
        hd_fail(world, reload.status, "cannot redefine: %s", reload.reason.buffer);
    return hd_leave(world) || reload.status ? reload.status : HD_ERROR_DEAD;
}
