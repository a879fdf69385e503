/* The two caches of a composition. Each is direct-mapped, and doubles until its keys do not
 * collide. Keys are dense, so that ends at the latest when it has an entry for every key. */
#include "store/cache.h"

#include "store/composition.h"
#include "store/order.h"
#include "store/storage.h"

typedef struct hd_send_entry send_entry;
typedef struct hd_get_entry get_entry;

/* No selector or class has these keys. 0 would not do: it is the key of one not yet interned. */
#define NO_SEND 1U
#define NO_GET 0x80000000U

enum { FIRST_ENTRY_COUNT = 4 };

static const send_entry no_send = {.direct_key = NO_SEND, .key = NO_SEND};
static const get_entry no_get = {NO_GET, 0};

static size_t send_count(const struct hd_table *table) {
    return table->send_mask / sizeof(send_entry) + 1;
}

static send_entry *sends_of(struct hd_table *table) { return (send_entry *)(void *)(table + 1); }

static send_entry *send_for(struct hd_table *table, uint32_t key) {
    return sends_of(table) + (key & table->send_mask) / sizeof(send_entry);
}

static size_t table_size(size_t count) {
    return sizeof(struct hd_table) + count * sizeof(send_entry);
}

static size_t get_count(const struct hd_table *table) {
    return table->get_mask ? (size_t)table->get_mask + 1 : 0;
}

static void *take(hd_world *world, size_t size) {
    void *entries = hd_memory_take(world, size, _Alignof(send_entry));
    if (entries) world->compositions.bytes += size;
    return entries;
}

static void give(hd_world *world, void *entries, size_t size) {
    if (!size) return;
    hd_memory_give(world, entries, size);
    world->compositions.bytes -= size;
}

void hd_caches_start(hd_world *world, hd_composition *composition) {
    /* With a mask of zero, the entry for gets is only ever read. */
    composition->first = composition->loose = (hd_blank_table){
        {.gate = &world->gate, .gets = (get_entry *)&no_get, .composition = composition}, no_send};
    composition->newest = &composition->first.table;
}

/* The newest table owns the call lists, and the older ones share them. An event may be running one.
 */
static void forget_sends(hd_world *world, hd_composition *composition) {
    composition->last_topic = NULL;
    for (struct hd_table *table = composition->newest; table; table = table->older) {
        for (size_t at = 0; at < send_count(table); at++) {
            hd_call_list *list = sends_of(table)[at].call_list;
            if (list && table == composition->newest) {
                world->compositions.bytes -= list->block.size;
                hd_retire(world, &list->block);
            }
            sends_of(table)[at] = no_send;
        }
    }
}

void hd_caches_free(hd_world *world, hd_composition *composition) {
    forget_sends(world, composition);
    struct hd_table *table = composition->newest;
    give(world, table->gets, get_count(table) * sizeof(get_entry));
    for (struct hd_table *older; (older = table->older) != NULL; table = older)
        give(world, table, table_size(send_count(table)));
}

hd_call_list *hd_call_list_make(hd_world *world, size_t count) {
    const size_t size = sizeof(hd_call_list) + count * sizeof(hd_call);
    hd_call_list *list = take(world, size);
    if (!list) return NULL;
    *list = (hd_call_list){.block.size = size, .world = world, .count = count};
    return list;
}

bool hd_weigh_miss(hd_world *world, hd_composition *composition) {
    enum { COMMON = 32, MANY_MISSES = 16 };
    hd_composition_state *all = &world->compositions;
    if (!all->misses_left--) {
        all->period++;
        all->misses_left = HASH_COUNT(all->all) + (size_t)MANY_MISSES * MANY_MISSES;
    }
    if (composition->period != all->period)
        composition->period = all->period, composition->misses = 0;
    return composition->objects >= COMMON || ++composition->misses >= MANY_MISSES;
}

static uint64_t roster_of(const hd_composition *composition) {
    if (composition->own_key || !composition->has_only_methods ||
        composition->count > 1U << HD_ROSTER_INDEX_BITS)
        return 0;
    uint64_t roster = 0;
    for (size_t position = composition->count; position-- > 0;) {
        const uint32_t index = composition->walk[position];
        const hd_class *of_class = composition->members[index].storage->of_class;
        if (!of_class->methods || composition->members[index].disabled) continue;
        if (of_class->has_closure_methods || !of_class->source ||
            hd_class_known_(of_class->world, of_class->source) != of_class)
            return 0;
        const uint64_t item =
            (uint64_t)HD_LOAD_(uint32_t, of_class->source->key) << HD_ROSTER_INDEX_BITS | index;
        if (item >> HD_ROSTER_ITEM_BITS || roster >> (64 - HD_ROSTER_ITEM_BITS)) return 0;
        roster = roster << HD_ROSTER_ITEM_BITS | item;
    }
    return roster;
}

