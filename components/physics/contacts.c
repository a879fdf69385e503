/* Writing contacts down during the step, and delivering them after it. */
#include "physics/simulation.h"

#include <utlist.h>

static cpBool on_begin(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
    (void)space;
    hd_simulation *simulation = data;
    CP_ARBITER_GET_SHAPES(arbiter, first_shape, second_shape);
    const hd_body *bodies[2] = {cpShapeGetUserData(first_shape), cpShapeGetUserData(second_shape)};
    cpArbiterSetUserData(arbiter, NULL);
    if (hd_same(bodies[0]->owner, bodies[1]->owner)) return cpFalse;

    /* Not the world's memory: running out of that calls the error hook, which is game code. */
    hd_touch *touch = cpcalloc(1, sizeof *touch);
    if (!touch) return cpTrue;
    const cpContactPointSet points = cpArbiterGetContactPointSet(arbiter);
    cpVect middle = cpvzero;
    for (int at = 0; at < points.count; at++)
        middle = cpvadd(middle, cpvmult(cpvadd(points.points[at].pointA, points.points[at].pointB),
                                        0.5 / points.count));
    const bool swaps = bodies[0]->serial > bodies[1]->serial;
    touch->point = hd_from_cpv(middle);
    touch->normal = hd_from_cpv(swaps ? cpvneg(points.normal) : points.normal);
    for (int side = 0; side < 2; side++) {
        const hd_body *body = bodies[side != swaps];
        touch->owners[side] = body->owner;
        touch->components[side] = body->component;
        touch->serials[side] = body->serial;
    }
    cpArbiterSetUserData(arbiter, touch);
    DL_APPEND(simulation->begun, touch);
    return cpTrue;
}

/* Chipmunk also calls this when a shape is removed, so from inside any handler. */
static void on_separate(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
    (void)space;
    hd_simulation *simulation = data;
    hd_touch *touch = cpArbiterGetUserData(arbiter);
    if (!touch) return;
    cpArbiterSetUserData(arbiter, NULL);
    touch->is_over = true;
    if (!touch->is_delivered) return;
    DL_DELETE(simulation->touching, touch);
    DL_APPEND(simulation->ended, touch);
}

void hd_contacts_listen(hd_simulation *simulation) {
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(simulation->space);
    handler->beginFunc = on_begin;
    handler->separateFunc = on_separate;
    handler->userData = simulation;
}

/* Chipmunk's order depends on addresses; that of the bodies' ages does not. */
static int compare_touches(const hd_touch *a, const hd_touch *b) {
    const int side = a->serials[0] == b->serials[0];
    return (a->serials[side] > b->serials[side]) - (a->serials[side] < b->serials[side]);
}

/* The two events have the same arguments. */
static void tell(const hd_touch *touch, int side, const hd_selector *event) {
    const HD_MESSAGE(contactBegan)
        message = {touch->owners[!side], touch->point,
                   side ? HD_VEC2(-touch->normal.x, -touch->normal.y) : touch->normal};
    hd_send_message(&(hd_address){.object = touch->owners[side]}, event, &message, NULL);
    hd_emit_message(touch->owners[side], touch->components[side], event, &message);
}

static void deliver_ends(hd_simulation *simulation) {
    DL_SORT(simulation->ended, compare_touches);
    while (simulation->ended) {
        hd_touch *touch = simulation->ended;
        for (int side = 0; side < 2; side++)
            if (touch->was_told[side]) tell(touch, side, HD_SEL(contactEnded));
        DL_DELETE(simulation->ended, touch);
        cpfree(touch);
    }
}

void hd_contacts_deliver(hd_simulation *simulation) {
    deliver_ends(simulation);
    DL_SORT(simulation->begun, compare_touches);
    while (simulation->begun) {
        hd_touch *touch = simulation->begun;
        /* Removing either body ends the touch, so this checks both before each delivery. */
        for (int side = 0; side < 2 && !touch->is_over; side++) {
            touch->was_told[side] = true;
            tell(touch, side, HD_SEL(contactBegan));
        }
        touch->is_delivered = true;
        DL_DELETE(simulation->begun, touch);
        hd_touch **list = touch->is_over ? &simulation->ended : &simulation->touching;
        DL_APPEND(*list, touch);
    }
    deliver_ends(simulation);
}

void hd_contacts_free(hd_simulation *simulation) {
    DL_CONCAT(simulation->ended, simulation->begun);
    DL_CONCAT(simulation->ended, simulation->touching);
    hd_touch *touch = NULL, *next = NULL;
    DL_FOREACH_SAFE(simulation->ended, touch, next) cpfree(touch);
}
