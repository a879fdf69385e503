/* Turning GLFW's keyboard, mouse and gamepad into buttonChanged and pointerMoved. */
#ifndef HERALD_COMPONENTS_DEVICES_H
#define HERALD_COMPONENTS_DEVICES_H

#include <herald/components/buttons.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

typedef struct hd_devices {
    hd_world *world;
    float values[HD_MAX_BUTTONS];
    bool saw_escape, is_muted;
} hd_devices;

/* Keys come through callbacks, because polling loses a tap that is shorter than a frame. */
void hd_devices_listen(hd_devices *devices, GLFWwindow *window);

/* Broadcasts what has changed on the first gamepad. */
void hd_devices_poll_gamepad(hd_devices *devices);

#endif
