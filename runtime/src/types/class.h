/* Classes as a world holds them.
 *
 * Inherited methods and forwarding hooks are copied in, so dispatch never climbs to a base. A
 * class, and each of its handlers, keeps its address for as long as the world lives, unless a
 * reload gives it new handlers. */
#ifndef HERALD_SRC_TYPES_CLASS_H
#define HERALD_SRC_TYPES_CLASS_H

#include "base/userdata.h"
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
    hd_method method; /* NULL once it has been removed */
    hd_role role;
    hd_class *of_class;
    hd_userdata *closure; /* is called in place of `method` */
} hd_handler;

typedef struct hd_method_record {
    hd_block block;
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
    hd_userdata *hooks[HD_DUTY_FUNCTION]; /* its own that are closures, by duty */
    const hd_property_info *properties;
    size_t inherited_property_count;
    struct hd_path **paths, *paths_by_step; /* that have been named; see path.h */
    size_t path_count, path_capacity;
    hd_block *copies; /* of what its descriptor points to */
    hd_string *default_strings;
    hd_storage *storages;
    hd_storage *usual_storage; /* for its own phase and priority */
    size_t attached_count;     /* with subclasses */

    /* Each counts the bases too. */
    bool has_set_up, needs_cleanup, has_requirements, has_strings, has_lists;
    bool is_stand_in;
    bool has_closure_methods; /* now or ever */
    bool has_failed_rebuild;  /* of some component, in the last reload */
    bool has_been_in_snapshot;
    bool is_trusted, is_on_sufferance, has_strayed; /* see rewind/doubts.h */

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

/* Whether it can take part in a send for which it has no method. */
static inline bool hd_class_relays(const hd_class *of_class) {
    return of_class->is_stand_in || of_class->desc.forward_to || of_class->desc.catch_all;
}

static inline bool hd_is_in_doubt(const hd_class *of_class) {
    return of_class->desc.clean_up && !of_class->desc.rewinds && !of_class->is_trusted;
}

/* No snapshot that has been taken can be restored from now on. The words last as long as the world.
 */
static inline void hd_spoil_snapshots(hd_world *world, hd_status code, const char *before,
                                      const char *name, const char *after) {
    world->classes.spoiling =
        (hd_spoiling){world->classes.snapshots_taken, code, before, name, after};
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

/* Whether a class made from the descriptor would have a method, its own or inherited. */
bool hd_desc_answers(const hd_class_desc *desc, const hd_selector *selector);

/* None of these tells a cache, and each that returns false had no memory. A record that is given
 * has its handler's method and closure, its loop, traits, selector and `defined_in`. */
bool hd_class_put_method(hd_class *of_class, const hd_method_record *like);
/* Its base's, and then the descriptor's. */
bool hd_class_put_methods(hd_class *of_class, const hd_class_desc *desc);
/* On its author and the heirs that do not override it, all or none. */
bool hd_class_replace_method(const hd_method_record *like);
void hd_class_drop_method(const hd_class *author, const hd_selector *selector);
void hd_class_clear_methods(hd_class *of_class);

/* Registers the source's class if the world does not know it yet. */
hd_class *hd_class_define(hd_world *world, struct hd_class_source *source);

/* The same for a search. A worker cannot register it, and finds nothing; that is checked
 * afterwards. */
hd_class *hd_class_to_find(hd_world *world, struct hd_class_source *source);

/* Reads a caller's descriptor, fills in its defaults, marks its closures, and checks it. `*marked`
 * may get scratch memory to give back. Failures are reported, and the world is held. */
hd_status hd_class_read_desc(hd_world *world, hd_class_desc *desc, const void *theirs,
                             size_t their_size, bool redefines, void **marked);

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
