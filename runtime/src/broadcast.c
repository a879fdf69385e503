/* Passes over the whole world: broadcasts, and iteration over a class. */
#include "dispatch.h"
#include "error.h"
#include "object.h"

typedef struct broadcast {
    hd_dispatch dispatch;
    hd_tour tour;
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
    const uint64_t *hidden = hd_tour_hidden(&cast->tour, page);
    const size_t word = index / HD_WORD_BITS,
                 word_count = hd_round_up(page->used, HD_WORD_BITS) / HD_WORD_BITS;
    const uint64_t passed = (1ULL << index % HD_WORD_BITS) - 1;
    const uint64_t bits = reached_in_word(page, hidden, word) & ~passed;
    if (!bits) return (word + 1) * HD_WORD_BITS;

    hd_run *run = &cast->tour.run;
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
        if (record->loop && !cast->dispatch.world->trace) {
            index = run_loop(cast, record, page, index);
            continue;
        }
        const hd_cell cell = {page, (uint32_t)index++};
        if (hd_tour_reaches(&cast->tour, cell))
            hd_call_in_tour(&cast->dispatch, &cast->tour, cell, &record->handler);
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
    for (const hd_storage *storage = hd_first_storage(world); storage; storage = storage->next) {
        if (!method_for(cast, storage)) continue;
        for (hd_page *page = storage->first_page; page; page = page->next)
            for (hd_cell cell = {page, 0}; page->enabled_count && cell.index < page->used;
                 cell.index++)
                if (hd_cell_is_enabled(cell) &&
                    !is_first_responder(world, cast->dispatch.selector, cell) &&
                    !hd_tour_hide(world, &cast->tour, cell))
                    return false;
    }
    return true;
}

static hd_status run_broadcast(broadcast *cast) {
    hd_dispatch *dispatch = &cast->dispatch;
    const hd_signature *signature = &dispatch->selector->signature;
    if (!dispatch->result || (!signature->is_event && !hide_later_responders(cast)))
        return hd_fail(dispatch->world, HD_ERROR_OUT_OF_MEMORY,
                       "cannot broadcast '%s': out of memory", signature->name);
    if (!hd_dispatch_descend(dispatch, HD_NIL)) return dispatch->failure;
    bool reached_any = false;
    for (const hd_storage *storage = hd_first_storage(dispatch->world); storage;
         storage = storage->next) {
        const hd_method_record *record = method_for(cast, storage);
        for (hd_page *page = record ? storage->first_page : NULL; page; page = page->next)
            reached_any |= reach_page(cast, record, page);
    }
    dispatch->world->gate.room++;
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
        .method_serial = world->method_serial};
    hd_enter(world);
    hd_tour_begin(world, &cast.tour, false);
    status = run_broadcast(&cast);
    hd_tour_end(world, &cast.tour);
    hd_buffer_close(world, &discarded);
    hd_leave(world);
    return status;
}

struct hd_iterator {
    hd_tour tour;
    const hd_class *of_class;
    const hd_storage *next_storage;
    hd_cell next;
};

static void start_iterator(hd_iterator *iterator, const hd_class *of_class) {
    *iterator = (hd_iterator){.of_class = of_class,
                              .tour.includes_disabled = true,
                              .next_storage = hd_first_storage(of_class->world)};
}

hd_iterator *hd_each_begin(hd_class *of_class) {
    if (!of_class) return NULL;
    hd_world *world = of_class->world;
    hd_iterator *iterator = hd_scratch_take(world, sizeof *iterator, _Alignof(hd_iterator));
    if (!iterator) {
        hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot loop over %s: out of memory",
                of_class->desc.name);
        return NULL;
    }
    start_iterator(iterator, of_class);
    hd_begin_game_hold(world);
    hd_enter(world);
    hd_tour_begin(world, &iterator->tour, true);
    return iterator;
}

void *hd_each_next(hd_iterator *iterator, hd_object *owner) {
    while (iterator) {
        const hd_cell cell = iterator->next;
        if (!cell.page) {
            const hd_storage *storage = iterator->next_storage;
            if (!storage) break;
            iterator->next_storage = storage->next;
            if (hd_class_is_a(storage->of_class, iterator->of_class))
                iterator->next = (hd_cell){storage->first_page, 0};
        } else if (cell.index == cell.page->used) {
            iterator->next = (hd_cell){cell.page->next, 0};
        } else {
            iterator->next.index++;
            if (!hd_tour_reaches(&iterator->tour, cell)) continue;
            /* hd_the asks for no owner, and also finds what is being told of its object's death. */
            if (!owner) return hd_cell_data(cell);
            *owner = hd_object_at(iterator->of_class->world, cell.page->owners[cell.index]);
            if (!(owner->id_ & HD_GENERATION)) return hd_cell_data(cell);
        }
    }
    if (owner) *owner = HD_NIL;
    return NULL;
}

void hd_each_end(hd_iterator *iterator) {
    if (!iterator) return;
    hd_world *world = iterator->of_class->world;
    hd_tour_end(world, &iterator->tour);
    hd_scratch_give(world, iterator);
    hd_end_game_hold(world);
    hd_leave(world);
}

void *hd_the_component(hd_class *of_class) {
    if (!of_class || !of_class->attached_count) return NULL;
    if (of_class->attached_count > 1) {
        hd_fail(of_class->world, HD_ERROR_AMBIGUOUS,
                "the world has %zu components of class %s, not one", of_class->attached_count,
                of_class->desc.name);
        return NULL;
    }
    if (!of_class->the_one) {
        hd_iterator iterator;
        start_iterator(&iterator, of_class);
        of_class->the_one = hd_each_next(&iterator, NULL);
    }
    return of_class->the_one;
}

void *hd_the_slowly_(hd_world *world, struct hd_class_source *source) {
    return hd_the_component(hd_class_from_source_(world, source));
}
