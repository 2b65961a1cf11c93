/* command.h: the one language of change. Keys, mouse, gamepad and scripts all become commands in
 * world coordinates, and a recording is those commands written out again. */
#ifndef SCREE_COMMAND_H
#define SCREE_COMMAND_H

#include "terrain/geometry.h"
#include "terrain/status.h"

#include <stddef.h>

#define COMMAND_MAX_WAIT 1e8       /* Ticks: nearly five days. */
#define COMMAND_MAX_COORDINATE 1e7 /* A little past the widest world. */

enum { COMMAND_MAX_VALUES = 6 };

typedef enum verb {
    VERB_NONE, /* A blank line or a comment. */
    /* These change the game, and are recorded. */
    VERB_THROTTLE,
    VERB_BRAKE,
    VERB_LEAN,
    VERB_PLACE,
    VERB_VELOCITY,
    VERB_UPRIGHT,
    VERB_RESET,
    VERB_PRESS,
    VERB_MOVE,
    VERB_RELEASE,
    VERB_DIG,
    VERB_FILL,
    VERB_UNDO,
    VERB_REDO,
    /* These are for whoever runs the game. */
    VERB_WAIT,
    VERB_CAMERA,
    VERB_CAMERA_FOLLOW,
    VERB_VIEW,
    VERB_HUD,
    VERB_SCREENSHOT,
    VERB_SAVE,
    VERB_STATE,
    VERB_PROBE,
    VERB_RAYCAST,
    VERB_SEGMENTS,
    VERB_COUNT
} verb;

typedef struct command {
    verb verb;
    double values[COMMAND_MAX_VALUES]; /* A choice of words is its index; one left out is 0. */
    const char *text;                  /* A file name, for the verbs that take one. Borrowed. */
} command;

static inline bool command_changes_game(const command *order) {
    return order->verb > VERB_NONE && order->verb < VERB_WAIT;
}

static inline vec command_point(const command *order, int first_value) {
    return (vec){order->values[first_value], order->values[first_value + 1]};
}

/* Checks every value's range. Cuts `line` up; the command's text points into it. */
scree_status command_parse(char *line, command *out);

/* Writes a line, without its newline, that parses back to the very same values. */
void command_format(const command *order, char *line, size_t size);

#endif
