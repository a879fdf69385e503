/* Links, nodes and the handles of links. A link's edges lie in its own block, and a node is in its
 * object's list for just as long as it has an edge. */
#include "links/link.h"

#include "base/marks.h"
#include "store/slot.h"
#include "store/tether.h"
#include "store/watch.h"
#include "types/class.h"
#include "types/value.h"

#include <utlist.h>

/* Place 0 is never used, so 0 ends the free list, and no handle's number is 0. */
static bool add_free_ticket(hd_world *world) {
    const size_t index = world->links.ticket_count ? world->links.ticket_count : 1;
    hd_link_ticket *tickets = index < UINT32_MAX ? hd_memory_grow(world, world->links.tickets,
                                                                  &world->links.ticket_capacity,
                                                                  index + 1, sizeof *tickets)
                                                 : NULL;
    if (tickets) world->links.tickets = tickets;
    if (!tickets || !hd_marks_reserve(world, &world->links.marks, index)) return false;
    world->links.free_ticket = (uint32_t)index;
    world->links.ticket_count = index + 1;
    return true;
}

/* Makes `free_ticket` one that can be used. Returns false if there is no memory. */
static bool find_free_ticket(hd_world *world) {
    hd_link_state *links = &world->links;
    while (links->free_ticket || add_free_ticket(world)) {
        hd_link_ticket *ticket = &links->tickets[links->free_ticket];
        if (!links->marks.next ||
            hd_marks_take(&links->marks, links->free_ticket, &ticket->generation))
            return true;
        links->free_ticket = ticket->next_free;
    }
    return false;
}

hd_link *hd_link_make(hd_world *world, hd_link_sort sort, size_t size, size_t most_edges) {
    const size_t edges_at = hd_round_up(size, _Alignof(hd_edge));
    const size_t block_size = edges_at + most_edges * sizeof(hd_edge);
    hd_link *link = find_free_ticket(world) ? hd_memory_take_zeroed(world, block_size) : NULL;
    if (!link) return NULL;
    link->block.size = block_size;
    link->sort = sort;
    link->serial = ++world->links.serial;
    link->edges = (void *)((unsigned char *)link + edges_at);
    link->ticket = world->links.free_ticket;
    world->links.free_ticket = world->links.tickets[link->ticket].next_free;
    world->links.tickets[link->ticket].link = link;
    DL_APPEND(world->links.of_sort[sort], link);
    return link;
}

/* A subclass shares its base's descriptions, so they tell properties apart. */
static hd_node *find_node(const hd_node *wanted) {
    const hd_slot *slot = wanted->object.slot_;
    const hd_property_desc *desc = wanted->property ? wanted->property->desc : NULL;
    hd_node *node = hd_nodes_of(slot);
    while (node && (node->component != wanted->component || node->event != wanted->event ||
                    (node->property ? node->property->desc : NULL) != desc))
        node = node->next;
    return node;
}

hd_node *hd_node_of(hd_object object, const void *component, const hd_property_info *property) {
    return find_node(
        &(hd_node){.object = object, .component = (void *)component, .property = property});
}

void hd_node_aim(hd_node *node) {
    const hd_property_info *property = node->property;
    if (!property) return;
    node->property_index = (uint32_t)property->index;
    size_t *irregular_nodes = &node->object.slot_->details->irregular_nodes;
    *irregular_nodes -= node->is_irregular;
    node->field =
        property->is_field ? (unsigned char *)node->component + property->desc->offset : NULL;
    node->is_irregular = !node->field || property->whole;
    node->may_see_lists = node->field
                              ? hd_has_lists(property->desc)
                              : hd_class_of_component(node->object, node->component)->has_lists;
    *irregular_nodes += node->is_irregular;
}

static hd_node *add_node(const hd_node *wanted) {
    const hd_property_info *property = wanted->property;
    const size_t size = sizeof(hd_node) + (property ? hd_room_for(property) : 0);
    hd_details *details = hd_details_of(wanted->object);
    hd_node *node = details ? hd_memory_take_zeroed(hd_world_of(wanted->object), size) : NULL;
    if (!node) return NULL;
    *node = *wanted;
    node->block.size = size;
    hd_node_aim(node);
    LL_APPEND(details->nodes, node);
    wanted->object.slot_->has_links = true;
    return node;
}

