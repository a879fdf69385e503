/* Carrying a change through the bindings. A node remembers the value that its listeners last heard
 * of, so announcing what has not changed does nothing. */
#ifndef HERALD_SRC_LINKS_PROPAGATION_H
#define HERALD_SRC_LINKS_PROPAGATION_H

#include "base/nesting.h"
#include "links/link.h"

/* One direction of a binding, or an observer. Its first edges lead to its sources. */
typedef struct hd_rule {
    hd_link link;
    hd_node *target; /* NULL for an observer */
    size_t source_count;
    const hd_function *function;
    void *user;
    hd_object owner;
    bool is_copy;   /* from one plain field to another of the same type */
    bool is_ready;  /* it has been made whole, and may run */
    bool is_return; /* the half of a two-way binding that leads to the source */
    bool has_own_owner;

    /* For one that hears of a list's items in place of values; see items.h. */
    void (*hear)(hd_world *world, struct hd_rule *rule);
    struct hd_item_news *unheard;
    bool is_transient;
    bool keeps_children;
    bool trusts_children;   /* those that it finds at first are up to date */
    struct hd_brood *brood; /* see objects/children.c */

    bool is_due;     /* a source has changed since it ran */
    bool is_waiting; /* it is in the queue, or in the order of this round */
    struct hd_rule *next_waiting, *next_in_order;
    struct hd_rule *cause; /* the rule that made it due */
    size_t depth;          /* how long that chain of causes is */
    uint64_t last_change;  /* the number of the change in which it last ran */

    /* Its place in a search: for the order of a round, or for what a read must apply first. */
    struct hd_rule *came_from;
    const hd_node *searched; /* its target, or a node that overlaps it */
    const hd_edge *next_edge;
    size_t next_source;
    uint64_t last_read;
    bool is_being_read;

    _Alignas(16) unsigned char observed[]; /* the value that an observer last saw */
} hd_rule;

/* Between these two the world is held, and rules only become due. They run at the outermost end,
 * which returns false if the world's memory is gone. */
static inline void hd_changes_begin(hd_world *world) {
    hd_enter(world);
    world->links.changes.open++;
}
bool hd_changes_end(hd_world *world);

/* hd_changed_bytes for the whole of a plain field, on an object that has links. */
void hd_field_written(hd_object object, const void *field, size_t size);

/* The rest are called between those two. */

void hd_rule_make_due(hd_world *world, hd_rule *rule);
/* Tells a node's listeners if its value has changed. Returns false if it could not be read. */
bool hd_announce_node(hd_world *world, hd_node *node);
/* The same for all of an object's nodes but one, which may be NULL, that a write may have changed.
 */
void hd_announce_bytes(hd_world *world, hd_slot *slot, const void *start, size_t size,
                       const hd_node *except);
void hd_tell_listeners(hd_world *world, hd_node *node);
/* Whether the node's field has been written without a word. */
bool hd_node_is_stale(const hd_node *node);

/* Sets `is_copy`. */
void hd_rule_classify(hd_rule *rule);
/* Works out a rule's value and stores it, or calls its observer. */
void hd_rule_apply(hd_world *world, hd_rule *rule);

/* Applies a binding because its target is being read, after any that its sources have. */
void hd_pull(hd_world *world, hd_rule *rule);

#endif
