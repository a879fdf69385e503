/* Closures in classes: checking them, keeping them, and calling them. */
#include "types/closure.h"

#include "base/error.h"

static hd_status fail_marked(hd_object owner) {
    return hd_fail(hd_world_of(owner), HD_ERROR_INVALID,
                   "a closure cannot be called through a function pointer; send the message, or "
                   "use the property");
}

void hd_closure_mark(void *self, hd_object owner, const void *message, void *result) {
    (void)self, (void)message, (void)result;
    fail_marked(owner);
}

hd_object hd_forwarder_mark(void *self, hd_object owner, const hd_selector *selector) {
    (void)self, (void)selector;
    fail_marked(owner);
    return HD_NIL;
}

static hd_status status_mark(void *self, hd_object owner) { return (void)self, fail_marked(owner); }
static void notice_mark(void *self, hd_object owner) { status_mark(self, owner); }
static void getter_mark(void *self, hd_object owner, void *value) {
    (void)value, status_mark(self, owner);
}
static hd_status setter_mark(void *self, hd_object owner, const void *value) {
    return (void)value, status_mark(self, owner);
}
static void catch_all_mark(void *self, hd_object owner, hd_invocation *invocation) {
    (void)invocation, status_mark(self, owner);
}
static bool catches_mark(void *self, hd_object owner, const hd_selector *selector) {
    return (void)selector, !status_mark(self, owner);
}

static bool is_accessor(const hd_closure *closure) {
    return closure->duty == HD_DUTY_GET || closure->duty == HD_DUTY_SET;
}

/* The index of an accessor's property among the descriptor's, or their count. */
static size_t property_of(const hd_class_desc *desc, const hd_closure *closure) {
    size_t at = desc->properties && closure->property ? 0 : desc->property_count;
    while (at < desc->property_count && (!desc->properties[at].name ||
                                         strcmp(desc->properties[at].name, closure->property) != 0))
        at++;
    return at;
}

static bool have_same_job(const hd_closure *a, const hd_closure *b) {
    return a->duty == b->duty && (a->duty != HD_DUTY_METHOD || a->selector == b->selector) &&
           (!is_accessor(a) || !strcmp(a->property, b->property));
}

static bool has_marks(const hd_class_desc *desc) {
    for (size_t at = 0; desc->properties && at < desc->property_count; at++)
        if (desc->properties[at].get == getter_mark || desc->properties[at].set == setter_mark)
            return true;
    return desc->forward_to == hd_forwarder_mark || desc->catches == catches_mark;
}

const char *hd_closure_fault(const hd_class_desc *desc) {
    if (desc->closure_count && !desc->closures) return "a list has a count but no items";
    if (has_marks(desc))
        return "a hook or an accessor was copied from a class that has a closure for it";
    for (size_t at = 0; at < desc->closure_count; at++) {
        const hd_closure *each = &desc->closures[at];
        if (!each->call || (unsigned)each->duty >= HD_DUTY_FUNCTION)
            return "a closure has nothing to call, or a duty that is not a class's";
        if (each->duty == HD_DUTY_METHOD && !each->selector)
            return "a method or its selector is NULL";
        if (is_accessor(each) && property_of(desc, each) == desc->property_count)
            return "a closure is for a property that is not the class's own";
        for (size_t before = 0; before < at; before++)
            if (have_same_job(&desc->closures[before], each))
                return "it lists two closures for one thing";
    }
    return NULL;
}

bool hd_mark_closures(hd_world *world, hd_class_desc *desc, void **scratch) {
    hd_property_desc *properties = NULL;
    for (size_t at = 0; at < desc->closure_count; at++) {
        const hd_closure *each = &desc->closures[at];
        if (is_accessor(each) && !properties) {
            const size_t size = desc->property_count * sizeof *properties;
            if (!(*scratch = hd_scratch_take(world, size, _Alignof(hd_property_desc))))
                return false;
            desc->properties = properties = memcpy(*scratch, desc->properties, size);
        }
        switch (each->duty) {
        case HD_DUTY_GET: properties[property_of(desc, each)].get = getter_mark; break;
        case HD_DUTY_SET: properties[property_of(desc, each)].set = setter_mark; break;
        case HD_DUTY_SET_UP: desc->set_up = status_mark; break;
        case HD_DUTY_DETACHED: desc->detached = notice_mark; break;
        case HD_DUTY_CLEAN_UP: desc->clean_up = notice_mark; break;
        case HD_DUTY_REBUILD: desc->rebuild = status_mark; break;
        case HD_DUTY_REPARENTED: desc->reparented = notice_mark; break;
        case HD_DUTY_FORWARD_TO: desc->forward_to = hd_forwarder_mark; break;
        case HD_DUTY_CATCH_ALL: desc->catch_all = catch_all_mark; break;
        case HD_DUTY_CATCHES: desc->catches = catches_mark; break;
        default: break;
        }
    }
    return true;
}

/* Its own come after those that it inherits, whose closures are the base's to keep. */
static hd_property_info *own_properties(const hd_class *of_class, size_t *count) {
    *count = of_class->properties
                 ? of_class->desc.property_count - of_class->inherited_property_count
                 : 0;
    return *count ? (hd_property_info *)of_class->properties + of_class->inherited_property_count
                  : NULL;
}

