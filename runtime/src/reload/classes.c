/* Giving the world's classes their new contents. */
#include "base/memory.h"
#include "reload/library.h"
#include "reload/reload.h"
#include "store/cache.h"
#include "store/column.h"
#include "store/storage.h"
#include "types/class.h"
#include "types/closure.h"
#include "types/layout.h"
#include "types/selector.h"

#include <utlist.h>

hd_renewal *hd_renewal_of(const hd_reload *reload, const hd_class *real) {
    hd_renewal *each = reload->renewals;
    while (each && each->real != real) each = each->next;
    return each;
}

static bool is_modules(const hd_reload *reload, const hd_class *in_trial) {
    return in_trial &&
           (!in_trial->source || hd_span_has(reload->fresh->whole, (uintptr_t)in_trial->source));
}

/* The real class for one of either world. One that comes from another library is registered, which
 * compares its layout with that of any class of its name. */
static hd_class *counterpart(hd_reload *reload, const hd_class *of_class) {
    hd_class *real = of_class->world == reload->trial && !is_modules(reload, of_class)
                         ? hd_class_from_source_(reload->world, of_class->source)
                         : hd_class_named(reload->world, of_class->desc.name);
    if (!real)
        hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT, "%s could not be registered",
                         of_class->desc.name);
    return real;
}

/* The address of a method's code, or 0 for NULL. */
static uintptr_t code_of(const hd_method_record *record) {
    const hd_userdata *closure = record ? record->handler.closure : NULL;
    return closure ? (uintptr_t)closure->call : record ? (uintptr_t)record->handler.method : 0;
}

static bool copy_method(hd_class *staged, const hd_method_record *record) {
    hd_method_record like = *record;
    like.defined_in = staged;
    return hd_class_put_method(staged, &like);
}

/* A method that the game has set on one of the module's classes stays. */
static bool copy_methods(const hd_reload *reload, hd_class *staged, const hd_class *model,
                         const hd_class *real) {
    for (const hd_method_record *each = model->methods; each; each = each->hh.next)
        if (each->defined_in == model && !copy_method(staged, each)) return false;
    for (const hd_method_record *each = real && real != model && real->module ? real->methods
                                                                              : NULL;
         each; each = each->hh.next)
        if (each->defined_in == real && !each->loop &&
            !hd_is_in_old_library(reload, code_of(each)) && !copy_method(staged, each))
            return false;
    return true;
}

/* What a class's descriptor was, before it inherited anything. */
static hd_class_desc own_desc(const hd_class *model) {
    hd_class_desc desc = model->desc;
    const hd_class_desc *base = hd_class_desc_of(desc.base);
    desc.own_order = true;
    if (!base) return desc;
    desc.property_count -= base->property_count;
    desc.properties = desc.property_count ? desc.properties + base->property_count : NULL;
    desc.event_count -= base->event_count;
    desc.events = desc.event_count ? desc.events + base->event_count : NULL;
    desc.protocol_count -= base->protocol_count;
    desc.protocols = desc.protocol_count ? desc.protocols + base->protocol_count : NULL;
    if (desc.forward_to == base->forward_to && !model->hooks[HD_DUTY_FORWARD_TO])
        desc.forward_to = NULL;
    if (desc.catch_all == base->catch_all && !model->hooks[HD_DUTY_CATCH_ALL])
        desc.catch_all = NULL;
    if (desc.catches == base->catches && !model->hooks[HD_DUTY_CATCHES]) desc.catches = NULL;
    return desc;
}

static bool compare(hd_reload *reload, hd_renewal *renewal, const hd_class *base) {
    const hd_class *real = renewal->real, *staged = renewal->staged;
    const hd_class_desc *old = &real->desc, *new = &staged->desc;
    const hd_renewal *of_base = hd_renewal_of(reload, base);
    renewal->is_reshaped = old->size != new->size || old->align != new->align ||
                           old->base != base || (of_base && of_base->is_reshaped) ||
                           old->property_count != new->property_count ||
                           !hd_same_fields(old->properties, new->properties, old->property_count);
    /* Hooks that come or go must not meet a component halfway through its life. */
    renewal->moves = renewal->is_reshaped || real->has_failed_rebuild ||
                     (of_base && of_base->moves) || !old->set_up != !new->set_up ||
                     !old->detached != !new->detached || !old->clean_up != !new->clean_up;
    if (!reload->module)
        return !renewal->is_reshaped || !real->source ||
               hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT,
                                "the layout of %s is that of a C struct, and cannot change",
                                old->name);
    if (real->module != reload->module && renewal->model != real &&
        (renewal->is_reshaped ||
         (old->type_name && new->type_name &&strcmp(old->type_name, new->type_name) != 0)))
        return hd_refuse_reload(
            reload, HD_ERROR_CLASS_CONFLICT,
            "the world has another class called %s; give this one another .name in its HD_CLASS",
            old->name);
    if (!renewal->is_reshaped || (real->module == reload->module && !real->is_shared)) return true;
    return hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT,
                            "the layout of %s has changed, but code outside the module uses it too",
                            old->name);
}

