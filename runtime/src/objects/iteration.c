/* Loops over the components of a class, and finding a class's only one. An iterator is a pass that
 * sees disabled components too, and holds the world until it ends. */
#include "base/memory.h"
#include "base/nesting.h"
#include "store/order.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/storage.h"
#include "types/class.h"

struct hd_iterator {
    hd_storage_pass pass;
    const hd_class *of_class;
    const hd_order *order;
    size_t storages_begun;
    hd_cell next;
};

hd_iterator *hd_each_begin(hd_class *of_class) {
    if (!of_class) return NULL;
    hd_world *world = of_class->world;
    const hd_order *order = hd_order_for_class(of_class);
    hd_iterator *iterator =
        order ? hd_scratch_take(world, sizeof *iterator, _Alignof(hd_iterator)) : NULL;
    if (!iterator) {
        hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot loop over %s: out of memory",
                of_class->desc.name);
        return NULL;
    }
    *iterator = (hd_iterator){.of_class = of_class, .order = order};
    hd_enter(world);
    hd_pass_begin(world, &iterator->pass, true);
    return iterator;
}

void *hd_each_next(hd_iterator *iterator, hd_object *owner) {
    while (iterator) {
        const hd_cell cell = iterator->next;
        if (!cell.page) {
            if (iterator->storages_begun == iterator->order->count) break;
            iterator->next.page = iterator->order->storages[iterator->storages_begun++]->first_page;
        } else if (cell.index >= cell.page->used) {
            iterator->next = (hd_cell){cell.page->next, 0};
        } else {
            iterator->next.index++;
            if (!hd_pass_reaches(&iterator->pass, cell)) continue;

            if (!owner) return hd_cell_data(cell);
            *owner = hd_object_at(iterator->of_class->world, cell.page->owners[cell.index]);
            if (!(owner->id_ & HD_GENERATION)) return hd_cell_data(cell);
        }
    }
    if (owner) *owner = HD_NIL;
    return NULL;
}

void hd_each_end(hd_iterator *iterator) {
    if (!iterator) return;
    hd_world *world = iterator->of_class->world;
    hd_pass_end(world, &iterator->pass);
    hd_scratch_give(world, iterator);

    hd_leave(world);
}

void *hd_the_component(hd_class *of_class) {
    if (!of_class || !of_class->attached_count) return NULL;
    if (of_class->attached_count > 1) {
        hd_fail(of_class->world, HD_ERROR_AMBIGUOUS,
                "the world has %zu components of class %s, not one", of_class->attached_count,
                of_class->desc.name);
        return NULL;
    }
    /* This needs no memory, and also finds one that is being told of its object's death. */
    for (const hd_class *each = of_class->world->classes.by_name; each && !of_class->the_one;
         each = each->hh.next) {
        for (const hd_storage *storage = hd_class_is_a(each, of_class) ? each->storages : NULL;
             storage; storage = storage->next_of_class) {
            hd_cell cell = {storage->first_page, 0};
            if (hd_next_owned(&cell)) of_class->the_one = hd_cell_data(cell);
        }
    }
    return of_class->the_one;
}

void *hd_the_slowly_(hd_world *world, struct hd_class_source *source) {
    return hd_the_component(hd_class_from_source_(world, source));
}
