/* held_controls.h: what the player's keys, pedals and gamepads are holding, all added up. */
#ifndef SCREE_HELD_CONTROLS_H
#define SCREE_HELD_CONTROLS_H

#include "app/ui/actions.h"

/* Zero-initialise. */
typedef struct held_controls {
    int holders[ACTION_COUNT]; /* How many keys and buttons hold each action. */
    pad_axes pads[INPUT_MOST_PADS];
} held_controls;

/* What the direction keys ask for. Right and up are positive. */
vec held_direction(const held_controls *held);

buggy_controls held_buggy_controls(const held_controls *held);

/* Where a right stick points, or zero if all are at rest. */
vec held_aim(const held_controls *held);

#endif
