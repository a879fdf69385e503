/* Cloning goes in passes, as a load does: spawn the copies, attach their components, call setters,
 * make links. So a reference may point to any of them. Game code runs meanwhile and may change the
 * originals, so each pass works from a list, and skips what has gone. */
#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "links/binding.h"
#include "links/connection.h"
#include "links/property.h"
#include "objects/attach.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/slot.h"

#include <stdlib.h>

/* A component, and its copy once there is one. */
typedef struct part {
    void *original, *copy;
    size_t size;
} part;

typedef struct pair {
    hd_object original, copy;
    part *parts;
    size_t part_count;
} pair;

typedef struct cloning {
    hd_world *world;
    pair *pairs, **by_id; /* the first has parents first */
    size_t count;
    part *parts;
    size_t part_count;
    hd_block *memory;
} cloning;

static bool fail_memory(const cloning *job) {
    return hd_failed(hd_fail(job->world, HD_ERROR_OUT_OF_MEMORY, "cannot clone: out of memory"));
}

static void *take(cloning *job, size_t count, size_t size) {
    void *block = hd_outside_take_listed(job->world, &job->memory, count * size);
    if (!block) fail_memory(job);
    return block;
}

/* The next in the tree, parents first, that is neither a service nor under one. */
static hd_object next_under(hd_object root, hd_object object) {
    for (bool descends = true;; descends = false) {
        hd_object next = descends ? hd_first_child(object) : HD_NIL;
        for (; !next.slot_ && !hd_same(object, root); object = hd_parent(object))
            if ((next = hd_next_sibling(object)).slot_) break;
        if (!next.slot_ || !hd_is_service(next)) return next;
        object = next;
    }
}

static int compare_ids(const void *a, const void *b) {
    const uint64_t first = (*(pair *const *)a)->original.id_,
                   second = (*(pair *const *)b)->original.id_;
    return (first > second) - (first < second);
}

static bool list_originals(cloning *job, hd_object root) {
    size_t most_parts = 0;
    for (hd_object each = root; each.slot_; each = next_under(root, each))
        job->count++, most_parts += hd_composition_of(each.slot_)->count;
    if (!(job->pairs = take(job, job->count, sizeof(pair))) ||
        !(job->by_id = take(job, job->count, sizeof(pair *))) ||
        !(job->parts = take(job, most_parts, sizeof(part))))
        return false;
    pair *next = job->pairs;
    for (hd_object each = root; each.slot_; each = next_under(root, each), next++) {
        *next = (pair){.original = each, .parts = job->parts + job->part_count};
        job->by_id[next - job->pairs] = next;
        for (size_t at = 0; at < hd_composition_of(each.slot_)->count; at++)
            if (each.slot_->components[at])
                next->parts[next->part_count++] = (part){each.slot_->components[at], NULL,
                                                         hd_class_at(each.slot_, at)->desc.size};
        job->part_count += next->part_count;
    }
    qsort(job->by_id, job->count, sizeof(pair *), compare_ids);
    return true;
}

static const pair *pair_of(const cloning *job, hd_object original) {
    const pair *wanted = &(pair){.original = original};
    pair *const *found = bsearch(&wanted, job->by_id, job->count, sizeof(pair *), compare_ids);
    return found && hd_same((*found)->original, original) ? *found : NULL;
}

static bool redirect(const hd_property_desc *list, void *reference, void *job) {
    const pair *found = list ? NULL : pair_of(job, *(const hd_object *)reference);
    if (found) *(hd_object *)reference = found->copy;
    return true;
}

static bool spawn_copies(const cloning *job) {
    for (pair *each = job->pairs; each < job->pairs + job->count; each++) {
        hd_object parent = hd_parent(each->original);
        redirect(NULL, &parent, (void *)job);
        each->copy = hd_spawn(job->world);
        if (!hd_alive(each->copy) || hd_set_name(each->copy, hd_name(each->original)) ||
            (parent.slot_ && hd_set_parent(each->copy, parent)))
            return false;
    }
    return true;
}

