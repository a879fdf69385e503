/* Making, removing and listing bindings. Everything is checked before anything is made. A two-way
 * binding is two rules, which are twins and go together. */
#include "links/binding.h"

#include "base/descriptor.h"
#include "base/error.h"
#include "base/sharing.h"
#include "base/strbuf.h"
#include "links/items.h"
#include "links/link.h"
#include "links/propagation.h"
#include "links/property.h"
#include "store/describe.h"
#include "store/slot.h"
#include "types/class.h"
#include "types/function.h"
#include "types/layout.h"
#include "types/selector.h"
#include "types/value.h"

/* One end of a binding. */
typedef struct end {
    hd_object object;
    void *component;
    const hd_property_info *info;
} end;

/* One direction of a binding, checked and ready to be made. `target.info` is NULL for an observer.
 */
typedef struct direction {
    end target, sources[HD_MAX_ARGUMENTS];
    size_t source_count;
    const hd_function *function;
    void (*hear)(hd_world *world, hd_rule *rule);
} direction;

static bool is_given(hd_property property) {
    return property.object.slot_ || property.component || property.index;
}

static bool resolve(hd_world *world, hd_property property, end *found) {
    *found = (end){property.object, property.component, NULL};
    if (hd_property_resolve(property, &found->info)) return false;
    if (!found->info) return hd_failed(hd_fail_dead(property.object, "bind it"));
    return hd_world_of(property.object) == world ||
           hd_failed(
               hd_fail_at(property.object, HD_ERROR_INVALID, "cannot be bound to another world"));
}

static void add_end(hd_strbuf *text, const end *at) {
    hd_strbuf_add_property(text, at->object, at->component, at->info);
    hd_strbuf_add(text, " (%s)", at->info->type.name);
}

static hd_status report(hd_world *world, const direction *wanted, hd_status code,
                        const char *reason) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, wanted->target.info ? "cannot bind " : "cannot observe ");
    if (wanted->target.info) add_end(&sentence, &wanted->target);
    for (size_t at = 0; at < wanted->source_count; at++) {
        hd_strbuf_add(&sentence, "%s", at ? ", " : wanted->target.info ? " to " : "");
        add_end(&sentence, &wanted->sources[at]);
    }
    if (wanted->function) {
        hd_strbuf_add(&sentence, " with ");
        hd_strbuf_add_signature(&sentence, wanted->function->signature);
    }
    hd_strbuf_add(&sentence, ": %s", reason);
    return hd_fail_with(world, code, &sentence);
}

/* Kept short, so that the static analyser can see that it gives false. */
static bool refuse(hd_world *world, const direction *wanted, hd_status code, const char *reason) {
    return hd_failed(report(world, wanted, code, reason));
}

static bool are_other_enums(const hd_property_info *a, const hd_property_info *b) {
    return a->desc->layout && b->desc->layout && !hd_type_names_match(a->type.name, b->type.name);
}

static bool check_types(hd_world *world, const direction *wanted) {
    const hd_property_info *target = wanted->target.info, *first = wanted->sources[0].info;
    if (target && (target->desc->flags & HD_PROPERTY_READ_ONLY))
        return refuse(world, wanted, HD_ERROR_READ_ONLY, "the first is read-only");
    if (!wanted->function) {
        if (!target || wanted->source_count != 1)
            return refuse(world, wanted, HD_ERROR_INVALID, "that needs a function");
        return (hd_types_fit(&first->type, &target->type) && !are_other_enums(first, target)) ||
               refuse(world, wanted, HD_ERROR_TYPE, "the types do not fit without a converter");
    }
    const hd_signature *signature = wanted->function->signature;
    if (signature->argument_count != (target ? wanted->source_count : 2) ||
        (!target && wanted->source_count != 1))
        return refuse(world, wanted, HD_ERROR_ARGUMENT_COUNT,
                      target ? "it must take one argument for each source"
                             : "it must take the old value and the new one of one property");
    for (size_t at = 0; at < signature->argument_count; at++)
        if (!hd_types_fit(&wanted->sources[target ? at : 0].info->type,
                          &signature->arguments[at].type))
            return refuse(world, wanted, HD_ERROR_TYPE, "a source does not fit its argument");
    return !target || hd_types_fit(&signature->result, &target->type) ||
           refuse(world, wanted, HD_ERROR_TYPE, "the result does not fit the target");
}

static const char *fault_in_options(const hd_binding_desc *desc, const direction *forth) {
    const end *target = &forth->target;
    if (desc->back && !desc->two_way) return "only a two-way binding has a way back";
    if ((desc->two_way || desc->on_read) && !target->info) return "an observer has no target";
    if (desc->two_way && (desc->on_read || forth->source_count > 1))
        return "a two-way binding has one source, and cannot apply on read";
    if (desc->two_way && !desc->converter != !desc->back)
        return "a two-way binding needs a converter for each direction, or none";
    const hd_node *node =
        desc->on_read ? hd_node_of(target->object, target->component, target->info) : NULL;
    return node && node->pulled_by ? "another binding applies when it is read" : NULL;
}

