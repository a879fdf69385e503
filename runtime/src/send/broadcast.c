/* Broadcasts. Each is a pass over the storages whose class has the method. */
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "send/dispatch.h"
#include "send/lookahead.h"
#include "send/parallel.h"
#include "send/sweep.h"
#include "store/column.h"
#include "store/composition.h"
#include "store/order.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/storage.h"
#include "store/walk.h"
#include "types/class.h"
#include "types/selector.h"

enum { FEW_DESERTED = 32 };

typedef struct broadcast {
    hd_dispatch dispatch;
    hd_storage_pass pass;
    const hd_order *order;
    uint64_t method_serial; /* methods added after the start bring no new recipients */
} broadcast;

static const hd_method_record *method_for(const broadcast *cast, const hd_storage *storage) {
    if (!storage->of_class->attached_count) return NULL;
    const hd_method_record *record =
        hd_class_find_method(storage->of_class, cast->dispatch.selector);
    return record && record->serial <= cast->method_serial ? record : NULL;
}

/* Processors do not look ahead across the end of a page of memory, so each is asked for early.
 * For a storage that the caches can hold, that would only cost time. */
static void prefetch(const hd_page *page) {
    enum { PAGES_IN_CACHE = 64 };
    if (page->storage->body_count <= PAGES_IN_CACHE) return;
    for (size_t at = 0; at < page->used * page->storage->stride; at += 4096)
        HD_PREFETCH(page->cells + at);
}

/* Gives the cells of the monitor's focus in turn, and false after the last. */
static bool focus_cell_at(const hd_world *world, size_t index, hd_cell *cell) {
    const hd_object focus = world->tracing.monitor.focus;
    if (!world->tracing.monitor.on_call || !hd_alive(focus) ||
        !hd_component_at(focus, index, &(hd_component){0}))
        return false;
    *cell = hd_cell_at(focus.slot_, index);
    return true;
}

HD_COLD static bool has_focus(const hd_world *world, const hd_page *page) {
    hd_cell cell;
    for (size_t at = 0; focus_cell_at(world, at, &cell); at++)
        if (cell.page == page) return true;
    return false;
}

/* A parallel method runs on other threads, so it is shown beforehand. */
HD_COLD static void show_focus(const broadcast *cast, const hd_storage *storage,
                               const hd_handler *handler) {
    const hd_world *world = cast->dispatch.world;
    hd_cell cell;
    for (size_t at = 0; focus_cell_at(world, at, &cell); at++) {
        if (cell.page->storage != storage || !hd_pass_reaches(&cast->pass, cell)) continue;
        for (hd_trace_moment moment = HD_TRACE_BEGIN; moment <= HD_TRACE_END; moment++)
            hd_tell_monitor(&cast->dispatch, moment, HD_CALL_METHOD, world->tracing.monitor.focus,
                            &(hd_recipient){hd_cell_data(cell), handler});
    }
}

/* With no memory for columns the method finds its siblings itself, as it does in a send. */
static void reach_page(broadcast *cast, hd_sweep *sweep, hd_page *page) {
    const hd_world *world = cast->dispatch.world;
    const bool has_loop = hd_sweep_turn_to(sweep, page, hd_column_for) &&
                          !(world->tracing.is_on && has_focus(world, page));
    prefetch(page);
    size_t index = has_loop && hd_can_sweep(sweep, world) && hd_is_scattered(page)
                       ? hd_sweep_ahead(sweep, page)
                       : 0;
    while (page->enabled_count && index < page->used) {
        if (has_loop && hd_can_sweep(sweep, world)) {
            index = hd_sweep_on(sweep, page, index, page->used);
            continue;
        }
        const hd_cell cell = {page, (uint32_t)index++};
        if (hd_pass_reaches(&cast->pass, cell))
            hd_call_in_pass(&cast->dispatch, &cast->pass, cell, &sweep->record->handler);
    }
}

/* Returns whether anyone was there to be reached. */
static bool reach_storage(broadcast *cast, const hd_storage *storage) {
    const hd_method_record *record = method_for(cast, storage);
    hd_page *page = record ? storage->first_page : NULL;
    while (page && !page->enabled_count) page = page->next;
    if (!page) return false;
    const bool is_seen = cast->dispatch.world->tracing.is_on;
    const hd_recipient all = {NULL, &record->handler};
    if (HD_UNLIKELY_(is_seen)) {
        hd_tell_monitor(&cast->dispatch, HD_TRACE_BEGIN, HD_CALL_SWEEP, HD_NIL, &all);
        if (record->traits.is_parallel) show_focus(cast, storage, &record->handler);
    }
    hd_sweep sweep;
    sweep.pass = &cast->pass;
    sweep.run = &cast->pass.run;
    sweep.record = record;
    sweep.message = cast->dispatch.message;
    for (size_t place = 0; place < record->traits.sibling_count; place++)
        sweep.siblings[place] =
            hd_class_from_source_(cast->dispatch.world, record->traits.siblings[place]);
    if (record->traits.is_parallel)
        hd_sweep_in_parallel(&cast->dispatch, &sweep, storage);
    else
        for (; page; page = page->next)
            if (page->enabled_count) reach_page(cast, &sweep, page);
    if (HD_UNLIKELY_(is_seen))
        hd_tell_monitor(&cast->dispatch, HD_TRACE_END, HD_CALL_SWEEP, HD_NIL, &all);
    return true;
}

