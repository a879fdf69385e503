/* Two components of one object have the same siblings, so they must not run at once. Such twins are
 * left out of the ordinary jobs, and have one of their own. */
#include "send/parallel.h"

#include "base/jobs.h"
#include "base/sharing.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/slot.h"

#include <stdatomic.h>

/* Enough that no thread waits long for the last. */
enum { MOST_JOBS = 128 };

typedef struct job {
    hd_cell start;
    size_t length; /* in cells, over as many pages as that takes */
    bool is_for_twins;
    atomic_bool is_begun;
    hd_worker worker;
    uint32_t culprit; /* the slot whose method had the error that was kept */
} job;

typedef struct batch {
    hd_sweep sweep;
    hd_method_record record; /* a copy, for the trace hook may replace the method */
    bool minds_twins;
    job *jobs;
    size_t count;
} batch;

static void *sibling_of(const hd_sweep *sweep, hd_cell cell, size_t place) {
    const hd_class *of_class = sweep->siblings[place];
    if (!of_class) return NULL;
    const hd_column *column = hd_column_of(cell.page, (hd_topic){.sibling = of_class});
    if (column) return column->siblings[cell.index];
    const hd_slot *slot = hd_slot_at(of_class->world, cell.page->owners[cell.index]);
    const int32_t index = hd_first_of_class(slot, of_class);
    return index < 0 ? NULL : slot->components[index];
}

/* For a subclass, or a page that had no memory for columns, or one that may have twins. */
static void call_alone(const hd_sweep *sweep, hd_cell cell) {
    void *siblings[HD_MOST_SIBLINGS_];
    hd_run *run = sweep->run;
    *run = (hd_run){.bits = 1};
    for (size_t place = 0; place < sweep->record->traits.sibling_count; place++) {
        siblings[place] = sibling_of(sweep, cell, place);
        run->siblings[place] = &siblings[place];
    }
    hd_run_aim(run, cell.page->storage->of_class->world, cell.page, cell.index);
    sweep->record->loop(run, sweep->message);
}

static bool is_twin(hd_cell cell) {
    const hd_storage *storage = cell.page->storage;
    const hd_composition *composition =
        hd_composition_of(hd_slot_at(storage->of_class->world, cell.page->owners[cell.index]));
    size_t count = 0;
    for (size_t index = 0; composition->has_twins && count < 2 && index < composition->count;
         index++)
        count += composition->members[index].storage == storage;
    return count == 2;
}

static void run_on_page(const batch *all, job *own, hd_sweep *sweep, hd_cell cell, size_t limit) {
    const bool has_loop = !all->minds_twins && hd_sweep_turn_to(sweep, cell.page, hd_column_of);
    while (cell.index < limit) {
        if (has_loop) {
            cell.index = (uint32_t)hd_sweep_on(sweep, cell.page, cell.index, limit);
        } else {
            if (hd_pass_reaches(sweep->pass, cell) &&
                (all->minds_twins && is_twin(cell)) == own->is_for_twins)
                call_alone(sweep, cell);
            cell.index++;
        }
        if (sweep->run->interrupted) own->culprit = cell.page->owners[cell.index - 1];
        sweep->run->interrupted = false;
    }
}

static void run_job(void *erased, size_t index) {
    const batch *all = erased;
    if (index >= all->count || atomic_exchange(&all->jobs[index].is_begun, true)) return;
    job *own = &all->jobs[index];
    hd_run run = {0};
    hd_sweep sweep = all->sweep;
    sweep.run = &run;
    own->worker.stop = &run.interrupted;
    hd_worker *outer = hd_set_worker(&own->worker);
    size_t left = own->length;
    for (hd_cell cell = own->start; left; cell = (hd_cell){cell.page->next, 0}) {
        const size_t here =
            cell.page->used - cell.index < left ? cell.page->used - cell.index : left;
        run_on_page(all, own, &sweep, cell, cell.index + here);
        left -= here;
    }
    hd_set_worker(outer);
}

/* With no memory for many jobs, `alone` holds one for the twins and one for the rest. */
static void plan_jobs(hd_world *world, batch *all, const hd_storage *storage, job alone[2]) {
    size_t total = 0;
    for (hd_page *page = storage->first_page; page; page = page->next) {
        if (page->enabled_count) hd_sweep_turn_to(&all->sweep, page, hd_column_for);
        total += page->used;
    }
    job *many = hd_scratch_take(world, (MOST_JOBS + 1) * sizeof(job), _Alignof(job));
    all->jobs = many ? many : alone;
    size_t length = many ? (total + MOST_JOBS - 1) / MOST_JOBS : total;
    if (length > HD_WORD_BITS) length = hd_round_up(length, HD_WORD_BITS);
    hd_cell cell = {storage->first_page, 0};
    if (all->minds_twins) all->jobs[all->count++] = (job){cell, total, true, .worker.world = world};
    for (size_t done = 0; cell.page && done < total;
         done += length, cell.index += (uint32_t)length) {
        for (; cell.page->next && cell.index >= cell.page->used; cell.page = cell.page->next)
            cell.index -= cell.page->used;
        all->jobs[all->count++] =
            (job){cell, total - done < length ? total - done : length, .worker.world = world};
    }
}

