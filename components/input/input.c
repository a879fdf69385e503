#include <herald/components/input.h>

#include <herald/components/loop.h>

#include "support.h"

#include <stdio.h>

typedef struct hd_input_state_ input_state;

/* Remembers what is down, for an Input that is attached meanwhile, as after a change of level. */
typedef struct hd_buttons {
    float values[HD_MAX_BUTTONS];
    hd_vec2 pointer;
} hd_buttons;

static float clamped(float value) { return value > 0 ? fminf(value, 1) : 0; }

HD_METHOD(hd_buttons, buttonChanged) {
    if ((unsigned)msg->button < HD_MAX_BUTTONS) self->values[msg->button] = clamped(msg->value);
}
HD_METHOD(hd_buttons, pointerMoved) { self->pointer = msg->position; }
HD_CLASS(hd_buttons, .name = "herald:Buttons", .is_service = true, .phase = HD_PHASE_HOST - 50,
         HD_METHODS(hd_buttons, buttonChanged, pointerMoved));

static float push_of(const input_state *state) {
    float forward = 0, back = 0;
    for (int at = 0; at < state->count; at++) {
        float *most = at < state->first_opposite ? &forward : &back;
        *most = fmaxf(*most, state->values[at]);
    }
    return forward - back;
}

static bool is_down(const input_state *state) { return push_of(state) != 0; }

static hd_status add_buttons(input_state *state, const char *list, hd_object owner) {
    for (const char *word = list; word && *(word += strspn(word, ", "));) {
        char name[32];
        const size_t length = strcspn(word, ", ");
        (void)snprintf(name, sizeof name, "%.*s",
                       (int)(length < sizeof name ? length : sizeof name), word);
        const hd_button button = hd_button_named(name);
        if (!button)
            return hd_complain(owner, "Input", HD_ERROR_UNKNOWN_NAME,
                               "no button is called '%s'; names are like A, Space, Left, "
                               "MouseLeft, PadA and StickUp",
                               name);
        if (state->count == HD_MAX_ACTION_BUTTONS)
            return hd_complain(owner, "Input", HD_ERROR_INVALID, "it has more than %d buttons",
                               HD_MAX_ACTION_BUTTONS);
        state->buttons[state->count++] = (unsigned char)button;
        word += length;
    }
    return HD_OK;
}

static hd_status listen_to(hd_input *self, hd_object owner, const char *buttons,
                           const char *opposite) {
    input_state state = {0};
    hd_status status = add_buttons(&state, buttons, owner);
    state.first_opposite = state.count;
    if (!status) status = add_buttons(&state, opposite, owner);
    if (status) return status;
    const hd_buttons *known =
        hd_service(hd_world_of(owner), HD_CLASS_OF(hd_world_of(owner), hd_buttons));
    if (!known) return HD_ERROR_OUT_OF_MEMORY;
    for (int at = 0; at < state.count; at++) state.values[at] = known->values[state.buttons[at]];
    state.flips = self->held != is_down(&state);
    state.last_push = push_of(&state);
    *self = (hd_input){buttons, opposite, self->held, self->value, known->pointer, state};
    return HD_OK;
}

/* A button that is down already counts as held, but not as pressed. */
HD_HOOK(hd_input, set_up) {
    const hd_status status = listen_to(self, owner, self->buttons, self->opposite);
    self->value = push_of(&self->state_);
    self->held = self->value != 0;
    self->state_.flips = 0;
    return status;
}

HD_SETTER(hd_input, const char *, buttons) { return listen_to(self, owner, value, self->opposite); }
HD_SETTER(hd_input, const char *, opposite) { return listen_to(self, owner, self->buttons, value); }

static void take(input_state *state, int at, float value) {
    const bool was_down = is_down(state);
    state->values[at] = value;
    state->flips += was_down != is_down(state);
    if (is_down(state)) state->last_push = push_of(state);
}

HD_METHOD(hd_input, buttonChanged) {
    for (int at = 0; at < self->state_.count; at++)
        if (self->state_.buttons[at] == msg->button) take(&self->state_, at, clamped(msg->value));
}

HD_METHOD(hd_input, beginStep) {
    input_state *state = &self->state_;
    const hd_buttons *known = hd_the(hd_world_of(owner), hd_buttons);
    /* While disabled it has heard nothing. */
    for (int at = 0; known && at < state->count; at++)
        if (state->values[at] != known->values[state->buttons[at]])
            take(state, at, known->values[state->buttons[at]]);
    if (known) self->pointer = known->pointer;

    /* A release waits for the next step if it would undo this step's press. */
    for (bool was_pressed = false; state->flips > (unsigned)(was_pressed && self->held);) {
        state->flips--;
        self->held = !self->held;
        self->value = self->held ? state->last_push : 0;
        was_pressed |= self->held;
        hd_changed(owner, *self);
        self->held ? hd_emit(owner, self, pressed) : hd_emit(owner, self, released);
    }
    if (!state->flips) self->value = push_of(state);
    hd_changed(owner, *self);
}

HD_CLASS(hd_input, .name = "Input", .phase = HD_PHASE_INPUT,
         HD_METHODS(hd_input, buttonChanged, beginStep), HD_HOOKS(hd_input, set_up),
         HD_SETTERS(hd_input, buttons, opposite), HD_EMITS(pressed, released));
