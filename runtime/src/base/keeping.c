/* A world has only a few libraries, so what they keep is a list. */
#include "base/keeping.h"

#include "base/memory.h"
#include "base/sharing.h"

typedef struct hd_kept_data {
    struct hd_kept_data *next;
    void *data;
    void (*release)(void *data);
    char name[];
} hd_kept_data;

static size_t size_for(const char *name) { return sizeof(hd_kept_data) + strlen(name) + 1; }

hd_status hd_world_keep(hd_world *world, const char *name, void *data,
                        void (*release)(void *data)) {
    if (hd_refuses(world, "keep data")) return HD_ERROR_PARALLEL;
    if (!world || !name || !data)
        return hd_fail(world, HD_ERROR_INVALID, "hd_world_keep needs a world, a name and data");
    if (hd_arena_holds(world, (uintptr_t)data))
        return hd_fail(world, HD_ERROR_INVALID,
                       "'%.200s' cannot be kept, for it would rewind; see hd_allocate_outside",
                       name);
    if (hd_world_kept(world, name))
        return hd_fail(world, HD_ERROR_AMBIGUOUS, "the world keeps a '%.200s' already", name);
    hd_kept_data *kept = hd_outside_take_zeroed(world, size_for(name));
    if (!kept) return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for '%.200s'", name);
    *kept = (hd_kept_data){world->memory.kept, data, release};
    memcpy(kept->name, name, strlen(name) + 1);
    world->memory.kept = kept;
    return HD_OK;
}

void *hd_world_kept(const hd_world *world, const char *name) {
    const hd_kept_data *each = world && name ? world->memory.kept : NULL;
    while (each && strcmp(each->name, name) != 0) each = each->next;
    return each ? each->data : NULL;
}

void hd_kept_free(hd_world *world) {
    for (hd_kept_data *kept; (kept = world->memory.kept);) {
        world->memory.kept = kept->next;
        if (kept->release) kept->release(kept->data);
        hd_memory_give(world, kept, size_for(kept->name));
    }
}