/* The extra pass has no masks, which keeps every attach off its quick path. */
static void run_shared(hd_world *world, batch *all) {
    hd_storage_pass fence;
    hd_pass_begin(world, &fence, false);
    const int levels = hd_share(world);
    hd_run_jobs(world, run_job, all, all->count);
    /* The game's job system may have left some out. */
    for (size_t index = 0; index < all->count; index++) run_job(all, index);
    hd_unshare(world, levels);
    hd_pass_end(world, &fence);
}

/* Moves on to the first cell from here that the pass reaches, or returns false. */
static bool find_reached(const hd_storage_pass *pass, hd_cell *cell) {
    while (hd_next_owned(cell) && !hd_pass_reaches(pass, *cell)) cell->index++;
    return cell->page != NULL;
}

/* No note says which fields hd_changed was given, so all that the method may touch is announced. It
 * is one batch, so that no binding can take a later one's component away first. */
static void announce_changes(hd_world *world, const batch *all, const hd_storage *storage) {
    const hd_announcer *announcer = NULL;
    for (size_t at = 0; at < all->count && !announcer; at++)
        announcer = all->jobs[at].worker.announcer;
    if (!announcer) return;
    announcer->begin(world);
    for (hd_cell cell = {storage->first_page, 0}; find_reached(all->sweep.pass, &cell);
         cell.index++) {
        const hd_object owner = hd_object_at(world, cell.page->owners[cell.index]);
        announcer->changed(owner, hd_cell_data(cell), storage->stride);
        for (size_t place = 0;
             place < all->record.traits.sibling_count && hd_pass_reaches(all->sweep.pass, cell);
             place++) {
            const void *sibling = sibling_of(&all->sweep, cell, place);
            if (sibling) announcer->changed(owner, sibling, all->sweep.siblings[place]->desc.size);
        }
    }
    announcer->end(world);
}

/* Registers the classes that workers could not. Finding none was right unless they had some. */
static void meet_strangers(const hd_dispatch *dispatch, const batch *all) {
    for (const job *each = all->jobs; each < all->jobs + all->count; each++) {
        for (size_t at = 0; at < HD_MOST_STRANGERS && each->worker.strangers[at]; at++) {
            struct hd_class_source *source = each->worker.strangers[at];
            const hd_class *met = hd_class_known_(dispatch->world, source)
                                      ? NULL
                                      : hd_class_define(dispatch->world, source);
            if (met && met->attached_count)
                hd_fail(dispatch->world, HD_ERROR_PARALLEL,
                        "'%s' of %s ran in parallel, and found no %s because it had another "
                        "definition of that class; call HD_REGISTER for it first",
                        dispatch->selector->signature.name, all->record.defined_in->desc.name,
                        met->desc.name);
        }
    }
}

/* Announcing runs game code, so the culprit is named before that. */
static void tell_outcome(const hd_dispatch *dispatch, const batch *all, const hd_storage *storage) {
    const job *worst = NULL;
    size_t count = 0;
    for (const job *each = all->jobs; each < all->jobs + all->count; each++) {
        if (each->culprit &&
            (!worst || hd_gravity_of(each->worker.code) > hd_gravity_of(worst->worker.code)))
            worst = each;
        count += each->worker.error_count;
    }
    const hd_object culprit = worst ? hd_object_at(dispatch->world, worst->culprit) : HD_NIL;
    announce_changes(dispatch->world, all, storage);
    meet_strangers(dispatch, all);
    if (!worst) return;
    hd_strbuf more = HD_SENTENCE();
    if (count > 1) hd_strbuf_add(&more, " (and %zu more in this broadcast)", count - 1);
    hd_fail_at(culprit, worst->worker.code, "in '%s' of %s: %s%s",
               dispatch->selector->signature.name, all->record.defined_in->desc.name,
               worst->worker.text, more.buffer);
}

static void run_batch(const hd_dispatch *dispatch, batch *all, const hd_storage *storage) {
    hd_world *world = dispatch->world;
    job alone[2];
    all->minds_twins = storage->has_twins && all->record.traits.sibling_count;
    plan_jobs(world, all, storage, alone);
    run_shared(world, all);
    tell_outcome(dispatch, all, storage);
    if (all->jobs != alone) hd_scratch_give(world, all->jobs);
}

/* Tracing must change no result. So the hook hears of each recipient first, and all the work is
 * done within the last one's turn. */
void hd_sweep_in_parallel(const hd_dispatch *dispatch, const hd_sweep *sweep,
                          const hd_storage *storage) {
    batch all = {*sweep, *sweep->record, .count = 0};
    all.sweep.record = &all.record;
    hd_recipient shown = {NULL, &sweep->record->handler};
    hd_object owner = HD_NIL;
    for (hd_cell cell = {storage->first_page, 0};
         dispatch->world->tracing.hook && find_reached(sweep->pass, &cell); cell.index++) {
        const hd_object next = hd_object_at(dispatch->world, cell.page->owners[cell.index]);
        if (shown.component) hd_tell_trace_hook(dispatch, HD_TRACE_END, owner, &shown);
        shown.component = hd_cell_data(cell);
        hd_tell_trace_hook(dispatch, HD_TRACE_BEGIN, owner = next, &shown);
    }
    run_batch(dispatch, &all, storage);
    if (shown.component) hd_tell_trace_hook(dispatch, HD_TRACE_END, owner, &shown);
}
