/* The maps that a world has read. They are in its kept data, so a level that comes again is not
 * read again. A map that can no longer be read stays as it was. */
#include "maps/map.h"

#include <stdlib.h>

#define KEPT_AS "herald:maps"

typedef struct shelf {
    hd_world *world;
    hd_entry *maps;
} shelf;

static void release_sources(hd_map_sources *sources) {
    for (size_t at = 0; at < sources->count; at++) free((void *)sources->files[at].path);
    free(sources->files);
}

static void release_shelf(void *kept) {
    shelf *self = kept;
    while (self->maps) {
        hd_shelved_map *first = (hd_shelved_map *)self->maps;
        hd_map_release(first->map);
        release_sources(&first->sources);
        hd_catalog_remove(self->world, &self->maps, self->maps);
    }
    hd_release(self->world, self, sizeof *self);
}

static bool has_changed(hd_shelved_map *shelved, double settled_for) {
    bool has_any = false;
    for (size_t at = 0; at < shelved->sources.count; at++) {
        hd_map_source *file = &shelved->sources.files[at];
        has_any |= hd_renew_stamp(&file->stamp, file->path, settled_for);
    }
    return has_any;
}

static hd_status read_again(hd_world *world, hd_shelved_map *shelved, char fault[HD_FAULT_SIZE]) {
    hd_map_sources sources = {0};
    hd_status status = HD_OK;
    hd_map *map = hd_read_map(world, shelved->entry.name, &sources, &status, fault);
    release_sources(&shelved->sources);
    shelved->sources = sources;
    shelved->is_current = map != NULL;
    if (!map) return status;
    hd_map_release(shelved->map);
    shelved->map = map;
    shelved->version++;
    return HD_OK;
}

hd_status hd_shelve_map(hd_object owner, const char *path, hd_shelved_map **shelved) {
    hd_world *world = hd_world_of(owner);
    shelf *self = hd_keep_zeroed(world, KEPT_AS, sizeof *self, release_shelf);
    if (!self || (!(*shelved = hd_catalog_find(self->maps, path)) &&
                  !(*shelved = hd_catalog_add(world, &self->maps, path, sizeof **shelved))))
        return HD_ERROR_OUT_OF_MEMORY;
    if (!has_changed(*shelved, 0) && (*shelved)->is_current) return HD_OK;
    char fault[HD_FAULT_SIZE];
    const hd_status status = read_again(world, *shelved, fault);
    return *fault ? hd_fail(world, status, "%s", fault) : status;
}

void hd_reload_maps(hd_world *world, const hd_reloading *asked) {
    const shelf *self = hd_world_kept(world, KEPT_AS);
    for (hd_entry *each = self ? self->maps : NULL; each; each = each->hh.next) {
        hd_shelved_map *shelved = (hd_shelved_map *)each;
        if (!shelved->map || !has_changed(shelved, asked->settled_for)) continue;
        char fault[HD_FAULT_SIZE];
        const hd_status status = read_again(world, shelved, fault);
        if (*fault) hd_fail(world, status, "%s", fault);
        if (!status) hd_tell_of_reload(world, asked, each->name, NULL);
    }
}
