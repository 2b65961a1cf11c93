/* bindings.h: which key or gamepad control does what. */
#ifndef SCREE_BINDINGS_H
#define SCREE_BINDINGS_H

#include "app/ui/action.h"
#include "base/geometry.h"

#include <stdbool.h>

struct GLFWgamepadstate;

/* Driving keys go by `key`, GLFW's code for the position; shortcuts go by `label`, what the
 * keyboard layout prints there (NULL if nothing). */
action binding_for_key(int key, const char *label, int modifiers);

typedef struct gamepad {
    double throttle, lean;
    vec aim;
    bool held[ACTION_COUNT];
} gamepad;

/* Adds one pad's controls to `pads`. */
void binding_read_gamepad(const struct GLFWgamepadstate *state, gamepad *pads);

#endif