static bool takes_item_changes(const hd_function *function) {
    const hd_signature *signature = function->signature;
    return signature->argument_count == 1 && !signature->result.size &&
           hd_types_fit(&HD_TYPE(hd_item_change), &signature->arguments[0].type);
}

static bool keeps_children_already(hd_object parent) {
    for (const hd_node *node = hd_nodes_of(parent.slot_); node; node = node->next)
        for (int listens = 0; listens < 2; listens++)
            for (const hd_edge *edge = listens ? node->listeners : node->others; edge;
                 edge = edge->next) {
                const hd_rule *rule =
                    edge->link->sort == HD_LINK_BINDING ? (const hd_rule *)edge->link : NULL;
                if (rule && rule->keeps_children && hd_same(rule->owner, parent)) return true;
            }
    return false;
}

static bool check_hearing(hd_world *world, const hd_binding_desc *desc, const direction *wanted) {
    const hd_property_desc *list = wanted->sources[0].info->desc;
    if (wanted->target.info || wanted->source_count != 1 || !hd_is_list(list) || !wanted->function)
        return refuse(world, wanted, HD_ERROR_TYPE,
                      "that needs one list with HD_GROWABLE, a function, and no target");
    if (!desc->keeps_children) return true;
    const hd_signature *signature = wanted->function->signature;
    if (signature->argument_count != 2 ||
        !hd_types_fit(&list->type, &signature->arguments[0].type) ||
        signature->arguments[1].type.tag != HD_TYPE_OBJECT ||
        signature->result.tag != HD_TYPE_OBJECT)
        return refuse(world, wanted, HD_ERROR_TYPE,
                      "it must take an item and its child, and return the child");
    if (!desc->owner.slot_) return refuse(world, wanted, HD_ERROR_INVALID, "the parent is nil");
    return !keeps_children_already(desc->owner) ||
           refuse(world, wanted, HD_ERROR_INVALID,
                  "the parent has such a binding already; remove it, or use another parent");
}

static bool check_directions(hd_world *world, hd_binding_desc *desc, direction *forth,
                             direction *back) {
    if (is_given(desc->target) && !resolve(world, desc->target, &forth->target)) return false;
    for (size_t at = 0; at < HD_MAX_ARGUMENTS && is_given(desc->sources[at]); at++)
        if (!resolve(world, desc->sources[at], &forth->sources[forth->source_count++]))
            return false;
    if (desc->owner.slot_ && (!hd_alive(desc->owner) || hd_world_of(desc->owner) != world))
        return hd_failed(
            hd_fail_at(desc->owner, HD_ERROR_INVALID, "cannot own a binding of this world"));
    if (hd_function_keep(world, &desc->converter) || hd_function_keep(world, &desc->back))
        return false;
    forth->function = desc->converter;
    *back = (direction){forth->sources[0], {forth->target}, 1, desc->back, NULL};
    const char *fault = fault_in_options(desc, forth);
    if (fault) return refuse(world, forth, HD_ERROR_INVALID, fault);
    if (!forth->target.info && forth->function && !forth->hear &&
        takes_item_changes(forth->function))
        forth->hear = hd_hear_as_observer;
    if (forth->hear) return check_hearing(world, desc, forth);
    return check_types(world, forth) && (!desc->two_way || check_types(world, back));
}

static hd_node *link_end(hd_rule *rule, const end *at, bool listens) {
    return hd_link_to(
        &rule->link,
        &(hd_node){.object = at->object, .component = at->component, .property = at->info},
        listens);
}

/* Returns NULL, with nothing changed, if there is no memory. */
static hd_rule *make_rule(hd_world *world, const hd_binding_desc *desc, const direction *wanted) {
    const hd_property_info *target = wanted->target.info, *first = wanted->sources[0].info;
    hd_rule *rule = (hd_rule *)hd_link_make(world, HD_LINK_BINDING,
                                            sizeof *rule + (target ? 0 : hd_room_for(first)),
                                            wanted->source_count + 2);
    if (!rule) return NULL;
    rule->source_count = wanted->source_count;
    rule->function = wanted->function;
    rule->user = desc->user;
    rule->hear = wanted->hear;
    rule->keeps_children = desc->keeps_children;
    rule->is_transient = desc->is_transient;
    rule->trusts_children = desc->waits;
    rule->has_own_owner = desc->owner.slot_ != NULL;
    rule->owner = desc->owner.slot_ ? desc->owner
                  : target          ? wanted->target.object
                                    : wanted->sources[0].object;
    bool is_whole = true;
    for (size_t at = 0; at < wanted->source_count && is_whole; at++)
        is_whole = link_end(rule, &wanted->sources[at], !desc->on_read) != NULL;
    if (is_whole && target) is_whole = (rule->target = link_end(rule, &wanted->target, false));
    if (is_whole && desc->owner.slot_)
        is_whole = link_end(rule, &(end){.object = desc->owner}, false);
    if (is_whole) return rule;
    hd_link_remove(world, &rule->link);
    return NULL;
}

static bool fail_memory(hd_world *world, const direction *wanted) {
    return refuse(world, wanted, HD_ERROR_OUT_OF_MEMORY, "out of memory");
}

