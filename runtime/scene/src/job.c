#include "job.h"

#include <stdio.h>

enum {
    SMALLEST_CHUNK = 4096,
    LARGEST_USUAL_CHUNK = 1 << 20,
    ALIGN = 16,
    MOST_STEPS_SHOWN = 8,
    LONGEST_SHOWN = 60
};

typedef struct hd_chunk {
    struct hd_chunk *next;
    size_t size, used;
    _Alignas(ALIGN) unsigned char bytes[];
} hd_chunk;

void hd_job_begin(hd_job *job, hd_world *world, const char *path) {
    *job = (hd_job){
        .world = world, .path = path, .c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0)};
    hd_hold(world);
    if (!world)
        job->status = hd_fail(NULL, HD_ERROR_INVALID, "the world is NULL");
    else if (!job->c_locale)
        hd_job_made(job, NULL);
}

hd_status hd_job_end(hd_job *job) {
    while (job->chunks) {
        hd_chunk *chunk = job->chunks;
        job->chunks = chunk->next;
        hd_release(job->world, chunk, sizeof *chunk + chunk->size);
    }
    json_decref(job->reported);
    if (job->c_locale) freelocale(job->c_locale);
    hd_unhold(job->world);
    return job->status;
}

void *hd_job_allocate(hd_job *job, size_t size) {
    hd_chunk *chunk = job->chunks;
    size = (size + ALIGN - 1) / ALIGN * ALIGN;
    if (!chunk || chunk->size - chunk->used < size) {
        size_t room = chunk ? chunk->size * 2 : SMALLEST_CHUNK;
        if (room > LARGEST_USUAL_CHUNK) room = LARGEST_USUAL_CHUNK;
        if (room < size) room = size;
        chunk =
            hd_job_is_starved(job) ? NULL : hd_allocate(job->world, sizeof *chunk + room, ALIGN);
        if (!chunk) {
            job->status = HD_ERROR_OUT_OF_MEMORY;
            return NULL;
        }
        *chunk = (hd_chunk){job->chunks, room, 0};
        job->chunks = chunk;
    }
    chunk->used += size;
    return memset(chunk->bytes + chunk->used - size, 0, size);
}

static char *make_room(hd_script *script, size_t size) {
    if (script->capacity - script->length <= size) {
        const size_t capacity = 2 * script->length + size + 1;
        char *text = hd_job_allocate(script->job, capacity);
        if (!text) return NULL;
        if (script->length) memcpy(text, script->text, script->length);
        script->text = text;
        script->capacity = capacity;
    }
    script->length += size;
    script->text[script->length] = '\0';
    return script->text + script->length - size;
}

void hd_script_write(hd_script *script, const char *text, size_t size) {
    char *room = make_room(script, size);
    if (room && size) memcpy(room, text, size);
}

HD_PRINTF_(2, 0) static void add_list(hd_script *script, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *room = size < 0 ? NULL : make_room(script, (size_t)size);
    if (room) (void)vsnprintf(room, (size_t)size + 1, format, arguments);
}

#define ADD_FORMATTED(script, format)        \
    do {                                     \
        va_list arguments;                   \
        va_start(arguments, format);         \
        add_list(script, format, arguments); \
        va_end(arguments);                   \
    } while (0)

void hd_script_add(hd_script *script, const char *format, ...) { ADD_FORMATTED(script, format); }

const char *hd_job_format(hd_job *job, const char *format, ...) {
    hd_script script = {.job = job};
    ADD_FORMATTED(&script, format);
    return script.text ? script.text : "";
}

static void add_place(hd_script *script, const hd_place *place, int steps_left) {
    if (place->outer && steps_left) add_place(script, place->outer, steps_left - 1);
    if (place->key)
        hd_script_add(script, "%s%.100s",
                      !place->outer ? ""
                      : steps_left  ? " > "
                                    : "... > ",
                      place->key);
    if (place->index != HD_NO_INDEX) hd_script_add(script, "[%zu]", place->index);
    if (place->name) hd_script_add(script, " \"%.100s\"", place->name);
}

/* jansson has one true, one false and one null, so those cannot be told apart. */
static bool was_reported(hd_job *job, const json_t *value) {
    if (!value || json_is_boolean(value) || json_is_null(value)) return false;
    char key[32];
    (void)snprintf(key, sizeof key, "%p", (const void *)value);
    if (json_object_get(job->reported, key)) return true;
    if (!job->reported) job->reported = json_object();
    json_object_set(job->reported, key, (json_t *)value);
    return false;
}

bool hd_job_fail(hd_job *job, hd_status code, const hd_place *place, const json_t *value,
                 const char *format, ...) {
    const bool is_told = hd_job_is_starved(job) || (code == HD_WARNING && job->hides_warnings) ||
                         was_reported(job, value);
    if (code != HD_WARNING && !job->status) job->status = code;
    if (is_told) return false;
    hd_script sentence = {.job = job};
    if (job->path) hd_script_add(&sentence, "%s: ", job->path);
    if (place) add_place(&sentence, place, MOST_STEPS_SHOWN);
    if (place) hd_script_add(&sentence, ": ");
    ADD_FORMATTED(&sentence, format);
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
    const char *key = hd_job_format(job, "name %s", name);
    if (json_object_get(job->reported, key)) return false;
    if (!job->reported) job->reported = json_object();
    json_object_set_new_nocheck(job->reported, key, json_true());
    return true;
}

json_t *hd_job_made(hd_job *job, json_t *value) {
    if (!value && !hd_job_is_starved(job))
        job->status = hd_fail(job->world, HD_ERROR_OUT_OF_MEMORY, "out of memory for a scene");
    return value;
}

json_t *hd_job_put(hd_job *job, json_t *object, const char *key, json_t *value) {
    return hd_job_made(job, json_object_set_new_nocheck(object, key, value) ? NULL : value);
}

json_t *hd_job_append(hd_job *job, json_t *array, json_t *value) {
    return hd_job_made(job, json_array_append_new(array, value) ? NULL : value);
}

json_t *hd_job_copy(hd_job *job, const json_t *object) {
    json_t *copy = hd_job_made(job, json_object()), *value = NULL;
    const char *key = NULL;
    json_object_foreach((json_t *)object, key, value)
        hd_job_put(job, copy, key, json_incref(value));
    return copy;
}

bool hd_is_utf8(const char *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        uint32_t code = *at++;
        if (code < 0x80) continue;
        if (code < 0xC0 || code > 0xF4) return false;
        const int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        code &= 0x3FU >> more;
        for (int left = more; left > 0; left--) {
            if ((*at & 0xC0) != 0x80) return false;
            code = code << 6 | (*at++ & 0x3FU);
        }
        if (code < least[more] || code > 0x10FFFF || code >> 11 == 0xD800 >> 11) return false;
    }
    return true;
}

static int lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }

bool hd_same_word_as(const char *a, size_t length, const char *b) {
    for (; length && *a && lower(*a) == lower(*b); length--) a++, b++;
    return (!length || !*a) && !*b;
}

bool hd_same_word(const char *a, const char *b) { return hd_same_word_as(a, SIZE_MAX, b); }

bool hd_job_read_desc(hd_job *job, void *ours, size_t our_size, const void *theirs,
                      size_t their_size) {
    memset(ours, 0, our_size);
    if (job->status) return false;
    if (!theirs) return true;
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    for (size_t at = our_size; at < their_size; at++)
        if (((const unsigned char *)theirs)[at])
            return hd_job_fail(job, HD_ERROR_INVALID, NULL, NULL,
                               "a descriptor sets fields that need a newer Herald library");
    return true;
}