void hd_cache_set_roster(hd_composition *composition) {
    const uint64_t roster = roster_of(composition);
    for (struct hd_table *table = composition->newest; table; table = table->older)
        table->roster = roster;
}

/* The least count of entries at which two numbers that share an entry now no longer do. */
static size_t count_to_separate(uint32_t a, uint32_t b) {
    return (size_t)2 << hd_lowest_bit_(a ^ b);
}

struct hd_send_entry *hd_cache_add_send(hd_world *world, hd_composition *composition,
                                        uint32_t key) {
    struct hd_table *table = composition->newest;
    send_entry *taken = send_for(table, key);
    if (taken->key == NO_SEND) return taken;

    const size_t count = count_to_separate(key, taken->key) / sizeof(send_entry);
    struct hd_table *grown = take(world, table_size(count));
    if (!grown) return NULL;
    *grown = *table;
    grown->send_mask = (uint32_t)((count - 1) * sizeof(send_entry));
    grown->older = table;
    for (size_t at = 0; at < count; at++) sends_of(grown)[at] = no_send;
    for (size_t at = 0; at < send_count(table); at++) {
        const send_entry *entry = &sends_of(table)[at];
        if (entry->key != NO_SEND) *send_for(grown, entry->key) = *entry;
    }
    composition->newest = grown;
    return send_for(grown, key);
}

/* Keys of classes are below 2^31. */
static uint32_t class_key_in(const get_entry *entry) {
    return entry->key > NO_GET ? ~entry->key : entry->key;
}

void hd_cache_add_get(hd_world *world, hd_composition *composition, uint32_t key, int32_t index) {
    struct hd_table *table = composition->newest;
    const uint32_t taken = class_key_in(&table->gets[key & table->get_mask]);
    if (!table->get_mask || (taken != NO_GET && taken != key)) {
        const size_t count = table->get_mask ? count_to_separate(key, taken) : FIRST_ENTRY_COUNT;
        get_entry *grown = take(world, count * sizeof *grown);
        if (!grown) return;
        for (size_t at = 0; at < count; at++) grown[at] = no_get;
        for (size_t at = 0; at < get_count(table); at++)
            if (table->gets[at].key != NO_GET)
                grown[class_key_in(&table->gets[at]) & (count - 1)] = table->gets[at];
        give(world, table->gets, get_count(table) * sizeof *grown);
        for (struct hd_table *each = table; each; each = each->older) {
            each->gets = grown;
            each->get_mask = (uint32_t)count - 1;
        }
    }
    table->gets[key & table->get_mask] =
        index < 0 ? (get_entry){~key, 0} : (get_entry){key, (uint32_t)index};
}

void hd_cache_forget_gets(hd_composition *composition) {
    struct hd_table *table = composition->newest;
    for (size_t at = 0; at < get_count(table); at++) table->gets[at] = no_get;
}

size_t hd_cache_list_gets(const hd_composition *composition, uint32_t *keys, size_t capacity) {
    const struct hd_table *table = composition->newest;
    size_t count = 0;
    for (size_t at = 0; at < get_count(table) && count < capacity; at++)
        if (table->gets[at].key != NO_GET) keys[count++] = class_key_in(&table->gets[at]);
    return count;
}

void hd_caches_empty(hd_world *world, hd_composition *composition) {
    forget_sends(world, composition);
    hd_cache_forget_gets(composition);
}

void hd_forget_sends(hd_world *world) {
    world->compositions.edits++;
    world->classes.changes++;
    hd_forget_orders(world);
    for (hd_composition *each = world->compositions.all; each; each = each->hh.next) {
        forget_sends(world, each);
        each->needs_cleanup = false;
        each->has_only_methods = true;
        for (size_t at = 0; at < each->count; at++)
            hd_note_class(each, each->members[at].storage->of_class);
        hd_cache_set_roster(each);
    }
}

void hd_compositions_refresh(hd_world *world) {
    hd_forget_transitions(world);
    hd_forget_sends(world);
    for (hd_composition *each = world->compositions.all; each; each = each->hh.next)
        hd_cache_forget_gets(each);
}
