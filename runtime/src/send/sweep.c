/* A stretch is a run of full words, as a count, or else one word's cells as bits. */
#include "send/sweep.h"

static uint64_t reached_in_word(const hd_page *page, const uint64_t *hidden, size_t word) {
    return page->enabled[word] & ~(hidden ? hidden[word] : 0);
}

/* The end of the words, from `word` on and before `end`, whose siblings go on as arrays. */
static size_t end_of_step(const hd_sweep *sweep, size_t word, size_t end) {
    for (size_t place = 0; place < sweep->record->traits.sibling_count; place++) {
        const hd_column_word *words = sweep->columns[place]->words;
        size_t at = word;
        while (at < end && words[at].in_step == UINT64_MAX &&
               words[at].origin == words[word].origin)
            at++;
        end = at;
    }
    return end;
}

/* Cuts a stretch of full words where its siblings begin, or cease, to be arrays. */
static size_t cut_at_step(const hd_sweep *sweep, size_t word, size_t end) {
    size_t cut = end_of_step(sweep, word, end);
    sweep->run->is_in_step = cut > word;
    if (cut > word) return cut;
    while (cut < end && end_of_step(sweep, cut, cut + 1) == cut) cut++;
    return cut;
}

size_t hd_sweep_on(hd_sweep *sweep, const hd_page *page, size_t index, size_t limit) {
    const uint64_t *hidden = hd_pass_hidden(sweep->pass, page);
    const size_t word = index / HD_WORD_BITS, start = word * HD_WORD_BITS;
    uint64_t bits = reached_in_word(page, hidden, word) & UINT64_MAX << (index - start);
    if (limit - start < HD_WORD_BITS) bits &= (1ULL << (limit - start)) - 1;
    size_t passed = HD_WORD_BITS, end = word;
    if (bits == UINT64_MAX && !hidden && page->enabled_count == page->used)
        end = limit / HD_WORD_BITS;
    else if (bits == UINT64_MAX)
        while (end < limit / HD_WORD_BITS && reached_in_word(page, hidden, end) == UINT64_MAX)
            end++;
    if (bits) {
        hd_run *run = sweep->run;
        const size_t sibling_count = sweep->record->traits.sibling_count;
        if (sibling_count) end = cut_at_step(sweep, word, end);
        for (size_t place = 0; place < sibling_count; place++)
            run->siblings[place] = sweep->columns[place]->siblings + start;
        hd_run_aim(run, page->storage->of_class->world, page, start);
        run->count = (end - word) * HD_WORD_BITS;
        run->bits = bits;
        passed = sweep->record->loop(run, sweep->message);
    }
    return start + passed < limit ? start + passed : limit;
}
