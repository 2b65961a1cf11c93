#include "app/session/input/held_controls.h"

#define DEAD_ZONE 0.15
#define ANALOGUE_STEPS 32 /* Without steps, a trembling thumb would fill a recording. */

static double analogue(double value) {
    const double past_dead_zone = clamp((fabs(value) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    return copysign(round(past_dead_zone * ANALOGUE_STEPS) / ANALOGUE_STEPS, value);
}

vec held_direction(const held_controls *held) {
    const int *holders = held->holders;
    return (vec){(holders[ACTION_DRIVE] > 0) - (holders[ACTION_REVERSE] > 0),
                 (holders[ACTION_LEAN_BACK] > 0) - (holders[ACTION_LEAN_FORWARD] > 0)};
}

buggy_controls held_buggy_controls(const held_controls *held) {
    vec sum = held_direction(held);
    for (const pad_axes *pad = held->pads; pad < held->pads + INPUT_MOST_PADS; pad++) {
        sum.x += analogue(pad->right_trigger) - analogue(pad->left_trigger);
        sum.y -= analogue(pad->left_stick.x);
    }
    return (buggy_controls){.throttle = clamp(sum.x, -1, 1),
                            .brake = held->holders[ACTION_BRAKE] > 0,
                            .lean = clamp(sum.y, -1, 1)};
}

vec held_aim(const held_controls *held) {
    for (int i = INPUT_MOST_PADS - 1; i >= 0; i--) {
        if (vec_length(held->pads[i].right_stick) > 2 * DEAD_ZONE) {
            return held->pads[i].right_stick;
        }
    }
    return (vec){0, 0};
}