/* Gives a value lists of its own, whose references can then be changed. */
static bool make_own(cloning *job, const hd_property_desc *desc, void *value, hd_string **owned) {
    if (hd_has_lists(desc) && !hd_assign(job->world, desc, value, value, owned))
        return fail_memory(job);
    return hd_visit_items(desc, value, HD_TYPE_OBJECT, redirect, job);
}

static bool may_own_things(const hd_class *of_class) {
    while (of_class && !of_class->desc.clean_up && !of_class->desc.detached)
        of_class = of_class->desc.base;
    return of_class != NULL;
}

/* Finds the handles in fields that no property describes. Only a handle has both an original's
 * address and its id. */
static void redirect_words(cloning *job, unsigned char *values, size_t size) {
    for (size_t at = 0; at + sizeof(hd_object) <= size; at += _Alignof(hd_object)) {
        hd_object maybe;
        memcpy(&maybe, values + at, sizeof maybe);
        const pair *found = maybe.slot_ ? pair_of(job, maybe) : NULL;
        if (found) memcpy(values + at, &found->copy, sizeof maybe);
    }
}

static bool draft_values(cloning *job, const hd_class *of_class, const unsigned char *original,
                         unsigned char *values, hd_string **owned) {
    const bool is_whole = !may_own_things(of_class);
    memcpy(values, is_whole ? original : of_class->desc.defaults, of_class->desc.size);
    redirect_words(job, values, of_class->desc.size);
    for (size_t at = 0; at < of_class->desc.property_count; at++) {
        const hd_property_desc *desc = of_class->properties[at].desc;
        if (desc->get || (!is_whole && (desc->flags & HD_PROPERTY_UNSAVED))) continue;
        if (!make_own(
                job, desc,
                memcpy(values + desc->offset, original + desc->offset, hd_property_size(desc)),
                owned))
            return false;
    }
    return true;
}

/* Warns of a component that cannot be copied as it is, and returns whether to go on with it. */
static bool can_copy(const cloning *job, hd_object original, const hd_class *of_class,
                     const void *component) {
    const hd_class_desc *desc = &of_class->desc;
    /* The copy of a list's child stands for no item. */
    if (of_class->source == &hd_class_for_hd_item_child)
        return !hd_same(original, job->pairs->original);
    if (of_class->is_stand_in) return pair_of(job, ((const hd_stand_in *)component)->child) != NULL;
    if (!may_own_things(of_class) || !strncmp(desc->name, "herald:", 7))
        return !may_own_things(of_class);
    if (desc->is_unsaved)
        hd_fail_at(original, HD_WARNING, "is cloned without its %s, which cannot be copied",
                   desc->name);
    else if (!desc->property_count && memcmp(component, desc->defaults, desc->size) != 0)
        hd_fail_at(original, HD_WARNING,
                   "is cloned without the fields of its %s, which has a clean_up or detached hook "
                   "but no HD_PROPERTIES",
                   desc->name);
    return !desc->is_unsaved;
}

static bool copy_component(cloning *job, const pair *owner, part *wanted) {
    const hd_slot *slot = owner->original.slot_;
    const int32_t index = hd_alive(owner->original) ? hd_index_of(slot, wanted->original) : -1;
    if (index < 0) return true;
    const hd_member member = hd_composition_of(slot)->members[index];
    const bool is_enabled = hd_is_enabled_at(slot, (size_t)index);
    const hd_class *of_class = member.storage->of_class;
    if (!can_copy(job, owner->original, of_class, wanted->original)) return true;
    hd_buffer buffer;
    hd_string *owned = NULL;
    void *values = hd_buffer_open(job->world, &buffer, of_class->desc.size, of_class->desc.align);
    if (!values)
        fail_memory(job);
    else if (draft_values(job, of_class, wanted->original, values, &owned))
        wanted->copy =
            hd_attach_like(owner->copy, member.storage,
                           &(hd_attach_desc){values, member.label ? member.label->text : NULL,
                                             .ignores_requirements = true});
    hd_strings_retire(job->world, &owned);
    hd_buffer_close(job->world, &buffer);
    return wanted->copy &&
           (is_enabled || hd_set_enabled(owner->copy, wanted->copy, false) == HD_OK);
}

