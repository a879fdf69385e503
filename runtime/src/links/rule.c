/* Running one rule. Any getter, function or setter may remove it, so that is checked after each. */
#include "base/error.h"
#include "base/memory.h"
#include "links/items.h"
#include "links/link.h"
#include "links/propagation.h"
#include "links/property.h"
#include "types/function.h"
#include "types/layout.h"
#include "types/value.h"

static bool fail_memory(const hd_node *node) {
    return hd_failed(hd_fail_property(node->object, node->component, node->property,
                                      HD_ERROR_OUT_OF_MEMORY, "out of memory for a binding"));
}

static bool convert_at(const hd_node *node, const hd_type *from, const void *value,
                       const hd_type *to, void *converted) {
    if (HD_LIKELY_(hd_types_plainly_equal(from, to))) {
        hd_copy_small(converted, value, to->size);
        return true;
    }
    return hd_convert_passing(hd_world_of(node->object), from, value, to, converted) ||
           hd_failed(
               hd_fail_misfit(node->object, node->component, node->property, from, value, to));
}

/* `blamed` is the property that an error names. */
static bool read_as(hd_world *world, const hd_node *node, const hd_node *blamed,
                    const hd_type *type, void *converted) {
    const hd_type *own = &node->property->type;
    if (node->field) return convert_at(blamed, own, node->field, type, converted);
    hd_buffer value;
    const bool was_read =
        (hd_buffer_open(world, &value, own->size, own->align) || fail_memory(node)) &&
        hd_property_load(node->object, node->component, node->property, value.data) == HD_OK &&
        convert_at(blamed, own, value.data, type, converted);
    hd_buffer_close(world, &value);
    return was_read;
}

static bool compute(hd_world *world, const hd_rule *rule, unsigned char *message, void *result) {
    const hd_signature *signature = rule->function->signature;
    for (size_t at = 0; at < rule->source_count; at++) {
        const hd_argument *argument = &signature->arguments[at];
        const hd_node *source = rule->link.edges[at].node;
        if (!read_as(world, source, source, &argument->type, message + argument->offset) ||
            rule->link.is_removed)
            return false;
    }
    return hd_function_call(world, rule->function, rule->user, rule->owner, message, result);
}

static bool notify(hd_world *world, hd_rule *rule, unsigned char *message, void *result) {
    const hd_node *node = rule->link.edges[0].node;
    const hd_property_info *info = node->property;
    const hd_argument *arguments = rule->function->signature->arguments;
    if (hd_values_equal(info->desc, rule->observed, node->announced)) return true;
    /* The old strings are retired, so they last through the call. */
    return convert_at(node, &info->type, rule->observed, &arguments[0].type,
                      message + arguments[0].offset) &&
           (hd_assign(world, info->desc, rule->observed, node->announced, &rule->link.strings) ||
            fail_memory(node)) &&
           convert_at(node, &info->type, rule->observed, &arguments[1].type,
                      message + arguments[1].offset) &&
           hd_function_call(world, rule->function, rule->user, rule->owner, message, result);
}

/* Gives the target's value, unless the rule is an observer. */
static bool call_function(hd_world *world, hd_rule *rule, void *value) {
    const hd_signature *signature = rule->function->signature;
    const hd_node *target = rule->target;
    hd_buffer message, result;
    hd_buffer_open(world, &message, signature->message_size, signature->message_align);
    hd_buffer_open(world, &result, signature->result.size, signature->result.align);
    bool has_value = (message.data && result.data) || fail_memory(rule->link.edges[0].node);
    if (has_value && !target) notify(world, rule, message.data, result.data);
    has_value = has_value && target && compute(world, rule, message.data, result.data) &&
                convert_at(target, &signature->result, result.data, &target->property->type, value);
    hd_buffer_close(world, &result);
    hd_buffer_close(world, &message);
    return has_value;
}

/* The way back runs only if the target did not take the value as it was given. So a converter that
 * loses precision does not disturb the source, and a setter that clamps corrects it. */
static void store(hd_world *world, hd_rule *rule, const void *value) {
    hd_node *target = rule->target;
    const hd_property_info *info = target->property;
    /* A setter that refuses may still have written fields, but a list may not have the item. */
    if (hd_property_store(target->object, target->component, info, value) == HD_OK ||
        hd_root_of(info)->desc->set)
        hd_announce_edit(world, target->object, target->component, &(hd_edit){.info = info});
    target->writer = rule;
    hd_rule *back = (hd_rule *)rule->link.twin;
    if (!back || rule->link.is_removed) return;
    if (hd_values_equal(info->desc, target->announced, value))
        back->is_due = false;
    else
        hd_rule_make_due(world, back);
}

void hd_rule_apply(hd_world *world, hd_rule *rule) {
    if (HD_UNLIKELY_(rule->hear)) {
        rule->hear(world, rule);
        return;
    }
    if (!rule->target) {
        call_function(world, rule, NULL);
        return;
    }
    const hd_type *type = &rule->target->property->type;
    hd_buffer value;
    if ((hd_buffer_open(world, &value, type->size, type->align) || fail_memory(rule->target)) &&
        (rule->function
             ? call_function(world, rule, value.data)
             : read_as(world, rule->link.edges[0].node, rule->target, type, value.data)) &&
        !rule->link.is_removed)
        store(world, rule, value.data);
    hd_buffer_close(world, &value);
}

void hd_rule_classify(hd_rule *rule) {
    const hd_property_info *from = rule->link.edges[0].node->property,
                           *to = rule->target ? rule->target->property : NULL;
    rule->is_copy = !rule->function && !rule->link.twin && to && to->is_plain && from->is_plain &&
                    to->type.tag == from->type.tag && to->type.size == from->type.size;
}
