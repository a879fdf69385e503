/* A reload, a first load, or a redefinition, which has descriptors in place of a library.
 *
 * The new library is run on a trial world and compared with the real
 * one, and all memory is set aside. Only then does anything change, and from there on nothing
 * fails. Classes and storages keep their addresses and take new contents. */
#ifndef HERALD_SRC_RELOAD_RELOAD_H
#define HERALD_SRC_RELOAD_RELOAD_H

#include "reload/library.h"
#include "types/layout.h"

struct hd_module {
    hd_world *world;
    struct hd_module *next;
    hd_library *library; /* NULL until it has been loaded */
    /* For snapshots: the pointers that its classes' defaults have had; see pointers.c. */
    struct hd_former_default *former_defaults;
    hd_block *blocks; /* of those */
    size_t block_size;
    char path[];
};

/* A class of the module, or a descendant of one, and what it will become. */
typedef struct hd_renewal {
    struct hd_renewal *next;
    hd_class *real;   /* `staged` itself, for a new class */
    hd_class *staged; /* after the switch it has the old contents */
    const hd_class
        *model; /* in the trial world; `staged` in a redefinition; or `real`, for a descendant */
    bool moves; /* its components go to new pages */
    bool is_reshaped; /* and have another layout */
    struct hd_migration *migration;
} hd_renewal;

typedef struct hd_reload {
    hd_module *module; /* NULL for a redefinition, as are `trial` and `fresh` */
    hd_world *world, *trial;
    hd_library *fresh;
    hd_span old;          /* empty for a first load */
    hd_renewal *renewals; /* bases first */
    bool has_heirs;       /* some component points to a followed function */
    hd_block *memory;
    hd_status status;
    hd_strbuf reason;
} hd_reload;

/* Keeps the first reason, and returns false. */
bool hd_refuse_reload(hd_reload *reload, hd_status code, const char *format, ...) HD_PRINTF_(3, 4);
/* Zeroed, until the reload ends. With no memory it refuses, and returns NULL. */
void *hd_reload_allocate(hd_reload *reload, size_t size);
hd_renewal *hd_renewal_of(const hd_reload *reload, const hd_class *real);
/* Whether an address is in any library that the module has, until the switch adds the new one. */
bool hd_is_in_old_library(const hd_reload *reload, uintptr_t address);

/* The stages, once classes are staged. The world is held. The second runs `between` when the new
 * classes are in place, and before their components are rebuilt. */
bool hd_prepare_switch(hd_reload *reload);
void hd_switch_over(hd_reload *reload, void (*between)(hd_reload *reload));
void hd_finish_reload(hd_reload *reload, bool has_switched);

/* Each part checks and prepares, which may refuse, and later switches. */

bool hd_stage_classes(hd_reload *reload);
/* The parts of that, for a redefinition. The first takes a class whatever comes of it. */
bool hd_add_renewal(hd_reload *reload, hd_class *real, hd_class *staged, const hd_class *model,
                    const hd_class *base);
bool hd_stage_descendants(hd_reload *reload);
void hd_switch_classes(hd_reload *reload);
void hd_free_staged(hd_reload *reload, bool has_switched);

bool hd_prepare_migration(hd_reload *reload, hd_renewal *renewal);
/* In this order. The first runs old game code, and the last new. */
void hd_leave_old_components(const hd_renewal *renewal);
void hd_move_components(const hd_renewal *renewal);
void hd_enter_new_components(const hd_renewal *renewal);
void hd_free_migration(hd_reload *reload, const hd_renewal *renewal);

bool hd_check_functions(hd_reload *reload);
bool hd_check_nodes(hd_reload *reload);
/* Before the classes switch. Nodes then point at the staged properties, which do not move. */
void hd_switch_links(hd_reload *reload);
void hd_move_nodes(const hd_slot *slot, const void *from, void *to);
void hd_refresh_links(hd_world *world);
/* For nodes from a snapshot, whose properties' descriptions have been replaced. */
void hd_find_properties_again(hd_world *world);

/* Looks for pointers into the module's libraries: copies strings, and pins a library for the rest.
 */
bool hd_check_pointers(hd_reload *reload);
void hd_renew_default_pointers(hd_reload *reload);
void hd_renew_followed_pointers(const hd_reload *reload);
/* The same for components from a snapshot, whose defaults it renews too. */
void hd_follow_to_newest(hd_module *module);

#endif
