/* A world: the gate that compiled programs read, and one part for each subsystem.
 *
 * Each part is declared in the state.h of the folder that owns it. Code may use the parts of its
 * own layer and of those below; tests/package/layers.py checks that. */
#ifndef HERALD_SRC_WORLD_H
#define HERALD_SRC_WORLD_H

#include "base/state.h"
#include "links/state.h"
#include "objects/state.h"
#include "rewind/state.h"
#include "send/state.h"
#include "store/state.h"
#include "types/state.h"

struct hd_world {
    struct hd_gate gate; /* first, so that the one is found from the other */
    hd_nesting_state nesting;
    bool ended; /* it has been destroyed, and goes when it settles */
    hd_hooks hooks;
    void *user; /* the hooks', except in the trial world of a module */
    hd_memory_state memory;
    hd_error_state errors;
    hd_job_state jobs;

    hd_class_state classes;

    hd_slot_state slots;
    hd_storage_state storages;
    hd_pass_state passes;
    hd_composition_state compositions;

    hd_send_state sends;
    hd_trace_state tracing;
    hd_post_state posts;
    hd_name_state names;

    hd_link_state links;

    hd_teardown_state teardown;

    hd_module *modules;
    hd_rewind_state rewind;
};

#endif
