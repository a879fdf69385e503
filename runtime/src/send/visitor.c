/* Visitors: a delivery to all of an object's enabled components, which picks a function by each
 * one's class rather than a method by a selector. */
#include "base/nesting.h"
#include "base/sharing.h"
#include "send/delivery.h"
#include "store/cache.h"
#include "store/describe.h"
#include "store/slot.h"
#include "types/class.h"

typedef struct visit {
    const hd_visitor_entry *entries;
    size_t count;
    void *visitor;
} visit;

static const hd_visitor_entry *most_specific(const visit *with, const hd_class *of_class) {
    for (; of_class; of_class = of_class->desc.base)
        for (size_t at = 0; at < with->count; at++)
            if (with->entries[at].of_class == of_class) return &with->entries[at];
    return NULL;
}

static size_t visit_object(hd_world *world, hd_object object, const visit *with) {
    if (!hd_alive(object)) return 0;
    if (!hd_nest(world)) {
        hd_fail_at(object, HD_ERROR_TOO_DEEP, "was not visited: sends nest more than %d deep",
                   world->nesting.max_depth);
        return 0;
    }
    hd_delivery delivery;
    if (!hd_delivery_open_to_all(world, &delivery, object.slot_)) {
        hd_unnest(world);
        hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "was not visited: out of memory");
        return 0;
    }
    size_t visited = 0;
    for (size_t at = 0; at < delivery.count; at++) {
        const hd_recipient recipient = delivery.recipients[at];
        if (!recipient.component) continue;
        const hd_visitor_entry *entry = most_specific(with, recipient.handler->of_class);
        if (recipient.handler->role == HD_ROLE_STAND_IN) {
            visited += visit_object(world, ((const hd_stand_in *)recipient.component)->child, with);
        } else if (entry && entry->visit) {
            entry->visit(with->visitor, recipient.component, object);
            visited++;
        }
    }
    hd_unnest(world);
    hd_delivery_close(world, &delivery);
    return visited;
}

size_t hd_visit_with(hd_object object, const hd_visitor_entry *entries, size_t count,
                     void *visitor) {
    hd_world *world = hd_world_of(object);
    if (!world || hd_refuses(world, "visit")) return 0;
    hd_enter(world);
    const size_t visited =
        visit_object(world, object, &(visit){entries, entries ? count : 0, visitor});
    hd_leave(world);
    return visited;
}
