/* ground_edits.h: digging, filling and blasting, with all that follows from them in the game. */
#ifndef SCREE_GROUND_EDITS_H
#define SCREE_GROUND_EDITS_H

#include "app/game/game.h"

/* Part of the open undo step. Only a dig in play, which is one that spares bedrock, cuts ground
 * loose. */
scree_status ground_edit_brush(game *game, brush_mode mode, capsule shape);

/* One undo step. With `editing` it goes through bedrock and cuts nothing loose. */
scree_status ground_edit_blast(game *game, vec centre, double radius, bool editing);

#endif