static bool take_closure(hd_class *of_class, const hd_class_desc *desc, const hd_closure *closure) {
    hd_userdata *kept = hd_userdata_make(of_class->world, closure);
    if (!kept) return false;
    if (is_accessor(closure)) {
        hd_property_info *info =
            own_properties(of_class, &(size_t){0}) + property_of(desc, closure);
        *(closure->duty == HD_DUTY_GET ? &info->getter : &info->setter) = kept;
    } else if (closure->duty != HD_DUTY_METHOD) {
        of_class->hooks[closure->duty] = kept;
    } else {
        const bool is_put = hd_class_put_method(
            of_class, &(hd_method_record){.handler = {.method = hd_closure_mark, .closure = kept},
                                          .selector = closure->selector,
                                          .defined_in = of_class});
        hd_userdata_drop(of_class->world, kept);
        return is_put;
    }
    return true;
}

bool hd_class_take_closures(hd_class *of_class, const hd_class_desc *desc) {
    for (size_t at = 0; at < desc->closure_count; at++)
        if (!take_closure(of_class, desc, &desc->closures[at])) return false;
    return true;
}

void hd_class_accept_closures(const hd_class *of_class) {
    for (const hd_method_record *each = of_class->methods; each; each = each->hh.next)
        hd_userdata_accept(each->handler.closure);
    for (size_t duty = 0; duty < HD_DUTY_FUNCTION; duty++)
        hd_userdata_accept(of_class->hooks[duty]);
    size_t count = 0;
    for (const hd_property_info *info = own_properties(of_class, &count); count--; info++) {
        hd_userdata_accept(info->getter);
        hd_userdata_accept(info->setter);
    }
}

void hd_class_share_closures(hd_class *of_class, const hd_class *model) {
    for (size_t duty = 0; duty < HD_DUTY_FUNCTION; duty++)
        of_class->hooks[duty] = hd_userdata_share(model->hooks[duty]);
    size_t count = 0;
    const hd_property_info *theirs = own_properties(model, &count);
    for (hd_property_info *info = own_properties(of_class, &count); count--; info++, theirs++) {
        info->getter = hd_userdata_share(theirs->getter);
        info->setter = hd_userdata_share(theirs->setter);
    }
}

void hd_class_drop_closures(hd_class *of_class) {
    for (size_t duty = 0; duty < HD_DUTY_FUNCTION; duty++) {
        hd_userdata_drop(of_class->world, of_class->hooks[duty]);
        of_class->hooks[duty] = NULL;
    }
    size_t count = 0;
    for (hd_property_info *info = own_properties(of_class, &count); count--; info++) {
        hd_userdata_drop(of_class->world, info->getter);
        hd_userdata_drop(of_class->world, info->setter);
    }
    of_class->properties = NULL;
}

HD_COLD static void report(hd_world *world, const hd_request *request, hd_status status) {
    const char *name = request->signature  ? request->signature->name
                       : request->property ? request->property->name
                                           : NULL;
    hd_fail(world, status, "%s%s%s failed: %s", name ? "'" : "a hook", name ? name : "",
            name ? "'" : "", hd_status_text(status));
}

hd_status hd_closure_call(const hd_userdata *closure, hd_request *request, size_t result_size) {
    hd_world *world = hd_world_of(request->owner);
    const uint64_t errors_before = world->errors.count;
    request->user = closure->user;
    const hd_status status = closure->call(request);
    if (HD_LIKELY_(!status)) return HD_OK;
    if (result_size) memset(request->result, 0, result_size);
    /* The callers of these three can say more of a failure. */
    if (request->duty == HD_DUTY_SET || request->duty == HD_DUTY_SET_UP ||
        request->duty == HD_DUTY_REBUILD)
        return status;
    if (world->errors.count == errors_before) report(world, request, status);
    hd_note_raised(world, status);
    return status;
}

hd_status hd_call_hook(const hd_class *of_class, hd_duty duty, void *self, hd_object owner) {
    if (of_class->hooks[duty])
        return hd_closure_call(of_class->hooks[duty],
                               &(hd_request){.duty = duty, .self = self, .owner = owner}, 0);
    const hd_class_desc *desc = &of_class->desc;
    hd_status (*const maker)(void *, hd_object) = duty == HD_DUTY_SET_UP    ? desc->set_up
                                                  : duty == HD_DUTY_REBUILD ? desc->rebuild
                                                                            : NULL;
    void (*const notice)(void *, hd_object) = duty == HD_DUTY_DETACHED     ? desc->detached
                                              : duty == HD_DUTY_CLEAN_UP   ? desc->clean_up
                                              : duty == HD_DUTY_REPARENTED ? desc->reparented
                                                                           : NULL;
    if (notice) notice(self, owner);
    return maker ? maker(self, owner) : HD_OK;
}

/* The class's descriptor has the mark, so it or a base has the closure. */
static void ask(const hd_class *of_class, hd_request *request, size_t result_size) {
    while (!of_class->hooks[request->duty]) of_class = of_class->desc.base;
    request->signature = &request->selector->signature;
    hd_closure_call(of_class->hooks[request->duty], request, result_size);
}

hd_object hd_ask_forwarding_closure(const hd_class *of_class, void *self, hd_object owner,
                                    const hd_selector *selector) {
    hd_object target = HD_NIL;
    ask(of_class, &(hd_request){HD_DUTY_FORWARD_TO, NULL, self, owner, selector, .result = &target},
        sizeof target);
    return target;
}

bool hd_ask_catches(const hd_class *of_class, void *self, hd_object owner,
                    const hd_selector *selector) {
    if (of_class->desc.catches != catches_mark)
        return !of_class->desc.catches || of_class->desc.catches(self, owner, selector);
    bool catches = false;
    ask(of_class, &(hd_request){HD_DUTY_CATCHES, NULL, self, owner, selector, .result = &catches},
        sizeof catches);
    return catches;
}
