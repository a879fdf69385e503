/* What bindings and connections have in common. Each is a link, with an edge to the node of every
 * property, command, component or object that it depends on; when one goes, so does the link.
 *
 * Removed links and nodes are retired, and keep their `next` pointers, so a loop that holds the
 * world can go on from one. */
#ifndef HERALD_SRC_LINKS_LINK_H
#define HERALD_SRC_LINKS_LINK_H

#include "base/userdata.h"
#include "types/layout.h"

typedef struct hd_edge {
    struct hd_edge *prev, *next;
    struct hd_node *node;
    struct hd_link *link;
    bool listens;
} hd_edge;

/* The bytes in which a property's value is remembered. A reload may make one number another. */
static inline size_t hd_room_for(const hd_property_info *property) {
    return property->type.size > sizeof(long double) ? property->type.size : sizeof(long double);
}

/* It exists while it has edges. With neither a property nor an event it stands for a component,
 * and with no component for an object. */
typedef struct hd_node {
    hd_block block;
    struct hd_node *next; /* of the same object */
    void *component;
    const hd_selector *event;
    const hd_property_info *property;
    void *field; /* NULL for a computed property, or a part of one or of a list's item */
    bool
        is_irregular; /* it is not the whole of a field, so a write to another node may change it */
    bool may_see_lists;             /* and so may one that lies in no component */
    bool has_missed;                /* a change to its list, for lack of memory */
    uint32_t property_index;        /* which outlasts `property` in a snapshot */
    struct hd_item_news *last_news; /* see items.h; it means something while any is unheard */
    hd_edge *listeners, *others;
    hd_object object;
    struct hd_rule *pulled_by;    /* the binding that applies when it is read */
    const struct hd_rule *writer; /* the binding that last changed it; only ever compared */
    hd_string *strings;
    _Alignas(16) unsigned char announced[]; /* the value that its listeners last heard of */
} hd_node;

typedef enum hd_link_sort { HD_LINK_BINDING, HD_LINK_CONNECTION } hd_link_sort;

typedef struct hd_link {
    hd_block block;
    struct hd_link *prev, *next; /* in the world's list of its sort */
    struct hd_link *twin;        /* the other direction of a two-way binding */
    uint64_t serial;
    uint32_t ticket; /* its place in the table of handles */
    hd_link_sort sort;
    bool is_removed;
    hd_string *strings;
    hd_userdata *data; /* if its `user` is to be released */
    size_t edge_count;
    hd_edge *edges;
} hd_link;

/* A handle's number is a generation above an index into a table of these. */
typedef struct hd_link_ticket {
    hd_link *link;
    uint32_t generation, next_free;
} hd_link_ticket;

/* A zeroed link of `size` bytes, with room for edges. NULL, unreported, if there is no memory. */
hd_link *hd_link_make(hd_world *world, hd_link_sort sort, size_t size, size_t most_edges);
/* Adds the next edge, to the node like `wanted`. Returns that, or NULL if there is no memory. */
hd_node *hd_link_to(hd_link *link, const hd_node *wanted, bool listens);
/* Has the link release `user`, unless `release` is NULL. Returns false if there is no memory. */
bool hd_link_keep_data(hd_world *world, hd_link *link, void *user, void (*release)(void *user));
void hd_link_remove(hd_world *world, hd_link *link);

uint64_t hd_link_number(const hd_world *world, const hd_link *link);
/* NULL if it has gone. */
hd_link *hd_link_find(const hd_world *world, hd_link_sort sort, uint64_t number);
/* The one after a number, or the first after 0. */
hd_link *hd_link_after(const hd_world *world, hd_link_sort sort, uint64_t number);

/* Removes the links of a component, or of the whole object if that is NULL. */
void hd_links_cut(hd_world *world, const hd_slot *slot, const void *component);
void hd_links_free(hd_world *world);

/* Works out `field` and the two flags after it, for a new node or after a reload. */
void hd_node_aim(hd_node *node);

/* The object's node for a property, or NULL. */
hd_node *hd_node_of(hd_object object, const void *component, const hd_property_info *property);

/* Whether a binding or a connection may carry one type to the other. */
bool hd_types_fit(const hd_type *from, const hd_type *to);

#endif
