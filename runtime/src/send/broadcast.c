/* Broadcasts. Each is a pass over the storages whose class has the method. HD_METHOD generates a
 * loop with the method inlined, which is handed runs of cells; it returns early when its run is
 * interrupted, and the rest of the page is then looked at again. */
#include "base/memory.h"
#include "base/nesting.h"
#include "send/delivery.h"
#include "send/dispatch.h"
#include "send/walk.h"
#include "store/composition.h"
#include "store/order.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/storage.h"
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

static uint64_t reached_in_word(const hd_page *page, const uint64_t *hidden, size_t word) {
    return page->enabled[word] & ~(hidden ? hidden[word] : 0);
}

/* Hands the method's loop the longest stretch that starts at `index`: a run of full words as a
 * count, or one word's cells as bits. Returns the index to go on from. */
static size_t run_loop(broadcast *cast, const hd_method_record *record, const hd_page *page,
                       size_t index) {
    const uint64_t *hidden = hd_pass_hidden(&cast->pass, page);
    const size_t word = index / HD_WORD_BITS,
                 word_count = hd_round_up(page->used, HD_WORD_BITS) / HD_WORD_BITS;
    const uint64_t passed = (1ULL << index % HD_WORD_BITS) - 1;
    const uint64_t bits = reached_in_word(page, hidden, word) & ~passed;
    if (!bits) return (word + 1) * HD_WORD_BITS;

    hd_run *run = &cast->pass.run;
    size_t end = word;
    if (!hidden && !passed && page->enabled_count == page->used)
        end = page->used / HD_WORD_BITS;
    else if (bits == UINT64_MAX)
        while (end < word_count && reached_in_word(page, hidden, end) == UINT64_MAX) end++;
    const size_t start = word * HD_WORD_BITS;
    run->components = page->cells + start * page->storage->stride;
    run->owners = page->owners + start;
    run->slot_pages = cast->dispatch.world->gate.slot_pages;
    run->count = (end - word) * HD_WORD_BITS;
    run->bits = bits;
    run->interrupted = false;
    return start + record->loop(run, cast->dispatch.message);
}

/* Processors do not look ahead across the end of a page of memory, so each is asked for early.
 * For a storage that the caches can hold, that would only cost time. */
static void prefetch(const hd_page *page) {
#if HD_EXTENSIONS_
    enum { PAGES_IN_CACHE = 64 };
    if (page->storage->page_count <= PAGES_IN_CACHE) return;
    for (size_t at = 0; at < page->used * page->storage->stride; at += 4096)
        __builtin_prefetch(page->cells + at);
#else
    (void)page;
#endif
}

/* Returns whether anyone was there to be reached. */
static bool reach_page(broadcast *cast, const hd_method_record *record, hd_page *page) {
    const bool has_recipients = page->enabled_count > 0;
    if (has_recipients) prefetch(page);
    for (size_t index = 0; page->enabled_count && index < page->used;) {
        if (record->loop && !cast->dispatch.world->tracing.hook) {
            index = run_loop(cast, record, page, index);
            continue;
        }
        const hd_cell cell = {page, (uint32_t)index++};
        if (hd_pass_reaches(&cast->pass, cell))
            hd_call_in_pass(&cast->dispatch, &cast->pass, cell, &record->handler);
    }
    return has_recipients;
}

static bool is_first_responder(hd_world *world, const hd_selector *selector, hd_cell cell) {
    hd_slot *slot = hd_slot_at(world, cell.page->owners[cell.index]);
    const struct hd_send_entry *entry = hd_entry_for(world, slot, selector);
    const int32_t index = entry && entry->direct_key == selector->key
                              ? (int32_t)entry->index
                              : hd_first_responder(slot, selector, 0);
    return slot->components[index] == hd_cell_data(cell);
}

/* Who is first is decided before any method runs, because a handler may change it. */
static bool hide_later_responders(broadcast *cast) {
    hd_world *world = cast->dispatch.world;
    for (size_t at = 0; at < cast->order->count; at++) {
        const hd_storage *storage = cast->order->storages[at];
        if (!method_for(cast, storage)) continue;
        for (hd_page *page = storage->first_page; page; page = page->next)
            for (hd_cell cell = {page, 0}; page->enabled_count && cell.index < page->used;
                 cell.index++)
                if (hd_cell_is_enabled(cell) &&
                    !is_first_responder(world, cast->dispatch.selector, cell) &&
                    !hd_pass_hide(world, &cast->pass, cell))
                    return false;
    }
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
    bool reached_any = false;
    size_t deserted = 0;
    for (size_t at = 0; at < cast->order->count; at++) {
        const hd_storage *storage = cast->order->storages[at];
        const hd_method_record *record = method_for(cast, storage);
        for (hd_page *page = record ? storage->first_page : NULL; page; page = page->next)
            reached_any |= reach_page(cast, record, page);
        deserted += storage != storage->of_class->usual_storage && hd_storage_is_empty(storage);
    }
    /* Storages of priorities that are no longer used live on in compositions that no object has. */
    if (deserted > FEW_DESERTED + cast->order->count / 2) hd_compositions_sweep(dispatch->world);
    hd_unnest(dispatch->world);
    if (!reached_any) hd_trace_now(dispatch, HD_TRACE_UNANSWERED, HD_NIL, NULL);
    return HD_OK;
}

hd_status hd_broadcast_message(hd_world *world, const hd_selector *selector, const void *message) {
    if (!world) return hd_fail(NULL, HD_ERROR_INVALID, "cannot broadcast: the world is NULL");
    hd_status status = hd_check_message(world, selector, &message);
    if (status) return status;
    const hd_type *type = &selector->signature.result;
    hd_buffer discarded;
    broadcast cast = {
        .dispatch = {world, selector, message,
                     .result = hd_buffer_open(world, &discarded, type->size, type->align)},
        .method_serial = world->classes.method_serial};
    hd_enter(world);
    hd_pass_begin(world, &cast.pass, false);
    status = run_broadcast(&cast);
    hd_pass_end(world, &cast.pass);
    hd_buffer_close(world, &discarded);
    hd_leave(world);
    return status;
}
