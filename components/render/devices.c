#include "render/devices.h"

#include <math.h>

/* A stick at rest is seldom exactly centred. */
#define DEAD_ZONE 0.25f

static void change(hd_devices *devices, hd_button button, float value) {
    if (button == HD_BUTTON_NONE || devices->values[button] == value) return;
    devices->values[button] = value;
    devices->saw_escape |= button == HD_KEY_ESCAPE && value > 0;
    if (!devices->is_muted) hd_broadcast(devices->world, buttonChanged, button, value);
}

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

static void on_key(GLFWwindow *window, int key, int scan_code, int action, int modifiers) {
    (void)scan_code, (void)modifiers;
    change(glfwGetWindowUserPointer(window), button_for_key(key), (float)(action != GLFW_RELEASE));
}

static void on_mouse_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        change(glfwGetWindowUserPointer(window), (hd_button)(HD_MOUSE_LEFT + button),
               (float)(action != GLFW_RELEASE));
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    const hd_devices *devices = glfwGetWindowUserPointer(window);
    int width = 0, height = 0;
    glfwGetWindowSize(window, &width, &height);
    if (width > 0 && height > 0 && !devices->is_muted)
        hd_broadcast(devices->world, pointerMoved, HD_VEC2(x / width, 1 - y / height));
}

void hd_devices_listen(hd_devices *devices, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetCursorPosCallback(window, on_pointer);
}

static float past_dead_zone(float value) { return fmaxf(value - DEAD_ZONE, 0) / (1 - DEAD_ZONE); }

static void read_gamepad(hd_devices *devices, const GLFWgamepadstate *state) {
    for (int at = GLFW_GAMEPAD_BUTTON_A; at <= GLFW_GAMEPAD_BUTTON_START; at++)
        change(devices, (hd_button)(HD_PAD_A + at), state->buttons[at]);
    for (int at = 0; at < 4; at++) {
        change(devices, (hd_button)(HD_PAD_UP + at),
               state->buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP + at]);
        change(devices, (hd_button)(HD_STICK_LEFT + 2 * at), past_dead_zone(-state->axes[at]));
        change(devices, (hd_button)(HD_STICK_RIGHT + 2 * at), past_dead_zone(state->axes[at]));
    }
    for (int at = 0; at < 2; at++)
        change(devices, (hd_button)(HD_PAD_LEFT_TRIGGER + at),
               past_dead_zone((state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + at] + 1) / 2));
}

/* With none connected it reads as at rest, so that unplugging releases everything. */
void hd_devices_poll_gamepad(hd_devices *devices) {
    GLFWgamepadstate state;
    int joystick = GLFW_JOYSTICK_1;
    while (joystick <= GLFW_JOYSTICK_LAST && !glfwGetGamepadState(joystick, &state)) joystick++;
    if (joystick > GLFW_JOYSTICK_LAST)
        state = (GLFWgamepadstate){.axes = {[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1, -1}};
    read_gamepad(devices, &state);
}
