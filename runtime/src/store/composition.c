/* Interning compositions, and moving objects between them. A move that has been made before is
 * found among the transitions, with no hashing of members. */
#include "store/composition.h"

#include "base/nesting.h"
#include "store/cache.h"

/* Compositions that no object has are kept for reuse, until all have grown by this and by half. */
enum { BYTES_BETWEEN_SWEEPS = 1 << 20, FEW_MEMBERS = 16 };

/* An object with more components than this has a composition of its own. */
enum { MOST_SHARED = 128 };

static size_t block_size(size_t count) {
    return sizeof(hd_composition) + count * (sizeof(hd_member) + sizeof(uint32_t));
}

static hd_label *find_label(const hd_world *world, const char *name) {
    hd_label *label = NULL;
    HASH_FIND_STR(world->compositions.labels, name, label);
    return label;
}

static hd_label *intern_label(hd_world *world, const char *name) {
    hd_label *label = find_label(world, name);
    if (label) return label;
    const size_t length = strlen(name), size = sizeof *label + length + 1;
    label = hd_memory_take_zeroed(world, size);
    if (!label) return NULL;
    label->block.size = size;
    memcpy(label->text, name, length + 1);
    HASH_ADD_KEYPTR(hh, world->compositions.labels, label->text, length, label);
    if (label->hh.tbl) return label;
    hd_memory_give(world, label, size);
    return NULL;
}

static void drop_label_if_unused(hd_world *world, hd_label *label) {
    if (!label || label->compositions) return;
    HASH_DELETE(hh, world->compositions.labels, label);
    hd_retire(world, &label->block);
}

static void release_member(hd_world *world, const hd_member *member) {
    if (--member->storage->compositions == 0) world->storages.has_idle = true;
    if (member->label) member->label->compositions--;
    drop_label_if_unused(world, member->label);
}

static void free_composition(hd_world *world, hd_composition *composition) {
    HASH_DELETE(hh, world->compositions.all, composition);
    hd_caches_free(world, composition);
    world->compositions.bytes -= block_size(composition->capacity);
    for (size_t at = 0; at < composition->count; at++)
        release_member(world, &composition->members[at]);
    hd_memory_give(world, composition, block_size(composition->capacity));
}

void hd_forget_transitions(hd_world *world) {
    memset(world->compositions.transitions, 0, sizeof world->compositions.transitions);
}

/* Dead slots point at the empty composition too, and are not counted. */
HD_COLD static void free_idle(hd_world *world, const hd_composition *spared) {
    hd_composition *composition = NULL, *next = NULL;
    HASH_ITER(hh, world->compositions.all, composition, next) {
        if (!composition->objects && composition != world->compositions.empty &&
            composition != spared)
            free_composition(world, composition);
    }
    world->compositions.bytes_after_sweep = world->compositions.bytes;
    hd_forget_transitions(world);
    if (world->storages.has_idle) hd_settle_later(world);
}

void hd_compositions_sweep(hd_world *world) {
    world->storages.has_idle = true;
    free_idle(world, NULL);
}

static bool walks_before(const hd_storage *a, const hd_storage *b) {
    return a->phase != b->phase ? a->phase < b->phase : a->priority > b->priority;
}

/* It goes after its equals in the walk, which keeps ties in attach order. */
static void add_member(hd_composition *composition, hd_member member) {
    HD_ASSERT(composition->count < composition->capacity);
    const uint32_t index = composition->count++;
    uint32_t *walk = composition->walk, low = 0, high = index;
    composition->members[index] = member;
    member.storage->compositions++;
    if (member.label) member.label->compositions++;
    hd_note_class(composition, member.storage->of_class);
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (walks_before(member.storage, composition->members[walk[middle]].storage))
            high = middle;
        else
            low = middle + 1;
    }
    for (uint32_t at = low; at-- > 0;) {
        const hd_storage *equal = composition->members[walk[at]].storage;
        if (equal == member.storage) composition->has_twins = member.storage->has_twins = true;
        if (equal == member.storage || walks_before(equal, member.storage)) break;
    }
    memmove(&walk[low + 1], &walk[low], (index - low) * sizeof *walk);
    walk[low] = index;
}