static bool is_attached(hd_object object, const void *component) {
    return hd_alive(object) && hd_index_of(object.slot_, component) >= 0;
}

/* A setter may change fields in turn, so it is called only if the copy's value is not right yet. */
static bool copy_computed(cloning *job, const pair *owner, const part *made,
                          const hd_property_info *info) {
    const size_t room = hd_round_up(info->type.size, HD_ANY_ALIGN);
    hd_buffer buffer;
    hd_string *owned = NULL;
    unsigned char *value = hd_buffer_open(job->world, &buffer, 2 * room, HD_ANY_ALIGN);
    if (!value) return fail_memory(job);
    bool is_done = !hd_property_load(owner->original, made->original, info, value) &&
                   (hd_assign(job->world, info->desc, value, value, &owned) || fail_memory(job)) &&
                   hd_visit_items(info->desc, value, HD_TYPE_OBJECT, redirect, job) &&
                   is_attached(owner->copy, made->copy) &&
                   !hd_property_load(owner->copy, made->copy, info, value + room);
    if (is_done && is_attached(owner->copy, made->copy) &&
        !hd_values_equal(info->desc, value, value + room))
        is_done = !hd_property_write(owner->copy, made->copy, info, value);
    hd_strings_retire(job->world, &owned);
    hd_buffer_close(job->world, &buffer);
    return is_done;
}

static bool call_setters(cloning *job, const pair *owner, part *made) {
    const hd_class *of_class = hd_class_of_component(owner->copy, made->copy);
    for (size_t at = 0; of_class && at < of_class->desc.property_count; at++) {
        const hd_property_info *info = &of_class->properties[at];
        if (!info->is_field &&
            !(info->desc->flags & (HD_PROPERTY_READ_ONLY | HD_PROPERTY_UNSAVED)) &&
            is_attached(owner->original, made->original) && !copy_computed(job, owner, made, info))
            return false;
    }
    return true;
}

static bool for_each_part(cloning *job, bool (*work)(cloning *job, const pair *owner, part *each)) {
    for (const pair *owner = job->pairs; owner < job->pairs + job->count; owner++)
        for (size_t at = 0; at < owner->part_count; at++)
            if (!work(job, owner, &owner->parts[at])) return false;
    return true;
}

/* Moves one end of a link into the copy, if it is among the originals. Returns false if its
 * component was not copied. */
static bool move_end(const cloning *job, hd_object *object, void **component) {
    const pair *owner = pair_of(job, *object);
    if (!owner) return true;
    *object = owner->copy;
    if (!*component) return true;
    size_t at = 0;
    while (at < owner->part_count && owner->parts[at].original != *component) at++;
    *component = at < owner->part_count ? owner->parts[at].copy : NULL;
    return is_attached(*object, *component);
}

/* A link's `user` is often the component that made it, which one of its ends has. */
static void *move_user(const cloning *job, const hd_link *link, void *user) {
    for (size_t edge = 0; user && !link->data && edge < link->edge_count; edge++) {
        const pair *owner = pair_of(job, link->edges[edge].node->object);
        for (size_t at = 0; owner && at < owner->part_count; at++) {
            const size_t offset = (uintptr_t)user - (uintptr_t)owner->parts[at].original;
            if (offset < owner->parts[at].size && owner->parts[at].copy)
                return (unsigned char *)owner->parts[at].copy + offset;
        }
    }
    return user;
}

/* Each gives the new link's number, or 0 on failure; and UINT64_MAX for one that is not copied. */
static uint64_t copy_binding(const cloning *job, const hd_rule *rule) {
    hd_binding_desc desc = hd_describe_rule(rule);
    const hd_rule *twin = (const hd_rule *)rule->link.twin;
    const hd_object written = rule->target           ? desc.target.object
                              : rule->keeps_children ? rule->owner
                                                     : HD_NIL;
    if (desc.is_transient || (written.slot_ && !twin && !pair_of(job, written))) return UINT64_MAX;
    bool has_ends = move_end(job, &desc.target.object, &desc.target.component) &&
                    move_end(job, &desc.owner, &(void *){NULL});
    for (size_t at = 0; at < rule->source_count; at++)
        has_ends &= move_end(job, &desc.sources[at].object, &desc.sources[at].component);
    desc.user = move_user(job, &rule->link, desc.user);

    return has_ends ? hd_bind_with(&desc).number : UINT64_MAX;
}