hd_node *hd_link_to(hd_link *link, const hd_node *wanted, bool listens) {
    hd_node *node = find_node(wanted);
    if (!node) node = add_node(wanted);
    if (!node) return NULL;
    hd_edge *edge = &link->edges[link->edge_count++];
    *edge = (hd_edge){.node = node, .link = link, .listens = listens};
    hd_edge **list = listens ? &node->listeners : &node->others;
    DL_APPEND(*list, edge);
    return node;
}

static void remove_edge(hd_world *world, hd_edge *edge) {
    hd_node *node = edge->node;
    hd_edge **list = edge->listens ? &node->listeners : &node->others;
    DL_DELETE(*list, edge);
    if ((hd_link *)node->pulled_by == edge->link) node->pulled_by = NULL;
    if (node->listeners || node->others) return;
    hd_slot *slot = node->object.slot_;
    slot->details->irregular_nodes -= node->is_irregular;
    LL_DELETE(slot->details->nodes, node);
    hd_recount_links(world, node->object);
    hd_strings_retire(world, &node->strings);
    hd_retire(world, &node->block);
}

bool hd_link_keep_data(hd_world *world, hd_link *link, void *user, void (*release)(void *user)) {
    if (release) link->data = hd_userdata_make_for_link(world, user, release);
    return !release || link->data;
}

void hd_link_remove(hd_world *world, hd_link *link) {
    if (link->is_removed) return;
    link->is_removed = true;
    if (link->twin) {
        link->twin->twin = NULL;
        hd_link_remove(world, link->twin);
    }
    for (size_t at = 0; at < link->edge_count; at++) remove_edge(world, &link->edges[at]);
    hd_link_ticket *ticket = &world->links.tickets[link->ticket];
    ticket->link = NULL;
    /* A place whose generations are used up is never used again. */
    if (++ticket->generation != UINT32_MAX) {
        ticket->next_free = world->links.free_ticket;
        world->links.free_ticket = link->ticket;
    }
    DL_DELETE(world->links.of_sort[link->sort], link);
    hd_strings_retire(world, &link->strings);
    hd_userdata_drop(world, link->data);
    hd_retire(world, &link->block);
}

uint64_t hd_link_number(const hd_world *world, const hd_link *link) {
    return (uint64_t)world->links.tickets[link->ticket].generation << 32 | link->ticket;
}

hd_link *hd_link_find(const hd_world *world, hd_link_sort sort, uint64_t number) {
    if (!world || (uint32_t)number >= world->links.ticket_count) return NULL;
    const hd_link_ticket *ticket = &world->links.tickets[(uint32_t)number];
    return ticket->generation == number >> 32 && ticket->link && ticket->link->sort == sort
               ? ticket->link
               : NULL;
}

hd_link *hd_link_after(const hd_world *world, hd_link_sort sort, uint64_t number) {
    if (!number) return world ? world->links.of_sort[sort] : NULL;
    const hd_link *previous = hd_link_find(world, sort, number);
    return previous ? previous->next : NULL;
}

void hd_links_cut(hd_world *world, const hd_slot *slot, const void *component) {
    hd_tethers_cut(slot, component);
    /* Removing one link may free any of the nodes, so each search starts again. */
    for (;;) {
        const hd_node *node = hd_nodes_of(slot);
        while (node && component && node->component != component) node = node->next;
        if (!node) return;
        hd_link_remove(world, (node->listeners ? node->listeners : node->others)->link);
    }
}

void hd_links_free(hd_world *world) {
    hd_retire(world, world->links.lent_text);
    hd_marks_free(world, &world->links.marks);
    hd_memory_give(world, world->links.tickets,
                   world->links.ticket_capacity * sizeof(hd_link_ticket));
}

bool hd_types_fit(const hd_type *from, const hd_type *to) {
    if (from->tag != to->tag && (from->tag == HD_TYPE_FLOAT || to->tag == HD_TYPE_BOOL))
        return false;
    return hd_types_may_convert(from, to);
}
