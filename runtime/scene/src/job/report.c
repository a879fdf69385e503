/* Telling a job's problems, each with the way to the value that has it, and none too often. */
#include "job/job.h"

enum { MOST_STEPS_SHOWN = 8, LONGEST_SHOWN = 60, TIMES_TOLD = 3 };

static void add_place(hd_textbuf *buffer, const hd_place *place, int steps_left) {
    if (place->outer && steps_left) add_place(buffer, place->outer, steps_left - 1);
    if (place->key)
        hd_textbuf_add(buffer, "%s%.100s",
                       !place->outer ? ""
                       : steps_left  ? " > "
                                     : "... > ",
                       place->key);
    if (place->index != HD_NO_INDEX) hd_textbuf_add(buffer, "[%zu]", place->index);
    if (place->name) hd_textbuf_add(buffer, " \"%.100s\"", place->name);
}

/* jansson has one true, one false and one null, so those cannot be told apart. */
static bool was_reported(hd_job *job, const json_t *value) {
    if (!value || json_is_boolean(value) || json_is_null(value)) return false;
    const hd_map_key key = {.address = value};
    if (hd_map_get(job->reported, key)) return true;
    if (!job->held) job->held = json_array();
    if (json_array_append(job->held, (json_t *)value) == 0)
        hd_map_add(job, &job->reported, key, value);
    return false;
}

typedef struct hd_repeat {
    struct hd_repeat *next;
    const char *words;
    hd_status code;
    size_t count;
} hd_repeat;

static bool is_repeated_too_often(hd_job *job, hd_status code, const hd_place *place,
                                  const char *reason) {
    const char *key = place && place->key ? place->key : "";
    const char *words = hd_job_format(job, "%.100s%s%s", key, *key ? ": " : "", reason);
    hd_repeat *repeat = hd_map_get(job->repeats, hd_key_of_text(NULL, words));
    if (!repeat) {
        if (!(repeat = hd_job_allocate(job, sizeof *repeat))) return false;
        *repeat = (hd_repeat){.words = words, .code = code};
        *(job->last_repeat ? &job->last_repeat->next : &job->first_repeat) = repeat;
        job->last_repeat = repeat;
        hd_map_add(job, &job->repeats, hd_key_of_text(NULL, words), repeat);
    }
    return ++repeat->count > TIMES_TOLD;
}

void hd_job_tell_counts(const hd_job *job) {
    for (const hd_repeat *each = job->first_repeat; each; each = each->next)
        if (each->count > TIMES_TOLD)
            hd_fail(job->world, each->code, "%s%sand %zu more of: %s", job->path ? job->path : "",
                    job->path ? ": " : "", each->count - TIMES_TOLD, each->words);
}

bool hd_job_fail(hd_job *job, hd_status code, const hd_place *place, const json_t *value,
                 const char *format, ...) {
    const bool is_told = hd_job_is_starved(job) || (code == HD_WARNING && job->hides_warnings) ||
                         was_reported(job, value);
    if (code != HD_WARNING && !job->status) job->status = code;
    if (is_told) return false;
    hd_textbuf reason = {.job = job}, sentence = {.job = job};
    HD_ADD_FORMATTED(&reason, format);
    if (!reason.text || is_repeated_too_often(job, code, place, reason.text)) return false;
    if (job->path) hd_textbuf_add(&sentence, "%s: ", job->path);
    if (place) add_place(&sentence, place, MOST_STEPS_SHOWN);
    hd_textbuf_add(&sentence, "%s%s", place ? ": " : "", reason.text);
    if (!hd_job_is_starved(job)) hd_fail(job->world, code, "%s", sentence.text);
    return false;
}

bool hd_job_expected(hd_job *job, const hd_place *place, const json_t *value, const char *what) {
    char shown[LONGEST_SHOWN] = "";
    const size_t size = value ? json_dumpb(value, shown, sizeof shown - 1,
                                           JSON_ENCODE_ANY | JSON_REAL_PRECISION(15))
                              : 0;
    const char *found = !value                  ? "nothing"
                        : size < sizeof shown   ? shown
                        : json_is_string(value) ? "a long string"
                        : json_is_array(value)
                            ? hd_job_format(job, "a list of %zu", json_array_size(value))
                            : "an object";
    return hd_job_fail(job, HD_ERROR_TYPE, place, value, "expected %s, but found %s", what, found);
}

const char *hd_job_suggest(hd_job *job, const char *name) {
    return name ? hd_job_format(job, "; did you mean '%s'?", name) : "";
}

void hd_job_unknown(hd_job *job, const hd_place *place, const json_t *value, const char *what,
                    const char *nearest, const char *advice) {
    hd_job_fail(job, job->is_strict ? HD_ERROR_UNKNOWN_NAME : HD_WARNING, place, value,
                "there is no %s%s%s", what, job->is_strict ? "" : ", but it is kept",
                nearest || !advice ? hd_job_suggest(job, nearest)
                                   : hd_job_format(job, "; %s", advice));
}

bool hd_job_is_new(hd_job *job, const char *name) {
    if (hd_map_get(job->reported, hd_key_of_text(NULL, name))) return false;
    hd_map_add(job, &job->reported, hd_key_of_text(NULL, hd_job_format(job, "%s", name)), job);
    return true;
}
