/* The order in which bindings run. Rules that are due run in rounds, each sorted so that a rule
 * comes after all that could change its sources; only a ring needs a second round. Observers run
 * when nothing else is due. Nothing here recurses, and only strings and lists need memory. */
#include "links/propagation.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sharing.h"
#include "links/items.h"
#include "links/property.h"
#include "store/composition.h"
#include "store/slot.h"
#include "store/watch.h"
#include "types/class.h"
#include "types/value.h"

enum { MOST_STOPS_SHOWN = 10 };

static inline void enqueue(hd_rule_queue *queue, hd_rule *rule) {
    rule->is_waiting = true;
    rule->next_waiting = NULL;
    *(queue->first ? &queue->last->next_waiting : &queue->first) = rule;
    queue->last = rule;
}

static inline void make_due(hd_changes *changes, hd_rule *rule) {
    if (HD_UNLIKELY_(!rule->is_ready)) return;
    rule->is_due = true;
    rule->cause = changes->running;
    rule->depth = changes->running ? changes->depth : 0;
    if (!rule->is_waiting) enqueue(rule->target ? &changes->bindings : &changes->observers, rule);
}

void hd_rule_make_due(hd_world *world, hd_rule *rule) { make_due(&world->links.changes, rule); }

static inline void tell_listeners(hd_world *world, hd_node *node) {
    node->writer = NULL;
    for (const hd_edge *edge = node->listeners; edge; edge = edge->next)
        make_due(&world->links.changes, (hd_rule *)edge->link);
}

void hd_tell_listeners(hd_world *world, hd_node *node) { tell_listeners(world, node); }

static inline bool differs(const hd_node *node, const void *value) {
    const hd_type *type = &node->property->type;
    if (type->tag == HD_TYPE_FLOAT && type->size == sizeof(float)) {
        float was = 0, is = 0;
        memcpy(&was, node->announced, sizeof was);
        memcpy(&is, value, sizeof is);
        return was != is && (was == was || is == is);
    }
    if (type->size == sizeof(int) && type->tag <= HD_TYPE_UINT)
        return memcmp(node->announced, value, sizeof(int)) != 0;
    return !hd_values_equal(node->property->desc, node->announced, value);
}

bool hd_node_is_stale(const hd_node *node) { return node->field && differs(node, node->field); }

HD_NOINLINE static bool announce_carefully(hd_world *world, hd_node *node) {
    const hd_property_info *info = node->property;
    hd_buffer value;
    bool has_memory = hd_buffer_open(world, &value, info->type.size, info->type.align) != NULL;
    const bool was_read =
        has_memory && hd_property_load(node->object, node->component, info, value.data) == HD_OK;
    if (was_read && (node->listeners || node->others) && differs(node, value.data)) {
        has_memory = hd_is_list(info->desc) ? hd_remember_list(world, node, value.data)
                                            : hd_assign(world, info->desc, node->announced,
                                                        value.data, &node->strings);
        if (has_memory) tell_listeners(world, node);
    }
    hd_buffer_close(world, &value);
    if (!has_memory)
        hd_fail_property(node->object, node->component, info, HD_ERROR_OUT_OF_MEMORY,
                         "out of memory to tell its bindings");
    return was_read && has_memory;
}

static inline bool announce_node(hd_world *world, hd_node *node) {
    if (!node->property->is_plain) return announce_carefully(world, node);
    if (!differs(node, node->field)) return true;
    hd_copy_small(node->announced, node->field, node->property->type.size);
    tell_listeners(world, node);
    return true;
}

bool hd_announce_node(hd_world *world, hd_node *node) { return announce_node(world, node); }

/* Whether `start` lies in the node's component, so that its computed properties may have changed.
 */
HD_NOINLINE static bool is_in_component(const hd_node *node, const void *start) {
    const int32_t index = hd_index_of(node->object.slot_, node->component);
    return hd_alive(node->object) && index >= 0 &&
           (start == node->component ||
            (uintptr_t)start - (uintptr_t)node->component <
                hd_class_at(node->object.slot_, (size_t)index)->desc.size);
}

static inline void announce_to_nodes(hd_world *world, const hd_slot *slot, const void *start,
                                     size_t size, const hd_node *except) {
    for (hd_node *node = hd_nodes_of(slot); node; node = node->next) {
        if (!node->property || node == except) continue;
        const uintptr_t field = (uintptr_t)node->field;
        if (field ? field < (uintptr_t)start + size &&
                        (uintptr_t)start < field + node->property->type.size
                  : is_in_component(node, start))
            announce_node(world, node);
        else if (HD_UNLIKELY_(node->may_see_lists))
            hd_announce_elsewhere(world, node, start, size);
    }
}

static inline void announce_bytes(hd_world *world, hd_slot *slot, const void *start, size_t size) {
    hd_note_change(world, slot);
    announce_to_nodes(world, slot, start, size, NULL);
}

void hd_announce_bytes(hd_world *world, hd_slot *slot, const void *start, size_t size,
                       const hd_node *except) {
    hd_note_change(world, slot);
    announce_to_nodes(world, slot, start, size, except);
}

