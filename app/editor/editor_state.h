/* editor_state.h: the editor's settings, and the stroke that it is in the middle of. */
#ifndef SCREE_EDITOR_STATE_H
#define SCREE_EDITOR_STATE_H

#include "app/editor/curve_sketch.h"
#include "app/game/stroke.h"
#include "terrain/edit/paint.h"

#define EDITOR_LEAST_RADIUS 2.0
#define EDITOR_MOST_RADIUS 1024.0
#define EDITOR_PICK_RANGE 2000.0 /* How far from the pointer a floor is looked for. */

typedef struct editor {
    bool active;
    int tool;            /* An index into the table in tools.h. */
    dab brush;           /* During a stroke, its centre is the pointer. */
    double asked_radius; /* The brush has this radius, unless it is too small for the tool. */
    uint64_t seed;
    paint_limits limits;
    int selected[LAYER_KINDS]; /* An undo may leave these too large, so use editor_selection. */
    stroke stroke;
    vec pressed_at;      /* Where the stroke's first dab landed. */
    curve_sketch sketch; /* The stroke so far, as the curve tool takes it. */
    int held_ticks;      /* The ticks since the stroke last moved far enough to dab. */
} editor;

/* Follow this with editor_fit_brush. */
#define EDITOR_DEFAULT                                                                             \
    ((editor){                                                                                     \
        .asked_radius = 96, .brush = {.falloff = 0.5, .strength = 1}, .limits = PAINT_UNLIMITED})

/* Returns the index of the selected layer of a kind, or -1 if there are none of that kind. */
static inline int editor_selection(const editor *editor, const scree_terrain *terrain,
                                   layer_kind kind) {
    return min_int(editor->selected[kind], terrain->layout.stacks[kind].count - 1);
}

#endif
