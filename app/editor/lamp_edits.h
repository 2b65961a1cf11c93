/* lamp_edits.h: edits a world's light: its lamps, and whether its artwork is dark underground.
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

/* A lamp that is hung exactly where another hangs replaces it. */
scree_status lamp_edit_hang(scree_terrain *terrain, lamp hung);

/* Takes down the lamp that is nearest to a point, if there is one near. */
scree_status lamp_edit_remove(scree_terrain *terrain, vec point);

scree_status lamp_edit_set_darkness(scree_terrain *terrain, bool dark);

/* The lamp tool's click: takes down the lamp at the point, or else hangs one there. */
scree_status lamp_edit_toggle(game *game, vec point);

#endif