/* How many rules lead from this one back to itself through their causes, or 0. */
static size_t ring_length(const hd_rule *rule, size_t longest) {
    const hd_rule *each = rule->cause;
    size_t length = 1;
    for (; each && each != rule && length <= longest; each = each->cause) length++;
    return each == rule ? length : 0;
}

/* Causes lead against the flow, so the arrows point left. */
HD_COLD static void report_ring(hd_world *world, const hd_rule *rule, const char *problem) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, "a ring of bindings %s: ", problem);
    const hd_rule *each = rule;
    for (size_t shown = 0; each && shown < MOST_STOPS_SHOWN; shown++, each = each->cause) {
        const hd_node *node = each->target ? each->target : each->link.edges[0].node;
        hd_strbuf_add(&sentence, "%s%s", shown ? " <- " : "",
                      each->target ? "" : "an observer of ");
        hd_strbuf_add_property(&sentence, node->object, node->component, node->property);
        if (shown && each == rule) break;
    }
    if (each && each != rule) hd_strbuf_add(&sentence, " <- ...");
    hd_fail_with(world, HD_ERROR_CYCLE, &sentence);
}

/* With no ring, a chain of causes is no longer than the number of rules that have run. Rules that
 * only hang off a ring go on, so that they end in step with it. */
HD_COLD static bool cuts_off(hd_world *world, const hd_rule *rule) {
    hd_changes *changes = &world->links.changes;
    if (!ring_length(rule, changes->rules_run) &&
        rule->depth <= changes->rules_run * HD_MAX_LAPS * 2)
        return false;
    if (changes->last_reported != changes->number) report_ring(world, rule, "does not settle");
    changes->last_reported = changes->number;
    return true;
}

static inline void run_if_due(hd_world *world, hd_rule *rule) {
    hd_changes *changes = &world->links.changes;
    rule->is_waiting = false;
    if (!rule->is_due || rule->link.is_removed) return;
    rule->is_due = false;
    changes->rules_run += rule->last_change != changes->number;
    rule->last_change = changes->number;
    if (HD_UNLIKELY_(rule->depth > changes->rules_run * HD_MAX_LAPS) && cuts_off(world, rule)) {
        rule->unheard = NULL;
        rule->brood = NULL;
        return;
    }
    changes->running = rule;
    changes->depth = rule->depth + 1;
    hd_node *target = rule->target;
    if (!target || !rule->is_copy) {
        hd_rule_apply(world, rule);
        return;
    }
    const size_t size = target->property->type.size;
    hd_copy_small(target->field, rule->link.edges[0].node->field, size);
    announce_bytes(world, target->object.slot_, target->field, size);
    target->writer = rule;
}

static void search_node(hd_rule *rule, const hd_node *node) {
    rule->searched = node;
    rule->next_edge = node->listeners ? node->listeners->prev : NULL;
}

static void visit(hd_rule *rule, hd_rule *from) {
    rule->is_waiting = true;
    rule->came_from = from;
    search_node(rule, rule->target);
}

/* After its target, a rule leads on through each node that is a part of that, or holds it. */
static bool search_next_node(hd_rule *rule) {
    const hd_node *target = rule->target;
    const hd_details *details = target->object.slot_->details;
    if (!details->irregular_nodes) return false;
    const hd_node *node = rule->searched == target ? details->nodes : rule->searched->next;
    while (node && (node == target || node->component != target->component || !node->property ||
                    !hd_parts_overlap(node->property, target->property)))
        node = node->next;
    if (node) search_node(rule, node);
    return node != NULL;
}

/* Puts a rule, and all that it leads to, at the front of `order`. The search goes newest first,
 * which leaves rules that do not depend on each other oldest first. */
static hd_rule *sort_from(hd_rule *rule, hd_rule *order) {
    for (visit(rule, NULL); rule;) {
        const hd_edge *edge = rule->next_edge;
        if (!edge && search_next_node(rule)) continue;
        if (!edge) {
            rule->next_in_order = order;
            order = rule;
            rule = rule->came_from;
            continue;
        }
        rule->next_edge = edge == rule->searched->listeners ? NULL : edge->prev;
        hd_rule *next = (hd_rule *)edge->link;
        if (!next->target || next->is_waiting) continue;
        visit(next, rule);
        rule = next;
    }
    return order;
}

HD_NOINLINE static void run_round(hd_world *world) {
    hd_rule *newest_first = NULL, *order = NULL;
    for (hd_rule *rule = world->links.changes.bindings.first, *next; rule; rule = next) {
        next = rule->next_waiting;
        rule->is_waiting = false;
        rule->next_waiting = newest_first;
        newest_first = rule;
    }
    world->links.changes.bindings.first = NULL;
    for (hd_rule *rule = newest_first; rule; rule = rule->next_waiting)
        if (rule->is_due && !rule->is_waiting && !rule->link.is_removed)
            order = sort_from(rule, order);
    for (; order; order = order->next_in_order) run_if_due(world, order);
}

