/* Delivering contactBegan and contactEnded, when a step is over and anything is legal.
 *
 * A pair knows whether it touches and which of its bodies have been told so, and what is due is the
 * difference. Ends come first. Beginnings follow in the order in which they happened, so a bullet
 * hears first of the nearest thing that it crossed; otherwise the bodies' ages decide. The place in
 * the list of events is kept in the simulation, so that a handler which steps can finish it first.
 */
#include "physics/simulation.h"

#include <stdlib.h>

typedef struct event {
    float moment; /* negative for an end */
    size_t pair;
} event;

static bool has_lost_a_body(const hd_pair *pair) {
    return pair->bodies[0]->is_gone || pair->bodies[1]->is_gone;
}

static int compare_events(const void *a, const void *b) {
    const event *first = a, *second = b;
    if (first->moment != second->moment) return first->moment < second->moment ? -1 : 1;
    return (first->pair > second->pair) - (first->pair < second->pair);
}

/* If memory runs out, the rest are due after the next step. */
static void list_events(hd_simulation *simulation) {
    hd_array *events = &simulation->events;
    events->count = simulation->events_told = 0;
    simulation->has_lost_bodies = false;
    simulation->is_working = true;
    for (size_t at = 0; at < simulation->pairs.count; at++) {
        const hd_pair *pair = (const hd_pair *)simulation->pairs.items + at;
        const bool was_told = pair->was_told[0] || pair->was_told[1];
        if (!was_told && !pair->is_touching) continue;
        const bool touches = pair->is_touching && !has_lost_a_body(pair);
        if (touches == was_told) continue;
        event *added = hd_array_add(simulation->world, events, 1, sizeof *added);
        if (!added) break;
        *added = (event){touches ? pair->arrival : -1, at};
    }
    simulation->is_working = false;
    if (events->items) qsort(events->items, events->count, sizeof(event), compare_events);
}

static void tell(hd_pair *pair, int side, bool begins) {
    if (pair->was_told[side] == begins || (begins && has_lost_a_body(pair))) return;
    pair->was_told[side] = begins;
    const hd_body *body = pair->bodies[side];
    const hd_object owner = body->owner;
    const hd_physics *source = body->is_gone || hd_is_piece(body) ? NULL : body->component;
    const hd_vec2 normal = pair->first_normal;
    /* The two events have the same arguments. */
    const hd_selector *selector = begins ? HD_SEL(contactBegan) : HD_SEL(contactEnded);
    const HD_MESSAGE(contactBegan) message = {pair->bodies[!side]->owner, pair->first_point,
                                              side ? HD_VEC2(-normal.x, -normal.y) : normal};
    hd_send_message(&(hd_address){.object = owner}, selector, &message, NULL);
    if (source) hd_emit_message(owner, source, selector, &message);
}

void hd_finish_delivery(hd_simulation *simulation) {
    while (simulation->events_told < 2 * simulation->events.count) {
        const size_t turn = simulation->events_told++;
        const event next = ((const event *)simulation->events.items)[turn / 2];
        tell((hd_pair *)simulation->pairs.items + next.pair, (int)(turn % 2), next.moment >= 0);
    }
}

void hd_deliver_contacts(hd_simulation *simulation) {
    list_events(simulation);
    hd_finish_delivery(simulation);
    if (!simulation->has_lost_bodies) return;
    /* The contacts of bodies that those handlers destroyed end in this step too. */
    list_events(simulation);
    hd_finish_delivery(simulation);
}

void hd_events_release(hd_simulation *simulation) {
    hd_array_release(simulation->world, &simulation->events, sizeof(event));
}