/* Each node learns its present value first, so that the rule hears only of later changes. */
static bool start(hd_world *world, const hd_binding_desc *desc, const direction *wanted,
                  hd_rule *rule) {
    for (size_t at = 0; at < rule->link.edge_count && !rule->link.is_removed; at++) {
        hd_node *node = rule->link.edges[at].node;
        if (node->property && !hd_announce_node(world, node)) return false;
    }
    if (rule->link.is_removed) return false;
    if (!rule->target && !rule->hear &&
        !hd_assign(world, wanted->sources[0].info->desc, rule->observed,
                   rule->link.edges[0].node->announced, &rule->link.strings))
        return fail_memory(world, wanted);
    hd_rule_classify(rule);
    hd_userdata_accept(rule->link.data);
    rule->is_ready = true;
    if (rule->link.twin) ((hd_rule *)rule->link.twin)->is_ready = true;
    if (rule->target && desc->on_read) rule->target->pulled_by = rule;
    if ((rule->target && !desc->waits) || rule->keeps_children) hd_rule_make_due(world, rule);
    return true;
}

static hd_rule *bind(hd_world *world, hd_binding_desc *desc,
                     void (*keep_children)(hd_world *world, hd_rule *rule)) {
    direction forth = {.hear = desc->keeps_children ? keep_children : NULL}, back;
    if (!check_directions(world, desc, &forth, &back)) return NULL;
    hd_rule *rule = make_rule(world, desc, &forth);
    hd_rule *twin = rule && desc->two_way ? make_rule(world, desc, &back) : NULL;
    if (twin) {
        twin->is_return = true;
        twin->link.twin = &rule->link;
        rule->link.twin = &twin->link;
    }
    if (!rule || (desc->two_way && !twin) ||
        !hd_link_keep_data(world, &rule->link, desc->user, desc->release))
        fail_memory(world, &forth);
    else if (start(world, desc, &forth, rule))
        return rule;
    if (rule) hd_link_remove(world, &rule->link);
    return NULL;
}

hd_binding hd_make_binding(const hd_binding_desc *theirs, size_t desc_size,
                           void (*keep_children)(hd_world *world, hd_rule *rule)) {
    hd_binding binding = {NULL, 0};
    hd_binding_desc desc;
    if (hd_read_desc(NULL, &desc, sizeof desc, theirs, desc_size)) return binding;
    if (!is_given(desc.sources[0])) {
        hd_fail(hd_world_of(desc.target.object), HD_ERROR_INVALID, "a binding needs a source");
        return binding;
    }
    hd_world *world = hd_world_of(desc.sources[0].object);
    if (!world || hd_refuses(world, "bind")) return binding;
    hd_changes_begin(world);
    const hd_rule *rule = bind(world, &desc, keep_children);
    if (rule) binding = (hd_binding){world, hd_link_number(world, &rule->link)};
    return hd_changes_end(world) ? binding : (hd_binding){NULL, 0};
}

bool hd_unbind(hd_binding binding) {
    if (hd_refuses(binding.world, "unbind")) return false;
    hd_link *link = hd_link_find(binding.world, HD_LINK_BINDING, binding.number);
    if (link) hd_link_remove(binding.world, link);
    return link != NULL;
}

static hd_property property_of(const hd_node *node) {
    return (hd_property){node->object, node->component, node->property->index};
}

static bool has_current_children(const hd_rule *rule) {
    if (rule->unheard || hd_world_of(rule->owner)->links.changes.running == rule) return false;
    return rule->brood || rule->trusts_children;
}

hd_binding_desc hd_describe_rule(const hd_rule *rule) {
    const hd_rule *twin = (const hd_rule *)rule->link.twin;
    const hd_node *target = rule->target;
    hd_binding_desc desc = {.converter = rule->function,
                            .back = twin ? twin->function : NULL,
                            .two_way = twin != NULL,
                            .on_read = target && target->pulled_by == rule,
                            .owner = rule->has_own_owner ? rule->owner : HD_NIL,
                            .user = rule->user,
                            .keeps_children = rule->keeps_children,
                            .is_transient = rule->is_transient};
    if (target) desc.target = property_of(target);
    desc.waits = target && (target->writer != rule || hd_node_is_stale(target));
    for (size_t at = 0; at < rule->source_count; at++) {
        desc.sources[at] = property_of(rule->link.edges[at].node);
        desc.waits |= target && hd_node_is_stale(rule->link.edges[at].node);
    }
    if (rule->keeps_children) desc.waits = has_current_children(rule);
    return desc;
}

hd_binding hd_next_binding_sized(hd_world *world, hd_binding previous, hd_binding_desc *desc,
                                 size_t desc_size) {
    const hd_link *link = hd_link_after(world, HD_LINK_BINDING, previous.number);
    while (link && ((const hd_rule *)link)->is_return) link = link->next;
    if (!link) return (hd_binding){NULL, 0};
    const hd_binding_desc ours = hd_describe_rule((const hd_rule *)link);
    hd_write_desc(desc, desc_size, &ours, sizeof ours);
    return (hd_binding){world, hd_link_number(world, link)};
}
