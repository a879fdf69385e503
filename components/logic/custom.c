#include <herald/components/custom.h>

#include "support.h"

#include <stdio.h>

HD_CLASS(hd_custom, .name = "Custom", .is_unsaved = true, .phase = HD_PHASE_HOST);

static void call_back(void *self, hd_object owner, const void *message, void *result) {
    const hd_custom *custom = self;
    const hd_signature *signature = hd_signature_of(custom->selector);
    hd_world *world = hd_world_of(owner);
    hd_invocation invocation = hd_invocation_make(world, custom->selector, message);
    if (signature->result.size) memset(result, 0, signature->result.size);
    if (!invocation.selector) return;
    const bool answered = custom->callback && custom->callback(owner, &invocation, custom->user);
    if (answered && signature->result.size)
        hd_unbox_as(world, hd_invocation_result(&invocation), signature->result, result);
    if (!answered && !signature->is_event)
        hd_send_message(&(hd_address){HD_ROUTE_NEXT, owner, self, NULL}, custom->selector,
                        hd_invocation_message(&invocation), result);
    hd_invocation_release(&invocation);
}

/* Each selector gets a subclass with that one method, so that broadcasts reach it and
 * hd_responds_to stays exact. */
static hd_class *class_for(hd_world *world, const hd_selector *selector) {
    const char *selector_name = hd_signature_of(selector)->name;
    const size_t size = strlen(selector_name) + sizeof "Custom:";
    hd_class *base = HD_CLASS_OF(world, hd_custom);
    char *name = base ? hd_allocate(world, size, 1) : NULL;
    if (!name) return NULL;
    (void)snprintf(name, size, "Custom:%s", selector_name);
    const hd_method_desc method = {selector, call_back, NULL};
    hd_class *of_class = hd_class_register(
        world, &(hd_class_desc){.name = name, .base = base, .methods = &method, .method_count = 1});
    hd_release(world, name, size);
    return of_class;
}

hd_custom *hd_attach_custom(hd_object object, const hd_selector *selector,
                            hd_custom_callback callback, void *user) {
    hd_world *world = hd_world_of(object);
    if (!world) return NULL;
    if (!selector || !callback) {
        hd_complain(object, "Custom", HD_ERROR_INVALID, "it needs a selector and a callback");
        return NULL;
    }
    hd_hold(world);
    hd_class *of_class = class_for(world, selector);
    const hd_attach_desc desc = {.values = &(hd_custom){selector, callback, user}};
    hd_custom *custom = of_class ? hd_attach_class(object, of_class, &desc) : NULL;
    return hd_unhold(world) ? custom : NULL;
}
