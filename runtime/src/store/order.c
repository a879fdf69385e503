/* Making the lists. That costs a look at each class, and a sort of the storages that are wanted. */
#include "store/order.h"

#include "store/storage.h"
#include "types/class.h"

#include <stdlib.h>

typedef bool (*class_test)(const hd_class *of_class, const void *key);

static bool has_method(const hd_class *of_class, const void *selector) {
    return hd_class_find_method(of_class, selector) != NULL;
}

static bool descends_from(const hd_class *of_class, const void *ancestor) {
    return hd_class_is_a(of_class, ancestor);
}

static int compare_storages(const void *first, const void *second) {
    const hd_storage *a = *(hd_storage *const *)first, *b = *(hd_storage *const *)second;
    if (a->phase != b->phase) return a->phase < b->phase ? -1 : 1;
    if (a->priority != b->priority) return a->priority > b->priority ? -1 : 1;
    return strcmp(a->of_class->desc.name, b->of_class->desc.name);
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

static const hd_order *order_for(hd_world *world, class_test is_wanted, const void *key) {
    hd_order *order = NULL;
    HASH_FIND_PTR(world->passes.orders, &key, order);
    if (order) return order;
    const size_t count = gather(world, is_wanted, key, NULL);
    const size_t size = sizeof *order + count * sizeof(hd_storage *);
    if (!(order = hd_memory_take(world, size, HD_ANY_ALIGN))) return NULL;
    *order = (hd_order){.block.size = size, .key = key, .count = count};
    gather(world, is_wanted, key, order->storages);
    qsort(order->storages, count, sizeof(hd_storage *), compare_storages);
    HASH_ADD_PTR(world->passes.orders, key, order);
    if (order->hh.tbl) return order;
    hd_memory_give(world, order, size);
    return NULL;
}

const hd_order *hd_order_for_selector(hd_world *world, const hd_selector *selector) {
    return order_for(world, has_method, selector);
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
