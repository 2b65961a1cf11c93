/* action.h: what a key, a gamepad button or a button on the screen can ask for. */
#ifndef SCREE_ACTION_H
#define SCREE_ACTION_H

/* The shortcuts of the editor's tools, in their order. In play the first four choose a hand. */
#define TOOL_KEYS "12345678btgxo9vnklu"

typedef enum action {
    ACTION_NONE,
    /* These last while they are held. */
    ACTION_DRIVE_LEFT,
    ACTION_DRIVE_RIGHT,
    ACTION_LEAN_BACK,
    ACTION_LEAN_FORWARD,
    ACTION_BRAKE,
    /* These happen at the press. */
    ACTION_UPRIGHT,
    ACTION_FIRE,
    ACTION_STEADY,
    ACTION_RESET,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_FOLLOW,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_LOOK_AT, /* A place on the minimap. */
    ACTION_DEBUG,
    ACTION_ANALYSIS,
    ACTION_AUTOPILOT,
    ACTION_HELP,
    ACTION_PAUSE,
    ACTION_MUTE,
    ACTION_SCREENSHOT,
    ACTION_FULL_SCREEN,
    ACTION_SAVE,
    ACTION_RESTORE, /* The autosave on offer. */
    ACTION_DECLINE,
    ACTION_QUIT,
    ACTION_EDIT,
    ACTION_NEW_WORLD,
    ACTION_CREATE, /* The world that the workshop shows. */
    ACTION_SMALLER_BRUSH,
    ACTION_LARGER_BRUSH,
    ACTION_COMMAND, /* The one that the button holds. */
    ACTION_SLIDE,
    ACTION_FIRST_TOOL,
    ACTION_COUNT = ACTION_FIRST_TOOL + sizeof TOOL_KEYS - 1
} action;

enum { HELD_ACTIONS = ACTION_BRAKE + 1 };

#endif
