/* The memory of lists.
 *
 * A list that lies in no other has a *hoard*: the blocks of its items, and of every string and list
 * within them. The game may reorder, copy and drop items directly, so no block belongs to any one
 * item. Instead, whenever the hoard has doubled, the blocks that no item points into are retired.
 * An item that was copied directly shares its lists with the original, so within an item only what
 * no other list can see is written in place: the room after the last item that was appended.
 *
 * Each function that returns false or NULL had no memory, and has changed no value. */
#ifndef HERALD_SRC_TYPES_HOARD_H
#define HERALD_SRC_TYPES_HOARD_H

#include "types/layout.h"

typedef struct hd_hoard {
    hd_block *blocks;
    size_t bytes, bytes_after_sweep;
    void *items; /* of the list itself */
    size_t capacity;
    struct hd_room *rooms; /* of the long lists within it that have grown, by their items */
} hd_hoard;

/* Adds a copy of a list to `fresh`, for the field at `home`; an empty list needs none. */
bool hd_hoard_copy(hd_world *world, const hd_property_desc *property, const hd_items *list,
                   void *home, hd_string **fresh);
bool hd_hoard_holds(const hd_hoard *hoard, uintptr_t address);
void hd_hoard_retire(hd_world *world, hd_hoard *hoard);

/* The hoard of a list in `owned`. A list that was assigned directly is copied first, and so moves.
 */
hd_hoard *hd_hoard_of(hd_world *world, const hd_property_desc *property, hd_items *list,
                      hd_string **owned);

/* hd_assign for a value that lies within the hoard's list. */
bool hd_hoard_assign(hd_world *world, hd_hoard *hoard, const hd_property_desc *property, void *to,
                     const void *from);

/* Inserts an item in the hoard's list, or in one within it. */
bool hd_hoard_insert(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                     hd_items *list, size_t position, const void *item);

/* Removes items from the same. It needs no memory in the hoard's own list. */
bool hd_hoard_remove(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                     hd_items *list, size_t position, size_t count);

/* Retires what the hoard's list does not use, if that is worth a look. */
void hd_hoard_tidy(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                   hd_items *list);

/* What describes one item of an array or a list. */
static inline hd_property_desc hd_item_desc(const hd_property_desc *property) {
    const unsigned of_whole =
        HD_PROPERTY_GROWABLE | HD_PROPERTY_TEXT | HD_PROPERTY_BYTES | HD_PROPERTY_COMPUTED;
    return (hd_property_desc){.name = "",
                              .type = property->type,
                              .flags = property->flags & ~of_whole,
                              .layout = property->layout};
}

#endif
