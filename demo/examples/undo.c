/* A catch-all: before each change, the game sends its opposite to an undo stack, which keeps it as
 * an invocation without knowing what it means. */
#include <herald/herald.h>

#include <stdio.h>

HD_SELECTOR(void, moveBy, (float, distance));
HD_SELECTOR(void, setLabel, (const char *, label));
HD_SELECTOR(void, undo);

typedef struct UndoStack {
    hd_object target;
    hd_invocation steps[16];
    size_t count;
} UndoStack;

HD_HOOK(UndoStack, catches) { return self->count < 16 && hd_responds_to(self->target, selector); }
HD_HOOK(UndoStack, catch_all) { self->steps[self->count++] = hd_invocation_copy(invocation); }
HD_HOOK(UndoStack, clean_up) {
    while (self->count) hd_invocation_release(&self->steps[--self->count]);
}
HD_METHOD(UndoStack, undo) {
    if (!self->count) return;
    hd_invocation step = self->steps[--self->count];
    hd_forward(self->target, &step);
    hd_invocation_release(&step);
}
HD_CLASS(UndoStack, HD_METHODS(UndoStack, undo), HD_HOOKS(UndoStack, catches, catch_all, clean_up));

typedef struct Sign {
    float x;
    char label[32];
} Sign;

HD_METHOD(Sign, moveBy) { self->x += msg->distance; }
HD_METHOD(Sign, setLabel) { (void)snprintf(self->label, sizeof self->label, "%s", msg->label); }
HD_CLASS(Sign, HD_DEFAULTS(.label = "exit"), HD_METHODS(Sign, moveBy, setLabel));

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_object post = hd_spawn(world), history = hd_spawn(world);
    const Sign *sign = hd_attach(post, Sign);
    hd_attach(history, UndoStack, .target = post);

    hd_send(history, moveBy, -3);
    hd_send(post, moveBy, 3);
    hd_send(history, setLabel, sign->label); /* the copy has a string of its own */
    hd_send(post, setLabel, "danger");

    for (int step = 0; step < 3; step++) {
        printf("\"%s\" at %g\n", sign->label, sign->x);
        hd_send(history, undo);
    }
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * "danger" at 3
 * "exit" at 3
 * "exit" at 0
 */
