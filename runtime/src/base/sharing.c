/* Each thread's worker. */
#include "base/sharing.h"

#include "base/error.h"
#include "base/strbuf.h"

#include <stdio.h>

static _Thread_local hd_worker *here;

hd_worker *hd_worker_here(void) { return here; }

hd_worker *hd_set_worker(hd_worker *worker) {
    hd_worker *before = here;
    here = worker;
    return before;
}

bool hd_worker_keep(const hd_error *error) {
    if (!here) return false;
    if (here->error_count++ && hd_gravity_of(error->code) <= hd_gravity_of(here->code)) return true;
    *here->stop = true;
    here->code = error->code;
    (void)snprintf(here->text, sizeof here->text, "%s", error->message);
    return true;
}

void hd_worker_note_stranger(struct hd_class_source *source) {
    for (size_t at = 0; here && at < HD_MOST_STRANGERS; at++) {
        if (!here->strangers[at]) here->strangers[at] = source;
        if (here->strangers[at] == source) return;
    }
}

HD_COLD void hd_refuse_worker(const char *attempt, const char *name) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, "a parallel method cannot %s", attempt);
    if (name) hd_strbuf_add(&sentence, " '%.100s'", name);
    const hd_error error = {HD_ERROR_PARALLEL, sentence.buffer};
    hd_on_any_error(&error);
    if (!hd_worker_keep(&error)) hd_fail_with(NULL, error.code, &sentence);
}
