/* Making and freeing storages, and giving cells back when the world settles. */
#include "store/storage.h"

#include "base/nesting.h"
#include "base/sharing.h"
#include "store/column.h"
#include "store/group.h"
#include "store/order.h"

#include <utlist.h>

hd_storage hd_storage_make(hd_class *of_class, const hd_group *group, int phase, int priority) {
    const size_t stride = of_class->desc.size ? of_class->desc.size : of_class->desc.align;
    return (hd_storage){.of_class = of_class,
                        .group = group,
                        .phase = phase,
                        .priority = priority,
                        .stride = stride,
                        .reciprocal = ((1ULL << 32) + stride - 1) / stride};
}

static hd_storage *note_if_usual(hd_storage *storage) {
    hd_class *of_class = storage->of_class;
    if (!storage->group && storage->phase == of_class->desc.phase &&
        storage->priority == of_class->desc.priority)
        of_class->usual_storage = storage;
    return storage;
}

hd_storage *hd_storage_for(hd_class *of_class, const hd_group *group, int phase, int priority) {
    hd_world *world = of_class->world;
    const hd_storage wanted = hd_storage_make(of_class, group, phase, priority);
    const size_t key_size = offsetof(hd_storage, priority) + sizeof(int);
    hd_storage *storage = NULL;
    HASH_FIND(hh, world->storages.all, &wanted, key_size, storage);
    if (storage) return note_if_usual(storage);

    if (!(storage = hd_memory_take(world, sizeof *storage, _Alignof(hd_storage)))) return NULL;
    *storage = wanted;
    HASH_ADD_KEYPTR(hh, world->storages.all, storage, key_size, storage);
    if (!storage->hh.tbl) {
        hd_memory_give(world, storage, sizeof *storage);
        return NULL;
    }
    if (hd_is_topic(of_class)) storage->column_roles = HD_IS_TOPIC;
    DL_APPEND2(of_class->storages, storage, prev_of_class, next_of_class);
    hd_forget_orders(world);
    return note_if_usual(storage);
}

void hd_classes_find_storages(const hd_world *world) {
    for (hd_class *each = world->classes.by_name; each; each = each->hh.next) {
        each->the_one = NULL;
        each->storages = each->usual_storage = NULL;
        each->attached_count = 0;
    }
    HD_EACH_STORAGE(world, storage) {
        if (!storage->prev_of_class->next_of_class) storage->of_class->storages = storage;
        note_if_usual(storage);
        size_t count = 0;
        for (const hd_page *page = storage->first_page; page; page = page->next)
            count += page->capacity - page->free_count;
        for (hd_class *each = storage->of_class; each; each = each->desc.base)
            each->attached_count += count;
    }
}

static void take_pages(hd_storage *into, hd_storage from) {
    memcpy(&into->stride, &from.stride,
           offsetof(hd_storage, compositions) - offsetof(hd_storage, stride));
    for (hd_page *page = into->first_page; page; page = page->next) page->storage = into;
}

void hd_storage_swap_pages(hd_storage *a, hd_storage *b) {
    const hd_storage first = *a;
    take_pages(a, *b);
    take_pages(b, first);
}

size_t hd_storage_count(const hd_storage *storage) {
    size_t count = 0;
    for (hd_cell cell = {storage->first_page, 0}; hd_next_owned(&cell); cell.index++) count++;
    return count;
}

bool hd_storage_is_empty(const hd_storage *storage) {
    const hd_page *page = storage->first_page;
    while (page && page->free_count == page->capacity) page = page->next;
    return !page;
}

void hd_restart_order(hd_world *world, bool after_all) {
    if (!world || hd_refuses(world, "restart the order")) return;
    hd_enter(world);
    HD_EACH_STORAGE(world, storage) {
        if (hd_storage_is_empty(storage) ||
            (!after_all && hd_next_owned(&(hd_cell){storage->first_page, 0})))
            continue;
        storage->page_with_room = NULL;
        for (hd_page *page = storage->first_page; page; page = page->next) {
            if (page->is_sealed) continue;
            page->is_sealed = true;
            if (page->free_count == page->capacity) hd_page_spend(world, page);
        }
    }
    hd_leave(world);
}

static void free_storage(hd_world *world, hd_storage *storage) {
    hd_forget_orders(world);
    HASH_DELETE(hh, world->storages.all, storage);
    DL_DELETE2(storage->of_class->storages, storage, prev_of_class, next_of_class);
    hd_storage_free_pages(world, storage);
    hd_memory_give(world, storage, sizeof *storage);
}

void hd_storages_trim(hd_world *world) {
    HD_ASSERT(!hd_is_busy(world) && !world->storages.spent_pages);
    hd_storage *storage = NULL, *next = NULL;
    HASH_ITER(hh, world->storages.all, storage, next) {
        if (!storage->compositions && storage != storage->of_class->usual_storage)
            free_storage(world, storage);
    }
    world->storages.has_idle = false;
}

void hd_storages_free(hd_world *world) {
    hd_forget_columns(world);
    while (world->storages.all) free_storage(world, world->storages.all);
    hd_groups_free(world);
    hd_forget_orders(world);
}

void hd_cell_vacate(hd_world *world, hd_cell cell) {
    hd_page *page = cell.page;
    if (page->first_vacated == HD_NO_CELL) {
        page->next_with_vacated = world->storages.pages_with_vacated;
        world->storages.pages_with_vacated = page;
    }
    page->owners[cell.index] = HD_UNOWNED | page->first_vacated;
    page->first_vacated = cell.index;
    hd_settle_later(world);
}

void hd_cells_give_vacated(hd_world *world) {
    for (hd_page *page = world->storages.pages_with_vacated; page; page = page->next_with_vacated) {
        while (page->first_vacated != HD_NO_CELL) {
            const hd_cell cell = {page, page->first_vacated};
            page->first_vacated = page->owners[cell.index] & ~HD_UNOWNED;
            hd_cell_give(cell);
        }
    }
    world->storages.pages_with_vacated = NULL;
    for (hd_page *page; (page = world->storages.spent_pages);) {
        world->storages.spent_pages = page->next_with_room;
        hd_page_remove(world, page);
    }
}
