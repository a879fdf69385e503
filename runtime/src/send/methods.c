/* Changes to how sends are answered, after which no cache may be trusted. */
#include "base/sharing.h"
#include "store/cache.h"
#include "store/column.h"
#include "store/pass.h"
#include "types/class.h"
#include "types/selector.h"

static void forget_answers(hd_world *world) {
    hd_forget_sends(world);
    hd_passes_interrupt(world);
}

hd_status hd_class_set_method(hd_class *of_class, const hd_selector *selector, hd_method method) {
    hd_world *world = of_class ? of_class->world : NULL;
    if (hd_refuses(world, "set a method")) return HD_ERROR_PARALLEL;
    if (!of_class || !method || of_class->is_stand_in)
        return hd_fail(world, HD_ERROR_INVALID, "hd_class_set_method needs a class and a method");
    const hd_status status = hd_check_selector(world, selector);
    if (status) return status;
    if (!hd_class_replace_method(of_class, selector, method))
        return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for method '%s' of %s",
                       selector->signature.name, of_class->desc.name);
    forget_answers(world);
    hd_forget_selector_columns(world);
    return HD_OK;
}

void hd_set_trace(hd_world *world, void (*hook)(const hd_trace *trace, void *user), void *user) {
    if (!world || hd_refuses(world, "set the trace hook")) return;
    world->tracing.hook = hook;
    world->tracing.user = user;
    forget_answers(world);
}