bool hd_add_renewal(hd_reload *reload, hd_class *real, hd_class *staged, const hd_class *model,
                    const hd_class *base) {
    hd_renewal *renewal = staged ? hd_reload_allocate(reload, sizeof *renewal) : NULL;
    if (!renewal || (!real && !hd_class_list(staged))) {
        if (staged) hd_class_free(staged);
        return hd_refuse_reload(reload, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    *renewal = (hd_renewal){.real = real ? real : staged, .staged = staged, .model = model};
    LL_APPEND(reload->renewals, renewal);
    return !real || compare(reload, renewal, base);
}

static bool stage(hd_reload *reload, const hd_class *model) {
    hd_world *world = reload->world;
    hd_class *real = hd_class_named(world, model->desc.name);
    hd_class_desc desc = own_desc(model);
    hd_class **required = hd_reload_allocate(reload, desc.required_count * sizeof(hd_class *));
    hd_class *base = desc.base ? counterpart(reload, desc.base) : NULL;
    for (size_t at = 0; required && at < desc.required_count; at++)
        required[at] = counterpart(reload, desc.required[at]);
    if (reload->status) return false;

    const hd_renewal *of_base = hd_renewal_of(reload, base);
    if (model == real && base && of_base && of_base->is_reshaped)
        return hd_refuse_reload(
            reload, HD_ERROR_CLASS_CONFLICT, "the layout of %s has changed, but %s%s extends it",
            base->desc.name, reload->module ? "code outside the module" : real->desc.name,
            reload->module ? "" : ", which is not being redefined,");
    desc.base = of_base ? of_base->staged : base;
    desc.required = required;
    hd_class *staged = hd_class_make(world, &desc);
    if (staged) hd_class_share_closures(staged, model);
    if (staged && !copy_methods(reload, staged, model, real)) {
        hd_class_free(staged);
        staged = NULL;
    }
    return hd_add_renewal(reload, real, staged, model, base);
}

static bool has_vanished(const hd_reload *reload, const hd_class *real) {
    return reload->module && real->module == reload->module && !hd_renewal_of(reload, real);
}

static bool check_vanished(hd_reload *reload, const hd_class *real) {
    const hd_class *user = NULL;
    for (const hd_class *each = reload->world->classes.by_name; each; each = each->hh.next) {
        if (each->module == reload->module) continue;
        if (each->desc.base == real) user = each;
        for (size_t at = 0; at < each->desc.required_count; at++)
            if (each->desc.required[at] == real) user = each;
    }
    if (real->attached_count)
        return hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT,
                                "class %s has vanished, but %zu of its components are in use",
                                real->desc.name, real->attached_count);
    return (!user && !real->is_shared) ||
           hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT,
                            "class %s has vanished, but %s needs it", real->desc.name,
                            user ? user->desc.name : "code outside the module");
}

/* The entry point sets again what it set on other classes; nothing else would. */
static bool check_lent_methods(hd_reload *reload, const hd_class *real) {
    const hd_class *in_trial = hd_class_named(reload->trial, real->desc.name);
    for (const hd_method_record *each = real->module == reload->module ? NULL : real->methods; each;
         each = each->hh.next)
        if (each->defined_in == real && hd_is_in_old_library(reload, code_of(each)) &&
            !hd_span_has(reload->fresh->whole,
                         code_of(in_trial ? hd_class_find_method(in_trial, each->selector) : NULL)))
            return hd_refuse_reload(
                reload, HD_ERROR_CLASS_CONFLICT,
                "its method '%s' is set on %s, and its entry point does not set it again",
                each->selector->signature.name, real->desc.name);
    return true;
}

