/* glfw_input.h: translates GLFW's keys and gamepads into input events. */
#ifndef SCREE_GLFW_INPUT_H
#define SCREE_GLFW_INPUT_H

#include "app/platform/input_event.h"

/* `key` and `modifiers` are GLFW's codes. `name` is what glfwGetKeyName gave, and may be NULL. */
key_press glfw_key_press(int key, const char *name, int modifiers);

/* Reads the layout that is in use. It needs no round trip to the server. */
key_layout glfw_key_layout(void);

/* What one gamepad was doing at the last poll. Zeroed, it is at rest. */
typedef struct glfw_pad {
    uint32_t buttons; /* Bit n is set while GLFW's button n is down. */
    pad_axes axes;
    bool left_has_rested, right_has_rested; /* Each trigger has been seen at rest. */
} glfw_pad;

struct GLFWgamepadstate;

/* Sends an event for each way in which `state` differs from `pad`, and brings `pad` up to date. A
 * NULL state is a pad that is unplugged or not being listened to, and so at rest. */
void glfw_pad_update(glfw_pad *pad, int device, const struct GLFWgamepadstate *state,
                     input_handler *handler, void *context);

#endif
