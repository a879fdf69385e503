/* Classes as a world holds them.
 *
 * Inherited methods and forwarding hooks are copied in, so dispatch never climbs to a base. A
 * class, and each of its handlers, keeps its address for as long as the world lives, unless a
 * reload gives it new handlers. */
#ifndef HERALD_SRC_TYPES_CLASS_H
#define HERALD_SRC_TYPES_CLASS_H

#include "types/layout.h"
#include "types/selector.h"

typedef struct hd_run_ hd_run;
typedef struct hd_method_traits_ hd_method_traits;

/* The part that a component plays in a send, in the order in which they are tried. */
typedef enum hd_role {
    HD_ROLE_METHOD,
    HD_ROLE_STAND_IN,
    HD_ROLE_FORWARDER,
    HD_ROLE_CATCH_ALL,
    HD_ROLE_COUNT
} hd_role;

/* One way in which a class takes part in a send. It keeps its address when a method is replaced, so
 * that sends in flight see the new one. */
typedef struct hd_handler {
    hd_method method;
    hd_role role;
    hd_class *of_class;
} hd_handler;

typedef struct hd_method_record {
    hd_handler handler;
    size_t (*loop)(const hd_run *run, const void *message);
    bool loop_fits; /* it has one, and that steps by this class's size rather than a base's */
    hd_method_traits traits;
    const hd_selector *selector;
    const hd_class *defined_in;
    uint64_t serial; /* when it was added */
    UT_hash_handle hh;
} hd_method_record;

struct hd_class {
    void *the_one; /* first, for the hit path; NULL unless it has exactly one component */
    hd_world *world;
    /* Third, for hd_attach. It points to the class's own copies. It has no method list, and only
     * the forwarding hooks are inherited: the others are chained. */
    hd_class_desc desc;
    size_t block_size;
    hd_method_record *methods;
    /* By a selector's number modulo 64: whether it has had a method with that, and one of them. */
    uint64_t method_bits;
    hd_method_record *methods_by_bit[64];
    hd_handler roles[HD_ROLE_COUNT];
    const hd_property_info *properties;
    size_t inherited_property_count;
    hd_block *copies; /* of what its descriptor points to */
    hd_string *default_strings;
    hd_storage *storages;
    hd_storage *usual_storage; /* for its own phase and priority */
    size_t attached_count;     /* with subclasses */

    /* Each counts the bases too. */
    bool has_set_up, needs_cleanup, has_requirements, has_strings;
    bool is_stand_in;
    bool has_failed_rebuild; /* of some component, in the last reload */

    struct hd_class_source *source; /* that defined it, if a macro did */
    hd_module *module;              /* whose code it has, or NULL */
    bool is_shared;                 /* code outside that module has defined it too */
    bool is_closed; /* no component can be attached: a reload is moving them, or took the class away
                     */
    UT_hash_handle hh;
};

static inline bool hd_class_is_a(const hd_class *of_class, const hd_class *ancestor) {
    while (of_class && of_class != ancestor) of_class = of_class->desc.base;
    return of_class != NULL;
}

hd_method_record *hd_class_search_methods(const hd_class *of_class, const hd_selector *selector);

static inline hd_method_record *hd_class_find_method(const hd_class *of_class,
                                                     const hd_selector *selector) {
    const unsigned bit = hd_selector_number(selector) % 64;
    if (!(of_class->method_bits >> bit & 1)) return NULL;
    hd_method_record *likely = of_class->methods_by_bit[bit];
    return likely && likely->selector == selector ? likely
                                                  : hd_class_search_methods(of_class, selector);
}

/* Sets a method on a class and the heirs that do not override it. It tells no cache. Returns false,
 * with nothing changed, if there is no memory. */
bool hd_class_replace_method(hd_class *of_class, const hd_selector *selector, hd_method method);

/* Registers the source's class if the world does not know it yet. */
hd_class *hd_class_define(hd_world *world, struct hd_class_source *source);

/* The same for a search. A worker cannot register it, and finds nothing; that is checked
 * afterwards. */
hd_class *hd_class_to_find(hd_world *world, struct hd_class_source *source);

/* A class from a descriptor that has been checked, not yet known by name. NULL with no memory. */
hd_class *hd_class_make(hd_world *world, const hd_class_desc *desc);
void hd_class_free(hd_class *of_class);
/* Makes it known by name, or returns false if there is no memory; and the reverse. */
bool hd_class_list(hd_class *of_class);
void hd_class_unlist(hd_class *of_class);
/* Leaves an empty, closed class for those who hold a pointer to it. */
void hd_class_withdraw(hd_class *of_class);
void hd_classes_free(hd_world *world);

#endif
