/* The Input component. Buttons change its `state_` as they come, and count how often the action has
 * flipped; steps and frames then play those flips out. */
#include <herald/components/loop.h>

#include "input/panel.h"
#include "support.h"

#include <stdio.h>

typedef struct hd_input_state_ input_state;

/* The public struct cannot grow, so all of these share the word `state_.flips`. */
typedef enum field {
    FLIPS = 0xFFFFFF, /* that are still to be emitted */
    PAD = 0xF << 24,
    SLEEPS = 1 << 28,
    IS_UNSEEN = 1 << 29, /* it was pressed between two steps, so no update has seen it held */
    IS_ECHO = 1 << 30    /* it has been released, and is held only for such an update */
} field;

static int get(const hd_input *self, field mask) {
    return (int)(self->state_.flips & (unsigned)mask) / ((int)mask & -(int)mask);
}

static void put(hd_input *self, field mask, int value) {
    const unsigned bits = (unsigned)(value * ((int)mask & -(int)mask));
    self->state_.flips = (self->state_.flips & ~(unsigned)mask) | (bits & (unsigned)mask);
}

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

static float value_on(const hd_panel *panel, int pad, hd_button button) {
    return pad && hd_is_pad_button(button) ? panel->pads[pad - 1][button - HD_PAD_A]
                                           : panel->values[button];
}

static hd_status listen_to(hd_input *self, hd_object owner, const char *buttons,
                           const char *opposite) {
    input_state state = {.flips = self->state_.flips};
    hd_status status = add_buttons(&state, buttons, owner);
    state.first_opposite = state.count;
    if (!status) status = add_buttons(&state, opposite, owner);
    if (status) return status;
    const hd_panel *panel = hd_panel_of(owner);
    if (!panel) return HD_ERROR_OUT_OF_MEMORY;
    for (int at = 0; at < state.count; at++)
        state.values[at] = value_on(panel, get(self, PAD), (hd_button)state.buttons[at]);
    state.last_push = push_of(&state);
    *self = (hd_input){buttons, opposite, self->held, self->value, panel->pointer, state};
    put(self, FLIPS, (self->held && !get(self, IS_ECHO)) != is_down(&state));
    return HD_OK;
}

/* A button that is down already counts as held, but not as pressed. */
static void start_from_now(hd_input *self) {
    self->value = push_of(&self->state_);
    self->held = self->value != 0;
    put(self, FLIPS, 0);
}

HD_HOOK(hd_input, set_up) {
    self->state_.flips = 0;
    const hd_status status = listen_to(self, owner, self->buttons, self->opposite);
    start_from_now(self);
    return status;
}

HD_SETTER(hd_input, const char *, buttons) { return listen_to(self, owner, value, self->opposite); }
HD_SETTER(hd_input, const char *, opposite) { return listen_to(self, owner, self->buttons, value); }

HD_GETTER(hd_input, bool, sleeps) { return get(self, SLEEPS); }
HD_SETTER(hd_input, bool, sleeps) {
    put(self, SLEEPS, value);
    return HD_OK;
}

HD_GETTER(hd_input, int, pad) { return get(self, PAD); }
HD_SETTER(hd_input, int, pad) {
    if (value < 0 || value > HD_MAX_PADS)
        return hd_complain(owner, "Input", HD_ERROR_INVALID, "pad must be from 0 to %d, not %d",
                           HD_MAX_PADS, value);
    if (value == get(self, PAD)) return HD_OK;
    put(self, PAD, value);
    const hd_status status = listen_to(self, owner, self->buttons, self->opposite);
    if (!self->held) start_from_now(self);
    return status;
}

static void take(hd_input *self, int at, float value) {
    input_state *state = &self->state_;
    const bool was_down = is_down(state);
    state->values[at] = value;
    if (was_down != is_down(state)) put(self, FLIPS, get(self, FLIPS) + 1);
    if (is_down(state)) state->last_push = push_of(state);
}

