/* lamp_edits.h: hangs lamps and takes them down.
 *
 * Each edit is part of the open undo step, and one that fails changes nothing. */
#ifndef SCREE_LAMP_EDITS_H
#define SCREE_LAMP_EDITS_H

#include "app/game/game_state.h"

#define LAMP_PICK_RANGE 48.0 /* The lamp tool takes down a lamp that is this near the pointer. */

/* Returns the index of the nearest lamp within `range` of a point, or -1. */
int lamp_edit_find(const layout *layout, vec point, double range);

/* Returns the reach of a lamp that the tool hangs, which follows the size of the brush. */
double lamp_edit_reach(const editor *editor);

/* The lamp tool's click: takes down the lamp at the point, or else hangs one there. */
scree_status lamp_edit_toggle(game *game, vec point);

#endif
