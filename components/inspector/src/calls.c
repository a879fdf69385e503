/* The monitor: the stack of calls that are running, for the log and the costs. */
#include "state.h"

static void begin_call(hd_desk *desk, const hd_trace *trace, hd_call_kind kind) {
    if (desk->depth++ >= HD_DEEPEST_CALL) return;
    hd_open_call *call = &desk->calls[desk->depth - 1];
    *call = (hd_open_call){*trace, kind, .log_depth = -1};
    if (!desk->is_aside) hd_log_call(desk, call);
    if (desk->costs.is_measuring) call->began = hd_seconds();
}

static void end_call(hd_desk *desk) {
    if (!desk->depth || --desk->depth >= HD_DEEPEST_CALL) return;
    hd_open_call *call = &desk->calls[desk->depth];
    if (!call->began) return;
    const double seconds = hd_seconds() - call->began;
    if (desk->depth) call[-1].inner_seconds += seconds;
    hd_add_cost(desk, &call->trace, seconds - call->inner_seconds);
}

static void see(const hd_trace *trace, hd_call_kind kind, void *desk) {
    if (trace->moment != HD_TRACE_END) begin_call(desk, trace, kind);
    if (trace->moment != HD_TRACE_BEGIN) end_call(desk);
}

void hd_aim_monitor(hd_desk *desk) {
    const hd_inspector *settings = desk->settings;
    const bool sees_calls =
        settings->is_open && (hd_alive(settings->selected) || desk->costs.is_measuring);
    if (sees_calls != desk->sees_calls) desk->depth = 0;
    if (!hd_same(desk->focus, settings->selected)) desk->log.total = desk->log.lines.count = 0;
    desk->sees_calls = sees_calls;
    desk->focus = settings->selected;
    hd_set_monitor(desk->world,
                   &(hd_monitor_desc){sees_calls ? see : NULL, hd_note_error, desk, desk->focus});
}
