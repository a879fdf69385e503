/* uthash is given keys as structs, and told how to hash and compare what they point to. */
#include "job/map.h"

#include "job/job.h"

#define HASH_NONFATAL_OOM 1
#define uthash_malloc(size) hd_job_allocate(job, size)
#define uthash_free(block, size) ((void)0)
#define HASH_KEYCMP(a, b, size) differ(a, b)
#include <uthash.h>

struct hd_map_entry {
    UT_hash_handle hh;
    hd_map_key key;
    const void *value;
};

static bool differ(const hd_map_key *a, const hd_map_key *b) {
    return a->address != b->address || a->length != b->length ||
           (a->length && memcmp(a->text, b->text, a->length) != 0);
}

static unsigned hash_of(hd_map_key key) {
    unsigned of_address = 0, of_text = 0;
    HASH_FNV(&key.address, sizeof key.address, of_address);
    HASH_FNV(key.text, key.length, of_text);
    return of_address ^ of_text;
}

hd_map_key hd_key_of_text(const void *address, const char *text) {
    return (hd_map_key){address, text, strlen(text)};
}

void *hd_map_get(hd_map map, hd_map_key key) {
    struct hd_map_entry *entry = NULL;
    const unsigned hash = hash_of(key);
    HASH_FIND_BYHASHVALUE(hh, map, &key, sizeof key, hash, entry);
    return entry ? (void *)entry->value : NULL;
}

void hd_map_add(hd_job *job, hd_map *map, hd_map_key key, const void *value) {
    struct hd_map_entry *entry = hd_map_get(*map, key) ? NULL : hd_job_allocate(job, sizeof *entry);
    if (!entry) return;
    entry->key = key;
    entry->value = value;
    const unsigned hash = hash_of(key);
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, *map, &entry->key, sizeof key, hash, entry);
}

size_t hd_map_count(hd_map map) { return HASH_COUNT(map); }
