/* Making columns, and keeping them right. The world lists the topics that have any, so that each
 * storage knows whether its components matter, and a game with no columns only tests that flag. */
#include "store/column.h"

#include "store/composition.h"
#include "store/pass.h"
#include "store/slot.h"
#include "store/walk.h"

static bool is_same(hd_topic a, hd_topic b) {
    return a.sibling == b.sibling && a.selector == b.selector;
}

static bool concerns(hd_topic topic, const hd_class *of_class) {
    return topic.sibling ? hd_class_is_a(of_class, topic.sibling)
                         : hd_class_find_method(of_class, topic.selector) != NULL;
}

bool hd_is_topic(const hd_class *of_class) {
    const hd_storage_state *storages = &of_class->world->storages;
    for (size_t at = 0; at < storages->topic_count; at++)
        if (concerns(storages->topics[at], of_class)) return true;
    return false;
}

static bool list_topic(hd_world *world, hd_topic topic) {
    hd_storage_state *storages = &world->storages;
    for (size_t at = 0; at < storages->topic_count; at++)
        if (is_same(storages->topics[at], topic)) return true;
    hd_topic *topics = hd_memory_grow(world, storages->topics, &storages->topic_capacity,
                                      storages->topic_count + 1, sizeof *topics);
    if (!topics) return false;
    (storages->topics = topics)[storages->topic_count++] = topic;
    HD_EACH_STORAGE(world, storage) {
        if (concerns(topic, storage->of_class)) storage->column_roles |= HD_IS_TOPIC;
    }
    return true;
}

static void put_bit(uint64_t *word, uint64_t bit, bool is_set) {
    *word = is_set ? *word | bit : *word & ~bit;
}

/* The object's first of the class, or its first responder. The composition remembers the last that
 * it was asked, for an object may have thousands of cells to fill. */
static void *first_for(hd_topic topic, const hd_slot *slot) {
    hd_composition *composition = hd_composition_of(slot);
    const void *key = topic.sibling ? (const void *)topic.sibling : topic.selector;
    if (composition->last_topic != key || hd_is_loose(slot)) {
        composition->last_topic = hd_is_loose(slot) ? NULL : key;
        composition->first_of_topic = topic.sibling ? hd_first_of_class(slot, topic.sibling)
                                                    : hd_first_responder(slot, topic.selector, 0);
    }
    return composition->first_of_topic < 0 ? NULL : slot->components[composition->first_of_topic];
}

static void fill(hd_column *column, hd_cell cell, void *first) {
    hd_column_word *word = &column->words[cell.index / HD_WORD_BITS];
    const uint64_t bit = 1ULL << cell.index % HD_WORD_BITS;
    if (!column->topic.sibling) {
        put_bit(&word->marked, bit, first != hd_cell_data(cell));
        return;
    }
    void *sibling = column->siblings[cell.index] = first;
    const uintptr_t origin = (uintptr_t)sibling - cell.index * column->topic.sibling->desc.size;
    /* The word takes this cell's origin if no other that is in use has a claim. */
    if (sibling && origin != word->origin &&
        !(word->in_step & ~bit & cell.page->enabled[cell.index / HD_WORD_BITS]))
        word->origin = origin, word->in_step = 0;
    put_bit(&word->marked, bit, sibling != NULL);
    put_bit(&word->in_step, bit, sibling && origin == word->origin);
}

HD_NOINLINE static const hd_column *add_column(hd_page *page, hd_topic topic) {
    hd_world *world = page->storage->of_class->world;
    const size_t siblings_at =
        sizeof(hd_column) + hd_word_count(page->capacity) * sizeof(hd_column_word);
    const size_t size = siblings_at + (topic.sibling ? page->capacity * sizeof(void *) : 0);
    hd_column *column = list_topic(world, topic) ? hd_memory_take_zeroed(world, size) : NULL;
    if (!column) return NULL;
    *column = (hd_column){page->columns, topic, size,
                          topic.sibling ? (void *)((char *)column + siblings_at) : NULL};
    page->columns = column;
    page->storage->column_roles |= HD_HAS_COLUMNS;
    for (hd_cell cell = {page, 0}; cell.index < page->used; cell.index++)
        if (!(page->owners[cell.index] & HD_UNOWNED))
            fill(column, cell, first_for(topic, hd_slot_at(world, page->owners[cell.index])));
    return column;
}