/* The enabled cells of a word whose objects have an earlier responder. */
static uint64_t later_in_word(const broadcast *cast, hd_page *page, const hd_column *column,
                              size_t word) {
    if (column) return column->words[word].marked & page->enabled[word];
    uint64_t later = 0;
    for (uint64_t bits = page->enabled[word]; bits; bits &= bits - 1) {
        const hd_cell cell = {page, (uint32_t)(word * HD_WORD_BITS + hd_lowest_bit_(bits))};
        const hd_slot *slot = hd_slot_at(cast->dispatch.world, page->owners[cell.index]);
        if (slot->components[hd_first_responder(slot, cast->dispatch.selector, 0)] !=
            hd_cell_data(cell))
            later |= bits & -bits;
    }
    return later;
}

static bool hide_later_on_page(broadcast *cast, hd_page *page) {
    const hd_column *column = hd_column_for(page, (hd_topic){.selector = cast->dispatch.selector});
    uint64_t *hidden = NULL;
    for (size_t word = 0; word < hd_word_count(page->used); word++) {
        const uint64_t later = later_in_word(cast, page, column, word);
        if (!later) continue;
        if (!hidden && !(hidden = hd_pass_mask(cast->dispatch.world, &cast->pass, page)))
            return false;
        hidden[word] = later;
    }
    return true;
}

/* Who is first is decided before any method runs, because a handler may change it. */
static bool hide_later_responders(broadcast *cast) {
    for (size_t at = 0; at < cast->order->count; at++)
        for (hd_page *page = cast->order->storages[at]->first_page; page; page = page->next)
            if (page->enabled_count && !hide_later_on_page(cast, page)) return false;
    return true;
}

static hd_status run_broadcast(broadcast *cast) {
    hd_dispatch *dispatch = &cast->dispatch;
    const hd_signature *signature = &dispatch->selector->signature;
    cast->order = hd_order_for_selector(dispatch->world, dispatch->selector);
    if (!dispatch->result || !cast->order || (!signature->is_event && !hide_later_responders(cast)))
        return hd_fail(dispatch->world, HD_ERROR_OUT_OF_MEMORY,
                       "cannot broadcast '%s': out of memory", signature->name);
    if (!hd_dispatch_descend(dispatch, HD_NIL)) return dispatch->failure;
    const hd_listener outer = hd_listen(dispatch->world);
    bool reached_any = false;
    size_t deserted = 0;
    for (size_t at = 0; at < cast->order->count; at++) {
        const hd_storage *storage = cast->order->storages[at];
        reached_any |= reach_storage(cast, storage);
        deserted += storage != storage->of_class->usual_storage && hd_storage_is_empty(storage);
    }
    /* Storages of priorities that are no longer used live on in compositions that no object has. */
    if (deserted > FEW_DESERTED + cast->order->count / 2) hd_compositions_sweep(dispatch->world);
    const hd_status raised = hd_stop_listening(dispatch->world, outer);
    hd_unnest(dispatch->world);
    if (!reached_any) hd_trace_now(dispatch, HD_TRACE_UNANSWERED, HD_NIL, NULL);
    return raised;
}

hd_status hd_broadcast_message(hd_world *world, const hd_selector *selector, const void *message) {
    if (!world) return hd_fail(NULL, HD_ERROR_INVALID, "cannot broadcast: the world is NULL");
    hd_status status = hd_check_message(world, selector, &message);
    if (status) return status;
    if (hd_refuses_named(world, "broadcast", selector->signature.name)) return HD_ERROR_PARALLEL;
    const hd_type *type = &selector->signature.result;
    hd_buffer discarded;
    /* Here and for a sweep, zeroing the whole would be much of the cost of a small broadcast. */
    broadcast cast;
    cast.dispatch =
        (hd_dispatch){world, selector, message,
                      .result = hd_buffer_open(world, &discarded, type->size, type->align)};
    cast.method_serial = world->classes.method_serial;
    hd_enter(world);
    hd_pass_begin(world, &cast.pass, false);
    status = run_broadcast(&cast);
    hd_pass_end(world, &cast.pass);
    hd_buffer_close(world, &discarded);
    hd_leave(world);
    return status;
}
