/* aim.h: where the player is pointing, and what a click there would do. */
#ifndef SCREE_AIM_H
#define SCREE_AIM_H

#include "app/game/game.h"
#include "render/viewport.h"

/* What the left button does in play. */
typedef enum hand {
    HAND_NONE,
    HAND_DIG,
    HAND_CANNON,
    HAND_CRATE,
    HAND_BALL,
    HAND_SCREE,
    HAND_WATER,
    HAND_COUNT
} hand;

typedef struct hand_def {
    verb verb;     /* The command that a click gives. */
    unsigned uses; /* A bit for each play_tool that it may use. */
    bool pours;    /* The command takes a radius after its point. */
} hand_def;

extern const hand_def hand_table[HAND_COUNT];

typedef struct aim {
    hand hand;
    vec pointer;    /* Pixels from the top-left corner. */
    vec stick;      /* The gamepad's right stick. It is zero at rest. */
    bool is_lifted; /* The pointer is a finger that has gone, so it aims at nothing. */
} aim;

/* Whether a level allows anything that this hand does. */
bool hand_is_allowed(hand hand, const rules *rules);

/* Changes a hand that is not allowed for the first that is, if there is one. */
void aim_follow_rules(aim *aim, const rules *rules);

static inline bool aim_is_for_cannon(const aim *aim) {
    return (aim->hand == HAND_CANNON && !aim->is_lifted) || vec_length(aim->stick) > 0;
}

/* The cannon's angle in the world: along the stick if that is pushed, and otherwise at the
 * pointer. */
double aim_cannon_angle(const aim *aim, const buggy *buggy, const viewport *view);

#endif