static hd_column *find_column(const hd_page *page, hd_topic topic) {
    hd_column *column = page->columns;
    while (column && !is_same(column->topic, topic)) column = column->next;
    return column;
}

const hd_column *hd_column_of(hd_page *page, hd_topic topic) { return find_column(page, topic); }

const hd_column *hd_column_for(hd_page *page, hd_topic topic) {
    const hd_column *column = hd_column_of(page, topic);
    return column ? column : add_column(page, topic);
}

static void refill(const hd_world *world, const hd_slot *slot, hd_topic topic) {
    const hd_composition *composition = hd_composition_of(slot);
    for (size_t index = 0; index < composition->count; index++) {
        if (!(composition->members[index].storage->column_roles & HD_HAS_COLUMNS) ||
            !slot->components[index])
            continue;
        const hd_cell cell = hd_cell_at(slot, index);
        hd_column *column = find_column(cell.page, topic);
        if (!column) continue;
        fill(column, cell, first_for(topic, slot));
        hd_passes_interrupt(world);
    }
}

void hd_columns_refill(const hd_slot *slot, const hd_class *changed) {
    const hd_world *world = changed->world;
    for (size_t at = 0; at < world->storages.topic_count; at++)
        if (concerns(world->storages.topics[at], changed))
            refill(world, slot, world->storages.topics[at]);
}

/* An enabled component of the object that is in the newest one's storage; or else no page. */
static hd_cell elder_of_newest(const hd_slot *slot) {
    const hd_composition *composition = hd_composition_of(slot);
    const size_t newest = composition->count - 1;
    for (size_t index = newest; composition->has_twins && index-- > 0;)
        if (composition->members[index].storage == composition->members[newest].storage &&
            hd_is_enabled_at(slot, index))
            return hd_cell_at(slot, index);
    return (hd_cell){NULL, 0};
}

/* One that has an elder is the first at nothing, and has the elder's siblings. Without that, an
 * object with thousands of one class would take quadratic time to build. */
void hd_columns_welcome(const hd_slot *slot, hd_cell cell) {
    const hd_storage *storage = cell.page->storage;
    const hd_cell elder = elder_of_newest(slot);
    for (hd_column *column = cell.page->columns; column; column = column->next) {
        const hd_column *elders = elder.page ? find_column(elder.page, column->topic) : NULL;
        fill(column, cell,
             !elders            ? first_for(column->topic, slot)
             : elders->siblings ? elders->siblings[elder.index]
                                : NULL);
    }
    if (storage->column_roles & HD_IS_TOPIC && !elder.page)
        hd_columns_refill(slot, storage->of_class);
}

static void free_columns(hd_world *world, hd_page *page, bool spares_siblings) {
    for (hd_column **link = &page->columns; *link;) {
        hd_column *column = *link;
        if (spares_siblings && column->siblings) {
            link = &column->next;
        } else {
            *link = column->next;
            hd_memory_give(world, column, column->block_size);
        }
    }
}

void hd_page_free_columns(hd_world *world, hd_page *page) { free_columns(world, page, false); }

void hd_forget_selector_columns(hd_world *world) {
    hd_storage_state *storages = &world->storages;
    size_t kept = 0;
    for (size_t at = 0; at < storages->topic_count; at++)
        if (storages->topics[at].sibling) storages->topics[kept++] = storages->topics[at];
    if (kept == storages->topic_count) return;
    storages->topic_count = kept;
    HD_EACH_STORAGE(world, storage) {
        for (hd_page *page = storage->first_page; page; page = page->next)
            free_columns(world, page, true);
    }
}

void hd_forget_columns(hd_world *world) {
    hd_storage_state *storages = &world->storages;
    HD_ASSERT(!world->passes.open);
    HD_EACH_STORAGE(world, storage) {
        storage->column_roles = 0;
        for (hd_page *page = storage->first_page; page; page = page->next)
            free_columns(world, page, false);
    }
    hd_memory_give(world, storages->topics, storages->topic_capacity * sizeof(hd_topic));
    storages->topics = NULL;
    storages->topic_count = storages->topic_capacity = 0;
}
