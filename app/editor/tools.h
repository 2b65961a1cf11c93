/* tools.h: the table of the editor's tools. To add one, write its function and its row in tools.c.
 *
 * The `tool` command, the shortcuts, the panel and the cursor all come from the rows. */
#ifndef SCREE_TOOLS_H
#define SCREE_TOOLS_H

#include "app/game/game_state.h"

/* The heading that a tool is listed under in the panel. */
typedef enum tool_group {
    TOOL_GROUP_SCULPT,
    TOOL_GROUP_DRESS,
    TOOL_GROUP_LIGHT,
    TOOL_GROUP_COURSE
} tool_group;

typedef enum tool_cursor {
    TOOL_CURSOR_RING,           /* The brush's radius and falloff. */
    TOOL_CURSOR_RING_AND_LINE,  /* A stroke also shows a line back to the press. */
    TOOL_CURSOR_RING_AND_LEVEL, /* A stroke also shows the height of the press. */
    TOOL_CURSOR_CURVE,          /* A stroke shows the track that a release would lay. */
    TOOL_CURSOR_BUGGY,
    TOOL_CURSOR_FLAG,
    TOOL_CURSOR_PROP, /* The place at which each of the level's crates and balls starts. */
    TOOL_CURSOR_SIGN,
    TOOL_CURSOR_LAMP, /* The reach of every lamp, and of the one that a click would hang. */
} tool_cursor;

typedef scree_status tool_click(game *game, vec point);
typedef scree_status tool_brush(const editor *editor, scree_terrain *terrain, const dab *touch);

typedef struct tool {
    const char *word;  /* Its name in the `tool` command. */
    const char *label; /* Its name in the panel. */
    const char *help;  /* One sentence. */
    tool_group group;
    tool_cursor cursor;
    char key;           /* Its shortcut: a digit, a lower-case letter, or 0 for none. */
    bool aims_at_floor; /* Its dabs land on the floor near the pointer, and not at the pointer. */
    bool uses_seed;     /* The panel shows the slider for the seed. */
    bool paints_layer;  /* It works on the mask of the selected layer in `stack`. */
    layer_kind stack;

    /* A tool has exactly one of these four functions. The back wall follows `sculpt` and `span`. */
    tool_click *click;  /* Acts once, at the press. */
    tool_brush *sculpt; /* Changes the density at each dab of a stroke. */
    tool_brush *paint;  /* Changes any other grid at each dab of a stroke. */
    tool_brush *span; /* Changes the density at the release, from `touch` to the brush's centre. */
    box (*span_bounds)(const editor *editor); /* What `span` changes, apart from its width. */
} tool;

/* The editor starts with the first. */
extern const tool tools[];
extern const int tool_count;

#endif
