/* The stages that a reload and a redefinition have in common. */
#include "reload/reload.h"

#include "base/memory.h"
#include "objects/teardown.h"
#include "store/composition.h"
#include "types/path.h"

bool hd_refuse_reload(hd_reload *reload, hd_status code, const char *format, ...) {
    if (reload->status) return false;
    reload->status = code;
    va_list arguments;
    va_start(arguments, format);
    hd_strbuf_add_list(&reload->reason, format, arguments);
    va_end(arguments);
    return false;
}

void *hd_reload_allocate(hd_reload *reload, size_t size) {
    void *bytes = hd_outside_take_listed(reload->world, &reload->memory, size);
    if (!bytes) hd_refuse_reload(reload, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    return bytes;
}

bool hd_is_in_old_library(const hd_reload *reload, uintptr_t address) {
    for (const hd_library *each = reload->module ? reload->module->library : NULL; each;
         each = each->older)
        if (hd_span_has(each->whole, address)) return true;
    return false;
}

bool hd_prepare_switch(hd_reload *reload) {
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        if (!hd_carry_paths(each->real, each->staged))
            return hd_refuse_reload(reload, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    if (!hd_check_nodes(reload)) return false;
    for (hd_renewal *each = reload->renewals; each; each = each->next)
        if (each->moves && !hd_prepare_migration(reload, each)) return false;
    return true;
}

/* What the old hooks detach or destroy is cleaned up by the old code too. */
void hd_switch_over(hd_reload *reload, void (*between)(hd_reload *reload)) {
    hd_world *world = reload->world;
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        each->real->is_closed = each->moves;
    hd_forget_transitions(world);
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        if (each->moves) hd_leave_old_components(each);
    hd_run_deferred(world);

    /* Those hooks may have named more paths. */
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        hd_carry_paths(each->real, each->staged);
    if (reload->module) {
        hd_renew_default_pointers(reload);
        hd_renew_followed_pointers(reload);
    }
    hd_switch_links(reload);
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        if (each->moves) hd_move_components(each);
    hd_switch_classes(reload);
    hd_refresh_links(world);

    hd_batch_begin(world);
    between(reload);
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        if (each->moves) hd_enter_new_components(each);
    hd_batch_end(world);
}

void hd_finish_reload(hd_reload *reload, bool has_switched) {
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        hd_free_migration(reload, each);
    hd_free_staged(reload, has_switched);
    hd_free_blocks(reload->world, &reload->memory);
}
