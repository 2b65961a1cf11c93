/* ground_edits.h: digging, filling and blasting, with all that follows from them in the game. */
#ifndef SCREE_GROUND_EDITS_H
#define SCREE_GROUND_EDITS_H

#include "app/game/game_state.h"

/* Digs or fills, as part of the open undo step. Only BRUSH_DIG_SOFT, which is how the mouse digs in
 * play, cuts ground loose. */
scree_status ground_edit_brush(game *game, brush_mode mode, capsule shape);

/* Digs or fills along an arc, as part of the open undo step. It cuts nothing loose. */
scree_status ground_edit_arc(game *game, brush_mode mode, arc_band band);

/* Makes one dab of the player's stroke, and counts the ground that it moved. What it cuts loose is
 * not counted. */
scree_status ground_edit_dab(game *game, capsule dab);

/* Makes a crater, as an undo step of its own. With `editing` it goes through bedrock, cuts nothing
 * loose and throws nothing. */
scree_status ground_edit_blast(game *game, vec centre, double radius, bool editing);

#endif
