/* command.h: the one language of change. Keys, mouse, gamepad and scripts all become commands in
 * world coordinates, and a recording is those commands written out again. */
#ifndef SCREE_COMMAND_H
#define SCREE_COMMAND_H

#include "base/geometry.h"
#include "base/status.h"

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
    VERB_AUTOPILOT,
    VERB_PLACE,
    VERB_VELOCITY,
    VERB_UPRIGHT,
    VERB_RESET,
    VERB_PRESS,
    VERB_MOVE,
    VERB_RELEASE,
    VERB_DIG,
    VERB_FILL,
    VERB_BLAST,
    VERB_FIRE,
    VERB_WIND,
    VERB_CRATE,
    VERB_BALL,
    VERB_UNDO,
    VERB_REDO,
    /* The editor's. */
    VERB_EDIT,
    VERB_TOOL,
    VERB_BRUSH,
    VERB_SEED,
    VERB_LIMIT_SLOPE,
    VERB_LIMIT_HEIGHT,
    VERB_LIMIT_NONE,
    VERB_SPAWN,
    VERB_CHECKPOINT,
    VERB_FINISH,
    VERB_UNFLAG,
    VERB_FLOOR,
    VERB_LAYER_ADD,
    VERB_LAYER_SELECT,
    VERB_LAYER_REMOVE,
    VERB_LAYER_UP,
    VERB_LAYER_DOWN,
    VERB_LAYER_TINT,
    VERB_LAYER_DETAIL,
    VERB_LAYER_NORMAL,
    VERB_LAYER_SPECULAR,
    VERB_LAYER_FRICTION,
    VERB_LAYER_BEDROCK,
    /* Up to the size, these are in the order of the layer's. */
    VERB_DECORATION_ADD,
    VERB_DECORATION_SELECT,
    VERB_DECORATION_REMOVE,
    VERB_DECORATION_UP,
    VERB_DECORATION_DOWN,
    VERB_DECORATION_TINT,
    VERB_DECORATION_DETAIL,
    VERB_DECORATION_NORMAL,
    VERB_DECORATION_SPECULAR,
    VERB_DECORATION_SIZE,
    VERB_DECORATION_SWAY,
    VERB_NEW, /* It replaces the game, so the session does it. */
    /* These are for whoever runs the game. */
    VERB_WAIT,
    VERB_CAMERA,
    VERB_CAMERA_FOLLOW,
    VERB_VIEW,
    VERB_HUD,
    VERB_SHAKE,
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

static inline bool command_changes_game(const command *command) {
    return command->verb > VERB_NONE && command->verb < VERB_WAIT;
}

static inline vec command_point(const command *command, int first_value) {
    return (vec){command->values[first_value], command->values[first_value + 1]};
}

/* Checks every value's range. Cuts `line` up; the command's text points into it. */
scree_status command_parse(char *line, command *out);

/* Writes a line, without its newline, that parses back to the very same values. */
void command_format(const command *command, char *line, size_t size);

#endif
