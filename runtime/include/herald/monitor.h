/* Watching a running game, as a debugger or a profiler does. Unlike the trace hook, a monitor
 * leaves broadcasts at their full speed. */
#ifndef HERALD_MONITOR_H
#define HERALD_MONITOR_H

#include <herald/inspect.h>
#include <herald/property.h>

HD_BEGIN_C_

/* What lies between an HD_TRACE_BEGIN and its HD_TRACE_END. */
typedef enum hd_call_kind {
    HD_CALL_METHOD,
    HD_CALL_CATCH_ALL,
    HD_CALL_FORWARD, /* a forwarder or a stand-in hands the message to another object */
    /* A broadcast goes through a class, with no `object` or `component`. Of the methods that it
     * calls meanwhile, only those of the focus are shown. */
    HD_CALL_SWEEP
} hd_call_kind;

/* Either function may be NULL. They may read the world, and must not change it or report. */
typedef struct hd_monitor_desc {
    /* While there is one, single sends are as slow as with a trace hook. */
    void (*on_call)(const hd_trace *trace, hd_call_kind kind, void *user);
    /* Sees each error and warning before the world's hook does. `about` may be nil or dead. */
    void (*on_error)(const hd_error *error, hd_object about, void *user);
    void *user;
    hd_object focus;
} hd_monitor_desc;

/* hd_set_monitor for other languages: `desc_size` is the size of the caller's descriptor. */
HD_API hd_status hd_set_monitor_sized(hd_world *world, const hd_monitor_desc *desc,
                                      size_t desc_size);

/* Replaces the world's monitor; NULL removes it. From inside a handler, the calls that are running
 * may end unseen, or be seen only to end. */
HD_INLINE_ hd_status hd_set_monitor(hd_world *in, const hd_monitor_desc *desc) {
    return hd_set_monitor_sized(in, desc, sizeof *desc);
}

/* Reads a property into `value`, which has just its type, with no effect but its getter's: a
 * binding that applies on reads does not. Hold the world for as long as strings and lists in it are
 * used. */
HD_API hd_status hd_peek(hd_property property, void *value);

/* Just before hd_fail or hd_raise: says which object that error is about. */
HD_API void hd_blame(hd_object object);

HD_END_C_

#endif
