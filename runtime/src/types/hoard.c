/* A hoard's block is its head and then its bytes. The hoard itself follows its hd_string. */
#include "types/hoard.h"

#include "base/memory.h"

#include <stdlib.h>

enum { HEAD = HD_ANY_ALIGN, FIRST_CAPACITY = 4, SHORT_LIST = 16, SLACK = 1024 };

/* It comes before the items, in their block. */
typedef struct hd_room {
    UT_hash_handle hh;
    void *items;
    size_t used, capacity;
} hd_room;

typedef struct filling {
    hd_world *world;
    hd_hoard *hoard;
} filling;

static void *take(const filling *into, size_t count, size_t size) {
    hd_block *block = count < SIZE_MAX / 4 / size
                          ? hd_memory_take(into->world, HEAD + count * size, HD_ANY_ALIGN)
                          : NULL;
    if (!block) return NULL;
    *block = (hd_block){into->hoard->blocks, HEAD + count * size};
    into->hoard->blocks = block;
    into->hoard->bytes += block->size;
    return (unsigned char *)block + HEAD;
}

/* Points a string or a list at a copy. The visit then goes on into the copy. */
static bool copy_one(const hd_property_desc *list, void *value, void *into) {
    void *from = NULL, *copy = NULL;
    memcpy(&from, value, sizeof from);
    const size_t count = list   ? ((const hd_items *)value)->count
                         : from ? strlen(from) + 1
                                : 0,
                 size = list ? list->type.size : 1;
    if (count && !(copy = take(into, count, size))) return false;
    if (count) memcpy(copy, from, count * size);
    memcpy(value, &copy, sizeof copy);
    return true;
}

static hd_string *make_record(hd_world *world, void *home, hd_string **list) {
    const size_t start = hd_round_up(sizeof(hd_string), _Alignof(hd_hoard)),
                 size = start + sizeof(hd_hoard);
    hd_string *record = hd_memory_take_zeroed(world, size);
    if (!record) return NULL;
    *record = (hd_string){{NULL, size}, *list, home, (void *)((unsigned char *)record + start)};
    return *list = record;
}

bool hd_hoard_copy(hd_world *world, const hd_property_desc *property, const hd_items *list,
                   void *home, hd_string **fresh) {
    if (!list->count) return true;
    const hd_string *record = make_record(world, home, fresh);
    hd_items copy = *list;
    if (!record || !hd_visit_items(property, &copy, HD_TYPE_STRING, copy_one,
                                   &(filling){world, record->hoard}))
        return false;
    record->hoard->items = copy.at;
    record->hoard->capacity = copy.count;
    record->hoard->bytes_after_sweep = record->hoard->bytes;
    return true;
}

bool hd_hoard_holds(const hd_hoard *hoard, uintptr_t address) {
    const hd_block *block = hoard->blocks;
    while (block && address - (uintptr_t)block >= block->size) block = block->next;
    return block != NULL;
}

void hd_hoard_retire(hd_world *world, hd_hoard *hoard) {
    HASH_CLEAR(hh, hoard->rooms);
    for (hd_block *block = hoard->blocks, *next; block; block = next) {
        next = block->next;
        hd_retire(world, block);
    }
    *hoard = (hd_hoard){0};
}

static hd_hoard *find_hoard(const hd_items *list, const hd_string *owned) {
    while (owned && !(owned->hoard && (const void *)owned->home == list)) owned = owned->next;
    return owned ? owned->hoard : NULL;
}

hd_hoard *hd_hoard_of(hd_world *world, const hd_property_desc *property, hd_items *list,
                      hd_string **owned) {
    hd_hoard *hoard = find_hoard(list, *owned);
    if (hoard && hoard->items == list->at) return hoard;
    if (!hd_assign(world, property, list, list, owned)) return NULL;
    if (list->count) return find_hoard(list, *owned);
    list->at = NULL;
    return make_record(world, list, owned) ? (*owned)->hoard : NULL;
}

/* Gives a copy in the buffer whose strings and lists are the hoard's, or NULL. */
static void *copy_in(const filling *into, const hd_property_desc *property, const void *value,
                     hd_buffer *buffer) {
    const size_t size = hd_property_size(property);
    void *copy = hd_buffer_open(into->world, buffer, size, HD_ANY_ALIGN);
    return copy && hd_visit_items(property, memcpy(copy, value, size), HD_TYPE_STRING, copy_one,
                                  (void *)into)
               ? copy
               : NULL;
}

bool hd_hoard_assign(hd_world *world, hd_hoard *hoard, const hd_property_desc *property, void *to,
                     const void *from) {
    hd_buffer buffer;
    const void *copy = copy_in(&(filling){world, hoard}, property, from, &buffer);
    if (copy) memcpy(to, copy, hd_property_size(property));
    hd_buffer_close(world, &buffer);
    return copy != NULL;
}

static bool move_items(const filling *into, const hd_property_desc *property, hd_items *list,
                       size_t capacity) {
    void *items = take(into, capacity, property->type.size);
    if (items && list->count) memcpy(items, list->at, list->count * property->type.size);
    if (items) list->at = items;
    return items != NULL;
}