/* They have copies of what they inherit. Each pass reaches at least the next generation. */
bool hd_stage_descendants(hd_reload *reload) {
    for (bool has_more = true; has_more;) {
        has_more = false;
        for (const hd_class *real = reload->world->classes.by_name; real; real = real->hh.next) {
            if (has_vanished(reload, real) || hd_renewal_of(reload, real) ||
                !hd_renewal_of(reload, real->desc.base))
                continue;
            if (!stage(reload, real)) return false;
            has_more = true;
        }
    }
    return true;
}

bool hd_stage_classes(hd_reload *reload) {
    for (const hd_class *model = reload->trial->classes.by_name; model; model = model->hh.next)
        if (is_modules(reload, model) && !stage(reload, model)) return false;
    if (!hd_stage_descendants(reload)) return false;
    for (const hd_class *real = reload->world->classes.by_name; real; real = real->hh.next)
        if ((has_vanished(reload, real) && !check_vanished(reload, real)) ||
            !check_lent_methods(reload, real))
            return false;
    return true;
}

static hd_class *real_for(const hd_reload *reload, const hd_class *maybe_staged) {
    const hd_renewal *each = reload->renewals;
    while (each && each->staged != maybe_staged) each = each->next;
    return each ? each->real : (hd_class *)maybe_staged;
}

/* All but what makes each the class that it is. */
static void swap_contents(hd_class *real, hd_class *staged) {
    const hd_class old = *real, new = *staged;
    *real = new;
    *staged = old;
    real->desc.name = old.desc.name;
    real->block_size = old.block_size;
    real->hh = old.hh;
    real->storages = old.storages;
    real->source = old.source;
    real->module = old.module;
    real->is_shared = old.is_shared;
    real->has_been_in_snapshot = old.has_been_in_snapshot;
    real->is_trusted = old.is_trusted;
    real->is_on_sufferance = old.is_on_sufferance;
    real->has_strayed = old.has_strayed;
    staged->desc.name = new.desc.name;
    staged->block_size = new.block_size;
}

static void switch_class(hd_reload *reload, const hd_renewal *renewal) {
    hd_class *real = renewal->real;
    if (real != renewal->staged) swap_contents(real, renewal->staged);
    real->desc.base = real_for(reload, real->desc.base);
    for (int role = 0; role < HD_ROLE_COUNT; role++) real->roles[role].of_class = real;
    for (hd_method_record *each = real->methods; each; each = each->hh.next) {
        each->handler.of_class = real;
        each->defined_in = real_for(reload, each->defined_in);
    }
    if (renewal->model == real || !reload->module) return;
    /* Taking over the old library's key keeps the tables that keys index from growing. */
    struct hd_class_source *source = renewal->model->source;
    if (source && hd_span_has(reload->old, (uintptr_t)real->source))
        source->key = real->source->key;
    real->is_shared |= real != renewal->staged && real->module != reload->module;
    real->source = source;
    real->module = reload->module;
}

void hd_switch_classes(hd_reload *reload) {
    hd_world *world = reload->world;
    hd_class *real = NULL, *next = NULL;
    HASH_ITER(hh, world->classes.by_name, real, next) {
        if (!has_vanished(reload, real)) continue;
        hd_class_withdraw(real);
        hd_spoil_snapshots(world, HD_ERROR_CLASS_CONFLICT, "a reload has removed class ",
                           real->desc.name, "");
    }
    for (const hd_renewal *each = reload->renewals; each; each = each->next) {
        switch_class(reload, each);
        if (each->moves && each->real->has_been_in_snapshot)
            hd_spoil_snapshots(world, HD_ERROR_CLASS_CONFLICT,
                               "a reload has moved the components of ", each->real->desc.name,
                               each->is_reshaped ? ", whose layout has changed"
                                                 : ", which had to be set up again");
    }
    world->rewind.reloads++;
    for (real = world->classes.by_name; real; real = real->hh.next)
        real->attached_count = 0, real->the_one = NULL;
    HD_EACH_STORAGE(world, storage) {
        const size_t count = hd_storage_count(storage);
        for (real = storage->of_class; real; real = real->desc.base) real->attached_count += count;
    }
    hd_compositions_refresh(world);
    hd_forget_columns(world);
}

void hd_free_staged(hd_reload *reload, bool has_switched) {
    for (const hd_renewal *each = reload->renewals; each; each = each->next) {
        if (each->real == each->staged && has_switched) continue;
        if (each->real == each->staged) hd_class_unlist(each->real);
        hd_class_free(each->staged);
    }
}
