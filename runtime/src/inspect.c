/* Describing an object, and explaining a send, for people. An explanation runs no method, but it
 * does ask forwarders and catch-alls. */
#include "base/nesting.h"
#include "base/sharing.h"
#include "base/strbuf.h"
#include "send/dispatch.h"
#include "store/describe.h"
#include "store/slot.h"
#include "store/walk.h"
#include "types/class.h"
#include "types/closure.h"
#include "types/selector.h"

#include <stdio.h>
#include <stdlib.h>

void *hd_next_responder(hd_object object, const hd_selector *selector, const void *previous) {
    size_t position = 0;
    if (!hd_alive(object) || !selector) return NULL;
    if (previous && !hd_position_after(object.slot_, previous, &position)) return NULL;
    const int32_t index = hd_first_responder(object.slot_, selector, position);
    return index < 0 ? NULL : object.slot_->components[index];
}

static void add_phase(hd_strbuf *text, int phase) {
    switch (phase) {
    case HD_PHASE_HOST: hd_strbuf_add(text, "host"); break;
    case HD_PHASE_INPUT: hd_strbuf_add(text, "input"); break;
    case HD_PHASE_LOGIC: hd_strbuf_add(text, "logic"); break;
    case HD_PHASE_COLLIDER: hd_strbuf_add(text, "collider"); break;
    case HD_PHASE_TRANSFORM: hd_strbuf_add(text, "transform"); break;
    case HD_PHASE_RENDER: hd_strbuf_add(text, "render"); break;
    default: hd_strbuf_add(text, "phase %d", phase);
    }
}

/* Adds `  Timer "steps" [logic, priority 5]: `. */
static void add_component(hd_strbuf *text, const hd_component *component) {
    hd_strbuf_add(text, "  ");
    if (component->of_class->is_stand_in)
        hd_strbuf_add_object(text, ((const hd_stand_in *)component->data)->child);
    else
        hd_strbuf_add(text, "%s", component->of_class->desc.name);
    if (component->name) hd_strbuf_add(text, " \"%s\"", component->name);
    hd_strbuf_add(text, " [");
    add_phase(text, component->phase);
    if (component->priority) hd_strbuf_add(text, ", priority %d", component->priority);
    hd_strbuf_add(text, "%s]:", component->enabled ? "" : ", disabled");
}

static void add_abilities(hd_strbuf *text, const hd_class *of_class) {
    const size_t length = text->length;
    for (const hd_method_record *record = of_class->methods; record; record = record->hh.next)
        hd_strbuf_add(text, " %s", record->selector->signature.name);
    if (of_class->is_stand_in) hd_strbuf_add(text, " (attached)");
    if (of_class->desc.forward_to) hd_strbuf_add(text, " (forwards)");
    if (of_class->desc.catch_all) hd_strbuf_add(text, " (catches all)");
    hd_strbuf_add(text, "%s\n", text->length == length ? " (no methods)" : "");
}

size_t hd_describe(hd_object object, char *buffer, size_t size) {
    hd_strbuf text = hd_strbuf_in(buffer, size);
    hd_strbuf_add_object(&text, object);
    if (hd_name(object)) hd_strbuf_add(&text, " #%llu", hd_id(object));
    if (hd_parent(object).slot_) {
        hd_strbuf_add(&text, ", child of ");
        hd_strbuf_add_name(&text, hd_parent(object));
    }
    hd_strbuf_add(&text, "\n");
    hd_component component;
    for (size_t at = 0; hd_component_at(object, at, &component); at++) {
        add_component(&text, &component);
        add_abilities(&text, component.of_class);
    }
    for (hd_object child = hd_first_child(object); child.slot_; child = hd_next_sibling(child)) {
        hd_strbuf_add(&text, "  child: ");
        hd_strbuf_add_object(&text, child);
        hd_strbuf_add(&text, "\n");
    }
    return text.length;
}

void hd_dump(hd_object object) {
    const size_t size = hd_describe(object, NULL, 0) + 1;
    char *text = malloc(size);
    if (text) hd_describe(object, text, size);
    (void)fputs(text ? text : "herald: out of memory\n", stderr);
    free(text);
}

typedef struct explanation {
    hd_strbuf text;
    const hd_selector *selector;
    unsigned recipients;
} explanation;

