/* Changes to how sends are answered, after which no cache may be trusted. */
#include "base/sharing.h"
#include "store/cache.h"
#include "store/column.h"
#include "store/pass.h"
#include "types/class.h"
#include "types/closure.h"
#include "types/protocol.h"
#include "types/selector.h"

static void forget_answers(hd_world *world) {
    hd_forget_sends(world);
    hd_passes_interrupt(world);
}

static hd_status set_method(hd_class *of_class, const hd_selector *selector, hd_method method,
                            const hd_closure *closure) {
    hd_world *world = of_class ? of_class->world : NULL;
    if (hd_refuses(world, "set a method")) return HD_ERROR_PARALLEL;
    if (!of_class || !method || of_class->is_stand_in)
        return hd_fail(world, HD_ERROR_INVALID, "%s",
                       closure ? "hd_class_set_closure needs a class, and a closure for a method"
                               : "hd_class_set_method needs a class and a method");
    const hd_status status = hd_check_selector(world, selector);
    if (status) return status;
    hd_userdata *kept = closure ? hd_userdata_make(world, closure) : NULL;
    const bool is_set =
        (kept || !closure) &&
        hd_class_replace_method(&(hd_method_record){.handler = {.method = method, .closure = kept},
                                                    .selector = selector,
                                                    .defined_in = of_class});
    if (is_set) hd_userdata_accept(kept);
    hd_userdata_drop(world, kept);
    if (!is_set)
        return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for method '%s' of %s",
                       selector->signature.name, of_class->desc.name);
    forget_answers(world);
    hd_forget_selector_columns(world);
    return HD_OK;
}

hd_status hd_class_set_method(hd_class *of_class, const hd_selector *selector, hd_method method) {
    return set_method(of_class, selector, method == hd_closure_mark ? NULL : method, NULL);
}

hd_status hd_class_set_closure(hd_class *of_class, const hd_closure *method) {
    static const hd_closure none;
    if (!method) method = &none;
    return set_method(of_class, method->selector,
                      method->call && method->duty == HD_DUTY_METHOD ? hd_closure_mark : NULL,
                      method);
}

/* Reports a class that would be left without a method which it claims. */
static hd_status check_claims(const hd_class *author, const hd_selector *selector) {
    if (author->desc.base && hd_class_find_method(author->desc.base, selector)) return HD_OK;
    for (const hd_class *heir = author->world->classes.by_name; heir; heir = heir->hh.next) {
        const hd_method_record *record = hd_class_find_method(heir, selector);
        const hd_protocol *claim =
            record && record->defined_in == author ? hd_claim_with(heir, selector) : NULL;
        if (claim)
            return hd_fail(author->world, HD_ERROR_REQUIREMENT,
                           "cannot remove '%s' from %s: %s claims %s", selector->signature.name,
                           author->desc.name, heir->desc.name, claim->name);
    }
    return HD_OK;
}

hd_status hd_class_remove_method(hd_class *of_class, const hd_selector *selector) {
    if (!of_class) return hd_fail(NULL, HD_ERROR_INVALID, "hd_class_remove_method needs a class");
    hd_world *world = of_class->world;
    if (hd_refuses(world, "remove a method")) return HD_ERROR_PARALLEL;
    hd_status status = hd_check_selector(world, selector);
    if (status) return status;
    const hd_method_record *record = hd_class_find_method(of_class, selector);
    if (!record || record->defined_in != of_class)
        return hd_fail(world, HD_ERROR_UNKNOWN_NAME, "%s has no method '%s' of its own to remove",
                       of_class->desc.name, selector->signature.name);
    if ((status = check_claims(of_class, selector))) return status;
    hd_class_drop_method(of_class, selector);
    forget_answers(world);
    hd_forget_selector_columns(world);
    return HD_OK;
}

void hd_set_trace(hd_world *world, void (*hook)(const hd_trace *trace, void *user), void *user) {
    if (!world || hd_refuses(world, "set the trace hook")) return;
    world->tracing.hook = hook;
    world->tracing.user = user;
    world->tracing.is_on = hook || world->tracing.monitor.on_call;
    forget_answers(world);
}

hd_status hd_set_monitor_sized(hd_world *world, const hd_monitor_desc *desc, size_t desc_size) {
    if (!world) return hd_fail(NULL, HD_ERROR_INVALID, "a monitor needs a world");
    if (hd_refuses(world, "set the monitor")) return HD_ERROR_PARALLEL;
    hd_monitor_desc wanted;
    const hd_status status = hd_read_desc(world, &wanted, sizeof wanted, desc, desc_size);
    if (status) return status;
    if (hd_world_of(wanted.focus) != world) wanted.focus = HD_NIL;
    const bool was_on = world->tracing.is_on;
    world->tracing.monitor = wanted;
    world->tracing.is_on = world->tracing.hook || wanted.on_call;
    world->errors.monitor = wanted.on_error;
    world->errors.monitor_user = wanted.user;
    if (world->tracing.is_on != was_on) forget_answers(world);
    return HD_OK;
}
