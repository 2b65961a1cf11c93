/* editor.h: the editor's tools and their settings.
 *
 * A dragged brush dabs by distance and a held one by tick, so an edit does not depend on the frame
 * rate or the mouse's. */
#ifndef SCREE_EDITOR_H
#define SCREE_EDITOR_H

#include "app/game/stroke.h"
#include "terrain/edit/paint.h"

#define TOOL_WORDS                                                                                 \
    "dig|fill|raise|lower|flatten|smooth|roughen|ramp|paint|erase|decorate|clear|spawn|"           \
    "blast|wall|unwall|checkpoint|finish|unflag"
#define EDITOR_LEAST_RADIUS 2.0
#define EDITOR_MOST_RADIUS 1024.0
#define EDITOR_PICK_RANGE 2000.0 /* How far from the pointer a floor is looked for. */

/* In the order of the words. */
typedef enum tool {
    TOOL_DIG,
    TOOL_FILL,
    TOOL_RAISE,
    TOOL_LOWER,
    TOOL_FLATTEN,
    TOOL_SMOOTH,
    TOOL_ROUGHEN,
    TOOL_RAMP,
    TOOL_PAINT,
    TOOL_ERASE,
    TOOL_DECORATE,
    TOOL_CLEAR,
    TOOL_SPAWN,
    TOOL_BLAST,
    TOOL_WALL,
    TOOL_UNWALL,
    TOOL_CHECKPOINT,
    TOOL_FINISH,
    TOOL_UNFLAG,
    TOOL_COUNT
} tool;

typedef struct editor {
    bool active;
    tool tool;
    dab brush; /* Its centre is the pointer, while pressed. */
    uint64_t seed;
    paint_limits limits;
    int selected[LAYER_KINDS]; /* May be past the end of its stack, after an undo. */
    stroke stroke;
    vec pressed_at; /* For flatten, on the floor that was picked. */
    int held_ticks;
} editor;

editor editor_default(void);

/* LAYER_KINDS for a tool that paints no layer. */
layer_kind editor_kind_of(tool tool);

/* The selected layer's index, or -1 if the stack is empty. */
int editor_selection(const editor *editor, const scree_terrain *terrain, layer_kind kind);

/* Where a dab at the pointer lands: on the floor near it, for the tools that move floors. */
vec editor_aim(const editor *editor, const scree_terrain *terrain, vec pointer);

scree_status editor_press(editor *editor, scree_terrain *terrain, vec point);
scree_status editor_move(editor *editor, scree_terrain *terrain, vec point);
scree_status editor_release(editor *editor, scree_terrain *terrain);
scree_status editor_tick(editor *editor, scree_terrain *terrain);

#endif