/* One that has room to spare is an object's own, and is found by no list of members. */
static hd_composition *make_composition(hd_world *world, const hd_member *members, size_t count,
                                        size_t capacity) {
    hd_composition *made = hd_memory_take_zeroed(world, block_size(capacity));
    if (!made) return NULL;
    made->capacity = (uint32_t)capacity;
    made->has_only_methods = true;
    made->own_key = capacity > count ? made : NULL;
    made->walk = (void *)&made->members[capacity];
    memcpy(made->members, members, count * sizeof *members);
    const void *key = made->own_key ? (const void *)&made->own_key : made->members;
    const size_t key_size = made->own_key ? sizeof(hd_composition *) : count * sizeof *members;
    HASH_ADD_KEYPTR(hh, world->compositions.all, key, key_size, made);
    if (!made->hh.tbl) {
        hd_memory_give(world, made, block_size(capacity));
        return NULL;
    }
    hd_caches_start(world, made);
    for (size_t at = 0; at < count; at++) add_member(made, members[at]);
    hd_cache_set_roster(made);
    const size_t before = world->compositions.bytes_after_sweep;
    world->compositions.bytes += block_size(capacity);
    if (world->compositions.bytes > before + before / 2 + BYTES_BETWEEN_SWEEPS)
        free_idle(world, made);
    return made;
}

static hd_composition *intern_composition(hd_world *world, const hd_member *members, size_t count) {
    hd_composition *composition = NULL;
    HASH_FIND(hh, world->compositions.all, members, count * sizeof *members, composition);
    return composition ? composition : make_composition(world, members, count, count);
}

/* The composition of the components that the object really has, and `added` if that is not NULL. */
static hd_composition *true_composition(hd_world *world, hd_slot *slot, const hd_member *added) {
    const hd_composition *from = hd_composition_of(slot);
    hd_member few[FEW_MEMBERS];
    hd_member *members = from->count < FEW_MEMBERS
                             ? few
                             : hd_scratch_take(world, (from->count + 1) * sizeof *members, 1);
    if (!members) return NULL;
    size_t count = 0;
    for (size_t index = 0; index < from->count; index++) {
        if (!slot->components[index]) continue;
        members[count] = from->members[index];
        members[count++].disabled = !hd_is_enabled_at(slot, index);
    }
    if (added) members[count++] = *added;
    hd_composition *composition = intern_composition(world, members, count);
    if (members != few) hd_scratch_give(world, members);
    return composition;
}

static void close_gaps(hd_slot *slot) {
    const size_t count = hd_composition_of(slot)->count;
    size_t kept = 0;
    for (size_t index = 0; index < count; index++)
        if (slot->components[index]) slot->components[kept++] = slot->components[index];
}

static void unspill(hd_world *world, hd_slot *slot) {
    if (slot->components == slot->inline_components) return;
    hd_memory_give(world, slot->components, *hd_spilled_capacity(slot) * sizeof(void *));
    slot->components = slot->inline_components;
}

/* Keeps enough scratch memory for a send to so many components, in case there is none later. */
static bool reserve_recipients(hd_world *world, size_t component_count) {
    void *scratch =
        hd_scratch_take(world, component_count * HD_CALLS_PER_COMPONENT * sizeof(hd_recipient), 1);
    if (scratch) hd_scratch_give(world, scratch);
    return scratch != NULL;
}

static bool make_room(hd_world *world, hd_slot *slot, size_t count) {
    const bool is_inline = slot->components == slot->inline_components;
    const size_t capacity = is_inline ? HD_INLINE_COMPONENTS_ : *hd_spilled_capacity(slot);
    if (count >= FEW_MEMBERS / HD_CALLS_PER_COMPONENT && !reserve_recipients(world, count + 1))
        return false;
    if (count < capacity) return true;
    void **larger = hd_memory_take(world, 2 * capacity * sizeof(void *), _Alignof(void *));
    if (!larger) return false;
    memcpy(larger, slot->components, count * sizeof(void *));
    unspill(world, slot);
    slot->components = larger;
    *hd_spilled_capacity(slot) = 2 * capacity;
    return true;
}

HD_NOINLINE static hd_composition *learn_addition(hd_world *world, hd_slot *slot,
                                                  hd_storage *storage, hd_label *label,
                                                  hd_transition *note) {
    hd_composition *to = true_composition(world, slot, &(hd_member){storage, label, false});
    if (!to)
        drop_label_if_unused(world, label);
    else if (hd_is_loose(slot))
        close_gaps(slot);
    else
        *note = (hd_transition){slot->table, (uintptr_t)label, storage, to};
    return to;
}

