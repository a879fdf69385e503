/* Making news, and keeping a node's copy of its list in step. */
#include "links/items.h"

#include "store/composition.h"
#include "store/slot.h"
#include "types/function.h"
#include "types/hoard.h"

/* News that is being made. None is if no rule would hear it. */
typedef struct draft {
    hd_world *world;
    hd_node *node;
    hd_item_news *first, *last;
    bool is_wanted, has_failed;
} draft;

static bool hears_items(const hd_edge *edge) {
    const hd_rule *rule = (const hd_rule *)edge->link;
    return rule->is_ready && rule->hear;
}

static draft begin_draft(hd_world *world, hd_node *node) {
    const hd_edge *edge = node->listeners;
    while (edge && !hears_items(edge)) edge = edge->next;
    return (draft){world, node, .is_wanted = edge != NULL};
}

static void add_news(draft *into, size_t position, const void *before, const void *after) {
    if (!into->is_wanted || into->has_failed) return;
    const size_t size = into->node->property->desc->type.size,
                 total = sizeof(hd_item_news) + 2 * size;
    hd_item_news *news = hd_memory_take(into->world, total, _Alignof(hd_item_news));
    into->has_failed = !news;
    if (!news) return;
    *news = (hd_item_news){.block.size = total};
    news->change = (hd_item_change){!before  ? HD_ITEM_INSERTED
                                    : !after ? HD_ITEM_REMOVED
                                             : HD_ITEM_CHANGED,
                                    position, before ? memcpy(news->items, before, size) : NULL,
                                    after ? memcpy(news->items + size, after, size) : NULL};
    *(into->first ? &into->last->next : &into->first) = news;
    into->last = news;
    hd_retire(into->world, &news->block);
}

/* Each new item was noted before the node had its own copy, which lasts as the list's may not. */
static void take_copies(const draft *made) {
    const hd_property_desc *desc = made->node->property->desc;
    const hd_items *kept = (const hd_items *)(const void *)made->node->announced;
    for (const hd_item_news *each = made->first; each; each = each->next)
        if (each->change.after)
            memcpy((void *)each->change.after, hd_item_in(desc, kept, each->change.position),
                   desc->type.size);
}

static void publish(const draft *made) {
    hd_node *node = made->node;
    if (!made->first) return;
    take_copies(made);
    for (const hd_edge *edge = node->listeners; edge; edge = edge->next) {
        hd_rule *rule = (hd_rule *)edge->link;
        if (!hears_items(edge)) continue;
        *(rule->unheard ? &node->last_news->next : &rule->unheard) = made->first;
    }
    node->last_news = made->last;
}

/* It takes one pass, and finds the fewest changes if items were only inserted, only removed, or
 * only changed. A position is final once it has been passed. */
static void compare(draft *into, const hd_property_desc *desc, hd_items old, hd_items new) {
#define EQUAL(from, to) \
    hd_items_equal(desc, hd_item_in(desc, &old, from), hd_item_in(desc, &new, to))
    while (old.count && new.count && EQUAL(old.count - 1, new.count - 1)) old.count--, new.count--;
    for (size_t from = 0, to = 0; from < old.count || to < new.count;) {
        const size_t old_left = old.count - from, new_left = new.count - to;
        if (old_left && new_left && EQUAL(from, to)) {
            from++, to++;
            continue;
        }
        const bool is_change =
            old_left == new_left || (old_left > 1 && new_left > 1 && EQUAL(from + 1, to + 1));
        const bool takes_old = is_change || old_left > new_left,
                   takes_new = is_change || new_left > old_left;
        add_news(into, to, takes_old ? hd_item_in(desc, &old, from) : NULL,
                 takes_new ? hd_item_in(desc, &new, to) : NULL);
        from += takes_old;
        to += takes_new;
    }
#undef EQUAL
}

bool hd_remember_list(hd_world *world, hd_node *node, const hd_items *list) {
    const hd_property_desc *desc = node->property->desc;
    draft made = begin_draft(world, node);
    if (made.is_wanted)
        compare(&made, desc, *(const hd_items *)(const void *)node->announced, *list);
    node->has_missed =
        made.has_failed || !hd_assign(world, desc, node->announced, list, &node->strings);
    if (!node->has_missed) publish(&made);
    return !node->has_missed;
}

