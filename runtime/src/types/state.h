/* The part of a world that types/ owns. */
#ifndef HERALD_SRC_TYPES_STATE_H
#define HERALD_SRC_TYPES_STATE_H

#include "base/basics.h"

/* A component whose set_up hooks are running, and which has therefore not joined its object. */
typedef struct hd_newborn {
    const struct hd_newborn *outer;
    const hd_class *of_class;
    const void *component;
    struct hd_string **strings; /* that it owns */
} hd_newborn;

/* Why the snapshots up to some number can no longer be restored: a sentence around a name. */
typedef struct hd_spoiling {
    uint64_t up_to;
    hd_status code;
    const char *before, *name, *after;
} hd_spoiling;

typedef struct hd_class_state {
    hd_class *by_name;   /* a hash table, which lists them oldest first */
    hd_class *withdrawn; /* that a reload took away; linked through `hh.next` */
    uint64_t method_serial;
    uint64_t changes;         /* after which no cache may be trusted */
    uint64_t snapshots_taken; /* the number of the last */
    hd_spoiling spoiling;
    const struct hd_definition *definitions; /* of macros' classes, in progress */
    const hd_module *entering;               /* whose entry point is running */
    bool has_failed_rebuilds; /* ever; until then no getter or setter need be checked */
    struct hd_function_record *functions;
    struct hd_known_layout *layouts; /* newest first */
    struct hd_string *lent_strings;  /* that a reload had no memory to copy */
    const hd_newborn *newborn;       /* innermost first */
} hd_class_state;

#endif