static void hear(hd_input *self, hd_button button, float value) {
    for (int at = 0; at < self->state_.count; at++)
        if (self->state_.buttons[at] == button) take(self, at, value);
}

HD_METHOD(hd_input, buttonChanged) {
    const hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    if (panel && (unsigned)msg->button < HD_MAX_BUTTONS && panel->is_taken[msg->button]) return;
    if (!(get(self, PAD) && hd_is_pad_button(msg->button)))
        hear(self, msg->button, hd_clamp_push(msg->value));
}

void hd_tell_pad_listeners(hd_world *world, int pad, hd_button button, float value) {
    if (!hd_built_in_if_used(world, "Input", "hd_input")) return;
    HD_EACH(world, hd_input, input, owner) {
        if (get(input, PAD) == pad && hd_is_enabled(owner, input)) hear(input, button, value);
    }
}

/* While disabled it has heard nothing. */
static void catch_up(hd_input *self, const hd_panel *panel) {
    for (int at = 0; at < self->state_.count; at++) {
        const float value = value_on(panel, get(self, PAD), (hd_button)self->state_.buttons[at]);
        if (self->state_.values[at] != value) take(self, at, value);
    }
    self->pointer = panel->pointer;
}

static void end_echo(hd_input *self) {
    if (get(self, IS_ECHO)) self->held = false, self->value = 0;
    put(self, IS_ECHO, false);
}

/* Emits the flips, but for a last release that would undo a press made here, if `keeps_press`.
 * Returns whether there was a press. */
static bool play_out(hd_input *self, hd_object owner, bool keeps_press) {
    bool was_pressed = false;
    while (get(self, FLIPS) > (keeps_press && was_pressed && self->held)) {
        put(self, FLIPS, get(self, FLIPS) - 1);
        self->held = !self->held;
        self->value = self->held ? self->state_.last_push : 0;
        was_pressed |= self->held;
        hd_changed(owner, *self);
        self->held ? hd_emit(owner, self, pressed) : hd_emit(owner, self, released);
    }
    if (!get(self, FLIPS)) self->value = push_of(&self->state_);
    return was_pressed;
}

/* The flips of a sleep are gone, which can leave it held or not, unlike its buttons. A release is
 * owed then. A press is not, unless the game is being stepped by hand. */
static void wake(hd_input *self, bool is_forced) {
    if ((self->held != (get(self, FLIPS) & 1)) == is_down(&self->state_)) return;
    if (self->held || is_forced)
        put(self, FLIPS, get(self, FLIPS) + 1);
    else
        self->held = true;
}

HD_METHOD(hd_input, beginStep) {
    const hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    if (panel) catch_up(self, panel);
    end_echo(self);
    if (panel && panel->is_asleep && get(self, SLEEPS)) {
        put(self, FLIPS, 0);
    } else {
        wake(self, panel && panel->is_forced);
        play_out(self, owner, true);
        if (get(self, IS_UNSEEN) && !self->held) {
            put(self, IS_ECHO, true);
            self->held = true;
            self->value = self->state_.last_push;
        }
    }
    put(self, IS_UNSEEN, false);
    hd_changed(owner, *self);
}

/* In slow motion the next step may be many frames away. */
HD_METHOD(hd_input, beginFrame) {
    const hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    if (!panel || !panel->is_slow || get(self, SLEEPS)) return;
    catch_up(self, panel);
    end_echo(self);
    if (play_out(self, owner, false)) put(self, IS_UNSEEN, true);
    hd_changed(owner, *self);
}

HD_CLASS(hd_input, .name = "Input", .phase = HD_PHASE_INPUT,
         HD_METHODS(hd_input, buttonChanged, beginStep, beginFrame), HD_HOOKS(hd_input, set_up),
         HD_GETTERS(hd_input, sleeps, pad), HD_SETTERS(hd_input, buttons, opposite, sleeps, pad),
         HD_EMITS(pressed, released));