/* Repeats an edit on the node's copy. Returns false if the two must be compared instead. */
static bool repeat(hd_world *world, hd_node *node, hd_edit_sort sort, size_t position,
                   size_t count) {
    const hd_property_desc *desc = node->property->desc, of_item = hd_item_desc(desc);
    const hd_items *list = node->field;
    hd_items *kept = (hd_items *)(void *)node->announced;
    if (node->has_missed || kept->count + (sort == HD_EDIT_INSERT) !=
                                list->count + (sort == HD_EDIT_REMOVE ? count : 0))
        return false;
    const void *item = sort == HD_EDIT_REMOVE ? NULL : hd_item_in(desc, list, position);
    if (sort == HD_EDIT_WRITE ? hd_items_equal(desc, hd_item_in(desc, kept, position), item)
                              : !item && !count)
        return true;
    hd_hoard *hoard = hd_hoard_of(world, desc, kept, &node->strings);
    draft made = begin_draft(world, node);
    for (size_t at = 0; at < (item ? 1 : count); at++)
        add_news(&made, position,
                 sort == HD_EDIT_INSERT ? NULL : hd_item_in(desc, kept, position + at), item);
    if (!hoard || made.has_failed ||
        (item &&
         !(sort == HD_EDIT_INSERT
               ? hd_hoard_insert(world, hoard, desc, kept, position, item)
               : hd_hoard_assign(world, hoard, &of_item, hd_item_in(desc, kept, position), item))))
        return false;
    if (!item) hd_hoard_remove(world, hoard, desc, kept, position, count);
    publish(&made);
    hd_hoard_tidy(world, hoard, desc, kept);
    hd_tell_listeners(world, node);
    return true;
}

static bool is_of_list(const hd_node *node) {
    return node->field && hd_is_list(node->property->desc);
}

void hd_announce_edit(hd_world *world, hd_object object, const void *component,
                      const hd_edit *edit) {
    if (!hd_may_have_links_(object)) return;
    const int32_t index = hd_index_of(object.slot_, component);
    if (index < 0) return;
    /* A setter may have written any of the component's fields. */
    if (hd_root_of(edit->info)->desc->set) {
        hd_announce_bytes(world, object.slot_, component,
                          hd_class_at(object.slot_, (size_t)index)->desc.size, NULL);
        return;
    }
    size_t position = edit->position;
    const hd_property_info *outer = hd_list_around(edit->info, &position),
                           *changed = outer ? outer : edit->info;
    const void *field = (const unsigned char *)component + changed->desc->offset;
    hd_node *node = outer || edit->sort != HD_EDIT_WRITE ? hd_nodes_of(object.slot_) : NULL;
    while (node && (node->field != field || !is_of_list(node))) node = node->next;
    if (node && !repeat(world, node, outer ? HD_EDIT_WRITE : edit->sort, position, edit->count))
        node = NULL;
    hd_announce_bytes(world, object.slot_, field, changed->type.size, node);
}

static bool is_in_some_component(const hd_slot *slot, const void *start) {
    for (size_t at = 0; at < hd_composition_of(slot)->count; at++)
        if ((uintptr_t)start - (uintptr_t)slot->components[at] < hd_class_at(slot, at)->desc.size)
            return true;
    return false;
}

void hd_announce_elsewhere(hd_world *world, hd_node *node, const void *start, size_t size) {
    if (!hd_alive(node->object) || !(node->listeners || node->others) ||
        is_in_some_component(node->object.slot_, start) ||
        (node->field && !hd_lies_in(node->property->desc, node->field, start, HD_DEEPEST_PATH)))
        return;
    if (is_of_list(node)) {
        const hd_items *list = node->field;
        const size_t item_size = node->property->desc->type.size,
                     offset = (uintptr_t)start - (uintptr_t)list->at;
        if (offset / item_size < list->count && offset % item_size + size <= item_size &&
            repeat(world, node, HD_EDIT_WRITE, offset / item_size, 0))
            return;
    }
    hd_announce_node(world, node);
}

void hd_hear_each(hd_world *world, hd_rule *rule,
                  void (*hear)(hd_world *world, hd_rule *rule, const hd_item_change *change)) {
    const hd_item_news *last = rule->link.edges[0].node->last_news, *news = NULL;
    while (news != last && !rule->link.is_removed && (news = rule->unheard)) {
        rule->unheard = news->next;
        hear(world, rule, &news->change);
    }
}

static void tell_observer(hd_world *world, hd_rule *rule, const hd_item_change *change) {
    hd_function_call(world, rule->function, rule->user, rule->owner, change, NULL);
}

void hd_hear_as_observer(hd_world *world, hd_rule *rule) {
    hd_hear_each(world, rule, tell_observer);
}