static inline bool end_changes(hd_world *world) {
    hd_changes *changes = &world->links.changes;
    HD_ASSERT(changes->open > changes->batches.count);
    if (changes->open == 1) {
        changes->number++;
        changes->rules_run = 0;
        for (;;) {
            hd_rule_queue *queue =
                changes->bindings.first ? &changes->bindings : &changes->observers;
            hd_rule *rule = queue->first;
            if (!rule) break;
            /* One that is due alone cannot be waiting for another, so it needs no sorting. */
            if (rule->next_waiting && rule->target) {
                run_round(world);
            } else {
                queue->first = rule->next_waiting;
                run_if_due(world, rule);
            }
        }
        changes->running = NULL;
    }
    changes->open--;
    return hd_leave(world);
}

bool hd_changes_end(hd_world *world) { return end_changes(world); }

/* A worker's changes are announced when the world belongs to one thread again. */
static bool must_wait(hd_object object) {
    if (HD_LIKELY_(!hd_world_of(object)->nesting.is_shared)) return false;
    static const hd_announcer announcer = {hd_batch_begin, hd_changed_bytes, hd_batch_end};
    if (hd_worker_here()) hd_worker_here()->announcer = &announcer;
    return true;
}

void hd_changed_bytes(hd_object object, const void *start, size_t size) {
    if (!hd_may_have_links_(object) || must_wait(object)) return;
    hd_world *world = hd_world_of(object);
    hd_changes_begin(world);
    announce_bytes(world, object.slot_, start, size);
    end_changes(world);
}

void hd_changed_by(const hd_watcher *watcher, hd_object object, const void *start, size_t size) {
    if (!hd_may_have_links_(object) || must_wait(object)) return;
    hd_world *world = hd_world_of(object);
    if (world->slots.watchers) hd_note_for_watchers(world, object.slot_, watcher);
    if (!hd_nodes_of(object.slot_)) return;
    hd_changes_begin(world);
    announce_to_nodes(world, object.slot_, start, size, NULL);
    hd_changes_end(world);
}

HD_NOINLINE static void announce_field(hd_node *node, const hd_rule *writer) {
    hd_world *world = hd_world_of(node->object);
    hd_changes_begin(world);
    announce_node(world, node);
    node->writer = writer;
    hd_changes_end(world);
}

/* While each change leads to one plain copy, no game code runs and there is no order to keep. */
void hd_field_written(hd_object object, const void *field, size_t size) {
    hd_world *world = hd_world_of(object);
    const hd_details *details = object.slot_->details;
    if (!details || details->irregular_nodes || world->links.changes.open) {
        hd_changed_bytes(object, field, size);
        return;
    }
    hd_note_change(world, object.slot_);
    hd_node *node = details->nodes;
    while (node && node->field != field) node = node->next;
    if (!node || !differs(node, field)) return;
    for (const hd_rule *writer = NULL;;) {
        const hd_edge *edge = node->listeners;
        const hd_rule *rule = edge ? (const hd_rule *)edge->link : NULL;
        if (edge && (edge->next || !rule->is_copy ||
                     rule->target->object.slot_->details->irregular_nodes)) {
            announce_field(node, writer);
            return;
        }
        hd_copy_small(node->announced, field, size);
        node->writer = writer;
        if (!edge) return;
        node = rule->target;
        hd_copy_small(node->field, field, size);
        hd_note_change(world, node->object.slot_);
        node->writer = writer = rule;
        if (!differs(node, field)) return;
    }
}

void hd_batch_begin(hd_world *world) {
    if (!world || hd_refuses(world, "begin a batch")) return;
    hd_changes_begin(world);
    hd_note_opening(world, &world->links.changes.batches);
}

bool hd_batch_end(hd_world *world) {
    if (!world) return false;
    if (hd_refuses(world, "end a batch")) return true;
    if (world->links.changes.batches.count) {
        world->links.changes.batches.count--;
    } else {
        hd_changes_begin(world);
        hd_fail(world, HD_ERROR_INVALID,
                "hd_batch_end was called without a matching hd_batch_begin");
    }
    return hd_changes_end(world) && !world->ended;
}

static void begin_reading(hd_world *world, hd_rule *rule, hd_rule *reader) {
    rule->is_being_read = true;
    rule->last_read = world->links.changes.reads;
    rule->came_from = reader;
    rule->next_source = 0;
}

void hd_pull(hd_world *world, hd_rule *rule) {
    /* A converter that reads its own target gets the value as it stands. */
    if (rule->is_being_read) return;
    hd_changes_begin(world);
    const uint64_t read = ++world->links.changes.reads;
    for (begin_reading(world, rule, NULL); rule;) {
        if (rule->link.is_removed || rule->next_source == rule->source_count) {
            if (!rule->link.is_removed) hd_rule_apply(world, rule);
            rule->is_being_read = false;
            rule = rule->came_from;
            continue;
        }
        hd_rule *first = rule->link.edges[rule->next_source++].node->pulled_by;
        rule->cause = first;
        if (first && first->is_being_read) {
            report_ring(world, rule, "applies on every read");
        } else if (first && first->last_read < read) {
            begin_reading(world, first, rule);
            rule = first;
        }
    }
    hd_changes_end(world);
}
