/* Finding a kind's group. That is slow, so the result is kept among the orders. */
#include "store/group.h"

#include "base/strbuf.h"
#include "store/storage.h"
#include "types/class.h"

#include <stdlib.h>

/* HD_KIND takes no more. */
enum { MOST_PARTS = 64 };

static bool declares(const hd_class *of_class, const hd_class *other) {
    if (of_class->desc.keeps_attach_order || other->desc.keeps_attach_order) return false;
    for (const hd_method_record *record = of_class->methods; record; record = record->hh.next) {
        for (size_t at = 0; at < record->traits.sibling_count; at++) {
            const hd_class *sibling = hd_class_known_(of_class->world, record->traits.siblings[at]);
            if (hd_class_is_a(other, sibling)) return true;
        }
    }
    return false;
}

static bool is_joined(const hd_class *of_class, hd_class *const *classes, size_t count) {
    for (size_t at = 0; at < count; at++)
        if (classes[at] != of_class &&
            (declares(of_class, classes[at]) || declares(classes[at], of_class)))
            return true;
    return false;
}

static int compare_names(const void *first, const void *second) {
    return strcmp((*(const hd_class *const *)first)->desc.name,
                  (*(const hd_class *const *)second)->desc.name);
}

static hd_group *intern_group(hd_world *world, const hd_class **classes, size_t count) {
    qsort((void *)classes, count, sizeof(hd_class *), compare_names);
    size_t length = 0;
    for (size_t at = 0; at < count; at++) length += strlen(classes[at]->desc.name) + 1;
    const size_t size = sizeof(hd_group) + length + 1;
    hd_group *made = hd_memory_take_zeroed(world, size), *known = NULL;
    if (!made) return NULL;
    made->block_size = size;
    hd_strbuf name = hd_strbuf_in(made->name, length + 1);
    for (size_t at = 0; at < count; at++) {
        hd_strbuf_add(&name, "%s ", classes[at]->desc.name);
        if (classes[at]->desc.size > made->widest) made->widest = classes[at]->desc.size;
    }
    HASH_FIND(hh, world->storages.groups, made->name, length, known);
    if (!known) HASH_ADD_KEYPTR(hh, world->storages.groups, made->name, length, made);
    if (!known && made->hh.tbl) return made;
    hd_memory_give(world, made, size);
    return known;
}

HD_NOINLINE static const hd_order *place_kind(hd_world *world, const struct hd_kind_part *parts,
                                              size_t count) {
    hd_class *classes[MOST_PARTS];
    const hd_class *joined[MOST_PARTS];
    hd_storage *storages[MOST_PARTS];
    size_t joined_count = 0;
    HD_ASSERT(count <= MOST_PARTS);
    for (size_t at = 0; at < count; at++)
        if (!(classes[at] = hd_class_known_(world, parts[at].source))) return NULL;
    for (size_t at = 0; at < count; at++)
        if (is_joined(classes[at], classes, count)) joined[joined_count++] = classes[at];
    const hd_group *group = joined_count ? intern_group(world, joined, joined_count) : NULL;
    if (joined_count && !group) return NULL;
    for (size_t at = 0; at < count; at++) {
        hd_class *each = classes[at];
        storages[at] = hd_storage_for(each, is_joined(each, classes, count) ? group : NULL,
                                      each->desc.phase, each->desc.priority);
        if (!storages[at]) return NULL;
    }
    hd_order *order = hd_order_add(world, parts, count);
    if (order) memcpy(order->storages, storages, count * sizeof(hd_storage *));
    return order;
}

const hd_order *hd_storages_of_kind(hd_world *world, const struct hd_kind_part *parts,
                                    size_t count) {
    const hd_order *known = hd_order_find(world, parts);
    return known ? known : place_kind(world, parts, count);
}

void hd_groups_free(hd_world *world) {
    while (world->storages.groups) {
        hd_group *group = world->storages.groups;
        HASH_DELETE(hh, world->storages.groups, group);
        hd_memory_give(world, group, group->block_size);
    }
}