static void explain_object(explanation *told, hd_object object);

static void explain_component(explanation *told, const hd_component *component) {
    hd_strbuf *text = &told->text;
    const hd_class *of_class = component->of_class;
    const hd_method_record *record = hd_class_find_method(of_class, told->selector);
    add_component(text, component);
    if (!record && !hd_handler_for(of_class, told->selector, HD_ROLE_STAND_IN)) {
        hd_strbuf_add(text, " skipped, has no such method");
    } else if (!component->enabled) {
        hd_strbuf_add(text, " skipped, is disabled");
    } else if (!record &&
               !hd_responds_to(((const hd_stand_in *)component->data)->child, told->selector)) {
        hd_strbuf_add(text, " skipped, does not respond");
    } else if (told->recipients && !told->selector->signature.is_event) {
        hd_strbuf_add(text, " skipped, unless the responder before it passes the message on");
    } else {
        hd_strbuf_add(text, " gets it (%u)", ++told->recipients);
        if (record && record->defined_in != of_class)
            hd_strbuf_add(text, ", in the method of %s", record->defined_in->desc.name);
    }
    hd_strbuf_add(text, "\n");
}

/* Each returns whether the component settles what becomes of the message. */
static bool explain_forwarder(explanation *told, hd_object object, const hd_component *component) {
    if (!hd_handler_for(component->of_class, told->selector, HD_ROLE_FORWARDER)) return false;
    const hd_object target =
        hd_ask_forwarder(component->of_class, component->data, object, told->selector);
    add_component(&told->text, component);
    hd_strbuf_add(&told->text, target.slot_ ? " forwards it\n" : " declines to forward it\n");
    if (!target.slot_) return false;
    hd_world *world = hd_world_of(object);
    hd_hop hop = {world->sends.hops, told->selector, object, target, NULL};
    const hd_hop *earlier = &hop;
    while (earlier && !(earlier->selector == told->selector && hd_same(earlier->from, target)))
        earlier = earlier->outer;
    if (earlier || hd_world_of(target) != world || !hd_nest(world)) {
        hd_strbuf_add(&told->text, "an error: the target %s\n",
                      earlier                        ? "closes a ring"
                      : hd_world_of(target) != world ? "is in another world"
                                                     : "is too many hops away");
        return true;
    }
    world->sends.hops = &hop;
    explain_object(told, target);
    hd_unnest(world);
    world->sends.hops = hop.outer;
    return true;
}

static bool explain_catch_all(explanation *told, hd_object object, const hd_component *component) {
    if (!hd_handler_for(component->of_class, told->selector, HD_ROLE_CATCH_ALL)) return false;
    const bool catches =
        hd_ask_catches(component->of_class, component->data, object, told->selector);
    add_component(&told->text, component);
    hd_strbuf_add(&told->text, catches ? " catches it\n" : " does not catch it\n");
    return catches;
}

static void explain_object(explanation *told, hd_object object) {
    hd_strbuf_add(&told->text, "'%s' to ", told->selector->signature.name);
    hd_strbuf_add_object(&told->text, object);
    hd_strbuf_add(&told->text,
                  hd_alive(object) ? "\n" : "\nnothing happens, and the result is zero\n");
    if (!hd_alive(object)) return;
    hd_component component;
    for (size_t at = 0; hd_component_at(object, at, &component); at++)
        explain_component(told, &component);
    if (told->recipients) return;
    for (size_t at = 0; hd_component_at(object, at, &component); at++)
        if (component.enabled && explain_forwarder(told, object, &component)) return;
    for (size_t at = 0; hd_component_at(object, at, &component); at++)
        if (component.enabled && explain_catch_all(told, object, &component)) return;
    hd_strbuf_add(&told->text, "no one gets it: %s\n",
                  told->selector->signature.is_event ? "the event is dropped" : "an error");
}

size_t hd_explain(hd_object object, const hd_selector *selector, char *buffer, size_t size) {
    explanation told = {hd_strbuf_in(buffer, size), selector, 0};
    hd_world *world = hd_world_of(object);
    if (hd_check_selector(world, selector) || hd_refuses(world, "explain a send")) return 0;
    if (world) hd_enter(world);
    explain_object(&told, object);
    if (world) hd_leave(world);
    return told.text.length;
}
