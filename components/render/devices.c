#include "render/devices.h"

#include <herald/components/overlay.h>

#include <math.h>

/* A stick at rest is seldom exactly centred. */
#define DEAD_ZONE 0.25f

/* Gamepads belong to the process, and go to the window that last had the keyboard. */
static const hd_devices *pad_owner;

static hd_button button_for_key(int key) {
    if (key >= ' ' && key <= '`') return (hd_button)key;
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)
        return (hd_button)(HD_KEY_F1 + key - GLFW_KEY_F1);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return (hd_button)(HD_KEY_KEYPAD_0 + key - GLFW_KEY_KP_0);
    switch (key) {
    case GLFW_KEY_INSERT: return HD_KEY_INSERT;
    case GLFW_KEY_DELETE: return HD_KEY_DELETE;
    case GLFW_KEY_HOME: return HD_KEY_HOME;
    case GLFW_KEY_END: return HD_KEY_END;
    case GLFW_KEY_PAGE_UP: return HD_KEY_PAGE_UP;
    case GLFW_KEY_PAGE_DOWN: return HD_KEY_PAGE_DOWN;

    case GLFW_KEY_ESCAPE: return HD_KEY_ESCAPE;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return HD_KEY_ENTER;
    case GLFW_KEY_TAB: return HD_KEY_TAB;
    case GLFW_KEY_BACKSPACE: return HD_KEY_BACKSPACE;
    case GLFW_KEY_LEFT: return HD_KEY_LEFT;
    case GLFW_KEY_RIGHT: return HD_KEY_RIGHT;
    case GLFW_KEY_UP: return HD_KEY_UP;
    case GLFW_KEY_DOWN: return HD_KEY_DOWN;
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return HD_KEY_SHIFT;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return HD_KEY_CONTROL;
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT: return HD_KEY_ALT;
    default: return HD_BUTTON_NONE;
    }
}

/* The key that shares a name with this one, or else the key itself. */
static int twin_of(int key) {
    if (key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_LEFT_ALT)
        return key - GLFW_KEY_LEFT_SHIFT + GLFW_KEY_RIGHT_SHIFT;
    if (key >= GLFW_KEY_RIGHT_SHIFT && key <= GLFW_KEY_RIGHT_ALT)
        return key - GLFW_KEY_RIGHT_SHIFT + GLFW_KEY_LEFT_SHIFT;
    if (key == GLFW_KEY_ENTER) return GLFW_KEY_KP_ENTER;
    return key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key;
}

static void queue(hd_devices *devices, hd_button button, bool is_down) {
    if (button == HD_BUTTON_NONE || devices->is_down[button] == is_down) return;
    devices->is_down[button] = is_down;
    if (devices->count < HD_MOST_QUEUED)
        devices->queued[devices->count++] =
            (hd_queued_button){button, is_down, 0, devices->pointer};
}

static void on_character(GLFWwindow *window, unsigned character) {
    hd_devices *devices = glfwGetWindowUserPointer(window);
    if (devices->count < HD_MOST_QUEUED)
        devices->queued[devices->count++] =
            (hd_queued_button){.character = character, .pointer = devices->pointer};
}

static void on_wheel(GLFWwindow *window, double across, double up) {
    (void)across;
    hd_devices *devices = glfwGetWindowUserPointer(window);
    devices->wheel += up;
    const hd_button button = devices->wheel > 0 ? HD_WHEEL_UP : HD_WHEEL_DOWN;
    for (int left = (int)fmin(fabs(devices->wheel), HD_MOST_QUEUED); left > 0; left--) {
        queue(devices, button, true);
        queue(devices, button, false);
    }
    devices->wheel = fmod(devices->wheel, 1);
}

static void on_key(GLFWwindow *window, int key, int scan_code, int action, int modifiers) {
    (void)scan_code, (void)modifiers;
    const bool is_twin_down = twin_of(key) != key && glfwGetKey(window, twin_of(key));
    queue(glfwGetWindowUserPointer(window), button_for_key(key),
          action != GLFW_RELEASE || is_twin_down);
    if (action == GLFW_RELEASE) return;
    if (key == GLFW_KEY_BACKSPACE) on_character(window, '\b');
    if (action == GLFW_PRESS && button_for_key(key) == HD_KEY_ENTER) on_character(window, '\n');
}

static void on_mouse_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        queue(glfwGetWindowUserPointer(window), (hd_button)(HD_MOUSE_LEFT + button),
              action != GLFW_RELEASE);
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    hd_devices *devices = glfwGetWindowUserPointer(window);
    int width = 0, height = 0;
    glfwGetWindowSize(window, &width, &height);
    if (width > 0 && height > 0) devices->pointer = HD_VEC2(x / width, 1 - y / height);
}

static void on_focus(GLFWwindow *window, int has_focus) {
    if (has_focus) pad_owner = glfwGetWindowUserPointer(window);
}

void hd_devices_listen(hd_devices *devices, GLFWwindow *window) {
    devices->pointer = devices->offered_pointer = devices->told_pointer = HD_VEC2(NAN, NAN);
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetWindowFocusCallback(window, on_focus);
}

static bool is_intercepted(const hd_devices *devices, hd_raw_input *input) {
    input->pointer = devices->offered_pointer;
    hd_broadcast(devices->world, hd_intercept, input);
    return input->is_taken;
}

