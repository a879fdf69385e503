/* A reload, or a first load. The new library is run on a trial world and compared with the real
 * one, and all memory is set aside. Only then does anything change, and from there on nothing
 * fails. Classes and storages keep their addresses and take new contents. */
#ifndef HERALD_SRC_RELOAD_RELOAD_H
#define HERALD_SRC_RELOAD_RELOAD_H

#include "reload/library.h"
#include "types/layout.h"

struct hd_module {
    hd_world *world;
    struct hd_module *next;
    hd_library *library;     /* NULL until it has been loaded */
    hd_string *lent_strings; /* that a reload had no memory to copy */
    size_t block_size;
    char path[];
};

/* A class of the module, or a descendant of one, and what it will become. */
typedef struct hd_renewal {
    struct hd_renewal *next;
    hd_class *real;        /* `staged` itself, for a new class */
    hd_class *staged;      /* after the switch it has the old contents */
    const hd_class *model; /* in the trial world; or `real`, if the module does not define it */
    bool moves;            /* its components go to new pages */
    bool is_reshaped;      /* and have another layout */
    struct hd_migration *migration;
} hd_renewal;

typedef struct hd_reload {
    hd_module *module;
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

/* Each part checks and prepares, which may refuse, and later switches. */

bool hd_stage_classes(hd_reload *reload);
void hd_switch_classes(hd_reload *reload);
void hd_free_staged(hd_reload *reload, bool has_switched);
/* The property of `list` that carries on from `old`, or NULL. */
const hd_property_desc *hd_successor_of(const hd_property_desc *old, const hd_property_desc *list,
                                        size_t count);
bool hd_same_shape(const hd_property_desc *a, const hd_property_desc *b);

bool hd_prepare_migration(hd_reload *reload, hd_renewal *renewal);
/* In this order. The first runs old game code, and the last new. */
void hd_leave_old_components(const hd_renewal *renewal);
void hd_move_components(const hd_renewal *renewal);
void hd_enter_new_components(const hd_renewal *renewal);
void hd_free_migration(hd_reload *reload, const hd_renewal *renewal);

bool hd_check_links(hd_reload *reload);
/* Before the classes switch. Nodes then point at the staged properties, which do not move. */
void hd_switch_links(hd_reload *reload);
void hd_move_nodes(const hd_slot *slot, const void *from, void *to);
void hd_refresh_links(hd_world *world);

/* Looks for pointers into the module's libraries: copies strings, and pins a library for the rest.
 */
bool hd_check_pointers(hd_reload *reload);
void hd_renew_default_pointers(hd_reload *reload);
void hd_renew_followed_pointers(const hd_reload *reload);

#endif
