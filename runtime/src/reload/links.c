/* Keeping bindings, connections and functions good across a reload. */
#include "base/strbuf.h"
#include "links/link.h"
#include "links/propagation.h"
#include "links/property.h"
#include "reload/reload.h"
#include "store/composition.h"
#include "store/slot.h"
#include "types/class.h"
#include "types/function.h"
#include "types/layout.h"
#include "types/selector.h"
#include "types/value.h"

/* The new library's function of that name, or NULL. */
static const hd_function *heir_of(const hd_reload *reload, const hd_function *old) {
    const struct hd_module_contents *contents = reload->fresh->contents;
    for (const hd_function *const *each = contents->functions; each != contents->functions_end;
         each++)
        if (!strcmp((*each)->signature->name, old->signature->name)) return *each;
    return hd_function_named(reload->trial, old->signature->name);
}

static bool is_replaced(const hd_reload *reload, const hd_function *function) {
    return function && hd_is_in_old_library(reload, (uintptr_t)function->call);
}

static bool check_function(hd_reload *reload, const hd_function *function) {
    const hd_function *heir = is_replaced(reload, function) ? heir_of(reload, function) : function;
    if (heir == function || (heir && hd_signatures_match(heir->signature, function->signature)))
        return true;
    return hd_refuse_reload(reload, HD_ERROR_SELECTOR_CONFLICT,
                            "function '%s' has %s, but a binding or a connection uses it",
                            function->signature->name, heir ? "changed its signature" : "vanished");
}

static const hd_renewal *renewal_at(const hd_reload *reload, const hd_node *node) {
    const hd_slot *slot = node->object.slot_;
    return node->property
               ? hd_renewal_of(reload,
                               hd_class_at(slot, (size_t)hd_index_of(slot, node->component)))
               : NULL;
}

static bool check_node(hd_reload *reload, const hd_node *node, bool is_target) {
    const hd_renewal *renewal = renewal_at(reload, node);
    if (!renewal) return true;
    const hd_property_info *old = node->property,
                           *new = hd_successor_in(renewal->staged, node->property);
    const bool are_numbers = new && old->type.tag <= HD_TYPE_FLOAT &&new->type.tag <= HD_TYPE_FLOAT;
    const bool is_locked = new &&is_target && (new->desc->flags &HD_PROPERTY_READ_ONLY);
    if (new && !is_locked && (are_numbers || hd_same_shape(old->desc, new->desc))) return true;
    hd_strbuf name = HD_SENTENCE();
    hd_strbuf_add_property(&name, node->object, node->component, old);
    return hd_refuse_reload(reload, HD_ERROR_TYPE, "%s is bound, but has %s", name.buffer,
                            is_locked ? "become read-only"
                            : new     ? "changed its type"
                                      : "vanished; HD_FORMERLY follows a new name");
}

bool hd_check_nodes(hd_reload *reload) {
    for (const hd_link *link = reload->world->links.of_sort[HD_LINK_BINDING]; link;
         link = link->next)
        for (size_t at = 0; at < link->edge_count; at++)
            check_node(reload, link->edges[at].node,
                       link->edges[at].node == ((const hd_rule *)link)->target);
    return !reload->status;
}

bool hd_check_functions(hd_reload *reload) {
    hd_world *world = reload->world;
    for (const hd_link *link = world->links.of_sort[HD_LINK_BINDING]; link; link = link->next)
        check_function(reload, ((const hd_rule *)link)->function);
    hd_connection_desc desc;
    for (hd_connection each = {0}; (each = hd_next_connection(world, each, &desc)).world;) {
        check_function(reload, desc.function);
        check_function(reload, desc.guard);
    }
    for (const hd_function *each = NULL; (each = hd_next_function(reload->trial, each));) {
        const hd_function *known = hd_function_named(world, each->signature->name);
        if (known && known->call != each->call && !is_replaced(reload, known))
            hd_refuse_reload(reload, HD_ERROR_AMBIGUOUS, "another function is registered as '%s'",
                             each->signature->name);
    }
    return !reload->status;
}

/* There is room for any number where a value is remembered. */
static void convert_in_place(const hd_property_info *old, const hd_property_info *new,
                             void *value) {
    if (old->type.tag <= HD_TYPE_FLOAT && !hd_convert(&old->type, value, &new->type, value))
        memset(value, 0, new->type.size);
}

/* Returns false if its property has gone, as one may that an old hook has just bound. */
static bool switch_node(const hd_reload *reload, hd_node *node) {
    const hd_renewal *renewal = renewal_at(reload, node);
    const hd_property_info *heir =
        renewal ? hd_successor_in(renewal->staged, node->property) : node->property;
    if (!heir || heir == node->property) return heir || !renewal;
    convert_in_place(node->property, heir, node->announced);
    for (const hd_edge *edge = node->listeners; edge; edge = edge->next)
        if (!((hd_rule *)edge->link)->target && !((hd_rule *)edge->link)->hear)
            convert_in_place(node->property, heir, ((hd_rule *)edge->link)->observed);
    node->property = heir;
    return true;
}

void hd_switch_links(hd_reload *reload) {
    for (hd_link *link = reload->world->links.of_sort[HD_LINK_BINDING]; link; link = link->next)
        for (size_t at = 0; at < link->edge_count && !link->is_removed; at++)
            if (!switch_node(reload, link->edges[at].node)) hd_link_remove(reload->world, link);
    for (hd_function_record *each = reload->world->classes.functions; each; each = each->next) {
        if (!is_replaced(reload, &each->function)) continue;
        const hd_function *heir = heir_of(reload, &each->function);
        each->function.call = heir && hd_signatures_match(heir->signature, each->function.signature)
                                  ? heir->call
                                  : NULL;
        each->is_registered &= each->function.call != NULL;
        if (!each->function.call)
            hd_spoil_snapshots(reload->world, HD_ERROR_SELECTOR_CONFLICT,
                               "a reload has removed or changed function '",
                               each->function.signature->name, "'");
    }
}

void hd_move_nodes(const hd_slot *slot, const void *from, void *to) {
    for (hd_node *node = slot->details->nodes; node; node = node->next)
        if (node->component == from) node->component = to;
}

void hd_refresh_links(hd_world *world) {
    for (hd_link *link = world->links.of_sort[HD_LINK_BINDING]; link; link = link->next) {
        for (size_t at = 0; at < link->edge_count; at++) hd_node_aim(link->edges[at].node);
        hd_rule_classify((hd_rule *)link);
    }
}

void hd_find_properties_again(hd_world *world) {
    for (hd_link *link = world->links.of_sort[HD_LINK_BINDING]; link; link = link->next) {
        for (size_t at = 0; at < link->edge_count; at++) {
            hd_node *node = link->edges[at].node;
            if (node->property)
                node->property = hd_info_at(hd_class_of_component(node->object, node->component),
                                            node->property_index);
        }
    }
    hd_refresh_links(world);
}