static void tell_pointer(hd_devices *devices, hd_vec2 pointer) {
    if (hd_same_bytes(&pointer, &devices->offered_pointer, sizeof pointer)) return;
    devices->offered_pointer = pointer;
    hd_raw_input input = {0};
    if ((devices->is_pointer_taken = is_intercepted(devices, &input))) return;
    devices->told_pointer = input.pointer;
    if (!devices->is_muted) hd_broadcast(devices->world, pointerMoved, input.pointer);
}

static void tell_button(hd_devices *devices, hd_button button, bool is_down) {
    if (devices->was_offered[button] == is_down) return;
    devices->was_offered[button] = is_down;
    const bool is_taken = is_intercepted(devices, &(hd_raw_input){button, .is_down = is_down});
    if ((is_taken && is_down) || devices->was_told[button] == is_down) return;
    devices->was_told[button] = is_down;
    devices->saw_escape |= button == HD_KEY_ESCAPE && is_down;
    if (!devices->is_muted) hd_broadcast(devices->world, buttonChanged, button, (float)is_down);
}

/* A handler may poll another world's window, and so add to the queue meanwhile. */
static void tell_queued(hd_devices *devices) {
    for (size_t at = 0; at < devices->count; at++) {
        const hd_queued_button next = devices->queued[at];
        tell_pointer(devices, next.pointer);
        if (!next.character)
            tell_button(devices, next.button, next.is_down);
        else if (!is_intercepted(devices, &(hd_raw_input){.character = next.character}) &&
                 !devices->is_muted)
            hd_broadcast(devices->world, hd_typed, next.character);
    }
    devices->count = 0;
    tell_pointer(devices, devices->pointer);
    /* What did not fit in the queue. */
    for (int button = 0; button < HD_MAX_BUTTONS; button++)
        tell_button(devices, (hd_button)button, devices->is_down[button]);
}

static float past_dead_zone(float value) { return fmaxf(value - DEAD_ZONE, 0) / (1 - DEAD_ZONE); }

static void tell_pad_button(hd_devices *devices, int pad, int button, float value) {
    float *told = &devices->pads[pad].values[button - HD_PAD_A];
    if (*told == value) return;
    *told = value;
    if (!devices->is_muted) hd_set_pad_button(devices->world, pad + 1, (hd_button)button, value);
}

static void tell_pad(hd_devices *devices, int pad, const GLFWgamepadstate *state) {
    for (int at = GLFW_GAMEPAD_BUTTON_A; at <= GLFW_GAMEPAD_BUTTON_START; at++)
        tell_pad_button(devices, pad, HD_PAD_A + at, state->buttons[at]);
    for (int at = 0; at < 4; at++) {
        tell_pad_button(devices, pad, HD_PAD_UP + at,
                        state->buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP + at]);
        tell_pad_button(devices, pad, HD_STICK_LEFT + 2 * at, past_dead_zone(-state->axes[at]));
        tell_pad_button(devices, pad, HD_STICK_RIGHT + 2 * at, past_dead_zone(state->axes[at]));
    }
    for (int at = 0; at < 2; at++)
        tell_pad_button(devices, pad, HD_PAD_LEFT_TRIGGER + at,
                        past_dead_zone((state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + at] + 1) / 2));
}

static const GLFWgamepadstate at_rest = {.axes = {[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1, -1}};

/* A gamepad takes the first free number, and keeps it until it is unplugged. */
static int pad_of(hd_devices *devices, int joystick, bool is_present) {
    int first_free = -1;
    for (int pad = HD_MAX_PADS; pad--;) {
        if (!devices->pads[pad].is_taken)
            first_free = pad;
        else if (devices->pads[pad].joystick == joystick)
            return pad;
    }
    return is_present ? first_free : -1;
}

static void poll_gamepads(hd_devices *devices) {
    if (!pad_owner) pad_owner = devices;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        GLFWgamepadstate state;
        const bool is_present = glfwGetGamepadState(joystick, &state);
        const int pad = pad_of(devices, joystick, is_present);
        if (pad < 0) continue;
        devices->pads[pad].joystick = joystick;
        devices->pads[pad].is_taken = is_present;
        tell_pad(devices, pad, is_present && pad_owner == devices ? &state : &at_rest);
    }
}

static void tell_all_again(const hd_devices *devices) {
    hd_panel now = {.pointer = devices->told_pointer,
                    .has_pointer = hd_is_finite2(devices->told_pointer),
                    .pad_in_use = 1};
    for (int button = 0; button < HD_MAX_BUTTONS; button++)
        now.values[button] = devices->was_told[button];
    for (int pad = 0; pad < HD_MAX_PADS; pad++)
        memcpy(now.pads[pad], devices->pads[pad].values, sizeof now.pads[pad]);
    hd_match_panel(devices->world, &now);
}

void hd_devices_poll(hd_devices *devices) {
    const bool is_behind = devices->is_world_behind && !devices->is_muted;
    devices->is_world_behind = false;
    if (is_behind) tell_all_again(devices);
    devices->saw_escape = false;
    glfwPollEvents();
    tell_queued(devices);
    poll_gamepads(devices);
}

void hd_devices_close(const hd_devices *devices) {
    if (pad_owner == devices) pad_owner = NULL;
}

void hd_devices_let_go(hd_devices *devices) {
    hd_devices_close(devices);
    for (int button = 0; button < HD_MAX_BUTTONS; button++)
        tell_button(devices, (hd_button)button, false);
    /* A world that is ending has no objects, and can make none. */
    if (!hd_the(devices->world, hd_panel)) return;
    for (int pad = 0; pad < HD_MAX_PADS; pad++) tell_pad(devices, pad, &at_rest);
}
