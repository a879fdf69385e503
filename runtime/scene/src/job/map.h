/* Tables from a key to a pointer, in a job's memory. A key is an address, a text, or both: an
 * object and the name of its child, say. NULL is the empty table. */
#ifndef HERALD_SCENE_MAP_H
#define HERALD_SCENE_MAP_H

#include <stddef.h>

struct hd_job;
typedef struct hd_map_entry *hd_map;

typedef struct hd_map_key {
    const void *address;
    const char *text; /* it need not be terminated, and must last as long as the job */
    size_t length;
} hd_map_key;

hd_map_key hd_key_of_text(const void *address, const char *text);

/* NULL if the key is not there. */
void *hd_map_get(hd_map map, hd_map_key key);

/* Adds a key, unless it is there. With no memory it does nothing, and the job is starved. */
void hd_map_add(struct hd_job *job, hd_map *map, hd_map_key key, const void *value);

size_t hd_map_count(hd_map map);

#endif
