/* Telling listeners what has become of a list's items.
 *
 * A node remembers its list as it does any value. An edit is repeated on that copy, at the cost of
 * the edit; after any other change the two are compared. Either gives *news*: a chain of item
 * changes, which each rule that hears items goes through at its own pace. News is retired as it is
 * made, and so are the strings that it points to, so it lasts while changes are open. */
#ifndef HERALD_SRC_LINKS_ITEMS_H
#define HERALD_SRC_LINKS_ITEMS_H

#include "links/edit.h"
#include "links/propagation.h"

typedef struct hd_item_news {
    hd_block block;
    struct hd_item_news *next;
    hd_item_change change;
    _Alignas(16) unsigned char items[];
} hd_item_news;

/* These are called while changes are open. */

/* Tells the bindings of an edit that has been made. */
void hd_announce_edit(hd_world *world, hd_object object, const void *component,
                      const hd_edit *edit);

/* For a node that may see lists, and a write that did not touch its component. */
void hd_announce_elsewhere(hd_world *world, hd_node *node, const void *start, size_t size);

/* Has a list's node remember a value that differs, and makes news of that. Returns false, with
 * nothing changed, if there is no memory. */
bool hd_remember_list(hd_world *world, hd_node *node, const hd_items *list);

/* Goes through the changes that a rule has not heard. Those that it makes meanwhile wait for its
 * next turn, so that a ring can be seen. */
void hd_hear_each(hd_world *world, hd_rule *rule,
                  void (*hear)(hd_world *world, hd_rule *rule, const hd_item_change *change));

/* The `hear` of a rule whose function takes each hd_item_change. */
void hd_hear_as_observer(hd_world *world, hd_rule *rule);

#endif