static bool make_outer_room(const filling *into, const hd_property_desc *property, hd_items *list) {
    hd_hoard *hoard = into->hoard;
    if (list->count < hoard->capacity) return true;
    const size_t grown = list->count < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * list->count;
    if (!move_items(into, property, list, grown)) return false;
    hoard->items = list->at;
    hoard->capacity = grown;
    return true;
}

/* A short list moves for every insertion, which costs less than knowing its room. */
static bool make_inner_room(const filling *into, const hd_property_desc *property, hd_items *list,
                            size_t position) {
    if (list->count < SHORT_LIST) return move_items(into, property, list, list->count + 1);
    hd_world *world = into->world;
    hd_room *room = NULL;
    HASH_FIND_PTR(into->hoard->rooms, &list->at, room);
    if (!room || position != room->used || room->used == room->capacity) {
        const size_t size = property->type.size, start = hd_round_up(sizeof *room, HD_ANY_ALIGN);
        if (!(room = take(into, 2 * list->count + (start + size - 1) / size, size))) return false;
        *room = (hd_room){.items = (unsigned char *)room + start, .capacity = 2 * list->count};
        HASH_ADD_PTR(into->hoard->rooms, items, room);
        if (!room->hh.tbl) return false;
        list->at = memcpy(room->items, list->at, list->count * size);
    }
    room->used = list->count + 1;
    return true;
}

bool hd_hoard_insert(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                     hd_items *list, size_t position, const void *item) {
    const filling into = {world, hoard};
    const hd_property_desc of_item = hd_item_desc(property);
    hd_buffer buffer;
    const void *copy = copy_in(&into, &of_item, item, &buffer);
    const bool has_room =
        copy && (list->at == hoard->items ? make_outer_room(&into, property, list)
                                          : make_inner_room(&into, property, list, position));
    if (has_room) {
        unsigned char *place = hd_item_in(property, list, position);
        memmove(place + property->type.size, place,
                (list->count++ - position) * property->type.size);
        memcpy(place, copy, property->type.size);
    }
    hd_buffer_close(world, &buffer);
    return has_room;
}

bool hd_hoard_remove(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                     hd_items *list, size_t position, size_t count) {
    const size_t after = list->count - position - count;
    if (after && list->at != hoard->items &&
        !move_items(&(filling){world, hoard}, property, list, list->count))
        return false;
    if (after)
        memmove(hd_item_in(property, list, position), hd_item_in(property, list, position + count),
                after * property->type.size);
    list->count -= count;
    return true;
}

/* Counts pointers, and lists them if `pointers` is not NULL. */
typedef struct census {
    uintptr_t *pointers;
    size_t count;
} census;

static bool count_one(const hd_property_desc *list, void *value, void *erased) {
    census *into = erased;
    (void)list;
    if (into->pointers) memcpy(&into->pointers[into->count], value, sizeof(uintptr_t));
    into->count++;
    return true;
}

static int compare_pointers(const void *a, const void *b) {
    return (*(const uintptr_t *)a > *(const uintptr_t *)b) -
           (*(const uintptr_t *)a < *(const uintptr_t *)b);
}

static int compare_with_block(const void *key, const void *pointer) {
    const uintptr_t start = (uintptr_t)key, address = *(const uintptr_t *)pointer;
    return address < start ? 1 : address - start < ((const hd_block *)key)->size ? 0 : -1;
}

static bool is_used(const census *sorted, const hd_block *block) {
    return bsearch(block, sorted->pointers, sorted->count, sizeof(uintptr_t), compare_with_block) !=
           NULL;
}

/* With no memory for the census, the blocks wait for the next. */
static void sweep(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                  hd_items *list) {
    census used = {NULL, 0};
    hd_visit_items(property, list, HD_TYPE_STRING, count_one, &used);
    const size_t size = used.count * sizeof(uintptr_t);
    used = (census){hd_memory_take(world, size, _Alignof(uintptr_t)), 0};
    if (!used.pointers) return;
    hd_visit_items(property, list, HD_TYPE_STRING, count_one, &used);
    qsort(used.pointers, used.count, sizeof(uintptr_t), compare_pointers);
    hd_room *room = NULL, *next = NULL;
    HASH_ITER(hh, hoard->rooms, room, next)
        if (!is_used(&used, (const hd_block *)(const void *)((unsigned char *)room - HEAD)))
            HASH_DEL(hoard->rooms, room);
    for (hd_block **link = &hoard->blocks, *block; (block = *link);) {
        if (is_used(&used, block)) {
            link = &block->next;
            continue;
        }
        *link = block->next;
        hoard->bytes -= block->size;
        hd_retire(world, block);
    }
    hoard->bytes_after_sweep = hoard->bytes;
    hd_memory_give(world, used.pointers, size);
}

void hd_hoard_tidy(hd_world *world, hd_hoard *hoard, const hd_property_desc *property,
                   hd_items *list) {
    if (!list->count && hoard->bytes > SLACK) {
        hd_hoard_retire(world, hoard);
        list->at = NULL;
    } else if (hoard->bytes > 2 * hoard->bytes_after_sweep + SLACK) {
        sweep(world, hoard, property, list);
    }
}