static uint64_t copy_connection(const cloning *job, const hd_link *link) {
    hd_connection_desc desc = hd_describe_connection(link);
    if (desc.is_transient ||
        !move_end(job, &desc.command.object, (void **)&desc.command.component) ||
        !move_end(job, &desc.to, (void **)&desc.component))
        return UINT64_MAX;
    for (hd_value *each = desc.fixed.values; each < desc.fixed.values + desc.fixed.count; each++)
        if (each->type.tag == HD_TYPE_OBJECT) redirect(NULL, each->data_.bytes, (void *)job);
    desc.user = move_user(job, link, desc.user);
    return hd_connect_with(&desc).number;
}

/* Counts the edges at the originals, and lists their links if `into` is not NULL. */
static size_t list_links(const cloning *job, const hd_link **into) {
    size_t count = 0;
    for (const pair *each = job->pairs; each < job->pairs + job->count; each++)
        for (const hd_node *node = hd_alive(each->original) ? hd_nodes_of(each->original.slot_)
                                                            : NULL;
             node; node = node->next)
            for (int listens = 0; listens < 2; listens++)
                for (const hd_edge *edge = listens ? node->listeners : node->others; edge;
                     edge = edge->next, count++)
                    if (into) into[count] = edge->link;
    return count;
}

static int compare_serials(const void *a, const void *b) {
    const uint64_t first = (*(const hd_link *const *)a)->serial,
                   second = (*(const hd_link *const *)b)->serial;
    return (first > second) - (first < second);
}

static bool copy_links(cloning *job) {
    const size_t count = list_links(job, NULL);
    const hd_link **links = count ? take(job, count, sizeof(hd_link *)) : NULL;
    if (!links) return !count;
    list_links(job, links);
    qsort(links, count, sizeof(hd_link *), compare_serials);
    for (size_t at = 0; at < count; at++) {
        const hd_link *link = links[at];
        const hd_rule *rule = link->sort == HD_LINK_BINDING ? (const hd_rule *)link : NULL;
        if ((at && link == links[at - 1]) || link->is_removed || (rule && rule->is_return))
            continue;
        const uint64_t number = rule ? copy_binding(job, rule) : copy_connection(job, link);
        if (!number) return false;
        hd_link *copy = hd_link_find(job->world, link->sort, number);
        if (!copy) continue;
        copy->data = hd_userdata_share(link->data);
        if (rule && rule->target && rule->is_due) hd_rule_make_due(job->world, (hd_rule *)copy);
        if (rule && link->twin && ((const hd_rule *)link->twin)->is_due)
            hd_rule_make_due(job->world, (hd_rule *)copy->twin);
    }
    return true;
}

hd_object hd_clone(hd_object original) {
    hd_world *world = hd_world_of(original);
    if (hd_refuses(world, "clone")) return HD_NIL;
    if (!hd_alive(original) || hd_is_service(original)) {
        if (hd_alive(original))
            hd_fail_at(original, HD_ERROR_INVALID, "is a service, and cannot be cloned");
        else
            hd_fail_dead(original, "clone it");
        return HD_NIL;
    }
    cloning job = {.world = world};
    hd_changes_begin(world);
    const bool is_whole = list_originals(&job, original) && spawn_copies(&job) &&
                          for_each_part(&job, copy_component) &&
                          for_each_part(&job, call_setters) && copy_links(&job);
    const hd_object copy = job.pairs ? job.pairs->copy : HD_NIL;
    for (size_t at = 0; !is_whole && job.pairs && at < job.count; at++)
        hd_discard(job.pairs[at].copy, NULL);
    hd_free_blocks(world, &job.memory);
    return hd_changes_end(world) && is_whole && hd_alive(copy) ? copy : HD_NIL;
}
