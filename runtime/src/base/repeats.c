/* A small table of the kinds seen lately, by their hashes. A new kind takes the oldest's place. */
#include "base/repeats.h"

#include <stdio.h>

/* After the first few, a count is told at 1,000 and each time that it has grown tenfold. */
enum { TIMES_TOLD = 5, FIRST_COUNT_TOLD = 1000 };

/* A code that has this many kinds gets one more, whose hash is 0, for all further ones. */
enum { KINDS_PER_CODE = 12 };

static uint64_t hash_of(const char *message) {
    uint64_t hash = 1;
    char closer = '\0';
    for (const char *at = message; *at; at++) {
        if (closer ? *at == closer : *at == '"' || *at == '(')
            closer = (char)(closer ? '\0' : *at == '(' ? ')' : '"');
        else if (!closer && !strchr("#-.0123456789", *at))
            hash = (hash ^ (unsigned char)*at) * 1099511628211U;
    }
    return hash;
}

static void summarise(struct hd_repeat *kind, hd_strbuf *summary) {
    if (kind->count > TIMES_TOLD && kind->count != kind->count_told)
        hd_strbuf_add(summary, "%llu times in all: %s%s", (unsigned long long)kind->count,
                      kind->start, strlen(kind->start) + 1 == sizeof kind->start ? "..." : "");
    kind->count_told = kind->count;
}

static bool is_round(uint64_t count) {
    while (count > FIRST_COUNT_TOLD && count % 10 == 0) count /= 10;
    return count == FIRST_COUNT_TOLD;
}

static struct hd_repeat *kind_of(hd_repeats *repeats, const hd_error *error, hd_strbuf *summary) {
    const uint64_t hash = hash_of(error->message);
    struct hd_repeat *others = NULL;
    size_t of_this_code = 0;
    for (struct hd_repeat *kind = repeats->kinds; kind < repeats->kinds + HD_REPEAT_KINDS; kind++) {
        if (!kind->count || kind->code != error->code) continue;
        if (kind->hash == hash) return kind;
        if (!kind->hash) others = kind;
        of_this_code++;
    }
    if (others) return others;
    struct hd_repeat *oldest = &repeats->kinds[repeats->next++ % HD_REPEAT_KINDS];
    summarise(oldest, summary);
    *oldest =
        (struct hd_repeat){.hash = of_this_code < KINDS_PER_CODE ? hash : 0, .code = error->code};
    (void)snprintf(oldest->start, sizeof oldest->start, "%s%s",
                   oldest->hash ? "" : "others, such as: ", error->message);
    return oldest;
}

bool hd_count_repeat(hd_repeats *repeats, const hd_error *error, hd_strbuf *summary) {
    struct hd_repeat *kind = kind_of(repeats, error, summary);
    if (++kind->count == TIMES_TOLD + 1)
        hd_strbuf_add(summary, "from here on, more like this are only counted: %s", error->message);
    if (is_round(kind->count)) summarise(kind, summary);
    return kind->count <= TIMES_TOLD;
}

bool hd_forget_repeat(hd_repeats *repeats, hd_strbuf *summary) {
    for (struct hd_repeat *kind = repeats->kinds; kind < repeats->kinds + HD_REPEAT_KINDS; kind++) {
        if (!kind->count) continue;
        summarise(kind, summary);
        kind->count = 0;
        return true;
    }
    return false;
}
