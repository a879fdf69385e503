/* Making the lists. That costs a look at each class, and a sort of the storages that are wanted. */
#include "store/order.h"

#include "store/group.h"
#include "store/storage.h"
#include "types/class.h"

#include <stdlib.h>

typedef bool (*class_test)(const hd_class *of_class, const void *key);

static bool has_method(const hd_class *of_class, const void *selector) {
    return hd_class_find_method(of_class, selector) != NULL;
}

static bool may_take_first(const hd_class *of_class, const void *protocol) {
    return has_method(of_class, ((const hd_protocol *)protocol)->selectors[0]) ||
           hd_class_relays(of_class);
}

static bool descends_from(const hd_class *of_class, const void *ancestor) {
    return hd_class_is_a(of_class, ancestor);
}

int hd_compare_storages(const hd_storage *a, const hd_storage *b) {
    if (a->phase != b->phase) return a->phase < b->phase ? -1 : 1;
    if (a->priority != b->priority) return a->priority > b->priority ? -1 : 1;
    if (a->of_class != b->of_class) return strcmp(a->of_class->desc.name, b->of_class->desc.name);
    return strcmp(a->group ? a->group->name : "", b->group ? b->group->name : "");
}

static int compare_storages(const void *first, const void *second) {
    return hd_compare_storages(*(hd_storage *const *)first, *(hd_storage *const *)second);
}

/* Counts the storages that are wanted, and lists them if `into` is not NULL. */
static size_t gather(const hd_world *world, class_test is_wanted, const void *key,
                     hd_storage **into) {
    size_t count = 0;
    for (const hd_class *each = world->classes.by_name; each; each = each->hh.next) {
        if (!each->storages || !is_wanted(each, key)) continue;
        for (hd_storage *storage = each->storages; storage; storage = storage->next_of_class) {
            if (into) into[count] = storage;
            count++;
        }
    }
    return count;
}

static unsigned hash_of(const void *key) {
    return (unsigned)((uint64_t)(uintptr_t)key * 0x9E3779B97F4A7C15U >> 32);
}

const hd_order *hd_order_find(const hd_world *world, const void *key) {
    const hd_order *order = NULL;
    HASH_FIND_BYHASHVALUE(hh, world->passes.orders, &key, sizeof key, hash_of(key), order);
    return order;
}

hd_order *hd_order_add(hd_world *world, const void *key, size_t count) {
    const size_t size = sizeof(hd_order) + count * sizeof(hd_storage *);
    hd_order *order = hd_memory_take(world, size, HD_ANY_ALIGN);
    if (!order) return NULL;
    *order = (hd_order){.block.size = size, .key = key, .count = count};
    HASH_ADD_BYHASHVALUE(hh, world->passes.orders, key, sizeof key, hash_of(key), order);
    if (order->hh.tbl) return order;
    hd_memory_give(world, order, size);
    return NULL;
}

static const hd_order *order_for(hd_world *world, class_test is_wanted, const void *key) {
    const hd_order *known = hd_order_find(world, key);
    hd_order *order = known ? NULL : hd_order_add(world, key, gather(world, is_wanted, key, NULL));
    if (!order) return known;
    gather(world, is_wanted, key, order->storages);
    qsort(order->storages, order->count, sizeof(hd_storage *), compare_storages);
    return order;
}

const hd_order *hd_order_for_selector(hd_world *world, const hd_selector *selector) {
    return order_for(world, has_method, selector);
}

const hd_order *hd_order_for_protocol(hd_world *world, const hd_protocol *protocol) {
    return order_for(world, may_take_first, protocol);
}

const hd_order *hd_order_for_class(const hd_class *of_class) {
    return order_for(of_class->world, descends_from, of_class);
}

void hd_forget_orders(hd_world *world) {
    hd_order *order = world->passes.orders;
    HASH_CLEAR(hh, world->passes.orders);
    for (hd_order *next; order; order = next) {
        next = order->hh.next;
        hd_retire(world, &order->block);
    }
}