HD_NOINLINE static bool add_in_place(hd_world *world, hd_slot *slot, hd_member member,
                                     void *component) {
    hd_composition *own = hd_composition_of(slot);
    if (own->count == own->capacity) {
        /* A sweep meanwhile must not take the label for unused. */
        if (member.label) member.label->compositions++;
        own = make_composition(world, own->members, own->count, 2 * (size_t)own->count);
        if (member.label) member.label->compositions--;
        if (!own) {
            drop_label_if_unused(world, member.label);
            return false;
        }
        hd_move_object(slot, own);
    }
    slot->components[own->count] = component;
    add_member(own, member);
    hd_caches_empty(world, own);
    return true;
}

HD_NOINLINE static void remove_in_place(hd_world *world, hd_slot *slot, uint32_t index) {
    hd_composition *own = hd_composition_of(slot);
    release_member(world, &own->members[index]);
    size_t kept = 0;
    for (size_t at = 0; at < own->count; at++)
        if (own->walk[at] != index) own->walk[kept++] = own->walk[at] - (own->walk[at] > index);
    const size_t later = --own->count - index;
    memmove(&own->members[index], &own->members[index + 1], later * sizeof(hd_member));
    memmove(&slot->components[index], &slot->components[index + 1], later * sizeof(void *));
    hd_caches_empty(world, own);
}

bool hd_compose_add(hd_world *world, hd_slot *slot, hd_storage *storage, const char *name,
                    void *component) {
    const hd_composition *from = hd_composition_of(slot);
    if (from->count >= HD_INLINE_COMPONENTS_ && !make_room(world, slot, from->count)) return false;
    hd_label *label = name ? intern_label(world, name) : NULL;
    if (name && !label) return false;
    if (HD_UNLIKELY_(from->own_key || from->count >= MOST_SHARED) && !hd_is_loose(slot))
        return add_in_place(world, slot, (hd_member){storage, label, false}, component);

    hd_transition *known =
        hd_transition_of(world, slot->table, 3 * (uintptr_t)storage + (uintptr_t)label);
    hd_composition *to =
        known->from == slot->table && known->storage == storage && known->change == (uintptr_t)label
            ? known->to
            : learn_addition(world, slot, storage, label, known);
    if (!to) return false;
    slot->components[to->count - 1] = component;
    hd_move_object(slot, to);
    return true;
}

void hd_compose_afresh(hd_world *world, hd_slot *slot) {
    HD_ASSERT(!hd_composition_of(slot)->own_key);
    hd_set_table(slot, &hd_composition_of(slot)->loose.table);
    hd_composition *to = true_composition(world, slot, NULL);
    if (!to) return;
    close_gaps(slot);
    hd_move_object(slot, to);
}

void hd_compose_enabled(hd_world *world, hd_slot *slot, int32_t index, bool enabled) {
    hd_composition *own = hd_composition_of(slot);
    if (!own->own_key) {
        hd_compose_afresh(world, slot);
        return;
    }
    own->members[index].disabled = !enabled;
    hd_caches_empty(world, own);
}

void hd_compose_remove(hd_world *world, hd_slot *slot, int32_t index) {
    const hd_composition *from = hd_composition_of(slot);
    if (HD_UNLIKELY_(from->own_key)) {
        remove_in_place(world, slot, (uint32_t)index);
        return;
    }
    const uintptr_t change = hd_detach_of((size_t)index);
    hd_transition *known = hd_transition_of(world, slot->table, change);
    slot->components[index] = NULL;
    if (known->from != slot->table || known->change != change) {
        hd_composition *to = true_composition(world, slot, NULL);
        if (!to) {
            hd_set_table(slot, &hd_composition_of(slot)->loose.table);
            return;
        }
        /* A loose object's entry is only borrowed for the move below. */
        *known = (hd_transition){hd_is_loose(slot) ? NULL : slot->table, change,
                                 from->members[index].storage, to};
    }
    close_gaps(slot);
    hd_move_object(slot, known->to);
}

void hd_compose_clear(hd_world *world, hd_slot *slot) {
    unspill(world, slot);
    hd_move_object(slot, world->compositions.empty);
}

size_t hd_walk_position(const hd_slot *slot, int32_t index) {
    const uint32_t *walk = hd_composition_of(slot)->walk;
    size_t position = 0;
    while (walk[position] != (uint32_t)index) position++;
    return position;
}

bool hd_compositions_start(hd_world *world) {
    world->compositions.empty = intern_composition(world, &(hd_member){0}, 0);
    return world->compositions.empty != NULL;
}

void hd_compositions_free(hd_world *world) {
    while (world->compositions.all) free_composition(world, world->compositions.all);
}
