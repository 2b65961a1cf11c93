/* gamepads.h: polls the gamepads through GLFW, and says when one cannot be used. */
#ifndef SCREE_GAMEPADS_H
#define SCREE_GAMEPADS_H

#include "app/platform/glfw_input.h"

/* Zero-initialise. */
typedef struct gamepads {
    bool has_mappings; /* The player's mappings have been given to GLFW. */
    bool was_present[INPUT_MOST_PADS];
    glfw_pad pads[INPUT_MOST_PADS];
} gamepads;

/* Sends what has changed. Without the focus, every pad is at rest. GLFW must be running. */
void gamepads_poll(gamepads *gamepads, bool focused, input_handler *handler, void *context);

#endif
